"""The HAL's port for a PC: a simulated clock, and wires that lead to the chip models."""

import random
import traceback
from collections import deque
from collections.abc import Callable

from hal.board import Board
from hal.key_filter import TICKS_MASK
from hal.ports import Bus, Pin, Port
from hal.tile_panel import Canvas
from host_sim.canvas import HostCanvas
from host_sim.chips import DisplayChip, Hd44780Backpack, Max7219, Ssd1306, Tm1637
from host_sim.chips.keypad import Keypad


class HostPort(Port):
    def __init__(self, board: Board, chip: DisplayChip, keypad: Keypad, chance: random.Random):
        super().__init__(board)
        self.chip = chip
        self.now = 0
        self.tones: deque[tuple[int, int]] = deque(maxlen=256)  # when, and how many hertz
        self.crashes: list[str] = []
        self._keypad = keypad
        self._chance = chance
        self._scanned = 0

    def ticks(self) -> int:
        return self.now & TICKS_MASK

    def feed_scans(self) -> None:
        down = self._keypad.scan()
        if down != self._scanned:
            self._scanned = down
            self.key_filter.scan(down, self.ticks())

    def pause(self, ms: int) -> None:
        self.now += ms

    def tone(self, hertz: int) -> None:
        self.tones.append((self.now, hertz))

    def random_bytes(self, count: int) -> bytes:
        return self._chance.randbytes(count)

    def i2c(self, hertz: int) -> Bus:
        assert isinstance(self.chip, Hd44780Backpack | Ssd1306)
        self.pick_address([self.chip.address])
        return _Wires(self.chip.transfer)

    def spi(self, hertz: int) -> Bus:
        assert isinstance(self.chip, Max7219)
        return _Wires(self.chip.transfer)

    def pin(self, number: int) -> Pin:
        assert isinstance(self.chip, Tm1637)
        return _Wire(
            {self.board.CLK: self.chip.set_clock, self.board.DIO: self.chip.set_data}[number]
        )

    def canvas(self, pages: bytearray, width: int) -> Canvas:
        return HostCanvas(pages, width)

    def report(self, error: Exception) -> None:
        self.crashes.append("".join(traceback.format_exception(error)))


class _Wires(Bus):
    def __init__(self, deliver: Callable[[bytes], None]) -> None:
        self._deliver = deliver

    def write(self, data: bytes | bytearray) -> None:
        self._deliver(bytes(data))


class _Wire(Pin):
    def __init__(self, deliver: Callable[[bool], None]) -> None:
        self._deliver = deliver

    def write(self, level: int) -> None:
        self._deliver(level != 0)

    def release(self) -> None:
        self._deliver(True)

    def take_low(self) -> None:
        self._deliver(False)
