"""Each press is checked by the twin, which waits for the Pico to show what the simulator does."""

import pytest

from emulator.images import CIRCUITPYTHON_9
from emulator.twin import Twin
from keycade.cli import main
from tests.helpers import current
from tests.tools.test_bundle import contents


def bundled_twin(image, board, folder):
    start = ["--seed", "7", "--option", "level=3"]
    assert (
        main(
            [
                "bundle",
                "--board",
                board,
                "--runtime",
                image.runtime.name,
                "--out",
                str(folder),
                *start,
            ]
        )
        == 0
    )
    return Twin(image, board, seed=7, options={"level": 3}, files=contents(folder))


def win_flip(twin):
    twin.press("#")
    while not twin.simulator.result:
        twin.press(current(twin.simulator).game.hint())
    assert twin.simulator.result == "win"
    assert twin.pico.face == twin.simulator.face


def test_a_bundle_boots_and_flip_is_won_on_the_keypad(image, board, tmp_path):
    twin = bundled_twin(image, board, tmp_path)
    win_flip(twin)
    for key in "**6#1":
        twin.press(key)
    assert "O" in twin.simulator.cells
    assert twin.pico.keypad.fights == 0
    assert b"Traceback" not in twin.pico.serial

    twin.pico.send(b"\x03")
    twin.pico.run_until(lambda: b"KeyboardInterrupt" in twin.pico.serial, 500)


@pytest.mark.parametrize("image", [CIRCUITPYTHON_9], indirect=True, ids=str)
def test_the_deepest_screens_fit_circuitpython_9s_stack(image, tmp_path):
    twin = bundled_twin(image, "pico_ssd1306", tmp_path)
    win_flip(twin)
    for key in "**6#1*444#4#7#*44#":
        twin.press(key)
    assert b"Traceback" not in twin.pico.serial
