"""The game in play, with what all games share: hints, the result, and the next deal."""

from firmware import catalog
from firmware.game import LAST_DEAL
from firmware.record import Record
from firmware.round import Round
from firmware.screens.pause import Pause
from firmware.screens.screen import Screen
from firmware.view import FOREVER, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console
    from firmware.screens.screen import Answer

_LATE_TAP_MS = 500


class Play(Screen):
    """Opens itself on the console, with the round that was left or with a new one."""

    round: Round

    def __init__(self, console: "Console", name: str, title: str) -> None:
        super().__init__(console)
        self.title = title
        profile = console.profile
        console.make_room_for(name)
        self.rules = catalog.load(name)
        record = profile.record or Record(name, profile.section(name))
        self.record = profile.record = record
        profile.settings["game"] = name
        self.cue = self._hinted = ""
        self._deaf_for = 0
        for option in self.rules.OPTIONS:
            option.mend(record.options)
        if record.round:
            self.round = record.round
            for option in self.rules.OPTIONS:
                option.mend(self.round.options)
            self.round.take_up(self.rules)
        else:
            self.new_deal()
        console.open(self)
        if self.rules.TIMED and not (self.cue or self.round.game.result):
            self.pause()

    def new_deal(self, deal: int | None = None) -> str:
        """A deal that the player names may be known already, so it counts as a replay."""
        options = {each.name: self.record.options[each.name] for each in self.rules.OPTIONS}
        if options.get("start"):
            self.record.options["start"] = ""
        number = self._fresh_number() if deal is None else deal
        return self._begin(
            Round(self.record, options, number, self.record.played()), deal is not None
        )

    def same_deal(self) -> str:
        old = self.round
        return self._begin(Round(self.record, old.options, old.deal, old.played), True)

    def undo(self) -> str:
        self.round.undo()
        self.cue, self._hinted = "undo", ""
        return "undo"

    def pause(self) -> None:
        self._deaf_for = 0
        self.console.open(Pause(self))

    def press(self, key: str) -> "Answer":
        if key == "*":
            self.pause()
            return "back"
        if self._deaf_for > 0:
            return None
        game = self.round.game
        if game.result:
            return self._press_after_result(key)
        if key == "0" and game.HINTS:
            self._hinted = self.round.hint()
            if not self._hinted:
                return None
            self.cue = "hint"
            return "hint"
        cue = self.round.press(key)
        if cue is None and key in "46" and self.console.monitor.view.items:
            self.console.monitor.turn_page(1 if key == "6" else -1, self.console.now)
        return self._happened(cue)

    def advance(self, elapsed: int) -> "Answer":
        if self._deaf_for > 0:
            self._deaf_for -= elapsed
        return self._happened(self.round.advance(elapsed)) if self.round.game.timer else None

    def drawn(self) -> None:
        self.round.get_ready()

    def patience(self) -> int:
        return self.round.game.timer or FOREVER

    def view(self) -> View:
        game, hinted = self.round.game, self._hinted
        view = game.view(self.cue)
        view.title = self.title
        if game.result:
            view.actions = ("Menu", "Stay" if game.offer else "", game.offer or "Next")
            view.repeats = True
            view.tips = "HASH/PLAY"
            if self.cue == "record":
                view.reading += "|bESt"
                view.notes = view.notes[: 1 if view.grid else 2] + ("New record!",)
            return view
        view.actions = ("Menu", "Hint" if game.HINTS else view.actions[1], view.actions[2])
        if hinted:
            view.lines = (view.lines[0], "Hint: key " + hinted)
            advice = "Pr " + hinted.replace("#", "HASH")
            view.reading = advice if view.grid else advice + "|" + view.reading
            view.marked = hinted if view.grid else ""
            view.repeats = True
        return view

    def result(self) -> str | None:
        result = self.round.game.result
        return None if result == "done" else result

    def leave(self) -> None:
        self.round.put_away()

    def _happened(self, cue: str | None) -> "Answer":
        if cue is None:
            return None
        game = self.round.game
        self.cue, self._hinted = cue, ""
        if game.result or cue in game.ENDS_TURN:
            self._deaf_for = _LATE_TAP_MS
        return game.tune(cue) or cue

    def _press_after_result(self, key: str) -> str | None:
        if key == "0" and self.round.game.offer:
            for option in self.rules.OPTIONS:
                if option.choices and not option.live:
                    self.record.options[option.name] = self.round.options[option.name]
        elif key != "#":
            return None
        return self.new_deal()

    def _begin(self, new_round: Round, replayed: bool) -> str:
        new_round.aided = replayed
        new_round.begin(self.rules)
        self.round = self.record.round = new_round
        self.console.dealt = True
        self.cue, self._hinted = "deal", ""
        return "deal"

    def _fresh_number(self) -> int:
        console = self.console
        number, console.next_deal = console.next_deal, None
        if number is None:
            number = int.from_bytes(console.port.random_bytes(6), "big") % (LAST_DEAL + 1)
        return number
