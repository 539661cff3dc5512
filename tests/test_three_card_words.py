"""How hands, money and a seat's result are put into words."""

import pytest

from tests.support import play_round, three
from threecard import Rules, ThreeCardPokerGame
from threecard.report import verdict
from threecard.words import money, show_hand

PLAIN, CASINO = Rules.ASSIGNMENT, Rules.CASINO


@pytest.mark.parametrize(
    ("hand", "shown"),
    [
        ("6H AS 6D", "6H 6D AS (Pair of Sixes)"),
        ("4D 2S 10H", "10H 4D 2S (Ten high)"),
        ("AH 2D 3S", "3S 2D AH (Three-high straight)"),
        ("3H 9H AH", "AH 9H 3H (Ace-high flush)"),
        ("7H 7D 7S", "7H 7D 7S (Three Sevens)"),
        ("JH QH KH", "KH QH JH (King-high straight flush)"),
    ],
)
def test_a_hand_is_shown_in_the_order_in_which_it_is_compared(hand, shown):
    assert show_hand(three(hand)) == shown


def test_money():
    assert money(-12345) == "-$12,345"
    assert money(0, signed=True) == "$0"
    assert money(5, signed=True) == "+$5"
    assert money(-0.001, cents=True) == "$0.00"


@pytest.mark.parametrize(
    ("rules", "hand", "dealer", "pair_plus", "words", "net"),
    [
        (PLAIN, "AH 9D 3S", "KC 8D 2S", 0, "Beats dealer|", 10),
        (PLAIN, "AH 9D 3S", "KC 8D 2S", 5, "Beats dealer|but loses Pair Plus", 5),
        (PLAIN, "AH 9D 3S", "KC 8D 2S", 25, "Loses Pair Plus|but beats dealer", -15),
        (PLAIN, "AH 9D 3S", "KC 8D 2S", 10, "Breaks even|Beats dealer, but loses Pair Plus", 0),
        (PLAIN, "4H 4D 3S", "KC KD 2S", 25, "Wins Pair Plus|but loses to dealer", 15),
        (PLAIN, "4H 4D 3S", "KC KD 2S", 5, "Loses to dealer|but wins Pair Plus", -5),
        (PLAIN, "AH 9D 3S", "JC 8D 2S", 0, "Keeps the ante|", 0),
        (PLAIN, "AH 9D 3S", "AC 9S 3D", 0, "Ties dealer|", 0),
        (
            PLAIN,
            "9H 10H JH",
            "JC 8D 2S",
            25,
            "Straight flush!|Pair Plus 40 to 1; keeps the ante",
            1000,
        ),
        (
            PLAIN,
            "9H 9D 9S",
            "KC 8D 2S",
            0,
            "Three of a kind!|Pair Plus not bet; beats dealer",
            10,
        ),
        (PLAIN, "9H 9D 9S", "KC KD KS", 0, "Loses to dealer|", -10),
        (CASINO, "4S 5D 6C", "9H 10H JH", 0, "Loses to dealer|but wins the bonus", -5),
        (
            CASINO,
            "4S 5D 6C",
            "9H 10H JH",
            5,
            "Wins Pair Plus|and wins the bonus, but loses to dealer",
            25,
        ),
    ],
)
def test_a_result_leads_with_what_mattered_most(rules, hand, dealer, pair_plus, words, net):
    game = ThreeCardPokerGame(rules=rules, top=three(f"{hand} 7C 7D QS {dealer}"))
    result = verdict(play_round(game, [(5, pair_plus), (5, 0)]).seats[0])
    assert f"{result.headline}|{result.detail}" == words
    assert result.net == net
    assert result.celebrated == ("!" in words)
