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
        self._left = _SHOWN_MS
        self._name = type(error).__name__
        self._message = " ".join(str(error).split())

    def view(self) -> View:
        name, message = self._name, self._message
        headline = name if len(name) <= 16 else name.replace("Error", "")[:16]
        view = View((headline, "Any key: menu"), "Err|" + name)
        view.about = (message[:21], message[21:42])
        view.title = "Sorry, it broke"
        view.actions = ("Menu", "", "Menu")
        return view

    def press(self, key: str) -> str | None:
        return self.back()

    def advance(self, elapsed: int) -> str | None:
        self._left -= elapsed
        return self.back() if self._left <= 0 else None

    def patience(self) -> int:
        return self._left
