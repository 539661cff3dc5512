"""`--practice`: hand after hand, with the coach's review of each hold and a summary at the end."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from common.console import wrapped
from common.draw import wording
from common.draw.coach import Advice
from common.draw.dialogue import COMMANDS_IN_BRIEF, EndedAtFirstQuestion
from common.draw.habits import Habit
from common.draw.patterns import Card, DrawRules
from common.draw.review import Review
from common.draw.wording import percent
from common.prompts import Quit

_MISTAKES_LISTED = 3


class Draw(NamedTuple):
    """What happened in the draw of one hand."""

    advice: Advice  # The coach's advice on the player's first five cards.
    discards: Sequence[int]
    computer_drew: int


class Showdown(NamedTuple):
    """How one hand ended for the player."""

    computer_hand: Sequence[Card]
    won: bool
    tied: bool


def run(rules: DrawRules, play_hand: Callable[[], tuple[Draw, Showdown]]) -> None:
    """Call `play_hand` again and again, until it raises `Quit` or the input ends."""
    print(_opening(rules))
    score = _Score()
    try:
        with suppress(Quit, EndedAtFirstQuestion):
            while True:
                print(f"\nHand {score.hands + 1}")
                draw, showdown = play_hand()
                review = Review(draw.advice, draw.discards)
                score.add(review, showdown)
                print(_what_the_computer_did(draw.computer_drew, showdown.computer_hand))
                print(review)
    finally:  # The player gets the summary even after Ctrl-C.
        print(f"\n{score.summary()}")


def _opening(rules: DrawRules) -> str:
    lines = [
        rules.in_brief,
        wrapped(f"Rule of thumb: {rules.rule_of_thumb} The rule has exceptions."),
        "There is no betting. With betting, straight and flush draws are worth more.",
        "Choose first, and the coach will review your hold (the cards that you keep).",
        *rules.caveats,
        COMMANDS_IN_BRIEF,
    ]
    return "\n".join(lines)


def _what_the_computer_did(drew: int, hand: Sequence[Card]) -> str:
    cards = "card" if drew == 1 else "cards"
    return f"Computer drew {drew} new {cards} and ended with {' '.join(wording.codes(hand))}"


class _Score:
    """Running totals, so that a long practice takes no more memory than a short one."""

    def __init__(self) -> None:
        self.hands = self._won = self._tied = self._exceptions = 0
        self._chosen_chances = self._best_chances = 0.0
        self._habits: Counter[Habit] = Counter()
        self._costliest: list[Review] = []

    def add(self, review: Review, showdown: Showdown) -> None:
        self.hands += 1
        self._won += showdown.won
        self._tied += showdown.tied
        self._exceptions += review.is_exception
        self._chosen_chances += review.chosen.wins
        self._best_chances += review.best.wins
        if review.habit:  # Only a mistake has a habit.
            self._habits[review.habit] += 1
            mistakes = sorted([*self._costliest, review], key=lambda each: each.gap, reverse=True)
            self._costliest = mistakes[:_MISTAKES_LISTED]

    def summary(self) -> str:
        lines = [f"Hands won: {self._won} of {self.hands}"]
        if self._tied:
            lines.append(f"Hands tied: {self._tied}")
        good = self.hands - self._exceptions - self._habits.total()
        lines.append(f"Good holds: {good} of {self.hands}")
        if self._exceptions:
            lines.append(f"Exceptions to the rule of thumb: {self._exceptions}")
        if self.hands:
            yours = percent(self._chosen_chances / self.hands)
            best = percent(self._best_chances / self.hands)
            lines.append(f"Average chance of winning: your holds {yours}, the best holds {best}")
        for habit, times in self._habits.most_common():
            lines.append(f"Times you {habit.value}: {times}")
        if self._costliest:
            lines.append("Your costliest mistakes:" if self._costliest[1:] else "Your one mistake:")
            lines.append(_row("First cards", "You kept", "Best to keep", "Chance to win"))
            lines += [_mistake_row(review) for review in self._costliest]
        return "\n".join(lines)


def _mistake_row(review: Review) -> str:
    first_cards, chosen, best = " ".join(wording.codes(review.hand)), review.chosen, review.best
    chances = f"{percent(chosen.wins)}, not {percent(best.wins)}"
    return _row(first_cards, wording.kept(chosen), wording.kept(best), chances)


def _row(first_cards: str, yours: str, best: str, chances: str) -> str:
    return f"  {first_cards:<20}{yours:<20}{best:<20}{chances}"
