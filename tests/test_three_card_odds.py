"""The Three Card coach against plain enumeration and the published figures."""

import json
from collections import Counter
from decimal import Decimal
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from tests.support import play_round, three, untraced
from threecard import Card, Deck, Rules, ThreeCardLogic, ThreeCardPokerGame, coach
from threecard.__main__ import main
from threecard.logic import DEALER_WINS, NEITHER_WINS, PLAYER_WINS
from threecard.odds import hand_odds, table_odds
from threecard.rules import HandType
from threecard.stats import Sitting


@pytest.mark.parametrize(
    "hand",
    [
        Deck(Random(0))[:3],
        Deck(Random(1))[:3],
        three("JS 9H 4D"),
        three("QS 3H 2D"),
        three("AH 2D 3S"),
        three("QS KS AS"),
    ],
)
@untraced
def test_counts_and_values_match_enumeration(hand):
    rest = [card for card in Deck() if card not in hand]
    qualified = list(filter(ThreeCardLogic.dealer_qualifies, combinations(rest, 3)))
    seen = Counter(ThreeCardLogic.compareHands(dealer, hand) for dealer in qualified)
    win, tie, lose = seen[PLAYER_WINS], seen[NEITHER_WINS], seen[DEALER_WINS]
    not_qualified = 18424 - len(qualified)
    pair_plus = ThreeCardLogic.evalPPWinnings(hand, 7) or -7
    bonuses = {HandType.STRAIGHT_FLUSH: 5, HandType.THREE_OF_A_KIND: 4, HandType.STRAIGHT: 1}
    assignment = 2 * (win - lose) / 18424
    casino = assignment + not_qualified / 18424 + bonuses.get(ThreeCardLogic.evalHand(hand), 0)
    for rules, antes in (Rules.ASSIGNMENT, assignment), (Rules.CASINO, casino):
        odds = hand_odds(rules, hand, 10, 7)
        assert (odds.win, odds.tie, odds.lose) == (win, tie, lose)
        assert odds.not_qualified == not_qualified
        assert odds.play == pytest.approx(10 * antes + pair_plus)
        assert odds.fold == -17


@pytest.mark.parametrize("hand", ["5S 3H 2D", "JS 9H 4D", "JS 10H 8D"])
def test_a_hand_below_queen_high_ties_none_as_its_equals_do_not_qualify(run, hand):
    odds = json.loads(run(main, "--odds", hand, "--json").out)
    assert (odds["win"], odds["tie"]) == (0, 0)
    assert odds["lose"] == 18424 - odds["not_qualified"]


def test_the_whole_table():
    pair_plus = 1608 / 22100
    assert table_odds(Rules.CASINO) == (13_733_780 / 407_170_400, pair_plus, (12, 6, 4))
    assert table_odds(Rules.ASSIGNMENT) == (114_898_680 / 407_170_400, pair_plus, (12, 11, 8))


def test_table_as_json_and_in_words(run):
    assert json.loads(run(main, "--odds", "--json").out) == {
        "ante_edge": pytest.approx(0.28218, abs=1e-5),
        "pair_plus_edge": pytest.approx(0.07276, abs=1e-5),
        "weakest_play": ["Q", "J", "8"],
    }
    words = " ".join(run(main, "--odds", "--rules", "casino").out.split())
    assert "playing Q-6-4 Q-J-8 House edge per ante 3.37% 28.22%" in words
    assert "Pair Plus 7.28%" in words
    assert "Under casino rules, the ante is paid when the dealer does not qualify, and" in words


def test_hand_as_json_and_in_words(run):
    assert json.loads(run(main, "--odds", "QS 6H 4D", "--json").out) == {
        "dealer_hands": 18424,
        "not_qualified": 5758,
        "win": 305,
        "tie": 26,
        "lose": 12335,
        "play_ev": pytest.approx(-1.3059, abs=1e-4),
        "advice": "fold",
    }
    words = " ".join(run(main, "--odds", "qs", "6h", "4d", "--rules", "casino").out.split())
    assert "Win 305 1.7%" in words
    assert words.endswith("play -0.9934, fold -1.0000 Advice: play Q-6-4. Fold only below Q-6-4.")


def test_hint_is_in_dollars_at_the_players_bets():
    player = ThreeCardPokerGame().playerOne
    player.hand, player.anteBet, player.pairPlusBet = three("QS 6H 4D"), 10, 5
    assert coach.hint(Rules.ASSIGNMENT, player) == (
        "Hint: fold Q-6-4. Play only Q-J-8 or higher.",
        "On average: play -$18.06, fold -$15.00",
        "Win 1.7%, lose 67.0%, tie 0.1%; dealer does not qualify 31.3%",
    )


