"""Clock, keypad and piezo on CircuitPython."""

import time

import keypad
import microcontroller
import pwmio
import supervisor

from hal.ports import Bus, Pin, Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hal.board import Board
    from hal.display import Display

_SCAN_SECONDS = 0.001
_QUEUE_LENGTH = 256
_HALF_DUTY = 0x8000


def gpio(number: int) -> microcontroller.Pin:
    pin: microcontroller.Pin = getattr(microcontroller.pin, "GPIO%d" % number)  # type: ignore[attr-defined]
    return pin


class CircuitPythonPort(Port):
    def __init__(self, board: "Board") -> None:
        super().__init__(board)
        self._piezo = pwmio.PWMOut(gpio(board.PIEZO), frequency=440, variable_frequency=True)
        self._matrix = keypad.KeyMatrix(
            [gpio(number) for number in board.KEYPAD_ROWS],
            [gpio(number) for number in board.KEYPAD_COLUMNS],
            interval=_SCAN_SECONDS,
            max_events=_QUEUE_LENGTH,
        )
        self._matrix.reset()  # or a key that is already down would go unseen by the ghost filter
        self._events = self._matrix.events
        self._event = keypad.Event()
        self._down = 0

    def ticks(self) -> int:
        return supervisor.ticks_ms()

    def has_scans(self) -> bool:
        return bool(self._events)

    def feed_scans(self) -> None:
        events, event = self._events, self._event
        overflowed = events.overflowed
        more = events.get_into(event)
        while more:
            # The events of one scan share a timestamp, and are queued in one interrupt.
            scanned_at = event.timestamp
            while more and event.timestamp == scanned_at:
                bit = 1 << event.key_number
                self._down = self._down | bit if event.pressed else self._down & ~bit
                more = events.get_into(event)
            self.key_filter.scan(self._down, scanned_at)
        if overflowed:
            # A release may have been dropped. Start afresh: keys still down are reported again,
            # too soon for the filter to count them twice.
            events.clear()
            self._down = 0
            self.key_filter.scan(0, self.ticks())
            self._matrix.reset()

    def doze(self) -> None:
        time.sleep(_SCAN_SECONDS)

    def pause(self, ms: int) -> None:
        time.sleep((ms + 1) / 1000)  # a sleep ends on a tick, which may be almost due

    def tone(self, hertz: int) -> None:
        if hertz:
            self._piezo.frequency = hertz
        self._piezo.duty_cycle = _HALF_DUTY if hertz else 0

    def display(self) -> "Display":
        if self.board.DISPLAY == "ssd1306":
            from hal.circuitpython.panel import connect_ssd1306

            return connect_ssd1306(self)
        return super().display()

    def i2c(self, hertz: int) -> Bus:
        from hal.circuitpython.buses import I2cBus

        return I2cBus(self, hertz)

    def spi(self, hertz: int) -> Bus:
        from hal.circuitpython.buses import SpiBus

        return SpiBus(self.board, hertz)

    def pin(self, number: int) -> Pin:
        from hal.circuitpython.buses import OutputPin

        return OutputPin(number)

    def report(self, error: Exception) -> None:
        import traceback

        traceback.print_exception(error)

    def close(self) -> None:
        self.tone(0)
        self._piezo.deinit()
        self._matrix.deinit()
