"""The fields of a module in boards/, for the type checker and the reader."""


class Board:
    """Pins are GPIO numbers. A board gives only the bus fields that its display uses."""

    DISPLAY: str  # a module in hal/drivers
    DIGITS: int

    SDA: int
    SCL: int
    I2C_ADDRESSES: tuple[int, ...]  # tried in order

    SCK: int
    MOSI: int
    SELECT: int

    DIO: int
    CLK: int

    KEYPAD_ROWS: tuple[int, ...]  # top first
    KEYPAD_COLUMNS: tuple[int, ...]  # left first
    KEYPAD_LEGEND: str  # "phone" has 1 on top, "calculator" has 7
    PIEZO: int
