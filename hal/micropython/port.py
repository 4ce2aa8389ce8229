"""Clock, keypad and piezo on MicroPython."""

import sys
import time

import machine

from hal.micropython.scanner import Scanner
from hal.ports import Bus, Pin, Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.board import Board
    from hal.tile_panel import Canvas

_HALF_DUTY = 0x8000


class MicroPythonPort(Port):
    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self._piezo = machine.PWM(machine.Pin(board.PIEZO), freq=440, duty_u16=0)
        self._scanner = Scanner(board.KEYPAD_ROWS, board.KEYPAD_COLUMNS)

    def ticks(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def has_scans(self) -> bool:
        return self._scanner.has_scans()

    def feed_scans(self) -> None:
        self._scanner.feed(self.key_filter)

    def doze(self) -> None:
        machine.idle()

    def pause(self, ms: int) -> None:
        time.sleep_ms(ms)

    def tone(self, hertz: int) -> None:
        if hertz:
            self._piezo.freq(hertz)
        self._piezo.duty_u16(_HALF_DUTY if hertz else 0)

    def i2c(self, hertz: int) -> Bus:
        from hal.micropython.buses import I2cBus

        return I2cBus(self, hertz)

    def spi(self, hertz: int) -> Bus:
        from hal.micropython.buses import SpiBus

        return SpiBus(self.board, hertz)

    def pin(self, number: int) -> Pin:
        from hal.micropython.buses import OutputPin

        return OutputPin(number)

    def canvas(self, pages: bytearray, width: int) -> "Canvas":
        from hal.micropython.canvas import FramebufCanvas

        return FramebufCanvas(pages, width)

    def report(self, error: Exception) -> None:
        sys.print_exception(error)

    def close(self) -> None:
        # The PWM keeps running at duty 0: stopping its counter could leave the pin high.
        self.tone(0)
        self._scanner.stop()
