"""Draws tiles on a PC, where there is no framebuf."""

from functools import cache

from hal.tile_panel import Canvas, Sheet


class HostCanvas(Canvas):
    def __init__(self, pages: bytearray, width: int) -> None:
        self._pages = pages
        self._width = width

    def draw(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        for page, columns in enumerate(_tile_pages(sheet, tile), y // 8):
            start = page * self._width + x
            self._pages[start : start + sheet.width] = columns


@cache
def tile_rows(sheet: Sheet, tile: int) -> list[int]:
    """A tile's rows from the top, each with its leftmost pixel in the highest bit."""
    with sheet.open_pixels() as file:
        pixels = file.read()
    stride = len(pixels) // sheet.height
    shift = stride * 8 - (tile + 1) * sheet.width
    rows = [
        int.from_bytes(pixels[start : start + stride]) for start in range(0, len(pixels), stride)
    ]
    return [row >> shift & (1 << sheet.width) - 1 for row in rows]


@cache
def _tile_pages(sheet: Sheet, tile: int) -> list[bytes]:
    rows = tile_rows(sheet, tile)
    return [
        bytes(
            sum((rows[top + bit] >> shift & 1) << bit for bit in range(8))
            for shift in reversed(range(sheet.width))
        )
        for top in range(0, sheet.height, 8)
    ]
