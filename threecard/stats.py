"""The statistics of a sitting, which is all the play since the start or the last Fresh Start."""

from collections import Counter, deque
from dataclasses import dataclass, field

from threecard import coach
from threecard.odds import table_odds
from threecard.rules import Outcome, Rules
from threecard.settlement import Round, SeatResult
from threecard.words import SEAT_NAMES, money

HANDS_REMEMBERED = 200


@dataclass
class SeatStats:
    """One player's running totals."""

    outcomes: Counter[Outcome] = field(default_factory=Counter)
    ante_net: int = 0  # This includes the play wager and any ante bonus.
    pair_plus_net: int = 0
    house_edge: float = 0.0  # What perfect play of the same bets would lose on average.
    mistakes: int = 0
    mistakes_price: float = 0.0
    # These are the chart's points: the totals before and after each of the last 200 hands.
    totals: deque[int] = field(default_factory=lambda: deque([0], maxlen=HANDS_REMEMBERED + 1))

    def add(self, rules: Rules, seat: SeatResult) -> None:
        odds = table_odds(rules)
        self.outcomes[seat.outcome] += 1
        self.ante_net += seat.payout.net - seat.payout.pair_plus
        self.pair_plus_net += seat.payout.pair_plus
        self.house_edge += seat.ante * odds.ante_edge + seat.pair_plus * odds.pair_plus_edge
        self.totals.append(seat.total)
        if mistake := coach.mistake(rules, seat):
            self.mistakes += 1
            self.mistakes_price += mistake.price

    def hands(self) -> dict[str, str]:
        outcomes, played = self.outcomes, self.outcomes.total()
        share = round(100 - 100 * self.mistakes / played) if played else 0
        # A player who has made a mistake is never rounded up to 100%.
        right = f"{min(share, 99) if self.mistakes else share}%" if played else "-"
        return {
            "Hands won": f"{outcomes[Outcome.WON] + outcomes[Outcome.PAID]:,}",
            "Hands lost": f"{outcomes[Outcome.LOST]:,}",
            "Hands tied": f"{outcomes[Outcome.TIED]:,}",
            "Hands pushed": f"{outcomes[Outcome.PUSHED]:,}",
            "Hands folded": f"{outcomes[Outcome.FOLDED]:,}",
            "Decisions made right": right,
        }

    def bets(self) -> dict[str, str]:
        parts = {"Ante and play": self.ante_net, "Pair Plus": self.pair_plus_net}
        return {name: money(dollars, signed=True) for name, dollars in parts.items()}

    def causes(self) -> dict[str, str]:
        """Split the total into three parts. Luck is whatever the other two do not explain."""
        total = self.ante_net + self.pair_plus_net
        parts = {"House's edge": -round(self.house_edge, 2), "Mistakes": -self.mistakes_price}
        parts |= {"Luck": total - sum(parts.values()), "Total": total}
        return {name: money(dollars, signed=True, cents=True) for name, dollars in parts.items()}


class Sitting:
    def __init__(self) -> None:
        self.hands = 0
        self.seats = (SeatStats(), SeatStats())

    @property
    def has_seen_a_push(self) -> bool:
        return any(seat.outcomes[Outcome.PUSHED] for seat in self.seats)

    def add(self, record: Round) -> None:
        self.hands += 1
        for stats, seat in zip(self.seats, record.seats, strict=True):
            stats.add(record.rules, seat)

    def title(self) -> str:
        return f"The sitting so far: {self.hands:,} hand{'' if self.hands == 1 else 's'}"

    def tables(self) -> list[list[tuple[str, ...]]]:
        """Three tables. Each has a row of headings, and then rows of a label and two figures."""
        parts = {
            "Results": SeatStats.hands,
            "Winnings by bet": SeatStats.bets,
            "Winnings by cause": SeatStats.causes,
        }
        tables: list[list[tuple[str, ...]]] = []
        for heading, figures in parts.items():
            one, two = map(figures, self.seats)
            tables.append([(heading, *SEAT_NAMES), *((row, one[row], two[row]) for row in one)])
        return tables
