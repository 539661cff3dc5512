"""Counting hands by pattern (which ranks, and whether they make a flush), not one by one.

The 2,598,960 hands fall into 7,462 patterns. A pattern is one integer, with three bits for the
count of each rank, so that held cards and drawn cards combine by addition.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

HAND_SIZE = 5
RANKS, SUITS = range(1, 14), range(1, 5)
SUITED = 1
ONE_OF = {rank: 8**rank for rank in RANKS}

Card = tuple[int, IntEnum]  # A rank, and one of the game's suits.
Ranks = Sequence[int]
Strength = tuple[IntEnum, tuple[int, ...]]  # The game's hand type and tie-breaks. Greater wins.
Tally = dict[int, float]  # The ways to reach each pattern.


class DrawRules(NamedTuple):
    """All that the coach knows of the game."""

    hand_type: Callable[[Ranks, bool], IntEnum]  # Of these ranks, in one suit or not.
    values: Callable[[Ranks], Ranks]  # What the ranks count for.
    tie_breaks: Callable[[Ranks], tuple[int, ...]]  # Of those values.


def pattern_of(ranks: Iterable[int]) -> int:
    return sum(map(ONE_OF.__getitem__, ranks))


def every_pattern(rules: DrawRules) -> tuple[dict[int, Ranks], dict[int, Strength]]:
    """Each pattern's ranks, and its strength before suits break any tie."""
    ranks_of: dict[int, Ranks] = {}
    strengths = {}
    types: dict[object, IntEnum] = {}
    for choose, suited in (combinations_with_replacement, False), (combinations, True):
        patterns = map(sum, choose(ONE_OF.values(), HAND_SIZE))
        for ranks, pattern in zip(choose(RANKS, HAND_SIZE), patterns, strict=True):
            if ranks[0] == ranks[-1]:  # There is no five of a kind.
                continue
            values = rules.values(ranks)
            # Hands of one shape are of one type, so the game is asked once for each shape.
            # The middle card of a sorted hand is part of any three or four of a kind.
            shape = len(set(ranks)), ranks.count(ranks[2]), max(values) - min(values), suited
            if shape not in types:
                types[shape] = rules.hand_type(ranks, suited)
            ranks_of[pattern + suited] = ranks
            strengths[pattern + suited] = types[shape], rules.tie_breaks(values)
    return ranks_of, strengths


def draws_by_size(left: Mapping[int, float], most: int) -> list[Tally]:
    """For up to `most` cards, the ways to draw each pattern from the cards `left` of each rank."""
    draws: list[Tally] = [{0: 1}, *({} for _ in range(most))]
    for rank, one in ONE_OF.items():
        for size in range(most, 0, -1):  # Downwards, so that smaller draws lack this rank.
            choices = 1.0
            for taken in range(1, size + 1):
                choices *= (left[rank] - taken + 1) / taken
                if choices <= 0:
                    break
                added, smaller = one * taken, draws[size - taken].items()
                draws[size] |= {pattern + added: ways * choices for pattern, ways in smaller}
    return draws


def by_strength(tally: Tally, strengths: Mapping[int, Strength]) -> dict[Strength, float]:
    totals: dict[Strength, float] = {}
    for pattern, ways in tally.items():
        strength = strengths[pattern]
        totals[strength] = totals.get(strength, 0) + ways
    return totals
