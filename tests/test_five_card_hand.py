"""Five Card Draw's enumerations, Card and Hand."""

from collections import Counter
from dataclasses import FrozenInstanceError
from itertools import combinations, combinations_with_replacement, permutations
from math import comb, prod

import pytest

from fivecard import Card, Face, Hand, Rules, Suit, WinHand
from tests.support import DECK, five, hand_of, untraced

# High card first, straight flush last.
ACE_LOW_COUNTS = [1303560, 1098240, 123552, 54912, 9180, 5112, 3744, 624, 36]
STANDARD_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]

HELPERS = [
    "pair",
    "twoPair",
    "threeOfAKind",
    "straight",
    "flush",
    "fullHouse",
    "fourOfAKind",
    "straightFlush",
]


def test_enumerations():
    assert [suit.name for suit in Suit] == ["DIAMONDS", "CLUBS", "HEARTS", "SPADES"]
    assert [face.rank for face in Face] == list(range(1, 14))
    assert [face.points for face in Face] == [*range(1, 11), 10, 10, 10]
    assert " ".join(face.label for face in Face) == (
        "Ace Deuce Three Four Five Six Seven Eight Nine Ten Jack Queen King"
    )
    assert ", ".join(map(str, sorted(WinHand))) == (
        "Invalid, High card, Pair, Two pair, Three of a kind, Straight, Flush, Full house, "
        "Four of a kind, Straight flush"
    )
    assert f"{WinHand.TWO_PAIR:>9}" == " Two pair"


def test_card_is_a_frozen_ordered_value():
    ace = Card(Face.ACE, Suit.CLUBS)
    assert str(ace) == "Ace of Clubs"
    assert len({ace, *five("AC AS")}) == 2
    assert sorted(five("KD 2S 2H 2C 2D AS")) == five("AS 2D 2C 2H 2S KD")
    with pytest.raises(FrozenInstanceError):
        ace.face = Face.KING
    with pytest.raises(TypeError, match="a Face and a Suit"):
        Card(Suit.CLUBS, Face.ACE)


def test_compare_to_orders_by_rank_and_then_by_suit():
    ace_of_spades, two_of_diamonds, two_of_clubs = five("AS 2D 2C")
    assert ace_of_spades.compareTo(two_of_diamonds) < 0
    assert two_of_clubs.compareTo(two_of_diamonds) > 0
    assert two_of_clubs.compareTo(two_of_clubs) == 0
    for one, other in permutations(DECK, 2):
        assert (one.compareTo(other) < 0) == (one < other)


def test_to_string():
    assert Card(Face.ACE, Suit.CLUBS).toString() == "Ace of Clubs"
    assert hand_of("KS 2D").toString() == "0: King of Spades\n1: Deuce of Diamonds"


@pytest.mark.parametrize(
    ("cards", "kind", "helpers", "getters"),
    [
        ("2S 5D 9C JH KS", "HIGH_CARD", "", (0, 0, 0)),
        ("JS 5D 9C JH KS", "PAIR", "pair", (11, 0, 0)),
        ("AS AD 9C 9H KS", "TWO_PAIR", "pair twoPair", (9, 0, 0)),
        ("4S 4D 4C 9H KS", "THREE_OF_A_KIND", "threeOfAKind", (0, 4, 0)),
        ("9S 10C JS QS KD", "STRAIGHT", "straight", (0, 0, 0)),
        ("10S JS QS KS AS", "FLUSH", "flush", (0, 0, 0)),
        ("4S 4D 4C KH KS", "FULL_HOUSE", "pair threeOfAKind fullHouse", (13, 4, 0)),
        ("AS AD AC AH KS", "FOUR_OF_A_KIND", "fourOfAKind", (0, 0, 1)),
        ("AH 2H 3H 4H 5H", "STRAIGHT_FLUSH", "straight flush straightFlush", (0, 0, 0)),
        ("4S 4D 4C 4H", "INVALID", "", (0, 0, 0)),
        ("4S 4S 5S 6S 7S", "INVALID", "", (0, 0, 0)),
        ("2S 3S 4S 5S 6S 7S", "INVALID", "", (0, 0, 0)),
    ],
)
def test_type_helpers_and_getters(cards, kind, helpers, getters):
    hand = hand_of(cards)
    assert hand.getHandType() is WinHand[kind]
    assert [name for name in HELPERS if getattr(hand, name)()] == helpers.split()
    assert (hand.getPair(), hand.getThreeKind(), hand.getFourKind()) == getters
    assert list(hand) == five(cards)


