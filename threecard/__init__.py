"""Three Card Poker: two players against the dealer. Run `python -m threecard`.

The names below are the whole public interface. They need neither tkinter nor a display.
"""

import common.version  # noqa: F401  This import stops a Python that is too old.

# isort: split
from threecard.card import Card
from threecard.dealer import Dealer
from threecard.deck import Deck
from threecard.game import Phase, ThreeCardPokerGame
from threecard.logic import ThreeCardLogic
from threecard.player import Player
from threecard.rules import IllegalMove, Outcome, Rules
from threecard.settlement import Payout, Round, SeatResult

__all__ = [
    "Card",
    "Dealer",
    "Deck",
    "IllegalMove",
    "Outcome",
    "Payout",
    "Phase",
    "Player",
    "Round",
    "Rules",
    "SeatResult",
    "ThreeCardLogic",
    "ThreeCardPokerGame",
]
