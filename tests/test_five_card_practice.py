"""`--practice`: hand after hand, each with the coach's review, and then a summary."""

import re
from collections import Counter
from statistics import mean

import pytest

from common.draw.wording import percent
from fivecard import Game, Rules
from tests.support import dealt_to, five
from tests.test_five_card_reviews import RULE

# A pair of Kings against a pair of threes. The next cards go to whoever draws.
KINGS = dealt_to("2S 6H 9C KD KS", "3H 3D 5C 8S JD")
NO_HELP = "4C 7D 10H QC AH 2D"
THREE_THREES = "4C 7D 10H 3C AH 2D"


@pytest.fixture
def practise(run, quick_coach):
    def play(answers, *flags, deck=f"{KINGS} {NO_HELP}"):
        return run(Game.main, "--practice", "--seed", "1", "--deck", deck, *flags, answers=answers)

    return play


def first_review(out):
    """The first hand's result line, and all that follows it."""
    return out.split("\n\nHand 2")[0].split("\n\n")[-1].splitlines()


def summary(out):
    return [" ".join(line.split()) for line in out.split("\n\n")[-1].splitlines()]


@pytest.mark.parametrize(
    ("rules", "how_they_differ"),
    [
        ("bonus", "Aces are low, kickers"),
        (
            "basic",
            "Aces are low. The highest card, then its suit, breaks a tie: 2-2-K beats Q-Q-9.",
        ),
        ("standard", "This is ordinary poker"),
    ],
)
def test_it_opens_with_the_rules_in_force(practise, rules, how_they_differ):
    opening = practise("q", "--rules", rules).out.split("\n\nHand 1\n")[0]
    begins = "Rule of thumb: Keep a straight or better. Otherwise keep your matching cards."
    assert opening.startswith(how_they_differ)
    assert f"{begins} {RULE[rules]} " in " ".join(opening.split())
    betting = "There is no betting. With betting, straight and flush draws are worth more."
    assert betting in opening.splitlines()
    commands = "At any question, ? asks the coach, rules shows what beats what, and q leaves."
    assert opening.endswith(commands)
    assert max(map(len, opening.splitlines())) <= 80


def test_the_layout_of_a_review(practise):
    deck = dealt_to("4S 7D 7C 10H QS", "2D 3C 6H 9S KS") + " 2C 3D  AH 4D 4H JC"
    assert first_review(practise("2\n0 3", deck=deck).out) == [
        "Player wins with a Pair",
        "Computer drew 4 new cards and ended with AH 4D 4H JC KS",
        "Coach: a small mistake. You kept a kicker.",
        "  First cards    4S  7D  7C  10H QS    Chance to win",
        "  You kept       -   7D  7C  -   QS    57.4%",
        "  Best to keep   -   7D  7C  -   -     58.5%",
        "  Three of a kind or better: 12.7% with the best choice, 8.7% with yours.",
    ]


@pytest.mark.parametrize(
    ("draws", "result"),
    [(NO_HELP, "Player wins with a Pair"), (THREE_THREES, "Computer wins with a Three of a kind")],
)
def test_the_review_judges_the_choice_and_not_the_outcome(practise, draws, result):
    shown, _, verdict, *_ = first_review(practise("3\n0 1 2", deck=f"{KINGS} {draws}").out)
    assert (shown, verdict) == (result, "Coach: the best choice.")


@pytest.mark.parametrize(
    ("computer", "line"),
    [
        ("stand", "Computer drew 0 new cards and ended with 3D 3H 8C 8S JD"),
        ("house", "Computer drew 1 new card and ended with 3D 3H 4C 8C 8S"),
    ],
)
def test_what_the_computer_drew(practise, computer, line):
    deck = dealt_to("2S 6H 9C KD KS", "3H 3D 8C 8S JD") + " 4C"
    assert first_review(practise("0", "--computer", computer, deck=deck).out)[1] == line


@pytest.mark.parametrize(
    ("ending", "status"), [("q", 0), ("", 0), ("2\nq", 0), ("2\n", 1), ("2\n0\n", 1)]
)
def test_leaving_prints_a_summary_without_the_unfinished_hand(practise, ending, status):
    result = practise(f"3\n0 1 2\n{ending}")
    assert result.status == status
    won, good, average = summary(result.out)
    assert (won, good) == ("Hands won: 1 of 1", "Good holds: 1 of 1")
    assert re.fullmatch(r"Average .*: your holds (81\.\d%), the best holds \1", average)


def test_a_tie_is_counted_apart_from_the_wins(practise):
    deck = dealt_to("KS JC 3H 3D QD", "KH JD 3S 3C QH")
    out = practise("0", "--rules", "standard", "--computer", "stand", deck=deck).out
    assert summary(out)[:3] == ["Hands won: 0 of 1", "Hands tied: 1", "Good holds: 0 of 1"]
    assert summary(out)[4:6] == ["Times you kept a kicker: 1", "Your one mistake:"]


