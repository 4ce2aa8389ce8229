"""Nim: take one, two or three sticks in turn. Whoever takes the last one wins."""

from firmware.game import Game
from firmware.option import Option
from firmware.view import View


class Rules(Game):
    TITLE = "Nim"
    READING = "PILE"
    ABOUT = ("Take the last", "stick to win")
    HELP = (("Take 1, 2 or 3.", "Last stick wins", "1 2 Or 3|LASt OnE IS bESt"),)
    OPTIONS = (Option("sticks", "SIZE", ("How many there", "are at first"), (10, 15, 21), 10),)
    HINTS = True

    def deal(self):
        self.sticks = self.options["sticks"]
        self.taken = 0

    def press(self, key):
        if key not in "123" or int(key) > self.sticks:
            return "bad"
        self.sticks -= int(key)
        if self.sticks == 0:
            self.result = "win"
            return "move"
        self.taken = self.sticks % 4 or 1 + self.random(3)
        self.sticks -= self.taken
        if self.sticks == 0:
            self.result = "lose"
        return "move"

    def hint(self):
        return str(self.sticks % 4 or 1)

    def view(self, cue):
        if self.result == "win":
            return View(("You win!", "#=Again"), "YES")
        if self.result == "lose":
            return View(("I win!", "#=Again"), "LOSE")
        news = "I took %d" % self.taken if self.taken else "Take 1, 2 or 3"
        return View(("%d sticks" % self.sticks, news), str(self.sticks))
