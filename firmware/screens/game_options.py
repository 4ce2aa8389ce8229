"""A game's options, with the two screens that set up a round: a start grid and a deal number."""

from firmware.game import LAST_DEAL
from firmware.option import Option, StartOption
from firmware.screens.options import OptionMenu
from firmware.screens.screen import Screen
from firmware.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.screens.pause import Pause
    from firmware.screens.play import Play

_DEPTH_ABOVE_PLAY = 3  # pause menu, options, and the screen that sets the round up


class GameOptions(OptionMenu):
    title = "Options"

    def __init__(self, play: "Play", pause: "Pause") -> None:
        options = play.rules.OPTIONS
        super().__init__(
            play.console, [each for each in options if each.choices], play.record.options
        )
        self._starts = [each for each in options if isinstance(each, StartOption)]
        self._play = play
        self._pause = pause

    def entries(self) -> list[tuple[str, ...]]:
        deal = self._play.round.deal
        entries = super().entries()
        entries += [("Set up a grid", start.reading) + start.about for start in self._starts]
        entries.append(("Deal %d" % deal, "dEAL|%d" % deal, "Same number,", "same round"))
        return entries

    def choose(self) -> str:
        beyond = self.index - len(self.options)
        if beyond < 0:
            return super().choose()
        if beyond < len(self._starts):
            self.console.open(_StartGrid(self._play, self._starts[beyond]))
        else:
            self.console.open(_DealNumber(self._play))
        return "key"

    def change(self, option: Option, value: "int | str") -> None:
        if value == self.values[option.name]:
            return
        super().change(option, value)
        if option.live:
            return
        current = self._play.round
        if current.touched and not current.game.result:
            self._pause.point_to_new_deal()  # a round in progress is not thrown away unasked
        else:
            self._play.new_deal()


class _StartGrid(Screen):
    def __init__(self, play: "Play", option: StartOption) -> None:
        super().__init__(play.console)
        self._play = play
        self._option = option
        self._grid = option.symbols[0] * 9
        self._fault: tuple[str, str] | None = None

    def view(self) -> View:
        lines = self._fault or ("Tap keys 1-9", "# when done")
        view = View(lines, "bAd" if self._fault else "", self._grid, count=("SEt", "S"))
        view.title = "Set up a grid"
        view.actions = ("Back", "", "Play")
        return view

    def press(self, key: str) -> str | None:
        if key == "*":
            return self.back()
        if key == "0":
            return None
        if key == "#":
            return self._accept()
        cell, symbols = int(key) - 1, self._option.symbols
        symbol = symbols[(symbols.index(self._grid[cell]) + 1) % len(symbols)]
        self._grid = self._grid[:cell] + symbol + self._grid[cell + 1 :]
        self._fault = None
        return "move"

    def _accept(self) -> str:
        self._fault = self._option.fault(self._grid)
        if self._fault:
            return "bad"
        self._play.record.options[self._option.name] = self._grid
        self.console.close(_DEPTH_ABOVE_PLAY)
        return self._play.new_deal()


class _DealNumber(Screen):
    def __init__(self, play: "Play") -> None:
        super().__init__(play.console)
        self._play = play
        self._typed = ""

    def view(self) -> View:
        typed = self._typed
        view = View(
            ("Deal " + typed + "_", "# when done" if typed else "Type a number"), typed or "_"
        )
        view.title = "Deal number"
        view.actions = ("Back", "", "Play" if typed else "")
        view.typing = True
        return view

    def press(self, key: str) -> str:
        if key == "*":
            self.back()
            return "back"
        if key == "#" and self._typed:
            self.console.close(_DEPTH_ABOVE_PLAY)
            return self._play.new_deal(int(self._typed))
        if key == "#" or len(self._typed) == len(str(LAST_DEAL)):
            return "bad"
        self._typed += key
        return "key"
