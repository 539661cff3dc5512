"""Both shuffles are fair, and a seed gives the same deal on every Python."""

from collections import Counter
from random import Random

import pytest

from fivecard import Game, Hand
from tests.support import five, three, untraced
from threecard import Deck, ThreeCardPokerGame

SHUFFLES = 1560


def five_card_orders():
    game = Game(seed=1)
    for _ in range(SHUFFLES):
        game.shuffle()
        cards = Hand(52)
        for place in range(52):
            game.dealOne(cards, place)
        yield cards


def three_card_orders():
    deck = Deck(Random(1))
    for _ in range(SHUFFLES):
        deck.newDeck()
        yield deck


@pytest.mark.parametrize("orders", [five_card_orders, three_card_orders])
@untraced
def test_every_card_is_equally_likely_in_every_place(orders):
    seen = Counter(place for order in orders() for place in enumerate(order))
    assert len(seen) == 52 * 52
    expected = SHUFFLES / 52
    chi_squared = sum((count - expected) ** 2 / expected for count in seen.values())
    # A fair shuffle gives 52 * 51 = 2,652, with a standard deviation near 74.
    assert 2350 < chi_squared < 2950


def test_five_card_seed_is_pinned():
    game = Game(seed=1)
    game.shuffle()
    game.deal()
    assert list(game.player_hand) == five("3D 7C 10H JS QH")


def test_three_card_seed_is_pinned():
    assert ThreeCardPokerGame(seed=3).theDealer.theDeck[:6] == three("5D 9C 2S 6S 9D 8H")


@pytest.mark.parametrize("game", [Game, ThreeCardPokerGame])
@pytest.mark.parametrize("seed", [-1, 1.5, "7"])
def test_bad_seed_is_refused(game, seed):
    with pytest.raises(ValueError, match="whole number from 0"):
        game(seed=seed)


def test_seed_zero_is_a_seed_and_no_seed_is_not():
    def deck(seed):
        return ThreeCardPokerGame(seed=seed).theDealer.theDeck

    assert deck(0) == deck(0)
    assert deck(None) != deck(None)
