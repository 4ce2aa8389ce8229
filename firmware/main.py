"""Starts the console. The entry file that `keycade bundle` writes calls `run`."""

from firmware import catalog
from firmware.console import Console
from firmware.profile import Profile
from hal.ports import Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Choices

# What every game needs. It is loaded a piece at a time, between keys, once there is a picture.
_AHEAD = ("game", "round", "record", "screens.pause", "screens.play", "saves.writer")


def boot(port: Port, start: "Choices") -> Console:
    """`start` may hold a "game", its first "deal", "settings", and "options" by game.

    These hold until the first save after the "install" that they came with. Its "games"
    are added to the menu.
    """
    key_is_held = bool(port.joined_pins())
    profile = Profile(port.storage())
    is_new_install = start.get("install") != profile.settings.get("install")
    games = catalog.GAMES + tuple(start.get("games", ()))
    names = [game[0] for game in games]
    if is_new_install:
        _apply(start, profile, names)
    console = Console(port, profile, games)
    console.next_deal = start.get("deal") if is_new_install else None
    try:
        console.scan_keys()
        game = profile.settings.get("game")
        if "redo" in profile.settings:  # a key in the menu that needed a restart
            console.home.index, key = profile.settings.pop("redo")
            if key:
                console.home.press(key)
        elif game in names:
            console.home.play(game)
        if profile.log.newer:
            console.notify(("Save is newer.", "Not saving"), "CAnt SAVE")
        if key_is_held:
            from firmware.screens.self_test import SelfTest

            console.open(SelfTest(console, held=True))
    except Exception as error:
        console.crash(error)
    return console


def run(port: Port, start: "Choices") -> None:
    """Runs until Ctrl-C, and leaves the piezo silent."""
    try:
        console = boot(port, start)
        for module in _AHEAD:
            console.step()
            __import__("firmware." + module)
        while True:
            port.wait(console.step())
    finally:
        port.close()


def _apply(start: "Choices", profile: Profile, names: list[str]) -> None:
    profile.settings.update(start.get("settings", {}))
    profile.settings["install"] = start.get("install")
    options = start.get("options", {})
    if "game" in start or "deal" in start:
        profile.settings["game"] = start.get("game", "")
    for game in names:
        # A deal or an option that was asked for needs a new round, in place of one that was left.
        if game in options or ("deal" in start and start.get("game", game) == game):
            section = profile.section(game)
            section.pop("rdeal", None)
            for name, value in options.get(game, {}).items():
                section["o" + name] = value
            profile.set_section(game, section)
