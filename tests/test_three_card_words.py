"""How hands, money and a seat's result are put into words."""

import pytest

from tests.support import play_round, three
from threecard import Rules, ThreeCardLogic, ThreeCardPokerGame, rulebook
from threecard.report import Verdict, verdict
from threecard.words import money, show_hand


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


def result(hand, dealer, pair_plus=0, rules=Rules.ASSIGNMENT, choice="p"):
    """The verdict on a hand with an ante of $5."""
    game = ThreeCardPokerGame(rules=rules, top=three(f"{hand} 7C 7D QS {dealer}"))
    return verdict(play_round(game, [(5, pair_plus), (5, 0)], choice + "p").seats[0])


@pytest.mark.parametrize(
    ("dealer", "rules", "headline", "net"),
    [
        ("KC 8D 2S", Rules.ASSIGNMENT, "Beats dealer", 10),
        ("2C 2D 4S", Rules.ASSIGNMENT, "Loses to dealer", -10),
        ("AC 9S 3D", Rules.ASSIGNMENT, "Ties dealer", 0),
        ("JC 8D 2S", Rules.ASSIGNMENT, "Pushes", 0),
        ("JC 8D 2S", Rules.CASINO, "Wins the ante", 5),
    ],
)
def test_with_no_other_bet_the_headline_is_the_outcome(dealer, rules, headline, net):
    assert result("AH 9D 3S", dealer, rules=rules) == Verdict(headline, net, parts=[], fanfare="")


@pytest.mark.parametrize(
    ("pair_plus", "headline", "net"), [(5, "Wins", 5), (10, "Breaks even", 0), (25, "Loses", -15)]
)
def test_with_pair_plus_the_headline_names_no_bet(pair_plus, headline, net):
    parts = ["Beats dealer +$10", f"Pair Plus -${pair_plus}"]
    assert result("AH 9D 3S", "KC 8D 2S", pair_plus) == Verdict(headline, net, parts, fanfare="")


def test_an_ante_bonus_is_a_part_of_its_own():
    lost = result("4S 5D 6C", "9H 10H JH", rules=Rules.CASINO)
    assert lost == Verdict("Loses", -5, ["Loses to dealer -$10", "Ante bonus +$5"], fanfare="")


def test_a_fold_lists_both_bets_and_is_never_celebrated():
    folded = result("9H 9D 9S", "KC 8D 2S", pair_plus=10, choice="f")
    assert folded == Verdict("Folds", -15, ["Ante -$5", "Pair Plus -$10"], fanfare="")


def test_a_rare_hand_is_celebrated_unless_it_lost_money():
    paid = result("9H 10H JH", "JC 8D 2S", pair_plus=25)
    assert paid.headline == paid.fanfare == "Straight flush!"
    assert paid.parts == ["Pushes $0", "Pair Plus +$1,000"]
    assert result("9H 9D 9S", "JC 8D 2S").fanfare == "Three of a kind!"
    assert result("9H 9D 9S", "KC KD KS").fanfare == ""


def test_each_example_in_the_rules_is_of_the_type_that_it_shows():
    codes = [ThreeCardLogic.evalHand(example.cards) for example in rulebook.examples()]
    assert codes == [1, 2, 3, 4, 5, 0]
