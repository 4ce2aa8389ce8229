"""A deal number must mean the same for good: these transcripts pin each game's deals and replies.

After changing a game's words on purpose, run this file as a module to write them again.
"""

import json
import random
from pathlib import Path

import pytest

from host_sim.choices import game_names
from tests.portable import replay

FOLDER = Path(__file__).parent.parent / "data" / "transcripts"
SEEDS = (1, 2024, 87_654_321)
MOVES = {
    "blackjack": ["5", "#", "#..."],
    "codebreaker": ["123#", "456#", "789#", "115#", "0"],
    "magician": ["1", "0", "#........"],
    "maze": ["2", "4", "6", "8", "0"],
    "notone": ["5", "5", "5", "#....", "0", "1"],
}


def case(game, seed):
    moves = MOVES.get(game, [*"1234567890", "#", "....."])
    chance = random.Random(seed)
    script = "".join(moves[int(chance.random() * len(moves))] for _ in range(40))
    return ["pico_lcd1602", {"game": game, "deal": seed}, script]


def transcript(game, play):
    lines = []
    for seed in SEEDS:
        lines.append(f"deal {seed}")
        for frame in play(case(game, seed)):
            words = frame.rsplit(" ", 1)[0]  # without the checksum of the bytes sent
            if not (words[0] == "." and words[1:] == lines[-1][1:]):
                lines.append(words)
    return "\n".join(lines) + "\n"


@pytest.mark.parametrize("game", game_names())
def test_on_cpython(game):
    assert (
        transcript(game, lambda case: replay.replay(*case)) == (FOLDER / f"{game}.txt").read_text()
    )


@pytest.mark.parametrize("game", game_names())
def test_on_micropython(game, micropython):
    def play(case):
        return micropython(case[0], replay.__file__, typed=json.dumps(case))

    assert transcript(game, play) == (FOLDER / f"{game}.txt").read_text()


if __name__ == "__main__":
    for name in game_names():
        (FOLDER / f"{name}.txt").write_text(transcript(name, lambda case: replay.replay(*case)))
