"""The TM1637, modelled at its two pins."""

import random

from hal.board import Board
from host_sim.chips.chip import Chip, toss
from host_sim.chips.faces import SegmentFace

_SIXTEENTHS_LIT = (1, 2, 4, 10, 11, 12, 13, 14)


class Tm1637(Chip):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.inputs = {board.CLK: self.set_clock, board.DIO: self.set_data}
        self.order = board.DIGIT_ORDER  # the address that each digit is wired to, from the left
        self._data_pin = board.DIO
        self.memory = bytearray(b"\xa5" * 6)
        self.control = 0
        self.fixed_address = True
        self.acknowledging = False  # the chip is pulling the data line low
        self._clock = self._data = True
        self._listening = False
        self._bits = self._byte = 0
        self._address: int | None = None

    def set_clock(self, high: bool) -> None:
        if high == self._clock:
            return
        self._clock = high
        if not self._listening:
            return
        if high:
            self._byte |= self._data << self._bits
            self._bits += 1
        elif self._bits == 8:
            self.acknowledging = True
            self._receive(self._byte)
        elif self._bits == 9:
            self.acknowledging = False
            self._bits = self._byte = 0

    def set_data(self, high: bool) -> None:
        if high != self._data and self._clock:  # a start or a stop
            self._listening = not high
            self._bits = self._byte = 0
            self._address = None
        self._data = high

    def face(self) -> SegmentFace:
        lit = self.control & 8
        digits = bytes(self.memory[address] if lit else 0 for address in self.order)
        return SegmentFace(digits, _SIXTEENTHS_LIT[self.control & 7] / 14)

    def pulls_low(self, pin: int) -> bool:
        return pin == self._data_pin and self.acknowledging

    def scramble(self, chance: random.Random) -> None:
        self.memory[:] = chance.randbytes(6)
        self.control, self.fixed_address = chance.randrange(16), toss(chance)

    def _receive(self, byte: int) -> None:
        if self._address is not None:
            if self._address < len(self.memory):
                self.memory[self._address] = byte
            self._address += not self.fixed_address
        elif byte >> 6 == 1:
            self.fixed_address = bool(byte & 4)
        elif byte >> 6 == 2:
            self.control = byte
        elif byte >> 6 == 3:
            self._address = byte & 7
