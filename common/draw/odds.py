"""What comes of each of the 32 holds, which are the ways to choose the cards to keep."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import combinations, pairwise
from typing import NamedTuple

from common.draw.patterns import (
    HAND_SIZE,
    ONE_OF,
    RANKS,
    SUITED,
    SUITS,
    Card,
    DrawRules,
    Patterns,
    Tally,
    draws_by_size,
    pattern_of,
)
from common.draw.wins import Opponent


class Hold(NamedTuple):
    """One choice of cards to keep, and its odds."""

    keep: list[Card]
    discards: tuple[int, ...]  # Their positions in the hand.
    finals: Tally  # The hands that it can end in.
    draws: int  # How many different draws are possible.
    counts: dict[IntEnum, int]  # How many of those draws end in each type of hand.
    wins: float  # An estimate of the chance of beating the computer. A tie counts half.


class _Choice(NamedTuple):
    """A hold that has not been scored yet."""

    keep: list[Card]
    discards: tuple[int, ...]
    finals: Tally


def rank_holds(hand: Sequence[Card], patterns: Patterns, rules: DrawRules) -> list[Hold]:
    """All 32 holds of a sorted hand, best first."""
    unseen = {rank: len(SUITS) - sum(dealt == rank for dealt, _ in hand) for rank in RANKS}
    choices = _every_choice(hand, unseen)

    # The computer is dealt five of the cards that the player cannot see. Those are the very
    # hands that the player reaches by keeping nothing.
    dealt_to_computer = next(choice.finals for choice in choices if not choice.keep)
    opponent = Opponent(hand, dealt_to_computer, unseen, patterns, rules)
    return _best_first(_score(choice, patterns, opponent) for choice in choices)


def shares_beaten(holds: Sequence[Hold], patterns: Patterns) -> list[float]:
    """For each of a hand's 32 holds, the share of all five-card hands that it beats on average."""
    # Between them, the 32 holds reach every five-card hand exactly once.
    below = patterns.standings(hold.finals for hold in holds)
    beaten = [(weaker + or_equal) / 2 for weaker, or_equal in pairwise(below)]  # A tie counts half.
    return [
        sum(ways * beaten[patterns.level[pattern]] for pattern, ways in hold.finals.items())
        / hold.draws
        for hold in holds
    ]


def _every_choice(hand: Sequence[Card], unseen: Mapping[int, int]) -> list[_Choice]:
    choices = []
    for size, draws in enumerate(draws_by_size(unseen, HAND_SIZE)):
        for discards in combinations(range(HAND_SIZE), size):
            keep = [card for position, card in enumerate(hand) if position not in discards]
            choices.append(_Choice(keep, discards, _final_hands(hand, keep, draws)))
    return choices


def _final_hands(hand: Sequence[Card], keep: Sequence[Card], draws: Tally) -> Tally:
    """Add each draw to the kept cards. A draw records only ranks, so flushes are found after."""
    kept = pattern_of(rank for rank, _ in keep)
    tally = {kept + pattern: ways for pattern, ways in draws.items()}
    # A flush needs every kept card to be of its suit. With no card kept, any suit will do.
    flush_suits = [suit for suit in SUITS if all(kept_suit == suit for _, kept_suit in keep)]
    for suit in flush_suits:
        unseen_in_suit = [one for rank, one in ONE_OF.items() if (rank, suit) not in hand]
        for drawn in combinations(unseen_in_suit, HAND_SIZE - len(keep)):
            # This one draw was counted above as if its suits were mixed. Count it as a flush.
            mixed = kept + sum(drawn)
            tally[mixed] -= 1
            tally[mixed + SUITED] = tally.get(mixed + SUITED, 0) + 1
    return tally


def _score(choice: _Choice, patterns: Patterns, opponent: Opponent) -> Hold:
    keep, discards, finals = choice
    by_type = dict.fromkeys(patterns.hand_types, 0.0)
    for pattern, ways in finals.items():
        by_type[patterns.types[patterns.level[pattern]]] += ways
    counts = {hand_type: round(ways) for hand_type, ways in by_type.items()}
    draws = sum(counts.values())
    return Hold(keep, discards, finals, draws, counts, opponent.draws_won(keep, finals) / draws)


def _best_first(holds: Iterable[Hold]) -> list[Hold]:
    """Of two holds that are equally good, the one that discards fewer cards comes first."""
    # Equal chances can differ in a float's last digit. Rounding makes them equal again.
    return sorted(holds, key=lambda hold: (-round(hold.wins, 12), len(hold.discards)))
