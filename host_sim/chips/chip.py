"""What every display model has."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable

from host_sim.chips.faces import Face


class Chip(ABC):
    address: int | None = None  # on I2C
    connected = True
    backlight = 0.0  # the duty on its backlight pin, if it has one

    def __init__(self) -> None:
        # What to call as each pin changes level, apart from those of the I2C or SPI bus.
        self.inputs: dict[int, Callable[[bool], None]] = {}

    def transfer(self, data: bytes) -> None:
        """Takes one whole I2C or SPI transfer."""
        raise NotImplementedError

    def pulls_low(self, pin: int) -> bool:
        return False

    @abstractmethod
    def face(self) -> Face: ...

    @abstractmethod
    def scramble(self, chance: random.Random) -> None:
        """Fills its memory and its registers with noise."""


def toss(chance: random.Random) -> bool:
    return chance.random() < 0.5
