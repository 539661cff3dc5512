"""The assignments' own methods do the work: override or patch one, and the games follow."""

import json
import shutil
import sys
from unittest import mock

import pytest

from fivecard import Card, Computer, Game, Hand, Rules, WinHand
from tests.support import (
    ROOT,
    dealt_to,
    finish,
    five,
    hand_of,
    play_round,
    start,
    three,
    untraced,
)
from threecard import Dealer, Outcome, ThreeCardLogic, ThreeCardPokerGame


def filled(hand, text):
    for index, card in enumerate(five(text)):
        hand.setCard(index, card)
    return hand


def test_overriding_a_helper_changes_the_type_and_the_strength():
    class FourCardFlush(Hand):
        def flush(self):
            suits = [card.suit for card in self]
            return max(map(suits.count, suits)) >= 4

    hand = filled(FourCardFlush(), "2H 5H 9H JH KS")
    assert hand.getHandType() is WinHand.FLUSH
    assert hand.strength() > filled(Hand(), "5S 6D 7C 8H 9S").strength()


def test_get_hand_type_can_be_rewritten_from_the_helpers():
    class Textbook(Hand):
        def getHandType(self):
            tests = {WinHand.FLUSH: self.flush, WinHand.STRAIGHT: self.straight}
            tests[WinHand.TWO_PAIR] = self.twoPair
            return next(kind for kind, holds in tests.items() if holds())

    assert filled(Textbook(), "2H 2S 9H 9D KS").getHandType() is WinHand.TWO_PAIR


@pytest.mark.parametrize(
    ("getter", "player", "computer", "answer_for_the_player"),
    [
        ("getFourKind", "5S 5D 5C 5H KS", "9S 9D 9C 9H 2S", 13),
        ("getThreeKind", "5S 5D 5C 3H KS", "9S 9D 9C 4H 2S", 13),
        ("getPair", "5S 5D 6C 3H KS", "9S 9D 7C 4H 2S", 13),
        ("getHighestCard", "5S 8D 6C 3H 2D", "9S 10D 7C 4H 2S", five("KS")[0]),
    ],
)
def test_each_getter_decides_a_winner(
    monkeypatch, capsys, getter, player, computer, answer_for_the_player
):
    game, real = Game(top=five(dealt_to(player, computer))), getattr(Hand, getter)
    game.deal()
    game.printWinner()
    assert capsys.readouterr().out.startswith("Computer wins")

    def biased(hand):
        return answer_for_the_player if set(hand) == set(five(player)) else real(hand)

    monkeypatch.setattr(Hand, getter, biased)
    game.printWinner()
    assert capsys.readouterr().out.startswith("Player wins")


def test_sort_follows_compare_to(monkeypatch):
    monkeypatch.setattr(Card, "compareTo", lambda one, other: other.face.rank - one.face.rank)
    hand = hand_of("2S KD 9C")
    hand.sort()
    assert list(hand) == five("KD 9C 2S")


def test_printing_follows_to_string(monkeypatch):
    monkeypatch.setattr(Card, "toString", lambda card: card.face.label)
    assert str(hand_of("2S KD")) == "0: Deuce\n1: King"
    monkeypatch.setattr(Hand, "toString", lambda hand: "a hand")
    assert str(Hand()) == "a hand"


@pytest.mark.parametrize("rules", ["bonus", "basic", "standard"])
@pytest.mark.parametrize(
    ("hand", "is_straight"),
    [("10S JH QC KD AC", True), ("QC KD AC 2S 3H", True), ("AC 2S 3H 4D 5D", False)],
)
@untraced
def test_the_coach_follows_a_change_to_straight(monkeypatch, holds, rules, hand, is_straight):
    real, faces = Hand.straight, {card.face for card in five(hand)}

    def straight(self):
        return is_straight if {card.face for card in self} == faces else real(self)

    monkeypatch.setattr(Hand, "straight", straight)
    ranked = holds(hand, rules)
    assert (len(ranked[0]["keep"]) == 5) == is_straight
    (standing,) = (hold for hold in ranked if hold["draws"] == 1)
    assert standing["counts"]["STRAIGHT"] == is_straight


