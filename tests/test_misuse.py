"""A misused class gives the right result, or a clear error with nothing changed."""

import random

import pytest

from fivecard import Game, Hand, Rules
from tests.support import play_round
from threecard import Dealer, Deck, Phase, ThreeCardPokerGame


@pytest.mark.parametrize("cards", [52, 30])
def test_a_plain_list_may_stand_in_for_the_deck(cards):
    game = ThreeCardPokerGame(seed=1)
    for _ in range(3):
        game.theDealer.theDeck = game.theDealer.theDeck[:cards]
        play_round(game, choices="ff")
        game.next_hand()
    assert len(game.theDealer.theDeck) == 43
    game.theDealer.theDeck = []
    game.fresh_start()
    assert len(set(game.theDealer.theDeck)) == 52


@pytest.mark.parametrize("decide", [ThreeCardPokerGame.play, ThreeCardPokerGame.fold])
def test_settling_without_a_dealers_hand_moves_no_money(decide):
    game = ThreeCardPokerGame(seed=1)
    for player in game.players:
        game.place_bets(player, 5)
    game.deal()
    for player in game.players:
        decide(game, player)
    game.theDealer.dealersHand = []
    with pytest.raises(ValueError, match="3 cards, not 0"):
        game.settle()
    assert game.phase is Phase.SHOWDOWN
    assert [player.totalWinnings for player in game.players] == [0, 0]


def test_more_hands_than_a_deck_holds():
    dealer = Dealer()
    before = list(dealer.theDeck)
    with pytest.raises(ValueError, match="18 hands need 54 cards"):
        dealer.deal_hands(18)
    assert dealer.theDeck == before


def test_more_hands_than_are_left_come_from_a_new_deck():
    dealer = Dealer()
    dealer.dealHand()
    assert len({card for hand in dealer.deal_hands(17) for card in hand}) == 51


def test_a_sixth_deal_without_a_shuffle(capsys):
    game = Game()
    for _ in range(5):
        game.deal()
    before = [*game.player_hand, *game.computer_hand]
    with pytest.raises(IndexError, match="only 2 cards are left"):
        game.deal()
    assert [*game.player_hand, *game.computer_hand] == before
    game.displayDeck()
    assert capsys.readouterr().out.count(" of ") == 2


def test_a_seed_in_place_of_a_generator():
    with pytest.raises(TypeError, match=r"random\.Random\(7\), not 7"):
        Deck(7)


def test_rules_in_place_of_a_size():
    with pytest.raises(TypeError, match=r"Hand\(size, rules\)"):
        Hand(Rules.STANDARD)


def five_card_deal():
    game = Game()
    game.shuffle()
    game.deal()
    return list(game.player_hand)


@pytest.mark.parametrize(
    "deal", [five_card_deal, Deck, lambda: play_round(ThreeCardPokerGame())], ids=range(3)
)
def test_random_seed_repeats_an_unseeded_game(deal):
    random.seed(1)
    first, second = deal(), deal()
    random.seed(1)
    assert deal() == first
    assert second != first
