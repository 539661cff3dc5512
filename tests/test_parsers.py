"""Seeded random text gives each parser's right value, or its one clear error."""

from decimal import Decimal
from random import Random

import pytest

from common.draw.dialogue import parse_count, parse_positions
from common.notation import parse_cards
from threecard.bets import Wager, parse_bet

NOISE = [*"-_+ex²٣é\x00\x1b", "9" * 5000]


def random_texts(pieces):
    rng = Random(5)
    for _ in range(3000):
        yield "".join(rng.choices(pieces * 6 + NOISE, k=rng.randint(0, 4)))


def outcome(parse, *args):
    """The value, or None after checking that the error is one short plain line with a remedy."""
    try:
        return parse(*args)
    except ValueError as error:
        message = str(error)
    assert message.isascii() and message.isprintable() and ": " in message and len(message) < 250
    return None


def check(texts, parse, expect):
    accepted = 0
    for text in texts:
        assert outcome(parse, text) == expect(text), repr(text)
        accepted += expect(text) is not None
    assert 100 < accepted < 2900


def words(text):
    return text.replace(",", " ").replace(";", " ").split()


def test_cards():
    ranks = {str(n): n for n in range(2, 11)} | {"T": 10, "J": 11, "Q": 12, "K": 13, "A": 14}
    suits = {"C": "C", "D": "D", "H": "H", "S": "S", "♠": "S", "♥": "H"}
    known = {rank + suit: (ranks[rank], suits[suit]) for rank in ranks for suit in suits}

    def expect(text):
        cards = [known.get(word.upper()) for word in words(text)]
        return cards if None not in cards and len(set(cards)) == len(cards) else None

    pieces = ["AS ", "a♠,", "10h;", "Th\n", "2c ", "K♥\t", "qd", "1", "J", "S", " "]
    check(random_texts(pieces), parse_cards, expect)


@pytest.mark.parametrize("wager", Wager)
def test_bets(wager):
    legal = [*range(5, 26), *[0] * (wager is Wager.PAIR_PLUS)]

    def expect(text):
        number = text.strip().removeprefix("$").strip()
        if set(number) - set("0123456789.") or number.count(".") > 1 or number[:1] in ("", "."):
            return None
        return int(Decimal(number)) if Decimal(number) in legal else None

    pieces = [*"01256$. ", "10", ".00"]
    check(random_texts(pieces), lambda text: parse_bet(wager, text), expect)


def test_positions():
    def expect(text):
        digits = "".join(words(text))
        fits = 1 <= len(digits) == len(set(digits)) <= 3 and set(digits) <= set("0134")
        return list(map(int, digits)) if fits else None

    check(random_texts([*"012345 ,;"]), lambda text: parse_positions(text, 3, [2]), expect)


def test_counts():
    def expect(text):
        digits = text.strip()
        return int(digits[-1]) if digits and digits.lstrip("0") in ["", *"12345"] else None

    check(random_texts([*"00256 "]), parse_count, expect)


@pytest.mark.parametrize("text", [" $10 ", "010", "10.00"])
def test_ways_to_write_ten_dollars(text):
    assert parse_bet(Wager.ANTE, text) == 10


@pytest.mark.parametrize("text", ["0", "4", "26", "5.5", "1_0", "1e1", "inf", "abc", ""])
def test_bad_antes(text):
    with pytest.raises(ValueError, match=r"^Ante .*: bet \$5 to \$25$"):
        parse_bet(Wager.ANTE, text)
