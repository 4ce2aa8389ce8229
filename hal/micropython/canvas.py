"""Draws tiles with framebuf."""

from framebuf import MONO_HLSB, MONO_VLSB, FrameBuffer

from hal.tile_panel import Canvas, Sheet


class FramebufCanvas(Canvas):
    def __init__(self, pages: bytearray, width: int) -> None:
        self._pages = memoryview(pages)
        self._width = width
        self._images: dict[Sheet, FrameBuffer] = {}

    def draw(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        # A window the size of one tile clips the rest of the sheet away.
        corner = self._pages[y // 8 * self._width + x :]
        window = FrameBuffer(corner, sheet.width, sheet.height, MONO_VLSB, self._width)
        window.blit(self._images.get(sheet) or self._load(sheet), -tile * sheet.width, 0)

    def _load(self, sheet: Sheet) -> FrameBuffer:
        with sheet.open_pixels() as file:
            pixels = bytearray(file.read())
        image = FrameBuffer(pixels, sheet.width * len(sheet.charset), sheet.height, MONO_HLSB)
        self._images[sheet] = image
        return image
