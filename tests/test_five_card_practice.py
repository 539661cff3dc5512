"""`--practice`: hand after hand, each with the coach's review, and then a summary."""

import re
from statistics import mean

import pytest

from fivecard import Game
from tests.support import dealt_to, untraced

# A pair of Kings against a pair of threes. The next cards go to whoever draws.
KINGS = dealt_to("2S 6H 9C KD KS", "3H 3D 5C 8S JD")
NO_HELP = "4C 7D 10H QC AH 2D"
THREE_THREES = "4C 7D 10H 3C AH 2D"


@pytest.fixture
def practise(run):
    @untraced
    def play(answers, *flags, draws=NO_HELP):
        deck = f"{KINGS} {draws}"
        return run(Game.main, "--practice", "--seed", "1", "--deck", deck, *flags, answers=answers)

    return play


def review(out):
    """The first hand's result, what the computer drew, and the coach's remark."""
    return out.split("\n\nHand 2")[0].splitlines()[-3:]


def test_it_opens_with_the_rules_and_the_keys(practise):
    rules, _, keys, _, heading, *_ = practise("q").out.splitlines()
    assert rules.startswith("Aces are low")
    assert keys == "At any question, ? asks the coach and q leaves."
    assert heading == "Hand 1"


@pytest.mark.parametrize(
    ("draws", "result"),
    [(NO_HELP, "Player wins with a Pair"), (THREE_THREES, "Computer wins with a Three of a kind")],
)
def test_the_best_hold_is_good_whether_it_wins_or_loses(practise, draws, result):
    assert review(practise("3\n0 1 2", draws=draws).out) == [
        result,
        "Computer drew 3",
        "Coach: a good hold. Keeping KD KS wins about 81%.",
    ]


@pytest.mark.parametrize(
    ("answers", "remark"),
    [
        ("2\n1 0", "Coach: a good hold. Keeping 9C KD KS wins about 81%."),
        ("1\n0", "Coach: best was to keep KD KS (wins about 81%; yours about 79%)."),
        ("all", "Coach: best was to keep KD KS (wins about 81%; yours about 31%)."),
    ],
    ids=["0.7 points behind", "2 points behind", "far behind"],
)
def test_a_hold_is_good_within_one_and_a_half_points(practise, answers, remark):
    assert review(practise(answers).out)[-1] == remark


def test_a_computer_that_stands_drew_nothing(practise):
    assert review(practise("0", "--computer", "stand").out)[1] == "Computer drew 0"


@pytest.mark.parametrize(
    ("ending", "status"), [("q", 0), ("", 0), ("2\nq", 0), ("2\n", 1), ("2\n0\n", 1)]
)
def test_leaving_prints_a_summary_without_the_unfinished_hand(practise, ending, status):
    result = practise(f"3\n0 1 2\n{ending}")
    assert result.status == status
    assert result.out.splitlines()[-3:] == [
        "Hands won: 1 of 1",
        "Good holds: 1 of 1",
        "Average chance of winning: your holds about 81%, the best holds about 81%",
    ]


def test_the_summary_adds_up_several_hands(practise, holds):
    out = practise("3\n0 1 2\nall\nall\nq").out
    first_hands = re.findall(r"Hand \d\nPlayer :\n((?:\d: .*\n){5})", out)[:3]
    ranked = [holds(re.sub(r"\d: ", "", hand)) for hand in first_hands]
    best = [each[0]["wins"] for each in ranked]
    keeping_nothing = [hold["wins"] for each in ranked[1:] for hold in each if not hold["keep"]]
    yours = [best[0], *keeping_nothing]
    assert out.splitlines()[-3:] == [
        f"Hands won: {out.count('Player wins')} of 3",
        f"Good holds: {out.count('a good hold')} of 3",
        f"Average chance of winning: your holds about {mean(yours):.0%}, "
        f"the best holds about {mean(best):.0%}",
    ]
    assert out.count("Player wins") in (1, 2)
    assert out.count("a good hold") in (1, 2)
    assert max(len(line) for line in out.splitlines()) <= 80


def test_leaving_at_once_gives_no_average(practise):
    assert practise("q").out.endswith("\nHands won: 0 of 0\nGood holds: 0 of 0\n")


def test_the_first_hand_is_the_usual_one_and_only_it_is_stacked(practise, run):
    single = run(Game.main, "--seed", "1", "--deck", f"{KINGS} {NO_HELP}", answers="all").out
    practised = practise("all").out
    assert f"Hand 1\n{single}Computer drew" in practised
    assert practised.count(single.split("How many")[0]) == 1
    assert practised == practise("all").out
