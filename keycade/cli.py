"""The command line. Each command imports what it needs, so that --help answers at once."""

import argparse
import sys
from pathlib import Path
from typing import Any, NoReturn

from firmware import catalog
from firmware.option import SETTINGS, Option
from host_sim import choices
from host_sim.errors import BadChoiceError
from keycade.errors import UserError
from keycade.runtimes import RUNTIMES


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def main(argv: list[str] | None = None) -> int:
    parser = _parser()
    try:
        arguments = parser.parse_args(argv)
        arguments.run(arguments)
    except (UserError, BadChoiceError) as error:
        print(f"keycade: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(f"keycade: {where}{error.strerror or error}", file=sys.stderr)
        return 1
    except (KeyboardInterrupt, EOFError):
        print("\nkeycade: stopped; run it again to finish", file=sys.stderr)
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="keycade", description="A game handheld on a Raspberry Pi Pico.")
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    boards = ", ".join(choices.board_names())

    def command(name: str, run: Any, summary: str, **board: Any) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary)
        sub.set_defaults(run=run)
        sub.add_argument("--board", metavar="B", help=f"{boards}, or a board file", **board)
        start = sub.add_argument_group("how to start")
        start.add_argument("--game", metavar="G", help="start in this game, not in the menu")
        start.add_argument("--seed", metavar="N", help="the first round's deal number")
        start.add_argument(
            "--option",
            metavar="NAME=VALUE",
            action="append",
            default=[],
            help="set a game's option or a setting; `keycade list` shows them",
        )
        return sub

    command("play", _play, "play in this terminal", default=choices.DEFAULT_BOARD)

    flash = command("flash", _flash, "install on a Pico")
    flash.add_argument("--runtime", choices=RUNTIMES, help="look only for a Pico that has this")
    place = flash.add_mutually_exclusive_group()
    place.add_argument("--drive", metavar="DIR", type=Path, help="CircuitPython's CIRCUITPY drive")
    place.add_argument("--port", help="MicroPython's serial port")

    bundle = command("bundle", _bundle, "write the files for a Pico to a folder", required=True)
    bundle.add_argument("--runtime", choices=RUNTIMES, required=True)
    bundle.add_argument("--out", metavar="DIR", type=Path, required=True)

    summary = "show the boards, games, options and settings"
    commands.add_parser("list", help=summary, description=summary).set_defaults(run=_list)
    return parser


def _options(arguments: argparse.Namespace) -> dict[str, str]:
    options = {}
    for given in arguments.option:
        name, equals, value = given.partition("=")
        if not equals:
            raise UserError(f"--option takes NAME=VALUE, such as sound=off, not {given!r}")
        options[name.strip()] = value
    return options


def _start(arguments: argparse.Namespace) -> dict[str, Any]:
    if arguments.board is not None:
        choices.load_board(arguments.board)
    return choices.check_start(arguments.game, arguments.seed, _options(arguments))


def _play(arguments: argparse.Namespace) -> None:
    from host_sim import Simulator

    _start(arguments)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UserError("play needs a terminal; from a script, use host_sim.Simulator")
    from host_sim.terminal.app import Handheld
    from keycade.folders import save_file

    options = _options(arguments)
    simulator = Simulator(
        arguments.board, arguments.game, arguments.seed, options, saves=save_file()
    )
    try:
        Handheld(simulator).run()
    finally:
        simulator.console.flush()
    print(*simulator.crashes, sep="\n", end="", file=sys.stderr)


def _flash(arguments: argparse.Namespace) -> None:
    start = _start(arguments)
    from keycade.flash import flash

    place = arguments.drive or arguments.port
    flash(arguments.board, start, RUNTIMES.get(arguments.runtime), place)


def _bundle(arguments: argparse.Namespace) -> None:
    start = _start(arguments)
    from keycade.bundle import bundle
    from keycade.install.folder import Folder
    from keycade.install.installer import MANIFEST, install

    out, runtime = arguments.out, RUNTIMES[arguments.runtime]
    if out.exists() and not (out / MANIFEST).exists() and any(out.iterdir()):
        raise UserError(f"{out} holds files that bundle did not make; choose a new or empty folder")
    install(Folder(out), bundle(arguments.board, runtime, start), runtime)
    print(f"Wrote Keycade for {arguments.board} on {runtime.title} to {out}")


def _list(_: argparse.Namespace) -> None:
    def show(option: Option, indent: str) -> None:
        default = f" (default {option.default})" if option.choices else ""
        print(f"{indent}{option.name:<12}{choices.allowed_values(option)}{default}")

    print("Boards (--board)")
    for name in choices.board_names():
        print(f"  {name:<14}{choices.load_board(name).__doc__}")
    print("\nGames (--game) and their options (--option NAME=VALUE)")
    for name, title, _reading, *about in catalog.GAMES:
        print(f"  {name:<14}{title}: {' '.join(about)}")
        for option in catalog.load(name).OPTIONS:
            show(option, "    ")
    print("\nSettings (--option NAME=VALUE)")
    for setting in SETTINGS:
        show(setting, "    ")
