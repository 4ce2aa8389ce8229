"""A 240x240 ST7789 colour LCD on SPI, for runtimes without displayio."""

import struct

from hal import panel_settings
from hal.painted_panel import FourWire, PaintedPanel
from hal.ports import Port

_SPI_HERTZ = 32_000_000
_SPI_MODE = 3  # which also suits the modules that have no select pin

_COLUMN_RANGE = 0x2A
_ROW_RANGE = 0x2B
_WRITE = 0x2C


class Driver(PaintedPanel):
    width = height = 240
    colour = True
    band = 4

    def __init__(self, port: Port) -> None:
        super().__init__(port)
        self._port = port
        self._bus = FourWire(port, port.spi(_SPI_HERTZ, _SPI_MODE))
        self._backlight = port.pwm(port.board.BACKLIGHT)

    def start(self) -> None:
        self._bus.reset(120)
        super().start()
        self._port.pause(5)  # after waking, before it takes other commands
        self.configure()

    def configure(self) -> None:
        # Its memory comes up full of noise, so it stays unlit until there is a picture.
        duty = panel_settings.backlight_duty(self) if self.has_picture else 0
        self._backlight.set(panel_settings.BACKLIGHT_HERTZ, duty)
        for command, data in panel_settings.st7789(self):
            self._bus.send(command, data)

    def send_pixels(self, x: int, y: int, width: int, height: int, pixels: bytearray) -> None:
        y += panel_settings.ST7789_ROW_OFFSET
        self._bus.send(_COLUMN_RANGE, struct.pack(">HH", x, x + width - 1))
        self._bus.send(_ROW_RANGE, struct.pack(">HH", y, y + height - 1))
        self._bus.send(_WRITE, pixels)
