"""The runtime images."""

import os
from dataclasses import dataclass
from pathlib import Path

from keycade.bundle import Files
from keycade.folders import cache_folder
from keycade.models import MODELS
from keycade.runtimes import CIRCUITPYTHON, MICROPYTHON, Runtime
from keycade.uf2.file_systems import file_system

FOLDER_VARIABLE = "KEYCADE_UF2_DIR"


class ImageMissingError(Exception):
    pass


@dataclass(frozen=True)
class Image:
    runtime: Runtime
    version: str
    file_name: str

    def __str__(self) -> str:
        return f"{self.runtime.title} {self.version}"

    def path(self) -> Path:
        path = Path(os.environ.get(FOLDER_VARIABLE) or cache_folder()) / self.file_name
        if not path.is_file():
            raise ImageMissingError(
                f"set {FOLDER_VARIABLE} to a folder that holds {self.file_name}"
            )
        return path

    def file_system(self, files: Files) -> tuple[int, bytes]:
        """Returns an offset in flash, and what belongs there."""
        model = MODELS["pico"]  # the MacroPad's drive starts at the same place
        offset = model.files_offset(self.runtime)
        return offset, file_system(self.runtime, files, model.flash_bytes - offset)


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
