"""All that the console remembers for its player, kept in the form in which it is saved."""

from firmware.option import SETTINGS
from firmware.saves.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Choices
    from firmware.record import Record
    from firmware.saves.log import Section
    from hal.ports import Storage

_SETTINGS = "settings"
_RESERVE = 200  # bytes, which is room for a long round
SCORES = ("win", "draw", "lose", "done")


class Profile:
    """`settings` also holds the open "game", the last "install", a "redo" and the "wiring"."""

    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.unreadable: OSError | None = None
        try:
            self.log = Log(storage.read())
        except OSError as error:
            self.log, self.unreadable = Log(b""), error
        self.record: Record | None = None  # of the latest game, unpacked
        self._unsaved: dict[str, Section] = {}
        self.settings: Choices = {key[1:]: value for key, value in self.section(_SETTINGS).items()}
        for setting in SETTINGS:
            setting.mend(self.settings)

    def section(self, name: str) -> "Section":
        """Returns a copy."""
        return dict(self._unsaved.get(name, self.log.sections.get(name, {})))

    def set_section(self, name: str, section: "Section") -> None:
        self._unsaved[name] = section

    def close_record(self) -> None:
        if self.record:
            self.set_section(self.record.name, self.record.packed())
            self.record = None

    def erase_scores(self) -> None:
        self.close_record()
        for name in list(self.log.sections) + list(self._unsaved):
            section = self.section(name)
            for score in SCORES + ("best",):
                section.pop("r" + score, None)
            self.set_section(name, section)
        self.log.newer, self.unreadable = False, None

    def wants_tidying(self) -> bool:
        """Whether an erase is coming, and had better happen at a good moment."""
        log, storage = self.log, self._storage
        if not (storage.erases_in_place and log.end):
            return False
        return not log.ours or log.end > storage.room - _RESERVE

    def save(self, afresh: bool = False) -> None:
        """Raises OSError. What cannot be read, or is from a newer Keycade, is not written over."""
        if self.unreadable:
            raise self.unreadable
        if self.log.newer:
            return
        from firmware.saves.writer import save

        changed = dict(self._unsaved)
        changed[_SETTINGS] = {"o" + name: value for name, value in self.settings.items()}
        if self.record:
            changed[self.record.name] = self.record.packed()
        save(self.log, self._storage, changed, afresh)
        self._unsaved = {}
