"""Practice's review of a hold: the tricky cases, and all 32 holds of many hands by the rules."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from common.draw.review import Review
from fivecard import _RULES_OF_THUMB, Card, Face, Game, Rules, Suit, WinHand
from tests.support import DECK, codes, dealt_to, five, hand_of, untraced
from tests.test_five_card_sentences import advised_hands, final_hands, shown, value

BEST, GOOD = "the best choice.", "a good choice, almost as good as the best."
EXCEPTION = "you followed the rule of thumb, but this hand is an exception."
SMALL, BIG = "a small mistake.", "a big mistake."
BROKE_UP, KICKER = "You broke up a pair or better.", "You kept a kicker."
MISSED = "You missed a chance of a straight or a flush."
CHASED, LOW_ACE = "You chased a straight or a flush.", "You kept a low ace."
TOO_MANY, TOO_FEW = "You kept too many cards.", "You kept too few cards."
WRONG = "You kept the wrong cards."

ACE_NOTE = "In this game an ace is the lowest card."
SUIT_NOTE = "Suits break ties, and {} beat {}."
CHASE_NOTE = "Your chase works {} of the time."
DEALT_NOTE = "You were dealt a {}."
TWO_CHANCES = "{} or better: {} with the best choice, {} with yours."
RULE = {
    "bonus": "With no pair, keep a King and a Queen if you have both. "
    "If not, keep only your highest card.",
    "basic": "With a pair or better, also keep a Queen or a King if it is the highest card in your "
    "hand. With no pair, keep your highest card if it is a Jack or better, or else keep nothing.",
    "standard": "With no pair, keep your two highest cards if both are Queens or better. "
    "If not, keep your highest if it is a 10 or better, or else keep nothing.",
}
STRAIGHTS_AND_FLUSHES = WinHand.STRAIGHT, WinHand.FLUSH, WinHand.STRAIGHT_FLUSH

# Each case is the flags, the first cards, the player's row and the best row. Then come the words.
TRICKY = {
    "bonus | 4S 7D 7C 10H QS | - 7D 7C - QS 57.4% | - 7D 7C - - 58.4%": [
        f"{SMALL} {KICKER}",
        TWO_CHANCES.format("Three of a kind", "12.7%", "8.7%"),
    ],
    "bonus | 2H 9H 9S KD KC | 2H 9H 9S KD KC 89.3% | - 9H 9S KD KC 90.2%": [
        f"{SMALL} {KICKER}",
        TWO_CHANCES.format("Full house", "8.5%", "0.0%"),
    ],
    "bonus | 2C 4H 7D 7C 7S | 2C 4H 7D 7C 7S 92.5% | - - 7D 7C 7S 93.2%": [
        f"{SMALL} {KICKER}",
        TWO_CHANCES.format("Full house", "10.4%", "0.0%"),
    ],
    "bonus | AD 2S 10H JC JH | AD - - JC JH 67.2% | - - - JC JH 68.4%": [
        f"{SMALL} {KICKER}",
        TWO_CHANCES.format("Three of a kind", "12.7%", "8.7%"),
    ],
    "bonus | AH 4H 8H KD KH | AH 4H 8H - KH 40.5% | - - - KD KH 79.9%": [
        f"{BIG} {BROKE_UP}",
        DEALT_NOTE.format("Pair"),
    ],
    "bonus | 2C 5C 8C JC KC | - - - - KC 40.0% | 2C 5C 8C JC KC 98.5%": [
        f"{BIG} {BROKE_UP}",
        DEALT_NOTE.format("Flush"),
    ],
    "bonus | 2H 5D 8H JH KS | - - - JH KS 45.6% | - - - - KS 45.8%": [GOOD],
    "bonus | 2C 7D 7C 7H 7S | - 7D 7C 7H 7S 99.8% | ": [BEST],
    "bonus | AS 3D 6C 9H QD | AS - - - - 27.7% | - - - - QD 34.9%": [
        f"{BIG} {LOW_ACE}",
        ACE_NOTE,
        RULE["bonus"],
    ],
    "bonus | AC 10S JH QC KD | AC 10S JH QC KD 11.9% | - - - QC KD 38.6%": [
        f"{BIG} {TOO_MANY}",
        ACE_NOTE,
        RULE["bonus"],
    ],
    "bonus | AD 2C 6H 7S KC | - - 6H - KC 36.4% | - - - - KC 39.7%": [
        f"{SMALL} {TOO_MANY}",
        RULE["bonus"],
    ],
    "bonus | 2H 5H 8C QD KS | - - - - KS 45.7% | - - - QD KS 46.6%": [
        f"{SMALL} {TOO_FEW}",
        RULE["bonus"],
    ],
    "bonus --computer stand | 2C 3D 8S QS KD | - - - - KD 57.4% | - - - QS - 58.8%": [
        f"{SMALL} {WRONG}",
        SUIT_NOTE.format("spades", "diamonds"),
    ],
    "bonus | AH 8C JH QS KD | - - - QS KD 38.9% | - - - QS - 39.1%": [GOOD],
    "bonus | 2H 5H 8C JS QD | - - - - QD 35.4% | ": [BEST],
    "bonus | 2D 2H 4S QC KS | 2D 2H - - - 45.9% | - - - QC KS 46.1%": [GOOD],
    "basic | 2H 5H 8C QS KD | - - - - KD 39.5% | - - - QS - 39.8%": [GOOD],
    "bonus | 3C 4H 6H 9S 10C | - - 6H 9S 10C 25.2% | - - - - 10C 32.3%": [
        f"{BIG} {TOO_MANY}",
        RULE["bonus"],
    ],
    "bonus | 2H 3H 6H 9H KS | 2H 3H 6H 9H - 30.3% | - - - - KS 45.0%": [
        f"{BIG} {CHASED}",
        CHASE_NOTE.format("19.1%"),
    ],
    "bonus | 2S 3H 6H 9H KH | - - - - KH 42.1% | - 3H 6H 9H KH 43.2%": [
        EXCEPTION,
        TWO_CHANCES.format("Flush", "19.1%", "0.3%"),
    ],
    "bonus | 6H 7H 8H 9H JC | - - - - JC 33.7% | 6H 7H 8H 9H - 45.7%": [
        EXCEPTION,
        TWO_CHANCES.format("Straight", "31.9%", "0.7%"),
    ],
    "bonus | 3S 6H JC QD KS | - - JC QD KS 45.4% | - - - QD KS 47.3%": [
        f"{SMALL} {TOO_MANY}",
        RULE["bonus"],
    ],
    "bonus | 7D 8S 9D QH KD | - - - - KD 37.6% | - - - QH KD 38.3%": [
        f"{SMALL} {TOO_FEW}",
        RULE["bonus"],
    ],
    "bonus | 2D 9D 10D JD QS | 2D 9D 10D JD - 34.3% | - 9D 10D JD QS 38.0%": [f"{SMALL} {WRONG}"],
    "standard | 3D 5H 8C KH AH | - 5H - KH AH 40.5% | - - - KH AH 44.5%": [
        f"{SMALL} {CHASED}",
        CHASE_NOTE.format("4.2%"),
    ],
    "basic | 2S 8S QC KD KH | - - QC KD KH 75.4% | - - - KD KH 76.2%": [
        f"{SMALL} {TOO_MANY}",
        RULE["basic"],
    ],
    "standard | 2D 3S 6S 8H 9S | - - - 8H 9S 27.8% | - - - - - 30.1%": [
        f"{SMALL} {TOO_MANY}",
        RULE["standard"],
    ],
    "basic | 4S 7D 7C 10H KS | - 7D 7C - - 56.4% | - 7D 7C - KS 80.7%": [
        f"{BIG} {TOO_FEW}",
        RULE["basic"],
    ],
    "basic | AS 4H 7D 7S 9S | AS - 7D 7S - 50.6% | - - 7D 7S - 55.3%": [
        f"{SMALL} {LOW_ACE}",
        ACE_NOTE,
        RULE["basic"],
    ],
}


def review_of(hand, yours, best, words):
    """A whole review, with single spaces and no line breaks."""
    headline, *notes = words
    table = f"First cards {hand} Chance to win You kept {yours}"
    if best:
        table += f" Best to keep {best}"
    return " ".join([f"Coach: {headline}", table, *notes])


@pytest.mark.parametrize("case", TRICKY)
def test_tricky_reviews(run, quick_coach, case):
    rules, hand, yours, best = case.split(" | ")
    swap = [str(position) for position, code in enumerate(yours.split()) if code == "-"]
    deck = dealt_to(hand, codes([card for card in DECK if card not in five(hand)][::9][:5]))
    flags = "--practice", "--seed", "1", "--rules", *rules.split(), "--deck", deck
    out = run(Game.main, *flags, answers=f"{len(swap)}\n{''.join(swap)}").out
    review = " ".join(re.search(r"(?s)Coach:.*?\n\n", out)[0].split())
    words, chances = words_and_chances(review)
    expected_words, expected_chances = words_and_chances(review_of(hand, yours, best, TRICKY[case]))
    assert words == expected_words
    assert chances == pytest.approx(expected_chances, abs=0.201)

    verdict = TRICKY[case][0]
    assert ("Good holds: 1 of 1" in out) == (verdict in (BEST, GOOD))
    assert ("Exceptions to the rule of thumb: 1" in out) == (verdict == EXCEPTION)
    assert ("Times you" in out) == ("mistake" in verdict)


def words_and_chances(review):
    """Take out the two chances of winning, which are estimates. Any other figure is exact."""
    in_a_row = r"(?:(?<= -)|(?<=[CDHS])) ([\d.]+)%"
    return re.sub(in_a_row, "", review), list(map(float, re.findall(in_a_row, review)))


def by_the_rule_of_thumb(cards, rules):
    """The cards that the rule's sentences say to keep."""
    if hand_of(cards, rules).getHandType() >= WinHand.STRAIGHT:
        return set(cards)
    copies = Counter(card.face for card in cards)
    matching = {card for card in cards if copies[card.face] > 1}
    *_, second, highest = sorted(cards, key=lambda card: value(card, cards, rules))
    if rules is Rules.BASIC:
        high_enough = [Face.QUEEN, Face.KING] if matching else [Face.JACK, Face.QUEEN, Face.KING]
        return matching | {highest} if highest.face in high_enough else matching
    if matching:
        return matching
    if rules is Rules.BONUS:
        return {second, highest} if second.face is Face.QUEEN else {highest}
    if second.face in (Face.QUEEN, Face.KING):
        return {second, highest}
    return {highest} if highest.face is Face.ACE or highest.face >= Face.TEN else set()


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_each_rule_of_thumb_does_what_it_says_with_any_five_ranks(rules):
    for faces in combinations_with_replacement(Face, 5):
        if len(set(faces)) > 1:
            cards = list(map(Card, faces, [*Suit, Suit.DIAMONDS]))
            made = hand_of(cards, rules).getHandType() >= WinHand.STRAIGHT
            kept = _RULES_OF_THUMB[rules].ranks_to_keep([face.rank for face in faces], made)
            assert kept == {card.face.rank for card in by_the_rule_of_thumb(cards, rules)}, faces


