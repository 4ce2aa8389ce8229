"""`keycade flash`: installs Keycade on a Pico that has a runtime."""

import sys
from pathlib import Path
from typing import Any

from host_sim.choices import DEFAULT_BOARD, board_names, load_board
from keycade.bundle import bundle
from keycade.errors import UserError
from keycade.install import finding, serial_board
from keycade.install.folder import Drive
from keycade.install.installer import install
from keycade.runtimes import CIRCUITPYTHON, MICROPYTHON, Runtime


def flash(
    board: str | None, start: dict[str, Any], runtime: Runtime | None, place: Path | str | None
) -> None:
    """`place` is a CIRCUITPY drive, the name of a serial port, or None to look for either."""
    place = finding.find(runtime) if place is None else place
    found = CIRCUITPYTHON if isinstance(place, Path) else MICROPYTHON
    if runtime not in (None, found):
        raise UserError("CircuitPython is installed with --drive, and MicroPython with --port")
    if isinstance(place, Path):
        finding.check_drive(place)
    board = board or _ask_for_board()
    files = bundle(board, found, start)

    print(f"Installing Keycade for {board} on {place} ({found.title})")
    if isinstance(place, Path):
        install(Drive(place), files, found, _show_progress)
    else:
        with serial_board.connect(place) as pico:
            if pico.runtime_name != MICROPYTHON.name:
                raise UserError(
                    f"{place} is running {pico.runtime_name}; use --drive for its drive"
                )
            if pico.platform != "rp2":
                raise UserError(f"{place} is not a Pico: its platform is {pico.platform}")
            finding.check_version(MICROPYTHON, pico.version)
            install(pico, files, found, _show_progress)
            pico.restart()
    print("Done. Keycade is starting on the Pico.")


def _ask_for_board() -> str:
    names = board_names()
    if not sys.stdin.isatty():
        print(f"No --board was given, so this is for {DEFAULT_BOARD}. Boards: {', '.join(names)}")
        return DEFAULT_BOARD
    print("Which display is wired to the Pico?")
    choices = {str(number): name for number, name in enumerate(names, 1)}
    for number, name in choices.items():
        print(f"  {number}  {load_board(name).__doc__} ({name})")
    while True:
        answer = input(f"Type 1 to {len(names)}: ").strip()
        if answer in choices or answer in names:
            return choices.get(answer, answer)


def _show_progress(done: int, total: int) -> None:
    if sys.stdout.isatty():
        print(f"\r  file {done} of {total}", end="\n" if done == total else "", flush=True)
