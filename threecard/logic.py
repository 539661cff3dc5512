"""The assignment's ThreeCardLogic, and the ranking behind it."""

from collections.abc import Sequence
from typing import NamedTuple

from threecard.card import ACE, Card
from threecard.rules import HAND_SIZE, PAIR_PLUS_PAYS, QUALIFYING_VALUE, HandType

NEITHER_WINS, DEALER_WINS, PLAYER_WINS = 0, 1, 2

_WORST_TO_BEST = tuple(HandType)


class Strength(NamedTuple):
    """How good a hand is. Python compares `place` first, then `values`. The greater one wins."""

    place: int  # The place of the hand's type, from 0 for a high card to 5 for a straight flush.
    values: tuple[int, ...]  # The cards' values, in the order in which they are compared.


class ThreeCardLogic:
    """Ranks and compares hands of three cards, and never reorders them."""

    @staticmethod
    def evalHand(hand: Sequence[Card]) -> int:
        """0 high card, 1 straight flush, 2 three of a kind, 3 straight, 4 flush, 5 pair."""
        low, middle, high = sorted(_values(hand))
        straight = low + 1 == middle == high - 1
        flush = hand[0].suit == hand[1].suit == hand[2].suit
        if straight and flush:
            return int(HandType.STRAIGHT_FLUSH)
        if low == high:
            return int(HandType.THREE_OF_A_KIND)
        if straight:
            return int(HandType.STRAIGHT)
        if flush:
            return int(HandType.FLUSH)
        if middle in (low, high):
            return int(HandType.PAIR)
        return int(HandType.HIGH_CARD)

    @classmethod
    def evalPPWinnings(cls, hand: Sequence[Card], bet: int) -> int:
        """The profit on a Pair Plus bet, without the stake, or 0 if it lost."""
        if bet < 0:
            raise ValueError(f"a bet is 0 or more, not {bet}")
        return bet * PAIR_PLUS_PAYS.get(HandType(cls.evalHand(hand)), 0)

    @classmethod
    def compareHands(cls, dealer: Sequence[Card], player: Sequence[Card]) -> int:
        """0 if neither hand wins, 1 if the dealer's does, 2 if the player's does."""
        dealers, players = strength(dealer, cls), strength(player, cls)
        if dealers == players:
            return NEITHER_WINS
        return DEALER_WINS if dealers > players else PLAYER_WINS

    @classmethod
    def dealer_qualifies(cls, hand: Sequence[Card]) -> bool:
        """Whether the hand is Queen high or better."""
        return cls.evalHand(hand) != HandType.HIGH_CARD or max(_values(hand)) >= QUALIFYING_VALUE


def type_of(hand: Sequence[Card]) -> HandType:
    return HandType(ThreeCardLogic.evalHand(hand))


def strength(hand: Sequence[Card], logic: type[ThreeCardLogic] = ThreeCardLogic) -> Strength:
    """The assignment's codes cannot be compared: a pair is 5, yet it loses to a flush, 4."""
    hand_type = HandType(logic.evalHand(hand))
    values = sorted(_values(hand), reverse=True)
    if hand_type not in (HandType.HIGH_CARD, HandType.FLUSH):  # These two go card by card.
        # A pair is compared first, so the values that occur twice go to the front.
        values = sorted(values, key=values.count, reverse=True)
    return Strength(_WORST_TO_BEST.index(hand_type), tuple(values))


def in_compared_order(hand: Sequence[Card]) -> list[Card]:
    """A pair comes first, as in 8 8 K. Other hands go from the highest card down, as in 3 2 A."""
    order = strength(hand).values
    values = dict(zip(hand, _values(hand), strict=True))
    return sorted(hand, key=lambda card: order.index(values[card]))


def _values(hand: Sequence[Card]) -> list[int]:
    """What each card counts for. The ace is high, except in A-2-3."""
    if len(hand) != HAND_SIZE:
        raise ValueError(f"a hand is {HAND_SIZE} cards, not {len(hand)}")
    values = [card.value for card in hand]
    if sorted(values) == [2, 3, ACE]:
        values[values.index(ACE)] = 1
    return values
