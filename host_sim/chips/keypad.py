"""A 3x4 matrix keypad with no diodes: twelve switches between four row and three column wires."""

from hal.key_filter import LEGENDS

ROWS, COLUMNS = 4, 3


class Keypad:
    """Wires 0 to 3 are the rows from the top, and 4 to 6 the columns from the left."""

    def __init__(self, legend: str) -> None:
        self.keys = LEGENDS[legend]
        self._closed: set[tuple[int, int]] = set()

    def set(self, key: str, closed: bool) -> None:
        row, column = divmod(self.keys.index(key), COLUMNS)
        if closed:
            self._closed.add((row, ROWS + column))
        else:
            self._closed.discard((row, ROWS + column))

    def joined(self, wire: int) -> list[int]:
        """Every wire that current can reach from this one, itself included."""
        reached = [wire]
        for each in reached:
            for ends in self._closed:
                if each in ends:
                    reached += [end for end in ends if end not in reached]
        return reached

    def read_row(self, row: int) -> int:
        """The bits of a scan that read as down while this row is driven."""
        return sum(1 << row * COLUMNS + wire - ROWS for wire in self.joined(row) if wire >= ROWS)

    def scan(self) -> int:
        return sum(map(self.read_row, {row for row, _ in self._closed}))
