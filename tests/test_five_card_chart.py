"""The chart that `rules` prints, with each example and each sentence checked against Hand."""

import re
from collections import Counter
from itertools import pairwise, permutations
from random import Random

import pytest

from fivecard import Card, Face, Game, Rules, Suit, WinHand
from tests.support import DECK, five, hand_of, untraced
from tests.test_five_card_sentences import order_of_comparing, value

CHART = """\
The hands, best first
  Straight flush   In a row, and of one suit    5H 6H 7H 8H 9H
  Four of a kind   Four of the same rank        9D 9C 9H 9S 3C
  Full house       Three of a kind and a pair   4D 4C 4H QD QS (the 4s decide)
  Flush            Five of the same suit        2D 5D 8D JD KD
  Straight         Five ranks in a row          4S 5D 6C 7H 8S
  Three of a kind  Three of the same rank       7D 7C 7S 2H KC
  Two pair         Two different pairs          JC JS 5D 5H 9C (Jacks, then 5s)
  Pair             Two of the same rank         8H 8S 3D 6C KH
  High card        None of the above            2C 5H 9D JS KC
A-2-3-4-5 is a straight, but 10-J-Q-K-A is not.
Between two hands of one type, the higher rank wins: 5-5 beats 4-4.
Aces are low, kickers (unmatched cards) do not count, and suits break ties.
The suits, best first: spades, hearts, clubs, diamonds.
"""
FIRST_QUESTION = "How many cards to you want to discard >"


@pytest.fixture(params=Rules)
def rules(request):
    return request.param


@pytest.fixture
def chart(run, rules):
    out = run(Game.main, "--rules", rules.value, answers="rules\nq").out
    return out.split(FIRST_QUESTION)[1].removeprefix("rules\n")


@pytest.fixture
def beats(rules):
    return lambda one, other: hand_of(one, rules).strength() > hand_of(other, rules).strength()


def rows_of(chart):
    """Each row's name, description and example, and then its note in brackets or None."""
    row = r"  (.+?)  +(.+?)  +([\w ]+)(?: \((.+)\))?"
    return [re.fullmatch(row, line).groups() for line in chart.splitlines() if line[0] == " "]


@pytest.mark.parametrize("word", ["rules", "Rules", "  RULES "])
def test_the_chart_comes_at_every_question_and_changes_no_answer(run, word):
    plain = run(Game.main, "--seed", "1", answers="2\n0\n1").out
    charted = run(Game.main, "--seed", "1", answers=f"{word}\n2\n{word}\n0\n{word}\n1")
    question_and_chart = f"(?m)^.* >{word.strip()}\n{re.escape(CHART)}"
    assert re.subn(question_and_chart, "", charted.out) == (plain, 3)
    assert (charted.status, charted.err) == (0, "")


def test_the_chart_fits_one_screen_with_the_hand_and_both_questions(run, rules):
    lines = run(Game.main, "--rules", rules.value, answers="2\nrules\nq").out.splitlines()
    assert "The hands, best first" in lines
    assert len(lines) <= 24
    assert max(map(len, lines)) <= 80


def test_practice_has_the_chart_and_the_help_flag_names_it(run):
    assert CHART in run(Game.main, "--practice", answers="rules\nq").out
    assert "rules shows what beats what" in run(Game.main, "--help").out


def test_each_example_is_of_its_type_and_beats_the_next(chart, rules, beats):
    names, _descriptions, examples, _notes = zip(*rows_of(chart), strict=True)
    assert set(names) == {kind.label for kind in WinHand} - {"Invalid"}
    assert names == tuple(hand_of(example, rules).getHandType().label for example in examples)
    assert all(beats(better, worse) for better, worse in pairwise(examples))


def every_hand_like(example):
    """Return the faces of the example's two groups, and the hands made by changing those faces.

    The hands are in a dict. For 4-4-4-Q-Q, the key (NINE, FIVE) gives the hand 9-9-9-5-5.
    """
    cards = five(example)
    (first, _), (second, _) = Counter(card.face for card in cards).most_common(2)
    # Aces are left out, because the chart has its own sentence on them.
    faces = set(Face) - {Face.ACE} - ({card.face for card in cards} - {first, second})
    hands = {}
    for new_faces in permutations(sorted(faces), 2):
        swap = dict(zip([first, second], new_faces, strict=True))
        hands[new_faces] = [Card(swap.get(card.face, card.face), card.suit) for card in cards]
    return (first, second), hands


@untraced
def test_the_note_on_a_full_house_is_there_only_where_the_three_decide(chart, rules):
    ((example, note),) = (row[2:] for row in rows_of(chart) if row[0] == "Full house")
    (three, pair), hands = every_hand_like(example)
    houses = sorted(hands, reverse=True)  # Starting from the best makes a tie fail this test.
    worst_first = sorted(houses, key=lambda faces: hand_of(hands[faces], rules).strength())
    threes = [face for face, _ in worst_first]
    assert three < pair  # Otherwise a reader could think that the higher rank decides.
    assert note == (f"the {three.rank}s decide" if threes == sorted(threes) else None)


