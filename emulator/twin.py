"""Keycade on the emulated Pico, with a Simulator beside it that says what it should show."""

from collections.abc import Mapping

from emulator.images import Image
from emulator.pico import EmulatedPico
from host_sim import Simulator
from host_sim.choices import check_start
from keycade.bundle import Files, bundle

_BOOT_LIMIT_MS = 8000
_SPARE_PIN = 28
# Raises a spare pin as the entry file starts. Printing would not do: USB delivers it late.
_MARK_START = {
    "circuitpython": "import board, digitalio as d; d.DigitalInOut(board.GP28).switch_to_output(1)",
    "micropython": "import machine; machine.Pin(28, machine.Pin.OUT, value=1)",
}


class Twin:
    def __init__(
        self,
        image: Image,
        board: str,
        game: str | None = None,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        files: Files | None = None,
    ) -> None:
        """`files` are what to boot, if not a bundle made here that marks its own start."""
        self.simulator = Simulator(board, game, seed, options)
        if files is None:
            runtime = image.runtime
            files = bundle(board, runtime, check_start(game, seed, options or {}))
            entry = runtime.entry_file
            files[entry] = f"{_MARK_START[runtime.name]}\n".encode() + files[entry]
        self.pico = pico = EmulatedPico(image, self.simulator.board, files)
        self._entered_at = 0.0
        pico.mcu.gpio[_SPARE_PIN].add_listener(self._mark)
        self.boot_ms = self._catch_up(_BOOT_LIMIT_MS) - self._entered_at

    def press(self, key: str) -> float:
        """Taps a key on both. Returns the ms from first contact to the finished picture."""
        pico = self.pico
        pressed_at = pico.now
        self.simulator.hold(key)
        pico.keypad.set(key, True)
        pico.after(40, lambda: pico.keypad.set(key, False))
        drawn_at = self._catch_up(3000)
        self.simulator.wait(40)
        self.simulator.release(key)
        self.simulator.wait(40)
        pico.run(max(0, pressed_at + 80 - pico.now))
        return max(0, drawn_at - pressed_at)

    def wait(self, ms: int) -> None:
        self.simulator.wait(ms)
        self.pico.run(ms)

    def _catch_up(self, limit_ms: int) -> float:
        face = self.simulator.face
        self.pico.run_until(lambda: self.pico.face == face, limit_ms)
        return self.pico.changed_at

    def _mark(self, *_: object) -> None:
        self._entered_at = self.pico.now
