from pathlib import Path

from emulator.pico import EmulatedPico
from host_sim import Simulator
from keycade.cli import main

NIM = Path(__file__).parents[2] / "examples" / "nim.py"


def test_the_one_file_boots_to_the_menu_with_an_added_game_in_it(image, tmp_path):
    out = tmp_path / "keycade.uf2"
    command = [
        "image",
        "--board",
        "pico_lcd1602",
        "--runtime",
        image.runtime.name,
        "--add-game",
        str(NIM),
    ]
    assert main([*command, "--uf2", str(image.path()), "--out", str(out)]) == 0
    sim = Simulator("pico_lcd1602", add_games=[NIM])
    pico = EmulatedPico(image, sim.board, b"", uf2=out)
    pico.run_until(lambda: pico.face == sim.face, 8000)
    for each in (sim, pico):
        each.press("44#")
    assert sim.text[0] == "10 sticks"
    pico.run_until(lambda: pico.face == sim.face, 2000)
