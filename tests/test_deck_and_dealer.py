"""Deck and Dealer: the assignment asks for at least 10 tests."""

from random import Random

from threecard import Card, Dealer, Deck

FULL_DECK = {Card(suit, value) for suit in "CDHS" for value in range(2, 15)}


class TestDeck:
    def test_is_a_list_of_52(self):
        assert isinstance(Deck(), list)
        assert len(Deck()) == 52

    def test_holds_every_card(self):
        assert set(Deck()) == FULL_DECK

    def test_differs_every_time_without_a_generator(self):
        assert Deck() != Deck()

    def test_follows_its_generator(self):
        assert Deck(Random(4)) == Deck(Random(4)) != Deck(Random(5))

    def test_new_deck_refills_the_same_list(self):
        deck = Deck(Random(1))
        del deck[:20]
        deck.newDeck()
        assert len(deck) == 52
        assert set(deck) == FULL_DECK

    def test_new_deck_has_a_new_order(self):
        deck = Deck(Random(1))
        before = list(deck)
        deck.newDeck()
        assert deck != before


class TestDealer:
    def test_starts_with_a_full_deck_and_no_hand(self):
        dealer = Dealer()
        assert isinstance(dealer.theDeck, Deck)
        assert set(dealer.theDeck) == FULL_DECK
        assert dealer.dealersHand == []

    def test_deals_the_top_three_cards(self):
        dealer = Dealer(Random(1))
        top = dealer.theDeck[:3]
        assert dealer.dealHand() == top

    def test_dealt_cards_leave_the_deck(self):
        dealer = Dealer(Random(1))
        hand = dealer.dealHand()
        assert set(dealer.theDeck) == FULL_DECK - set(hand)

    def test_reshuffles_at_34_cards(self):
        dealer, left = Dealer(Random(1)), []
        for _ in range(7):
            dealer.dealHand()
            left.append(len(dealer.theDeck))
        assert left == [49, 46, 43, 40, 37, 34, 49]

    def test_does_not_reshuffle_at_35_cards(self):
        dealer = Dealer(Random(1))
        del dealer.theDeck[35:]
        dealer.dealHand()
        assert len(dealer.theDeck) == 32

    def test_never_reshuffles_in_the_middle_of_a_round(self):
        dealer = Dealer(Random(1))
        del dealer.theDeck[35:]
        top = dealer.theDeck[:9]
        assert dealer.deal_hands(3) == [top[:3], top[3:6], top[6:]]

    def test_keeps_the_same_deck_object(self):
        dealer = Dealer(Random(1))
        deck = dealer.theDeck
        deck.clear()
        dealer.dealHand()
        assert dealer.theDeck is deck
        assert len(deck) == 49