@pytest.mark.parametrize("rules", ["bonus", "basic"])
@untraced
def test_the_coach_follows_a_high_ace_where_suits_break_ties(monkeypatch, holds, rules):
    monkeypatch.setattr("fivecard._ace_is_high", lambda _, ranks: {*ranks} == {1, 10, 11, 12, 13})
    spade, diamond = (holds(f"10S JH QC KD A{suit}", rules)[0] for suit in "SD")
    assert spade["counts"]["STRAIGHT"] == diamond["counts"]["STRAIGHT"] == 1
    assert spade["wins"] > diamond["wins"]


BOTH_STRAIGHTS = "A-2-3-4-5 and 10-J-Q-K-A are both straights."


@pytest.mark.parametrize(
    ("ace_is_high", "sentence"),
    [
        (lambda _, ranks: 13 in ranks, f"{BOTH_STRAIGHTS} In A-2-3-4-5 the ace is low."),
        (lambda _, ranks: True, "10-J-Q-K-A is a straight, but A-2-3-4-5 is not."),
        (lambda _, ranks: 2 in ranks, "Neither A-2-3-4-5 nor 10-J-Q-K-A is a straight."),
    ],
    ids=["high beside a King", "always high", "in no straight"],
)
def test_the_chart_follows_a_high_ace(monkeypatch, run, ace_is_high, sentence):
    monkeypatch.setattr("fivecard._ace_is_high", ace_is_high)
    lines = run(Game.main, answers="rules\nq").out.splitlines()
    assert [line for line in lines if "10-J-Q-K-A" in line] == [sentence]


def test_the_chart_says_so_if_the_ace_is_high_even_in_a_low_straight(monkeypatch, run):
    real, low = Hand.straight, {card.face for card in five("AS 2D 3C 4H 5S")}
    monkeypatch.setattr("fivecard._ace_is_high", lambda _, ranks: True)
    monkeypatch.setattr(
        Hand, "straight", lambda hand: real(hand) or {card.face for card in hand} == low
    )
    assert hand_of("AS 2D 3C 4H 5S").strength() > hand_of("2S 3D 4C 5H 6S").strength()
    lines = run(Game.main, answers="rules\nq").out.splitlines()
    assert f"{BOTH_STRAIGHTS} In A-2-3-4-5 the ace is high." in lines


ROYAL_FLUSH = """
        if self.flush() and sorted(self._ranks()) == [1, 10, 11, 12, 13]:
            return WinHand.ROYAL_FLUSH"""


