"""A settled round in words."""

from collections.abc import Sequence
from typing import NamedTuple

from threecard.card import Card
from threecard.logic import strength
from threecard.rules import RULE_SETS, Outcome
from threecard.settlement import Round, SeatResult
from threecard.words import QUALIFYING_HAND, SEAT_NAMES, card_name, hand_name, money

VERDICTS = {
    Outcome.WON: "beats dealer",
    Outcome.LOST: "loses to dealer",
    Outcome.TIED: "ties dealer",
    Outcome.FOLDED: "folds",
    Outcome.PUSHED: "keeps the ante",
    Outcome.PAID: "wins the ante",
}
WHAT_A_PUSH_IS = "A pushed ante is neither won nor lost: it stays as the next hand's ante."


class Line(NamedTuple):
    text: str
    amount: int | None = None
    detail: str = ""

    def __str__(self) -> str:
        amount = "" if self.amount is None else f" {money(self.amount, signed=True)}"
        return self.text + amount + (f" ({self.detail})" if self.detail else "")


def dealer_lines(record: Round, explain_push: bool) -> list[Line]:
    """The dealer's failure to qualify, if it changed anything for anyone."""
    outcome = RULE_SETS[record.rules].when_dealer_fails
    if all(seat.outcome is not outcome for seat in record.seats):
        return []
    line = Line(f"Dealer does not have at least {QUALIFYING_HAND}; ante wager is {outcome.value}")
    return [line, Line(WHAT_A_PUSH_IS)] if explain_push and outcome is Outcome.PUSHED else [line]


def ante_lines(record: Round, index: int) -> list[Line]:
    """One player's result against the dealer, and any ante bonus."""
    name, seat = SEAT_NAMES[index], record.seats[index]
    amount = seat.payout.ante + seat.payout.play
    lines = [Line(f"{name} {VERDICTS[seat.outcome]}", amount, _reason(seat, record.dealer_hand))]
    if seat.payout.bonus:
        lines.append(Line(f"{name}'s ante bonus", seat.payout.bonus, hand_name(seat.hand)))
    return lines


def pair_plus_lines(record: Round, index: int) -> list[Line]:
    seat = record.seats[index]
    if not seat.pair_plus:
        return []
    verb = "wins" if seat.payout.pair_plus > 0 else "loses"
    reason = "given up by folding" if seat.outcome is Outcome.FOLDED else ""
    return [Line(f"{SEAT_NAMES[index]} {verb} Pair Plus", seat.payout.pair_plus, reason)]


def _reason(seat: SeatResult, dealer_hand: Sequence[Card]) -> str:
    if seat.outcome is Outcome.PUSHED:
        return f"the {money(seat.ante)} is pushed to the next hand"
    if seat.outcome in (Outcome.FOLDED, Outcome.PAID):
        return ""
    players, dealers = hand_name(seat.hand), hand_name(dealer_hand)
    hands = f"{players} against {dealers}"
    if players != dealers:
        return hands
    for values in zip(strength(seat.hand)[1], strength(dealer_hand)[1], strict=True):
        if max(values) != min(values):
            return f"{hands}; the {card_name(max(values))} beats the {card_name(min(values))}"
    return f"{hands}; all three ranks match"
