"""A 16x2 HD44780 behind a PCF8574."""

import random

from hal.board import Board
from host_sim.chips.chip import Chip, toss
from host_sim.chips.faces import CharacterFace

_BLANK_LINE = b" " * 16
# The bit that goes to register select, read/write, enable, D4 and the light, and the level that
# lights it.
_WIRINGS = {
    "standard": (0, 1, 2, 4, 3, 1),
    "lcm1602": (0, 1, 2, 4, 3, 0),
    "mjkdz": (6, 5, 4, 0, 7, 0),
    "electrofun": (4, 5, 6, 0, 7, 0),
}


class Hd44780Backpack(Chip):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.address = board.I2C_ADDRESS[0]
        self._wiring = _WIRINGS[board.BACKPACK]
        self.text = bytearray(b" " * 128)
        self.glyphs = bytearray(b"\x15\x0a" * 32)  # not cleared at power-on
        self.eight_bit = True
        self.two_lines = False
        self.on = False
        self.high_nibble: int | None = None
        self._outputs = 0xFF
        self._in_glyphs = False
        self._cursor = 0
        self._step = 1

    def transfer(self, data: bytes) -> None:
        select, read, enable, d4 = self._wiring[:4]
        for outputs in data:
            before, self._outputs = self._outputs, outputs
            if (before & ~outputs) >> enable & 1 and not before >> read & 1:
                self._latch((before >> d4 & 15) << 4, bool(before >> select & 1))

    def face(self) -> CharacterFace:
        top = bytes(self.text[:16]) if self.on else _BLANK_LINE
        bottom = bytes(self.text[64:80]) if self.on and self.two_lines else _BLANK_LINE
        # Glyphs that are not on the screen make no difference to its looks.
        glyphs = bytearray(64)
        for code in set(top + bottom):
            if code < 16:
                start = code % 8 * 8
                glyphs[start : start + 8] = self.glyphs[start : start + 8]
        light, level = self._wiring[4:]
        return CharacterFace((top, bottom), bytes(glyphs), self._outputs >> light & 1 == level)

    def scramble(self, chance: random.Random) -> None:
        self.text[:] = chance.randbytes(128)
        self.glyphs[:] = bytes(byte & 0x1F for byte in chance.randbytes(64))
        self.eight_bit, self.two_lines, self.on = toss(chance), toss(chance), toss(chance)
        self.high_nibble = None if self.eight_bit or toss(chance) else chance.randrange(16) << 4
        self._step = chance.choice((1, -1))

    def _latch(self, nibble: int, is_data: bool) -> None:
        if not self.eight_bit:
            if self.high_nibble is None:
                self.high_nibble = nibble
                return
            nibble, self.high_nibble = self.high_nibble | nibble >> 4, None
        if is_data:
            self._write(nibble)
        else:
            self._command(nibble)

    def _write(self, value: int) -> None:
        if self._in_glyphs:
            self.glyphs[self._cursor % 64] = value & 0x1F
        else:
            self.text[self._cursor % 128] = value
        self._cursor += self._step

    def _command(self, value: int) -> None:
        match value.bit_length():
            case 8 | 7:
                self._in_glyphs = value < 0x80
                self._cursor = value & 0x7F
            case 6:
                self.eight_bit, self.two_lines = bool(value & 0x10), bool(value & 0x08)
            case 4:
                self.on = bool(value & 0x04)
            case 3:
                self._step = 1 if value & 0x02 else -1
            case 2 | 1:
                self._in_glyphs, self._cursor = False, 0
                if value == 1:
                    self.text[:] = b" " * 128
                    self._step = 1
