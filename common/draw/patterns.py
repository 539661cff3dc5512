"""Counts hands by pattern, which is far quicker than visiting them one by one.

A hand's *pattern* says how many cards it has of each rank, and whether all five share a suit.
The 2,598,960 hands fall into only 7,462 patterns.

A pattern is stored as one integer. Written in base 5, it has a digit for each rank, and a last
digit that is 1 for a flush. Adding two patterns puts their cards together:

                       K Q J T 9 8 7 6 5 4 3 2 A flush
    keep 4 4           0 0 0 0 0 0 0 0 0 2 0 0 0 0      2 * ONE_OF[4]
    draw 4 9 K       + 1 0 0 0 1 0 0 0 0 1 0 0 0 0      ONE_OF[4] + ONE_OF[9] + ONE_OF[13]
    final hand       = 1 0 0 0 1 0 0 0 0 3 0 0 0 0      three fours, a nine and a King

If two fours, four nines and three Kings are unseen, there are 2 * 4 * 3 = 24 ways to make that
draw. So one addition stands for 24 hands.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import accumulate, combinations_with_replacement
from math import ceil, comb
from typing import Any, NamedTuple

from common.draw.rules_of_thumb import RuleOfThumb

HAND_SIZE = 5
RANKS, SUITS = range(1, 14), range(1, 5)
SUITED = 1
# A digit is at most 4. An odd base also spreads the patterns evenly in a dict, which is quicker.
ONE_OF = {rank: 5**rank for rank in RANKS}

ACE, _HIGH_ACE = 1, 14
# A run is five ranks in a row, where the Ace may also follow the King. There are 13 runs, from
# A-2-3-4-5 up to K-A-2-3-4, and the game decides which are straights. Each is stored sorted.
_RUNS = {
    tuple(sorted(RANKS[(start + step) % len(RANKS)] for step in range(HAND_SIZE)))
    for start in range(len(RANKS))
}

Card = tuple[int, IntEnum]  # A rank, and one of the game's suits.
Ranks = Sequence[int]
Tally = dict[int, float]  # For each pattern, the number of ways to reach it.


class Ranking(NamedTuple):
    """How good a hand is, leaving suits out of any tie. The greater one wins."""

    hand_type: IntEnum
    tie_breaks: tuple[int, ...]  # The deciding rank comes first. A high ace is 14.


class DrawRules(NamedTuple):
    """Everything that the coach knows about the game."""

    in_brief: str  # One line on how these rules differ from ordinary poker.
    rule_of_thumb: RuleOfThumb
    caveats: Sequence[str]  # Any lines that must go with the chances of winning.
    hand_types: Sequence[IntEnum]  # From worst to best.
    suits: Sequence[IntEnum]  # From worst to best.
    ranking: Callable[[Ranks, bool], Ranking]  # It takes five ranks, and whether they are suited.
    ace_is_high: Callable[[Ranks], bool]
    suits_break_ties: bool
    high_kicker_helps: bool  # Whether a high kicker outranks a pair when a tie is broken.
    # It takes the type and the ranks of the computer's first hand, and gives the ranks to keep.
    # It is None for a computer that never draws.
    computer_keeps: Callable[[Any, Ranks], Ranks] | None
    # The coach points out any four cards that could become one of these types of hand.
    # They are the straight, which comes first, and the kinds of flush.
    worth_drawing_to: Sequence[IntEnum]


def pattern_of(ranks: Iterable[int]) -> int:
    return sum(map(ONE_OF.__getitem__, ranks))


class Patterns:
    """Every pattern, with its ranks and its *level*.

    Level 0 is the weakest hand, level 1 the next weakest, and so on. Patterns that tie share a
    level. `types`, `deciding_ranks` and `bands` have one entry for each level.

    A *band* joins the levels that differ only in their lower kickers, such as K-Q-9-4-2 and
    K-Q-8-5-3. They share a type and their first two tie-breaks. Bands are numbered like levels.
    Where kickers do not count, each band is one level.
    """

    def __init__(self, rules: DrawRules) -> None:
        self.ranks: dict[int, Ranks] = {}
        tied: dict[tuple[IntEnum, tuple[int, ...]], list[int]] = defaultdict(list)
        shapes = _Shapes(rules)
        for pattern, ranks, suited in _every_pattern():
            self.ranks[pattern] = ranks
            tied[shapes.ranking(ranks, suited)].append(pattern)

        rankings = sorted(tied)
        self.types = [hand_type for hand_type, _ in rankings]
        self.hand_types = rules.hand_types
        deciding = [tie_breaks[0] for _, tie_breaks in rankings]
        self.deciding_ranks = [ACE if value == _HIGH_ACE else value for value in deciding]
        band_keys = [(hand_type, tie_breaks[:2]) for hand_type, tie_breaks in rankings]
        in_order = dict.fromkeys(band_keys)  # This drops the repeats, and keeps the order.
        band_numbers = {key: band for band, key in enumerate(in_order)}
        self.bands = [band_numbers[key] for key in band_keys]
        self.level = {
            pattern: level for level, ranking in enumerate(rankings) for pattern in tied[ranking]
        }

        # A draw is a pattern too, but it may have fewer than five cards.
        self.ranks_of_draw = dict(self.ranks)
        for size in range(HAND_SIZE):
            for pattern, ranks in _sets_of_ranks(size):
                self.ranks_of_draw[pattern] = self.ranks_of_draw[pattern + SUITED] = ranks

        # The ranks that the computer keeps when it is dealt each pattern.
        self.computer_keeps = self.ranks
        if keeps := rules.computer_keeps:
            self.computer_keeps = {
                pattern: tuple(keeps(self.types[self.level[pattern]], ranks))
                for pattern, ranks in self.ranks.items()
            }

    def standings(self, tallies: Iterable[Tally]) -> list[float]:
        """For each level, the share of the tallied hands that is below it."""
        hands = [0.0] * len(self.types)
        for tally in tallies:
            for pattern, ways in tally.items():
                hands[self.level[pattern]] += ways
        return shares_below(hands)


def shares_below(counts: Sequence[float]) -> list[float]:
    """The share of the total that comes before each count, and a last share of 1.

    For example, [1, 3] gives [0, 0.25, 1].
    """
    before = list(accumulate(counts, initial=0.0))
    total = before[-1]
    return [part / total for part in before]


class _Shapes:
    """Ranks any pattern by the game's own rules, but asks the game only 42 times.

    Sorted, 2 4 4 9 K and 3 7 7 8 J have the same *shape*: the second and third cards match, and
    the suits are mixed. The game says that the first is a pair, decided by the 4, which is its
    second card. So every hand of that shape is a pair, decided by its second card.

    The game is asked about each of the `_RUNS` separately. So if a student makes 10-J-Q-K-A a
    straight, the coach follows. For every other hand, the coach assumes that only two things
    matter: which ranks match, and whether all five cards share a suit. So it cannot follow wild
    cards or a flush of four cards.
    """

    def __init__(self, rules: DrawRules) -> None:
        self._rules = rules
        # For each shape: its type, and the positions of its tie-breaks among the sorted cards.
        self._learned: dict[tuple[bool, ...], tuple[IntEnum, list[int]]] = {}

    def ranking(self, ranks: Ranks, suited: bool) -> tuple[IntEnum, tuple[int, ...]]:
        if ranks in _RUNS:
            return self._rules.ranking(ranks, suited)
        values = ranks
        if ACE in ranks and self._rules.ace_is_high(ranks):
            values = sorted([_HIGH_ACE if rank == ACE else rank for rank in ranks])
        a, b, c, d, e = values
        shape = a == b, b == c, c == d, d == e, suited
        if shape not in self._learned:
            hand_type, tie_breaks = self._rules.ranking(ranks, suited)
            self._learned[shape] = hand_type, [values.index(value) for value in tie_breaks]
        hand_type, positions = self._learned[shape]
        return hand_type, tuple([values[position] for position in positions])


def _every_pattern() -> Iterator[tuple[int, Ranks, bool]]:
    """Each pattern, with its sorted ranks and whether it is suited."""
    for pattern, ranks in _sets_of_ranks(HAND_SIZE):
        different = len(set(ranks))
        if different > 1:  # There is no five of a kind.
            yield pattern, ranks, False
        if different == HAND_SIZE:  # Only different ranks can share a suit.
            yield pattern + SUITED, ranks, True


def _sets_of_ranks(size: int) -> Iterator[tuple[int, Ranks]]:
    """Each way to choose this many ranks, with repeats: its pattern, and its sorted ranks."""
    patterns = map(sum, combinations_with_replacement(ONE_OF.values(), size))
    return zip(patterns, combinations_with_replacement(RANKS, size), strict=True)


def draws_by_size(left: Mapping[int, float], most: int) -> list[Tally]:
    """Tally the draws of 0 cards, of 1 card, and so on up to `most` cards.

    `left` says how many cards of each rank are in the deck. That may be an average.
    """
    draws: list[Tally] = [{} for _ in range(most + 1)]
    draws[0][pattern_of([])] = 1  # There is one way to draw nothing.
    for rank, one in ONE_OF.items():
        choices = [_ways_to_take(taken, left[rank]) for taken in range(1, ceil(left[rank]) + 1)]
        # Add cards of this rank to smaller draws. The larger sizes go first, so that the smaller
        # draws do not hold this rank yet.
        for size in range(most, 0, -1):
            larger = draws[size]
            for taken, ways_to_take in enumerate(choices[:size], start=1):
                added = one * taken
                for pattern, ways in draws[size - taken].items():
                    larger[pattern + added] = ways * ways_to_take
    return draws


def _ways_to_take(taken: int, cards: float) -> float:
    """The number of ways to choose `taken` cards out of `cards`.

    `cards` may be an average. 3.25 means four cards a quarter of the time, and otherwise three.
    """
    certain, chance_of_one_more = int(cards), cards % 1
    # If the extra card is there, it can also be taken, along with `taken - 1` of the others.
    return comb(certain, taken) + chance_of_one_more * comb(certain, taken - 1)
