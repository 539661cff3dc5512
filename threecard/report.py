"""A settled round in words."""

from collections.abc import Sequence
from typing import NamedTuple

from threecard import coach
from threecard.card import Card
from threecard.logic import in_compared_order, type_of
from threecard.rules import PAIR_PLUS_PAYS, RULE_SETS, HandType, Outcome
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
    Outcome.PUSHED: "keeps the ante",
    Outcome.PAID: "wins the ante",
}
_WHAT_A_PUSH_IS = "A pushed ante is neither won nor lost: it stays as the next hand's ante."
_RARE_HANDS = HandType.THREE_OF_A_KIND, HandType.STRAIGHT_FLUSH


class Line(NamedTuple):
    text: str
    amount: int | None = None
    detail: str = ""

    def __str__(self) -> str:
        if self.amount is None:
            return ". ".join(filter(None, [self.text, self.detail]))
        return ": ".join(
            filter(None, [f"{self.text} {money(self.amount, signed=True)}", self.detail])
        )


class Verdict(NamedTuple):
    """A seat's whole result. The headline is of a gain if `net` is one, and of a loss if not."""

    headline: str
    detail: str
    net: int
    celebrated: bool = False


def dealer_lines(record: Round, explain_push: bool) -> list[Line]:
    """The dealer's hand, and a failure to qualify if that changed anything for anyone."""
    lines = [Line(f"Dealer has {show_hand(record.dealer_hand)}")]
    outcome = RULE_SETS[record.rules].when_dealer_fails
    if any(seat.outcome is outcome for seat in record.seats):
        fails = f"Dealer does not have at least {QUALIFYING_HAND}"
        lines.append(Line(f"{fails}; ante wager is {outcome.value}"))
        if explain_push and outcome is Outcome.PUSHED:
            lines.append(Line("", detail=_WHAT_A_PUSH_IS))
    return lines


def seat_lines(record: Round, index: int) -> list[Line]:
    """One player's result on each bet, and the coach's line on a mistake."""
    name, seat = SEAT_NAMES[index], record.seats[index]
    payout, cards = seat.payout, show_hand(seat.hand)
    place = deciding_place(seat, record.dealer_hand)
    if place is not None:
        lower, higher = sorted(_value_at(place, hand) for hand in (seat.hand, record.dealer_hand))
        cards += f"; the {card_name(higher)} beats the {card_name(lower)}"
    elif seat.outcome is Outcome.TIED:
        cards += "; all three ranks match"
    # The dealer's line has reported any push.
    outcome = (
        "gets the play wager back" if seat.outcome is Outcome.PUSHED else _OUTCOMES[seat.outcome]
    )
    lines = [Line(f"{name} {outcome}", payout.ante + payout.play, cards)]
    if payout.bonus:
        lines.append(Line(f"{name}'s ante bonus", payout.bonus))
    if payout.pair_plus:
        lines.append(Line(f"{name} {_on_pair_plus(seat)}", payout.pair_plus))
    if mistake := coach.mistake(record.rules, seat):
        cost = f"{name} gave up {money(mistake.price, cents=True)} on average by {mistake.choice}."
        lines.append(Line(f"Coach: {mistake.rule}", detail=cost))
    return lines


def deciding_place(seat: SeatResult, dealer_hand: Sequence[Card]) -> int | None:
    """Where two hands of one name first differ, in the order in which they are compared."""
    compared = seat.outcome in (Outcome.WON, Outcome.LOST)
    if not compared or hand_name(seat.hand) != hand_name(dealer_hand):
        return None
    places = range(len(dealer_hand))
    return next((n for n in places if _value_at(n, seat.hand) != _value_at(n, dealer_hand)), None)


def verdict(seat: SeatResult) -> Verdict:
    """Lead with the part that did most to make the net result, and let the others follow."""
    payout, net, hand_type = seat.payout, seat.payout.net, type_of(seat.hand)
    parts = [(_OUTCOMES[seat.outcome], payout.ante + payout.play)]
    if payout.bonus:
        parts.append(("wins the bonus", payout.bonus))
    if payout.pair_plus:
        parts.append((_on_pair_plus(seat), payout.pair_plus))
    if seat.outcome is Outcome.FOLDED:
        return Verdict("Folds", _in_a_row(parts[1:], after=net), net)
    parts.sort(key=lambda part: -part[1] * net)
    if hand_type in _RARE_HANDS and net >= 0:
        (words, dollars), *others = (part for part in parts if part[0] != _on_pair_plus(seat))
        odds = f"{PAIR_PLUS_PAYS[hand_type]} to 1" if payout.pair_plus else "not bet"
        detail = f"Pair Plus {odds}; {words} {_in_a_row(others, after=dollars)}".strip()
        return Verdict(f"{type_name(hand_type)}!", detail, net, celebrated=True)
    (words, dollars), *others = parts
    headline, detail = words[0].upper() + words[1:], _in_a_row(others, after=dollars)
    if others and not net:
        return Verdict("Breaks even", f"{headline}, {detail}", net)
    return Verdict(headline, detail, net)


def _in_a_row(parts: Sequence[tuple[str, int]], after: int) -> str:
    """Each part follows with "but" if just one of it and the part before is a loss."""
    phrases = []
    for words, dollars in parts:
        phrases.append(f"{'and' if (dollars < 0) == (after < 0) else 'but'} {words}")
        after = dollars
    return ", ".join(phrases).replace(", and ", " and ")


def _on_pair_plus(seat: SeatResult) -> str:
    return "wins Pair Plus" if seat.payout.pair_plus > 0 else "loses Pair Plus"


def _value_at(place: int, hand: Sequence[Card]) -> int:
    return in_compared_order(hand)[place].value
