"""Reads and writes cards as text (`AS 10H 2C`), and makes typed text safe to show again."""

import re

# The ace is both 1 and 14 here, because the two games number it differently.
RANK_SYMBOLS = dict(enumerate(["A", *map(str, range(2, 11)), "J", "Q", "K", "A"], start=1))
_NUMBER_NAMES = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
RANK_NAMES = dict(enumerate([*_NUMBER_NAMES, "Jack", "Queen", "King", "Ace"], start=2))

# Every way to write a rank, in capitals, with its value from 2 to 14.
_VALUES = {
    spelling.upper(): value
    for value, name in RANK_NAMES.items()
    for spelling in (name, RANK_SYMBOLS[value])
} | {"T": 10, "DEUCE": 2}
_SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_SUIT_LETTERS = {sign: letter for letter, signs in _SYMBOLS.items() for sign in letter + signs}

# The rest are regular expressions. (?i) ignores case, and (?a) does so for ASCII letters alone.
_RANK, _SUIT = "(10|[2-9TJQKA])", f"([{''.join(_SUIT_LETTERS)}])"
_SYMBOL = f"[{''.join(_SYMBOLS.values())}]"
_NAMED = f"({'|'.join(_VALUES)}) OF (CLUBS|DIAMONDS|HEARTS|SPADES)"
_CARD = f"(?ai){_NAMED}|{_RANK}{_SUIT}|{_SUIT}{_RANK}"
_SPACED_CARD = f"(?P<spaced>{_RANK} {_SYMBOL}|{_SYMBOL} {_RANK})"
# These may stand between cards: spaces, punctuation, brackets, and straight or curly quotes.
_APART = r" ,;\-\u2010-\u2013\[\](){}<>\"'`\u2018\u2019\u201c\u201d"
_WORD = f"(?i)[^{_APART}]+(?: of [^{_APART}]+)?"  # "Ace of Spades" counts as one word.
_LONGEST_QUOTE = 20


def card_code(rank: int, suit: str) -> str:
    """Write a card. The ace may be given as 1 or as 14."""
    return RANK_SYMBOLS[rank] + suit


def parse_cards(text: str) -> list[tuple[int, str]]:
    """Read different cards as (value from 2 to 14, suit letter), or raise `ValueError`."""
    cards = []
    for word in _words(text):
        for card in _cards_in(word):
            if card in cards:
                raise ValueError(f"{card_code(*card)} is repeated: give each card once")
            cards.append(card)
    return cards


def parse_hand(text: str, size: int, bare_suits: str = "") -> list[tuple[int, str]]:
    """Read exactly `size` different cards.

    If `bare_suits` is given, ranks alone are accepted too. With "SHD", `Q-6-4` is `QS 6H 4D`.
    """
    ranks = bare_suits and re.fullmatch("(?ai)" + " ?".join([_RANK] * size), " ".join(_words(text)))
    if ranks:
        text = " ".join(map("".join, zip(ranks.groups(), bare_suits, strict=True)))
    cards = parse_cards(text)
    if len(cards) != size:
        given = " ".join(card_code(*card) for card in cards) or "an empty hand"
        fault = f"is missing {size - len(cards)}" if len(cards) < size else f"has {len(cards)}"
        raise ValueError(f"a hand is {size} cards, and {given} {fault}")
    return cards


def _cards_in(word: str) -> list[tuple[int, str]]:
    """One word may hold several cards, as in `AS10H`."""
    cards, rest = [], word
    while rest:
        match = re.match(_CARD, rest)
        if not match:
            raise ValueError(
                f"{_bad_part(word, rest)} is not a card: write a rank (2 to 10, J, Q, K, A) "
                "and a suit (C, D, H, S), as in AS or 10H"
            )
        first, second = (part.upper() for part in match.groups() if part)
        rank, suit = (first, second) if first in _VALUES else (second, first)
        cards.append((_VALUES[rank], _SUIT_LETTERS[suit[0]]))
        rest = rest[match.end() :]
    return cards


def _bad_part(word: str, rest: str) -> str:
    """The part of a word that an error message names. `rest` is what could not be read.

    For a row of cards such as `AS10X`, that is `10X`. But `Ace of Spade` begins with the card `Ac`
    only by chance, so a word like that is named whole.
    """
    starts_like_a_card = re.match(f"(?ai)[0-9]|{_RANK}|{_SUIT}", rest)
    if rest != word and starts_like_a_card and " " not in word:
        return f"{quote(rest)} in {quote(word)}"
    return quote(word)


def _words(text: str) -> list[str]:
    # Pasted text can hold invisible characters: a selector after an emoji, or a byte-order mark.
    visible = " ".join(re.sub("[\ufe0e\ufe0f\ufeff]", "", text).split())
    # `A ♠` becomes `A♠`. Whole cards are matched too, so that the `2 ♠` in `♦2 ♠6` is left alone.
    joined = re.sub(f"{_CARD}|{_SPACED_CARD}", _without_its_space, visible)
    return re.findall(_WORD, joined)


def _without_its_space(card: re.Match[str]) -> str:
    return card[0].replace(" ", "") if card["spaced"] else card[0]


def escape(text: str) -> str:
    """Replace each character that is not printable ASCII with its Python escape."""
    return re.sub(r"[^ -~]", lambda match: ascii(match[0])[1:-1], text)


def quote(text: str) -> str:
    """Show a bad answer inside a message, cut short if it is long."""
    if not text:
        return "An empty answer"
    ending = "..." if len(text) > _LONGEST_QUOTE else ""
    return f"'{text[:_LONGEST_QUOTE]}{ending}'"
