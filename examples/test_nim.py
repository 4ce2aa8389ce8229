from pathlib import Path

from host_sim import Simulator

NIM = Path(__file__).parent / "nim.py"


def test_leaving_a_multiple_of_four_wins():
    sim = Simulator(game=NIM, seed=1)
    assert sim.text == ["10 sticks", "Take 1, 2 or 3"]
    while not sim.result:
        sticks = int(sim.text[0].split()[0])
        sim.press(str(sticks % 4))
    assert sim.result == "win"
