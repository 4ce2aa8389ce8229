"""What the firmware and the drivers need from a runtime. CircuitPython, MicroPython and the
simulator each fill these in."""

import os

from hal.key_filter import TICKS_MASK, KeyFilter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.board import Board
    from hal.display import Display
    from hal.tile_panel import Canvas


class Bus:
    """The way to one chip, over I2C or SPI."""

    def write(self, data: bytes | bytearray) -> None:
        """Sends one whole transfer. Raises OSError if an I2C chip does not answer."""
        raise NotImplementedError


class Pin:
    """A push-pull output that starts high."""

    def write(self, level: int) -> None:
        raise NotImplementedError

    def release(self) -> None:
        """Stops driving the line and leaves it to a pull-up, until `take_low`."""
        raise NotImplementedError

    def take_low(self) -> None:
        raise NotImplementedError


class Port:
    """One runtime's hardware, wired as `board` says."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.key_filter = KeyFilter(board.KEYPAD_LEGEND)

    def keys(self) -> str:
        """Returns the keys pressed since the last call."""
        self.feed_scans()
        return self.key_filter.take(self.ticks())

    def wait(self, ms: int) -> None:
        """Idles for `ms`, or until the keypad needs attention."""
        start = self.ticks()
        while not (self.has_scans() or self.key_filter.unconfirmed):
            if (self.ticks() - start) & TICKS_MASK >= ms:
                return
            self.doze()

    def display(self) -> "Display":
        driver = __import__("hal.drivers." + self.board.DISPLAY, None, None, ("connect",))
        display: Display = driver.connect(self)
        return display

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def pick_address(self, answering: list[int]) -> int:
        """Returns the first of the board's I2C addresses that is among those answering."""
        board = self.board
        for address in board.I2C_ADDRESSES:
            if address in answering:
                return address
        raise OSError(
            "No display answers at %s. Check its power, SDA on GP%d and SCL on GP%d."
            % (" or ".join([hex(address) for address in board.I2C_ADDRESSES]), board.SDA, board.SCL)
        )

    def ticks(self) -> int:
        """Milliseconds, wrapping at TICKS_MASK or at a multiple of it."""
        raise NotImplementedError

    def has_scans(self) -> bool:
        raise NotImplementedError

    def feed_scans(self) -> None:
        """Hands the scans made in the background to the key filter."""
        raise NotImplementedError

    def doze(self) -> None:
        """Rests the processor until about the next scan."""
        raise NotImplementedError

    def pause(self, ms: int) -> None:
        """Waits at least `ms`. Only for the delays that a panel needs as it starts."""
        raise NotImplementedError

    def tone(self, hertz: int) -> None:
        """Sounds the piezo until told otherwise. 0 is silence."""
        raise NotImplementedError

    def i2c(self, hertz: int) -> Bus:
        raise NotImplementedError

    def spi(self, hertz: int) -> Bus:
        raise NotImplementedError

    def pin(self, number: int) -> Pin:
        raise NotImplementedError

    def canvas(self, pages: bytearray, width: int) -> "Canvas":
        raise NotImplementedError

    def report(self, error: Exception) -> None:
        """Puts an error's traceback where a developer can read it."""
        raise NotImplementedError

    def close(self) -> None:
        """Silences the piezo and stops scanning."""
        raise NotImplementedError
