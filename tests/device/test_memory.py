"""CircuitPython compiles each game on the Pico, so it is the runtime that can run out of memory."""

import re

import pytest

from emulator.images import CIRCUITPYTHON_10
from emulator.pico import EmulatedPico
from host_sim.choices import check_start, game_names, load_board
from keycade.bundle import bundle

# What a Pico W has free, as reported in github.com/adafruit/circuitpython/issues/9085.
PICO_W_FREE = 126_000
LARGEST = {"size": 8, "length": 9, "iq": 10}
# A help page, moves enough to fill the undo history, a hint, the options, the scores, and home.
VISIT = "0*#" + "123456789" * 5 + "0*6666#*66#***"

TOUR = """\
import gc
ballast = []
while gc.mem_free() > {free}:
    ballast.append(bytearray(500))
{imports}
from firmware.main import boot
port = CircuitPythonPort(board)
console = boot(port, {start!r})
console.monitor.display.finish = lambda: None  # displayio draws on the stack, and slowly
def tap(keys):
    for key in keys:
        port.keys = lambda: key
        console.step()
    console.save()
for index in {order!r}:
    tap("4#*" if index % 6 == 5 else "")  # Settings
    console.home.index = index
    tap({visit!r})
    console.home.index = 0
    print(index, gc.mem_free())
console.save(afresh=True)
print("toured", len(console.profile.log.sections))
"""


@pytest.mark.parametrize("image", [CIRCUITPYTHON_10], indirect=True, ids=str)
@pytest.mark.parametrize(("board", "free"), [("pico_st7789", 10**6), ("pico_ssd1306", PICO_W_FREE)])
def test_a_tour_of_every_game_and_screen_never_runs_out_of_memory(image, board, free):
    start = check_start(None, 7, LARGEST)
    files = bundle(board, image.runtime, start)
    imports = [line for line in files["code.py"].decode().splitlines() if line.startswith("from")]
    order = [*range(len(game_names())), game_names().index("maze")]
    files["code.py"] = TOUR.format(
        free=free, imports="\n".join(imports), start=start.wanted, order=order, visit=VISIT
    ).encode()

    pico = EmulatedPico(image, load_board(board), files)
    pico.run_until(lambda: re.search(rb"toured \d+\r|Error", pico.serial), 100_000, step_ms=50)
    print(pico.serial.decode())
    assert b"Error" not in pico.serial
    assert b"toured %d" % (len(game_names()) + 1) in pico.serial
