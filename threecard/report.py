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
    Outcome.PUSHED: "pushes",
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
            line += f" {money(self.amount, signed=True)}" + (":" if self.cards else "")
        if self.cards:
            line += f" {show_hand(self.cards)}"
        if self.detail:
            line += f"; {self.detail}" if line else self.detail
        return line


class Decider(NamedTuple):
    """The card that decided between two hands of the same name, such as two King highs."""

    place: int  # 0, 1 or 2, in the order in which the cards are compared.
    words: str  # For example, "the 4 beats the 3".


class Verdict(NamedTuple):
    """A seat's result, as the window shows it."""

    headline: str
    net: int
    parts: list[str]  # Each bet with its own amount. It is empty if only ante and play counted.
    fanfare: str  # The name of a rare hand that is celebrated, or else an empty string.


def dealer_lines(record: Round, explain_push: bool) -> list[Line]:
    """The dealer's hand. A failure to qualify is reported only if it mattered to a player."""
    lines = [Line("Dealer has", cards=record.dealer_hand)]
    outcome = RULE_SETS[record.rules].when_dealer_fails
    if any(seat.outcome is outcome for seat in record.seats):
        fails = f"Dealer does not have at least {QUALIFYING_HAND}"
        lines.append(Line(f"{fails}; ante wager is {outcome.value}"))
        if explain_push and outcome is Outcome.PUSHED:
            lines.append(Line("", detail=_WHAT_A_PUSH_IS))
    return lines


def seat_lines(record: Round, index: int) -> list[Line]:
    """One player's result on each bet."""
    name, seat = SEAT_NAMES[index], record.seats[index]
    payout, detail = seat.payout, ""
    if decided := decider(seat, record.dealer_hand):
        detail = decided.words
    elif seat.outcome is Outcome.TIED:
        detail = "all three ranks match"
    lines = [
        Line(f"{name} {_OUTCOMES[seat.outcome]}", payout.ante + payout.play, seat.hand, detail)
    ]
    if payout.bonus:
        lines.append(Line(f"{name}'s ante bonus", payout.bonus))
    if payout.pair_plus:
        verb = "wins" if payout.pair_plus > 0 else "loses"
        lines.append(Line(f"{name} {verb} Pair Plus", payout.pair_plus))
    return lines


def decider(seat: SeatResult, dealer_hand: Sequence[Card]) -> Decider | None:
    compared = seat.outcome in (Outcome.WON, Outcome.LOST)
    if compared and hand_name(seat.hand) == hand_name(dealer_hand):
        facing = zip(in_compared_order(seat.hand), in_compared_order(dealer_hand), strict=True)
        for place, (players, dealers) in enumerate(facing):
            if players.value != dealers.value:
                lower, higher = sorted([players.value, dealers.value])
                return Decider(place, f"the {card_name(higher)} beats the {card_name(lower)}")
    return None


def verdict(seat: SeatResult) -> Verdict:
    """The headline is shown beside the net amount, so it must not name just a part of it.

    It says "Beats dealer" only if the amount has no Pair Plus or ante bonus in it. Otherwise it
    says, for example, "Wins", and each bet is listed with its own amount.
    """
    payout, net, folded = seat.payout, seat.payout.net, seat.outcome is Outcome.FOLDED
    outcome = _OUTCOMES[seat.outcome].capitalize()
    celebrated = type_of(seat.hand) in _RARE_HANDS and net >= 0
    fanfare = f"{type_name(type_of(seat.hand))}!" if celebrated else ""
    if not payout.bonus and not payout.pair_plus:
        return Verdict(outcome, net, [], fanfare)

    parts = [f"{'Ante' if folded else outcome} {money(payout.ante + payout.play, signed=True)}"]
    for bet, dollars in ("Ante bonus", payout.bonus), ("Pair Plus", payout.pair_plus):
        if dollars:
            parts.append(f"{bet} {money(dollars, signed=True)}")
    if folded:
        headline = outcome
    elif celebrated:
        headline = fanfare
    elif net == 0:
        headline = "Breaks even"
    else:
        headline = "Wins" if net > 0 else "Loses"
    return Verdict(headline, net, parts, fanfare)
