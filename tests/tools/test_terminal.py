import asyncio

import pytest

from host_sim import Simulator
from host_sim.terminal.app import Handheld, Key


def drive(sim, script, size=(80, 24)):
    async def session():
        app = Handheld(sim)
        async with app.run_test(size=size) as pilot:
            await script(app, pilot)

    asyncio.run(session())


def test_typing_and_clicking_play_a_round():
    sim = Simulator(seed=7)

    async def script(app, pilot):
        before = str(app.query_one("#display").render())
        await pilot.press("x", "enter", "5")
        assert str(app.query_one("#display").render()) != before
        await pilot.click(next(key for key in app.query(Key) if key.label == "8"))
        assert "Win in 2" in str(app.query_one("#caption").render())
        await pilot.press("escape", "*", "6", "#")

    drive(sim, script)
    assert sim.cells == "........."


@pytest.mark.parametrize("size", [(80, 24), (140, 50)])
def test_everything_fits_on_the_screen(board, size):
    async def script(app, pilot):
        await pilot.pause()
        widgets = [app.query_one("#display"), *app.query(Key), app.query_one("#help")]
        assert all(app.screen.region.contains_region(each.region) for each in widgets)
        assert widgets[-2].region.bottom <= widgets[-1].region.y

    drive(Simulator(board), script, size)