@pytest.mark.parametrize(
    ("first", "second", "bonus", "basic", "standard"),
    [
        # A-2-3-4-5 is a straight, and it is the lowest one.
        ("AS 2D 3C 4H 5S", "KS KD KC 9H 8S", "first", "first", "first"),
        ("AS 2D 3C 4H 5S", "2S 3D 4C 5H 6S", "second", "second", "second"),
        # 10-J-Q-K-A is a straight only when aces are high.
        ("10S JD QC KH AS", "2S 2D 7C 8H 9S", "second", "second", "first"),
        # A straight never wraps round the ace.
        ("QS KD AC 2H 3S", "4S 4D 7C 8H 9S", "second", "second", "second"),
        # Low aces are the lowest pair.
        ("AS AD 4C 7H 9S", "2S 2D 4H 6C 8D", "second", "first", "first"),
        # Between equal pairs, the suit decides under bonus rules, and otherwise the King.
        ("5H 5D KS 9C 8H", "5S 5C QS 9D 7S", "second", "first", "first"),
        # The lower pair counts before a suit.
        ("KS KD 2C 2H 9S", "KH KC QS QD 3D", "second", "first", "second"),
        # The largest group decides, except under basic rules.
        ("3S 3D 3C KH KS", "4S 4D 4C 2H 2S", "second", "first", "second"),
        ("9C 9D 9H 9S 2C", "8C 8D 8H 8S KC", "first", "second", "first"),
        # Only ordinary poker looks past the highest card, and only there can hands tie.
        ("KH 9H 7H 5H 3H", "KS 9S 7S 5S 2S", "second", "second", "first"),
        ("KH JD 3S 3C QH", "KS JC 3H 3D QD", "first", "second", "tie"),
        # With the same two pairs, bonus rules look at the suit and not at the kicker.
        ("9S 9D 4C 4D 2H", "9H 9C 4S 4H KS", "first", "second", "second"),
    ],
)
def test_tricky_showdowns(first, second, bonus, basic, standard):
    def winner(rules):
        one, two = hand_of(first, rules).strength(), hand_of(second, rules).strength()
        if one == two:
            return "tie"
        return "first" if one > two else "second"

    assert winner(Rules.BONUS) == bonus
    assert winner(Rules.BASIC) == basic
    assert winner(Rules.STANDARD) == standard


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_counts_of_all_hands_by_rank_pattern(rules):
    counts, strengths, suits = Counter(), set(), list(Suit)

    def count(cards, ways):
        strength = hand_of(cards, rules).strength()
        counts[strength.hand_type] += ways
        strengths.add(strength)

    for faces in combinations_with_replacement(Face, 5):
        copies = Counter(faces).values()
        if max(copies) < 5:
            flushes = 4 if len(copies) == 5 else 0
            mixed = [Card(face, suits[place % 4]) for place, face in enumerate(faces)]
            count(mixed, prod(comb(4, n) for n in copies) - flushes)
    for faces in combinations(Face, 5):
        count([Card(face, Suit.HEARTS) for face in faces], 4)
    standard = rules is Rules.STANDARD
    assert [counts[kind] for kind in WinHand][1:] == (
        STANDARD_COUNTS if standard else ACE_LOW_COUNTS
    )
    if standard:
        assert len(strengths) == 7462


@pytest.mark.parametrize(
    ("rules", "cards", "ordered"),
    [
        (Rules.BONUS, "KS AD 9C 9D AS", "AD AS 9D 9C KS"),
        (Rules.STANDARD, "KS AD 9C 9D AS", "9D 9C KS AD AS"),
        (Rules.STANDARD, "5S AD 3C 2D 4S", "AD 2D 3C 4S 5S"),
    ],
)
def test_sort_and_highest_card_follow_the_rules(rules, cards, ordered):
    hand = hand_of(cards, rules)
    assert hand.getHighestCard() == five(ordered)[-1]
    assert id(hand.getHighestCard()) in list(map(id, hand))
    hand.sort()
    assert list(hand) == five(ordered)


def test_aces_are_the_higher_pair_in_ordinary_poker():
    assert hand_of("AS AD 9C 9H KS", Rules.STANDARD).getPair() == 1


def test_empty_slots():
    hand = Hand()
    with pytest.raises(ValueError, match="empty"):
        hand.getHighestCard()
    for index, card in zip((1, 4), five("KS 2D"), strict=True):
        hand.setCard(index, card)
    assert str(hand) == "1: King of Spades\n4: Deuce of Diamonds"
    hand.sort()
    assert str(hand) == "0: Deuce of Diamonds\n1: King of Spades"
    hand.setCard(4, five("3D")[0])
    with pytest.raises(ValueError, match="5 different cards"):
        hand.strength()


@pytest.mark.parametrize(("arguments", "size"), [([], 5), ([3], 3), ([7], 7)])
def test_a_hand_is_a_private_array_of_a_fixed_size(arguments, size):
    hand = Hand(*arguments)
    for index in range(size):
        hand.setCard(index, DECK[index])
    hand.setCard(1, DECK[-1])
    for index in -1, size:
        with pytest.raises(IndexError):
            hand.setCard(index, DECK[-2])
    assert list(hand) == [DECK[0], DECK[-1], *DECK[2:size]]
    assert [name for name in vars(hand) if not name.startswith("_")] == []


def test_a_bad_size_or_card_is_refused():
    with pytest.raises(ValueError, match="-1"):
        Hand(-1)
    with pytest.raises(TypeError, match="'AS'"):
        Hand().setCard(0, "AS")
