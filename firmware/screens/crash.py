"""Names an error, and then returns to the main menu."""

from firmware.screens.screen import Screen
from firmware.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_SHOWN_MS = 15_000


class Crash(Screen):
    def __init__(self, console: "Console", error: Exception) -> None:
        super().__init__(console)
        self.timer = _SHOWN_MS
        self._name = type(error).__name__
        self._message = " ".join(str(error).split())

    def view(self) -> View:
        name, message = self._name, self._message
        headline = name if len(name) <= 16 else name.replace("Error", "")[:16]
        notes = (message[:21], message[21:42]) if message else ()
        view = View((headline, "Any key: menu"), "Err|" + name, notes=notes)
        view.title = "Sorry, it broke"
        view.actions = ("Menu", "", "Menu")
        return view

    def press(self, key: str) -> str | None:
        return self.back()

    def time_up(self) -> str | None:
        return self.back()