def test_a_good_hold_that_is_not_the_best_counts_at_its_own_chance(practise):
    out = practise("3\n012", deck=dealt_to("2H 5D 8H JH KS", "3H 3D 5C 8S JD")).out
    assert summary(out)[1:] == [
        "Good holds: 1 of 1",
        "Average chance of winning: your holds 45.6%, the best holds 45.8%",
    ]


@pytest.mark.parametrize("rules", [rules.value for rules in Rules])
def test_the_summary_adds_up_several_hands(practise, holds, rules):
    swaps = ["012", "0", "01234", "01", "", "034", "0123", "1", "01234", "01"]
    answers = [f"{len(swap)}\n{swap if len(swap) < 5 else ''}\n" for swap in swaps]
    out = practise("".join(answers), "--rules", rules).out
    first_hands = re.findall(r"First cards +(.*?) +Chance to win\n  You kept +\S+ ", out)
    played = []
    for hand, swap in zip(map(str.split, first_hands), swaps, strict=True):
        ranked = holds(" ".join(hand), rules)
        kept = [code for position, code in enumerate(hand) if str(position) not in swap]
        yours = next(hold for hold in ranked if hold["keep"] == kept)
        played.append((ranked[0]["wins"] - yours["wins"], hand, yours, ranked[0]))

    def row(_gap, hand, yours, best):
        keeps = (" ".join(cards) or "nothing" for cards in (hand, yours["keep"], best["keep"]))
        return f"{' '.join(keeps)} {yours['wins']:.1%}, not {best['wins']:.1%}"

    mistakes = sorted((each for each in played if each[0] > 0.005), reverse=True)
    assert 3 < len(mistakes) < len(swaps)
    assert played[-1] in mistakes[3:]  # A late, cheap mistake must not push out a costlier one.
    assert 0 < out.count("Player wins") < len(swaps)
    habits = Counter(re.findall(r"Coach: a \w+ mistake. You (.*)\.", out))
    assert habits.total() == len(mistakes)
    assert summary(out) == [
        f"Hands won: {out.count('Player wins')} of 10",
        f"Good holds: {10 - len(mistakes)} of 10",
        f"Average chance of winning: your holds {mean(each[2]['wins'] for each in played):.1%}, "
        f"the best holds {mean(each[3]['wins'] for each in played):.1%}",
        *(f"Times you {habit}: {times}" for habit, times in habits.most_common()),
        "Your costliest mistakes:",
        "First cards You kept Best to keep Chance to win",
        *(row(*mistake) for mistake in mistakes[:3]),
    ]
    assert max(len(line) for line in out.splitlines()) <= 80


def test_the_commonest_habit_comes_first_and_an_exception_is_counted_apart(run, quick_coach):
    hands = ["AS 3D 6C 9H QD", "2S 3H 6H 9H KH", "4S 7D 7C 10H QS", "4S 7D 7C 10H QS"]

    class Stacked(Game):
        def shuffle(self):
            self._top = five(dealt_to(hands.pop(0), "2C 5C 8S JD KD")) if hands else ()
            super().shuffle()

    out = run(Stacked.main, "--practice", "--seed", "1", answers="4\n1234\n4\n0123\n0\n0").out
    assert summary(out)[1:3] == ["Good holds: 0 of 4", "Exceptions to the rule of thumb: 1"]
    assert summary(out)[4:7] == [
        "Times you kept a kicker: 2",
        "Times you kept a low ace: 1",
        "Your costliest mistakes:",
    ]


def test_rounding_never_makes_a_chance_look_certain_or_impossible():
    shown = [percent(chance) for chance in (0, 0.0004, 0.5, 0.9996, 1)]
    assert shown == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]


def test_leaving_at_once_gives_no_average(practise):
    assert practise("q").out.endswith("\nHands won: 0 of 0\nGood holds: 0 of 0\n")


def test_the_first_hand_is_the_usual_one_and_only_it_is_stacked(practise, run):
    single = run(Game.main, "--seed", "1", "--deck", f"{KINGS} {NO_HELP}", answers="all").out
    practised = practise("all").out
    assert f"Hand 1\n{single}Computer drew" in practised
    assert practised.count(single.split("How many")[0]) == 1
    assert practised == practise("all").out


def test_show_deck_shows_each_hands_deck(practise):
    assert practise("all", "--show-deck").out.count("Deck :") == 2


@pytest.mark.parametrize("computer", ["house", "stand", "expert"])
def test_only_the_experts_chances_come_with_a_caveat(practise, run, computer):
    opening, helped = practise("?\nq", "--computer", computer).out.split("Hand 1")
    table = run(Game.main, "--computer", computer, "--odds", "2S 6H 9C KD KS").out
    for text in opening, helped, table:
        assert ("less exact against expert" in text) == (computer == "expert")
        assert max(map(len, text.splitlines())) <= 80
    assert f"against the {computer.replace('expert', 'house')} computer, best first" in table
