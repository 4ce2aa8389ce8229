"""A 128x64 SSD1306 OLED on I2C, for runtimes without displayio."""

from hal.display import BRIGHTEST
from hal.ports import Port
from hal.tile_panel import Strip, TilePanel

_I2C_HERTZ = 400_000
_WIDTH = 128
_PAGES = 8

_COMMANDS = b"\x00"
_PIXELS = b"\x40"
_CONTRAST = 0x81
_COLUMN_RANGE = 0x21
_PAGE_RANGE = 0x22
_DISPLAY_ON = b"\xaf"
_SET_UP = (
    b"\xae"  # off until there is a picture
    b"\x2e"  # no scrolling
    b"\x20\x00"  # writes run along a page, then down
    b"\x40\xd3\x00"  # start at line 0, with no offset
    b"\xa1\xc8"  # the way up that modules are printed
    b"\xa8\x3f\xda\x12"  # 64 rows, wired alternately
    b"\xd5\x80\xd9\xf1\xdb\x30"  # clock, pre-charge and deselect level
    b"\xa4\xa6"  # show the memory, not inverted
    b"\x8d\x14"  # charge pump on
)


class Ssd1306(TilePanel):
    def __init__(self, port: Port) -> None:
        super().__init__()
        self._pages = bytearray(_WIDTH * _PAGES)
        self._canvas = port.canvas(self._pages, _WIDTH)
        self._bus = port.i2c(_I2C_HERTZ)
        self._whole_screen_due = False
        self._bus.write(_COMMANDS + _SET_UP)

    def set_brightness(self, level: int) -> None:
        self._bus.write(_COMMANDS + bytes((_CONTRAST, 255 * level**2 // BRIGHTEST**2)))

    def begin_scene(self, scene: tuple[Strip, ...]) -> None:
        self._pages[:] = bytes(len(self._pages))
        self._whole_screen_due = True

    def draw(self, strip: Strip, column: int, tiles: list[int]) -> None:
        sheet = strip.sheet
        left = x = strip.x + column * sheet.width
        for tile in tiles:
            self._canvas.draw(sheet, tile, x, strip.y)
            x += sheet.width
        if not self._whole_screen_due:
            self._send(left, x, strip.y // 8, (strip.y + sheet.height) // 8)

    def finish(self) -> None:
        if self._whole_screen_due:
            self._send(0, _WIDTH, 0, _PAGES)
            self._bus.write(_COMMANDS + _DISPLAY_ON)
            self._whole_screen_due = False

    def _send(self, left: int, right: int, top: int, bottom: int) -> None:
        window = bytes((_COLUMN_RANGE, left, right - 1, _PAGE_RANGE, top, bottom - 1))
        self._bus.write(_COMMANDS + window)
        for start in range(top * _WIDTH, bottom * _WIDTH, _WIDTH):
            self._bus.write(_PIXELS + self._pages[start + left : start + right])


def connect(port: Port) -> Ssd1306:
    return Ssd1306(port)
