"""The odds in words: hints, the price of a mistake, and what `--odds` prints."""

import json
from collections.abc import Sequence
from textwrap import fill
from typing import NamedTuple

from common.notation import RANK_SYMBOLS
from threecard import rulebook
from threecard.card import Card
from threecard.odds import ALL_HANDS, DEALER_HANDS, HandOdds, hand_odds, table_odds
from threecard.player import Player
from threecard.rules import Outcome, Rules
from threecard.settlement import SeatResult
from threecard.words import columns, money, show_hand, show_values


class Hint(NamedTuple):
    rule: str
    dollars: str
    chances: str


class Mistake(NamedTuple):
    rule: str
    choice: str  # "playing" or "folding"
    price: float  # The expected dollars given up, whatever the dealer then showed.


def hint(rules: Rules, player: Player) -> Hint:
    """The advice at this player's bets, from the player's three cards alone."""
    odds = hand_odds(rules, player.hand, player.anteBet, player.pairPlusBet)
    play, fold = (money(value, signed=True, cents=True) for value in (odds.play, odds.fold))
    return Hint(
        f"Hint: {_rule(rules, odds) if odds.difference else 'too close to matter'}",
        f"On average: play {play}, fold {fold}",
        f"Win {_chance(odds.win)}, lose {_chance(odds.lose)}, tie {_chance(odds.tie)}; "
        f"dealer does not qualify {_chance(odds.not_qualified)}",
    )


def mistake(rules: Rules, seat: SeatResult) -> Mistake | None:
    odds = hand_odds(rules, seat.hand, seat.ante, seat.pair_plus)
    played = seat.outcome is not Outcome.FOLDED
    if played == odds.should_play or not odds.difference:
        return None
    return Mistake(_rule(rules, odds), "playing" if played else "folding", odds.difference)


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
            f"Advice: {_rule(rules, odds)}",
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
            "advice": "play" if odds.should_play else "fold",
        }
    )


def _rule(rules: Rules, odds: HandOdds) -> str:
    """The half of the whole strategy that applies to this hand."""
    weakest = show_values(table_odds(rules).weakest_play)
    return f"play {weakest} or better" if odds.should_play else f"fold anything below {weakest}"


def _chance(ways: int) -> str:
    chance = f"{ways / DEALER_HANDS:.1%}"
    return "<0.1%" if ways and chance == "0.0%" else chance
