"""The computer's end of the Pico's USB serial port."""

from typing import Any


class UsbSerial:
    """Sends to the Pico only when there is something to send, as a real computer does.

    Left alone, rp2040py answers every read at once with an empty packet. The interrupts from that
    would take a third of the processor's time and never let it sleep.
    """

    def __init__(self, cdc: Any) -> None:
        self.received = bytearray()
        self._cdc = cdc
        self._unsent = b""
        self._wanted = 0  # the size of the read that the Pico has open
        self._other_reads = cdc.usb.on_endpoint_read
        cdc.on_serial_data = self.received.extend
        cdc.usb.on_endpoint_read = self._read

    def send(self, data: bytes) -> None:
        self._unsent += data
        self._deliver()

    def _read(self, endpoint: int, size: int) -> None:
        if endpoint == self._cdc._out_endpoint:
            self._wanted = size
            self._deliver()
        else:
            self._other_reads(endpoint, size)

    def _deliver(self) -> None:
        if self._wanted and self._unsent and self._cdc._out_endpoint >= 0:
            packet, self._unsent = self._unsent[: self._wanted], self._unsent[self._wanted :]
            self._wanted = 0
            self._cdc.usb.endpoint_read_done(self._cdc._out_endpoint, bytearray(packet))
