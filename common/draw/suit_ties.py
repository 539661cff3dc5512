"""How often the player wins a tie that goes to the best suit of the deciding rank.

A player who keeps the King of Spades wins every tie on Kings. One who keeps the King of Diamonds
loses them all, unless a better King is drawn. A rank has only four suits, so this file simply
tries every way to share the unseen ones between the computer's hand and the player's draw.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations

from common.draw.patterns import HAND_SIZE, RANKS, SUITED, SUITS, Card, Patterns, Tally

EVEN_CHANCE = 0.5

_Suits = tuple[int, ...]


class SuitTies:
    """The ties between a player who was dealt `hand` and the computer's final hands."""

    def __init__(
        self, hand: Sequence[Card], computers: Sequence[Tally], patterns: Patterns
    ) -> None:
        self._deciding_ranks = patterns.deciding_ranks
        self._unseen_suits = {
            rank: tuple(suit for suit in SUITS if (rank, suit) not in hand) for rank in RANKS
        }
        self._unpaired_levels = {
            level for pattern, level in patterns.level.items() if pattern + SUITED in patterns.level
        }
        # _copies[level][n] counts the computer's hands that have n cards of the deciding rank.
        self._copies: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for tally in computers:
            for pattern, ways in tally.items():
                level = patterns.level[pattern]
                copies = patterns.ranks[pattern].count(self._deciding_ranks[level])
                self._copies[level][copies] += ways

    def share_won(self, keep: Sequence[Card], level: int, drawn: int) -> float:
        """The share of ties won at a level, if the player draws this many of its deciding rank."""
        rank = self._deciding_ranks[level]
        unseen = self._unseen_suits[rank]
        kept_suits = tuple(suit for kept_rank, suit in keep if kept_rank == rank)
        won = tied = 0.0
        for drawn_suits in combinations(unseen, drawn):
            weight = _chance_of_no_flush(keep, drawn_suits) if level in self._unpaired_levels else 1
            for copies, hands in self._copies[level].items():
                possible, lower = _computers_suits(kept_suits + drawn_suits, unseen, copies)
                tied += weight * hands * possible
                won += weight * hands * lower
        return won / tied if tied else EVEN_CHANCE


def _chance_of_no_flush(keep: Sequence[Card], drawn_suits: _Suits) -> float:
    """The chance that the rest of the draw makes no flush, which would be at another level.

    For example, a player who draws to four hearts and ends with King high did not draw a heart.
    """
    suits = [*(suit for _, suit in keep), *drawn_suits]
    if len(set(suits)) > 1:
        return 1
    return 1 - (1 / len(SUITS)) ** (HAND_SIZE - len(suits))


@cache
def _computers_suits(players: _Suits, unseen: _Suits, copies: int) -> tuple[float, float]:
    """Of the ways for the computer to hold this many of the unseen suits, give two shares.

    The first is the share that uses none of the player's suits, and so is possible. The second
    is the share that is possible and also loses to the player's best suit.
    """
    ways = list(combinations(unseen, copies))
    possible = [suits for suits in ways if set(suits).isdisjoint(players)]
    lower = [suits for suits in possible if max(suits) < max(players)]
    return len(possible) / len(ways), len(lower) / len(ways)
