"""The settings of the pixel screens' chips, for displayio and for our own drivers alike."""

from hal.display import BRIGHTEST, Display

_OLED = (
    b"\xe3\xe3"  # do nothing, in case a command is still waiting for its arguments
    b"\x40\xd3\x00"  # start at line 0, with no offset
    b"\xa1\xc8"  # the way up that modules are printed
    b"\xa8\x3f\xda\x12"  # 64 rows, wired alternately
    b"\xd5\x80"  # clock
    b"\xa4\xa6"  # show the memory, not inverted
)
# No scrolling, writes run along a page and then down, drive levels, and the charge pump on.
SSD1306 = _OLED + b"\x2e\x20\x00\xd9\xf1\xdb\x40\x8d\x14"
SH1106 = _OLED + b"\xd9\x1f\xdb\x20\xad\x8b"

ST7789_ROW_OFFSET = 80  # its memory has 320 rows, and is used turned round
BACKLIGHT_HERTZ = 20_000


def oled(chip: bytes, display: Display) -> bytes:
    return chip + bytes((0x81, _share(display, 255), 0xAE | display.lit))


def st7789(display: Display) -> tuple[tuple[int, bytes], ...]:
    if not display.lit:
        return ((0x28, b""), (0x10, b""))  # picture off, and sleep
    return (
        (0x11, b""),  # awake
        (0x3A, b"\x55"),  # 16 bits for each pixel
        (0x36, b"\xc0"),  # turned round
        (0x13, b""),  # the whole screen, not scrolled
        (0x38, b""),  # all colours
        (0x21, b""),  # inverted, as these panels need
        (0x29, b""),  # picture on
    )


def backlight_duty(display: Display) -> int:
    return _share(display, 0xFFFF) if display.lit else 0


def _share(display: Display, full: int) -> int:
    """Squared, so that the steps look even."""
    return full * display.brightness * display.brightness // (BRIGHTEST * BRIGHTEST)
