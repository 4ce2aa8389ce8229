"""Pixel screens on CircuitPython: displayio, with Adafruit's panel drivers."""

import bitmaptools
import displayio
from adafruit_displayio_ssd1306 import SSD1306
from i2cdisplaybus import I2CDisplayBus

from hal.circuitpython.buses import I2cBus
from hal.display import BRIGHTEST
from hal.ports import Port
from hal.tile_panel import Sheet, Strip, TilePanel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


class DisplayioPanel(TilePanel):
    """Each strip is a TileGrid of its own, because displayio redraws one box for each grid."""

    def __init__(self, display: "BusDisplay") -> None:
        super().__init__()
        self._display = display
        self._palette = displayio.Palette(2)
        self._palette[0] = 0x000000
        self._palette[1] = 0xFFFFFF
        self._bitmaps: dict[Sheet, displayio.Bitmap] = {}
        self._grids: dict[Strip, displayio.TileGrid] = {}

    def set_brightness(self, level: int) -> None:
        self._display.brightness = level**2 / BRIGHTEST**2

    def begin_scene(self, scene: tuple[Strip, ...]) -> None:
        group = displayio.Group()
        self._grids = {}
        for strip in scene:
            sheet = strip.sheet
            self._grids[strip] = grid = displayio.TileGrid(
                self._bitmaps.get(sheet) or self._load(sheet),
                pixel_shader=self._palette,
                width=strip.columns,
                height=1,
                tile_width=sheet.width,
                tile_height=sheet.height,
                x=strip.x,
                y=strip.y,
            )
            group.append(grid)
        self._display.root_group = group

    def draw(self, strip: Strip, column: int, tiles: list[int]) -> None:
        grid = self._grids[strip]
        for tile in tiles:
            grid[column] = tile
            column += 1

    def finish(self) -> None:
        self._display.refresh()

    def _load(self, sheet: Sheet) -> displayio.Bitmap:
        bitmap = displayio.Bitmap(sheet.width * len(sheet.charset), sheet.height, 2)
        with sheet.open_pixels() as file:
            bitmaptools.readinto(bitmap, file, bits_per_pixel=1, reverse_pixels_in_element=True)
        self._bitmaps[sheet] = bitmap
        return bitmap


def connect_ssd1306(port: Port) -> DisplayioPanel:
    displayio.release_displays()  # a display keeps its pins across a reload
    bus = I2cBus(port, 400_000)
    bus.i2c.unlock()  # displayio takes the lock for each transfer
    display_bus = I2CDisplayBus(bus.i2c, device_address=bus.address)
    return DisplayioPanel(SSD1306(display_bus, width=128, height=64, auto_refresh=False))
