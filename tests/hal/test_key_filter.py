import random
from itertools import combinations, permutations, product

import pytest

from hal.key_filter import TICKS_MASK, KeyFilter
from host_sim.chips.keypad import Keypad
from host_sim.choices import load_board

KEYS = "123456789*0#"
RECTANGLES = [
    [KEYS[3 * row + column] for row, column in product(rows, columns)]
    for rows, columns in product(combinations(range(4), 2), combinations(range(3), 2))
]


class Scanned:
    """The filter behind a scanner that reads the keypad a row at a time, once a millisecond."""

    def __init__(self, now=0):
        self.keypad, self.filter = Keypad(load_board("pico_lcd1602")), KeyFilter("phone")
        self.now, self.last, self.pressed = now, 0, ""

    def scan(self, closing="", before_row=0):
        down = 0
        for row in range(4):
            for key in closing if row == before_row else "":
                self.keypad.set(key, True)
            down |= self.keypad.read_row(self.keypad.pins, row)
        if down != self.last:
            self.filter.scan(down, self.now & TICKS_MASK)
        self.pressed += self.filter.take(self.now & TICKS_MASK)
        self.last = down
        self.now += 1

    def hold(self, key, closed, ms):
        self.keypad.set(key, closed)
        for _ in range(ms):
            self.scan()

    def chatter(self, key, chance):
        for _ in range(chance.randint(0, 15)):
            self.hold(key, chance.random() < 0.5, 1)


def test_a_key_acts_on_first_contact():
    pad = Scanned()
    pad.scan("7")
    assert pad.pressed == "7"


def test_chatter_never_doubles_a_key_even_across_the_clocks_wrap():
    chance, pad = random.Random(1), Scanned(TICKS_MASK - 5000)
    keys = chance.choices(KEYS, k=10_000)
    for key in keys:
        for closed in (True, False):
            pad.chatter(key, chance)
            pad.hold(key, closed, 25)
    assert pad.pressed == "".join(keys)


@pytest.mark.parametrize(("gap", "presses"), [(19, "5"), (20, "55"), (40, "55")])
def test_a_key_rearms_after_20_ms_open(gap, presses):
    pad = Scanned()
    for closed, ms in ((True, 40), (False, gap), (True, 40)):
        pad.hold("5", closed, ms)
    assert pad.pressed == presses


def test_every_pair_of_keys_works_together():
    for first, second in permutations(KEYS, 2):
        pad = Scanned()
        pad.hold(first, True, 30)
        pad.hold(second, True, 5)
        assert pad.pressed == first + second


@pytest.mark.parametrize("together", [1, 2, 3])
def test_no_ghost_is_reported_whichever_row_is_being_read_as_contacts_close(together):
    for corners in RECTANGLES:
        for *real, ghost in permutations(corners):
            for row in range(4):
                pad = Scanned()
                early = real[: 3 - together]
                for key in early:
                    pad.hold(key, True, 25)
                pad.scan(real[3 - together :], before_row=row)
                for key in real:
                    pad.hold(key, True, 10)
                for key in real:
                    pad.hold(key, False, 25)
                assert pad.pressed.startswith("".join(early))
                assert ghost not in pad.pressed
                pad.scan(ghost)
                assert pad.pressed.endswith(ghost)


def test_no_ghost_is_reported_while_the_held_keys_chatter():
    chance = random.Random(2)
    for _ in range(2000):
        *real, ghost = chance.sample(chance.choice(RECTANGLES), 4)
        pad = Scanned()
        for key in real[:2]:
            pad.hold(key, True, 1)
        for _ in range(15):
            for key in real:
                pad.keypad.set(key, chance.random() < 0.5)
            pad.scan(chance.sample(real, 2), before_row=chance.randrange(4))
        assert ghost not in pad.pressed
