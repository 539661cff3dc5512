"""The Five Card coach against plain enumeration through Hand."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from common.draw import odds
from common.draw.patterns import SUITED, Patterns
from fivecard import Card, Face, Game, Rules, Suit
from tests.support import DECK, dealt_to, five, hand_of, untraced
from tests.test_five_card_hand import ACE_LOW_COUNTS, STANDARD_COUNTS

KINGS = "KS KD 9C 6H 2S"


def seeded_hand(seed):
    codes = [rank + suit for rank in [*"A23456789JQK", "10"] for suit in "DCHS"]
    return " ".join(Random(seed).sample(codes, 5))


@pytest.mark.parametrize(
    ("rules", "hand"),
    [(rules, seeded_hand(rules.value)) for rules in Rules],
)
@untraced
def test_counts_match_enumeration(holds, rules, hand):
    ranked = holds(hand, rules.value)
    totals = [sum(hold["counts"][kind] for hold in ranked) for kind in ranked[0]["counts"]]
    assert totals == (STANDARD_COUNTS if rules is Rules.STANDARD else ACE_LOW_COUNTS)

    # Every draw is visited, but Hand is asked only once about the same faces, suited or not.
    types = {}
    unseen = [(card.face.rank, card.suit.value, card) for card in DECK if card not in five(hand)]
    by_size = [[hold for hold in ranked if len(hold["keep"]) == size] for size in range(6)]
    for hold in by_size[2][:3] + by_size[3] + by_size[4] + by_size[5]:
        keep = [(card.face.rank, card.suit.value, card) for card in five(" ".join(hold["keep"]))]
        seen = []
        for drawn in combinations(unseen, 5 - len(keep)):
            ranks, suits, cards = zip(*keep, *drawn, strict=True)
            if (alike := (*sorted(ranks), len(set(suits)) == 1)) not in types:
                types[alike] = hand_of(cards, rules).getHandType().name
            seen.append(types[alike])
        assert +Counter(hold["counts"]) == Counter(seen)
        assert hold["draws"] == len(seen)


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_the_coach_and_hand_agree_on_every_pattern(run, monkeypatch, rules):
    handed, suits = [], [*Suit, Suit.DIAMONDS]
    monkeypatch.setattr(odds, "rank_holds", lambda _, told: handed.append(told) or [])
    run(Game.main, "--rules", rules.value, "--json", "--odds", KINGS)
    patterns = Patterns(*handed)
    assert len(patterns.ranks) == 7462
    for pattern, ranks in patterns.ranks.items():
        dealt = [Suit.CLUBS] * 5 if pattern & SUITED else suits
        strength = hand_of(list(map(Card, map(Face, ranks), dealt)), rules).strength()
        by_rank = strength if rules is Rules.STANDARD else strength[:-1]
        assert patterns.strengths[patterns.level[pattern]] == by_rank


def test_a_pair_of_kings(holds):
    ranked = holds(KINGS)
    assert len({tuple(hold["keep"]) for hold in ranked}) == 32
    assert [hold["wins"] for hold in ranked] == sorted((h["wins"] for h in ranked), reverse=True)
    best = ranked[0]
    assert best["keep"] == ["KD", "KS"]
    assert best["draws"] == 16215
    assert best["counts"]["PAIR"] == 11559
    assert best["beats"] == pytest.approx(0.92831, abs=1e-5)


@pytest.mark.parametrize(
    ("rules", "hand", "weaker", "equal"),
    [
        ("standard", "10S JS QS KS AS", 2598956, 4),
        ("standard", "2S 3D 4S 5S 7S", 0, 1020),
        ("bonus", "2S 2D 4S 5S 7S", 1303560 + 84480, 84480),
        ("basic", "2S 2D 2C AS AD", 2598960 - 36 - 624 - 3744, 48),
    ],
)
@untraced
def test_beats_counts_a_tie_as_half(holds, rules, hand, weaker, equal):
    (standing,) = (hold for hold in holds(hand, rules) if hold["draws"] == 1)
    assert standing["beats"] == pytest.approx((weaker + equal / 2) / 2598960, abs=1e-12)


@untraced
def test_order_does_not_depend_on_how_the_cards_were_typed(holds):
    assert holds("2d 6s 6c 3d 10c") == holds("TC,3D;6♣ 6♠\ufe0f 2D")


def test_table_fits_80_columns(run):
    lines = run(Game.main, "--odds", "10S 10D 10C 10H KS").out.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[4].split() == ["10D", "10C", "10H", "10S", "KS", ">99", *"-------", "100", "-"]
    assert lines.index("", 2) == 4 + 32


def test_help_advises_what_can_still_be_typed_and_changes_no_card(run):
    deck = "KS 3H KD 4H 9C 5H 6H 7D 2S JD"
    helped = run(Game.main, "--seed", "1", "--deck", deck, answers="?\n2\n0\n?\n1").out
    plain = run(Game.main, "--seed", "1", "--deck", deck, answers="2\n0 1").out
    advice = [line.strip() for line in helped.splitlines() if line.startswith("  Discard")]
    assert advice[0] == "Discard 3, swap 0 1 2 (keep KD KS): wins about 81%"
    assert advice[3] == "Discard 2, swap 1 (keep 9C KD KS): wins about 81%"
    assert len(advice) == 6
    assert "Pair 71.3%, Two pair 16.0%, Three of a kind 11.4%" in helped
    assert helped.split("Computer :")[1] == plain.split("Computer :")[1]


@untraced
def test_help_follows_the_rules(run):
    deck = "10S 2H JD 3H QC 4H KH 7D AS 8D"
    out = run(Game.main, "--rules", "standard", "--deck", deck, answers="?\nq").out
    assert ":\n  Discard 0 (keep 10S JD QC KH AS)" in out


@untraced
def test_help_never_advises_keeping_a_card_that_is_already_discarded(run):
    deck = dealt_to(KINGS, "3H 4H 5H 7D JD")
    out = run(Game.main, "--deck", deck, answers="2\n4\n?\nq").out
    kept = re.findall(r"\(keep (.*)\)", out)
    assert len(kept) == 3
    assert [cards for cards in kept if "KS" in cards] == []


@untraced
def test_help_knows_which_computer_it_faces(run):
    deck = dealt_to("AC 4D 4H JH KS", "3H 4S 5H 7D JD")
    out = run(Game.main, "--computer", "stand", "--deck", deck, answers="?\nq").out
    assert "(keep 4D 4H): wins about 70%" in out