@untraced
def test_the_note_on_two_pair_is_there_only_where_the_pairs_decide_in_turn(chart, rules):
    ((example, note),) = (row[2:] for row in rows_of(chart) if row[0] == "Two pair")
    (higher, lower), hands = every_hand_like(example)
    # Sorting keeps tied hands in their order. Starting from the best makes a tie fail this test.
    pairs = sorted((faces for faces in hands if faces[0] > faces[1]), reverse=True)
    worst_first = sorted(pairs, key=lambda faces: hand_of(hands[faces], rules).strength())
    assert higher > lower
    assert note == (f"{higher}s, then {lower.rank}s" if worst_first == sorted(pairs) else None)


@pytest.mark.parametrize(
    ("rule_set", "deck", "said", "winner"),
    [
        ("standard", "AD 2H 2C 3S 3H 4H 4D 5D 5C 6C", "In A-2-3-4-5 the ace is low.", "Computer"),
        ("bonus", "3S 4S 3D 4D 3C 4C KH 2H KS 2S", "(the 4s decide)", "Computer"),
        ("bonus", "JD JS JC JH 9D 5S 9C 5H 2D KS", "(Jacks, then 5s)", "Player"),
    ],
)
def test_the_chart_leads_to_the_winner(run, rule_set, deck, said, winner):
    flags = "--rules", rule_set, "--computer", "stand", "--deck", deck
    out = run(Game.main, *flags, answers="rules\n0").out
    assert said in out
    assert out.splitlines()[-1].startswith(f"{winner} wins")


def test_a_long_name_or_description_still_has_a_space_after_it(run, monkeypatch):
    name, description = "Royal straight flush", "Ten to Ace, and all of one suit"
    monkeypatch.setattr(WinHand, "__format__", lambda _, spec: format(name, spec))
    monkeypatch.setattr("common.draw.chart._TYPES", {"FLUSH": (description, "10S JS QS KS AS")})
    lines = run(Game.main, answers="rules\nq").out.splitlines()
    assert f"  {name} {description} 10S JS QS KS AS" in lines


def test_the_sentence_on_straights_with_an_ace(chart, rules, beats):
    low = hand_of("AS 2D 3C 4H 5S", rules).straight()
    high = hand_of("10S JD QC KH AS", rules).straight()
    assert ("A-2-3-4-5 and 10-J-Q-K-A are both straights." in chart) == (low and high)
    assert ("A-2-3-4-5 is a straight, but 10-J-Q-K-A is not." in chart) == (low and not high)
    is_the_lowest = beats("2S 3D 4C 5H 6S", "AS 2D 3C 4H 5S")
    assert ("In A-2-3-4-5 the ace is low." in chart) == (low and high and is_the_lowest)


@untraced
def test_the_higher_rank_is_said_to_win_only_where_it_always_does(chart, rules, beats):
    def rank_of_largest_group(cards):
        # BASIC ignores groups of matching cards, so BONUS finds the group for it.
        (_, card), *_ = order_of_comparing(cards, Rules.BONUS if rules is Rules.BASIC else rules)
        return value(card, cards, rules)

    rng, higher_rank_won = Random(1), Counter()
    for _ in range(1000):
        cards = rng.sample(DECK, 10)
        lower, higher = sorted([cards[:5], cards[5:]], key=rank_of_largest_group)
        same_type = hand_of(lower, rules).getHandType() == hand_of(higher, rules).getHandType()
        if same_type and rank_of_largest_group(lower) != rank_of_largest_group(higher):
            higher_rank_won[beats(higher, lower)] += 1

    said = "the higher rank wins: 5-5 beats 4-4." in chart
    assert higher_rank_won[True] > 200
    assert said == (higher_rank_won[False] == 0)
    assert said == beats("5C 5D 2H 3H 6S", "4H 4S JD QD KS")


def test_the_sentence_on_aces_and_kickers(chart, beats):
    aces_are_high = beats("AS 3D 4C 6H 8S", "KS 3C 4H 6D 8H")
    assert ("aces are high" in chart) == aces_are_high
    assert ("Aces are low" in chart) == (not aces_are_high)

    # In both showdowns, the hand with the better kicker has the worse suits. That kicker is the
    # hand's highest card in the first showdown, and a low card in the second.
    top_kicker_counts = beats("5C 5D KD 3C 2C", "5H 5S QS 3H 2H")
    low_kicker_counts = beats("5C 5D KD 4C 2C", "5H 5S KS 3H 2H")
    assert ("kickers (unmatched cards) count" in chart) == low_kicker_counts
    assert ("kickers (unmatched cards) do not count" in chart) == (not top_kicker_counts)

    highest_card_decides = "The highest card, then its suit, breaks a tie: 2-2-K beats Q-Q-9."
    assert (highest_card_decides in chart) == beats("2C 2D KD 4C 3C", "QH QS 9S 4H 3H")


def test_the_suits_are_listed_best_first_wherever_they_break_ties(chart, beats):
    def king_high(suit):
        return f"2C 5H 9D JS K{suit.name[0]}"

    wins = {suit: sum(beats(king_high(suit), king_high(other)) for other in Suit) for suit in Suit}
    best_first = ", ".join(suit.name.lower() for suit in sorted(Suit, key=wins.get, reverse=True))
    expected = [best_first] if any(wins.values()) else []
    assert re.findall(r"The suits, best first: (.*)\.", chart) == expected
