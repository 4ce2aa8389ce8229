"""I2C, SPI and plain pins on CircuitPython. Each bus has one user, so its lock is kept."""

import busio
import digitalio

from hal.circuitpython.port import gpio
from hal.ports import Bus, Pin, Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.board import Board


class I2cBus(Bus):
    def __init__(self, port: Port, hertz: int) -> None:
        board = port.board
        self.i2c = busio.I2C(gpio(board.SCL), gpio(board.SDA), frequency=hertz)
        self.i2c.try_lock()
        self.address = port.pick_address([at for at in board.I2C_ADDRESSES if self.i2c.probe(at)])

    def write(self, data: bytes | bytearray) -> None:
        self.i2c.writeto(self.address, data)


class SpiBus(Bus):
    def __init__(self, board: "Board", hertz: int) -> None:
        self._select = digitalio.DigitalInOut(gpio(board.SELECT))
        self._select.switch_to_output(True)
        self._spi = busio.SPI(gpio(board.SCK), MOSI=gpio(board.MOSI))
        self._spi.try_lock()
        self._spi.configure(baudrate=hertz)

    def write(self, data: bytes | bytearray) -> None:
        self._select.value = False
        self._spi.write(data)
        self._select.value = True


class OutputPin(Pin):
    def __init__(self, number: int) -> None:
        self._pin = digitalio.DigitalInOut(gpio(number))
        self._pin.switch_to_output(True)

    def write(self, level: int) -> None:
        self._pin.value = level != 0

    def release(self) -> None:
        self._pin.switch_to_input(digitalio.Pull.UP)

    def take_low(self) -> None:
        self._pin.switch_to_output(False)
