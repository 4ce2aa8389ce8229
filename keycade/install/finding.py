"""Finds the Pico, and checks that its runtime will do."""

import re
from pathlib import Path

import psutil
from serial.tools.list_ports import comports

from keycade.errors import UserError
from keycade.install.installer import MANIFEST
from keycade.runtimes import CIRCUITPYTHON, MICROPYTHON, Runtime

_MICROPYTHON_USB = (0x2E8A, 0x0005)  # the vendor alone would also match CircuitPython on a Pico 2
_BOOT_NOTE = "boot_out.txt"


def circuitpython_drives() -> list[Path]:
    mounts = [Path(partition.mountpoint) for partition in psutil.disk_partitions()]
    return [mount for mount in mounts if _boot_note(mount)]


def micropython_ports() -> list[str]:
    return [port.device for port in comports() if (port.vid, port.pid) == _MICROPYTHON_USB]


def find(runtime: Runtime | None) -> Path | str:
    """Returns the one board that is plugged in: a CIRCUITPY drive, or a MicroPython port."""
    found: list[Path | str] = []
    if runtime is not MICROPYTHON:
        found += circuitpython_drives()
    if runtime is not CIRCUITPYTHON:
        found += micropython_ports()
    if len(found) > 1:
        names = ", ".join(map(str, found))
        raise UserError(
            f"more than one board is plugged in ({names}); choose with --drive or --port"
        )
    if not found:
        wanted = runtime.title if runtime else "CircuitPython or MicroPython"
        raise UserError(
            f"no Pico with {wanted} was found; use a USB cable that carries data, or name the board"
            " with --drive or --port"
        )
    return found[0]


def check_drive(drive: Path) -> None:
    if not drive.is_dir():
        raise UserError(f"{drive} is not a folder; --drive takes the CIRCUITPY drive")
    if version := re.search(r"CircuitPython (\d+)\.(\d+)\.(\d+)", _boot_note(drive)):
        check_version(CIRCUITPYTHON, tuple(map(int, version.groups())))
    elif drive.name != "CIRCUITPY" and any(drive.iterdir()) and not (drive / MANIFEST).exists():
        raise UserError(
            f"{drive} is not a CIRCUITPY drive: it has no {_BOOT_NOTE} from CircuitPython"
        )


def check_version(runtime: Runtime, version: tuple[int, ...]) -> None:
    if version < runtime.oldest:
        have, need = (".".join(map(str, each)) for each in (version, runtime.oldest))
        raise UserError(f"the board has {runtime.title} {have}; install {need} or newer first")


def _boot_note(drive: Path) -> str:
    try:
        return (drive / _BOOT_NOTE).read_text(errors="replace")
    except OSError:
        return ""
