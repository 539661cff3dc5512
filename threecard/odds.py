"""Exact odds, counted from the rules in force.

All 22,100 hands are numbered from the weakest to the strongest. So if a player's hand is number
9,000, it beats the hands numbered below it, apart from its equals. But the dealer cannot have a
hand that uses one of the player's cards, and those hands must be left out of the count.

For each card, one big integer has a 1 bit for every hand that holds it. Joining the player's
three integers with `|` marks all the impossible hands, and `bit_count()` counts them.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import combinations, groupby
from math import comb
from operator import mul
from typing import NamedTuple

from threecard.card import ALL_CARDS, Card
from threecard.logic import Strength, ThreeCardLogic, strength
from threecard.rules import HAND_SIZE, RULE_SETS, Outcome, Rules
from threecard.settlement import pay

ALL_HANDS = comb(len(ALL_CARDS), HAND_SIZE)
DEALER_HANDS = comb(len(ALL_CARDS) - HAND_SIZE, HAND_SIZE)

_INDEX = {card: index for index, card in enumerate(ALL_CARDS)}

_Indices = tuple[int, int, int]  # A hand, as the positions of its cards in ALL_CARDS.
# How many dealer hands do not qualify, and how many the player beats, ties and loses to.
_Counts = tuple[int, int, int, int]


class HandOdds(NamedTuple):
    """How many dealer hands give each result, and the average profit of playing and folding."""

    not_qualified: int
    win: int
    tie: int
    lose: int
    play: float
    fold: float

    @property
    def should_play(self) -> bool:
        return self.play >= self.fold

    @property
    def difference(self) -> float:
        """What the worse choice gives up, in dollars to the cent."""
        return abs(round(self.play, 2) - round(self.fold, 2))


class TableOdds(NamedTuple):
    """The house edge is the share of a bet that a perfect player loses on average."""

    ante_edge: float
    pair_plus_edge: float
    weakest_play: tuple[int, ...]


def hand_odds(rules: Rules, hand: Sequence[Card], ante: int = 1, pair_plus: int = 0) -> HandOdds:
    """The odds, knowing only these three cards. A pushed ante counts as neither won nor lost."""
    counts = _ranking().dealer_hands_against((_INDEX[card] for card in hand), strength(hand))
    profits = _profits(rules, hand, ante, pair_plus)
    return HandOdds(*counts, profits.total_of_playing(counts) / DEALER_HANDS, profits.folding)


@cache
def table_odds(rules: Rules) -> TableOdds:
    """The odds over every deal of one player's and the dealer's hands."""
    ante_profit = pair_plus_profit = 0
    worth_playing = []
    for _, group in groupby(_ranking().kinds, key=_how_it_is_paid):
        kinds = list(group)
        hand = _cards(kinds[0].cards)  # All hands of one group are paid the same.
        profits = _profits(rules, hand, ante=1, pair_plus=0)
        on_pair_plus = pay(rules, hand, Outcome.TIED, ante=0, pair_plus=1).net
        for kind in kinds:
            play, fold = profits.total_of_playing(kind.counts), profits.folding * DEALER_HANDS
            ante_profit += kind.hands * max(play, fold)
            pair_plus_profit += kind.hands * on_pair_plus
            if play >= fold:
                worth_playing.append(kind.strength)
    return TableOdds(
        ante_edge=-ante_profit / (ALL_HANDS * DEALER_HANDS),
        pair_plus_edge=-pair_plus_profit / ALL_HANDS,
        weakest_play=min(worth_playing).values,
    )


class _Profits(NamedTuple):
    """What one hand wins or loses, in each way that its round can end."""

    playing: list[int]  # One profit for each of the four cases of `_Counts`.
    folding: int

    def total_of_playing(self, counts: _Counts) -> int:
        """Play once against every dealer hand: add up each case's count times its profit."""
        return sum(map(mul, counts, self.playing))


