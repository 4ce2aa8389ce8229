"""When to roll again in Notone. Whole numbers only, so that every Python decides alike."""

WAYS = (0, 0, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)  # of rolling each total, in 36
_ALL_POINTS = 252  # the sum of all 36 rolls

_TURN_MEAN = 27
_TURN_VARIANCE = 1100
# The normal distribution's upper half in 10,000ths, at quarters of a standard deviation.
_NORMAL = (0, 987, 1915, 2734, 3413, 3944, 4332, 4599, 4772, 4878, 4938, 4970, 4987, 4994, 4998)


def risk(forbidden: int, points: int) -> int:
    """The average loss from one more roll, as a percentage of its average gain."""
    return 100 * points * WAYS[forbidden] // (_ALL_POINTS - forbidden * WAYS[forbidden])


def should_roll(forbidden: int, points: int, lead: int, own_turns: int, their_turns: int) -> bool:
    """Plays to win. `lead` leaves out this turn's points, and the turns are those still to come.

    The rest of the game is taken as one bell curve, and the question is whether one more roll
    raises the chance of ending ahead.
    """
    if not own_turns + their_turns:
        return lead + points <= 0
    lead += _TURN_MEAN * (own_turns - their_turns)
    spread = 1
    while spread * spread < _TURN_VARIANCE * (own_turns + their_turns):
        spread += 4
    banked = _chance(lead + points, spread)
    loss = WAYS[forbidden] * (banked - _chance(lead, spread))
    gain = (_ALL_POINTS - forbidden * WAYS[forbidden]) * (
        _chance(lead + points + 7, spread) - banked
    )
    if loss == gain == 0:  # the game is as good as settled
        return lead < 0 or risk(forbidden, points) < 100
    return gain > 7 * loss


def _chance(lead: int, spread: int) -> int:
    step, part = divmod(4 * abs(lead), spread)
    if step + 1 >= len(_NORMAL):
        half = _NORMAL[-1] * spread
    else:
        half = _NORMAL[step] * (spread - part) + _NORMAL[step + 1] * part
    return half if lead > 0 else -half
