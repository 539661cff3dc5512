"""What `?` tells a player of Five Card Draw."""

import re

import pytest

from fivecard import Game
from tests.support import dealt_to, untraced

COMPUTER = "3C 4S 7C 9S JD"
COMMANDS = "At any question, ? asks the coach, rules shows what beats what, and q leaves."


@pytest.fixture
def help_lines(run, quick_coach):
    """The lines that `?` prints after some answers, for a player who is dealt `hand`."""

    def ask(hand, *flags, before=""):
        deck = dealt_to(hand, COMPUTER)
        out = run(Game.main, "--deck", deck, *flags, answers=f"{before}?\nq").out
        assert max(len(line) for line in out.splitlines()) <= 80
        return out.split(">?\n")[1].splitlines()[:-1]

    return ask


def test_the_first_question_lists_the_best_of_each_size_and_a_flush_draw(help_lines):
    assert help_lines("2H 5H 8H 10H KS") == [
        "Aces are low, kickers (unmatched cards) do not count, and suits break ties.",
        "Best cards to keep for each number of discards. Chances to win are estimates.",
        "  Discard 4, swap 0 1 2 3 (keep KS): wins 45.0%",
        "    Ends as: High card 49.3%, Pair 42.8%, Two pair 5.0%",
        "  Discard 3, swap 0 1 2 (keep 10H KS): wins 44.1%",
        "  Discard 2, swap 0 1 (keep 8H 10H KS): wins 40.0%",
        "  Discard 1, swap 0 (keep 5H 8H 10H KS): wins 33.4%",
        "  Discard 1, swap 4 (keep 2H 5H 8H 10H): wins 31.6%, a flush draw",
        "    Ends as: High card 55.3%, Pair 25.5%, Flush 19.1%",
        "  Discard 5 (keep nothing): wins 31.1%",
        "  Discard 0 (keep 2H 5H 8H 10H KS): wins 25.6%",
        "Type one number from 0 to 5, none or all.",
        COMMANDS,
    ]


@pytest.mark.parametrize(
    ("rules", "first_words", "keeps_all_five"),
    [
        ("bonus", "Aces are low", False),
        ("basic", "Aces are low", False),
        ("standard", "This is ordinary poker: aces are high", True),
    ],
)
def test_help_begins_with_how_the_ace_counts(help_lines, rules, first_words, keeps_all_five):
    first, _heading, best, *_ = help_lines("10S JH QC KD AC", "--rules", rules)
    assert first.startswith(first_words)
    assert best.startswith("  Discard 0") == keeps_all_five


@pytest.mark.parametrize(
    ("hand", "draws"),
    [
        ("4H 5D 6H 7S 9D", {"4H 5D 6H 7S": "straight", "5D 6H 7S 9D": "straight"}),
        ("10H JH QH KH KS", {"10H JH QH KH": "straight flush", "10H JH QH KS": "straight"}),
        ("AH 2D JH QS KD", {}),
        ("2H 5H 8H 10H KH", {}),
        ("2H 3H 4D 5H 6H", {"2H 3H 5H 6H": "straight flush"}),
    ],
    ids=["two draws", "suited", "a low ace", "already a flush", "already a straight"],
)
def test_every_draw_that_would_improve_the_hand_is_listed(help_lines, hand, draws):
    listed = re.findall(r"\(keep (.*)\): .*, a (.*) draw\n    Ends as", "\n".join(help_lines(hand)))
    assert dict(listed) == draws


def test_a_draw_shows_every_hand_that_it_can_end_as(help_lines):
    assert (
        ", a straight flush draw\n"
        "    Ends as: High card 42.6%, Pair 25.5%, Flush 14.9%, Straight 12.8%,\n"
        "             Straight flush 4.3%\n"
    ) in "\n".join(help_lines("5H 6H 7H 8H KS"))


def test_the_second_question_lists_three_holds_that_can_still_be_typed(help_lines):
    rules, *lines = help_lines("KS KD 9C 6H 2S", before="2\n4\n")
    assert rules.startswith("Aces are low")
    assert lines[0].endswith("Chances to win are estimates.")
    assert re.findall(r"(Discard .*): wins", "\n".join(lines)) == [
        "Discard 2, swap 0 (keep 6H 9C KD)",
        "Discard 2, swap 1 (keep 2S 9C KD)",
        "Discard 2, swap 2 (keep 2S 6H KD)",
    ]
    assert lines[-2:] == ["Type the numbers shown beside the cards, 0 to 4.", COMMANDS]


def test_the_best_hold_and_a_mistake_do_not_look_equal(help_lines):
    lines = help_lines("4C 7D 7H 8S KD")
    assert "  Discard 3, swap 0 3 4 (keep 7D 7H): wins 58.4%" in lines
    assert "  Discard 2, swap 0 3 (keep 7D 7H KD): wins 57.7%" in lines


def test_help_knows_which_computer_it_faces(help_lines):
    best = "  Discard 3, swap 0 3 4 (keep 4D 4H): wins"
    assert f"{best} 50.4%" in help_lines("AC 4D 4H JH KS")
    assert f"{best} 70.2%" in help_lines("AC 4D 4H JH KS", "--computer", "stand")


@untraced
def test_help_changes_no_card(run):
    helped = run(Game.main, "--seed", "1", answers="?\n2\n0\n?\n1").out
    plain = run(Game.main, "--seed", "1", answers="2\n0 1").out
    assert helped.split("Computer :")[1] == plain.split("Computer :")[1]
