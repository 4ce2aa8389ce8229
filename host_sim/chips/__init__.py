"""Models of the parts outside the Pico. Each knows only what arrives on its wires."""

from hal.board import Board
from host_sim.chips.hd44780 import Hd44780Backpack
from host_sim.chips.max7219 import Max7219
from host_sim.chips.ssd1306 import Ssd1306
from host_sim.chips.tm1637 import Tm1637

__all__ = ["DisplayChip", "Hd44780Backpack", "Max7219", "Ssd1306", "Tm1637", "display_chip"]

DisplayChip = Hd44780Backpack | Max7219 | Ssd1306 | Tm1637


def display_chip(board: Board) -> DisplayChip:
    """Returns the board's display, as it is at power-on."""
    match board.DISPLAY:
        case "lcd1602":
            return Hd44780Backpack(board.I2C_ADDRESSES[0])
        case "ssd1306":
            return Ssd1306(board.I2C_ADDRESSES[0])
        case "max7219":
            return Max7219(board.DIGITS)
        case "tm1637":
            return Tm1637(board.DIGITS)
    raise ValueError(f"there is no model of the display {board.DISPLAY!r}")
