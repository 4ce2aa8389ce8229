"""The colours of each kind of display."""

from dataclasses import dataclass

from host_sim.chips.faces import CharacterFace, Face, PixelFace, SegmentFace

Colour = tuple[int, int, int]


@dataclass(frozen=True)
class Look:
    glass: Colour
    unlit: Colour
    lit: Colour


def look(face: Face) -> Look:
    match face:
        case SegmentFace():
            return Look((16, 8, 8), (40, 18, 16), _dimmed((255, 64, 40), face.brightness))
        case CharacterFace(backlit=True):
            return Look((150, 196, 44), (138, 184, 38), (18, 36, 14))
        case CharacterFace():
            return Look((58, 72, 36), (54, 68, 33), (18, 28, 14))
        case PixelFace():
            return Look((4, 6, 10), (4, 6, 10), _dimmed((200, 236, 255), face.brightness))


def _dimmed(colour: Colour, brightness: float) -> Colour:
    """The eye sees far less than the change in light."""
    red, green, blue = (round(part * (0.55 + 0.45 * brightness**0.4)) for part in colour)
    return red, green, blue
