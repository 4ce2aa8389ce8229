"""The main menu. It imports the other screens only when they are wanted, to start quickly."""

from firmware import catalog
from firmware.screens.screen import Menu
from firmware.view import FOREVER, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.screens.screen import Answer

_SETTINGS = ("Settings", "SEt", "Sound, light", "and scores")
_FIRST_BOOT_TIP = ("Keys wrong? Hold", "one at power-on")
_TIP_AFTER_MS = 10_000
_TIP_LINE_MS = 2000
_TIP_UNTIL_MS = 22_000


class Home(Menu):
    title = "Keycade"
    way_back = ""

    def __init__(self, console: "Console", games: tuple[tuple[str, ...], ...]) -> None:
        super().__init__(console)
        self._entries = [game[1:] for game in games] + [_SETTINGS]
        self._games = games
        self._idle = _TIP_UNTIL_MS if console.profile.log.sections else 0
        self._tip_line = -1

    def entries(self) -> list[tuple[str, ...]]:
        return self._entries

    def view(self) -> View:
        self.verb = "Play" if self.index < len(self._games) else "Open"
        view = super().view()
        view.tips = "4 or 6|HASH/PLAY|0/HELP"
        if self._tip_line >= 0:
            view.tips = ""
            view.lines = (view.lines[0], _FIRST_BOOT_TIP[self._tip_line & 1])
            view.about = _FIRST_BOOT_TIP
            view.reading = "bAd PAd? HOLd 1 And PLUG In"
        return view

    def press(self, key: str) -> "Answer":
        showing = self._tip_line >= 0
        self._tip_line = -1
        if self._idle < _TIP_UNTIL_MS:  # miswired keys give presses too, so it waits to be seen
            self._idle = _TIP_UNTIL_MS if showing else 0
        return super().press(key) or ("" if showing else None)

    def advance(self, elapsed: int) -> str | None:
        """On a first boot, a pause here brings up how to start the self-test."""
        if self._idle >= _TIP_UNTIL_MS:
            return None
        self._idle += elapsed
        line = max(-1, (self._idle - _TIP_AFTER_MS) // _TIP_LINE_MS)
        if self.console.monitor.display.kind == "segments":
            line = min(0, line)  # it scrolls, and must not be started again
        if self._idle >= _TIP_UNTIL_MS:
            line = -1
        changed, self._tip_line = line != self._tip_line, line
        return "" if changed else None

    def patience(self) -> int:
        return 500 if self._idle < _TIP_UNTIL_MS else FOREVER

    def back(self) -> None:
        return None

    def choose(self) -> str:
        if self.index < len(self._games):
            self.play(self._games[self.index][0])
            return "deal"
        from firmware.screens.settings import Settings

        self.console.open(Settings(self.console))
        return "key"

    def explain(self) -> None:
        if self.index == len(self._games):
            super().explain()
            return
        from firmware.screens.pages import game_help

        name, title = self._games[self.index][:2]
        self.console.make_room_for(name)
        self.console.open(game_help(self.console, title, catalog.load(name)))
        catalog.unload()

    def play(self, name: str) -> None:
        from firmware.screens.play import Play

        self.index = [game[0] for game in self._games].index(name)
        Play(self.console, name, self._games[self.index][1])