def copy_with_edits(folder, edits):
    """Copy both games, as a student would. Each edit is a file, its old text and the new text."""
    shutil.copy(ROOT / "fivecard.py", folder)
    for package in "common", "threecard":
        # Hidden files stay behind, because an editor's lock file cannot be copied.
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns(".*"))
    for name, old, new in edits:
        source = (folder / name).read_text(encoding="utf-8")
        assert source.count(old) == 1, old
        (folder / name).write_text(source.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(
    "bridge_order", ["CLUBS = 1\n    DIAMONDS = 2", "DIAMONDS = 2\n    CLUBS = 1"]
)
def test_the_coach_and_the_chart_follow_another_order_of_suits(tmp_path, holds, bridge_order):
    copy_with_edits(tmp_path, [("fivecard.py", "DIAMONDS = 1\n    CLUBS = 2", bridge_order)])
    command = [sys.executable, "fivecard.py", "--json", "--odds", "2H 5H 8D QS KC"]
    ranked = json.loads(finish(start(command, cwd=tmp_path))[1])["holds"]
    with_those_suits_swapped = untraced(holds)("2H 5H 8C QS KD")
    assert [hold["wins"] for hold in ranked] == [hold["wins"] for hold in with_those_suits_swapped]
    _, chart, _ = finish(start([sys.executable, "fivecard.py"], cwd=tmp_path), b"rules\nq")
    assert "The suits, best first: spades, hearts, diamonds, clubs." in chart.splitlines()


@pytest.mark.parametrize("rules", ["bonus", "standard"])
def test_the_coach_and_the_chart_follow_a_new_type_of_hand(tmp_path, rules):
    edits = [
        ("fivecard.py", "FLUSH = 9", "FLUSH = 9; ROYAL_FLUSH = 10"),
        ("fivecard.py", "return WinHand.INVALID", "return WinHand.INVALID" + ROYAL_FLUSH),
    ]
    copy_with_edits(tmp_path, edits)

    def output(*flags, answers=b""):
        command = [sys.executable, "fivecard.py", "--rules", rules, *flags]
        return finish(start(command, cwd=tmp_path), answers)[1]

    hand = "10S JS QS AS 10D"
    ranked = json.loads(output("--odds", hand, "--json"))["holds"]
    assert sum(hold["counts"]["ROYAL_FLUSH"] for hold in ranked) == 4
    _title, _, top, headings, *rows = output("--odds", hand).splitlines()
    draw = next(row for row in rows if set(row[:18].split()) == {"10S", "JS", "QS", "AS"})
    assert [line.split()[-1] for line in (top, headings, draw)] == ["Royal", "flush", "2.1"]
    assert len(top) == len(headings) == len(draw) <= 80
    for widest in "10S 10D 10C 10H KS", "KS KD KC KH 10S", "10S JS QS KS AS":
        assert max(map(len, output("--odds", widest).splitlines())) <= 80
    helped = output("--deck", dealt_to(hand, "2C 3C 4C 5C 7D"), answers=b"?\nq")
    assert "a royal flush draw" in helped
    assert "Royal flush 2.1%" in helped
    lines = output(answers=b"rules\nq").splitlines()
    best, second, *_ = lines[lines.index("The hands, best first") + 1 :]
    assert best == "  Royal flush"
    assert second.startswith("  Straight flush ")


class ByTheBook(Game):
    """As in the assignment, neither its constructor nor its go() takes an argument."""

    def __init__(self):
        super().__init__()

    def go(self):
        print("By the book")
        super().go()


def test_main_plays_a_subclass_with_only_the_default_constructor(run):
    result = run(ByTheBook.main, answers="0")
    assert result.status == 0
    assert result.out.startswith("By the book\nPlayer :")
    assert " wins with a " in result.out


@pytest.mark.parametrize(
    ("flags", "argument"),
    [(["--seed", "0"], "seed"), (["--rules", "bonus"], "rules"), (["--show-deck"], "show_deck")],
)
def test_a_flag_that_a_subclass_cannot_take_is_pythons_own_error(run, flags, argument):
    with pytest.raises(TypeError, match=f"unexpected keyword argument '{argument}'"):
        run(ByTheBook.main, *flags)


def test_main_plays_a_subclass_with_optional_arguments_of_its_own(run):
    class Named(Game):
        def __init__(self, name="Ada"):
            super().__init__()

        def go(self, rounds=3):
            print(rounds)

    assert run(Named.main).out == "3\n"
    with pytest.raises(TypeError, match="show_deck"):
        run(Named.main, "--show-deck")


def test_main_plays_decorated_methods(run):
    class Patched(Game):
        @mock.patch("builtins.input")
        def __init__(self, _fake):
            super().__init__()

        @mock.patch("builtins.input", return_value="0")
        def go(self, _fake):
            super().go()

    assert " wins with a " in run(Patched.main).out


@pytest.mark.parametrize(
    ("flags", "to_the_constructor", "to_go"),
    [
        ("", {}, {}),
        ("--rules bonus", {"rules": Rules.BONUS}, {}),
        ("--computer house --seed 0", {"computer": Computer.HOUSE, "seed": 0}, {}),
        ("--deck AS --show-deck", {"top": five("AS")}, {"show_deck": True}),
        ("--practice", {}, {}),
        ("--practice --show-deck", {}, {"show_deck": True}),
    ],
)
def test_main_passes_only_what_was_typed_and_by_name(run, flags, to_the_constructor, to_go):
    received = []

    class Recorder(Game):
        def __init__(self, **settings):
            received.append(settings)
            super().__init__(**settings)

        def go(self, **arguments):
            received.append(arguments)

    assert run(Recorder.main, *flags.split()).status == 0
    assert received == [to_the_constructor, to_go]


def test_a_subclass_may_choose_its_own_rules(run):
    class Always(Game):
        def __init__(self, **more):
            super().__init__(rules=Rules.STANDARD, **more)

    class ByDefault(Game):
        def __init__(self, rules=Rules.STANDARD, **more):
            super().__init__(rules=rules, **more)

    def first_line_of_help(game, *flags):
        return run(game.main, "--practice", *flags).out.splitlines()[0]

    for game in Always, ByDefault:
        assert first_line_of_help(game).startswith("This is ordinary poker")
        assert first_line_of_help(game, "--seed", "1").startswith("This is ordinary poker")
    assert first_line_of_help(ByDefault, "--rules", "bonus").startswith("Aces are low")


@untraced
def test_practice_calls_go_for_every_hand(run, monkeypatch):
    wrapped = run(ByTheBook.main, "--practice", answers="0\n0\nq")
    assert (wrapped.out.count("By the book"), wrapped.out.count("Coach:")) == (3, 2)
    assert wrapped.status == 0

    real_go = Game.go
    monkeypatch.setattr(Game, "go", lambda game: print("A new line") or real_go(game))
    assert run(Game.main, "--practice", answers="0\n0\nq").out.count("A new line") == 3


@untraced
def test_practice_reviews_the_last_hand_of_each_go_and_ends_if_there_is_none(run):
    hands_in_each_call = [2, 0]

    class Several(Game):
        def go(self):
            for _ in range(hands_in_each_call.pop(0)):
                super().go()

    result = run(Several.main, "--practice", "--seed", "1", answers="0\nall\n0")
    assert (result.status, result.out.count("Coach:")) == (0, 1)
    assert "You kept - - - - -" in " ".join(result.out.split())

    hands_in_each_call = [2]
    assert "Coach:" not in run(Several.main, "--practice", answers="0\nq").out


def test_main_on_a_subclass_plays_the_subclass(run):
    class Tactful(Game):
        def printWinner(self):
            print("Well played")

    assert run(Tactful.main, answers="0").out.endswith("\nWell played\n")


def test_a_round_is_three_calls_of_deal_hand():
    hands = [three("AS AH AD"), three("2C 5D 7H"), three("KS 9D 4C")]

    class Stacked(Dealer):
        def dealHand(self):
            return hands.pop(0)

    game = ThreeCardPokerGame()
    game.theDealer = Stacked()
    record = play_round(game)
    assert [seat.outcome for seat in record.seats] == [Outcome.WON, Outcome.LOST]
    assert hands == []


def test_the_game_follows_a_patched_eval_hand(monkeypatch):
    def sevens_are_wild(hand):
        return 1 if any(card.value == 7 for card in hand) else 0

    monkeypatch.setattr(ThreeCardLogic, "evalHand", staticmethod(sevens_are_wild))
    game = ThreeCardPokerGame(top=three("2C 5D 7H  AS AH AD  7S 3D 2H"))
    record = play_round(game, [(5, 5), (5, 5)])
    assert record.dealer_qualified
    assert [seat.total for seat in record.seats] == [10 + 200, -10 - 5]


def test_the_other_methods_follow_an_overridden_eval_hand():
    class AllFlushes(ThreeCardLogic):
        @staticmethod
        def evalHand(hand):
            return 4

    assert AllFlushes.evalPPWinnings(three("2C 5D 9H"), 10) == 30
    assert AllFlushes.dealer_qualifies(three("2C 5D 9H"))
    assert AllFlushes.compareHands(three("2C 2D 2H"), three("2S 5D 9H")) == 2


MINI_ROYAL = """
from threecard import ThreeCardLogic
from threecard.__main__ import main

usual = ThreeCardLogic.evalPPWinnings

def with_a_mini_royal(hand, bet):
    royal = ThreeCardLogic.evalHand(hand) == 1 and min(card.value for card in hand) == 12
    return 200 * bet if royal else usual(hand, bet)

ThreeCardLogic.evalPPWinnings = with_a_mini_royal
main(["--odds"])
main(["--text", "--deck", "AS KS QS"])
"""


def test_the_odds_follow_a_changed_payout():
    _, out, _ = finish(start([sys.executable, "-c", MINI_ROYAL]), b"5\n25\n5\n0\np\nf\n")
    words, edge = " ".join(out.split()), (1608 - 4 * (200 - 40)) / 22100
    assert "Player one wins Pair Plus +$5,000" in words
    assert "House edge per ante 28.22% 3.37% House edge on Pair Plus 4.38% 4.38%" in words
    assert f"House's edge -${5 * 0.28219 + 25 * edge:.2f} " in words


def test_two_types_that_pair_plus_pays_alike_keep_their_own_ante_bonuses(tmp_path):
    edit = "threecard/rules.py", "THREE_OF_A_KIND: 30", "THREE_OF_A_KIND: 40"
    copy_with_edits(tmp_path, [edit])
    command = [sys.executable, "-m", "threecard", "--rules", "casino", "--odds", "--json"]
    odds = json.loads(finish(start(command, cwd=tmp_path))[1])
    assert odds["ante_edge"] == pytest.approx(13_733_780 / 407_170_400)
    assert odds["pair_plus_edge"] == pytest.approx((1608 - 52 * (40 - 30)) / 22100)


COLOUR_PAIR = """
        if len({(card.value, card.suit in "DH") for card in hand}) == 2:
            return int(HandType.COLOUR_PAIR)"""


def test_a_new_type_that_holds_a_pair_compares_the_pair_first(tmp_path):
    flush = "return int(HandType.FLUSH)"
    edits = [
        ("threecard/rules.py", "PAIR = 5", "PAIR = 5; COLOUR_PAIR = 6"),
        ("threecard/logic.py", flush, flush + COLOUR_PAIR),
    ]
    copy_with_edits(tmp_path, edits)
    command = [sys.executable, "-m", "threecard", "--text", "--deck", "9C 2H 9S 4D 4H KS AS 3H 3D"]
    status, out, err = finish(start(command, cwd=tmp_path), b"5\n0\n5\n0\n?\np\n?\np\n")
    assert (status, err) == (0, "")
    assert "Dealer has 3H 3D AS (Colour pair of Threes)" in out
    assert "Player one beats dealer +$10: 9C 9S 2H (Colour pair of Nines)" in out


def test_a_third_rule_set_takes_one_file(tmp_path):
    plain = "Rules.PLAIN: RuleSet(Outcome.PAID, {}),"
    edits = [
        ("threecard/rules.py", 'CASINO = "casino"', 'CASINO = "casino"; PLAIN = "plain"'),
        ("threecard/rules.py", "RULE_SETS = {", "RULE_SETS = {" + plain),
    ]
    copy_with_edits(tmp_path, edits)

    def output(*flags, answers=b""):
        command = [sys.executable, "-m", "threecard", "--rules", "plain", *flags]
        return " ".join(finish(start(command, cwd=tmp_path), answers)[1].split())

    assert "House edge per ante 8.66% 28.22% 3.37%" in output("--odds")
    played = output("--text", "--deck", "2C 3D 4H AH 8D 4C JC 9D 2S", answers=b"5\n0\n5\n0\np\np")
    assert "Player one total winnings: $5" in played
