"""The console: a stack of screens, and one step function that never waits."""

from firmware import catalog
from firmware.monitor import Monitor
from firmware.profile import Profile
from firmware.screens.home import Home
from firmware.sound import CUES, Sound
from hal.key_filter import TICKS_MASK
from hal.ports import Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.screens.screen import Answer, Screen

_RETRY_MS = 1000
_SAVE_AFTER_MS = 1500
_LONGEST_UNSAVED_MS = 30_000


class Console:
    def __init__(self, port: Port, profile: Profile, games: tuple[tuple[str, ...], ...]) -> None:
        self.port = port
        self.profile = profile
        self.monitor = Monitor(port, profile.settings["brightness"])
        self.home = Home(self, games)
        self.screens: list[Screen] = [self.home]
        self.next_deal: int | None = None  # asked for at install; otherwise chance picks
        self.dealt = False  # a new round is about to be drawn
        self.asleep = False
        self.now = 0  # ms since boot, which unlike the port's clock never wraps
        self._sound = Sound(port)
        self._ticks = port.ticks()
        self._stale = True
        self._key = ""  # while it is being answered
        self._games_loaded = 0
        self._failing = self._told_of_display = self._told_of_storage = False
        self._key_at = self._save_at = self._unsaved_since = 0  # 0 for not yet, or not due

    def step(self) -> int:
        """Does all that is due. Returns how many ms may pass before the next step, keys aside."""
        try:
            wait = self._step()
        except Exception as error:
            if isinstance(error, MemoryError) and self._restart():
                return 0
            # If even the crash screen fails, try again at a pace that leaves the board usable.
            wait = _RETRY_MS if self._failing else 0
            self._failing = True
            self.crash(error)
        else:
            self._failing = False
        return wait

    def open(self, screen: "Screen") -> None:
        self.screens.append(screen)
        self._stale = True

    def close(self, count: int = 1) -> None:
        del self.screens[-count:]

    def go_home(self) -> None:
        while len(self.screens) > 1:
            self.screens.pop().leave()
        self.profile.settings["game"] = ""
        catalog.unload()

    def make_room_for(self, name: str) -> None:
        """Compiling a game needs much memory, and in one piece."""
        if self.profile.record and self.profile.record.name != name:
            self.profile.close_record()  # only the latest game's undo is worth its memory
        catalog.unload()
        self.port.collect_garbage()
        self._games_loaded += 1

    def result(self) -> str | None:
        """How the round of the open game ended, if there is one and it has."""
        return self.screens[1].result() if len(self.screens) > 1 else None

    def apply_settings(self) -> None:
        self.monitor.adjust(not self.asleep, self.profile.settings["brightness"])

    def scan_keys(self) -> None:
        """Scans by the wiring that the self-test learned, unless the board's pins have changed."""
        pins, settings = self.port.key_pins, self.profile.settings
        if settings.get("pins") == pins and sorted(settings.get("wiring", ())) == sorted(pins):
            pins = settings["wiring"]
        self.port.start_scanning(pins, self.asleep)

    def touch(self) -> None:
        """Notes that the player is there, and may have changed something that is saved."""
        self._key_at = now = self.now + 1
        self._unsaved_since = self._unsaved_since or now
        self._save_at = min(now + _SAVE_AFTER_MS, self._unsaved_since + _LONGEST_UNSAVED_MS)

    def save(self, afresh: bool = False) -> None:
        self._save_at = self._unsaved_since = 0
        try:
            self.profile.save(afresh)
        except (OSError, MemoryError) as error:
            if not self._told_of_storage:
                self._told_of_storage = True
                self.port.say("Keycade cannot save: %s" % error)
                self.notify(("Cannot save", "Play goes on"), "CAnt SAVE")

    def flush(self) -> None:
        """Saves now whatever was waiting to be saved."""
        if self._save_at:
            self.save()

    def notify(self, lines: tuple[str, str], reading: str) -> None:
        from firmware.screens.notice import Notice

        self.open(Notice(self, lines, reading))

    def crash(self, error: Exception) -> None:
        del self.screens[1:]
        if self.profile.settings.get("game") and self.profile.record:
            self.profile.record.round = None  # taken up again, it would crash again
        self.go_home()  # first, as the error may be a lack of memory
        self.port.collect_garbage()
        self.port.report(error)
        self.scan_keys()
        self._respond("alarm")
        try:
            from firmware.screens.notice import crash_notice

            self.open(crash_notice(self, error))
        except MemoryError:
            pass  # the menu is still of use

    def _restart(self) -> bool:
        """Only a restart mends a heap that compiling game after game has cut to pieces."""
        profile = self.profile
        if not self.port.can_restart or self._games_loaded < 2 or profile.log.newer:
            return False
        if len(self.screens) == 1:
            profile.settings["redo"] = (self.home.index, self._key)
        elif len(self.screens) == 2 and profile.settings.get("game"):
            profile.record = None  # a move may be half made, so its last save stands
        try:
            profile.save()
        except (OSError, MemoryError):
            profile.settings.pop("redo", None)
            return False
        self.port.say("Keycade is restarting, to free memory")
        self.port.restart()
        return True

    def _step(self) -> int:
        port = self.port
        keys = port.keys()
        ticks = port.ticks()
        elapsed = (ticks - self._ticks) & TICKS_MASK
        self._ticks = ticks
        self.now += elapsed
        if self.asleep:
            if not keys:
                return self.monitor.tend(self.now)
            self._set_asleep(False)  # and the key is no move
        else:
            answer = self.screens[-1].advance(elapsed)
            if answer is not None:
                self._respond(answer)
            for key in keys:
                self._key = key
                self._respond(self.screens[-1].press(key))
            self._key = ""
        if self._stale:
            self.monitor.show(self.screens[-1].view(), self.now)
            self._ticks = port.ticks()  # a view's time starts when it can be seen
        return self._after_drawing(keys, elapsed)

    def _after_drawing(self, keys: str, elapsed: int) -> int:
        """All that can wait until the player has the picture."""
        if keys:
            self.touch()
            # Now, and not in the middle of the next key. What lasts, such as undo, then fills the
            # gaps at one end of the heap instead of cutting up the rest.
            self.port.collect_garbage()
        elif self._stale and self._key_at and not self._save_at:
            self._save_at = self.now + _SAVE_AFTER_MS  # the game has moved on by itself
        if self._stale:
            self._stale = False
            self.screens[-1].drawn()
        now = self.now
        # An erase is the one moment at which a power cut loses saves. Just after a deal, a hand
        # is least likely to be on the switch.
        dealt, self.dealt = self.dealt, False
        if dealt and keys and self.profile.wants_tidying():
            self.port.tone(0)
            self.save(afresh=True)
        elif self._save_at and now >= self._save_at:
            self.save()

        wait = self.monitor.tend(now)
        fault = self.monitor.fault
        if fault and (keys or not self._told_of_display):
            self.port.say(fault)
            self._sound.play(CUES["no display"])  # even with the sound off: nothing else can tell
        self._told_of_display = bool(fault)

        minutes = self.profile.settings["sleep"]
        if minutes != "never":
            awake_for = self._key_at + 60_000 * minutes - now
            if awake_for <= 0:
                self._set_asleep(True)
                return 0
            wait = min(wait, awake_for)
        wait = min(wait, self._sound.advance(elapsed), self.screens[-1].patience())
        if self._save_at:
            wait = min(wait, self._save_at - now)
        return 0 if self._stale else wait

    def _set_asleep(self, asleep: bool) -> None:
        self.flush()
        self.asleep = asleep
        self._sound.play(())
        self._sound.advance(0)
        self.apply_settings()
        self.scan_keys()

    def _respond(self, answer: "Answer") -> None:
        if answer is not None:
            self._stale = True
            if answer and self.profile.settings["sound"] == "on":
                self._sound.play(CUES[answer] if isinstance(answer, str) else answer)
