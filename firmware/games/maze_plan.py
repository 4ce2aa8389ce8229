"""Digs a maze, and works out its par.

Rooms are numbered along each row. Sides 0 to 3 run clockwise from the top. A maze is one character
for each room, counted from "0": a bit for each side that is open, plus 16 times the side that leads
towards the exit.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST = 48


def is_open(maze: str, room: int, side: int) -> int:
    return ord(maze[room]) - _FIRST >> side & 1


def way_out(maze: str, room: int) -> int:
    return ord(maze[room]) - _FIRST >> 4


def beyond(room: int, side: int, size: int) -> int:
    return room + (-size, 1, size, -1)[side]


def distance(room: int, goal: int, size: int) -> int:
    """As the crow flies, squared. No step leaves it the same."""
    return (room // size - goal // size) ** 2 + (room % size - goal % size) ** 2


def dig(size: int, goal: int, random: "Callable[[int], int]") -> str:
    """Tunnels out from the exit, so that there is exactly one way to it from every room.

    It mostly carries on from the newest room, and now and then from an old one, which gives more
    forks than one long corridor has.
    """
    rooms = bytearray(size * size)
    steps = (-size, 1, size, -1)
    # With a rim that counts as dug, no step needs its bounds checked.
    width = size + 2
    dug = bytearray(b"\x01" * width + (b"\x01" + bytes(size) + b"\x01") * size + b"\x01" * width)
    around = (-width, 1, width, -1)
    dug[goal + 2 * (goal // size) + width + 1] = 1
    growing = [goal]
    chance = 0
    while growing:
        room = growing[-1]
        at = room + 2 * (room // size) + width + 1
        sides = [side for side in (0, 1, 2, 3) if not dug[at + around[side]]]
        if not sides:
            growing.pop()
            continue
        if chance < 48:  # one draw serves five choices, as drawing is slow
            chance = 48**5 + random(48**5)
        chance, choice = divmod(chance, 48)
        side = sides[choice % len(sides)]
        back = side ^ 2
        dug[at + around[side]] = 1
        rooms[room] |= 1 << side
        rooms[room + steps[side]] = 1 << back | back << 4
        growing.insert(0 if choice < 12 else len(growing), room + steps[side])
    return bytes([_FIRST + room for room in rooms]).decode()


def par(maze: str, size: int, start: int, goal: int) -> int:
    """The steps of an explorer who takes the new room nearest the exit, and backs out of dead ends."""
    path, seen, steps = [start], {start}, 0
    while path[-1] != goal:
        room = path[-1]
        doors = ord(maze[room]) - _FIRST
        fresh = [beyond(room, side, size) for side in (0, 1, 2, 3) if doors >> side & 1]
        fresh = [each for each in fresh if each not in seen]
        if len(fresh) > 1:
            fresh = [min([(distance(each, goal, size), each) for each in fresh])[1]]
        if fresh:
            path += fresh
            seen.add(fresh[0])
        else:
            path.pop()
        steps += 1
    return steps
