"""Estimates the chance that a hold (a choice of cards to keep) beats a computer that draws too.

The computer's final hands are counted once, and all 32 holds are compared with them. That
pretends that the player's draw takes no card which the computer might have got, so the result
is an estimate. docs/figures.md gives its error.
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
    Ranks,
    Tally,
    draws_by_size,
    pattern_of,
)

_UNSEEN_CARDS = len(RANKS) * len(SUITS) - HAND_SIZE
# Five cards of different ranks are a flush if the last four match the first one's suit.
_FLUSH_SHARE = (1 / len(SUITS)) ** (HAND_SIZE - 1)
_EVEN_CHANCE = 0.5


class Opponent:
    """The computer, as it looks to a player who can see only `hand`."""

    def __init__(
        self,
        hand: Sequence[Card],
        first_hands: Tally,
        unseen: Mapping[int, int],
        patterns: Patterns,
        rules: DrawRules,
    ) -> None:
        finals = _after_the_draw(first_hands, unseen, patterns)
        self._patterns = patterns
        self._standings = patterns.standings(finals)
        self._suit_ties = _SuitTies(hand, finals, patterns) if rules.suits_break_ties else None

    def draws_won(self, keep: Sequence[Card], finals: Tally) -> float:
        """How many of a hold's draws beat the computer, on average."""
        patterns, won = self._patterns, 0.0
        ties_won = self._suit_ties.won(keep) if self._suit_ties else {}
        for pattern, ways in finals.items():
            level = patterns.level[pattern]
            weaker, equal = self._standings[level]
            tie = _EVEN_CHANCE
            if level in ties_won:
                copies = patterns.ranks[pattern].count(patterns.deciding_ranks[level])
                tie = ties_won[level][copies]
            won += ways * (weaker + equal * tie)
        return won


def _after_the_draw(
    first_hands: Tally, unseen: Mapping[int, int], patterns: Patterns
) -> list[Tally]:
    """Tally the computer's final hands: those that it keeps whole, and those that it draws to."""
    # First hands that keep the same ranks have much the same draws, so they are counted together.
    stood: Tally = {}
    groups: dict[Ranks, Tally] = defaultdict(dict)
    for pattern, ways in first_hands.items():
        kept = patterns.computer_keeps[pattern]
        if len(kept) == HAND_SIZE:
            stood[pattern] = ways
        elif ways:
            groups[kept][pattern] = ways

    drawn: Tally = defaultdict(float)
    for kept, group in groups.items():
        draws = draws_by_size(_left_after(group, unseen, patterns), HAND_SIZE - len(kept))[-1]
        kept_pattern, weight = pattern_of(kept), sum(group.values()) / sum(draws.values())
        for pattern, ways in draws.items():
            drawn[kept_pattern + pattern] += weight * ways

    # A draw records only ranks. Of the hands that could be flushes, a fixed share are counted so.
    for pattern in [pattern for pattern in drawn if pattern + SUITED in patterns.level]:
        drawn[pattern + SUITED] = drawn[pattern] * _FLUSH_SHARE
        drawn[pattern] *= 1 - _FLUSH_SHARE
    return [stood, drawn]


def _left_after(group: Tally, unseen: Mapping[int, int], patterns: Patterns) -> dict[int, float]:
    """How many cards of each rank stay in the deck, on average, once such a hand is dealt."""
    hands, dealt = sum(group.values()), dict.fromkeys(unseen, 0.0)
    for pattern, ways in group.items():
        for rank in patterns.ranks[pattern]:
            dealt[rank] += ways
    return {rank: unseen[rank] - dealt[rank] / hands for rank in unseen}


class _SuitTies:
    """How often the player wins a tie that goes to the best suit of the deciding rank.

    A player who keeps the King of Spades wins every tie on Kings. One who keeps the King of
    Diamonds loses them all, unless a better King is drawn. If the player keeps no card of the
    deciding rank, either side is as likely to have the best one, so those ties are left out.
    """

    def __init__(
        self, hand: Sequence[Card], computers: Sequence[Tally], patterns: Patterns
    ) -> None:
        self._patterns = patterns
        self._unseen_suits = {
            rank: [suit for suit in SUITS if (rank, suit) not in hand] for rank, _ in hand
        }
        # _copies[level][n] counts the computer's hands that have n cards of the deciding rank.
        self._copies: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float))
        for tally in computers:
            for pattern, ways in tally.items():
                level = patterns.level[pattern]
                rank = patterns.deciding_ranks[level]
                if rank in self._unseen_suits and ways:
                    self._copies[level][patterns.ranks[pattern].count(rank)] += ways

    def won(self, keep: Sequence[Card]) -> dict[int, dict[int, float]]:
        """`won(keep)[level][n]` is the share of ties won with n cards of the deciding rank."""
        # The player's draw leaves fewer unseen cards, so each is likelier to be the computer's.
        likelier = _UNSEEN_CARDS / (_UNSEEN_CARDS - (HAND_SIZE - len(keep)))
        shares: dict[int, dict[int, float]] = defaultdict(dict)
        for level in self._copies:
            rank = self._patterns.deciding_ranks[level]
            if kept_suits := [suit for kept_rank, suit in keep if kept_rank == rank]:
                unseen = self._unseen_suits[rank]
                # The player may draw more cards of this rank: none, or any of the unseen ones.
                for drawn in range(len(unseen) + 1):
                    lost = likelier * self._lost(level, unseen, max(kept_suits), drawn)
                    shares[level][len(kept_suits) + drawn] = 1 - lost
        return shares

    def _lost(self, level: int, unseen: Sequence[int], best_kept: int, drawn: int) -> float:
        """The chance that the computer ends with the deciding rank in the better suit.

        Its best card of that rank must beat each one that the player keeps or draws.
        """
        computers_hands, hands_lost_to = self._copies[level], 0.0
        # Try each unseen suit as the computer's best. `lower` unseen suits are below it.
        for lower, suit in enumerate(unseen):
            if suit > best_kept:
                # This is the chance that the player draws this rank only in lower suits.
                all_drawn_are_lower = comb(lower, drawn) / comb(len(unseen), drawn)
                for copies, hands in computers_hands.items():
                    # This is the chance that the computer has this suit and no higher one.
                    is_its_best = comb(lower, copies - 1) / comb(len(unseen), copies)
                    hands_lost_to += hands * all_drawn_are_lower * is_its_best
        return hands_lost_to / sum(computers_hands.values())
