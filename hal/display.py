"""What a layout needs from a display driver."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

BRIGHTEST = 5


class Display:
    """Drivers only transmit, and only what changed."""

    kind: str  # names the layout that draws for it
    dimmable = True

    def set_brightness(self, level: int) -> None:
        """`level` runs from 1 to BRIGHTEST."""
        raise NotImplementedError


class SegmentDisplay(Display):
    kind = "segments"
    digits: int

    def show(self, patterns: bytearray) -> None:
        """Takes one byte per digit from the left, with segment a in bit 0 and g in bit 6."""
        raise NotImplementedError


class CharacterDisplay(Display):
    kind = "characters"

    def show(self, lines: tuple[str, str], glyphs: list[bytes]) -> None:
        """Takes two lines of 16 characters, and the eight rows of characters 0, 1, 2 and so on."""
        raise NotImplementedError


def changed_span(old: "Sequence[object]", new: "Sequence[object]") -> tuple[int, int]:
    """Returns the slice bounds that cover every difference. The two must differ somewhere."""
    start, end = 0, len(new) - 1
    while old[start] == new[start]:
        start += 1
    while old[end] == new[end]:
        end -= 1
    return start, end + 1
