"""The runtime images, and the file systems that they expect in flash."""

import os
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from fatfs import RamDisk, create_extended_partition
from littlefs import LittleFS

from keycade.bundle import Files
from keycade.runtimes import CIRCUITPYTHON, MICROPYTHON, Runtime

FOLDER_VARIABLE = "KEYCADE_UF2_DIR"


class ImageMissingError(Exception):
    pass


@dataclass(frozen=True)
class Image:
    runtime: Runtime
    version: str
    file_name: str
    drive_bytes: int = 1 << 20

    def __str__(self) -> str:
        return f"{self.runtime.title} {self.version}"

    def path(self) -> Path:
        path = Path(os.environ.get(FOLDER_VARIABLE, "")) / self.file_name
        if not path.is_file():
            raise ImageMissingError(
                f"set {FOLDER_VARIABLE} to a folder that holds {self.file_name}"
            )
        return path

    def file_system(self, files: Files) -> tuple[int, bytes]:
        """Returns an offset in flash, and what belongs there."""
        if self.runtime is CIRCUITPYTHON:
            return 0x100000, _fat(files, self.drive_bytes)
        return 0xA0000, _littlefs(files)


CIRCUITPYTHON_10 = Image(
    CIRCUITPYTHON, "10.2.1", "adafruit-circuitpython-raspberry_pi_pico-en_US-10.2.1.uf2"
)
CIRCUITPYTHON_9 = Image(
    CIRCUITPYTHON, "9.2.7", "adafruit-circuitpython-raspberry_pi_pico-en_US-9.2.7.uf2"
)
MACROPAD = Image(
    CIRCUITPYTHON, "9.2.8", "adafruit-circuitpython-adafruit_macropad_rp2040-en_US-9.2.8.uf2"
)
MICROPYTHON_1 = Image(MICROPYTHON, "1.28.0", "RPI_PICO-20260406-v1.28.0.uf2")


def images_for(board: str) -> tuple[Image, ...]:
    return (MACROPAD,) if board == "macropad" else (CIRCUITPYTHON_10, MICROPYTHON_1)


def _fat(files: Files, size: int) -> bytes:
    storage = bytearray(size)
    partition = create_extended_partition(RamDisk(storage, sector_size=512))
    partition.mkfs()
    partition.mount()
    for name, content in files.items():
        if "/" in name:
            partition.makedirs(f"/{PurePosixPath(name).parent}", exist_ok=True)
        partition.write_file(f"/{name}", content)
    partition.unmount()
    return bytes(storage)


def _littlefs(files: Files) -> bytes:
    system = LittleFS(block_size=4096, block_count=352, prog_size=256, disk_version=0x00020000)
    for name, content in files.items():
        if "/" in name:
            system.makedirs(str(PurePosixPath(name).parent), exist_ok=True)
        with system.open(name, "wb") as file:
            file.write(content)
    return bytes(system.context.buffer)
