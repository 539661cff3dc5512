"""An estimate of each hold's chance of winning, against a computer that draws too.

The computer's final hands are counted once for all 32 holds, as if the player's draw took no
card from it. That is what makes it an estimate; docs/figures.md gives the error.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import comb

from common.draw.patterns import (
    HAND_SIZE,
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

_UNSEEN_CARDS = len(RANKS) * len(SUITS) - HAND_SIZE
_FLUSH_SHARE = len(SUITS) ** (1 - HAND_SIZE)  # Of the hands with five different ranks.


def computers_finals(
    firsts: Tally, unseen: Mapping[int, int], patterns: Patterns, rules: DrawRules
) -> list[Tally]:
    """The patterns that the computer stands on, and those that it draws to."""
    stood: Tally = {}
    groups: dict[tuple[int, ...], Tally] = defaultdict(dict)  # First hands, by the ranks kept.
    for pattern, ways in firsts.items():
        hand_type = patterns.types[patterns.level[pattern]]
        kept = tuple(rules.computer_keeps(hand_type, patterns.ranks[pattern]))
        (stood if len(kept) == HAND_SIZE else groups[kept])[pattern] = ways

    drawn: Tally = defaultdict(float)
    for kept, group in groups.items():
        # Neither kept cards nor discards come back. The discards are taken out as an average.
        hands, gone = sum(group.values()), dict.fromkeys(unseen, 0.0)
        for pattern, ways in group.items():
            for rank in patterns.ranks[pattern]:
                gone[rank] += ways
        if hands:
            left = {rank: unseen[rank] - gone[rank] / hands for rank in unseen}
            draws = draws_by_size(left, HAND_SIZE - len(kept))[-1]
            held, weight = pattern_of(kept), hands / sum(draws.values())
            for pattern, ways in draws.items():
                drawn[held + pattern] += weight * ways

    for pattern in [pattern for pattern in drawn if pattern + SUITED in patterns.level]:
        drawn[pattern + SUITED] = drawn[pattern] * _FLUSH_SHARE
        drawn[pattern] *= 1 - _FLUSH_SHARE
    return [stood, drawn]


class SuitTies:
    """How often the player wins a tie that the highest suit of the deciding rank settles."""

    def __init__(
        self, hand: Sequence[Card], computers: Sequence[Tally], patterns: Patterns
    ) -> None:
        self._patterns = patterns
        self._unseen = {
            rank: [suit for suit in SUITS if (rank, suit) not in hand] for rank, _ in hand
        }
        # At each level, the computer's hands by how many cards of the deciding rank they hold.
        self._copies: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for tally in computers:
            for pattern, ways in tally.items():
                level = patterns.level[pattern]
                rank = patterns.deciding_ranks[level]
                if rank in self._unseen and ways:
                    self._copies[level][patterns.ranks[pattern].count(rank)] += ways

    def won(self, keep: Sequence[Card]) -> dict[int, list[float]]:
        """For each level that a kept rank decides: the share won, by the final count of that rank.

        Where the player draws every card of the deciding rank, the chances are even.
        """
        # A card that the player did not draw is this much likelier to be the computer's.
        likelier = _UNSEEN_CARDS / (_UNSEEN_CARDS - (HAND_SIZE - len(keep)))
        shares = {}
        for level in self._copies:
            rank = self._patterns.deciding_ranks[level]
            if kept := [suit for held, suit in keep if held == rank]:
                draws = range(len(self._unseen[rank]) + 1)
                lost = [self._lost(level, self._unseen[rank], max(kept), drawn) for drawn in draws]
                shares[level] = [0.0] * len(kept) + [1 - likelier * share for share in lost]
        return shares

    def _lost(self, level: int, unseen: Sequence[int], best_kept: int, drawn: int) -> float:
        """The chance that the computer's best suit is above those kept and all those drawn."""
        lost = 0.0
        for below, suit in enumerate(unseen):
            if suit > best_kept:
                drawn_below = comb(below, drawn) / comb(len(unseen), drawn)
                for copies, ways in self._copies[level].items():
                    lost += ways * drawn_below * comb(below, copies - 1) / comb(len(unseen), copies)
        return lost / sum(self._copies[level].values())
