"""What a hand pays, and the immutable record of a round."""

from collections.abc import Sequence
from dataclasses import dataclass

from threecard.card import Card
from threecard.logic import DEALER_WINS, NEITHER_WINS, PLAYER_WINS, ThreeCardLogic, type_of
from threecard.rules import ANTE_AND_PLAY_PAY, RULE_SETS, Outcome, Rules

_AGAINST_DEALER = {NEITHER_WINS: Outcome.TIED, DEALER_WINS: Outcome.LOST, PLAYER_WINS: Outcome.WON}


@dataclass(frozen=True)
class Payout:
    """The profit on each wager, in dollars. A loss is negative."""

    ante: int
    play: int
    bonus: int  # The ante bonus, which only casino rules pay.
    pair_plus: int

    @property
    def net(self) -> int:
        return self.ante + self.play + self.bonus + self.pair_plus


@dataclass(frozen=True)
class SeatResult:
    """One player's round: the cards and bets, how it ended, and the total afterwards."""

    hand: tuple[Card, ...]
    ante: int
    pair_plus: int
    outcome: Outcome
    payout: Payout
    total: int


@dataclass(frozen=True)
class Round:
    """A settled round. `seats` holds player one's result, then player two's."""

    number: int
    rules: Rules
    dealer_hand: tuple[Card, ...]
    dealer_qualified: bool
    seats: tuple[SeatResult, ...]


def outcome_of_playing(rules: Rules, hand: Sequence[Card], dealer: Sequence[Card]) -> Outcome:
    if not ThreeCardLogic.dealer_qualifies(dealer):
        return RULE_SETS[rules].when_dealer_fails
    return _AGAINST_DEALER[ThreeCardLogic.compareHands(dealer, hand)]


def pay(rules: Rules, hand: Sequence[Card], outcome: Outcome, ante: int, pair_plus: int) -> Payout:
    on_ante, on_play = ANTE_AND_PLAY_PAY[outcome]
    bonus = pair_plus_won = 0
    if outcome is not Outcome.FOLDED:
        bonus = RULE_SETS[rules].ante_bonus.get(type_of(hand), 0)
        pair_plus_won = ThreeCardLogic.evalPPWinnings(hand, pair_plus)
    return Payout(on_ante * ante, on_play * ante, bonus * ante, pair_plus_won or -pair_plus)
