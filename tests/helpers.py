"""Things that a player does, for tests to call."""

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def choose(sim, label):
    """Steps through the open menu to the entry that starts with `label`, and chooses it."""
    for _ in range(20):
        if sim.view.lines[0].startswith(label):
            sim.press("#")
            return
        sim.press("6")
    raise AssertionError(f"no entry {label!r}")


def hint(sim):
    sim.press("0")
    return sim.view.marked


def current(sim):
    """The round in play."""
    return sim.console.screens[1].round


def win_unaided(sim):
    while not sim.result:
        sim.press(current(sim).game.hint())


def next_round(sim, key="#"):
    sim.wait(500)
    sim.press(key)


def shows(sim, text):
    return any(text in line for line in sim.text)


def tones(sim):
    """The notes played since the last call."""
    played = [hertz for _, hertz in sim.circuit.tones if hertz]
    sim.circuit.tones.clear()
    return played
