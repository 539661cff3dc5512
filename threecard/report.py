"""Puts a settled round into words, for both the window and the text table."""

from collections.abc import Sequence
from typing import NamedTuple

from threecard.card import Card
from threecard.logic import in_compared_order, type_of
from threecard.rules import RULE_SETS, HandType, Outcome
from threecard.settlement import Round, SeatResult
from threecard.words import (
    QUALIFYING_HAND,
    SEAT_NAMES,
    card_name,
    hand_name,
    money,
    show_hand,
    type_name,
)

_OUTCOMES = {
    Outcome.WON: "beats dealer",
    Outcome.LOST: "loses to dealer",
    Outcome.TIED: "ties dealer",
    Outcome.FOLDED: "folds",
    Outcome.PAID: "wins the ante",
}
_WHAT_A_PUSH_IS = "A pushed ante is neither won nor lost: it stays as the next hand's ante."
_RARE_HANDS = HandType.THREE_OF_A_KIND, HandType.STRAIGHT_FLUSH


class Line(NamedTuple):
    """One line of a report. It is kept in parts, so that the window can style each of them."""

    text: str
    amount: int | None = None
    cards: Sequence[Card] = ()
    detail: str = ""

    def __str__(self) -> str:
        line = self.text
        if self.amount is not None:
            line += f" {money(self.amount, signed=True)}"
        if self.cards:
            line += f": {show_hand(self.cards)}"
        if self.detail:
            line += f"; {self.detail}" if line else self.detail
        return line


class _DealersHand(Line):
    """The cards complete the sentence "Dealer has", so no colon comes before them."""

    def __str__(self) -> str:
        return f"{self.text} {show_hand(self.cards)}"


class Decider(NamedTuple):
    """The card that decided between two hands of the same name, such as two King highs."""

    place: int  # 0, 1 or 2, in the order in which the cards are compared.
    words: str  # For example, "4 beats dealer's 3".


class Part(NamedTuple):
    """One row of a receipt, such as "Loses to dealer" with -10."""

    words: str
    amount: int | None  # A pushed ante has no amount, as it is neither won nor lost.


class Receipt(NamedTuple):
    """A seat's result. The amounts of its parts add up to `net`."""

    parts: list[Part]
    net: int
    fanfare: str  # The name of a rare hand that is celebrated, or else an empty string.


def dealer_lines(record: Round, explain_push: bool) -> list[Line]:
    """The dealer's hand. A failure to qualify is reported only if it mattered to a player."""
    lines: list[Line] = [_DealersHand("Dealer has", cards=record.dealer_hand)]
    outcome = RULE_SETS[record.rules].when_dealer_fails
    if any(seat.outcome is outcome for seat in record.seats):
        fails = f"Dealer does not have at least {QUALIFYING_HAND}"
        lines.append(Line(f"{fails}; ante wager is {outcome.value}"))
        if explain_push and outcome is Outcome.PUSHED:
            lines.append(Line("", detail=_WHAT_A_PUSH_IS))
    return lines


def choice_line(record: Round, index: int) -> Line:
    """What came of one player's play or fold. Any remark on a mistake comes straight after it."""
    seat, detail = record.seats[index], ""
    if seat.outcome is Outcome.PUSHED:
        return Line(f"{SEAT_NAMES[index]} pushes the {money(seat.ante)} ante", cards=seat.hand)
    if decided := decider(seat, record.dealer_hand):
        detail = decided.words
    elif seat.outcome is Outcome.TIED:
        detail = "same ranks as the dealer"
    amount = seat.payout.ante + seat.payout.play
    return Line(f"{SEAT_NAMES[index]} {_OUTCOMES[seat.outcome]}", amount, seat.hand, detail)


def extra_lines(record: Round, index: int) -> list[Line]:
    """One player's ante bonus and Pair Plus, if there were any."""
    name, payout, lines = SEAT_NAMES[index], record.seats[index].payout, []
    if payout.bonus:
        lines.append(Line(f"{name}'s ante bonus", payout.bonus))
    if payout.pair_plus:
        verb = "wins" if payout.pair_plus > 0 else "loses"
        lines.append(Line(f"{name} {verb} Pair Plus", payout.pair_plus))
    return lines


def decider(seat: SeatResult, dealer_hand: Sequence[Card]) -> Decider | None:
    compared = seat.outcome in (Outcome.WON, Outcome.LOST)
    if compared and hand_name(seat.hand) == hand_name(dealer_hand):
        verb = "beats" if seat.outcome is Outcome.WON else "loses to"
        facing = zip(in_compared_order(seat.hand), in_compared_order(dealer_hand), strict=True)
        for place, (players, dealers) in enumerate(facing):
            if players.value != dealers.value:
                words = f"{card_name(players.value)} {verb} dealer's {card_name(dealers.value)}"
                return Decider(place, words)
    return None


def receipt(seat: SeatResult) -> Receipt:
    """Split a result into parts, so that "Wins" or "Loses" stands beside its own bet's amount."""
    payout = seat.payout
    if seat.outcome is Outcome.PUSHED:
        parts = [Part(f"No contest: the {money(seat.ante)} ante stays", None)]
    else:
        parts = [Part(_OUTCOMES[seat.outcome].capitalize(), payout.ante + payout.play)]
    if payout.bonus:
        parts.append(Part("Ante bonus", payout.bonus))
    if payout.pair_plus:
        parts.append(Part(_pair_plus_words(seat), payout.pair_plus))
    celebrated = type_of(seat.hand) in _RARE_HANDS and payout.net >= 0
    return Receipt(parts, payout.net, f"{type_name(type_of(seat.hand))}!" if celebrated else "")


def _pair_plus_words(seat: SeatResult) -> str:
    if seat.outcome is Outcome.FOLDED:
        return "Pair Plus lost by folding"
    return "Wins Pair Plus" if seat.payout.pair_plus > 0 else "Loses Pair Plus"
