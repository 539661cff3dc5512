"""Estimates the chance that a hold (a choice of cards to keep) beats a computer that draws too.

The computer's final hands are counted once, from the 47 cards that the player has not seen. But
a King that the player draws is a King that the computer cannot have. So each rank has a *change*,
which is how much the computer's hands move when one card of that rank is gone. Each draw adds the
changes of its own cards. Say that a player keeps 7 7 from 2 5 7 7 9, and draws 3 Q K:

    the computer's hands that are weaker than a pair of sevens     44.0%
    the change for a 3                                             -1.1
    the change for a Queen                                         +1.8
    the change for a King                                          +1.8
    the computer's hands that are weaker, after this draw          46.5%

Adding changes is not quite exact, so the result is an estimate. docs/figures.md gives its error.
"""

from collections.abc import Mapping, Sequence
from functools import cache, partial

from common.draw.computer import ComputerHands
from common.draw.patterns import Card, DrawRules, Patterns, Tally, pattern_of, shares_below
from common.draw.suit_ties import EVEN_CHANCE, SuitTies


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
        computer = ComputerHands(first_hands, unseen, patterns)
        finals = computer.finals()
        self._patterns = patterns
        self._below = patterns.standings(finals)
        self._changes = _changes(computer, unseen)
        self._suit_ties = SuitTies(hand, finals, patterns) if rules.suits_break_ties else None

    def draws_won(self, keep: Sequence[Card], finals: Tally) -> float:
        """How many of a hold's draws beat the computer, on average."""
        patterns, kept = self._patterns, pattern_of(rank for rank, _ in keep)
        # Thousands of draws ask about the same few ties, so `cache` remembers the answers.
        ties_won = cache(partial(self._suit_ties.share_won, keep)) if self._suit_ties else None
        won = 0.0
        for pattern, ways in finals.items():
            if not ways:  # Every draw of these ranks makes a flush, and is counted as one.
                continue
            level, drawn = patterns.level[pattern], patterns.ranks_of_draw[pattern - kept]

            # Changes are counted for bands, because counting them for every level is too slow.
            band = patterns.bands[level]
            weaker, weaker_or_equal = self._below[level], self._below[level + 1]
            below_band, below_next_band = self._changes[band], self._changes[band + 1]
            for rank in drawn:
                weaker += below_band[rank]
                weaker_or_equal += below_next_band[rank]

            tie = EVEN_CHANCE
            if ties_won:
                tie = ties_won(level, drawn.count(patterns.deciding_ranks[level]))
            won += ways * (weaker + (weaker_or_equal - weaker) * tie)
        return won


def _changes(computer: ComputerHands, unseen: Mapping[int, int]) -> list[dict[int, float]]:
    """For each band and each rank, how the share of weaker hands moves when such a card is gone.

    The computer's hands need not be counted again for each rank. A King that is still on top of
    the deck after the computer's draw is one that it never got, just like a King that the player
    drew. So the hands that leave a King on top show how the computer does without that King.
    """
    by_top_card = computer.by_top_card()
    without = {rank: shares_below(by_top_card[rank]) for rank in unseen if unseen[rank]}
    cards, changes = sum(unseen.values()), []
    for shares in zip(*without.values(), strict=True):  # Each turn of this loop is one band.
        by_rank = dict(zip(without, shares, strict=True))
        average = sum(unseen[rank] * share for rank, share in by_rank.items()) / cards
        changes.append({rank: share - average for rank, share in by_rank.items()})
    return changes