def _profits(rules: Rules, hand: Sequence[Card], ante: int, pair_plus: int) -> _Profits:
    def profit(outcome: Outcome) -> int:
        return pay(rules, hand, outcome, ante, pair_plus).net

    cases = RULE_SETS[rules].when_dealer_fails, Outcome.WON, Outcome.TIED, Outcome.LOST
    return _Profits([profit(case) for case in cases], profit(Outcome.FOLDED))


class _Kind(NamedTuple):
    """Hands that differ only by a swap of suits, like KS 9S 4H and KD 9D 4C. They share odds."""

    strength: Strength
    cards: _Indices  # One hand of this kind.
    hands: int  # How many hands are of this kind.
    counts: _Counts


def _how_it_is_paid(kind: _Kind) -> tuple[int, int]:
    """The type is not enough, because a student's `evalPPWinnings` may pay one hand extra."""
    return kind.strength.place, ThreeCardLogic.evalPPWinnings(_cards(kind.cards), 1)


class _Ranking:
    """Every hand, numbered from the weakest."""

    def __init__(self) -> None:
        self._groups = sorted(_hands_by_kind())
        self._strengths: list[Strength] = []  # Each hand's strength, in the order of the numbers.
        # Each card's integer is first written as a row of binary digits. Setting its bits one by
        # one would be slow, because Python copies a whole integer each time that it changes.
        digits = [bytearray(b"0") * ALL_HANDS for _ in ALL_CARDS]
        number, one = 0, ord("1")
        for hand_strength, hands in self._groups:
            self._strengths += [hand_strength] * len(hands)
            for a, b, c in hands:
                digits[a][number] = digits[b][number] = digits[c][number] = one
                number += 1
        self._holding = [int(row[::-1], 2) for row in digits]  # The hands that hold each card.
        self._unqualified = sum(
            len(hands)
            for _, hands in self._groups
            if not ThreeCardLogic.dealer_qualifies(_cards(hands[0]))
        )

    @cached_property
    def kinds(self) -> list[_Kind]:
        return [
            _Kind(
                hand_strength,
                hands[0],
                len(hands),
                self.dealer_hands_against(hands[0], hand_strength),
            )
            for hand_strength, hands in self._groups
        ]

    def dealer_hands_against(self, cards: Iterable[int], hand_strength: Strength) -> _Counts:
        a, b, c = cards
        impossible = self._holding[a] | self._holding[b] | self._holding[c]

        def possible(start: int, stop: int) -> int:
            """How many hands numbered from `start` to `stop - 1` the dealer could have."""
            if start >= stop:
                return 0
            below_stop = (1 << stop) - 1  # This has a 1 bit for each hand numbered below `stop`.
            impossible_in_range = (impossible & below_stop) >> start  # The shift drops lower hands.
            return stop - start - impossible_in_range.bit_count()

        first_equal = bisect_left(self._strengths, hand_strength)
        first_stronger = bisect_right(self._strengths, hand_strength, first_equal)
        not_qualified = possible(0, self._unqualified)
        win = possible(self._unqualified, first_equal)
        tie = possible(max(self._unqualified, first_equal), first_stronger)
        return not_qualified, win, tie, DEALER_HANDS - not_qualified - win - tie


def _cards(hand: _Indices) -> list[Card]:
    return [ALL_CARDS[index] for index in hand]


def _hands_by_kind() -> list[tuple[Strength, list[_Indices]]]:
    kinds = defaultdict(list)
    cards = [(index, card.value, card.suit) for index, card in enumerate(ALL_CARDS)]
    for (a, value_a, suit_a), (b, value_b, suit_b), (c, value_c, suit_c) in combinations(cards, 3):
        kind = value_a, value_b, value_c, suit_a == suit_b, suit_a == suit_c, suit_b == suit_c
        kinds[kind].append((a, b, c))
    return [(strength(_cards(hands[0])), hands) for hands in kinds.values()]


@cache
def _ranking() -> _Ranking:
    return _Ranking()
