"""The HT16K33, with four digits and a colon between them."""

import random

from hal.board import Board
from host_sim.chips.chip import Chip, toss
from host_sim.chips.faces import SegmentFace


class Ht16k33(Chip):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.address = board.I2C_ADDRESS[0]
        self.memory = bytearray(b"\xa5" * 16)  # not cleared at power-on
        self.oscillator = self.on = False
        self.blink, self.dimming = 0, 15

    def transfer(self, data: bytes) -> None:
        if not data:
            return
        kind, value = divmod(data[0], 16)
        if kind == 0x0:
            for at, byte in enumerate(data[1:], value):
                self.memory[at % 16] = byte
        elif kind == 0x2:
            self.oscillator = bool(value & 1)
        elif kind == 0x8:
            self.on, self.blink = bool(value & 1), value >> 1 & 3
        elif kind == 0xE:
            self.dimming = value

    def face(self) -> SegmentFace:
        lit = self.on and self.oscillator and not self.blink  # a blinking one is caught dark
        digits = bytes(self.memory[at] for at in (0, 2, 6, 8)) if lit else bytes(4)
        return SegmentFace(digits, (self.dimming + 1) / 16)

    def scramble(self, chance: random.Random) -> None:
        self.memory[:] = chance.randbytes(16)
        self.oscillator, self.on = toss(chance), toss(chance)
        self.blink, self.dimming = chance.randrange(4), chance.randrange(16)
