"""Flip's moves, shared by the game and by the generator of its table."""

WON = 0b000_010_000

# The cells that each key inverts. Key 1 is the highest bit.
FLIPS = (
    0b110_110_000,
    0b111_010_000,
    0b011_011_000,
    0b100_110_100,
    0b010_111_010,
    0b001_011_001,
    0b000_110_110,
    0b000_010_111,
    0b000_011_011,
)


def is_lit(grid: int, cell: int) -> int:
    return grid & 256 >> cell
