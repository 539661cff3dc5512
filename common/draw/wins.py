"""An estimate of each hold's chance of winning, against a computer that draws too.

The computer's first hands are grouped by what it keeps of them, and each group's draws are counted
once. Two things are left out: the flushes that it draws into, and the cards that the player's draw
takes from it. docs/figures.md gives the error.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from common.draw.patterns import (
    HAND_SIZE,
    SUITS,
    Card,
    DrawRules,
    Patterns,
    Ranks,
    Tally,
    draws_by_size,
    pattern_of,
)


def computers_finals(
    firsts: Tally, unseen: Mapping[int, int], patterns: Patterns, rules: DrawRules
) -> Tally:
    """The patterns that the computer ends on, from those that it may be dealt."""
    finals: Tally = defaultdict(float)
    groups: dict[Ranks, Tally] = defaultdict(dict)
    for pattern, ways in firsts.items():
        kept = rules.computer_keeps(
            patterns.types[patterns.level[pattern]], patterns.ranks[pattern]
        )
        if len(kept) == HAND_SIZE:
            finals[pattern] = ways
        else:
            groups[tuple(kept)][pattern] = ways

    for kept, group in groups.items():
        # Neither kept cards nor discards come back. The discards are taken out as an average.
        hands, gone = sum(group.values()), dict.fromkeys(unseen, 0.0)
        for pattern, ways in group.items():
            for rank in patterns.ranks[pattern]:
                gone[rank] += ways
        left = {rank: unseen[rank] - gone[rank] / hands for rank in unseen}
        draws = draws_by_size(left, HAND_SIZE - len(kept))[-1]
        held, weight = pattern_of(kept), hands / sum(draws.values())
        for pattern, ways in draws.items():
            finals[held + pattern] += weight * ways
    return finals


def ties_won(hand: Sequence[Card], keep: Sequence[Card]) -> dict[int, float]:
    """For each rank kept, the share of ties on that rank that the best suit kept would win."""
    shares = {}
    for rank, suit in sorted(keep):
        unseen = [other for other in SUITS if (rank, other) not in hand]
        if unseen:
            shares[rank] = sum(other < suit for other in unseen) / len(unseen)
    return shares
