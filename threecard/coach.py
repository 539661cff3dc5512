"""The odds in words: hints, the price of a mistake, and what `--odds` prints."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from common.console import wrapped
from common.notation import RANK_SYMBOLS
from threecard import rulebook
from threecard.card import Card
from threecard.logic import strength, type_of
from threecard.odds import ALL_HANDS, DEALER_HANDS, HandOdds, hand_odds, table_odds
from threecard.player import Player
from threecard.rules import HandType, Outcome, Rules
from threecard.settlement import SeatResult
from threecard.words import columns, money, show_hand, show_values, type_name


class Hint(NamedTuple):
    """Three lines of advice on one hand."""

    rule: str  # What to do with this hand, and then the rule for every hand.
    dollars: str  # What each choice is worth on average.
    chances: str


class Mistake(NamedTuple):
    """A decision that went against the odds, whatever the dealer then showed."""

    rule: str  # What the player should have done with this hand, and then the rule.
    better: str  # The better choice: "playing" or "folding".
    price: float  # The dollars that the mistake gave up on average.

    @property
    def dollars(self) -> str:
        return f"On average, {self._comparison}"

    @property
    def in_brief(self) -> str:
        return f"Mistake: on average, {self._comparison}"

    @property
    def _comparison(self) -> str:
        return f"{self.better} is {money(self.price, cents=True)} better"


def hint(rules: Rules, player: Player) -> Hint:
    """The advice at this player's bets, from the player's three cards alone."""
    odds = hand_odds(rules, player.hand, player.anteBet, player.pairPlusBet)
    play, fold = (money(value, signed=True, cents=True) for value in (odds.play, odds.fold))
    too_close = f"too close to matter. Play or fold {show_values(strength(player.hand).values)}."
    return Hint(
        f"Hint: {_rule(rules, player.hand, odds) if odds.difference else too_close}",
        f"On average: play {play}, fold {fold}",
        f"Win {_chance(odds.win)}, lose {_chance(odds.lose)}, tie {_chance(odds.tie)}; "
        f"dealer does not qualify {_chance(odds.not_qualified)}",
    )


def mistake(rules: Rules, seat: SeatResult) -> Mistake | None:
    odds = hand_odds(rules, seat.hand, seat.ante, seat.pair_plus)
    played = seat.outcome is not Outcome.FOLDED
    if played == odds.should_play or not odds.difference:
        return None
    better = "playing" if odds.should_play else "folding"
    return Mistake(f"Better to {_rule(rules, seat.hand, odds)}", better, odds.difference)


def table_rows(rules: Rules) -> list[tuple[str, ...]]:
    """The rows of the odds table, with one column for each rule set. These rules come first."""
    figures = [("", "Weakest hand worth playing", "House edge per ante", "House edge on Pair Plus")]
    for each in sorted(Rules, key=lambda each: each is not rules):
        odds = table_odds(each)
        edges = f"{odds.ante_edge:.2%}", f"{odds.pair_plus_edge:.2%}"
        figures.append((each.value, show_values(odds.weakest_play), *edges))
    return list(zip(*figures, strict=True))


def odds_in_brief(rules: Rules) -> str:
    """The end of the text table's help: the weakest hand to play, and each rule set's edge."""
    odds = table_odds(rules)
    sentences = [
        f"The weakest hand worth playing is {show_values(odds.weakest_play)}.",
        f"Even with perfect play, the house's edge (your average loss) is {odds.ante_edge:.2%} of "
        f"the ante and {odds.pair_plus_edge:.2%} of Pair Plus.",
    ]
    for other in Rules:
        if other is not rules:
            edge = table_odds(other).ante_edge
            sentences.append(f"With --rules {other.value}, it is {edge:.2%} of the ante.")
    return " ".join(sentences)


def describe_table(rules: Rules) -> str:
    title = f"Three Card Poker, {rules.value} rules: all {ALL_HANDS * DEALER_HANDS:,} deals"
    rows = [columns(row, 28, 12) for row in table_rows(rules)]
    return "\n".join([f"{title}, played perfectly", "", *rows, "", wrapped(rulebook.differences())])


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
            f"Advice: {_rule(rules, hand, odds)}",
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


def _rule(rules: Rules, hand: Sequence[Card], odds: HandOdds) -> str:
    """What to do with this hand, and then the rule. That one rule is the whole strategy."""
    if type_of(hand) is not HandType.HIGH_CARD:
        return f"play. Any {type_name(type_of(hand)).lower()} is worth playing."
    yours, weakest = show_values(strength(hand).values), show_values(table_odds(rules).weakest_play)
    if odds.should_play:
        return f"play {yours}. Fold only below {weakest}."
    return f"fold {yours}. Play only {weakest} or higher."


def _chance(ways: int) -> str:
    chance = f"{ways / DEALER_HANDS:.1%}"
    return "<0.1%" if ways and chance == "0.0%" else chance
