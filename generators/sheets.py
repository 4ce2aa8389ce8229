"""The pixel screens' tile sheets, from the fonts in art/ and a few drawn shapes."""

from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from firmware.layouts import tiles
from hal.tile_panel import Sheet

_ART = Path(__file__).parent / "art"


def _read_font(name: str, height: int) -> dict[str, Image.Image]:
    font = {" ": Image.new("1", (5, height))}
    for block in (_ART / name).read_text().split("\n= ")[1:]:
        names, *rows = [line.split() for line in block.strip().splitlines()]
        for index, glyph_name in enumerate(names):
            glyph = Image.new("1", (5, height))
            glyph.putdata([255 * (dot == "#") for row in rows for dot in row[index]])
            font[glyph_name if len(glyph_name) == 1 else chr(int(glyph_name[2:], 16))] = glyph
    return font


_TEXT = _read_font("text.txt", 8)
_CAPITALS = _read_font("capitals.txt", 5)


def _small(tile: Image.Image, character: str) -> None:
    tile.paste(_TEXT[character])


def _tall(tile: Image.Image, character: str) -> None:
    tile.paste(_TEXT[character].resize((5, 16)))


def _large(tile: Image.Image, character: str) -> None:
    """Double height, and bold. A crowded glyph thickens only its sides, to keep its gaps open."""
    glyph = _TEXT[character].resize((5, 16))
    spread: list[tuple[int, ...]] = [(column, column + 1) for column in range(5)]
    if character in "#*%&@0MWmw":
        spread = [(0, 1), (2,), (3,), (4,), (5, 6)]
    for column, places in enumerate(spread):
        stroke = glyph.crop((column, 0, column + 1, 16))
        for x in places:
            tile.paste(1, (x, 0), stroke)


def _title(tile: Image.Image, character: str) -> None:
    if character != " ":
        tile.paste(1, (0, 0, 6, 7))
        tile.paste(0, (0, 1), _CAPITALS[character.replace("_", " ")])


def _footer(tile: Image.Image, character: str) -> None:
    tile.paste(_CAPITALS[character], (0, 3))


def _cell(tile: Image.Image, symbol: str) -> None:
    draw = ImageDraw.Draw(tile)
    box = (1, 1, 14, 14)
    if symbol in "1*":
        draw.rounded_rectangle(box, 2, fill=1)
    if symbol == "*":
        draw.ellipse((3, 3, 12, 12), outline=0, width=2)
    if symbol in "0+":
        draw.rounded_rectangle(box, 2, outline=1)
    if symbol == "+":
        draw.ellipse((4, 4, 11, 11), fill=1)
    if symbol in ".abcdefghi":
        for along in (1, 4, 7, 8, 11, 14):
            draw.point([(along, 1), (along, 14), (1, along), (14, along)], fill=1)
    if symbol in "Xx":
        for offset in (-1, 0, 1):
            low, high = 3 + max(offset, 0), 12 + min(offset, 0)
            draw.line((low, low - offset, high, high - offset), fill=1)
            draw.line((15 - low, low - offset, 15 - high, high - offset), fill=1)
    if symbol in "Oo":
        draw.ellipse((2, 2, 13, 13), outline=1, width=2)
    if symbol in "xo":
        plate = Image.new("1", tile.size)
        ImageDraw.Draw(plate).rounded_rectangle((0, 0, 15, 15), 2, fill=1)
        tile.paste(ImageChops.logical_xor(tile, plate))
    if symbol in "abcdefghi":
        tile.paste(_TEXT[str(ord(symbol) - ord("a") + 1)], (5, 4))
    if symbol == "\x7f":
        tile.paste(_TEXT["?"], (5, 4))


_PIPS = ("5", "37", "357", "1379", "13579", "134679")


def _piece(tile: Image.Image, symbol: str) -> None:
    draw = ImageDraw.Draw(tile)
    if symbol.isdigit():
        draw.rounded_rectangle((1, 1, 14, 14), 2, fill=1)
        for spot in _PIPS[int(symbol) - 1]:
            y, x = (3 + 4 * place for place in divmod(int(spot) - 1, 3))
            draw.rectangle((x, y, x + 1, y + 1), fill=0)
    elif symbol == ":":
        draw.point([(8, y) for y in range(1, 15, 2)], fill=1)
    elif symbol.isalpha():
        draw.rounded_rectangle((1, 1, 14, 14), 1, fill=1)
        value = str(ord(symbol) - ord("a") + 1)
        for place, digit in enumerate(value):
            tile.paste(0, (8 - 3 * len(value) + 6 * place, 4), _TEXT[digit])
    elif symbol != " ":
        draw.rounded_rectangle((1, 1, 14, 14), 1, outline=1)
        draw.point([(x, y) for x in range(3, 13) for y in range(3, 13) if (x + y) % 3 == 0], fill=1)


def _room(tile: Image.Image, symbol: str) -> None:
    draw = ImageDraw.Draw(tile)
    if symbol == ".":
        draw.point((4, 4), fill=1)
    elif symbol.isalpha():
        corners = ((0, 0), (7, 0), (7, 7), (0, 7), (0, 0))
        draw.point(corners, fill=1)
        for side in range(4):
            if ord(symbol.lower()) - ord("a") >> side & 1:
                draw.line(corners[side : side + 2], fill=1)
        if symbol.isupper():
            draw.rectangle((2, 2, 5, 5), fill=1)


def _pbm(sheet: Sheet, paint: Callable[[Image.Image, str], None]) -> bytes:
    image = Image.new("1", (sheet.width * len(sheet.charset), sheet.height))
    for index, character in enumerate(sheet.charset):
        tile = Image.new("1", (sheet.width, sheet.height))
        paint(tile, character)
        image.paste(tile, (index * sheet.width, 0))
    return b"P4\n%d %d\n" % image.size + image.tobytes()


def files() -> dict[Path, bytes]:
    painters = {
        tiles.SMALL: _small,
        tiles.TALL: _tall,
        tiles.LARGE: _large,
        tiles.TITLE: _title,
        tiles.FOOTER: _footer,
        tiles.CELLS: _cell,
        tiles.PIECES: _piece,
        tiles.ROOMS: _room,
    }
    return {Path(sheet.path): _pbm(sheet, paint) for sheet, paint in painters.items()}
