"""Scans the keypad from a hard timer, so that drawing and imports lose no tap."""

import time
from array import array

from machine import Pin, Timer

from hal.key_filter import KeyFilter

_SCANS_PER_SECOND = 1000
_RING_SIZE = 256


class Scanner:
    """Keeps each scan that differs from the last in a ring.

    Rows are open-drain, so that held keys can never join two outputs that disagree. Columns are
    pulled up, never down: an RP2350's leakage beats its own pull-downs.
    """

    def __init__(self, rows: tuple[int, ...], columns: tuple[int, ...]) -> None:
        self._rows = [Pin(number, Pin.OPEN_DRAIN, Pin.PULL_UP, value=0) for number in rows]
        self._columns = [Pin(number, Pin.IN, Pin.PULL_UP) for number in columns]
        self._scans = array("H", bytes(2 * _RING_SIZE))
        self._times = array("I", bytes(4 * _RING_SIZE))
        self._written = 0  # only the timer moves this
        self._read = 0  # and only `feed` moves this
        self._down = 0
        self._watching = True
        self._timer = Timer(-1, freq=_SCANS_PER_SECOND, callback=self._scan, hard=True)

    def has_scans(self) -> bool:
        return self._read != self._written

    def feed(self, key_filter: KeyFilter) -> None:
        while self._read != self._written:
            key_filter.scan(self._scans[self._read], self._times[self._read])
            self._read = (self._read + 1) % _RING_SIZE

    def stop(self) -> None:
        self._timer.deinit()

    def _scan(self, _timer: Timer) -> None:
        """Runs in an interrupt, so it must not allocate."""
        left, middle, right = self._columns
        # While no key is down every row is held low, so three reads show whether one has closed.
        if self._watching and left() and middle() and right():
            return
        rows = self._rows
        for row in rows:
            row(1)
        down = shift = 0
        for row in rows:
            row(0)
            down |= ((left() | middle() << 1 | right() << 2) ^ 7) << shift
            row(1)
            shift += 3
        if down != self._down:
            self._record(down)
        self._watching = not (down or self._down)
        if self._watching:
            for row in rows:
                row(0)

    def _record(self, down: int) -> None:
        following = (self._written + 1) % _RING_SIZE
        if following != self._read:  # if the ring is full, a later scan records the change
            self._scans[self._written] = self._down = down
            self._times[self._written] = time.ticks_ms()  # type: ignore[call-overload]
            self._written = following
