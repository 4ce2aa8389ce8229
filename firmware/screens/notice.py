"""A message that goes away by itself, or at any key."""

from firmware.screens.screen import Screen
from firmware.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console


class Notice(Screen):
    title = "Keycade"
    about: tuple[str, ...] = ()
    left = 5000

    def __init__(self, console: "Console", lines: tuple[str, str], reading: str) -> None:
        super().__init__(console)
        self._lines = lines
        self._reading = reading

    def view(self) -> View:
        view = View(self._lines, self._reading)
        view.title, view.about = self.title, self.about
        view.actions = ("", "", "OK")
        return view

    def press(self, key: str) -> str | None:
        return self.back()

    def advance(self, elapsed: int) -> str | None:
        self.left -= elapsed
        return self.back() if self.left <= 0 else None

    def patience(self) -> int:
        return self.left


def crash_notice(console: "Console", error: Exception) -> Notice:
    name, message = type(error).__name__, " ".join(str(error).split())
    headline = name if len(name) <= 16 else name.replace("Error", "")[:16]
    notice = Notice(console, (headline, "Any key: menu"), "Err|" + name)
    notice.title, notice.about = "Sorry, it broke", (message[:21], message[21:42])
    notice.left = 15_000
    return notice
