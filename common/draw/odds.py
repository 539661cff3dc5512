"""What comes of each of the 32 ways to hold five cards."""

from collections.abc import Sequence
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
    Strength,
    Tally,
    by_strength,
    draws_by_size,
    every_pattern,
    pattern_of,
)


class Hold(NamedTuple):
    keep: list[Card]
    discards: tuple[int, ...]  # Positions in the hand.
    draws: int
    counts: dict[IntEnum, int]  # Draws by the type of the final hand.
    beats: float  # The mean share of all hands that the final hand beats. A tie counts half.


def rank_holds(hand: Sequence[Card], rules: DrawRules) -> list[Hold]:
    """All 32 holds of a sorted hand, best first. Of equals, the one that draws fewer leads."""
    _, strengths = every_pattern(rules)
    types = sorted({hand_type for hand_type, _ in strengths.values()})
    left = {rank: len(SUITS) - sum(held == rank for held, _ in hand) for rank in RANKS}
    choices = []
    for size, draws in enumerate(draws_by_size(left, HAND_SIZE)):
        for discards in combinations(range(HAND_SIZE), size):
            keep = [card for position, card in enumerate(hand) if position not in discards]
            choices.append(
                (keep, discards, by_strength(_final_hands(hand, keep, draws), strengths))
            )

    # The 32 holds reach every five-card hand exactly once, so their sum counts all hands.
    all_hands = dict.fromkeys(sorted(set(strengths.values())), 0.0)
    for _, _, finals in choices:
        for strength, ways in finals.items():
            all_hands[strength] += ways
    beats = _shares_beaten(all_hands)
    holds = []
    for keep, discards, finals in choices:
        counts = dict.fromkeys(types, 0)
        for (hand_type, _), ways in finals.items():
            counts[hand_type] += round(ways)
        total = sum(counts.values())
        beaten = sum(beats[strength] * ways for strength, ways in finals.items())
        holds.append(Hold(keep, discards, total, counts, beaten / total))
    return sorted(holds, key=lambda hold: -hold.beats)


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


def _shares_beaten(hands: dict[Strength, float]) -> dict[Strength, float]:
    """For each strength, from the weakest, the share of `hands` below it, and half its equals."""
    shares, weaker, total = {}, 0.0, sum(hands.values())
    for strength, equals in hands.items():
        shares[strength] = (weaker + equals / 2) / total
        weaker += equals
    return shares
