"""Teaser and Magic Square."""

from host_sim import Simulator
from tests.helpers import hint, shows

RING = "111101111"
PATTERNS = ("1245", "123", "2356", "147", "24568", "369", "4578", "789", "5689")


def pressed(grid, key):
    pattern = PATTERNS[int(key) - 1]
    return "".join(
        "10"[int(cell)] if str(at) in pattern else cell for at, cell in enumerate(grid, 1)
    )


def test_teasers_hints_win_in_eleven():
    sim = Simulator(game="teaser")
    assert sim.cells == "000010000"
    for _ in range(11):
        before, key = sim.cells, hint(sim)
        sim.press(key)
        assert sim.cells == pressed(before, key)
    assert (sim.cells, sim.result, sim.text[0]) == (RING, "win", "Win in 11")


def test_teaser_refuses_dark_cells_and_an_empty_grid_loses():
    sim = Simulator(game="teaser", options={"start": "111000000"})
    sim.press("9")
    assert shows(sim, "BAD MOVE")
    sim.press("2")
    assert sim.result == "lose"


def test_magic_squares_hints_win_every_grid_at_par():
    # Pressing twice undoes a press, so the shortest way presses each of some set of keys once.
    for chosen in range(1, 512):
        keys, grid = [str(at + 1) for at in range(9) if chosen >> at & 1], RING
        for key in keys:
            grid = pressed(grid, key)
        sim = Simulator(game="square", options={"start": grid})
        assert shows(sim, f"Par {len(keys)}")
        for _ in keys:
            sim.press(hint(sim))
        assert (sim.cells, sim.result) == (RING, "win")


def test_magic_square_never_deals_the_ring_and_an_empty_grid_plays_on():
    deals = {Simulator(game="square", seed=seed).cells for seed in range(300)}
    assert len(deals) > 200
    assert RING not in deals
    sim = Simulator(game="square", options={"start": "111000000"})
    sim.press("29")
    assert (sim.cells, sim.result) == ("000011011", None)
