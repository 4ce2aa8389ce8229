"""Strict fakes of the CircuitPython modules that the port uses. displayio is Blinka's own."""

from collections import deque
from types import SimpleNamespace

from tests.fakes.circuit import module

ENODEV = 19


class Pin(int):
    pass


class Event:
    key_number = timestamp = 0
    pressed = True


class EventQueue:
    def __init__(self, size):
        self._size, self._events, self.overflowed = size, deque(), False

    def __bool__(self):
        return bool(self._events)

    def record(self, *event):
        if len(self._events) < self._size:
            self._events.append(event)
        else:
            self.overflowed = True  # and it is the newest that is lost

    def get_into(self, event):
        if not self._events:
            return False
        event.key_number, event.pressed, event.timestamp = self._events.popleft()
        return True

    def clear(self):
        self._events.clear()
        self.overflowed = False


class Lockable:
    locked = False

    def try_lock(self):
        taken, self.locked = not self.locked, True
        return taken

    def unlock(self):
        self.locked = False

    def require_lock(self):
        if not self.locked:
            raise RuntimeError("Function requires lock")


def modules(circuit):
    def ticks_ms():
        return circuit.now % 2**29

    def claim(*pins):
        assert all(isinstance(pin, Pin) for pin in pins)
        circuit.claim(*pins)

    class KeyMatrix:
        def __init__(self, row_pins, column_pins, *, interval, max_events):
            assert (*row_pins, *column_pins) == circuit.keypad_pins
            assert int(interval * 1024) == 1
            claim(*row_pins, *column_pins)
            self.events = EventQueue(max_events)
            self._down = circuit.keypad.scan()  # keys down at the start give no press
            circuit.every_ms.append(self._scan)

        def _scan(self):
            down = circuit.keypad.scan()
            for key in range(12):
                if (down ^ self._down) >> key & 1:
                    self.events.record(key, bool(down >> key & 1), ticks_ms())
            self._down = down

        def reset(self):
            self._down = 0
            self._scan()

        def deinit(self):
            circuit.every_ms.remove(self._scan)
            circuit.claimed -= set(circuit.keypad_pins)

    class PWMOut:
        def __init__(self, pin, *, frequency, variable_frequency):
            assert variable_frequency
            claim(pin)
            self._pin, self.frequency = pin, frequency

        def _set_duty(self, duty):
            assert self.frequency > 0
            circuit.sound(self._pin, self.frequency if duty else 0)

        duty_cycle = property(fset=_set_duty)

        def deinit(self):
            circuit.claimed.remove(self._pin)

    class DigitalInOut:
        def __init__(self, pin):
            claim(pin)
            self._pin, self._is_output = pin, False

        def switch_to_output(self, value):
            self._is_output = True
            self.value = value

        def switch_to_input(self, pull):
            assert pull == "up"
            self._is_output = False
            circuit.drive(self._pin, None)

        def _set_value(self, value):
            if not self._is_output:
                raise AttributeError("Cannot set value when direction is input.")
            circuit.drive(self._pin, int(value))

        value = property(fset=_set_value)

    class I2C(Lockable):
        def __init__(self, scl, sda, *, frequency):
            claim(scl, sda)
            circuit.open_i2c(sda, scl, frequency)

        def probe(self, address):
            self.require_lock()
            return address == circuit.chip.address

        def writeto(self, address, buffer):
            self.require_lock()
            circuit.i2c_write(address, buffer, ENODEV)

        def deinit(self):
            circuit.claimed -= {circuit.board.SDA, circuit.board.SCL}

    class SPI(Lockable):
        def __init__(self, clock, *, MOSI):  # noqa: N803
            claim(clock, MOSI)
            self._pins = clock, MOSI

        def configure(self, *, baudrate):
            self.require_lock()
            circuit.open_spi(*self._pins, baudrate)

        def write(self, data):
            self.require_lock()
            circuit.spi_write(data)

    pins = SimpleNamespace(**{f"GPIO{number}": Pin(number) for number in range(30)})
    return [
        module("microcontroller", Pin=Pin, pin=pins),
        module("keypad", KeyMatrix=KeyMatrix, Event=Event),
        module("pwmio", PWMOut=PWMOut),
        module("digitalio", DigitalInOut=DigitalInOut, Pull=SimpleNamespace(UP="up")),
        module("busio", I2C=I2C, SPI=SPI),
        module("supervisor", ticks_ms=ticks_ms),
        module("time", sleep=lambda seconds: circuit.advance(round(seconds * 1000))),
    ]
