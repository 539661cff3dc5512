"""The coach's review of one hold in `--practice`: a verdict, the better hold, and the reason.

It judges the choice. How the hand turned out makes no difference to it.
"""

from collections.abc import Sequence
from enum import Enum, IntEnum

from common.draw import wording
from common.draw.coach import Advice
from common.draw.odds import Hold
from common.draw.patterns import ACE
from common.draw.wording import percent

_HIGHER_CARDS = "The best choice ends with higher cards, which win between hands of one type."
_LOW_ACES = "Aces are low in this game."


class _Verdict(Enum):
    BEST = "the best choice"
    GOOD = "a good choice, almost as good as the best"
    SMALL_MISTAKE = "a small mistake"
    BIG_MISTAKE = "a big mistake"


class Review:
    """Compares the hold that the player chose with the best one."""

    def __init__(self, advice: Advice, discards: Sequence[int]) -> None:
        self.hand, self.chosen, self.best = advice.hand, advice.hold_for(discards), advice.best
        self.gap = self.best.wins - self.chosen.wins  # The chance of winning that was given up.
        self._rules = advice.rules
        self._verdict = _verdict(points_behind=100 * self.gap)

    @property
    def is_mistake(self) -> bool:
        return self._verdict in (_Verdict.SMALL_MISTAKE, _Verdict.BIG_MISTAKE)

    def __str__(self) -> str:
        """The review repeats the first cards, because a small screen no longer shows them."""
        headline = f"Coach: {self._verdict.value}."
        rows = [
            _row("First cards", wording.codes(self.hand), "Chance to win"),
            self._hold_row("You kept", self.chosen),
        ]
        if self._verdict is not _Verdict.BEST:
            rows.append(self._hold_row("Best to keep", self.best))
            if self._kept_a_low_ace():
                headline += f" {_LOW_ACES}"
        if self.is_mistake:
            rows.append(f"  {self._reason()}")
        return "\n".join([headline, *rows])

    def _hold_row(self, label: str, hold: Hold) -> str:
        cards = wording.codes(self.hand)
        for position in hold.discards:
            cards[position] = "-"
        return _row(label, cards, percent(hold.wins))

    def _kept_a_low_ace(self) -> bool:
        """Whether aces are low, and the player kept one that the best hold discards."""
        wrongly_kept = set(self.chosen.keep) - set(self.best.keep)
        return any(rank == ACE for rank, _ in wrongly_kept) and not self._rules.ace_is_high([ACE])

    def _reason(self) -> str:
        """Name the type of hand that the best hold makes likelier, if that explains the gap."""

        def rise(kind: IntEnum) -> float:
            # Equal rises can differ in a float's last digit. Rounding makes them equal again.
            return round(_or_better(self.best, kind) - _or_better(self.chosen, kind), 12)

        # Of several equal rises, max() takes the first, so the best types are offered first.
        kind = max(reversed(self._rules.hand_types), key=rise)
        if rise(kind) < self.gap:
            return _HIGHER_CARDS
        best, yours = percent(_or_better(self.best, kind)), percent(_or_better(self.chosen, kind))
        return f"{kind} or better: {best} with the best choice, {yours} with yours."


def _verdict(points_behind: float) -> _Verdict:
    """A hold is a mistake if it is more than half a percentage point behind the best.

    One chance can be wrong by more than that. But two holds of the same hand are wrong by much
    the same amount, so the gap between them can be trusted. docs/figures.md has the measurement.
    """
    if points_behind < 0.05:
        return _Verdict.BEST
    if points_behind <= 0.5:
        return _Verdict.GOOD
    if points_behind <= 5:
        return _Verdict.SMALL_MISTAKE
    return _Verdict.BIG_MISTAKE


def _or_better(hold: Hold, kind: IntEnum) -> float:
    """The chance that the hold ends as this type of hand or a better one."""
    return sum(ways for each, ways in hold.counts.items() if each >= kind) / hold.draws


def _row(label: str, cards: Sequence[str], chance: str) -> str:
    return f"  {label:<15}{''.join(card.ljust(4) for card in cards)}  {chance}"
