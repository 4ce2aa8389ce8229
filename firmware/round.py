"""A round in play: its deal, its undo history, and the counting of its result."""

from firmware.game import Game, copy_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Choices, State
    from firmware.record import Record

UNDO_STEPS = 32


class Round:
    """Outlives its game's code: `put_away` leaves only plain data, for `take_up`."""

    game: Game

    def __init__(self, record: "Record", options: "Choices", deal: int, played: int) -> None:
        self.record = record
        self.options = options
        self.deal = deal
        self.played = played
        self.aided = False  # hinted, undone or replayed
        self.counted = False
        self.touched = False
        self.history: list[State] = []
        self.state: State = {}
        self._ready: State | None = None

    def begin(self, rules: type[Game]) -> None:
        self.game = rules(self.options, self.record.options, self.deal, self.played)
        self.game.deal()
        if self.game.result:  # the machine won at once from a grid that was set up
            self.aided = True
            self._count()

    def put_away(self) -> None:
        self.state = self.game.state()
        del self.game

    def take_up(self, rules: type[Game]) -> None:
        self.game = rules(self.options, self.record.options, self.deal, self.played)
        for name, value in self.state.items():
            setattr(self.game, name, copy_of(value))  # the save has to keep what it had
        self.state, self._ready = {}, None

    def get_ready(self) -> None:
        """Copies the state for undo ahead of the next key, which then need not wait for it."""
        self._ready = self.game.state() if self.game.UNDO else None

    def press(self, key: str) -> str | None:
        """Plays a key, and returns its cue."""
        game = self.game
        before = self._ready or (game.state() if game.UNDO else None)
        self._ready = None
        cue = game.press(key)
        if cue is None or cue == "bad":
            return cue
        self.touched = True
        if before:
            self.history.append(before)
            if len(self.history) > UNDO_STEPS:
                del self.history[0]
        return self._judged(cue) if game.result else cue

    def advance(self, elapsed: int) -> str | None:
        game = self.game
        game.timer = max(0, game.timer - elapsed)
        if game.timer:
            return None
        cue, self._ready = game.time_up(), None
        return self._judged(cue) if game.result else cue

    def hint(self) -> str:
        key = self.game.hint()
        if key:
            self.aided = self.touched = True
        return key

    def undo(self) -> None:
        self.aided = True
        self.state = self.history.pop()
        self.take_up(type(self.game))

    def _judged(self, cue: str | None) -> str | None:
        if self.game.timer:
            self.game.timer = 0
        if self._count():
            return "record"
        return cue if self.game.result == "done" else self.game.result

    def _count(self) -> bool:
        """Counts the result, once only. Returns whether it set a record."""
        if self.counted:
            return False
        self.counted = True
        record = self.record
        result = self.game.result or ""
        record.results[result] = record.results.get(result, 0) + 1
        score = None if self.aided else self.game.settle()
        if score is None:
            return False
        best = record.best
        if best is not None and (score >= best if self.game.LOWEST_IS_BEST else score <= best):
            return False
        record.best = score
        return best is not None  # a first score beats nothing
