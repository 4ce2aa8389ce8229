"""The main menu. It imports the other screens only when they are wanted, to start quickly."""

from firmware import catalog
from firmware.screens.screen import Menu
from firmware.view import View

_SETTINGS = ("Settings", "SEt", "Sound, light", "and scores")


class Home(Menu):
    title = "Keycade"
    way_back = ""

    def entries(self) -> list[tuple[str, ...]]:
        entries: list[tuple[str, ...]] = [game[1:] for game in catalog.GAMES]
        return entries + [_SETTINGS]

    def view(self) -> View:
        self.verb = "Play" if self.index < len(catalog.GAMES) else "Open"
        return super().view()

    def back(self) -> None:
        return None

    def choose(self) -> str:
        if self.index < len(catalog.GAMES):
            self.play(catalog.GAMES[self.index][0])
            return "deal"
        from firmware.screens.settings import Settings

        self.console.open(Settings(self.console))
        return "key"

    def explain(self) -> None:
        if self.index == len(catalog.GAMES):
            super().explain()
            return
        from firmware.screens.pages import game_help

        name, title = catalog.GAMES[self.index][:2]
        self.console.open(game_help(self.console, title, catalog.load(name)))
        catalog.unload()

    def play(self, name: str) -> None:
        from firmware.screens.play import Play

        self.index = [game[0] for game in catalog.GAMES].index(name)
        Play(self.console, name, catalog.GAMES[self.index][1])
