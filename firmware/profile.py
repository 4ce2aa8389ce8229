"""All that the console remembers for its player."""

from firmware.option import SETTINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Choices
    from firmware.round import Round


class Record:
    """One game's options, scores and round in play."""

    def __init__(self) -> None:
        self.options: Choices = {}
        self.round: Round | None = None
        self.erase_scores()

    def erase_scores(self) -> None:
        self.played = 0
        self.results: dict[str, int] = {}
        self.best: int | None = None


class Profile:
    def __init__(self) -> None:
        self.settings: Choices = {setting.name: setting.default for setting in SETTINGS}
        self.records: dict[str, Record] = {}

    def record(self, game: str) -> Record:
        if game not in self.records:
            self.records[game] = Record()
        return self.records[game]
