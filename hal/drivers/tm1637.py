"""7-segment digits behind a TM1637, whose two-wire bus is not I2C: no address, low bit first.

The lines are driven both ways. Many modules load them with capacitors, through which a pull-up
alone would need 100 us for every rise. A Python call takes longer than the chip's shortest pulse,
so no delays are needed.
"""

from hal.display import SegmentDisplay, changed_span
from hal.ports import Pin, Port

_WRITE_IN_SEQUENCE = b"\x40"
_FIRST_DIGIT = 0xC0
_DISPLAY_ON = 0x88

_PULSE_WIDTHS = b"\x00\x01\x02\x04\x07"


class Tm1637(SegmentDisplay):
    def __init__(self, clock: Pin, data: Pin, digits: int) -> None:
        self.digits = digits
        self._clock = clock
        self._data = data
        self._shown = bytearray(b"\xff" * digits)
        self.show(bytearray(digits))

    def set_brightness(self, level: int) -> None:
        self._send(bytes((_DISPLAY_ON | _PULSE_WIDTHS[level - 1],)))

    def show(self, patterns: bytearray) -> None:
        if patterns != self._shown:
            start, end = changed_span(self._shown, patterns)
            self._send(_WRITE_IN_SEQUENCE)
            self._send(bytes((_FIRST_DIGIT + start,)) + patterns[start:end])
            self._shown[:] = patterns

    def _send(self, message: bytes) -> None:
        clock, data = self._clock.write, self._data.write
        data(0)  # start: data falls while the clock is high
        for byte in message:
            level = 0
            for shift in range(8):
                clock(0)
                if byte >> shift & 1 != level:
                    level ^= 1
                    data(level)
                clock(1)
            # The chip pulls data low from the next falling edge, so we must not be holding it high.
            if level:
                self._data.release()
            clock(0)
            if level:
                self._data.take_low()
            clock(1)
        clock(0)
        clock(1)
        data(1)  # stop: data rises while the clock is high


def connect(port: Port) -> Tm1637:
    board = port.board
    return Tm1637(port.pin(board.CLK), port.pin(board.DIO), board.DIGITS)