@pytest.mark.parametrize(
    ("hand", "rule"),
    [
        ("2C QS 7H", "Hint: fold Q-7-2. Play only Q-J-8 or higher."),
        ("2C 3S KH", "Hint: play K-3-2. Fold only below Q-J-8."),
        ("2H 2D 3C", "Hint: play. Any pair is worth playing."),
        ("2H 3H 5H", "Hint: play. Any flush is worth playing."),
        ("AH 2D 3C", "Hint: play. Any straight is worth playing."),
    ],
)
def test_a_hint_applies_the_rule_to_the_hand(hand, rule):
    player = ThreeCardPokerGame().playerOne
    player.hand, player.anteBet = three(hand), 5
    assert coach.hint(Rules.ASSIGNMENT, player).rule == rule


@pytest.mark.parametrize(
    ("rules", "weakest"), [(Rules.ASSIGNMENT, "QS JH 8D"), (Rules.CASINO, "QS 6H 4D")]
)
@untraced
def test_the_one_line_rule_is_the_whole_strategy(rules, weakest):
    for values in combinations_with_replacement(range(2, 15), 3):
        for suits in "CDH", "CCD", "CDC", "DCC", "CCC":
            hand = list(map(Card, suits, values))
            if len(set(hand)) == 3:
                by_the_rule = ThreeCardLogic.compareHands(three(weakest), hand) != 1
                assert hand_odds(rules, hand, 5, 5).should_play == by_the_rule, hand


def test_a_mistake_is_priced_even_when_it_wins():
    game = ThreeCardPokerGame(top=three("QS 6H 4D  AS AH 9D  QC 3D 2H"))
    lucky, timid = play_round(game, [(10, 0), (5, 25)], "pf").seats
    aces = hand_odds(Rules.ASSIGNMENT, three("AS AH 9D")).play
    assert lucky.total == 20
    rule, better, price = coach.mistake(Rules.ASSIGNMENT, lucky)
    assert rule == "Better to fold Q-6-4. Play only Q-J-8 or higher."
    assert better == "folding"
    assert price == pytest.approx(3.06)
    price = coach.mistake(Rules.ASSIGNMENT, timid).price
    # Folding gave up the hand's worth, the $5 ante, and the $25 Pair Plus with its $25 win.
    assert price == pytest.approx(5 * aces + 5 + 50, abs=0.005)


def test_right_decisions_are_no_mistake_even_when_they_lose():
    game = ThreeCardPokerGame(top=three("QS 6H 4D  AS KH 9D  2C 2D 5H"))
    seats = play_round(game, choices="fp").seats
    assert [coach.mistake(game.rules, seat) for seat in seats] == [None, None]


@pytest.mark.parametrize("choice", "pf")
def test_where_both_choices_come_to_the_same_cent_neither_is_a_mistake(choice):
    game = ThreeCardPokerGame(top=three("QS JH 8S"))
    seat = play_round(game, choices=choice + "f").seats[0]
    assert coach.hint(game.rules, game.playerOne).rule.startswith("Hint: too close to matter")
    assert coach.mistake(game.rules, seat) is None


@pytest.mark.parametrize("rules", Rules)
def test_statistics_add_up_and_the_chart_keeps_200_hands(rules):
    game, sitting, totals, prices = ThreeCardPokerGame(rules=rules, seed=2), Sitting(), [], []
    for hand in range(230):
        record = play_round(game, [(5, 10), (5, 0)], "fp" if hand % 7 == 0 else "pp")
        sitting.add(record)
        game.next_hand()
        totals.append(game.playerOne.totalWinnings)
        if mistake := coach.mistake(rules, record.seats[0]):
            prices.append(mistake.price)
    shown = {label: one for table in sitting.tables() for label, one, _ in table}

    def dollars(*labels):
        return sum(Decimal(shown[label].replace("$", "").replace(",", "")) for label in labels)

    assert sum(int(text) for label, text in shown.items() if "Hands" in label) == 230
    assert shown["Hands folded"] == "33"
    assert shown["Decisions made right"] == f"{round(100 - 100 * len(prices) / 230)}%"
    assert dollars("Ante and play", "Pair Plus") == totals[-1]
    assert dollars("House's edge", "Mistakes", "Luck") == totals[-1]
    edge = 230 * (5 * (0.03373 if rules is Rules.CASINO else 0.28219) + 10 * 0.07276)
    assert float(dollars("House's edge")) == pytest.approx(-edge, abs=0.02)
    assert float(dollars("Mistakes")) == pytest.approx(-sum(prices))
    assert list(sitting.seats[0].totals) == totals[-201:]
