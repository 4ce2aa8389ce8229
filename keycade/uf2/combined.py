"""One UF2 file that holds a runtime and its file system."""

from uf2utils.block import DataBlock
from uf2utils.header import Header

from keycade.bundle import Files
from keycade.errors import UserError
from keycade.models import NVM_BYTES, Model
from keycade.runtimes import CIRCUITPYTHON
from keycade.uf2.file_systems import file_system
from keycade.uf2.runtime_image import FAMILIES, RuntimeImage

_FLASH = 0x10000000
_PAGE, _SECTOR = 256, 4096
_HAS_FAMILY = 0x2000


def combine(image: RuntimeImage, model: Model, files: Files) -> bytes:
    family, offset = FAMILIES[model.chip], model.files_offset(image.runtime)
    blocks = image.blocks()
    pages = {
        block.header.address - _FLASH: bytes(block.payload)
        for block in blocks
        if block.header.board_family == family
    }
    # nvm, where the saves are, lies between the two and is never written.
    if max(pages) >= offset - (NVM_BYTES if image.runtime is CIRCUITPYTHON else 0):
        raise UserError(f"the image does not fit a {model.title}; name the right one with --model")
    content = file_system(image.runtime, files, model.flash_bytes - offset)
    pages |= {offset + at: content[at : at + _PAGE] for at in range(0, len(content), _PAGE)}

    # The RP2040's boot loader tells sectors apart by block number, so one that is only partly
    # filled spoils those after it (erratum RP2040-E14).
    sectors = sorted({address // _SECTOR * _SECTOR for address in pages})
    addresses = [sector + at for sector in sectors for at in range(0, _SECTOR, _PAGE)]
    ours = [
        DataBlock(
            pages.get(address, b"").ljust(_PAGE, b"\0"),
            Header(_HAS_FAMILY, _FLASH + address, _PAGE, number, len(addresses), family),
        )
        for number, address in enumerate(addresses)
    ]
    # An RP2350 image starts with a block of another family, for that chip's own erratum E10.
    first = image.content[:512] if blocks[0].header.board_family != family else b""
    return first + b"".join(bytes(block.as_bytes) for block in ours)
