"""The list of games, which the menu can show without loading any of them."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Game

_PACKAGE = "firmware.games"
_SELDOM_SEEN = ("game_options", "notice", "options", "pages", "self_test", "settings")

# Module name, title, reading for digits, and two lines about it. Each module has a class `Rules`.
GAMES = (
    ("flip", "Flip", "FLIP", "Leave only the", "centre lit"),
    ("tictactoe", "Magic TicTacToe", "tIC", "It cannot lose.", "Can you draw?"),
    ("iq", "IQ TicTacToe", "tIC2", "Beat it and it", "gets cleverer"),
    ("magician", "Magician", "SEEr", "It can tell the", "number you chose"),
    ("notone", "Notone", "dICE", "Roll as long", "as you dare"),
    ("maze", "The Maze", "PAtH", "Find the way out", "by hot and cold"),
    ("teaser", "Teaser", "rInG", "From the centre,", "light the ring"),
    ("square", "Magic Square", "SqrE", "Any key flips.", "Light the ring"),
    ("echo", "Echo", "ECHO", "Watch the tune,", "then repeat it"),
    ("codebreaker", "Codebreaker", "COdE", "Work out the", "secret number"),
    ("blackjack", "Blackjack 13", "bJ13", "Get close to 13", "but not over"),
    ("music", "Music Machine", "SOnG", "Play a tune", "and record it"),
    ("moles", "Moles", "bOP", "Hit the lit cell", "before it goes"),
)


def load(name: str) -> "type[Game]":
    rules: type[Game] = __import__(_PACKAGE + "." + name, None, None, ("Rules",)).Rules
    return rules


def unload() -> None:
    """Frees the code of whichever game is loaded, of what it brought in, and of rare screens."""
    for name in _SELDOM_SEEN:
        if sys.modules.pop("firmware.screens." + name, None):
            delattr(sys.modules["firmware.screens"], name)
    for name in list(sys.modules):
        if name.startswith(_PACKAGE + "."):
            del sys.modules[name]
    # The package goes too, since it holds each of its modules as an attribute.
    if sys.modules.pop(_PACKAGE, None):
        delattr(sys.modules["firmware"], "games")
