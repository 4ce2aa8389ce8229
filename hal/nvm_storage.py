"""Saves in CircuitPython's `microcontroller.nvm`, which is a single erase sector of flash.

Assigning to bytes that are all 0xFF only programs them. Any other assignment erases the sector.
"""

from hal.ports import Storage


class NvmStorage(Storage):
    erases_in_place = True

    def __init__(self, nvm: bytearray) -> None:
        self._nvm = nvm
        self.room = self.limit = len(nvm)

    def read(self) -> bytes:
        return bytes(self._nvm[:])

    def append(self, offset: int, data: bytes) -> None:
        end = offset + len(data)
        self._nvm[offset:end] = data
        if self._nvm[offset:end] != data:
            raise OSError("the flash did not keep what was written")

    def replace(self, data: bytes) -> None:
        self.append(0, data + b"\xff" * (self.room - len(data)))
