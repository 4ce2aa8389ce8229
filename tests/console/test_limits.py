"""What has to stay small for a Pico."""

import random
import sys
from pathlib import Path

import pytest

from firmware.round import UNDO_STEPS
from firmware.saves import writer
from host_sim import Simulator
from host_sim.choices import game_names
from tests.helpers import current

DEVICE_FOLDERS = tuple(str(Path(__file__).parents[2] / name) for name in ("firmware", "hal"))
LARGEST = {"size": 8, "players": 2, "length": 9, "mode": "liar"}


def deepest_chain(play):
    """Counts the device's frames, imports and comprehensions included."""
    deepest = []

    def note(frame, event, _):
        nonlocal deepest
        if event == "call" and frame.f_code.co_filename.startswith(DEVICE_FOLDERS):
            chain = []
            while frame:
                if frame.f_code.co_filename.startswith(DEVICE_FOLDERS):
                    chain.append(frame.f_code.co_name)
                frame = frame.f_back
            deepest = max(deepest, chain, key=len)

    sys.setprofile(note)
    try:
        play()
    finally:
        sys.setprofile(None)
    return deepest


@pytest.mark.parametrize("board", ["pico_tm1637", "pico_lcd1602", "pico_ssd1306"])
def test_the_deepest_call_chain_fits_circuitpython_9s_stack(board):
    def play():
        for game in game_names():
            sim = Simulator(board, game, 1)
            sim.press("05123#55#*6666##6#*6#6*6#6****#")
            sim.wait(2000)
            sim.power_cycle()

    chain = deepest_chain(play)
    print(len(chain), chain)
    assert len(chain) <= 12  # of the 15 to 25 that fit in its 1536 bytes


def test_a_thousand_trips_to_the_menu_leave_the_stack_of_screens_as_it_was():
    sim = Simulator()
    sim.press("#5**" * 1000)
    assert len(sim.console.screens) == 1


def test_long_rounds_of_every_game_at_their_largest_all_fit_in_nvm():
    sizes = {}
    for game in game_names():
        names = {option.name for option in Simulator(game=game).console.screens[1].rules.OPTIONS}
        sim = Simulator(
            game=game, seed=1, options={name: LARGEST[name] for name in names & set(LARGEST)}
        )
        chance, record = random.Random(1), sim.console.profile.record
        for _ in range(400):
            sim.press("".join(chance.choices("123456789", k=9)) + "#")
            sim.wait(600)
            assert len(current(sim).history) <= UNDO_STEPS
            sizes[game] = max(sizes.get(game, 0), len(writer._whole({game: record.packed()}, 4096)))
    print(sizes)
    assert max(sizes.values()) < 400
    assert sum(sizes.values()) < 2500
