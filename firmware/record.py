"""One game's options, scores and round in play."""

from firmware.profile import SCORES
from firmware.round import Round

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Choices
    from firmware.saves.log import Section


class Record:
    def __init__(self, name: str, section: "Section") -> None:
        self.name = name
        self.options = _kind("o", section)
        numbers = {
            key: value for key, value in _kind("r", section).items() if isinstance(value, int)
        }
        self.results = {result: numbers[result] for result in SCORES if result in numbers}
        self.best = numbers.get("best")
        self.round: Round | None = None
        if "deal" in numbers:
            dealt = dict(self.options)
            dealt.update(_kind("d", section))
            self.round = left = Round(self, dealt, numbers["deal"], numbers.get("played", 0))
            flags = numbers.get("flags", 0)
            left.aided, left.counted, left.touched = [bool(flags & bit) for bit in (1, 2, 4)]
            left.state = _kind("s", section)

    def played(self) -> int:
        return sum(self.results.values())

    def packed(self) -> "Section":
        section = {"o" + name: value for name, value in self.options.items()}
        for result, count in self.results.items():
            section["r" + result] = count
        if self.best is not None:
            section["rbest"] = self.best
        current = self.round
        if current:
            section["rdeal"], section["rplayed"] = current.deal, current.played
            section["rflags"] = current.aided | current.counted << 1 | current.touched << 2
            for name, value in current.options.items():
                if value != self.options.get(name):
                    section["d" + name] = value
            for name, value in (current.state or current.game.state()).items():
                section["s" + name] = value
        return section


def _kind(kind: str, section: "Section") -> "Choices":
    return {key[1:]: value for key, value in section.items() if key[0] == kind}
