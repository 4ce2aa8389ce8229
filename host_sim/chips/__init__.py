"""Models of the parts outside the Pico. Each knows only what arrives on its wires."""

from collections.abc import Callable

from hal.board import Board
from host_sim.chips.chip import Chip
from host_sim.chips.hd44780 import Hd44780Backpack
from host_sim.chips.ht16k33 import Ht16k33
from host_sim.chips.max7219 import Max7219
from host_sim.chips.oled import Sh1106, Ssd1306
from host_sim.chips.st7789 import St7789
from host_sim.chips.tm1637 import Tm1637

_MODELS: dict[str, Callable[[Board], Chip]] = {
    "ht16k33": Ht16k33,
    "lcd1602": Hd44780Backpack,
    "max7219": Max7219,
    "sh1106": Sh1106,
    "ssd1306": Ssd1306,
    "st7789": St7789,
    "tm1637": Tm1637,
}


def display_chip(board: Board) -> Chip:
    """Returns the board's display, as it is at power-on."""
    return _MODELS[board.DISPLAY](board)
