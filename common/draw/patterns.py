"""Counting hands by pattern (which ranks, and whether they make a flush), not one by one.

The 2,598,960 hands fall into 7,462 patterns. A pattern is one integer, with three bits for the
count of each rank, so that held cards and drawn cards combine by addition.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import IntEnum
from itertools import accumulate, combinations, combinations_with_replacement
from math import ceil, comb
from typing import NamedTuple, cast

HAND_SIZE = 5
RANKS, SUITS = range(1, 14), range(1, 5)
SUITED = 1
ONE_OF = {rank: 8**rank for rank in RANKS}

Card = tuple[int, IntEnum]  # A rank, and one of the game's suits.
Ranks = Sequence[int]
Strength = tuple[int, ...]  # The game's hand type, then its tie-breaks. Greater wins.
Tally = dict[int, float]  # The ways to reach each pattern.


class DrawRules(NamedTuple):
    """All that the coach knows of the game."""

    hand_type: Callable[[Ranks, bool], IntEnum]  # Of these ranks, in one suit or not.
    values: Callable[[Ranks], Ranks]  # What the ranks count for.
    tie_breaks: Callable[[Ranks], tuple[int, ...]]  # Of those values.
    suits_break_ties: bool
    computer_keeps: Callable[[int, Ranks], Ranks]  # Of a first hand of this type.


def pattern_of(ranks: Iterable[int]) -> int:
    return sum(map(ONE_OF.__getitem__, ranks))


class Patterns:
    """Every pattern's ranks, and its level: its place in `strengths`, which ignore suits."""

    def __init__(self, rules: DrawRules) -> None:
        self.ranks: dict[int, Ranks] = {}
        equals: dict[Strength, list[int]] = defaultdict(list)
        types: dict[object, IntEnum] = {}
        for choose, suited in (combinations_with_replacement, 0), (combinations, SUITED):
            patterns = map(sum, choose(ONE_OF.values(), HAND_SIZE))
            for ranks, pattern in zip(choose(RANKS, HAND_SIZE), patterns, strict=True):
                if ranks[0] == ranks[-1]:  # There is no five of a kind.
                    continue
                values = rules.values(ranks)
                # Hands of one shape are of one type, so the game is asked once for each shape.
                # The middle card of a sorted hand is part of any three or four of a kind.
                different = len(set(ranks))
                run = different == HAND_SIZE == max(values) - min(values) + 1
                shape = different, ranks.count(ranks[2]), run, suited
                if shape not in types:
                    types[shape] = rules.hand_type(ranks, bool(suited))
                self.ranks[pattern + suited] = ranks
                equals[(types[shape], *rules.tie_breaks(values))].append(pattern + suited)
        self.strengths = sorted(equals)
        self.types = [cast(IntEnum, strength[0]) for strength in self.strengths]
        self.deciding_ranks = [strength[1] for strength in self.strengths]
        self.level = {
            pattern: level
            for level, strength in enumerate(self.strengths)
            for pattern in equals[strength]
        }

    def standings(self, tallies: Iterable[Tally]) -> list[tuple[float, float]]:
        """For each level, the shares of all the tallied hands that are weaker and equal."""
        hands = [0.0] * len(self.strengths)
        for tally in tallies:
            for pattern, ways in tally.items():
                hands[self.level[pattern]] += ways
        total = sum(hands)
        return [
            ((up_to - equal) / total, equal / total)
            for up_to, equal in zip(accumulate(hands), hands, strict=True)
        ]


def draws_by_size(left: Mapping[int, float], most: int) -> list[Tally]:
    """For up to `most` cards, the ways to draw each pattern from the cards `left` of each rank.

    3.25 cards left means four a quarter of the time, and otherwise three.
    """
    draws: list[Tally] = [{0: 1}, *({} for _ in range(most))]
    for rank, one in ONE_OF.items():
        whole, part = int(left[rank]), left[rank] % 1
        for size in range(most, 0, -1):  # Downwards, so that smaller draws lack this rank.
            for taken in range(1, min(size, ceil(left[rank])) + 1):
                choices = comb(whole, taken) + part * comb(whole, taken - 1)
                added, smaller = one * taken, draws[size - taken].items()
                draws[size] |= {pattern + added: ways * choices for pattern, ways in smaller}
    return draws
