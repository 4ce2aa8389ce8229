"""The pins, the clock and the parts that both runtimes' fake hardware modules share."""

from types import ModuleType

from host_sim.chips import Tm1637, display_chip
from host_sim.chips.keypad import Keypad


def module(name, **members):
    """A module that has these names and no others."""
    fake = ModuleType(name)
    vars(fake).update(members)
    return fake


class Circuit:
    def __init__(self, board):
        self.board = board
        self.chip = display_chip(board)
        self.keypad = Keypad(board.KEYPAD_LEGEND)
        self.keypad_pins = board.KEYPAD_ROWS + board.KEYPAD_COLUMNS
        self.now = 2**29 - 300  # the clock wraps during every test
        self.every_ms = []
        self.claimed = set()
        self.driven = {}
        self.hertz = 0
        self.tones = []
        self.interrupt_at = None
        self._spi_bytes = b""

    def advance(self, ms):
        for _ in range(ms):
            self.now += 1
            for action in list(self.every_ms):
                action()
            if self.now == self.interrupt_at:
                raise KeyboardInterrupt

    def claim(self, *pins):
        for pin in pins:
            if pin in self.claimed:
                raise ValueError(f"GP{pin} in use")
            self.claimed.add(pin)

    def drive(self, pin, level):
        """A level of None lets go of the pin."""
        self.driven[pin] = level
        board, chip = self.board, self.chip
        if isinstance(chip, Tm1637):
            if pin == board.CLK:
                chip.set_clock(level != 0)
            elif pin == board.DIO:
                chip.set_data(level != 0)
            assert not (chip.acknowledging and self.driven.get(board.DIO)), "DIO is fought over"
        elif pin == getattr(board, "SELECT", None) and level:
            chip.transfer(self._spi_bytes)
            self._spi_bytes = b""

    def read(self, pin):
        wires = self.keypad.joined(self.keypad_pins.index(pin))
        levels = {self.driven.get(self.keypad_pins[wire]) for wire in wires} - {None}
        assert len(levels) < 2, "two outputs are fighting through the keypad"
        return levels.pop() if levels else 1

    def sound(self, pin, hertz):
        assert pin == self.board.PIEZO
        self.hertz = hertz
        self.tones += [hertz] if hertz else []

    def open_i2c(self, sda, scl, hertz):
        assert (sda, scl) == (self.board.SDA, self.board.SCL)
        assert hertz <= (100_000 if self.board.DISPLAY == "lcd1602" else 400_000)

    def i2c_write(self, address, data, errno):
        if address != self.chip.address:
            raise OSError(errno)
        self.chip.transfer(bytes(data))

    def open_spi(self, sck, mosi, hertz):
        assert (sck, mosi) == (self.board.SCK, self.board.MOSI)
        assert hertz <= 2_000_000

    def spi_write(self, data):
        assert self.driven[self.board.SELECT] == 0
        self._spi_bytes += bytes(data)
