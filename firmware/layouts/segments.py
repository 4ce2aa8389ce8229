"""Lays a view out on 4 to 8 digits of seven segments.

Three digits hold a whole grid: each is a column, and its three bars are the rows.
"""

from firmware.view import BLINK_MS, FOREVER, BaseLayout, View, blinked, packed
from hal.display import SegmentDisplay

# Segment a is bit 0 and g is bit 6. A letter that is missing borrows its other case.
# M, W, K and X are rough likenesses, for the names of errors.
_CHARACTERS = " 0123456789AbCcdEFGHhIiJLnOoPqrStUuVYZ-_=?MWKX"
_PATTERNS = (
    b"\x00\x3f\x06\x5b\x4f\x66\x6d\x7d\x07\x7f\x6f\x77\x7c\x39\x58\x5e\x79\x71\x3d\x76\x74\x30\x10"
    b"\x1e\x38\x54\x3f\x5c\x73\x67\x50\x6d\x78\x3e\x1c\x3e\x6e\x5b\x40\x08\x48\x53\x55\x6a\x75\x76"
)
FONT = {_CHARACTERS[index]: _PATTERNS[index] for index in range(len(_PATTERNS))}
_UNDRAWABLE = 0x49

_BARS = (0x01, 0x40, 0x08)
_GRID_DIGITS = 3
_WALLS = ((1, 0x01), (3, 0x30), (5, 0x06), (7, 0x08))  # a room's edge cells, as one digit's box

_PAGE_MS = 900
_GRID_MS = 1600
_SCROLL_MS = 300
_FLICKER_MS = 240
_FLICKER_LIT_MS = 170


class Layout(BaseLayout):
    def __init__(self, display: SegmentDisplay, legend: str) -> None:
        super().__init__(legend)
        self._display = display
        self._digits = display.digits
        self._room = max(1, display.digits - _GRID_DIGITS - 1)  # beside the grid, after a gap
        self._spots = [(self.places[spot], spot % 3, _BARS[spot // 3]) for spot in range(9)]
        self._planned: View | None = None
        self._frames: list[tuple[str, bool, int]] = []

    def draw(self, view: View, age: int) -> int:
        if view.reading:
            text, with_grid, wait = self._frame_at(view, age)
        else:
            text, with_grid, wait = self._count(view), bool(view.grid), FOREVER
        patterns = bytearray(self._digits)
        digit = 0
        if with_grid:
            if view.rooms:
                walls = [bits for spot, bits in _WALLS if view.grid[self.places[spot]] == "1"]
                patterns[0] = sum(walls)
            else:
                wait = min(wait, self._draw_grid(view, age, patterns))
            digit = self._digits - len(text)
        for character in text:
            patterns[digit] = FONT[character] if character in FONT else _borrowed(character)
            digit += 1
        self._display.show(patterns)
        return wait

    def text(self, view: View) -> list[str]:
        pages = self._pages(view)
        return pages + [self._count(view)] if view.grid and not view.repeats else pages

    def page_times(self, view: View) -> list[int]:
        return [frame[2] for frame in self._plan(view)]

    def _count(self, view: View) -> str:
        room = self._digits - 1 if view.rooms else self._room
        for text in view.count:
            if len(text) <= room:
                return text
        return "-"

    def _pages(self, view: View) -> list[str]:
        digits = self._digits
        if view.typing:
            return [view.reading[-digits:]]
        pages = []
        for page in packed(view.items, digits) if view.items else ():
            # Scrolling would run a range's two ends together.
            dash = page.find("-")
            pages += [page] if len(page) <= digits else [page[: dash + 1], page[dash:]]
        for group in view.reading.split("|") if view.reading else ():
            parts = group.split("/")
            spare = digits - len(group) + 1
            if len(parts) == 2 and spare > 0 and not view.grid:
                parts = [(" " * spare).join(parts)]
            for page in parts:
                tight = page.replace(" ", "")
                pages.append(tight if len(tight) <= digits < len(page) else page)
        return pages

    def _frame_at(self, view: View, age: int) -> tuple[str, bool, int]:
        """Returns the text due at `age`, whether the grid is beside it, and how long it stays."""
        if view is not self._planned:
            self._frames = self._plan(view)
            self._planned = view
        frames = self._frames
        if len(frames) > 1:
            if view.repeats or not view.grid:
                age %= sum([frame[2] for frame in frames])
            for text, with_grid, duration in frames:
                if age < duration:
                    return text, with_grid, duration - age
                age -= duration
        return frames[-1][0], frames[-1][1], FOREVER

    def _plan(self, view: View) -> list[tuple[str, bool, int]]:
        frames = []
        digits = self._digits
        pages = self._pages(view)
        beside = (
            bool(view.grid) and max([len(page.replace(" ", "")) for page in pages]) <= self._room
        )
        for page in pages:
            if beside and len(page) > self._room:
                page = page.replace(" ", "")
            last = max(0, len(page) - digits)
            for start in range(last + 1):
                duration = _SCROLL_MS if 0 < start < last else _PAGE_MS
                frames.append((page[start : start + digits], beside, duration))
        if view.grid and not (beside and view.repeats):
            frames.append((self._count(view), True, _GRID_MS))
        return frames

    def _draw_grid(self, view: View, age: int, patterns: bytearray) -> int:
        grid = view.grid
        wait = FOREVER
        lit = "1X"
        if "O" in grid:
            phase = age % _FLICKER_MS
            if phase < _FLICKER_LIT_MS:
                lit, wait = "1XO", _FLICKER_LIT_MS - phase
            else:
                wait = _FLICKER_MS - phase
        if view.marked:
            wait = min(wait, BLINK_MS - age % BLINK_MS)
            if age // BLINK_MS & 1:
                grid = blinked(view)
        for cell, digit, bar in self._spots:
            if grid[cell] in lit:
                patterns[digit] |= bar
        return wait


def _borrowed(character: str) -> int:
    return FONT.get(character.upper()) or FONT.get(character.lower()) or _UNDRAWABLE
