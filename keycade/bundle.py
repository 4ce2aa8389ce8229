"""Gathers exactly the files that belong in a device's root."""

from importlib.metadata import distribution
from pathlib import Path

import boards
from host_sim.board_file import fields_of
from host_sim.choices import Start, board_names, load_board
from host_sim.compiler import compile_source
from keycade.errors import UserError
from keycade.runtimes import CIRCUITPYTHON, MICROPYTHON, RUNTIMES, Runtime
from keycade.strip import strip

Files = dict[str, bytes]

_ROOT = Path(boards.__file__).parent.parent
_ADAFRUIT_DRIVERS = {"ssd1306": "displayio_ssd1306", "st7789": "st7789"}
_SHEETS = "firmware/layouts/sheets/"
_LOOKS = {"ssd1306": "mono", "sh1106": "mono", "st7789": "colour"}

_ENTRY = """\
# Starts Keycade. Written by the keycade command.
from boards import {board} as board
from firmware.main import run
from hal.{runtime.name}.port import {runtime.title}Port

run({runtime.title}Port(board), {start!r})
"""


def require_runtime(board_name: str, runtime: Runtime) -> None:
    if board_name == "macropad" and runtime is not CIRCUITPYTHON:
        raise UserError(f"the MacroPad has no {runtime.title}; use --runtime circuitpython")


def bundle(board_name: str, runtime: Runtime, start: Start, precompile: bool = True) -> Files:
    """Returns each file's content by its path on the device. Only MicroPython is precompiled."""
    board = load_board(board_name)
    require_runtime(board_name, runtime)
    unwanted = ("hal/board.py", *(f"hal/{name}/" for name in RUNTIMES if name != runtime.name))
    own_sheets = f"{_SHEETS}{_LOOKS.get(board.DISPLAY)}_"
    files: Files = {}
    for package in ("firmware", "hal"):
        for path in sorted((_ROOT / package).rglob("*")):
            name = path.relative_to(_ROOT).as_posix()
            if name.startswith(unwanted) or (
                name.startswith(_SHEETS) and not name.startswith(own_sheets)
            ):
                continue
            if path.suffix == ".py":
                files[name] = strip(path.read_text("utf-8")).encode()
            elif path.suffix == ".bin":
                files[name] = path.read_bytes()

    files |= {
        f"firmware/games/{name}.py": source.encode() for name, source in start.sources.items()
    }
    if precompile and runtime is MICROPYTHON:
        for name in [name for name in files if name.endswith(".py")]:
            files[f"{name[:-2]}mpy"] = compile_source(name, files.pop(name))

    module = board_name if board_name in board_names() else "custom"
    fields = "".join(f"{name} = {value!r}\n" for name, value in fields_of(board).items())
    files["boards/__init__.py"] = b""
    files[f"boards/{module}.py"] = fields.encode()
    if runtime is CIRCUITPYTHON and (driver := _ADAFRUIT_DRIVERS.get(board.DISPLAY)):
        package_files = distribution(f"adafruit_circuitpython_{driver}")
        name = f"adafruit_{driver}.py"
        files[f"lib/{name}"] = Path(str(package_files.locate_file(name))).read_bytes()
    files[runtime.entry_file] = _ENTRY.format(
        board=module, runtime=runtime, start=start.wanted
    ).encode()
    return files
