"""MicroPython's own compiler, run on this computer."""

import re
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from host_sim.errors import BadChoiceError

MPY_VERSION = 6  # of its bytecode, which every MicroPython from 1.19 to 1.29 loads


def compile_source(name: str, source: bytes) -> bytes:
    """`name` is what tracebacks and errors call the file. CircuitPython rejects the result."""
    with tempfile.TemporaryDirectory() as folder:
        given, compiled = Path(folder) / "given.py", Path(folder) / "given.mpy"
        given.write_bytes(source)
        command = [mpy_cross.mpy_cross, "-s", name, "-o", str(compiled), str(given)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            line = re.search(r"line (\d+)", done.stderr)
            cause = done.stderr.strip().splitlines()[-1]
            where = f"{name}, line {line[1]}" if line else name
            raise BadChoiceError(f"{where}: the Pico's Python cannot compile this ({cause})")
        return compiled.read_bytes()
