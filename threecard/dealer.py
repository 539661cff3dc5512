"""The assignment's Dealer."""

from random import Random

from threecard.card import ALL_CARDS, Card
from threecard.deck import Deck
from threecard.rules import HAND_SIZE, RESHUFFLE_AT


class Dealer:
    """Keeps the deck and the dealer's own hand."""

    def __init__(self, rng: Random | None = None) -> None:
        self.theDeck = Deck(rng)
        self.dealersHand: list[Card] = []
        self._rng = rng
        self._in_mid_deal = False

    def dealHand(self) -> list[Card]:
        """Remove and return three cards. If 34 or fewer are left, take a new deck first.

        `deal_hands` makes that check itself, so it is skipped here in the middle of a deal.
        """
        if len(self.theDeck) <= RESHUFFLE_AT and not self._in_mid_deal:
            self.reshuffle()
        return [self.theDeck.pop(0) for _ in range(HAND_SIZE)]

    def deal_hands(self, count: int) -> list[list[Card]]:
        """Call `dealHand` for each hand, but check the deck only before the first.

        A reshuffle between two hands of one round could deal the same card twice.
        """
        needed = count * HAND_SIZE
        if needed > len(ALL_CARDS):
            raise ValueError(f"{count} hands need {needed} cards, and a deck has {len(ALL_CARDS)}")
        if len(self.theDeck) <= RESHUFFLE_AT or len(self.theDeck) < needed:
            self.reshuffle()
        self._in_mid_deal = True
        try:
            return [self.dealHand() for _ in range(count)]
        finally:
            self._in_mid_deal = False

    def reshuffle(self) -> None:
        """Take a new deck of 52, even if a test has put a plain list in the old one's place."""
        if isinstance(self.theDeck, Deck):
            self.theDeck.newDeck()
        else:
            self.theDeck = Deck(self._rng)
