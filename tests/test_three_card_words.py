"""How hands, money and a seat's result are put into words."""

import re
from itertools import product
from random import Random

import pytest

from tests.support import play_round, three, untraced
from tests.test_ledger import (
    CASINO_BONUS,
    HIGH_CARD,
    PAIR_PLUS,
    STRAIGHT_FLUSH,
    THREE,
    WEAKEST_TO_QUALIFY,
    score,
)
from threecard import Outcome, Rules, ThreeCardLogic, ThreeCardPokerGame, coach, report, rulebook
from threecard.card import ALL_CARDS
from threecard.odds import hand_odds
from threecard.words import money, show_hand

NAMES = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
TYPES = "high card", "pair", "flush", "straight", "three of a kind", "straight flush"
RARE = {THREE: "Three of a kind!", STRAIGHT_FLUSH: "Straight flush!"}


@pytest.mark.parametrize(
    ("hand", "shown"),
    [
        ("6H AS 6D", "6H 6D AS (Pair of Sixes)"),
        ("4D 2S 10H", "10H 4D 2S (Ten high)"),
        ("AH 2D 3S", "3S 2D AH (Three-high straight)"),
        ("3H 9H AH", "AH 9H 3H (Ace-high flush)"),
        ("7H 7D 7S", "7H 7D 7S (Three Sevens)"),
        ("JH QH KH", "KH QH JH (King-high straight flush)"),
    ],
)
def test_a_hand_is_shown_in_the_order_in_which_it_is_compared(hand, shown):
    assert show_hand(three(hand)) == shown


def test_money():
    assert money(-12345) == "-$12,345"
    assert money(0, signed=True) == "$0"
    assert money(5, signed=True) == "+$5"
    assert money(-0.001, cents=True) == "$0.00"


def rounds(rules, count):
    """Seeded rounds from four ranks, in which ties, rare hands and close hands are common."""
    rng = Random(rules.value)
    for _ in range(count):
        lowest = rng.randint(2, 11)
        values = rng.choice([range(lowest, lowest + 4), rng.sample(range(2, 15), 4)])
        top = rng.sample([card for card in ALL_CARDS if card.value in values], 9)
        bets = [(rng.randint(5, 25), rng.choice([0, rng.randint(5, 25)])) for _ in range(2)]
        yield play_round(ThreeCardPokerGame(rules=rules, top=top), bets, rng.choices("pppf", k=2))


@pytest.mark.parametrize("rules", Rules)
@untraced
def test_every_receipt_and_report_follows_its_rule(rules):
    seen = set()
    for record, index in product(rounds(rules, 700), [0, 1]):
        seat, name = record.seats[index], ["Player one", "Player two"][index]
        mine, dealers, ante = score(seat.hand), score(record.dealer_hand), seat.ante
        (kind, my_values), (dealers_kind, dealers_values) = mine, dealers
        folded, detail = seat.outcome is Outcome.FOLDED, ""
        if folded:
            first = "Folds", -ante
        elif dealers < WEAKEST_TO_QUALIFY:
            pushed = f"No contest: the ${ante} ante stays", None
            first = ("Wins the ante", ante) if rules is Rules.CASINO else pushed
        elif mine == dealers:
            first, detail = ("Ties dealer", 0), "same ranks as the dealer"
        else:
            first = ("Beats dealer", 2 * ante) if mine > dealers else ("Loses to dealer", -2 * ante)
            if (kind, my_values[0]) == (dealers_kind, dealers_values[0]):
                facing = zip(my_values, dealers_values, strict=True)
                ours, theirs = next(pair for pair in facing if pair[0] != pair[1])
                verb = "beats" if ours > theirs else "loses to"
                detail = f"{NAMES.get(ours, ours)} {verb} dealer's {NAMES.get(theirs, theirs)}"
        parts, extras = [first], []
        if rules is Rules.CASINO and kind in CASINO_BONUS and not folded:
            parts.append(("Ante bonus", ante * CASINO_BONUS[kind]))
            extras.append(f"{name}'s ante bonus +${parts[-1][1]}")
        if seat.pair_plus and (folded or kind == HIGH_CARD):
            words = "Pair Plus lost by folding" if folded else "Loses Pair Plus"
            parts.append((words, -seat.pair_plus))
            extras.append(f"{name} loses Pair Plus -${seat.pair_plus}")
        elif seat.pair_plus:
            parts.append(("Wins Pair Plus", seat.pair_plus * PAIR_PLUS[kind]))
            extras.append(f"{name} wins Pair Plus +${parts[-1][1]:,}")
        net = sum(amount or 0 for _, amount in parts)
        fanfare = RARE.get(kind, "") if net >= 0 else ""

        assert report.receipt(seat) == (parts, net, fanfare)
        words = f"pushes the ${ante} ante" if first[1] is None else first[0].lower()
        line = f"{name} {words}", first[1], seat.hand, detail
        assert report.choice_line(record, index) == line
        assert list(map(str, report.extra_lines(record, index))) == extras
        seen |= {fanfare, *(words for words, _ in parts), *detail.split()}
    assert {"Ties dealer", "Pair Plus lost by folding", "beats", "loses", *RARE.values()} <= seen


@pytest.mark.parametrize(
    ("rules", "weakest", "values"),
    [(Rules.ASSIGNMENT, "Q-J-8", [12, 11, 8]), (Rules.CASINO, "Q-6-4", [12, 6, 4])],
)
@untraced
def test_every_hint_and_remark_follows_its_rule(rules, weakest, values):
    rng, seen = Random(3), set()
    for _ in range(600):
        game = ThreeCardPokerGame(rules=rules, seed=rng.randrange(10**9))
        ante, pair_plus, choice = rng.randint(5, 25), rng.choice([0, 9]), rng.choice("pf")
        seat = play_round(game, [(5, 0), (ante, pair_plus)], "p" + choice).seats[1]
        (kind, ranks), odds = score(seat.hand), hand_odds(rules, seat.hand, ante, pair_plus)
        hand = "-".join(str(NAMES[rank][0] if rank in NAMES else rank) for rank in ranks)
        if kind != HIGH_CARD:
            rule = f"play. Any {TYPES[kind]} is worth playing."
        elif ranks >= values:
            rule = f"play {hand}. Fold only below {weakest}."
        else:
            rule = f"fold {hand}. Play only {weakest} or higher."
        hint, mistake = coach.hint(rules, game.playerTwo), coach.mistake(rules, seat)
        play, fold = (
            float(amount.replace("$", "").replace(",", ""))
            for amount in re.fullmatch("On average: play (.*), fold (.*)", hint.dollars).groups()
        )
        assert (play, fold) == (pytest.approx(odds.play, abs=0.0051), -ante - pair_plus)
        too_close = f"too close to matter. Play or fold {hand}."
        assert hint.rule == f"Hint: {too_close if play == fold else rule}"
        if play == fold or rule[0] == choice:
            assert mistake is None
            continue
        comparison = f"{'playing' if play > fold else 'folding'} is ${abs(play - fold):,.2f} better"
        assert mistake.rule == f"Better to {rule}"
        assert mistake.dollars == f"On average, {comparison}"
        assert mistake.in_brief == f"Mistake: on average, {comparison}"
        seen.add(rule[:5])
    assert seen == {"play.", "play ", "fold "}


def test_each_example_in_the_rules_is_of_the_type_that_it_shows():
    codes = [ThreeCardLogic.evalHand(example.cards) for example in rulebook.examples()]
    assert codes == [1, 2, 3, 4, 5, 0]
