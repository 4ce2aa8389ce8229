"""Lays a view out on a pixel screen of 128x64, as strips of tiles.

Every scene has a title bar on top, and a line at the bottom that says what *, 0 and # do now.
"""

from firmware.view import FOREVER, BaseLayout, View
from hal.tile_panel import Sheet, Strip, TilePanel

# Characters that stand for pictures.
_LEFT, _RIGHT, _HERE, _ELSEWHERE = "\x04\x05\x06\x07"

_ASCII = "".join([chr(code) for code in range(32, 127)])
_CAPITALS = _ASCII[:59]
_FOLDER = __file__[: __file__.rfind("tiles")] + "sheets/"

# Each sheet ends in the box that stands for any character it lacks.
SMALL = Sheet(_FOLDER + "small.pbm", 6, 8, _ASCII + "\x04\x05\x06\x07\x7f")
TALL = Sheet(_FOLDER + "tall.pbm", 6, 16, _ASCII + "\x7f")
LARGE = Sheet(_FOLDER + "large.pbm", 8, 16, _ASCII + "\x7f")
TITLE = Sheet(_FOLDER + "title.pbm", 6, 8, " _" + _CAPITALS[1:] + "\x7f")  # "_" is bare bar
FOOTER = Sheet(_FOLDER + "footer.pbm", 6, 8, _CAPITALS + "\x7f")
# Marked cells are "*" for lit, "+" for empty, and lower case. Letters a to i are numbered cells.
CELLS = Sheet(_FOLDER + "cells.pbm", 16, 16, " 10XO.*+xoabcdefghi\x7f")
_MARKED = {"1": "*", "0": "+", ".": "+", "X": "x", "O": "o"}

_COLUMNS = 21
_BAR = Strip(TITLE, 1, 0, _COLUMNS)
_ACTIONS = Strip(FOOTER, 1, 56, _COLUMNS)
_HEADLINE = Strip(LARGE, 0, 16, 16)
_PAGER = Strip(SMALL, 1, 48, _COLUMNS)

_GRID_SCENE = (
    _BAR,
    _ACTIONS,
    Strip(CELLS, 1, 8, 3),
    Strip(CELLS, 1, 24, 3),
    Strip(CELLS, 1, 40, 3),
    Strip(TALL, 55, 16, 12),
    Strip(SMALL, 55, 32, 12),
    Strip(SMALL, 55, 40, 12),
    Strip(SMALL, 55, 48, 12),
)
_TEXT_SCENE = (_BAR, _ACTIONS, _PAGER, _HEADLINE, Strip(LARGE, 0, 32, 16))
_NOTES_SCENE = (
    _BAR,
    _ACTIONS,
    _PAGER,
    _HEADLINE,
    Strip(SMALL, 1, 32, _COLUMNS),
    Strip(SMALL, 1, 40, _COLUMNS),
)


class Layout(BaseLayout):
    def __init__(self, display: TilePanel, legend: str) -> None:
        super().__init__(legend)
        self._display = display
        self._row_starts = self.places[0], self.places[3], self.places[6]
        self._framed: tuple[object, ...] = ()
        self._frame: list[str] = []

    def draw(self, view: View, age: int) -> int:
        framed = (view.title, view.badge, view.actions)
        if framed != self._framed:
            self._frame = [_title_bar(view), _action_line(view)]
            self._framed = framed
        if view.grid:
            cells = _cell_tiles(view) if view.marked or view.numbers else view.grid
            rows = [cells[start : start + 3] for start in self._row_starts]
            rows += view.lines
            rows += (("",) + view.notes)[-2:] if view.notes else ("", "")
            self._display.show(_GRID_SCENE, self._frame + rows)
        else:
            rows = [_pager(view), _centred(view.lines[0], 16)]
            if view.notes:
                rows += [_centred(note, _COLUMNS) for note in (view.notes + ("",))[:2]]
            else:
                rows.append(_centred(view.lines[1], 16))
            self._display.show(_NOTES_SCENE if view.notes else _TEXT_SCENE, self._frame + rows)
        return FOREVER

    def text(self, view: View) -> list[str]:
        lines = view.lines[:1] if view.notes and not view.grid else view.lines
        title = " ".join(_title_bar(view).replace("_", " ").split())
        return [title] + list(lines + view.notes) + [" ".join(_action_line(view).split())]


def _centred(text: str, columns: int) -> str:
    return " " * ((columns - len(text)) // 2) + text


def _title_bar(view: View) -> str:
    gap = _COLUMNS - len(view.title) - len(view.badge)
    margin = " " if gap > 2 else ""
    bar = margin + view.title + " " * (gap - 2 * len(margin)) + view.badge + margin
    return bar.upper().replace(" ", "_")


def _action_line(view: View) -> str:
    equals = ":" if len("".join(view.actions)) <= _COLUMNS - 8 else ""
    star, zero, hash_ = [
        "*0#"[index] + equals + view.actions[index].upper() if view.actions[index] else ""
        for index in range(3)
    ]
    gap = _COLUMNS - len(star + zero + hash_)
    before = min(gap - 1, max(1, (_COLUMNS - len(zero)) // 2 - len(star)))
    return star + " " * before + zero + " " * (gap - before) + hash_


def _pager(view: View) -> str:
    page, pages = view.position
    if pages < 2:
        return ""
    dots = _ELSEWHERE * page + _HERE + _ELSEWHERE * (pages - page - 1)
    if pages > _COLUMNS - 6:
        dots = "%d/%d" % (page + 1, pages)
    middle = (_centred(dots, _COLUMNS - 4) + " " * _COLUMNS)[: _COLUMNS - 4]
    return _LEFT + "4" + middle + "6" + _RIGHT


def _cell_tiles(view: View) -> str:
    tiles = ""
    for cell in range(9):
        symbol = view.grid[cell]
        if str(cell + 1) in view.marked:
            symbol = _MARKED[symbol]
        elif symbol == "." and view.numbers:
            symbol = "abcdefghi"[int(view.numbers[cell]) - 1]
        tiles += symbol
    return tiles
