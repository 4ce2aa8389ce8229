"""Flip's table: the fewest moves that win from each of the 512 grids."""

from firmware.games.flip_rules import FLIPS, WON, is_lit

_NEVER = 255


def fewest_moves() -> bytes:
    table = bytearray([_NEVER]) * 512
    table[WON] = 0
    reached = [WON]
    for grid in reached:  # grows as it goes: a breadth-first search, backwards from the win
        for cell, flips in enumerate(FLIPS):
            earlier = grid ^ flips
            if is_lit(earlier, cell) and table[earlier] == _NEVER:
                table[earlier] = table[grid] + 1
                reached.append(earlier)
    return bytes(table)
