"""What a person sees on each kind of display. Equal faces look the same."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SegmentFace:
    """One byte per digit from the left: segment a is bit 0, g bit 6 and the dot bit 7."""

    digits: bytes
    brightness: float


@dataclass(frozen=True)
class CharacterFace:
    """Two lines of 16 codes. Codes below 16 show the eight glyphs, of eight rows each."""

    lines: tuple[bytes, bytes]
    glyphs: bytes
    backlit: bool


@dataclass(frozen=True)
class PixelFace:
    """128x64 pixels as eight pages. Each byte is a column of eight, with its low bit on top."""

    pages: bytes
    brightness: float


@dataclass(frozen=True)
class ColourFace:
    """240x240 pixels in big-endian RGB565."""

    pixels: bytes
    brightness: float


DotFace = SegmentFace | CharacterFace | PixelFace
Face = DotFace | ColourFace
