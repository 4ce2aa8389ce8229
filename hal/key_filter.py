"""Turns raw scans of the keypad into key presses, free of chatter and ghosts."""

# Both runtimes' clocks wrap. Masked to this width, one subtraction serves them both.
TICKS_MASK = 0x1FFFFFFF

LEGENDS = {"phone": "123456789*0#", "calculator": "789456123*0#"}

_REARM_MS = 20
_CONFIRM_MS = 3  # at least two more scans


class KeyFilter:
    """Judges whole scans. A scan is a mask with one bit per key, along each row from the top.

    A key acts on first contact, and cannot act again until it has been open for 20 ms.

    With no diodes, three corners of a rectangle make the fourth read as down, and that ghost can
    show a scan before the key that causes it. So a press is dropped while three keys are held.
    A ghost also always shares its row with a real key: a press that does so waits two scans, in
    case both other corners closed just after their row was read.
    """

    def __init__(self, legend: str, has_ghosts: bool = True) -> None:
        self._has_ghosts = has_ghosts
        self.legend = LEGENDS[legend]
        self.unconfirmed = ""
        self._unconfirmed_at = 0
        self._pressed = ""
        self.down = 0
        self._opened_at: dict[int, int] = {}

    def scan(self, down: int, now: int) -> None:
        """Takes a scan that differs from the last one, with the time at which it was made."""
        if self.unconfirmed:
            self._confirm(now)
        held = self.down
        if self._opened_at:
            held |= self._still_settling(now)
        opened = self.down & ~down
        while opened:
            bit = opened & -opened
            self._opened_at[bit] = now
            opened ^= bit
        self.down = down

        fresh = down & ~held
        held |= down
        held &= held - 1
        if held & (held - 1) and self._has_ghosts:  # a third key is left after taking two away
            self.unconfirmed = ""
            return
        position = 0
        while fresh:
            if fresh & 1:
                row = 7 << (position - position % 3)
                if down & row == 1 << position or not self._has_ghosts:
                    self._pressed += self.legend[position]
                else:
                    self.unconfirmed += self.legend[position]
                    self._unconfirmed_at = now
            fresh >>= 1
            position += 1

    def ignore_held(self, now: int) -> None:
        """Any key that is down now, or within 20 ms, must be let go before it acts."""
        self._opened_at = {1 << position: now for position in range(12)}

    def take(self, now: int) -> str:
        """Returns the keys pressed since the last call, oldest first."""
        if self.unconfirmed:
            self._confirm(now)
        pressed, self._pressed = self._pressed, ""
        return pressed

    def _confirm(self, now: int) -> None:
        if (now - self._unconfirmed_at) & TICKS_MASK >= _CONFIRM_MS:
            self._pressed += self.unconfirmed
            self.unconfirmed = ""

    def _still_settling(self, now: int) -> int:
        settling = 0
        for bit in tuple(self._opened_at):
            if (now - self._opened_at[bit]) & TICKS_MASK < _REARM_MS:
                settling |= bit
            else:
                del self._opened_at[bit]
        return settling
