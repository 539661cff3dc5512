"""The assignments' own methods do the work: override or patch one, and the games follow."""

import shutil
import sys

from fivecard import Game, Hand, WinHand
from tests.support import ROOT, finish, five, play_round, start, three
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


def test_a_third_rule_set_takes_one_file(tmp_path):
    for package in "common", "threecard":
        shutil.copytree(ROOT / package, tmp_path / package)
    rules = tmp_path / "threecard/rules.py"
    source = rules.read_text().replace('CASINO = "casino"', 'CASINO = "casino"; PLAIN = "plain"')
    rules.write_text(source + "RULE_SETS[Rules.PLAIN] = RuleSet(Outcome.PAID, {})\n")

    def output(*flags, answers=b""):
        command = [sys.executable, "-m", "threecard", "--rules", "plain", *flags]
        return " ".join(finish(start(command, cwd=tmp_path), answers)[1].split())

    assert "House edge per ante 8.66% 28.22% 3.37%" in output("--odds")
    played = output("--text", "--deck", "2C 3D 4H AH 8D 4C JC 9D 2S", answers=b"5\n0\n5\n0\np\np")
    assert "Player one total winnings: $5" in played
