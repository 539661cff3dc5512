"""Names for seats, money and hands, the same in the window and at the text table."""

from collections.abc import Sequence

from common.notation import RANK_NAMES, RANK_SYMBOLS
from threecard.card import Card
from threecard.logic import in_compared_order, type_of
from threecard.rules import QUALIFYING_VALUE, HandType

SEAT_NAMES = ("Player one", "Player two")
QUALIFYING_HAND = f"{RANK_NAMES[QUALIFYING_VALUE]} high"


def money(dollars: float, *, signed: bool = False, cents: bool = False) -> str:
    """Write `$10` or `-$10`. When `signed` is true, a gain is written `+$10`."""
    places = 2 if cents else 0
    dollars = round(dollars, places)
    sign = "-" if dollars < 0 else "+" if signed and dollars > 0 else ""
    return f"{sign}${abs(dollars):,.{places}f}"


def type_name(hand_type: HandType) -> str:
    return hand_type.name.replace("_", " ").capitalize()


def hand_name(hand: Sequence[Card]) -> str:
    first, second, _ = in_compared_order(hand)
    hand_type, top = type_of(hand), RANK_NAMES[first.value]
    plural = "Sixes" if top == "Six" else f"{top}s"
    if hand_type is HandType.HIGH_CARD:
        return f"{top} high"
    if hand_type is HandType.THREE_OF_A_KIND:
        return f"Three {plural}"
    if first.value == second.value:
        return f"{type_name(hand_type)} of {plural}"  # For example, "Pair of Nines".
    return f"{top}-high {type_name(hand_type).lower()}"


def card_name(value: int) -> str:
    """A card's value as it is written in a sentence, such as `4` or `Queen`."""
    return str(value) if value <= 10 else RANK_NAMES[value]


def show_hand(hand: Sequence[Card]) -> str:
    return f"{' '.join(map(str, in_compared_order(hand)))} ({hand_name(hand)})"


def show_values(values: Sequence[int]) -> str:
    return "-".join(RANK_SYMBOLS[value] for value in values)


def columns(row: Sequence[str], label_width: int, figure_width: int) -> str:
    return row[0].ljust(label_width) + "".join(figure.rjust(figure_width) for figure in row[1:])
