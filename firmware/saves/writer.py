"""Writes a save: as a small record of what changed where there is room, or else afresh."""

from firmware.saves import log as form
from firmware.saves.log import Log

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.saves.log import Section
    from hal.ports import Storage

_HEADER = bytes((form.VERSION,) * 3) + form.MAGIC
_WORDS = " " + form.WORDS
_LONGEST_RECORD = 0x3EFF


def save(log: Log, storage: "Storage", changed: "dict[str, Section]", afresh: bool) -> None:
    """Brings both the storage and `log` up to date with the sections given."""
    changes, section = [], log.section
    for name in sorted(changed):  # so that every Python writes the same bytes
        values, old = changed[name], log.sections.get(name)
        if values != old:
            if old is None or name != section:
                changes.append(
                    _key("o" + name) + bytes((form.CREATE if old is None else form.OPEN,))
                )
            changes.append(_difference(old or {}, values))
            section = name
    if not (changes or afresh):
        return

    payload = b"".join(changes)
    opening = b"" if log.end else _HEADER
    fits = log.end + len(opening) + len(payload) + 4 <= storage.room
    appendable, log.ours = log.ours or not log.end, False  # until the write is known to be whole
    if fits and appendable and not afresh:
        record = _record(payload, 0, log.chain)
        offset = log.end
        log.end += len(opening + record)
        storage.append(offset, opening + record)
        log.sections.update(changed)
        log.section, log.chain = section, int.from_bytes(record[-2:], "big")
    else:
        log.sections.update(changed)
        whole = _whole(log.sections, storage.limit)
        log.end, log.section, log.chain = len(whole), "", 0
        storage.replace(whole)
    log.ours = True


def _whole(sections: "dict[str, Section]", limit: int) -> bytes:
    records = [_HEADER]
    for name in sorted(sections):
        payload = _key("o" + name) + bytes((form.CREATE,)) + _difference({}, sections[name])
        records.append(_record(payload, form.LONG | form.BASE, 0))
    whole = b"".join(records)
    if len(whole) > limit:
        raise OSError("there is too much to save")
    return whole


def _record(payload: bytes, flags: int, chain: int) -> bytes:
    size = len(payload)
    if size > _LONGEST_RECORD:
        raise OSError("there is too much to save")
    long = flags or size >= form.LONG
    record = bytes((flags | form.LONG | size >> 8, size & 0xFF) if long else (size,)) + payload
    return record + form.check(record, chain).to_bytes(2, "big")


def _difference(old: "Section", new: "Section") -> bytes:
    parts = [_key(key) + bytes((form.GONE,)) for key in sorted(old) if key not in new]
    for key in sorted(new):
        if key not in old or old[key] != new[key]:
            parts.append(_key(key) + _value(new[key]))
    return b"".join(parts)


def _word(text: str) -> int:
    at = -1 if " " in text else _WORDS.find(" " + text + " ")
    return _WORDS.count(" ", 0, at) if at >= 0 else -1


def _key(key: str) -> bytes:
    kind, word = form.KINDS.index(key[0]) << 6, _word(key[1:])
    return bytes((kind | word,)) if word >= 0 else bytes((kind | form.SPELT,)) + _value(key[1:])


def _value(value: "Any") -> bytes:
    if value is None or isinstance(value, bool):
        return bytes((form.NONE if value is None else form.FALSE + value,))
    if isinstance(value, int):
        return _integer(value)
    if isinstance(value, str):
        word = _word(value)
        return bytes((form.WORD + word,)) if word >= 0 else _sized(form.TEXT, value.encode())
    if isinstance(value, float):
        return _sized(form.FLOAT, repr(value).encode())
    if isinstance(value, (bytes, bytearray)):
        return _sized(form.BYTES if isinstance(value, bytes) else form.BYTEARRAY, bytes(value))
    kinds = (list, tuple, set, dict)
    if type(value) not in kinds:
        raise TypeError("a round cannot keep a " + type(value).__name__)
    items = [_value(item) for item in (value.items() if isinstance(value, dict) else value)]
    return bytes((form.LIST + kinds.index(type(value)),)) + _integer(len(items)) + b"".join(items)


def _integer(value: int) -> bytes:
    if 0 <= value < form.WORD:
        return bytes((value,))
    if 0 <= value < 0x1F00:
        return bytes((form.TWO_BYTES + (value >> 8), value & 0xFF))
    raw = abs(value).to_bytes((len(hex(abs(value))) - 1) // 2, "big")
    if value > 0 and len(raw) <= 4:
        return bytes((form.SHORT_INTEGER + len(raw),)) + raw
    return _sized(form.INTEGER if value > 0 else form.NEGATIVE, raw)


def _sized(tag: int, raw: bytes) -> bytes:
    return bytes((tag,)) + _integer(len(raw)) + raw
