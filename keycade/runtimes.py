"""The two Pythons that a Pico can run."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Runtime:
    name: str
    title: str
    oldest: tuple[int, ...]
    entry_file: str
    rivals: tuple[str, ...] = ()  # files that the runtime would run in place of the entry file

    def __reduce__(self) -> str:
        """There are only the two, which are told apart by identity, in other processes too."""
        return self.name.upper()


CIRCUITPYTHON = Runtime("circuitpython", "CircuitPython", (9, 2, 5), "code.py", ("code.txt",))
MICROPYTHON = Runtime("micropython", "MicroPython", (1, 26), "main.py")
RUNTIMES = {runtime.name: runtime for runtime in (CIRCUITPYTHON, MICROPYTHON)}
