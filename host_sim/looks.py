"""The colours of each kind of display."""

import math
from dataclasses import dataclass

from host_sim.chips.faces import CharacterFace, DotFace, PixelFace, SegmentFace

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Look:
    glass: Colour
    unlit: Colour
    lit: Colour


def look(face: DotFace) -> Look:
    match face:
        case SegmentFace():
            return Look((16, 8, 8), (40, 18, 16), _dimmed((255, 64, 40), face.brightness))
        case CharacterFace(backlit=True):
            return Look((150, 196, 44), (138, 184, 38), (18, 36, 14))
        case CharacterFace():
            return Look((58, 72, 36), (54, 68, 33), (18, 28, 14))
        case PixelFace():
            return Look((4, 6, 10), (4, 6, 10), _dimmed((200, 236, 255), face.brightness))


def seen_brightness(brightness: float) -> float:
    """The eye sees far less than the change in light."""
    return 0.55 + 0.45 * math.pow(brightness, 0.4)


def _dimmed(colour: Colour, brightness: float) -> Colour:
    red, green, blue = (round(part * seen_brightness(brightness)) for part in colour)
    return red, green, blue
