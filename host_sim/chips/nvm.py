"""`microcontroller.nvm` on a Pico: one erase sector of flash, with both of its write paths."""


class PowerCut(BaseException):
    """Nothing in the firmware catches this, as nothing survives a real one."""


class Nvm:
    SIZE = 4096

    def __init__(self, content: bytes = b"") -> None:
        self.content = bytearray(content.ljust(self.SIZE, b"\xff"))
        self.writes = self.erases = 0
        self.bytes_until_cut: int | None = None

    def __len__(self) -> int:
        return self.SIZE

    def __getitem__(self, span: slice) -> bytearray:
        return self.content[span]

    def __setitem__(self, span: slice, data: bytes) -> None:
        if len(self.content[span]) != len(data):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        start = span.start
        if self.content[span].strip(b"\xff"):  # anything but blank bytes costs the whole sector
            data = bytes(self.content[:start]) + data + self.content[span.stop :]
            start = 0
            self.content[:] = b"\xff" * self.SIZE
            self.erases += 1
        arriving = data[: self.bytes_until_cut]
        self.content[start : start + len(arriving)] = arriving
        if self.bytes_until_cut is not None:
            raise PowerCut
