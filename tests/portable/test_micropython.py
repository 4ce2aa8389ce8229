"""The bundle under MicroPython's Unix build, against the repository under CPython."""

import json
import os
import random
import shutil
import subprocess

import pytest

from host_sim.choices import game_names
from keycade.cli import main
from tests.portable import replay

# Objects are twice the size on 64 bits, so this is about a Pico's heap.
HEAP = "heapsize=400K"


@pytest.fixture
def micropython(tmp_path):
    program = shutil.which("micropython")
    if not program:
        pytest.skip("`micropython` is not on PATH; conda-forge and Homebrew both have it")

    def run(board, *arguments, runtime="micropython", typed=""):
        root = tmp_path / f"{board}-{runtime}"
        if not root.exists():
            assert main(["bundle", "--board", board, "--runtime", runtime, "--out", str(root)]) == 0
        done = subprocess.run(
            [program, "-X", HEAP, *arguments],
            env=os.environ | {"MICROPYPATH": str(root)},
            cwd=root,
            input=typed,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr
        return done.stdout.splitlines()

    return run


@pytest.mark.parametrize("game", game_names())
def test_the_same_keys_give_the_same_frames(micropython, board, game):
    for seed in (7, 99_999_999):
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
