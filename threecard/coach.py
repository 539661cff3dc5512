"""The odds in words: hints, the price of a mistake, and what `--odds` prints."""

import json
from collections.abc import Sequence
from textwrap import fill

from common.notation import RANK_SYMBOLS
from threecard import rulebook
from threecard.card import Card
from threecard.odds import ALL_HANDS, DEALER_HANDS, HandOdds, hand_odds, table_odds
from threecard.player import Player
from threecard.rules import Outcome, Rules
from threecard.settlement import SeatResult
from threecard.words import columns, money, show_hand, show_values


def hint(rules: Rules, player: Player) -> list[str]:
    """The advice, the chances and the dollars, at this player's bets."""
    odds = hand_odds(rules, player.hand, player.anteBet, player.pairPlusBet)
    play, fold = (money(value, signed=True, cents=True) for value in (odds.play, odds.fold))
    return [
        f"Hint: {_advice(odds)} (on your three cards only)",
        f"Win {_chance(odds.win)}, lose {_chance(odds.lose)}, tie {_chance(odds.tie)}.",
        f"Dealer does not qualify: {_chance(odds.not_qualified)}.",
        f"On average: play {play}, fold {fold}.",
    ]


def price_of_choice(rules: Rules, seat: SeatResult) -> float:
    """The expected dollars that the player's decision gave up: 0 if it was the best."""
    odds = hand_odds(rules, seat.hand, seat.ante, seat.pair_plus)
    return max(odds.play, odds.fold) - (odds.fold if seat.outcome is Outcome.FOLDED else odds.play)


def mistake_line(name: str, seat: SeatResult, price: float) -> str:
    chosen, better = ("folding", "play") if seat.outcome is Outcome.FOLDED else ("playing", "fold")
    cost = money(price, cents=True) if price >= 0.01 else "less than a cent"
    return f"Coach: {name} gave up {cost} on average by {chosen}; the odds said {better}."


def table_rows(rules: Rules) -> list[tuple[str, ...]]:
    """Under a row of headings: a label, its figure under these rules, and under the others."""
    figures = [("", "Weakest hand worth playing", "House edge per ante", "House edge on Pair Plus")]
    for each in sorted(Rules, key=lambda each: each is not rules):
        odds = table_odds(each)
        edges = f"{odds.ante_edge:.2%}", f"{odds.pair_plus_edge:.2%}"
        figures.append((each.value, show_values(odds.weakest_play), *edges))
    return list(zip(*figures, strict=True))


def describe_table(rules: Rules) -> str:
    title = f"Three Card Poker, {rules.value} rules: all {ALL_HANDS * DEALER_HANDS:,} deals"
    rows = [columns(row, 28, 12) for row in table_rows(rules)]
    return "\n".join([f"{title}, played perfectly", "", *rows, "", fill(rulebook.differences())])


def describe_hand(rules: Rules, hand: Sequence[Card]) -> str:
    odds = hand_odds(rules, hand)
    counts = {
        "Dealer does not qualify": odds.not_qualified,
        "Win": odds.win,
        "Tie": odds.tie,
        "Lose": odds.lose,
    }
    return "\n".join(
        [
            f"{show_hand(hand)} against all {DEALER_HANDS:,} dealer hands, {rules.value} rules",
            "",
            *(f"{label:<24}{ways:>8,}{_chance(ways):>8}" for label, ways in counts.items()),
            "",
            f"On average, in antes: play {odds.play:+.4f}, fold {odds.fold:+.4f}",
            f"Advice: {_advice(odds)}",
        ]
    )


def table_json(rules: Rules) -> str:
    odds = table_odds(rules)
    return json.dumps(
        {
            "ante_edge": odds.ante_edge,
            "pair_plus_edge": odds.pair_plus_edge,
            "weakest_play": [RANK_SYMBOLS[value] for value in odds.weakest_play],
        }
    )


def hand_json(rules: Rules, hand: Sequence[Card]) -> str:
    odds = hand_odds(rules, hand)
    return json.dumps(
        {
            "dealer_hands": DEALER_HANDS,
            "not_qualified": odds.not_qualified,
            "win": odds.win,
            "tie": odds.tie,
            "lose": odds.lose,
            "play_ev": odds.play,
            "advice": _advice(odds),
        }
    )


def _advice(odds: HandOdds) -> str:
    return "play" if odds.should_play else "fold"


def _chance(ways: int) -> str:
    chance = f"{ways / DEALER_HANDS:.1%}"
    return "<0.1%" if ways and chance == "0.0%" else chance
