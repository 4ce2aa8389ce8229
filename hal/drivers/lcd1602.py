"""A 16x2 HD44780 LCD in 4-bit mode, behind a PCF8574 backpack."""

from hal.display import CharacterDisplay, changed_span
from hal.ports import Port

_I2C_HERTZ = 100_000  # the PCF8574's limit; it also gives the LCD its 38 us for each byte

# The backpack's outputs. The LCD's four data lines are the high nibble.
_COMMAND = 0x08  # backlight on
_DATA = 0x09  # and register select
_ENABLE = 0x04

_CLEAR = 0x01
_CURSOR_MOVES_RIGHT = 0x06
_DISPLAY_OFF = 0x08
_DISPLAY_ON = 0x0C
_FOUR_BITS_TWO_LINES = 0x28
_GLYPH_ADDRESS = 0x40
_LINE_ADDRESSES = (0x80, 0xC0)

_UNKNOWN_GLYPH = b"\xff" * 8


class Lcd1602(CharacterDisplay):
    dimmable = False

    def __init__(self, port: Port) -> None:
        self._bus = port.i2c(_I2C_HERTZ)
        self._lines = [" " * 16, " " * 16]
        self._glyphs = [_UNKNOWN_GLYPH] * 8
        # "8-bit" three times and then "4-bit" works from any state, even half-way through a byte.
        for wait, nibble in ((50, 0x30), (5, 0x30), (1, 0x30), (1, 0x20)):
            port.pause(wait)
            bits = nibble | _COMMAND
            self._bus.write(bytes((bits, bits | _ENABLE, bits)))
        self._bus.write(_encode(_COMMAND, bytes((_FOUR_BITS_TWO_LINES, _DISPLAY_OFF, _CLEAR))))
        port.pause(2)
        self._bus.write(_encode(_COMMAND, bytes((_CURSOR_MOVES_RIGHT, _DISPLAY_ON))))

    def set_brightness(self, level: int) -> None:
        """The backpack can only switch its light, so it stays on."""

    def show(self, lines: tuple[str, str], glyphs: list[bytes]) -> None:
        for index in range(len(glyphs)):
            rows = glyphs[index]
            if rows != self._glyphs[index]:
                start, end = changed_span(self._glyphs[index], rows)
                self._write_at(_GLYPH_ADDRESS + 8 * index + start, rows[start:end])
                self._glyphs[index] = rows
        for index in (0, 1):
            line = lines[index]
            if line != self._lines[index]:
                start, end = changed_span(self._lines[index], line)
                self._write_at(_LINE_ADDRESSES[index] + start, _rom_codes(line[start:end]))
                self._lines[index] = line

    def _write_at(self, address: int, values: bytes) -> None:
        self._bus.write(_encode(_COMMAND, bytes((address,))) + _encode(_DATA, values))


def _encode(mode: int, values: bytes) -> bytes:
    # The first byte lets register select settle before enable rises.
    wire = [mode]
    for value in values:
        high = value & 0xF0 | mode
        low = value << 4 & 0xF0 | mode
        wire += (high | _ENABLE, high, low | _ENABLE, low)
    return bytes(wire)


def _rom_codes(text: str) -> bytes:
    """Character ROMs agree only up to 0x7D, and not on the backslash."""
    return bytes([ord(each) if each <= "}" and each != "\\" else 0x3F for each in text])


def connect(port: Port) -> Lcd1602:
    return Lcd1602(port)
