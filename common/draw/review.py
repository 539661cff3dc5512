"""The coach's review of one hold in `--practice`: a verdict, and a table of the two holds.

It judges the choice. How the hand turned out makes no difference to it.
"""

from collections.abc import Sequence
from enum import Enum

from common.console import wrapped
from common.draw import wording
from common.draw.coach import Advice
from common.draw.habits import Comparison
from common.draw.odds import Hold

# These limits are percentage points behind the best hold. Half a point is a fair limit, because
# the gap between two close holds is known to within a quarter of a point. See docs/figures.md.
_AS_GOOD, _ALMOST_AS_GOOD, _SMALL_MISTAKE = 0.05, 0.5, 5


class _Verdict(Enum):
    BEST = "the best choice"
    GOOD = "a good choice, almost as good as the best"
    EXCEPTION = "you followed the rule of thumb, but this hand is an exception"
    SMALL_MISTAKE = "a small mistake"
    BIG_MISTAKE = "a big mistake"


class Review:
    """Compares the hold that the player chose with the best one."""

    def __init__(self, advice: Advice, discards: Sequence[int]) -> None:
        self.hand, self.chosen = advice.hand, advice.hold_for(discards)
        self.best = _best_to_teach(advice)
        if self.chosen.wins > self.best.wins:  # A hold can be slightly better than the rule's.
            self.best = self.chosen
        self.gap = self.best.wins - self.chosen.wins  # The chance of winning that was given up.
        self._verdict = _verdict(100 * self.gap, self.chosen is advice.by_rule_of_thumb)
        self._comparison = Comparison(advice, self.chosen, self.best)
        is_mistake = self._verdict in (_Verdict.SMALL_MISTAKE, _Verdict.BIG_MISTAKE)
        self.habit = self._comparison.habit() if is_mistake else None  # Only a mistake has one.
        self.is_exception = self._verdict is _Verdict.EXCEPTION

    def __str__(self) -> str:
        """The review repeats the first cards, because a small screen no longer shows them."""
        headline = f"Coach: {self._verdict.value}."
        if self.habit:
            headline += f" You {self.habit.value}."
        rows = [
            _row("First cards", wording.codes(self.hand), "Chance to win"),
            self._hold_row("You kept", self.chosen),
        ]
        if self._verdict is not _Verdict.BEST:
            rows.append(self._hold_row("Best to keep", self.best))
        if self.habit or self.is_exception:
            rows += [wrapped(f"  {note}", indent="  ") for note in self._comparison.notes()]
        return "\n".join([headline, *rows])

    def _hold_row(self, label: str, hold: Hold) -> str:
        cards = wording.codes(self.hand)
        for position in hold.discards:
            cards[position] = "-"
        return _row(label, cards, wording.percent(hold.wins))


def _best_to_teach(advice: Advice) -> Hold:
    """Where the rule of thumb is as good as the best hold, the review teaches the rule."""
    points_behind = 100 * (advice.best.wins - advice.by_rule_of_thumb.wins)
    return advice.by_rule_of_thumb if points_behind < _AS_GOOD else advice.best


def _verdict(points_behind: float, followed_the_rule: bool) -> _Verdict:
    if points_behind < _AS_GOOD:
        return _Verdict.BEST
    if points_behind <= _ALMOST_AS_GOOD:
        return _Verdict.GOOD
    if followed_the_rule:
        return _Verdict.EXCEPTION
    if points_behind <= _SMALL_MISTAKE:
        return _Verdict.SMALL_MISTAKE
    return _Verdict.BIG_MISTAKE


def _row(label: str, cards: Sequence[str], chance: str) -> str:
    return f"  {label:<15}{''.join(card.ljust(4) for card in cards)}  {chance}"
