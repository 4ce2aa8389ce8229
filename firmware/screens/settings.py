"""The console's settings."""

from firmware.option import SETTINGS, Option
from firmware.screens.options import OptionMenu
from firmware.screens.screen import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.console import Console

_SELF_TEST = ("Self-test", "tESt", "Check the screen", "and learn keys")
_ERASE = ("Erase scores", "ErASE", "For every game.", "It asks first.")


class Settings(OptionMenu):
    title = "Settings"

    def __init__(self, console: "Console") -> None:
        dimmable = console.monitor.display.dimmable
        settings = [each for each in SETTINGS if dimmable or each.name != "brightness"]
        super().__init__(console, settings, console.profile.settings)

    def entries(self) -> list[tuple[str, ...]]:
        return super().entries() + [_SELF_TEST, _ERASE]

    def choose(self) -> str:
        if self.index < len(self.options):
            return super().choose()
        if self.entries()[self.index] is _SELF_TEST:
            from firmware.screens.self_test import SelfTest

            self.console.close()
            self.console.open(SelfTest(self.console))
        else:
            self.console.open(_ConfirmErase(self.console))
        return "key"

    def change(self, option: Option, value: "int | str") -> None:
        super().change(option, value)
        self.console.apply_settings()


class _ConfirmErase(Menu):
    title = "Erase scores?"

    def entries(self) -> list[tuple[str, ...]]:
        return [
            ("Erase all? No", "SUrE|no", "Keep the scores", "and records"),
            ("Erase all? Yes", "SUrE|YES", "They cannot be", "brought back"),
        ]

    def choose(self) -> str:
        self.console.close()
        if self.index == 0:
            return "back"
        self.console.profile.erase_scores()
        return "undo"
