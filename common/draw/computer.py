"""Counts the hands that the computer can end with, and the cards that they leave in the deck."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from common.draw.patterns import (
    HAND_SIZE,
    RANKS,
    SUITED,
    SUITS,
    Patterns,
    Ranks,
    Tally,
    draws_by_size,
    pattern_of,
)

# Five cards of different ranks are a flush if the last four match the first one's suit.
_FLUSH_SHARE = (1 / len(SUITS)) ** (HAND_SIZE - 1)


class _Group(NamedTuple):
    """First hands that keep the same ranks. They have much the same draws, so they count as one."""

    finals: Tally  # The hands that they end as.
    not_discarded: Mapping[int, float]  # For each rank: the unseen cards, less average discards.


class ComputerHands:
    """Every way in which the computer can be dealt five of the `unseen` cards, and then draw."""

    def __init__(self, first_hands: Tally, unseen: Mapping[int, int], patterns: Patterns) -> None:
        self._unseen, self._patterns = unseen, patterns
        stood: Tally = {}
        by_kept_ranks: dict[Ranks, Tally] = defaultdict(dict)
        for pattern, ways in first_hands.items():
            kept = patterns.computer_keeps[pattern]
            if len(kept) == HAND_SIZE:
                stood[pattern] = ways
            elif ways:
                by_kept_ranks[kept][pattern] = ways
        self._stood = _Group(stood, unseen)
        self._drew = [self._draw(kept, dealt) for kept, dealt in by_kept_ranks.items()]

    def finals(self) -> list[Tally]:
        """Tally the final hands: those that the computer keeps whole, and those it draws to."""
        drawn: Tally = defaultdict(float)
        for group in self._drew:
            for pattern, ways in group.finals.items():
                drawn[pattern] += ways
        # A draw records only ranks. So a fixed share of the unpaired hands count as flushes.
        for pattern in [pattern for pattern in drawn if pattern + SUITED in self._patterns.level]:
            drawn[pattern + SUITED] = drawn[pattern] * _FLUSH_SHARE
            drawn[pattern] *= 1 - _FLUSH_SHARE
        return [self._stood.finals, drawn]

    def by_top_card(self) -> dict[int, list[float]]:
        """`by_top_card()[rank][band]` counts the hands that leave this rank on top of the deck.

        Say that a final hand leaves 39 cards in the deck, so that each is on top 1/39 of the time.
        If 3 Kings were not discarded and the hand holds 1 of them, it counts 3/39 - 1/39 for Kings.
        """
        bands, levels = self._patterns.bands, self._patterns.level
        band_count = bands[-1] + 1  # The strongest level is in the last band.
        counts = {rank: [0.0] * band_count for rank in RANKS}

        # First add the cards that were not discarded. They are the same for a whole group.
        by_pattern: Tally = defaultdict(float)
        for finals, not_discarded in self._stood, *self._drew:
            cards_left = sum(not_discarded.values()) - HAND_SIZE
            by_band: dict[int, float] = defaultdict(float)
            for pattern, ways in finals.items():
                per_card = ways / cards_left
                by_pattern[pattern] += per_card
                by_band[bands[levels[pattern]]] += per_card
            for rank, cards in not_discarded.items():
                for band, per_card in by_band.items():
                    counts[rank][band] += per_card * cards

        # Then take away the cards that are in the final hands.
        for pattern, per_card in by_pattern.items():
            band = bands[levels[pattern]]
            for rank in self._patterns.ranks[pattern]:
                counts[rank][band] -= per_card
        return counts

    def _draw(self, kept: Ranks, dealt: Tally) -> _Group:
        left = self._left_after(dealt)
        draws = draws_by_size(left, HAND_SIZE - len(kept))[-1]
        kept_pattern, weight = pattern_of(kept), sum(dealt.values()) / sum(draws.values())
        finals = {kept_pattern + pattern: weight * ways for pattern, ways in draws.items()}
        return _Group(finals, {rank: left[rank] + kept.count(rank) for rank in RANKS})

    def _left_after(self, dealt: Tally) -> dict[int, float]:
        """How many cards of each rank stay in the deck, on average, once such a hand is dealt."""
        hands, cards = sum(dealt.values()), dict.fromkeys(RANKS, 0.0)
        for pattern, ways in dealt.items():
            for rank in self._patterns.ranks[pattern]:
                cards[rank] += ways
        return {rank: self._unseen[rank] - cards[rank] / hands for rank in RANKS}
