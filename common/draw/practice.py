"""`--practice`: hand after hand, with the coach's review of each hold and a summary at the end."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from common.draw import wording
from common.draw.coach import Advice
from common.draw.dialogue import EndedAtFirstQuestion
from common.draw.odds import Hold
from common.prompts import Quit

# The coach's chances are estimates, so it cannot tell apart two holds that are this close.
_CLOSE_ENOUGH = 0.015


class Draw(NamedTuple):
    """What happened in the draw of one hand."""

    advice: Advice  # The coach's advice on the player's first five cards.
    discards: Sequence[int]
    computer_drew: int


def run(rules_in_brief: str, play_hand: Callable[[], tuple[Draw, bool]]) -> None:
    """`play_hand` returns the draw and whether the player won, or else raises `Quit`."""
    print(rules_in_brief)
    print("Choose first, and the coach will review your hold (the cards that you keep).")
    print("At any question, ? asks the coach and q leaves.")
    score = _Score()
    try:
        with suppress(Quit, EndedAtFirstQuestion):
            while True:
                print(f"\nHand {score.hands + 1}")
                draw, won = play_hand()
                chosen, best = draw.advice.hold_for(draw.discards), draw.advice.best
                score.add(chosen, best, won)
                print(f"Computer drew {draw.computer_drew}")
                print(_remark(chosen, best))
    finally:  # The player gets the summary even after Ctrl-C.
        print(f"\n{score.summary()}")


def _is_good(chosen: Hold, best: Hold) -> bool:
    return best.wins - chosen.wins <= _CLOSE_ENOUGH


def _remark(chosen: Hold, best: Hold) -> str:
    """The remark judges the choice. How the hand turned out makes no difference to it."""
    yours = wording.chance(chosen.wins)
    if _is_good(chosen, best):
        return f"Coach: a good hold. Keeping {wording.kept(chosen)} wins {yours}."
    wins = wording.chance(best.wins)
    return f"Coach: best was to keep {wording.kept(best)} (wins {wins}; yours {yours})."


class _Score:
    """Running totals, so that a long practice takes no more memory than a short one."""

    def __init__(self) -> None:
        self.hands = self.won = self.good_holds = 0
        self.chosen_chances = self.best_chances = 0.0

    def add(self, chosen: Hold, best: Hold, won: bool) -> None:
        self.hands += 1
        self.won += won
        self.good_holds += _is_good(chosen, best)
        self.chosen_chances += chosen.wins
        self.best_chances += best.wins

    def summary(self) -> str:
        lines = [
            f"Hands won: {self.won} of {self.hands}",
            f"Good holds: {self.good_holds} of {self.hands}",
        ]
        if self.hands:
            yours = wording.chance(self.chosen_chances / self.hands)
            best = wording.chance(self.best_chances / self.hands)
            lines.append(f"Average chance of winning: your holds {yours}, the best holds {best}")
        return "\n".join(lines)
