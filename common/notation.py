"""Cards as text (`AS 10H 2C`), and typed text as it may be shown again."""

import re

RANK_SYMBOLS = dict(enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K", "A"], start=1))
_NUMBER_NAMES = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
RANK_NAMES = dict(enumerate([*_NUMBER_NAMES, "Jack", "Queen", "King", "Ace"], start=2))

_VALUES = {
    spelling.upper(): value
    for value, name in RANK_NAMES.items()
    for spelling in (name, RANK_SYMBOLS[value])
} | {"T": 10, "DEUCE": 2}
_SUIT_LETTERS = {sign: signs[0] for signs in ("C♣♧", "D♦♢", "H♥♡", "S♠♤") for sign in signs}

_RANK, _SUIT = "(10|[2-9TJQKA])", f"([{''.join(_SUIT_LETTERS)}])"
_NAMED = f"({'|'.join(_VALUES)}) OF (CLUBS|DIAMONDS|HEARTS|SPADES)"
_CARD = f"(?ai){_NAMED}|{_RANK}{_SUIT}|{_SUIT}{_RANK}"
# What may stand between cards: space, punctuation, brackets and quotes, as typed or typeset.
_APART = r" ,;\-\u2010-\u2013\[\](){}<>\"'`\u2018\u2019\u201c\u201d"
_WORD = f"(?i)[^{_APART}]+(?: of [^{_APART}]+)?"
_LONGEST_QUOTE = 20


def card_code(rank: int, suit: str) -> str:
    """Write a card. The ace may be given as 1 or as 14."""
    return RANK_SYMBOLS[rank] + suit


def parse_cards(text: str) -> list[tuple[int, str]]:
    """Read different cards as (value from 2 to 14, suit letter), or raise `ValueError`."""
    cards = []
    for word in _words(text):
        rest = word
        while rest:  # Cards may run together.
            match = re.match(_CARD, rest)
            if not match:
                where = "" if rest == word else f" in {quote(word)}"
                raise ValueError(
                    f"{quote(rest)}{where} is not a card: write a rank (2 to 10, J, Q, K, A) "
                    "and a suit (C, D, H, S), as in AS or 10H"
                )
            first, second = (part.upper() for part in match.groups() if part)
            rank, suit = (first, second) if first in _VALUES else (second, first)
            card = _VALUES[rank], _SUIT_LETTERS[suit[0]]
            if card in cards:
                raise ValueError(f"{card_code(*card)} is repeated: give each card once")
            cards.append(card)
            rest = rest[match.end() :]
    return cards


def parse_hand(text: str, size: int, bare_suits: str = "") -> list[tuple[int, str]]:
    """Read exactly `size` different cards. Ranks alone (`Q-6-4`) take the `bare_suits`, if any."""
    ranks = bare_suits and re.fullmatch("(?ai)" + " ?".join([_RANK] * size), " ".join(_words(text)))
    if ranks:
        text = " ".join(map("".join, zip(ranks.groups(), bare_suits, strict=True)))
    cards = parse_cards(text)
    if len(cards) != size:
        given = " ".join(card_code(*card) for card in cards) or "an empty hand"
        fault = f"is missing {size - len(cards)}" if len(cards) < size else f"has {len(cards)}"
        raise ValueError(f"a hand is {size} cards, and {given} {fault}")
    return cards


def _words(text: str) -> list[str]:
    # A pasted suit often drags an emoji selector along, and a saved list a byte-order mark.
    visible = re.sub("[\ufe0e\ufe0f\ufeff]", "", text)
    return re.findall(_WORD, " ".join(visible.split()))


def escape(text: str) -> str:
    """Spell out whatever is not printable ASCII."""
    return re.sub(r"[^ -~]", lambda match: ascii(match[0])[1:-1], text)


def quote(text: str) -> str:
    """Show a bad answer inside a message, cut short if it is long."""
    if not text:
        return "An empty answer"
    ending = "..." if len(text) > _LONGEST_QUOTE else ""
    return f"'{escape(text[:_LONGEST_QUOTE])}{ending}'"
