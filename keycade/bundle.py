"""Gathers exactly the files that belong in a device's root."""

from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import boards
from host_sim.choices import load_board
from keycade.runtimes import CIRCUITPYTHON, RUNTIMES, Runtime
from keycade.strip import strip

Files = dict[str, bytes]

_ROOT = Path(boards.__file__).parent.parent
_SUFFIXES = (".py", ".bin", ".pbm")
_ADAFRUIT_DRIVERS = {"ssd1306": "displayio_ssd1306"}

_ENTRY = """\
# Starts Keycade. Written by the keycade command.
from boards import {board} as board
from firmware.main import run
from hal.{runtime.name}.port import {runtime.title}Port

run({runtime.title}Port(board), {start!r})
"""


def bundle(board_name: str, runtime: Runtime, start: dict[str, Any]) -> Files:
    """Returns each file's content by its path on the device."""
    board = load_board(board_name)
    unwanted = ("hal/board.py", *(f"hal/{name}/" for name in RUNTIMES if name != runtime.name))
    files: Files = {}
    for package in ("firmware", "hal"):
        for path in sorted((_ROOT / package).rglob("*")):
            name = path.relative_to(_ROOT).as_posix()
            if path.suffix in _SUFFIXES and not name.startswith(unwanted):
                content = path.read_bytes()
                files[name] = strip(content.decode()).encode() if path.suffix == ".py" else content

    files["boards/__init__.py"] = b""
    files[f"boards/{board_name}.py"] = (_ROOT / "boards" / f"{board_name}.py").read_bytes()
    if runtime is CIRCUITPYTHON and (driver := _ADAFRUIT_DRIVERS.get(board.DISPLAY)):
        module = f"adafruit_{driver}.py"
        package = distribution(f"adafruit_circuitpython_{driver}")
        files[f"lib/{module}"] = package.locate_file(module).read_bytes()
    files[runtime.entry_file] = _ENTRY.format(
        board=board_name, runtime=runtime, start=start
    ).encode()
    return files
