"""The models of Pico, and each runtime's image and flash layout for them.

The layouts are those in the runtimes' sources: ports/raspberrypi/mpconfigport.h and each board's
mpconfigboard.mk for CircuitPython, and ports/rp2/boards for MicroPython.
"""

from dataclasses import dataclass

from keycade.runtimes import CIRCUITPYTHON, Runtime

CIRCUITPYTHON_VERSION = "10.2.1"
MICROPYTHON_RELEASE = "20260406-v1.28.0"
NVM_BYTES = 4096  # just below CircuitPython's drive

_KIB, _MIB = 1 << 10, 1 << 20


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    chip: str
    flash_bytes: int
    circuitpython_board: str
    circuitpython_drive: int  # its offset in flash
    micropython_board: str = ""
    micropython_files: int = 0  # their size, at the end of flash

    def image_name(self, runtime: Runtime) -> str:
        if runtime is CIRCUITPYTHON:
            board = self.circuitpython_board
            return f"adafruit-circuitpython-{board}-en_US-{CIRCUITPYTHON_VERSION}.uf2"
        return f"{self.micropython_board}-{MICROPYTHON_RELEASE}.uf2"

    def image_url(self, runtime: Runtime) -> str:
        folder = "micropython.org/resources/firmware"
        if runtime is CIRCUITPYTHON:
            folder = f"downloads.circuitpython.org/bin/{self.circuitpython_board}/en_US"
        return f"https://{folder}/{self.image_name(runtime)}"

    def files_offset(self, runtime: Runtime) -> int:
        """The file system runs from here to the end of flash."""
        if runtime is CIRCUITPYTHON:
            return self.circuitpython_drive
        return self.flash_bytes - self.micropython_files


MODELS = {
    model.name: model
    for model in (
        Model(
            "pico", "Pico", "RP2040", 2 * _MIB, "raspberry_pi_pico", _MIB, "RPI_PICO", 1408 * _KIB
        ),
        Model(
            "pico_w",
            "Pico W",
            "RP2040",
            2 * _MIB,
            "raspberry_pi_pico_w",
            1540 * _KIB,
            "RPI_PICO_W",
            848 * _KIB,
        ),
        Model(
            "pico2", "Pico 2", "RP2350", 4 * _MIB, "raspberry_pi_pico2", _MIB, "RPI_PICO2", 3 * _MIB
        ),
        Model(
            "pico2_w",
            "Pico 2 W",
            "RP2350",
            4 * _MIB,
            "raspberry_pi_pico2_w",
            1540 * _KIB,
            "RPI_PICO2_W",
            2560 * _KIB,
        ),
    )
}
MACROPAD = Model("macropad", "MacroPad", "RP2040", 8 * _MIB, "adafruit_macropad_rp2040", _MIB)

# SHA-256, for the images on which independent sources agree.
PINNED_HASHES = {
    "adafruit-circuitpython-raspberry_pi_pico-en_US-10.2.1.uf2": (
        "4568ecbf69a4623ec5bfcbf9efc983e9d264c7b0d4ab56f14fe336543c708318"
    ),
    "RPI_PICO-20260406-v1.28.0.uf2": (
        "00aedb8431ebea83b470ef909509f16432c5b1b43e8f6eaf015f6f9560bc8152"
    ),
}
