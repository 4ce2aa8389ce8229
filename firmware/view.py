"""A view describes what the player should see. A layout decides how a display shows it."""

# The longest that anything waits. Shorter than the clock's wrap by far, so no timer ever meets it.
FOREVER = 60_000

BLINK_MS = 400


class View:
    """One screenful, in terms that suit all three kinds of display.

    lines    two lines of up to 16 characters, or 12 beside a grid
    reading  the same news for 7-segment digits, as pages parted by "|". A page that is too wide
             scrolls. Segments cannot draw M, W, K, X, * or #.
    grid     nine symbols in key order: "1" lit, "0" unlit, "X", "O", or "." for empty
    marked   the keys of the cells to draw attention to
    count    what stands beside the grid on digits: choices from widest to narrowest, ending in one
             of a single character
    notes    up to two more lines, for screens with room
    """

    # Set by the console's screens, and seldom by games.
    title = ""
    badge = ""  # a few characters opposite the title
    actions = ("", "", "")  # what *, 0 and # do now
    position = (0, 0)  # which of how many entries or pages
    numbers = ""  # a digit to print in each empty cell, where there is room
    repeats = False  # on digits a reading gives way to the grid for good, unless it repeats
    typing = False  # on digits, show the end of the reading and do not scroll

    def __init__(
        self,
        lines: tuple[str, str],
        reading: str = "",
        grid: str = "",
        marked: str = "",
        count: tuple[str, ...] = ("-",),
        notes: tuple[str, ...] = (),
    ) -> None:
        self.lines = lines
        self.reading = reading
        self.grid = grid
        self.marked = marked
        self.count = count
        self.notes = notes


def blinked(view: View) -> str:
    """The grid in the other half of a blink: marked cells go dark, or light up if they were."""
    cells = list(view.grid)
    for key in view.marked:
        cell = int(key) - 1
        cells[cell] = "1" if cells[cell] in "0." else " "
    return "".join(cells)


class BaseLayout:
    """Lays views out for one kind of display."""

    def __init__(self, legend: str) -> None:
        # The index in a grid of each cell as the keys lie, from the top left.
        self.places = [int(key) - 1 for key in legend[:9]]

    def draw(self, view: View, age: int) -> int:
        """Draws `view` as it looks `age` ms after it appeared. Returns ms until it next changes."""
        raise NotImplementedError

    def text(self, view: View) -> list[str]:
        """Returns all the text that this display shows for `view`, as if nothing moved."""
        raise NotImplementedError
