"""The assignment's Deck."""

import random

from threecard.card import ALL_CARDS, Card


class Deck(list[Card]):
    """52 cards in random order. The top card is the first."""

    def __init__(self, rng: random.Random | None = None) -> None:
        if rng is not None and not hasattr(rng, "shuffle"):
            raise TypeError(f"rng is a generator, such as random.Random(7), not {rng!r}")
        super().__init__()
        self._rng = rng
        self.newDeck()

    def newDeck(self) -> None:
        """Refill this list with all 52 cards, shuffled."""
        self[:] = ALL_CARDS
        (self._rng or random).shuffle(self)
