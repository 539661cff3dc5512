"""Card, Player and the rounds of ThreeCardPokerGame."""

from dataclasses import FrozenInstanceError

import pytest

from tests.support import play_round, three
from threecard import Card, IllegalMove, Outcome, Payout, Phase, Player, Rules, ThreeCardPokerGame

PUSH = "KH 9H 4S  8H 8D 4C  JC 9D 2S"


def test_card_is_a_frozen_value():
    card = Card("H", 10)
    assert card.suit == "H"
    assert card.value == 10
    assert str(card) == "10H"
    assert len({card, Card("H", 10), Card("S", 10)}) == 2
    with pytest.raises(FrozenInstanceError):
        card.value = 11


@pytest.mark.parametrize("args", [("h", 5), ("", 5), ("CD", 5), ("H", 1), ("H", 15), ("H", 5.0)])
def test_bad_card_is_refused(args):
    with pytest.raises(ValueError):
        Card(*args)


def test_player_starts_with_nothing():
    empty = {"hand": [], "anteBet": 0, "playBet": 0, "pairPlusBet": 0, "totalWinnings": 0}
    assert vars(Player()) == empty
    assert Player().hand is not Player().hand


@pytest.mark.parametrize(
    ("player", "dealer", "ante", "pair_plus", "choice", "net", "casino_net"),
    [
        # Pairs are compared by the pair, not by the highest card.
        ("KH KD 4S", "3C 3D AS", 5, 0, "p", 10, 10),
        # A low pair qualifies the dealer.
        ("KH 9D 3S", "5C 5D 2S", 5, 0, "p", -10, -10),
        # A straight flush wins $10, $200 on Pair Plus, and in a casino a $25 ante bonus.
        ("5H 6H 7H", "QC QD 2S", 5, 5, "p", 210, 235),
        # The highest card is compared first. It wins $50, and Pair Plus loses $5.
        ("AH 7D 2S", "QC 9D 5S", 25, 5, "p", 45, 45),
        # A-2-3 is the lowest straight. It loses $20, and Pair Plus wins $30.
        ("AH 2D 3S", "2C 3H 4S", 10, 5, "p", 10, 20),
        # K-A-2 is no straight, so Pair Plus loses.
        ("KH AD 2S", "QC 3D 2C", 5, 5, "p", 5, 5),
        # A fold loses Pair Plus, even with a pair.
        ("8H 8D 4S", "JC 9D 2S", 5, 5, "f", -10, -10),
        # Pair Plus is paid on a tie.
        ("8H 8D 4S", "8C 8S 4D", 5, 5, "p", 5, 5),
        # Pair Plus is paid when the dealer does not qualify.
        ("2C 3D 4H", "JC 9D 5S", 10, 5, "p", 30, 50),
        # The last card can decide.
        ("KH 9D 4S", "KC 9S 3D", 5, 0, "p", 10, 10),
        # The ante is pushed (a casino pays it), and Pair Plus is still lost.
        ("9H 5D 2S", "JC 10D 8S", 15, 5, "p", -5, 10),
        # A casino's ante bonus is paid only on a hand that is played.
        ("9H 9D 9S", "AC 10D 8S", 10, 0, "p", 20, 60),
        ("9H 9D 9S", "AC 10D 8S", 10, 0, "f", -10, -10),
    ],
)
def test_tricky_rounds(player, dealer, ante, pair_plus, choice, net, casino_net):
    for rules, expected in (Rules.ASSIGNMENT, net), (Rules.CASINO, casino_net):
        game = ThreeCardPokerGame(rules=rules, top=three(f"{player} 6C 7C 10S {dealer}"))
        play_round(game, [(ante, pair_plus), (5, 0)], choice + "f")
        assert game.playerOne.totalWinnings == expected
        assert game.playerTwo.totalWinnings == -5


