"""The coach's chance of winning, against hands that were played out."""

from math import sqrt
from random import Random

import pytest

from fivecard import Computer, Game, Rules
from tests.bench.accuracy import play_out
from tests.support import DECK, ROOT, five, untraced

# The docs claim 0.5 and 0.25 points. These limits are tighter, so that a small bug is caught.
CHANCE_ERROR, GAP_ERROR = 0.003, 0.002
NEAR_THE_BEST = 0.03


def played_out():
    """The share of deals that each hold won, for each case in played-out.txt."""
    cases = {}
    for line in (ROOT / "tests/played-out.txt").read_text().splitlines():
        if not line.startswith("#"):
            rules, computer, *rest = line.replace("T", "10").split()
            hand, shares = rest[:5], map(float, rest[5:])
            cases[" ".join([rules, computer, *hand])] = {
                frozenset(code for bit, code in enumerate(hand) if number >> bit & 1): share
                for number, share in enumerate(shares)
            }
    return cases


PLAYED_OUT = played_out()


@pytest.mark.parametrize("case", PLAYED_OUT)
@untraced
def test_all_32_holds_and_their_gaps_match_playing_them_out(holds, case):
    (rules, computer, hand), truth = case.split(maxsplit=2), PLAYED_OUT[case]
    estimated = {frozenset(hold["keep"]): hold["wins"] for hold in holds(hand, rules, computer)}
    assert estimated == pytest.approx(truth, abs=CHANCE_ERROR)

    best = max(estimated, key=estimated.get)
    near = [keep for keep in truth if truth[best] - truth[keep] <= NEAR_THE_BEST]
    gaps = [estimated[best] - estimated[keep] for keep in near]
    assert gaps == pytest.approx([truth[best] - truth[keep] for keep in near], abs=GAP_ERROR)


@pytest.mark.parametrize(
    ("computer", "wins"),
    [("house", 0.504), (Computer.HOUSE, 0.504), ("stand", 0.701), (Computer.STAND, 0.701)],
)
@untraced
def test_play_out_plays_the_computer_that_is_named(computer, wins):
    shares = play_out(Rules.BONUS, computer, five("AC 4D 4H JH KS"), [five("4D 4H")], 2000)
    assert shares == pytest.approx([wins], abs=0.04)


@pytest.mark.parametrize("computer", ["expert", Computer.EXPERT, "House", None])
def test_play_out_refuses_a_computer_that_it_cannot_play(computer):
    with pytest.raises(ValueError, match=str(getattr(computer, "value", computer))):
        play_out(Rules.BONUS, computer, five("AC 4D 4H JH KS"), [five("4D 4H")], 1)


@pytest.mark.parametrize(
    ("hand", "keep", "fault"),
    [
        ("AC 4D 4H JH", "4D", "five different"),
        ("AC 4D 4D JH KS", "4D", "five different"),
        ("AC 4D 4H JH KS", "QS", "a hold"),
        ("AC 4D 4H JH KS", "4D 4D", "a hold"),
    ],
)
def test_play_out_refuses_cards_that_it_cannot_play(hand, keep, fault):
    with pytest.raises(ValueError, match=fault):
        play_out(Rules.BONUS, "house", five(hand), [five(keep)], 1)


@pytest.mark.parametrize("computer", ["house", "stand"])
@pytest.mark.parametrize("rules", ["bonus", "basic", "standard"])
@untraced
def test_a_draw_that_cannot_matter_changes_nothing(holds, rules, computer):
    first, second, *_ = holds("2C KD KC KH KS", rules, computer)
    assert (len(first["keep"]), len(second["keep"])) == (5, 4)
    assert second["wins"] == pytest.approx(first["wins"], abs=1e-9)
    assert first["wins"] < 1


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
    assert first["wins"] == pytest.approx(wins, abs=CHANCE_ERROR)
    assert " ".join(second["keep"]) in runners_up
    assert second["wins"] == pytest.approx(next_wins, abs=CHANCE_ERROR)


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
    # These few deals catch only a large error. But a pair of aces is the worst pair under one set
    # of rules, a middling one under another and the best under the third, so wrong rules show.
    hand, deals = "AD AS 2C 4H JS", 600
    points, won = {"Player": 1, "Tie:": 0.5, "Computer": 0}, 0
    for seed in range(deals):
        _, _, result = play(five(hand), ["0"], seed, rules=rules, computer=computer)
        won += points[result.split()[0]]

    def agrees(coachs_rules):
        ranked = holds(hand, coachs_rules.value, computer.value)
        (keeping_all,) = (hold for hold in ranked if hold["draws"] == 1)
        three_standard_errors = 1.5 / sqrt(deals)
        return abs(won / deals - keeping_all["wins"]) < three_standard_errors

    assert [each for each in Rules if agrees(each)] == [rules]


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_the_expert_makes_the_coachs_best_hold(holds, play, rules):
    game, dealt, _ = play(five("2C 4D 4H 9H JS"), ["0"], 3, rules=rules, computer=Computer.EXPERT)
    best = holds(", ".join(map(str, dealt)), rules.value)[0]
    assert set(dealt) & set(game.computer_hand) == set(five(" ".join(best["keep"])))
