"""The bundle under MicroPython's Unix build, against the repository under CPython."""

import json
import random

import pytest

from host_sim.choices import board_names, game_names
from tests.portable import replay


@pytest.mark.parametrize("game", game_names())
@pytest.mark.parametrize("board", [name for name in board_names() if name != "macropad"])
def test_the_same_keys_give_the_same_frames(micropython, board, game):
    for seed in (7, 99_999_999)[: 1 if board == "pico_st7789" else 2]:
        chance = random.Random(seed)
        playing = chance.choices("1234567890#....", k=300)
        roaming = chance.choices("1234567890##**66..", k=500)
        case = [board, {"game": game, "deal": seed}, "".join(playing + roaming)]
        frames = list(replay.replay(*case))
        assert len(set(frames)) > 50
        assert micropython(board, replay.__file__, typed=json.dumps(case)) == frames


@pytest.mark.parametrize("runtime", ["micropython", "circuitpython"])
def test_every_bundled_file_compiles(micropython, runtime):
    program = (
        "import json\n"
        "for name in json.load(open('keycade.json'))['files']:\n"
        "    if name.endswith('.py'): compile(open(name).read(), name, 'exec'); print(name)"
    )
    assert f"hal/{runtime}/port.py" in micropython("pico_ssd1306", "-c", program, runtime=runtime)