def cards_of(hold):
    return {Card(Face(rank), suit) for rank, suit in hold.keep}


def is_a_draw(hold, cards, rules):
    if len(hold.keep) != 4:
        return False
    finals, now = final_hands(cards, cards_of(hold), rules), hand_of(cards, rules).getHandType()
    return any(finals[kind] and kind > now for kind in STRAIGHTS_AND_FLUSHES)


def two_chances(chosen, best):
    def or_better(hold, kind):
        return Fraction(sum(hold.counts[each] for each in hold.counts if each >= kind), hold.draws)

    rise, kind = max(
        (or_better(best, kind) - or_better(chosen, kind), kind) for kind in best.counts
    )
    assert rise > 0
    return TWO_CHANCES.format(kind, shown(or_better(best, kind)), shown(or_better(chosen, kind)))


def habit_and_notes(cards, rules, chosen, best, draws):
    yours, bests = cards_of(chosen), cards_of(best)
    extra, missing = yours - bests, bests - yours
    copies = Counter(card.face for card in bests)
    made = hand_of(list(bests), rules).getHandType() in STRAIGHTS_AND_FLUSHES
    if made or any(copies[card.face] > 1 for card in missing):
        return [BROKE_UP, DEALT_NOTE.format(hand_of(cards, rules).getHandType())]
    if best in draws and chosen not in draws:
        return [MISSED, two_chances(chosen, best)]
    three_of_one_suit = list(Counter(card.suit for card in yours).values()) == [3]
    if best not in draws and (chosen in draws or three_of_one_suit):
        works = sum(chosen.counts[kind] for kind in STRAIGHTS_AND_FLUSHES) / chosen.draws
        return [CHASED, CHASE_NOTE.format(shown(works))]
    if min(copies.values(), default=0) > 1 and rules is not Rules.BASIC:
        return [KICKER, two_chances(chosen, best)]

    habit, notes = WRONG if extra and missing else TOO_MANY if extra else TOO_FEW, []
    if rules is not Rules.STANDARD:
        extra_faces = {card.face for card in extra}
        if extra_faces == {Face.ACE}:
            habit = LOW_ACE
        if Face.ACE in extra_faces:
            notes.append(ACE_NOTE)
        one_each = len(yours) == len(bests) == 1
        if one_each and max(bests).face < max(yours).face and max(bests).suit > max(yours).suit:
            notes.append(SUIT_NOTE.format(max(bests).suit, max(yours).suit).capitalize())
    if bests == by_the_rule_of_thumb(cards, rules):
        notes.append(RULE[rules.value])
    return [habit, *notes]


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_every_review_follows_its_rule(rules):
    seen = set()
    for cards, advice in advised_hands(rules):
        kept_by_rule = by_the_rule_of_thumb(cards, rules)
        (by_rule,) = (hold for hold in advice.holds if cards_of(hold) == kept_by_rule)
        best = by_rule if advice.best.wins - by_rule.wins < 0.0005 else advice.best
        draws = [hold for hold in advice.holds if is_a_draw(hold, cards, rules)]

        def row(hold, cards=cards):
            marks = [codes([card]) if card in cards_of(hold) else "-" for card in cards]
            return f"{' '.join(marks)} {shown(hold.wins)}"

        for chosen in advice.holds:
            behind = 100 * (best.wins - chosen.wins)
            verdict, habit, notes = BEST if behind < 0.05 else GOOD, "", []
            if behind > 0.5:
                verdict = BIG if behind > 5 else SMALL
                habit, *notes = habit_and_notes(cards, rules, chosen, best, draws)
                if chosen is by_rule:
                    verdict, habit = EXCEPTION, ""
            words = [f"{verdict} {habit}".strip(), *notes]
            expected = review_of(codes(cards), row(chosen), verdict != BEST and row(best), words)

            review = Review(advice, chosen.discards)
            lines = str(review).splitlines()
            assert " ".join(str(review).split()) == expected
            assert max(map(len, lines)) <= 80
            assert len(lines) <= 8
            assert all(line.startswith("  ") for line in lines[1:])
            assert (bool(review.habit), review.is_exception) == (bool(habit), verdict == EXCEPTION)
            assert review.gap == pytest.approx(max(behind, 0) / 100, abs=1e-12)
            seen |= {verdict, habit, *notes}

    verdicts = {BEST, GOOD, EXCEPTION, SMALL, BIG}
    assert verdicts | {BROKE_UP, MISSED, CHASED, TOO_MANY, TOO_FEW, WRONG} <= seen
    assert RULE[rules.value] in seen
    assert (KICKER in seen) == (rules is not Rules.BASIC)
    for only_here in LOW_ACE, ACE_NOTE, SUIT_NOTE.format("spades", "diamonds"):
        assert (only_here in seen) == (rules is not Rules.STANDARD)
