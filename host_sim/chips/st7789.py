"""The ST7789, with a 240x240 panel on the first rows of its 320, mounted as Adafruit's are."""

import random
import struct

from hal.board import Board
from host_sim.chips.chip import Chip, toss
from host_sim.chips.faces import ColourFace

_SIDE, _ROWS = 240, 320
_ROW_BYTES = 2 * _SIDE
_TURNED_ROUND, _SIXTEEN_BITS = 0xC0, 0x55
_INVERTED = bytes(reversed(range(256)))
_DARK = ColourFace(bytes(_SIDE * _ROW_BYTES), 0)


class St7789(Chip):
    """Only the one orientation and depth are modelled. Pixels sent in any other land as noise."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.inputs = {board.DC: self._set_is_data, board.RESET: self._set_reset}
        self.memory = bytearray(b"\xa5\x3c\x5a" * (_ROWS * _ROW_BYTES // 3))
        self._is_data = False
        self.settings: dict[int, int] = {}
        self._set_reset(False)

    def transfer(self, data: bytes) -> None:
        if not self._is_data:
            for command in data:
                self._begin(command)
        elif self._command == 0x2C:
            self._write(data)
        else:
            self._arguments += data
            if self._command in self.ranges and len(self._arguments) == 4:
                self.ranges[self._command] = struct.unpack(">HH", self._arguments)
            elif self._command in self.settings:
                self.settings[self._command] = self._arguments[0]

    def face(self) -> ColourFace:
        if not (self.awake and self.on and self.backlight):
            return _DARK
        pixels = bytes(self.memory[-_SIDE * _ROW_BYTES :])
        # These panels show true colours when the chip inverts them.
        return ColourFace(
            pixels if self.inverted else pixels.translate(_INVERTED), round(self.backlight, 2)
        )

    def scramble(self, chance: random.Random) -> None:
        self.memory[:] = chance.randbytes(len(self.memory))
        self.awake, self.on, self.inverted = toss(chance), toss(chance), toss(chance)
        self.settings = {command: chance.randrange(256) for command in self.settings}

    def _set_is_data(self, high: bool) -> None:
        self._is_data = high

    def _set_reset(self, high: bool) -> None:
        if not high:
            self.awake = self.on = self.inverted = False
            self.settings = {0x36: 0, 0x3A: 0x66}
            self.ranges = {0x2A: (0, _SIDE - 1), 0x2B: (0, _ROWS - 1)}
            self._begin(0)

    def _begin(self, command: int) -> None:
        self._command, self._arguments, self._written = command, b"", 0
        match command:
            case 0x01:
                self._set_reset(False)
            case 0x10 | 0x11:
                self.awake = command == 0x11
            case 0x20 | 0x21:
                self.inverted = command == 0x21
            case 0x28 | 0x29:
                self.on = command == 0x29

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self.ranges[0x2A], self.ranges[0x2B]
        assert left <= right < _SIDE
        assert top <= bottom < _ROWS
        if self.settings != {0x36: _TURNED_ROUND, 0x3A: _SIXTEEN_BITS}:
            data = data[::-1].translate(_INVERTED)
        span, at = 2 * (right + 1 - left), 0
        while at < len(data):
            row, column = divmod(self._written, span)
            run = data[at : at + span - column]
            start = (top + row % (bottom + 1 - top)) * _ROW_BYTES + 2 * left + column
            self.memory[start : start + len(run)] = run
            at += len(run)
            self._written += len(run)
