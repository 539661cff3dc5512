"""Every limit and pay table, stated once. The game, the felt, the help and the coach read them."""

from enum import Enum, IntEnum
from typing import NamedTuple

from threecard.card import QUEEN

HAND_SIZE = 3
MIN_BET, MAX_BET = 5, 25
RESHUFFLE_AT = 34
QUALIFYING_VALUE = QUEEN


class HandType(IntEnum):
    """The types of hand, worst first. The numbers are the assignment's codes, not an order."""

    HIGH_CARD = 0
    PAIR = 5
    FLUSH = 4
    STRAIGHT = 3
    THREE_OF_A_KIND = 2
    STRAIGHT_FLUSH = 1


class Outcome(Enum):
    """How a player's ante ended."""

    WON = "won"
    LOST = "lost"
    TIED = "tied"
    FOLDED = "folded"
    PUSHED = "pushed"  # The dealer did not qualify, and the ante stays for the next hand.
    PAID = "paid"  # The dealer did not qualify, and the casino paid the ante.


class IllegalMove(ValueError):
    """A bad bet, or an action out of turn. Nothing has changed."""


class Rules(Enum):
    """The names of the rule sets. `RULE_SETS` says what each one means."""

    ASSIGNMENT = "assignment"
    CASINO = "casino"


class RuleSet(NamedTuple):
    when_dealer_fails: Outcome  # What becomes of the ante if the dealer does not qualify.
    ante_bonus: dict[HandType, int]  # How many antes a played hand earns, win or lose.


RULE_SETS = {
    Rules.ASSIGNMENT: RuleSet(Outcome.PUSHED, {}),
    Rules.CASINO: RuleSet(
        Outcome.PAID,
        {HandType.STRAIGHT_FLUSH: 5, HandType.THREE_OF_A_KIND: 4, HandType.STRAIGHT: 1},
    ),
}

# The profit on the ante and the profit on the play wager, each as a multiple of the ante.
ANTE_AND_PLAY_PAY = {
    Outcome.WON: (1, 1),
    Outcome.LOST: (-1, -1),
    Outcome.TIED: (0, 0),
    Outcome.FOLDED: (-1, 0),
    Outcome.PUSHED: (0, 0),
    Outcome.PAID: (1, 0),
}

PAIR_PLUS_PAYS = {
    HandType.STRAIGHT_FLUSH: 40,
    HandType.THREE_OF_A_KIND: 30,
    HandType.STRAIGHT: 6,
    HandType.FLUSH: 3,
    HandType.PAIR: 1,
}
