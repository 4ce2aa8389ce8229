"""The pin claims, the clock and the bus checks that both runtimes' fake modules share."""

from types import ModuleType

from host_sim.chips.keypad import Keypad
from host_sim.chips.nvm import Nvm
from host_sim.circuit import Circuit


def module(name, **members):
    """A module that has these names and no others."""
    fake = ModuleType(name)
    vars(fake).update(members)
    return fake


class StrictCircuit(Circuit):
    def __init__(self, board):
        super().__init__(board, Keypad(board))
        self.now = 2**29 - 300  # the clock wraps during every test
        self.nvm = Nvm()
        self.every_ms = []
        self.claimed = set()
        self.interrupt_at = None
        self.on_usb = True
        self.light_sleeps = 0
        self.bus_error = None  # raised by I2C, while it is set

    @property
    def hertz(self):
        return self.tones[-1][1] if self.tones else 0

    def advance(self, ms):
        for _ in range(ms):
            self.now += 1
            for action in list(self.every_ms):
                action()
            if self.now == self.interrupt_at:
                raise KeyboardInterrupt

    def claim(self, *pins):
        for pin in pins:
            if pin in self.claimed:
                raise ValueError(f"GP{pin} in use")
            self.claimed.add(pin)

    def drive(self, pin, high):
        super().drive(pin, high)
        self.read(getattr(self.board, "DIO", pin))  # which fails if outputs are fighting

    def open_i2c(self, sda, scl, hertz):
        assert (sda, scl) == (self.board.SDA, self.board.SCL)
        assert hertz <= (100_000 if self.board.DISPLAY == "lcd1602" else 400_000)

    def i2c_write(self, address, data):
        if self.bus_error:
            raise self.bus_error
        super().i2c_write(address, bytes(data))

    def open_spi(self, sck, mosi, hertz):
        assert (sck, mosi) == (self.board.SCK, self.board.MOSI)
        assert hertz <= (2_000_000 if self.board.DISPLAY == "max7219" else 62_500_000)

    def spi_write(self, data):
        assert not self.read(self.board.SELECT)
        super().spi_write(bytes(data))
