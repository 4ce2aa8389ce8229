"""Plays short tunes on the piezo, a note at a time, without ever waiting for one."""

from firmware.view import FOREVER
from hal.ports import Port

# Pairs of hertz and milliseconds. 0 Hz is a rest. Piezos are faint below about 400 Hz.
CUES: dict[str, tuple[int, ...]] = {
    "key": (1568, 12),
    "back": (1047, 12),
    "deal": (784, 40, 1047, 40),
    "move": (1319, 25),
    "bad": (330, 140),
    "hint": (1760, 30, 0, 30, 1760, 30),
    "undo": (1047, 35, 784, 35),
    "win": (1047, 90, 1319, 90, 1568, 90, 2093, 240),
    "record": (1047, 90, 1319, 90, 1568, 90, 2093, 140, 1568, 70, 2093, 70, 2637, 300),
    "lose": (587, 150, 523, 150, 440, 360),
    "draw": (880, 130, 0, 50, 880, 130),
    "no display": (880, 400, 0, 150, 880, 100, 0, 100, 880, 100),
    "alarm": (988, 90, 659, 90, 988, 90, 659, 90),
}


class Sound:
    def __init__(self, port: Port) -> None:
        self._port = port
        self._notes: tuple[int, ...] = ()
        self._left = 0  # of the note that is sounding

    def play(self, notes: tuple[int, ...]) -> None:
        """Replaces whatever is playing, from the next `advance`."""
        self._notes = notes + (0, 0)
        self._left = 0

    def advance(self, elapsed: int) -> int:
        """Returns the milliseconds until the next change of note."""
        self._left -= elapsed
        if self._left <= 0 and self._notes:
            self._port.tone(self._notes[0])
            self._left = self._notes[1]
            self._notes = self._notes[2:]
        if not self._notes:
            self._left = 0
            return FOREVER
        return self._left
