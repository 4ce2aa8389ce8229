"""Blackjack 13's table: for each hand, a bit for each of the dealer's cards that says to draw."""

from functools import cache
from statistics import fmean

from firmware.games.blackjack import DEALER_STANDS, LIMIT

_DECK = frozenset(range(1, 11))
_Hand = frozenset[int]


def draws() -> bytes:
    table = bytearray()
    for cards in range(1 << len(_DECK)):
        hand = frozenset(card for card in _DECK if cards >> card - 1 & 1)
        better = [
            shown
            for shown in (_DECK - hand if 0 < sum(hand) <= LIMIT else ())
            if _drawing(hand, shown) > _standing(hand, frozenset([shown]))
        ]
        table += sum(1 << shown - 1 for shown in better).to_bytes(2, "little")
    return bytes(table)


@cache
def _standing(hand: _Hand, dealer: _Hand) -> float:
    """The average gain for one chip."""
    if sum(dealer) < DEALER_STANDS:
        return fmean(_standing(hand, dealer | {card}) for card in sorted(_DECK - hand - dealer))
    if sum(dealer) > LIMIT:
        return 1
    return (sum(hand) > sum(dealer)) - (sum(hand) < sum(dealer))


@cache
def _drawing(hand: _Hand, shown: int) -> float:
    hands = [hand | {card} for card in sorted(_DECK - hand - {shown})]
    return fmean(
        -1 if sum(each) > LIMIT else max(_standing(each, frozenset([shown])), _drawing(each, shown))
        for each in hands
    )
