"""Lays a view out on a pixel screen of 128x64, as strips of tiles.

Every scene has a title bar on top, and a line at the bottom that says what *, 0 and # do now.
"""

from firmware.view import FOREVER, BaseLayout, View, packed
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
# Dice are 1 to 6, cards of 1 to 10 are a to j, "?" is a card's back, and ":" parts two hands.
PIECES = Sheet(_FOLDER + "pieces.pbm", 16, 16, " 123456abcdefghij?:\x7f")
# A room is a letter, counted from "a" by its walls: 1 on key 2's side, 2 on 6's, 4 on 8's and 8 on
# 4's. The player's room is a capital. "." is unexplored.
ROOMS = Sheet(_FOLDER + "rooms.pbm", 8, 8, " .abcdefghijklmnopABCDEFGHIJKLMNOP\x7f")
_MARKED = {"1": "*", "0": "+", ".": "+", "X": "x", "O": "o"}

_COLUMNS = 21
_BAR = Strip(TITLE, 1, 0, _COLUMNS)
_ACTIONS = Strip(FOOTER, 1, 56, _COLUMNS)
_HEADLINE = Strip(LARGE, 0, 16, 16)
_ROW_3, _ROW_4, _ROW_5, _ROW_6 = [Strip(SMALL, 1, y, _COLUMNS) for y in (24, 32, 40, 48)]
_SIDE = (Strip(TALL, 55, 16, 12),) + tuple([Strip(SMALL, 55, y, 12) for y in (32, 40, 48)])

_GRID_SCENE = (_BAR, _ACTIONS) + tuple([Strip(CELLS, 1, y, 3) for y in (8, 24, 40)]) + _SIDE
_MAP_SCENE = (_BAR, _ACTIONS) + tuple([Strip(ROOMS, 1, y, 6) for y in range(8, 56, 8)]) + _SIDE
_TEXT_SCENE = (_BAR, _ACTIONS, _HEADLINE, Strip(LARGE, 0, 32, 16), _ROW_6)
_MENU_SCENE = (_BAR, _ACTIONS, _HEADLINE, _ROW_4, _ROW_5, _ROW_6)
_NOTES_SCENE = (_BAR, _ACTIONS, Strip(LARGE, 0, 8, 16), _ROW_3, _ROW_4, _ROW_5, _ROW_6)
_PIECES_SCENE = (_BAR, _ACTIONS, Strip(PIECES, 0, 8, 8), Strip(LARGE, 0, 24, 16), _ROW_5, _ROW_6)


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
            if view.rooms:
                scene, rows = _MAP_SCENE, self._map_rows(view.rooms)
            else:
                cells = _cell_tiles(view) if view.marked or view.numbers else view.grid
                scene, rows = _GRID_SCENE, [cells[start : start + 3] for start in self._row_starts]
            rows += view.lines
            rows += (("",) + view.notes)[-2:] if view.notes else ("", "")
        else:
            scene, rows = _wide_scene(view)
            rows += [""] * len(scene)
            rows = [_centred(rows[at], strip.columns) for at, strip in enumerate(scene[2:])]
        self._display.show(scene, self._frame + rows)
        return FOREVER

    def text(self, view: View) -> list[str]:
        if view.grid:
            body = list(view.lines + view.notes)
        else:
            rows = _wide_scene(view)[1]
            body = [row for row in rows if row and row != view.pieces and row[0] != _LEFT]
        title = " ".join(_title_bar(view).replace("_", " ").split())
        return [title] + body + [" ".join(_action_line(view).split())]

    def _map_rows(self, rooms: tuple[str, ...]) -> list[str]:
        if self.places[0] == 0:
            return list(rooms)
        # Key 2 is at the bottom of a calculator's keypad, so the map is turned over to match.
        upright, turned = "bdjlBDJL", "egmoEGMO"
        swaps = dict(zip(upright + turned, turned + upright))
        return ["".join([swaps.get(room, room) for room in row]) for row in reversed(rooms)]


def _wide_scene(view: View) -> tuple[tuple[Strip, ...], list[str]]:
    top, bottom = view.lines
    if view.about:
        return _MENU_SCENE, [top, view.about[0], view.about[1], _pager(view)]
    if view.pieces:
        return _PIECES_SCENE, [view.pieces, top, bottom] + list(view.notes[-1:])
    if view.items and len(" ".join(view.items)) <= 16:
        return _TEXT_SCENE, [top, " ".join(view.items), bottom]
    if view.items:
        return _NOTES_SCENE, [top] + (packed(view.items, _COLUMNS) + ["", ""])[:3] + [bottom]
    if view.notes:
        return _NOTES_SCENE, [top, bottom] + [""] * (len(view.notes) < 3) + list(view.notes)
    return _TEXT_SCENE, [top, bottom, _pager(view)]


def _centred(text: str, columns: int) -> str:
    return " " * ((columns - len(text)) // 2) + text if text else ""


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
