"""The rules of thumb that `--practice` teaches. Each has its words and its code side by side.

All of them begin in the same way, and each set of rules has its own ending. docs/figures.md says
how good they are.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

_ACE, _TEN, _JACK, _QUEEN, _KING, _HIGH_ACE = 1, 10, 11, 12, 13, 14


class RuleOfThumb(NamedTuple):
    """A way to choose a hold that is short enough to remember."""

    ending: str
    # It takes the hand's ranks and those of them that match, and gives any other ranks to keep.
    also_keep: Callable[[Sequence[int], set[int]], set[int]]

    def __str__(self) -> str:
        return f"Keep a straight or better. Otherwise keep your matching cards. {self.ending}"

    def ranks_to_keep(self, ranks: Sequence[int], straight_or_better: bool) -> set[int]:
        if straight_or_better:
            return set(ranks)
        matching = {rank for rank in ranks if ranks.count(rank) > 1}
        return matching | self.also_keep(ranks, matching)


def _under_bonus(ranks: Sequence[int], matching: set[int]) -> set[int]:
    if matching:
        return set()
    if _KING in ranks and _QUEEN in ranks:
        return {_KING, _QUEEN}
    return {max(ranks)}


BONUS = RuleOfThumb(
    "With no pair, keep a King and a Queen if you have both. If not, keep only your highest card.",
    _under_bonus,
)


def _under_basic(ranks: Sequence[int], matching: set[int]) -> set[int]:
    highest, high_enough = max(ranks), _QUEEN if matching else _JACK
    return {highest} if highest >= high_enough else set()


BASIC = RuleOfThumb(
    "With a pair or better, also keep a Queen or a King if it is the highest card in your hand. "
    "With no pair, keep your highest card if it is a Jack or better, or else keep nothing.",
    _under_basic,
)


def _under_standard(ranks: Sequence[int], matching: set[int]) -> set[int]:
    def value(rank: int) -> int:
        return _HIGH_ACE if rank == _ACE else rank

    if matching:
        return set()
    second, highest = sorted(ranks, key=value)[-2:]
    if value(second) >= _QUEEN:
        return {highest, second}
    return {highest} if value(highest) >= _TEN else set()


STANDARD = RuleOfThumb(
    "With no pair, keep your two highest cards if both are Queens or better. "
    "If not, keep your highest if it is a 10 or better, or else keep nothing.",
    _under_standard,
)
