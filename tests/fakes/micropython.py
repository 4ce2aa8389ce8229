"""Strict fakes of the MicroPython modules that the port uses, as they behave on a Pico."""

from tests.fakes.circuit import module

EIO = 5
MONO_VLSB, MONO_HLSB = 0, 3


class FrameBuffer:
    def __init__(self, buffer, width, height, layout, stride=None):
        assert not memoryview(buffer).readonly
        self.buffer, self.width, self.height, self.layout = buffer, width, height, layout
        self.stride = stride or width
        assert self._place(width - 1, height - 1)[0] < len(buffer)

    def _place(self, x, y):
        if self.layout == MONO_VLSB:
            return y // 8 * self.stride + x, 1 << y % 8
        return y * ((self.stride + 7) // 8) + x // 8, 0x80 >> x % 8

    def blit(self, source, left, top):
        for x in range(max(0, left), min(self.width, left + source.width)):
            for y in range(max(0, top), min(self.height, top + source.height)):
                (index, bit), (at, mask) = self._place(x, y), source._place(x - left, y - top)
                self.buffer[index] = self.buffer[index] & ~bit | (
                    bit if source.buffer[at] & mask else 0
                )


def modules(circuit):
    class Pin:
        IN, OUT, OPEN_DRAIN, PULL_UP = "in", "out", "open drain", "pull up"  # and no pull-down

        def __init__(self, number, mode=None, pull=None, *, value=None):
            circuit.claim(number)
            self.number = number
            if mode:
                self.init(mode, pull, value=value)

        def init(self, mode, pull=None, *, value=None):
            self.mode, self.pull = mode, pull
            if mode == Pin.IN:
                circuit.drive(self.number, None)
            else:
                assert value is not None, "the pin would start at whatever level it last had"
                self(value)

        def __call__(self, level=None):
            if level is None:
                assert self.pull == Pin.PULL_UP, "the pin is floating"
                return circuit.read(self.number)
            assert self.mode != Pin.IN
            circuit.drive(self.number, None if level and self.mode == Pin.OPEN_DRAIN else level)
            return None

    class PWM:
        def __init__(self, pin, *, freq, duty_u16):
            self._pin = pin
            self.freq(freq)
            self.duty_u16(duty_u16)

        def freq(self, hertz):
            if hertz < 8:
                raise ValueError("freq too small")
            self._hertz = hertz

        def duty_u16(self, duty):
            circuit.sound(self._pin.number, self._hertz if duty else 0)

    class I2C:
        def __init__(self, controller, *, sda, scl, freq):
            assert controller == 0
            circuit.open_i2c(sda.number, scl.number, freq)

        def writeto(self, address, data):
            circuit.i2c_write(address, data, EIO)

    class SPI:
        def __init__(self, controller, *, baudrate, sck, mosi, miso):
            assert (controller, miso) == (0, None)
            circuit.open_spi(sck.number, mosi.number, baudrate)

        def write(self, data):
            circuit.spi_write(data)

    class Timer:
        def __init__(self, number, *, freq, callback, hard):
            assert (number, freq, hard) == (-1, 1000, True)
            self._fire = lambda: callback(self)
            circuit.every_ms.append(self._fire)

        def deinit(self):
            circuit.every_ms.remove(self._fire)

    def idle():
        circuit.advance(1)

    return [
        module("machine", Pin=Pin, PWM=PWM, I2C=I2C, SPI=SPI, Timer=Timer, idle=idle),
        module("time", ticks_ms=lambda: circuit.now % 2**30, sleep_ms=circuit.advance),
        module("framebuf", FrameBuffer=FrameBuffer, MONO_VLSB=MONO_VLSB, MONO_HLSB=MONO_HLSB),
    ]
