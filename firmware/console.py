"""The console: a stack of screens, and one step function that never waits."""

from firmware import catalog
from firmware.profile import Profile
from firmware.screens.home import Home
from firmware.sound import CUES, Sound
from firmware.view import BaseLayout, View
from hal.key_filter import TICKS_MASK
from hal.ports import Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.screens.screen import Answer, Screen

_RETRY_MS = 1000


class Console:
    """Keeps time as milliseconds gone by, so that nothing above it meets the clock's wrap."""

    view: View

    def __init__(self, port: Port, profile: Profile) -> None:
        self.port = port
        self.profile = profile
        self.display = port.display()
        layouts = __import__("firmware.layouts." + self.display.kind, None, None, ("Layout",))
        self.layout: BaseLayout = layouts.Layout(self.display, port.key_filter.legend)
        self.home = Home(self)
        self.screens: list[Screen] = [self.home]
        self.next_deal: int | None = None  # asked for at install; otherwise chance picks
        self._sound = Sound(port)
        self._then = port.ticks()
        self._stale = True
        self._failing = False
        self._age = self._redraw_at = 0
        self.apply_settings()

    def step(self) -> int:
        """Does all that is due. Returns how many ms may pass before the next step, keys aside."""
        try:
            wait = self._step()
        except Exception as error:
            # If even the crash screen fails, try again at a pace that leaves the board usable.
            wait = _RETRY_MS if self._failing else 0
            self._failing = True
            self.crash(error)
        else:
            self._failing = False
        return wait

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)

    def close(self, count: int = 1) -> None:
        del self.screens[-count:]

    def go_home(self) -> None:
        while len(self.screens) > 1:
            self.screens.pop().leave()
        catalog.unload()

    def result(self) -> str | None:
        """How the round of the open game ended, if there is one and it has."""
        return self.screens[1].result() if len(self.screens) > 1 else None

    def turn_page(self, step: int) -> None:
        self._age = self._redraw_at = self.layout.turned(self.view, self._age, step)

    def apply_settings(self) -> None:
        self.display.set_brightness(self.profile.settings["brightness"])

    def crash(self, error: Exception) -> None:
        self.port.report(error)
        del self.screens[1:]  # the round goes too: taken up again, it would crash again
        catalog.unload()  # first, as the error may be a lack of memory
        from firmware.screens.crash import Crash

        self.open(Crash(self, error))
        self._respond("alarm")

    def _step(self) -> int:
        keys = self.port.keys()
        now = self.port.ticks()
        elapsed = (now - self._then) & TICKS_MASK
        self._then = now
        self._age += elapsed

        self._respond(self.screens[-1].advance(elapsed))
        for key in keys:
            self._respond(self.screens[-1].press(key))

        screen = self.screens[-1]
        if self._stale:
            self.view = screen.view()
            self._age = self._redraw_at = 0
        if self._age >= self._redraw_at:
            self._redraw_at = self._age + self.layout.draw(self.view, self._age)
        if self._stale:
            self._stale = False
            self._then = self.port.ticks()  # a view's time starts when it can be seen
        # Sound comes after the picture, which is what a player waits for.
        return min(self._redraw_at - self._age, self._sound.advance(elapsed), screen.patience())

    def _respond(self, answer: "Answer") -> None:
        if answer is not None:
            self._stale = True
            if answer and self.profile.settings["sound"] == "on":
                self._sound.play(CUES[answer] if isinstance(answer, str) else answer)
