"""Pixel screens, which show rows of tiles."""

from hal.display import Display, changed_span

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO


class Sheet:
    """Equal tiles side by side in a binary PBM file, one for each character of `charset`.

    The first tile is the space, and is dark.
    """

    def __init__(self, path: str, width: int, height: int, charset: str) -> None:
        self.path = path
        self.width = width
        self.height = height
        self.charset = charset

    def open_pixels(self) -> "BinaryIO":
        """Opens the file at its first row. A set bit is a lit pixel, and the high bit is left."""
        file = open(self.path, "rb")  # noqa: SIM115 (the caller closes it)
        file.readline()
        file.readline()
        return file


class Strip:
    """A place on the screen for one row of tiles. `y` is a multiple of 8."""

    def __init__(self, sheet: Sheet, x: int, y: int, columns: int) -> None:
        self.sheet = sheet
        self.x = x
        self.y = y
        self.columns = columns


class Canvas:
    """Draws tiles into a buffer in which each byte is a column of eight pixels, low bit on top."""

    def draw(self, sheet: Sheet, tile: int, x: int, y: int) -> None:
        raise NotImplementedError


class TilePanel(Display):
    """Works out which tiles changed, and leaves the drawing of them to a subclass."""

    kind = "tiles"

    def __init__(self) -> None:
        self._scene: tuple[Strip, ...] = ()
        self._shown: list[str] = []

    def show(self, scene: tuple[Strip, ...], rows: list[str]) -> None:
        """Takes strips that do not overlap, and the text of each."""
        if scene is not self._scene:
            self.begin_scene(scene)
            self._shown = [""] * len(scene)
        self._scene = ()  # so that after a bus error everything is drawn again
        shown = self._shown
        for row in range(len(rows)):
            if rows[row] != shown[row]:
                self._update(scene[row], shown[row], rows[row])
                shown[row] = rows[row]
        self.finish()
        self._scene = scene

    def _update(self, strip: Strip, old: str, new: str) -> None:
        columns = strip.columns
        old = (old + " " * columns)[:columns]
        new = (new + " " * columns)[:columns]
        if old != new:
            start, end = changed_span(old, new)
            charset = strip.sheet.charset
            # A character that the sheet lacks is found at -1, which picks its last tile, a box.
            self.draw(strip, start, [charset.find(each) % len(charset) for each in new[start:end]])

    def begin_scene(self, scene: tuple[Strip, ...]) -> None:
        """Switches to `scene`, with every strip blank."""
        raise NotImplementedError

    def draw(self, strip: Strip, column: int, tiles: list[int]) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """Sends whatever the panel has yet to see."""
        raise NotImplementedError
