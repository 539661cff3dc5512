"""The Five Card coach against plain enumeration through Hand."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from common.draw.patterns import SUITED
from fivecard import Card, Computer, Face, Game, Rules, Suit, _coach_for, _face_of
from tests.support import DECK, five, hand_of, untraced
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
def test_the_coach_and_hand_agree_on_every_pattern(rules):
    patterns = _coach_for(rules, Computer.STAND).patterns
    assert len(patterns.ranks) == 7462
    strengths = {}
    for pattern, ranks in patterns.ranks.items():
        suits = [Suit.CLUBS] * 5 if pattern % 5 == SUITED else [*Suit, Suit.DIAMONDS]
        cards = [Card(Face(rank), suit) for rank, suit in zip(ranks, suits, strict=True)]
        strengths[pattern] = hand_of(cards, rules).strength()._replace(suit=0)

    weakest_first = sorted(set(strengths.values()))
    levels = {strength: level for level, strength in enumerate(weakest_first)}
    assert patterns.level == {pattern: levels[each] for pattern, each in strengths.items()}
    assert patterns.types == [strength.hand_type for strength in weakest_first]
    assert patterns.deciding_ranks == [_face_of(strength.rank) for strength in weakest_first]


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
        # The four royal flushes beat every other hand.
        ("standard", "10S JS QS KS AS", 2598956, 4),
        # 7-5-4-3-2 is the worst hand, and it comes in 1,020 mixes of suits.
        ("standard", "2S 3D 4S 5S 7S", 0, 1020),
        # A pair of twos beats every high card, and the 84,480 pairs of aces.
        ("bonus", "2S 2D 4S 5S 7S", 1303560 + 84480, 84480),
        # The lowest full house loses to straight flushes, fours and all the other full houses.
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
    assert " ".join(lines[4].split()) == "10D 10C 10H 10S KS 99.9 - - - - - - - 100.0 -"
    _title, table, _legend = "\n".join(lines).split("\n\n")
    assert len(table.splitlines()) == 2 + 32  # Two lines of headings, and then the holds.
