"""What comes of each of the 32 holds, which are the ways to choose the cards to keep."""

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import combinations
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
    Standing,
    Tally,
    draws_by_size,
    pattern_of,
)
from common.draw.wins import Opponent


class Hold(NamedTuple):
    """One choice of cards to keep, and its odds. In both chances, a tie counts half."""

    keep: list[Card]
    discards: tuple[int, ...]  # Their positions in the hand.
    draws: int  # How many different draws are possible.
    counts: dict[IntEnum, int]  # How many of those draws end in each type of hand.
    wins: float  # An estimate of the chance of beating the computer.
    beats: float  # The share of all five-card hands that the final hand beats, on average.


class _Choice(NamedTuple):
    """A hold that has not been scored yet."""

    keep: list[Card]
    discards: tuple[int, ...]
    finals: Tally  # The hands that it can end in.


def rank_holds(hand: Sequence[Card], patterns: Patterns, rules: DrawRules) -> list[Hold]:
    """All 32 holds of a sorted hand, best first."""
    unseen = {rank: len(SUITS) - sum(dealt == rank for dealt, _ in hand) for rank in RANKS}
    choices = _every_choice(hand, unseen)

    # The computer is dealt five of the cards that the player cannot see. Those are the very
    # hands that the player reaches by keeping nothing.
    dealt_to_computer = next(choice.finals for choice in choices if not choice.keep)
    opponent = Opponent(hand, dealt_to_computer, unseen, patterns, rules)

    # Between them, the 32 holds reach every five-card hand exactly once.
    among_all = patterns.standings(choice.finals for choice in choices)
    return _best_first(_score(choice, patterns, opponent, among_all) for choice in choices)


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


def _score(
    choice: _Choice, patterns: Patterns, opponent: Opponent, among_all: Sequence[Standing]
) -> Hold:
    by_type, beaten = dict.fromkeys(patterns.hand_types, 0.0), 0.0
    for pattern, ways in choice.finals.items():
        level = patterns.level[pattern]
        by_type[patterns.types[level]] += ways
        weaker, equal = among_all[level]
        beaten += ways * (weaker + equal / 2)
    counts = {hand_type: round(ways) for hand_type, ways in by_type.items()}
    draws = sum(counts.values())
    won = opponent.draws_won(choice.keep, choice.finals)
    return Hold(choice.keep, choice.discards, draws, counts, won / draws, beaten / draws)


def _best_first(holds: Iterable[Hold]) -> list[Hold]:
    """Of two holds that are equally good, the one that discards fewer cards comes first."""
    # Equal chances can differ in a float's last digit. Rounding makes them equal again.
    return sorted(holds, key=lambda hold: (-round(hold.wins, 12), len(hold.discards)))
