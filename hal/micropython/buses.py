"""I2C, SPI and plain pins on MicroPython."""

import machine

from hal.ports import Bus, Pin, Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.board import Board


class I2cBus(Bus):
    def __init__(self, port: Port, hertz: int) -> None:
        board = port.board
        controller = board.SDA // 2 % 2  # the two controllers take pairs of pins in turn
        sda, scl = machine.Pin(board.SDA), machine.Pin(board.SCL)
        self._i2c = machine.I2C(controller, sda=sda, scl=scl, freq=hertz)
        self._address = port.pick_address([at for at in board.I2C_ADDRESSES if self._answers(at)])

    def write(self, data: bytes | bytearray) -> None:
        self._i2c.writeto(self._address, data)

    def _answers(self, address: int) -> bool:
        try:
            self._i2c.writeto(address, b"")
        except OSError:
            return False
        return True


class SpiBus(Bus):
    def __init__(self, board: "Board", hertz: int) -> None:
        self._select = machine.Pin(board.SELECT, machine.Pin.OUT, value=1)
        controller = board.SCK // 8 % 2  # the two controllers take eight pins in turn
        sck, mosi = machine.Pin(board.SCK), machine.Pin(board.MOSI)
        # Left unsaid, MISO would claim its default pin, which may be a keypad line.
        self._spi = machine.SPI(controller, baudrate=hertz, sck=sck, mosi=mosi, miso=None)

    def write(self, data: bytes | bytearray) -> None:
        self._select(0)
        self._spi.write(data)
        self._select(1)


class OutputPin(Pin):
    def __init__(self, number: int) -> None:
        self._pin = machine.Pin(number, machine.Pin.OUT, value=1)

    def write(self, level: int) -> None:
        self._pin(level)

    def release(self) -> None:
        self._pin.init(machine.Pin.IN, machine.Pin.PULL_UP)

    def take_low(self) -> None:
        self._pin.init(machine.Pin.OUT, value=0)
