"""The terminal front end. It paints what the chip model holds, and closes the keypad's contacts."""

import time

from textual import events
from textual.app import App, ComposeResult
from textual.containers import Center, Grid
from textual.widgets import Static

from host_sim import Simulator
from host_sim.terminal.blocks import draw

_FRAME_SECONDS = 1 / 60
_GLOW_SECONDS = 0.12
_NOTE_SHOWN_MS = 200

_KEY_NAMES = {"enter": "#", "escape": "*"}
_HELP = "Type or click the keys.  Enter is #  Esc is *  q quits"

# Lines that are not the display: its frame, the caption, a flat keypad and the help.
_OTHER_LINES = 2 + 1 + 4 + 1
_TALL_KEYS_EXTRA = 8


class Key(Static):
    ALLOW_SELECT = False

    def __init__(self, label: str) -> None:
        super().__init__(label, markup=False, classes="" if label.isdigit() else "command")
        self.label = label

    def on_mouse_down(self) -> None:
        assert isinstance(self.app, Handheld)
        self.app.tap(self.label)


class Handheld(App[None]):
    TITLE = "Keycade"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [("q,ctrl+c", "quit")]  # noqa: RUF012 (as Textual declares it)
    CSS = """
    Screen { align: center middle; background: #16181d; overflow: hidden; }
    #display { width: auto; border: round #59606e; }
    #caption, #help { height: 1; text-align: center; color: #9aa3b2; }
    #help { dock: bottom; }
    Grid { grid-size: 3 4; grid-gutter: 0 1; width: 23; height: 4; }
    Grid.tall { height: 12; }
    Key { height: 100%; content-align: center middle; text-style: bold; background: #2f6db5; }
    .tall Key { border-top: inner #16181d; border-bottom: inner #16181d; }
    Key.command { background: #b8402f; }
    Key.down { background: #f2f4f8; color: #16181d; }
    """

    def __init__(self, simulator: Simulator) -> None:
        super().__init__()
        self.simulator = simulator
        self._keys = {label: Key(label) for label in simulator.keypad.keys}
        self._picture = Static(id="display")
        self._caption = Static(id="caption", markup=False)
        self._keypad = Grid(*self._keys.values())
        self._painted: object = None
        self._clock = time.monotonic()

    def compose(self) -> ComposeResult:
        yield Center(self._picture)
        yield self._caption
        yield Center(self._keypad)
        yield Static(_HELP, id="help", markup=False)

    def on_mount(self) -> None:
        self._clock = time.monotonic()
        self._paint()
        self.set_interval(_FRAME_SECONDS, self._advance)

    def on_key(self, event: events.Key) -> None:
        label = _KEY_NAMES.get(event.key, event.character)
        if label in self._keys:
            self.tap(label)

    def tap(self, label: str) -> None:
        """A terminal never says when a key comes up, so each one is a whole tap."""
        self.simulator.press(label)
        self._paint()
        key = self._keys[label].add_class("down")
        self.set_timer(_GLOW_SECONDS, lambda: key.remove_class("down"))

    def _advance(self) -> None:
        elapsed = int((time.monotonic() - self._clock) * 1000)
        self._clock += elapsed / 1000
        self.simulator.wait(elapsed)
        self._paint()

    def _paint(self) -> None:
        simulator, size = self.simulator, self.size
        caption = "  ·  ".join(line.strip() for line in simulator.text if line.strip())
        state = (simulator.face, caption, self._sounding(), size)
        if state == self._painted:
            return
        self._painted = state
        picture = draw(state[0], size.width - 2, size.height - _OTHER_LINES)
        spare_lines = size.height - _OTHER_LINES - len(picture.split())
        self._picture.update(picture)
        self._picture.border_subtitle = "♪" if state[2] else None
        self._caption.update(caption)
        self._keypad.set_class(spare_lines >= _TALL_KEYS_EXTRA, "tall")

    def _sounding(self) -> bool:
        circuit = self.simulator.circuit
        if not circuit.tones:
            return False
        changed_at, hertz = circuit.tones[-1]
        return bool(hertz) or circuit.now - changed_at < _NOTE_SHOWN_MS
