"""ThreeCardLogic: the assignment asks for at least 20 tests."""

from collections import Counter
from itertools import combinations, permutations

import pytest

from tests.support import three
from threecard import Deck, ThreeCardLogic
from threecard.logic import strength

BEST_TO_WORST = [
    # Straight flushes
    "QS KS AS",
    "JH QH KH",
    "2D 3D 4D",
    "AC 2C 3C",
    # Three of a kind
    "AS AH AD",
    "3S 3H 3D",
    "2S 2H 2D",
    # Straights
    "QS KH AD",
    "JS QH KD",
    "2S 3H 4D",
    "AS 2H 3D",
    # Flushes
    "AS KS JS",
    "AH KH 2H",
    "AD QD JD",
    "KC QC 10C",
    "5S 3S 2S",
    # Pairs
    "AS AH KD",
    "AS AH 2D",
    "KS KH AD",
    "KS KH QD",
    "3S 3H 2D",
    "2S 2H AD",
    "2S 2H 3D",
    # High cards
    "AS KH JD",
    "AS KH 2D",
    "AS QH JD",
    "AS 4H 2D",
    "KS QH 10D",
    "QS 3H 2D",
    "5S 3H 2D",
]


def code(text):
    return ThreeCardLogic.evalHand(three(text))


def winnings(text, bet=10):
    return ThreeCardLogic.evalPPWinnings(three(text), bet)


def compare(dealer, player):
    return ThreeCardLogic.compareHands(three(dealer), three(player))


class TestEvalHand:
    def test_high_card_is_0(self):
        assert code("KH 9D 4S") == 0

    def test_straight_flush_is_1(self):
        assert code("5H 6H 7H") == 1

    def test_three_of_a_kind_is_2(self):
        assert code("9H 9D 9S") == 2

    def test_straight_is_3(self):
        assert code("9H 10D JS") == 3

    def test_flush_is_4(self):
        assert code("2C 9C KC") == 4

    def test_pair_is_5_in_any_order(self):
        assert {ThreeCardLogic.evalHand(hand) for hand in permutations(three("8H 8D 4S"))} == {5}

    def test_ace_ends_a_straight_at_either_end(self):
        assert [code("AH 2D 3S"), code("QH KD AS"), code("AH 2H 3H")] == [3, 3, 1]

    def test_straight_does_not_wrap_round_the_ace(self):
        assert code("KH AD 2S") == 0

    def test_code_is_a_plain_int(self):
        assert type(code("8H 8D 4S")) is int

    def test_repeated_card_is_ranked_like_any_other(self):
        assert [code("AS AS AS"), code("5S 5S 7S"), code("5S 5S 7D")] == [2, 4, 5]

    def test_counts_of_all_22100_hands(self):
        hands = list(combinations(Deck(), 3))
        counts = Counter(map(ThreeCardLogic.evalHand, hands))
        assert counts == {1: 48, 2: 52, 3: 720, 4: 1096, 5: 3744, 0: 16440}
        assert len(set(map(strength, hands))) == 741
        assert sum(map(ThreeCardLogic.dealer_qualifies, hands)) == 15380


class TestEvalPPWinnings:
    def test_straight_flush_pays_40_to_1(self):
        assert winnings("5H 6H 7H") == 400

    def test_three_of_a_kind_pays_30_to_1(self):
        assert winnings("9H 9D 9S") == 300

    def test_straight_pays_6_to_1(self):
        assert winnings("9H 10D JS") == 60

    def test_flush_pays_3_to_1(self):
        assert winnings("2C 9C KC") == 30

    def test_pair_of_twos_pays_1_to_1(self):
        assert winnings("2C 2D 3S") == 10

    def test_high_card_pays_nothing(self):
        assert winnings("AC KD JS") == 0

    def test_table_limits_do_not_apply(self):
        assert [winnings("2C 9C KC", bet) for bet in (0, 1, 100)] == [0, 3, 300]

    def test_negative_bet_is_refused(self):
        with pytest.raises(ValueError, match="-5"):
            winnings("2C 9C KC", -5)


class TestCompareHands:
    def test_tie_is_0_whatever_the_suits(self):
        assert compare("KS 9S 4H", "KH 9D 4C") == 0

    def test_dealer_win_is_1(self):
        assert compare("5C 5D 2S", "KH 9D 3S") == 1

    def test_player_win_is_2(self):
        assert compare("3C 3D AS", "KH KD 4S") == 2

    def test_dealer_need_not_qualify(self):
        assert compare("JC 9D 2S", "9H 5D 3S") == 1

    def test_every_hand_beats_all_below_it(self):
        for better, worse in combinations(BEST_TO_WORST, 2):
            assert compare(better, worse) == 1, (better, worse)
            assert compare(worse, better) == 2, (better, worse)

    def test_hands_are_not_reordered(self):
        dealer, player = three("9D KH 2S"), three("3C AS 2H")
        ThreeCardLogic.compareHands(dealer, player)
        assert dealer == three("9D KH 2S")
        assert player == three("3C AS 2H")


class TestDealerQualifies:
    def test_lowest_queen_high_qualifies(self):
        assert ThreeCardLogic.dealer_qualifies(three("QC 3D 2S")) is True

    def test_highest_jack_high_does_not(self):
        assert ThreeCardLogic.dealer_qualifies(three("JC 10D 8S")) is False

    @pytest.mark.parametrize("hand", ["2C 2D 3S", "2C 3C 5C", "AC 2D 3S"])
    def test_any_made_hand_qualifies(self, hand):
        assert ThreeCardLogic.dealer_qualifies(three(hand))


@pytest.mark.parametrize("hand", ["", "AS KS", "AS KS QS JS"])
@pytest.mark.parametrize("method", [code, winnings, lambda hand: compare("2C 5D 9S", hand)])
def test_hand_must_be_three_cards(method, hand):
    with pytest.raises(ValueError, match="3 cards"):
        method(hand)
