"""tests/portable also plays the shortened firmware against the repository's."""

import pytest

from keycade.strip import strip

TRICKY = {
    "a name that a short one would take": """
def f(a, b=2):
    total, c = a + b, 10
    return total * c
result = f(1, b=3)
""",
    "a global that a comprehension also binds": """
size = 5
def f():
    return [size for size in range(2)], size
result = f()
""",
    "a builtin that a comprehension also binds": """
def f():
    return [max for max in range(2)], max(1, 2)
result = f()
""",
    "closures": """
def f():
    count, step = 0, 3
    def add(times):
        nonlocal count
        count += step * times
    add(times=2)
    return count, (lambda step: step + 1)(step=7)
result = f()
""",
    "imports and exceptions": """
def f():
    import math as maths
    try:
        ratio = 1 // 0
    except ZeroDivisionError as error:
        ratio = type(error).__name__
    return ratio, maths.floor(2.5)
result = f()
""",
    "a class inside a function": """
def f():
    class Inner:
        width = 4
    return Inner.width
result = f()
""",
    "a private number that changes": """
_COUNT = 1
def f():
    global _COUNT
    _COUNT += 1
f()
result = _COUNT
""",
    "a private number that an argument hides": """
_N = 1
def f(_N):
    return _N
result = f(2), _N
""",
}


@pytest.mark.parametrize("source", TRICKY.values(), ids=TRICKY)
def test_shortening_changes_no_result(source):
    before, after = {}, {}
    exec(source, before)
    exec(strip(source), after)
    assert after["result"] == before["result"]


def test_private_numbers_and_local_names_go_and_public_ones_stay():
    source = (
        "_STEP = 2\nSIZE = 3\ndef grow(by):\n    larger = SIZE + by * _STEP\n    return larger\n"
    )
    assert strip(source) == "\nSIZE = 3\ndef grow(by):\n a = SIZE + by * 2\n return a\n"
