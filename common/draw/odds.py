"""What comes of each of the 32 ways to hold five cards."""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations
from typing import NamedTuple

from common.draw import wins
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


class Hold(NamedTuple):
    keep: list[Card]
    discards: tuple[int, ...]  # Positions in the hand.
    draws: int
    counts: dict[IntEnum, int]  # Draws by the type of the final hand.
    wins: float  # An estimate of the chance of beating the computer. A tie counts half.
    beats: float  # The mean share of all hands that the final hand beats. A tie counts half.


def rank_holds(hand: Sequence[Card], rules: DrawRules) -> list[Hold]:
    """All 32 holds of a sorted hand, best first. Of equals, the one that draws fewer leads."""
    patterns = Patterns(rules)
    unseen = {rank: len(SUITS) - sum(held == rank for held, _ in hand) for rank in RANKS}
    choices = []
    for size, draws in enumerate(draws_by_size(unseen, HAND_SIZE)):
        for discards in combinations(range(HAND_SIZE), size):
            keep = [card for position, card in enumerate(hand) if position not in discards]
            choices.append((keep, discards, _final_hands(hand, keep, draws)))

    # The 32 holds reach every five-card hand exactly once. The last keeps nothing, so it reaches
    # just the hands that the computer may be dealt.
    tallies = [finals for _, _, finals in choices]
    among_all = patterns.standings(tallies)
    computers = wins.computers_finals(tallies[-1], unseen, patterns, rules)
    among_computers = patterns.standings(computers)
    suit_ties = wins.SuitTies(hand, computers, patterns) if rules.suits_break_ties else None
    types = dict.fromkeys(patterns.types)
    holds = []
    for keep, discards, finals in choices:
        ties_won = suit_ties.won(keep) if suit_ties else {}
        by_type, won, beaten = dict.fromkeys(types, 0.0), 0.0, 0.0
        for pattern, ways in finals.items():
            level = patterns.level[pattern]
            by_type[patterns.types[level]] += ways
            weaker, equal = among_computers[level]
            tie = 0.5
            if level in ties_won:
                tie = ties_won[level][patterns.ranks[pattern].count(patterns.deciding_ranks[level])]
            won += ways * (weaker + equal * tie)
            weaker, equal = among_all[level]
            beaten += ways * (weaker + equal / 2)
        counts = {hand_type: round(ways) for hand_type, ways in by_type.items()}
        total = sum(counts.values())
        holds.append(Hold(keep, discards, total, counts, won / total, beaten / total))
    # Rounded, so that noise in the last digit cannot part equal holds.
    return sorted(holds, key=lambda hold: -round(hold.wins, 12))


def _final_hands(hand: Sequence[Card], keep: Sequence[Card], draws: Tally) -> Tally:
    """Add the draws to the held cards, then move each flush to its suited pattern."""
    held = pattern_of(rank for rank, _ in keep)
    tally = {held + pattern: ways for pattern, ways in draws.items()}
    for suit in SUITS:
        if all(held_suit == suit for _, held_suit in keep):
            unseen = [one for rank, one in ONE_OF.items() if (rank, suit) not in hand]
            for drawn in combinations(unseen, HAND_SIZE - len(keep)):
                pattern = sum(drawn, held)
                tally[pattern] -= 1
                tally[pattern + SUITED] = tally.get(pattern + SUITED, 0) + 1
    return tally
