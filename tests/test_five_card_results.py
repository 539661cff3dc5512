"""A result that could look like a bug gets one true line on standard error."""

import pytest

from fivecard import Game
from tests.support import dealt_to


@pytest.mark.parametrize(
    ("rules", "player", "computer", "result", "explanation"),
    [
        ("bonus", "KS KC 9H 9D 2D", "KH JD 3S 3C QH", "Player wins with a Two pair", ""),
        ("bonus", "9S 9D 2C 4H 6D", "8H 8C KS QD JC", "Player wins with a Pair", ""),
        ("standard", "KS JC 3H 3D QD", "KH JD 3S 3C QH", "Tie: both have a Pair", ""),
        ("standard", "AS AD 4C 7H 9S", "2S 2D 4H 6C 8D", "Player wins with a Pair", ""),
        (
            *("bonus", "5S 5C KS 9C 8H", "5H 5D QS 9D 7S", "Player wins with a Pair"),
            "The suit decides: the Five of Spades beats the Five of Hearts.",
        ),
        (
            *("bonus", "KS JC 3H 3D QD", "KH JD 3S 3C QH", "Computer wins with a Pair"),
            "The suit decides: the Three of Spades beats the Three of Hearts. "
            'With --rules standard: "Tie: both have a Pair".',
        ),
        (
            *("basic", "KS JC 4H 4D QD", "KH JD 3S 3C QH", "Player wins with a Pair"),
            "The suit decides: the King of Spades beats the King of Hearts.",
        ),
        (
            *("bonus", "KS KD 2C 2H 9S", "KH KC QS QD 3D", "Computer wins with a Two pair"),
            "The lower pair decides: the Queen of Spades beats the Deuce of Hearts.",
        ),
        (
            *("standard", "5H 5D AS 9C 8H", "5S 5C QS 9D 7S", "Player wins with a Pair"),
            "A kicker decides: the Ace of Spades beats the Queen of Spades.",
        ),
        (
            *("standard", "KH 9H 7H 5H 3H", "KS 9S 7S 5S 2S", "Player wins with a Flush"),
            "A kicker decides: the Three of Hearts beats the Deuce of Spades.",
        ),
        (
            *("bonus", "AS AD 4C 7H 9S", "2S 2D 4H 6C 8D", "Computer wins with a Pair"),
            "The higher rank decides, and aces are low: the Deuce of Spades beats the Ace of "
            'Spades. With --rules standard: "Player wins with a Pair".',
        ),
        (
            *("basic", "3S 3D 3C KH KS", "4S 4D 4C 2H 2S", "Player wins with a Full house"),
            "The highest card decides: the King of Spades beats the Four of Spades. "
            'With --rules standard: "Computer wins with a Full house".',
        ),
        (
            *("bonus", "10S JD QC KH AS", "2S 2D 7C 8H 9S", "Computer wins with a Pair"),
            "The Ace of Spades is low, so 10-J-Q-K-A is no straight. "
            'With --rules standard: "Player wins with a Straight".',
        ),
    ],
)
def test_the_cards_that_decided_are_named(run, rules, player, computer, result, explanation):
    deck = dealt_to(player, computer)
    played = run(Game.main, "--deck", deck, "--rules", rules, "--computer", "stand", answers="0")
    assert played.out.splitlines()[-1] == result
    assert played.err.splitlines() == ([explanation] if explanation else [])
