"""The coach's chance of winning, against hands that were played out."""

from math import sqrt
from random import Random

import pytest

from fivecard import Computer, Game, Rules
from tests.support import DECK, ROOT, five, untraced

CLAIMED_ERROR = 0.015
PINNED_ERROR = 0.01  # This is less than the docs claim, so that a small bug is caught.


def played_out(hand, computer, rules):
    """The share of deals that each hold of this hand won, from played-out.txt."""
    shares = {}
    for line in (ROOT / "tests/played-out.txt").read_text().splitlines():
        if line.startswith(hand) and computer in line:
            _, _, keep, bonus, basic, standard = line.split("|")
            percent = {"bonus": bonus, "basic": basic, "standard": standard}[rules]
            shares[frozenset(keep.split())] = float(percent) / 100
    return shares


@pytest.mark.parametrize("rules", ["bonus", "basic", "standard"])
@pytest.mark.parametrize(
    ("hand", "computer"),
    [
        ("AC 4D 4H JH KS", "house"),
        ("2C 5D 8H JH KD", "house"),
        ("2H 3H 4H 6H 7D", "house"),
        ("9S 10S JS QS QD", "stand"),
    ],
)
@untraced
def test_all_32_holds_match_playing_them_out(holds, hand, computer, rules):
    estimated = {frozenset(hold["keep"]): hold["wins"] for hold in holds(hand, rules, computer)}
    assert len(estimated) == 32
    assert estimated == pytest.approx(played_out(hand, computer, rules), abs=PINNED_ERROR)


# Each share is from 500,000 deals.
@pytest.mark.parametrize(
    ("rules", "computer", "hand", "best", "wins", "runners_up", "next_wins"),
    [
        ("bonus", "house", "AC 4D 4H JH KS", "4D 4H", 0.504, ["4D 4H KS"], 0.496),
        ("bonus", "stand", "AC 4D 4H JH KS", "4D 4H", 0.701, ["4D 4H KS"], 0.693),
        ("bonus", "house", "KS KD 9C 6H 2S", "KD KS", 0.814, ["9C KD KS", "6H KD KS"], 0.807),
        ("bonus", "house", "AS KS QS JS 4D", "AS JS QS KS", 0.496, ["JS QS KS"], 0.479),
        ("basic", "house", "2C 5D 8H JH KS", "KS", 0.533, ["JH KS"], 0.517),
        ("basic", "house", "2C 5D 8H JH KD", "KD", 0.395, ["5D KD"], 0.381),
        ("standard", "house", "5H 6H 7H 8H KS", "5H 6H 7H 8H", 0.425, ["KS"], 0.361),
    ],
)
@untraced
def test_the_two_best_holds(holds, rules, computer, hand, best, wins, runners_up, next_wins):
    first, second, *_ = holds(hand, rules, computer)
    assert " ".join(first["keep"]) == best
    assert first["wins"] == pytest.approx(wins, abs=CLAIMED_ERROR)
    assert " ".join(second["keep"]) in runners_up
    assert second["wins"] == pytest.approx(next_wins, abs=CLAIMED_ERROR)


@untraced
def test_the_coach_treats_the_expert_as_the_house_computer(holds):
    assert holds("AC 4D 4H JH KS", "bonus", "expert") == holds("AC 4D 4H JH KS", "bonus", "house")


@pytest.fixture
def play(monkeypatch, capsys):
    """Play one hand through the real Game, with the player's five cards chosen."""

    def play_hand(hand, answers, seed, **options):
        typed = iter(answers)
        monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
        theirs = Random(seed).sample([card for card in DECK if card not in hand], 5)
        top = [card for pair in zip(hand, theirs, strict=True) for card in pair]
        game = Game(seed=seed, top=top, **options)
        game.go()
        return game, theirs, capsys.readouterr().out.splitlines()[-1]

    return play_hand


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize("computer", [Computer.HOUSE, Computer.STAND])
@untraced
def test_wins_agrees_with_playing_the_hold_out(holds, play, rules, computer):
    # These few deals catch only a large error, such as using the wrong rules.
    hand, deals = "2C 4D 4H 9H JS", 300
    best = holds(hand, rules.value, computer.value)[0]
    kept = five(" ".join(best["keep"]))
    discards = [str(index) for index, card in enumerate(five(hand)) if card not in kept]
    answers, points = [str(len(discards)), *discards], {"Player": 1, "Tie:": 0.5, "Computer": 0}
    won = 0
    for seed in range(deals):
        _, _, result = play(five(hand), answers, seed, rules=rules, computer=computer)
        won += points[result.split()[0]]
    two_standard_errors = 1 / sqrt(deals)
    assert won / deals == pytest.approx(best["wins"], abs=CLAIMED_ERROR + two_standard_errors)


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_the_expert_makes_the_coachs_best_hold(holds, play, rules):
    game, dealt, _ = play(five("2C 4D 4H 9H JS"), ["0"], 3, rules=rules, computer=Computer.EXPERT)
    best = holds(", ".join(map(str, dealt)), rules.value)[0]
    assert set(dealt) & set(game.computer_hand) == set(five(" ".join(best["keep"])))
