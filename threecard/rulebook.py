"""The rules in force, in words, for the window's Rules panel and the text table."""

from typing import NamedTuple

from common.notation import parse_cards
from threecard.bets import LIMITS
from threecard.card import Card
from threecard.rules import PAIR_PLUS_PAYS, RULE_SETS, HandType, Outcome, Rules
from threecard.words import QUALIFYING_HAND, type_name

_WITHOUT_A_QUALIFYING_HAND = {
    Outcome.PUSHED: "your ante is pushed: it stays on the table as your next ante",
    Outcome.PAID: "your ante is paid 1 to 1",
}
_MEANINGS_AND_EXAMPLES = {
    HandType.STRAIGHT_FLUSH: ("In a row, and of one suit", "9H 8H 7H"),
    HandType.THREE_OF_A_KIND: ("Three of the same rank", "QS QH QD"),
    HandType.STRAIGHT: ("In a row: A-2-3 up to Q-K-A", "6C 5D 4S"),
    HandType.FLUSH: ("Three of the same suit", "KD 9D 3D"),
    HandType.PAIR: ("Two of the same rank", "8S 8H KC"),
    HandType.HIGH_CARD: ("None of the above", "AS JD 4C"),
}


class Example(NamedTuple):
    """One type of hand, explained."""

    name: str
    meaning: str
    cards: list[Card]
    pair_plus: str


class Section(NamedTuple):
    heading: str
    text: str


def odds_paid(times: int) -> str:
    return f"{times} to 1"


def examples() -> list[Example]:
    """The six types of hand, best first."""
    rows = []
    for hand_type in reversed(HandType):
        meaning, codes = _MEANINGS_AND_EXAMPLES[hand_type]
        cards = [Card(suit, value) for value, suit in parse_cards(codes)]
        pays = odds_paid(PAIR_PLUS_PAYS[hand_type]) if hand_type in PAIR_PLUS_PAYS else "loses"
        rows.append(Example(type_name(hand_type), meaning, cards, pays))
    return rows


def sections(rules: Rules) -> list[Section]:
    book = [
        Section(
            "Bet, then play or fold",
            f"Ante {LIMITS} and see your cards. Then play, for a second bet equal to the ante, "
            "or fold and lose your bets.",
        ),
        Section(
            "Beat the dealer",
            "The better hand wins the ante and the play bet, 1 to 1. A tie returns them.",
        ),
        *who_wins(rules),
        Section(
            "Pair Plus",
            f"This optional bet of {LIMITS} pays if you play a pair or better, whatever the "
            "dealer has.",
        ),
    ]
    if bonus := RULE_SETS[rules].ante_bonus:
        pays = [f"{type_name(kind).lower()} {odds_paid(times)}" for kind, times in bonus.items()]
        book.append(Section("Ante bonus", f"Also paid if you play: {', '.join(pays)}."))
    return book


def who_wins(rules: Rules) -> list[Section]:
    """The sections that a player needs, besides the order of the hands, to tell who wins."""
    when_dealer_fails = RULE_SETS[rules].when_dealer_fails
    return [
        Section(
            "Two hands of one type",
            "Aces are high, except in A-2-3. Compare the highest cards, then the next. With pairs, "
            "compare the pair, then the third card. Suits never count.",
        ),
        Section(
            f"The dealer needs {QUALIFYING_HAND}",
            "With less, the dealer does not qualify. Your play bet comes back, and "
            f"{_WITHOUT_A_QUALIFYING_HAND[when_dealer_fails]}.",
        ),
    ]


def differences() -> str:
    """Why the rule sets have such different edges."""
    sentences = []
    for rules, (when_dealer_fails, bonus) in RULE_SETS.items():
        also = ", and strong hands earn an ante bonus" if bonus else ""
        sentences.append(
            f"Under {rules.value} rules, the ante is {when_dealer_fails.value} when the dealer "
            f"does not qualify{also}."
        )
    return " ".join(sentences)
