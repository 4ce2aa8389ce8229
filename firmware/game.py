"""What a game is: rules alone. It never sleeps, draws or saves, and never asks where it runs."""

from firmware.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.option import Option

    Choices = dict[str, Any]
    State = dict[str, Any]

LAST_DEAL = 99_999_999
_CHANGEABLE = (list, dict, set, bytearray)


class Game:
    """One round of a game.

    The round's state is the attributes that the game sets on itself. Keep them to numbers, text
    and Python's own containers: the console copies them for undo and for saving.
    """

    # For the menu, in a game that is added from a file. Keycade's own are in catalog.py.
    TITLE = ""
    READING = ""
    ABOUT: tuple[str, ...] = ()

    OPTIONS: "tuple[Option, ...]" = ()
    # Pages of (line, line, reading) or (line, line, reading, grid).
    HELP: tuple[tuple[str, ...], ...] = ()
    RECORD: tuple[str, ...] = ()  # what the score from `settle` measures: a label and a reading
    LOWEST_IS_BEST = False
    HINTS = False
    UNDO = True  # false wherever it would take back dice, cards or anything hidden
    TIMED = False  # true if time counts against the player, so that the game resumes paused
    ENDS_TURN: tuple[str, ...] = ()  # the cues after which a late tap is ignored

    # "win", "lose" or "draw" for the first player, or "done" in a game that nobody wins
    result: str | None = None
    timer = 0  # counts milliseconds down to `time_up`, and stops while the game is paused
    offer = ""  # set by `settle` to name a step up that # accepts and 0 declines

    def __init__(self, options: "Choices", chosen: "Choices", deal: int, played: int) -> None:
        self.options = options  # as this round was dealt
        self.chosen = chosen  # as they stand now, for live options and for the next round
        self.played = played  # rounds finished before this one
        self.generator = deal

    def deal(self) -> None:
        """Sets up the round."""
        raise NotImplementedError

    def press(self, key: str) -> str | None:
        """Takes a digit or "#". Returns None if it means nothing now, and otherwise a cue.

        A cue names a sound, from firmware/sound.py or from `tune`; "" is silence. After "bad" the
        key counts as no move.
        """
        raise NotImplementedError

    def view(self, cue: str) -> View:
        """Describes the round. `cue` tells what has just happened: "deal", or what `press` gave."""
        raise NotImplementedError

    def time_up(self) -> str | None:
        """Called when `timer` runs out. Returns a cue, as `press` does."""
        raise NotImplementedError

    def tune(self, cue: str) -> tuple[int, ...] | None:
        """Gives the notes for a cue of the game's own: pairs of hertz and milliseconds."""
        return None

    def hint(self) -> str:
        """Returns a good key to press now, or "". It must not call `random`."""
        raise NotImplementedError

    def settle(self) -> int | None:
        """Called once as a round ends, unless it was hinted, undone or replayed.

        It may change `chosen`. Returns the score, for the record.
        """
        return None

    def random(self, count: int) -> int:
        """Returns 0 to count - 1. Each Python's own generator differs, so a deal uses this one.

        It is a counter put through a 32-bit hash, so that neighbouring deals are unalike.
        """
        self.generator = bits = (self.generator + 0x9E3779B9) & 0xFFFFFFFF
        bits = (bits ^ bits >> 16) * 0x7FEB352D & 0xFFFFFFFF
        bits = (bits ^ bits >> 15) * 0x846CA68B & 0xFFFFFFFF
        return (bits ^ bits >> 16) * count >> 32

    def state(self) -> "State":
        state = dict(self.__dict__)
        del state["options"], state["chosen"], state["played"]
        for name, value in state.items():
            if type(value) in _CHANGEABLE:
                state[name] = copy_of(value)
        return state


def copy_of(value: "Any") -> "Any":
    kind = type(value)
    if kind is dict:
        return {key: copy_of(item) for key, item in value.items()}
    if kind is list:
        return [copy_of(item) for item in value]
    return kind(value) if kind in _CHANGEABLE else value
