"""The tables of Flip, Teaser and Magic Square: the fewest moves that win from each grid."""

from firmware.games.lights import NEVER, Lights


def fewest_moves(rules: type[Lights]) -> bytes:
    table = bytearray([NEVER]) * 512
    table[rules.GOAL] = 0
    reached = [rules.GOAL]
    for grid in reached:  # grows as it goes: a breadth-first search, backwards from the goal
        for cell, flips in enumerate(rules.FLIPS):
            earlier = grid ^ flips
            if cell in rules.playable(earlier) and table[earlier] == NEVER:
                table[earlier] = table[grid] + 1
                reached.append(earlier)
    return bytes(table)
