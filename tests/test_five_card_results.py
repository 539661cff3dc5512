"""A result that could look like a bug gets one true line on standard error."""

import re

import pytest

from fivecard import Game
from tests.support import dealt_to


@pytest.fixture
def showdown(run):
    """Deal two hands that nobody draws to. Return the result line and the explanation."""

    def play(rules, player, computer):
        flags = "--deck", dealt_to(player, computer), "--rules", rules, "--computer", "stand"
        played = run(Game.main, *flags, answers="0")
        assert played.err.count("\n") <= 1
        return played.out.splitlines()[-1], played.err.strip()

    return play


@pytest.mark.parametrize(
    ("rules", "player", "computer", "result"),
    [
        ("bonus", "KS KC 9H 9D 2D", "KH JD 3S 3C QH", "Player wins with a Two pair"),
        ("bonus", "9S 9D 2C 4H 6D", "8H 8C KS QD AC", "Player wins with a Pair"),
        ("standard", "KS JC 3H 3D QD", "KH JD 3S 3C QH", "Tie: both have a Pair"),
        ("standard", "AS AD 4C 7H 9S", "2S 2D 4H 6C 8D", "Player wins with a Pair"),
    ],
)
def test_a_plain_result_is_not_explained(showdown, rules, player, computer, result):
    assert showdown(rules, player, computer) == (result, "")


def test_the_suit_decides(showdown):
    assert showdown("bonus", "5S 5C KS 9C 8H", "5H 5D QS 9D 7S") == (
        "Player wins with a Pair",
        "The suit decides: the Five of Spades beats the Five of Hearts. Here kickers do not count.",
    )
    assert showdown("basic", "KS JC 4H 4D QD", "KH JD 3S 3C QH") == (
        "Player wins with a Pair",
        "The suit decides: the King of Spades beats the King of Hearts.",
    )


def test_the_suit_decides_what_ordinary_poker_calls_a_tie(showdown):
    assert showdown("bonus", "KS JC 3H 3D QD", "KH JD 3S 3C QH") == (
        "Computer wins with a Pair",
        "The suit decides: the Three of Spades beats the Three of Hearts. "
        'With --rules standard: "Tie: both have a Pair".',
    )


@pytest.mark.parametrize(
    ("winner", "loser", "rules_given"),
    [
        ("5C 6H 8C 10H KS", "6D 7D JD QH KD", "Here kickers do not count."),
        ("AS KS 5D 4C 2H", "AH KC QD JH 9C", "Here kickers do not count. Here aces are low."),
        ("KS 9S 7S 5S 2S", "KH 9H 7H 5H 3H", "Here kickers do not count."),
        ("AS AD 4C 7H 9S", "AH AC 4D 7S 10D", "Here kickers do not count."),
        ("KS KD AC AH 2S", "KH KC AS AD 3D", "Here kickers do not count."),
        ("AS KS 5D 4C 2H", "AH KC 5H 4D 2C", "Here aces are low."),
        ("KS JC 3H 3S QD", "KH JD 3D 3C QH", ""),
        ("5S 6D 7C 8H 9S", "5D 6C 7H 8S 9H", ""),
    ],
)
def test_a_win_by_suit_gives_the_rules_that_it_needs(showdown, winner, loser, rules_given):
    for player, computer in (winner, loser), (loser, winner):
        _, explanation = showdown("bonus", player, computer)
        assert explanation.startswith("The suit decides")
        assert " ".join(re.findall(r"Here .*?\.", explanation)) == rules_given


@pytest.mark.parametrize("rules", ["bonus", "standard"])
def test_the_lower_pair_decides(showdown, rules):
    assert showdown(rules, "KS KD 2C 2H 9S", "KH KC QS QD 3D") == (
        "Computer wins with a Two pair",
        "The lower pair decides: the Queen of Spades beats the Deuce of Hearts.",
    )


def test_a_kicker_decides(showdown):
    assert showdown("standard", "5H 5D AS 9C 8H", "5S 5C QS 9D 7S") == (
        "Player wins with a Pair",
        "A kicker decides: the Ace of Spades beats the Queen of Spades.",
    )
    assert showdown("standard", "KH 9H 7H 5H 3H", "KS 9S 7S 5S 2S") == (
        "Player wins with a Flush",
        "A kicker decides: the Three of Hearts beats the Deuce of Spades.",
    )
    assert showdown("standard", "9S 9D 4S 4D KS", "9H 9C 4H 4C 2D") == (
        "Player wins with a Two pair",
        "A kicker decides: the King of Spades beats the Deuce of Diamonds.",
    )


def test_the_highest_card_decides_under_basic_rules(showdown):
    assert showdown("basic", "3S 3D 3C KH KS", "4S 4D 4C 2H 2S") == (
        "Player wins with a Full house",
        "The highest card decides: the King of Spades beats the Four of Spades. "
        'With --rules standard: "Computer wins with a Full house".',
    )


def test_a_pair_of_aces_is_the_lowest_pair(showdown):
    assert showdown("bonus", "AS AD 4C 7H 9S", "2S 2D 4H 6C 8D") == (
        "Computer wins with a Pair",
        "The higher rank decides: the Deuce of Spades beats the Ace of Spades. "
        'Here aces are low. With --rules standard: "Player wins with a Pair".',
    )


def test_a_low_ace_makes_no_straight_with_the_king(showdown):
    assert showdown("bonus", "10S JD QC KH AS", "2S 2D 7C 8H 9S") == (
        "Computer wins with a Pair",
        "Here aces are low, so 10-J-Q-K and the Ace of Spades make no straight. "
        'With --rules standard: "Player wins with a Straight".',
    )


@pytest.mark.parametrize(
    ("rules", "winner", "loser", "decider"),
    [
        ("bonus", "2S 3D 3H 5D 5H", "AD AH 4D 5C 5S", "The lower pair"),
        ("bonus", "2S 4D 7H 9D KS", "AD 3H 6D 8C KH", "The suit"),
        ("bonus", "2S 4D 7H 9D KS", "AD 3H 6D 8C QH", "The higher rank"),
        ("basic", "2S 2D 7H 9D KS", "AD 3H 3D 8C QH", "The highest card"),
        ("bonus", "AS 4D 7H 9D KS", "2D 3H 6D 8C KH", "The suit"),
    ],
)
def test_an_ace_that_counts_is_said_to_be_low(showdown, rules, winner, loser, decider):
    for player, computer in (winner, loser), (loser, winner):
        _, explanation = showdown(rules, player, computer)
        assert explanation.startswith(f"{decider} decides")
        assert "aces are low" in explanation


@pytest.mark.parametrize("kicker", ["AS", "KS"])
def test_an_ace_loses_to_the_suit_as_any_kicker_does(showdown, kicker):
    assert showdown("bonus", f"5D 5C {kicker} 9D 8D", "5H 5S 2C 3C 7H") == (
        "Computer wins with a Pair",
        "The suit decides: the Five of Spades beats the Five of Clubs. "
        'Here kickers do not count. With --rules standard: "Player wins with a Pair".',
    )


def test_an_ace_kicker_is_not_blamed_when_the_lower_pair_decides(showdown):
    assert showdown("bonus", "KD KC 6D 6H 2C", "KH KS 4D 4H AS") == (
        "Player wins with a Two pair",
        "The lower pair decides: the Six of Hearts beats the Four of Hearts.",
    )
