"""An emulated Pico with a keypad and a display wired to it."""

from collections.abc import Callable

from rp2040py.boards import BoardSpec
from rp2040py.device.base_device import BaseDevice
from rp2040py.execute_batch import execute_batch
from rp2040py.memory_map import FLASH_START_ADDRESS

from emulator.images import Image
from emulator.wires import KeypadWires, wire_display
from hal.board import Board
from host_sim.chips import display_chip
from host_sim.chips.faces import Face
from host_sim.chips.keypad import Keypad
from keycade.bundle import Files
from keycade.runtimes import CIRCUITPYTHON

_NANOS_PER_MS = 1_000_000
_INSTRUCTIONS_PER_CLOCK_UPDATE = 16


class EmulatedPico:
    """All times are emulated milliseconds."""

    def __init__(self, image: Image, board: Board, files: Files) -> None:
        self._device = BaseDevice(board=BoardSpec(image=image.path()))
        self.mcu = mcu = self._device.mcu
        offset, content = image.file_system(files)
        mcu.flash[offset : offset + len(content)] = content

        self.serial = bytearray()  # all that the Pico has printed over USB
        self._device.cdc.on_serial_data = self.serial.extend
        self.chip = display_chip(board)
        self.face: Face = self.chip.face()
        self.changed_at = 0.0  # when the display last looked different
        self.transfers = 0
        wire_display(mcu, board, self.chip, self._look)
        self.keypad = KeypadWires(mcu, board, Keypad(board.KEYPAD_LEGEND))

        mcu.core.pc = FLASH_START_ADDRESS
        if image.runtime is CIRCUITPYTHON:
            # It spends its first second spinning, in case of a second press of reset.
            self.run(40)
            mcu.clock.tick(950 * _NANOS_PER_MS)

    @property
    def now(self) -> float:
        return float(self.mcu.clock.nanos) / _NANOS_PER_MS

    def run(self, ms: float) -> None:
        simulator = self._device.simulator
        self.after(ms, self._halt)
        simulator.stopped = False
        while not simulator.stopped:
            execute_batch(simulator, _INSTRUCTIONS_PER_CLOCK_UPDATE)

    def run_until(self, done: Callable[[], object], limit_ms: float, step_ms: float = 5) -> None:
        deadline = self.now + limit_ms
        while not done():
            if self.now > deadline:
                printed = self.serial.decode(errors="replace")
                raise TimeoutError(f"still waiting after {limit_ms} ms. The Pico said: {printed}")
            self.run(step_ms)

    def after(self, ms: float, action: Callable[[], None]) -> None:
        self.mcu.clock.create_alarm(action).schedule(ms * _NANOS_PER_MS)

    def press(self, keys: str) -> None:
        """Closes each key's contact for 40 ms, and leaves it open for 40."""
        for key in keys:
            for closed in (True, False):
                self.keypad.set(key, closed)
                self.run(40)

    def send(self, data: bytes) -> int:
        """Types on the serial console, as far as there is room. Returns how many bytes went."""
        queue = self._device.cdc.tx_fifo
        taken = data[: queue.size - queue.item_count]
        for byte in taken:
            queue.push(byte)
        return len(taken)

    def _halt(self) -> None:
        self._device.simulator.stopped = True

    def _look(self) -> None:
        self.transfers += 1
        face = self.chip.face()
        if face != self.face:
            self.face, self.changed_at = face, self.now
