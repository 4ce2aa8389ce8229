"""Makes the tables and the tile sheets that the firmware reads. Run by `make generate`."""

from pathlib import Path

from generators import flip, noughts, sheets

_TABLES = Path(__file__).parent.parent / "firmware" / "games" / "tables"


def generated_files() -> dict[Path, bytes]:
    return {
        _TABLES / "flip.bin": flip.fewest_moves(),
        _TABLES / "noughts.bin": noughts.worths(),
        **sheets.files(),
    }
