"""Times Keycade on the emulated Pico."""

import random
from dataclasses import dataclass

from emulator.images import Image
from emulator.twin import Twin


@dataclass(frozen=True)
class Timings:
    boot: float
    opening: float
    moves: list[float]


def flip_timings(image: Image, board: str, presses: int, seed: int) -> Timings:
    """Presses lit cells at random, and leaves out the moves that end a round."""
    chance = random.Random(seed)
    twin = Twin(image, board, seed=seed, options={"level": 8})
    opening = twin.press("#")
    moves: list[float] = []
    while len(moves) < presses:
        twin.pico.run(chance.uniform(0, 20))
        cells = twin.simulator.cells or ""
        taken = twin.press(chance.choice([str(at + 1) for at in range(9) if cells[at] == "1"]))
        if twin.simulator.result:
            twin.press("*")
            twin.press("1")
        else:
            moves.append(taken)
    return Timings(twin.boot_ms, opening, moves)