def test_a_round_from_start_to_finish():
    game = ThreeCardPokerGame(top=three("AH AD 2S  9H 5D 3S  KC 7D 4S"))
    one, two = game.playerOne, game.playerTwo
    game.place_bets(one, 10, 5)
    game.place_bets(two, 25)
    assert game.phase is Phase.BETTING
    game.deal()
    assert one.hand + two.hand + game.theDealer.dealersHand == three("AH AD 2S 9H 5D 3S KC 7D 4S")
    game.play(two)
    assert game.phase == Phase.DECIDING
    assert two.playBet == 25
    assert one.playBet == 0
    game.play(one)
    assert game.phase == Phase.SHOWDOWN
    assert one.totalWinnings == 0

    record = game.settle()
    assert game.phase == Phase.SETTLED
    assert record.number == 1
    assert record.dealer_qualified
    assert [seat.outcome for seat in record.seats] == [Outcome.WON, Outcome.LOST]
    assert [seat.payout for seat in record.seats] == [Payout(10, 10, 0, 5), Payout(-25, -25, 0, 0)]
    assert one.totalWinnings == 25
    assert two.totalWinnings == -50
    with pytest.raises(FrozenInstanceError):
        record.seats[0].total = 0

    game.next_hand()
    assert vars(one) == vars(Player()) | {"totalWinnings": 25}
    assert game.phase == Phase.BETTING
    assert game.theDealer.dealersHand == []
    assert record.dealer_hand == tuple(three("KC 7D 4S"))


def test_pushed_ante_stays_twice_running_and_cannot_change():
    game = ThreeCardPokerGame(seed=1, top=three(PUSH + " 2C 5D 7H  3C 6D 9S  10C 7D 3S"))
    for _ in range(2):
        record = play_round(game, [(15, 0), (10, 0)], "pf")
        game.next_hand()
        assert not record.dealer_qualified
        assert [game.ante_pushed(player) for player in game.players] == [True, False]
        assert [player.anteBet for player in game.players] == [15, 0]
        with pytest.raises(IllegalMove, match=r"pushed.*\$15"):
            game.place_bets(game.playerOne, 20)
    assert [player.totalWinnings for player in game.players] == [0, -20]
    play_round(game, [(15, 0), (10, 0)], "ff")
    assert not game.ante_pushed(game.playerOne)
    assert game.playerOne.totalWinnings == -15


def test_fresh_start_forgets_everything_and_takes_a_new_deck():
    game = ThreeCardPokerGame(seed=1, top=three(PUSH))
    play_round(game, [(15, 5), (10, 5)])
    game.fresh_start()
    assert [vars(player) for player in game.players] == [vars(Player())] * 2
    assert game.phase == Phase.BETTING
    assert not game.ante_pushed(game.playerOne)
    assert len(game.theDealer.theDeck) == 52
    assert game.theDealer.theDeck[:9] != three(PUSH)
    assert play_round(game).number == 1


@pytest.mark.parametrize("bets", [(0, 0), (4, 0), (26, 0), (5.5, 0), ("5", 0), (5, 4), (5, False)])
def test_bad_bets_change_nothing(bets):
    game = ThreeCardPokerGame()
    game.place_bets(game.playerOne, 10, 20)
    with pytest.raises(IllegalMove, match=r"\$5 to \$25"):
        game.place_bets(game.playerOne, *bets)
    assert game.playerOne.anteBet == 10
    assert game.playerOne.pairPlusBet == 20


def test_deal_checks_bets_that_were_assigned_directly():
    game = ThreeCardPokerGame()
    game.playerOne.anteBet = 5
    with pytest.raises(IllegalMove, match="Both players must ante"):
        game.deal()
    game.playerTwo.anteBet = 100
    with pytest.raises(IllegalMove, match="too high"):
        game.deal()


def test_a_stranger_cannot_bet():
    with pytest.raises(IllegalMove, match="not at this table"):
        ThreeCardPokerGame().place_bets(Player(), 5)


def test_top_cards_are_checked():
    deck = ThreeCardPokerGame().theDealer.theDeck
    with pytest.raises(ValueError, match="at most 18"):
        ThreeCardPokerGame(top=deck[:19])
    with pytest.raises(ValueError, match="AS is repeated"):
        ThreeCardPokerGame(top=three("AS AS"))


def test_locked_ante_is_the_pushed_ante_in_dollars():
    game = ThreeCardPokerGame(top=three(PUSH))
    play_round(game, [(15, 0), (10, 0)], "pf")
    assert [game.locked_ante(player) for player in game.players] == [15, 0]


def test_fresh_start_may_change_the_rules():
    game = ThreeCardPokerGame()
    game.fresh_start(Rules.CASINO)
    game.fresh_start()
    assert play_round(game).rules is Rules.CASINO
