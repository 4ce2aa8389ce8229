"""Up to eight 7-segment digits behind a MAX7219."""

from hal.display import SegmentDisplay
from hal.ports import Bus, Port

_SPI_HERTZ = 1_000_000  # a tenth of its limit, for long wires and level shifters

_DECODE_MODE = 0x09
_INTENSITY = 0x0A
_SCAN_LIMIT = 0x0B
_POWER = 0x0C
_DISPLAY_TEST = 0x0F

_INTENSITIES = b"\x00\x02\x05\x09\x0f"
_MIRRORED_NIBBLES = b"\x00\x08\x04\x0c\x02\x0a\x06\x0e\x01\x09\x05\x0d\x03\x0b\x07\x0f"


class Max7219(SegmentDisplay):
    def __init__(self, bus: Bus, digits: int) -> None:
        self.digits = digits
        self._bus = bus
        self._shown = bytearray(digits)
        self._set(_DISPLAY_TEST, 0)
        self._set(_POWER, 0)
        self._set(_DECODE_MODE, 0)
        self._set(_SCAN_LIMIT, digits - 1)
        for register in range(1, digits + 1):
            self._set(register, 0)
        self._set(_POWER, 1)

    def set_brightness(self, level: int) -> None:
        self._set(_INTENSITY, _INTENSITIES[level - 1])

    def show(self, patterns: bytearray) -> None:
        shown, digits = self._shown, self.digits
        for digit in range(digits):
            pattern = patterns[digit]
            if pattern != shown[digit]:
                # The chip counts digits from the right, and has segment a in bit 6.
                bits = _MIRRORED_NIBBLES[pattern & 15] << 3 | _MIRRORED_NIBBLES[pattern >> 4] >> 1
                self._set(digits - digit, bits)
                shown[digit] = pattern

    def _set(self, register: int, value: int) -> None:
        self._bus.write(bytes((register, value)))


def connect(port: Port) -> Max7219:
    return Max7219(port.spi(_SPI_HERTZ), port.board.DIGITS)
