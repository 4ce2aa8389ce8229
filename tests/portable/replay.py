"""Plays a key script on any Python, and prints every byte and note that leaves the firmware."""

import binascii
import json
import sys

from firmware.main import boot
from hal.ports import Bus, Pin, Port


class Recorder(Port, Bus):
    now = 0
    entropy = 0
    waiting = ""

    def __init__(self, board):
        super().__init__(board)
        self.sent = bytearray()

    def ticks(self):
        return self.now

    def keys(self):
        keys, self.waiting = self.waiting, ""
        return keys

    def pause(self, ms):
        pass

    def random_bytes(self, count):
        self.entropy += 7919
        return self.entropy.to_bytes(count, "big")

    def tone(self, hertz):
        self.sent += hertz.to_bytes(2, "big")

    def write(self, data):
        self.sent += data

    def i2c(self, hertz):
        return self

    spi = i2c

    def pin(self, number):
        return RecordedPin(self, number)

    def canvas(self, pages, width):
        if sys.implementation.name == "micropython":
            from hal.micropython.canvas import FramebufCanvas as Canvas
        else:
            from host_sim.canvas import HostCanvas as Canvas
        return Canvas(pages, width)

    def report(self, error):
        raise error


class RecordedPin(Pin):
    def __init__(self, recorder, number):
        self.write = lambda level: recorder.write(bytes((4 * number + level,)))

    def release(self):
        self.write(2)

    def take_low(self):
        self.write(3)


def replay(board, start, script):
    """In a script, a dot is 170 ms of waiting."""
    port = Recorder(__import__("boards." + board, None, None, ("DISPLAY",)))
    console = boot(port, start)
    for step in "." + script:
        port.now += 170 if step == "." else 80
        port.waiting = step.strip(".")
        console.step()
        text = "|".join(console.layout.text(console.view))
        yield "%s %s [%s] %08x" % (step, console.view.grid, text, binascii.crc32(port.sent))
        port.sent = bytearray()


if __name__ == "__main__":
    for frame in replay(*json.load(sys.stdin)):
        print(frame)
