"""Flip, after Paul Dale's program for the HP-32SII (2004).

Pressing a lit cell inverts it and some of its neighbours. The centre alone wins; an empty grid
loses. A grid is a number of nine bits.
"""

from firmware.game import Game
from firmware.games.flip_rules import FLIPS, WON, is_lit
from firmware.games.tables import read_table
from firmware.option import OFF_ON, Option, StartOption
from firmware.view import View

_FEWEST_MOVES = read_table("flip")  # from each grid to the win
_LADDER_TOP = 8  # only three grids need nine moves, so from here the ladder mixes
_MIXED = (7, 8, 9)


class _Start(StartOption):
    def fault(self, grid: str) -> tuple[str, str] | None:
        return None if "1" in grid else ("At least one", "must be lit")


class Rules(Game):
    OPTIONS = (
        Option(
            "level",
            "LEVEL",
            ("The fewest moves", "that can win"),
            (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "mix"),
            2,
            names={0: ("random", "AnY"), "mix": ("7 to 9", "7-9")},
        ),
        Option(
            "classic", "HP-32", ("Ones and zeros,", "as on the HP-32"), OFF_ON, "off", live=True
        ),
        _Start("01"),
    )
    HELP = (
        ("Light only", "the centre", "GOAL|CEntrE OnLY", "000010000"),
        ("Keys 1-9 are the", "nine cells", "1-9 = CELLS"),
        ("You may press", "only lit cells", "PrESS LIt CELLS"),
        ("A corner, 1,", "flips these", "1 FLIPS", "110110000"),
        ("An edge, 2,", "flips these", "2 FLIPS", "111010000"),
        ("The centre", "flips these", "5 FLIPS", "010111010"),
        ("If all go dark", "you lose", "ALL OFF = LOSE"),
        ("Par: the fewest", "moves that win", "PAr = LEASt StEPS"),
        ("Win at par, then", "# = up, 0 = not", "On PAr|HASH = UP|0 = StAY"),
    )
    RECORD = ("Best win at par", "bESt PAr")
    HINTS = True

    def deal(self) -> None:
        start = self.options["start"]
        self.grid = int(start, 2) if start else self._pick(self.options["level"])
        self.moves = 0
        # Counted from the first move, because a grid that is set up may be the goal itself.
        self.par = 1 + _FEWEST_MOVES[self.grid ^ FLIPS[self._best_cell()]]

    def press(self, key: str) -> str | None:
        if key == "#":
            return None
        cell = int(key) - 1
        if not is_lit(self.grid, cell):
            return "bad"
        self.grid ^= FLIPS[cell]
        self.moves += 1
        if self.grid == WON:
            self.result = "win"
        elif not self.grid:
            self.result = "lose"
        return "move"

    def hint(self) -> str:
        return str(self._best_cell() + 1)

    def settle(self) -> int | None:
        if self.result != "win" or self.moves > self.par or self.options["start"]:
            return None
        level = self.options["level"]
        if level not in (0, "mix") and level == self.chosen["level"]:
            self.chosen["level"] = level + 1 if level < _LADDER_TOP else "mix"
            self.offer = "Climb"
        return self.par

    def view(self, cue: str) -> View:
        cells = "{:09b}".format(self.grid)
        moves, par = min(self.moves, 999), self.par
        notes: tuple[str, ...] = ()
        if self.result:
            lines, reading, notes = self._outcome(moves)
        else:
            tally = ("Move %d Par %d" if moves < 10 else "Mv %d Par %d") % (moves, par)
            if cue == "bad":
                lines, reading = ("BAD MOVE", "Tap lit keys"), "bAd"
            else:
                lines, reading = (tally, "Goal: only 5"), "PAr %d" % par if cue == "deal" else ""
        if self.chosen["classic"] == "on":
            return View(lines, reading) if self.result else _classic(cells, lines, reading)
        count = str(moves)
        return View(lines, reading, cells, "", ("%s-%d" % (count, par), count, count[-1]), notes)

    def _outcome(self, moves: int) -> tuple[tuple[str, str], str, tuple[str, ...]]:
        par = self.par
        prompt = "Par %d #=New" % par
        if self.result == "lose":
            return ("LOSE in %d" % moves, prompt), "LOSE|in %d" % moves, ("All dark!",)
        reading = "YES|in %d|PAr %d" % (moves, par)
        if self.offer:
            prompt, reading = "Par! #=Up", reading + "|UP"
        note = "Perfect!" if moves == par else "%d over par" % (moves - par)
        return ("Win in %d" % moves, prompt), reading, (note,)

    def _pick(self, level: int | str) -> int:
        """Every grid of the level is as likely as any other."""
        if level == 0:
            grid = 1 + self.random(510)
            return grid if grid < WON else grid + 1
        distances = _MIXED if level == "mix" else (level,)
        grids = [grid for grid in range(1, 512) if _FEWEST_MOVES[grid] in distances]
        return grids[self.random(len(grids))]

    def _best_cell(self) -> int:
        grid = self.grid
        lit = [cell for cell in range(9) if is_lit(grid, cell)]
        return min(lit, key=lambda cell: _FEWEST_MOVES[grid ^ FLIPS[cell]])


def _classic(cells: str, lines: tuple[str, str], reading: str) -> View:
    """The calculator's own display. Nine digits are too many for segments, so those page by row."""
    rows = "A%s|b%s|C%s" % (cells[:3], cells[3:6], cells[6:])
    return View((cells[0] + "." + cells[1:], lines[0]), reading + "|" + rows if reading else rows)
