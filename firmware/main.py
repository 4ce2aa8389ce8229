"""Starts the console. The entry file that `keycade bundle` writes calls `run`."""

from firmware.console import Console
from firmware.profile import Profile
from hal.ports import Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Choices


def boot(port: Port, start: "Choices") -> Console:
    """`start` may hold a "game", its first "deal", "settings", and "options" by game."""
    profile = Profile()
    profile.settings.update(start.get("settings", {}))
    for game, options in start.get("options", {}).items():
        profile.record(game).options.update(options)
    console = Console(port, profile)
    console.next_deal = start.get("deal")
    if "game" in start:
        try:
            console.home.play(start["game"])
        except Exception as error:
            console.crash(error)
    return console


def run(port: Port, start: "Choices") -> None:
    """Runs until Ctrl-C, and leaves the piezo silent."""
    try:
        console = boot(port, start)
        while True:
            port.wait(console.step())
    finally:
        port.close()
