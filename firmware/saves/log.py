"""Reads a save: a header, a record for each section as it once stood, then records of changes."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Section = dict[str, Any]

VERSION = 1
MAGIC = b"Keycade"
HEADER_BYTES = 10  # the version three times, so that no flipped bit can fake a newer one, and MAGIC

# A record starts with its length: one byte below LONG, or two. BASE marks a whole section.
LONG = 0x80
BASE = 0x40

# A key is its kind and its name: an option, a score, an option as dealt, or the round's state.
KINDS = "ords"
SPELT = 63
# These names and values take one byte. They are part of the format, and so can never change.
WORDS = (
    "settings game sound brightness sleep install win draw lose done best deal played flags "
    "generator result timer offer grid moves par level classic start on off Up mix "
    "flip tictactoe iq magician notone maze teaser square echo codebreaker blackjack music moles "
    "board turn last line players first player mode length side  "
)

# A value's first byte: a number below WORD is itself, and then come WORDS. The rest are tags.
WORD = 0x80
NONE, FALSE, TRUE, GONE, OPEN, CREATE, TEXT, FLOAT, BYTES, BYTEARRAY = range(0xC0, 0xCA)
LIST, TUPLE, SET, DICT, INTEGER, NEGATIVE = range(0xCA, 0xD0)
SHORT_INTEGER = 0xD0  # plus its length in bytes, 1 to 4
TWO_BYTES = 0xE0  # plus the number's high bits, with its low byte after


def check(payload: bytes, previous: int) -> int:
    """Its last byte is never 0xFF, so a record that was cut short never passes by chance."""
    total = crc32(payload, previous)
    return total & 0xFF00 | total % 0xFF


class Log:
    """What a save holds, and where its next record goes. No bytes can make reading it fail.

    Each change's checksum goes on from the one before, so that what loads is always a state that
    was once saved: a torn record is stepped over, and a damaged one ends the story there.
    """

    def __init__(self, data: bytes) -> None:
        self.sections: dict[str, Section] = {}
        self.section = ""  # the one that a change goes to, until it opens another
        self.chain = 0
        self.end = used = len(data.rstrip(b"\xff"))
        self.ours = self.newer = False
        if len(data) < HEADER_BYTES:
            return
        if sum([data[3 + at] != MAGIC[at] for at in range(len(MAGIC))]) > 1:
            return
        version = sorted(data[:3])[1]
        self.ours, self.newer = version == VERSION, VERSION < version < 0xFF
        if not self.ours:
            return
        self._words = WORDS.split(" ")
        at = HEADER_BYTES
        while at < used:
            at = self._record(data, at)
        self.end = at
        del self._words

    def _record(self, data: bytes, at: int) -> int:
        """Returns where the next record starts."""
        first = size = data[at]
        start = at + 1
        if first == 0xFF:
            return start
        if first & LONG:
            size = (first & 0x3F) << 8 | (data[start : start + 1] or b"\xff")[0]
            start += 1
        end = start + size
        is_base = first >= LONG | BASE
        total = check(data[at:end], 0 if is_base else self.chain)
        if data[end : end + 2] == total.to_bytes(2, "big"):
            self._data, self._at = data, start
            try:
                self._apply(end)
            except (IndexError, ValueError, TypeError, RuntimeError):
                self.ours = False  # noise that passed the checksum: start again at the next save
            del self._data
            if is_base:
                self.section = ""
            else:
                self.chain = total
        return end + 2

    def _apply(self, end: int) -> None:
        data, words = self._data, self._words
        # Changes to a section whose beginning was lost go nowhere.
        section = self.sections.get(self.section, {})
        while self._at < end:
            key = data[self._at]
            self._at += 1
            name = self._value() if key & SPELT == SPELT else words[key & SPELT]
            tag = data[self._at]
            if not GONE <= tag <= CREATE:
                section[KINDS[key >> 6] + name] = self._value()
                continue
            self._at += 1
            if tag == GONE:
                section.pop(KINDS[key >> 6] + name, None)
            else:
                if tag == CREATE:
                    self.sections[name] = {}
                self.section, section = name, self.sections.get(name, {})

    def _value(self) -> "Any":
        data = self._data
        tag = data[self._at]
        self._at += 1
        if tag < NONE:
            return tag if tag < WORD else self._words[tag - WORD]
        if tag >= TWO_BYTES:
            self._at += 1
            return (tag - TWO_BYTES) << 8 | data[self._at - 1]
        if tag > SHORT_INTEGER:
            return int.from_bytes(self._take(tag - SHORT_INTEGER), "big")
        if tag <= TRUE:
            return (None, False, True)[tag - NONE]
        size = self._value()
        if LIST <= tag <= DICT:
            return (list, tuple, set, dict)[tag - LIST]([self._value() for _ in range(size)])
        raw = self._take(size)
        if tag >= INTEGER:
            return int.from_bytes(raw, "big") * (1 if tag == INTEGER else -1)
        if tag >= BYTES:
            return raw if tag == BYTES else bytearray(raw)
        return raw.decode() if tag == TEXT else float(raw.decode())

    def _take(self, size: int) -> bytes:
        self._at += size
        return self._data[self._at - size : self._at]
