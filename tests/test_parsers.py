"""Seeded random text gives each parser's right value, or its one clear error."""

import re
from decimal import Decimal
from itertools import product
from random import Random

import pytest

from common.draw.dialogue import parse_count, parse_positions
from common.notation import escape, parse_cards
from tests.support import DECK
from threecard.__main__ import main
from threecard.bets import Wager, parse_bet

NOISE = [*"-_+ex²٣é\x00\x1b", "9" * 5000]


def random_texts(pieces):
    rng = Random(5)
    for _ in range(3000):
        yield "".join(rng.choices(pieces * 6 + NOISE, k=rng.randint(0, 4)))


def outcome(parse, *args):
    """Return the value, or None for an error. An error must be one short line with a remedy."""
    try:
        return parse(*args)
    except ValueError as error:
        message = escape(str(error))  # This is how it is printed.
    assert message.isascii()
    assert message.isprintable()
    assert ": " in message
    assert len(message) < 250
    return None


def check(texts, parse, expect):
    accepted = 0
    for text in texts:
        assert outcome(parse, text) == expect(text), repr(text)
        accepted += expect(text) is not None
    assert 100 < accepted < 2900


def words(text):
    return text.replace(",", " ").replace(";", " ").split()


RANKS = {str(n): n for n in range(2, 11)} | {"T": 10, "J": 11, "Q": 12, "K": 13, "A": 14}
SUITS = {"C": "C", "D": "D", "H": "H", "S": "S", "♠": "S", "♥": "H"}


def test_cards_from_noise():
    known = {
        spelling: (RANKS[rank], SUITS[suit])
        for rank, suit in product(RANKS, SUITS)
        for spelling in (rank + suit, suit + rank)
    }

    def expect(text):
        cards = []
        for word in words(text.upper().replace("-", " ").replace("[", " ")):
            while word:
                length = 3 if word[:3] in known else 2
                cards.append(known.get(word[:length]))
                word = word[length:]
        return cards if None not in cards and len(set(cards)) == len(cards) else None

    pieces = ["AS ", "a♠,", "10h;", "Th\n", "[2c", "♥K\t", "qd", "1", "J", "S", " "]
    check(random_texts(pieces), parse_cards, expect)


def test_any_mix_of_spellings_reads_back_and_no_stray_word_is_skipped():
    rng, signs = Random(6), dict(zip("DCHS", "♦♣♥♠", strict=True))
    for _ in range(500):
        cards, parts = [], []
        for card in rng.sample(DECK, 5):
            value, letter = 14 if card.face == 1 else card.face.rank, card.suit.name[0]
            rank = rng.choice([symbol for symbol in RANKS if RANKS[symbol] == value])
            suit = rng.choice([letter, signs[letter], signs[letter] + "\ufe0f"])
            name = str(card).replace("Deuce", rng.choice(["Deuce", "Two"]))
            spelling = rng.choice([rank + suit, suit + rank, f" {name} "])
            wrapped = rng.choice(["{}", "{}", "[{}]", '"{}"', "('{}')"]).format(spelling)
            cards.append((value, letter))
            parts.append(rng.choice([str.lower, str.upper, str])(wrapped))
        apart = rng.choice(["", " ", ", ", ";", "-", "\r\n", "\u00a0"])
        assert parse_cards(apart.join(parts)) == cards
        parts.insert(rng.randint(0, 5), " wins ")
        with pytest.raises(ValueError, match="'wins' is not a card"):
            parse_cards(apart.join(parts))


@pytest.mark.parametrize(
    "text",
    [
        "2d 6s 6c 3d 10c",
        "2D,6S,6C,3D,TC",
        "[2d 6s 6c] [3d Tc]",
        "2d6s6c3d10c",
        '["2D", "6S", "6C", "3D", "10C"]',
        "♦2 ♠6 ♣6 ♦3 ♣10",
        "♦ 2 ♠ 6 ♣ 6 ♦ 3 ♣ 10",
        "2 ♦ 6 ♠ 6 ♣ 3 ♦ 10 ♣",
        "♦2 6 ♠\ufe0f 6\u00a0♣ ♦3 t ♣",
        "[ 2 ♦ ] , [ 6 ♠ ] , [ 6 ♣ ] , [ 3 ♦ ] , [ 10 ♣ ]",
        "\ufeff2♦-6♠-6♣-3♦-10♣",
        "Deuce of Diamonds, Six of Spades, six of clubs Three of Diamonds; TEN OF CLUBS",
    ],
)
def test_ways_to_paste_a_hand(text):
    assert parse_cards(text) == [(2, "D"), (6, "S"), (6, "C"), (3, "D"), (10, "C")]


@pytest.mark.parametrize(
    "text", ["Q♥ 6♠ 4♦ 2♣", "Q❤ 6♠ 4♦ 2♣", "Q ❤\ufe0f 6♠ 4♦ 2♣", "Q♡ 6♤ 4♢ 2♧"]
)
def test_every_suit_symbol(text):
    assert parse_cards(text) == [(12, "H"), (6, "S"), (4, "D"), (2, "C")]


@pytest.mark.parametrize(("text", "named"), [("A ♠ K", "'K'"), ("A , ♠", "'A'"), ("1 ♠", "'1'")])
def test_a_rank_without_its_symbol_is_refused(text, named):
    with pytest.raises(ValueError, match=f"{named} is not a card"):
        parse_cards(text)


@pytest.mark.parametrize(
    ("ranks", "cards"),
    [("Q-6-4", "QS 6H 4D"), ("q64", "QS 6H 4D"), ("1098", "10S 9H 8D"), ("8 8 8", "8S 8H 8D")],
)
def test_three_bare_ranks_take_three_suits(run, ranks, cards):
    assert run(main, "--odds", ranks) == run(main, "--odds", cards)


@pytest.mark.parametrize("wager", Wager)
def test_bets(wager):
    legal = list(range(5, 26))
    if wager is Wager.PAIR_PLUS:
        legal.append(0)

    def expect(text):
        number = text.strip().removeprefix("$").strip()
        if "-" in text:  # Only a nought can be legal with a minus sign.
            return (
                0 if re.fullmatch(r"(-\$?|\$-) *0+(\.0*)?", text.strip()) and 0 in legal else None
            )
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


@pytest.mark.parametrize("text", [" $10 ", "010", "10.00", "10,00", "$10,0"])
def test_ways_to_write_ten_dollars(text):
    assert parse_bet(Wager.ANTE, text) == 10


@pytest.mark.parametrize(
    "text",
    ["0", "4", "26", "5.5", "1_0", "1e1", "inf", "abc", "", "2,5", "1 0", "0,010", "10,", "9" * 9],
)
def test_bad_antes(text):
    with pytest.raises(ValueError, match=r"^Ante .*: bet \$5 to \$25$"):
        parse_bet(Wager.ANTE, text)


@pytest.mark.parametrize("text", ["5,000", "$10,000.00", "1,000,000"])
def test_a_comma_before_three_digits_marks_thousands(text):
    with pytest.raises(ValueError, match="too high"):
        parse_bet(Wager.ANTE, text)


@pytest.mark.parametrize("text", ["-5", "-$5", "$-5", "\N{MINUS SIGN}5"])
def test_a_negative_ante_is_too_low(text):
    with pytest.raises(ValueError, match="Ante of -5 is too low"):
        parse_bet(Wager.ANTE, text)


@pytest.mark.parametrize("text", ["0", "no", " None "])
def test_ways_to_decline_pair_plus(text):
    assert parse_bet(Wager.PAIR_PLUS, text) == 0
