"""Names the habit behind a mistake, and states facts about the player's hold and the best one.

Nothing here guesses why a hold is worse, because any such guess is wrong on some hand.
"""

from collections.abc import Iterable
from enum import Enum, IntEnum

from common.draw.coach import Advice
from common.draw.odds import Hold
from common.draw.patterns import ACE
from common.draw.wording import percent


class Habit(Enum):
    """What the player did. Each value finishes a sentence that begins with "You"."""

    BROKE_UP = "broke up a pair or better"
    MISSED_A_DRAW = "missed a chance of a straight or a flush"
    CHASED = "chased a straight or a flush"
    KICKER = "kept a kicker"
    LOW_ACE = "kept a low ace"
    TOO_MANY = "kept too many cards"
    TOO_FEW = "kept too few cards"
    WRONG_CARDS = "kept the wrong cards"


class Comparison:
    """How the hold that the player chose differs from the best one."""

    def __init__(self, advice: Advice, chosen: Hold, best: Hold) -> None:
        self._advice, self._rules = advice, advice.rules
        self._chosen, self._best = chosen, best
        self._extra = set(chosen.keep) - set(best.keep)  # The player should have discarded these.
        self._missing = set(best.keep) - set(chosen.keep)  # The player should have kept these.

    def habit(self) -> Habit:
        """Several habits may fit one mistake, so the order of these questions matters."""
        if self._broke_up_a_pair_or_better():
            return Habit.BROKE_UP
        best_is_a_draw = self._advice.drawing_to(self._best)
        chose_a_draw = self._advice.drawing_to(self._chosen)
        if best_is_a_draw and not chose_a_draw:
            return Habit.MISSED_A_DRAW
        if not best_is_a_draw and (chose_a_draw or self._kept_three_of_one_suit()):
            return Habit.CHASED
        if self._best_is_only_matching_cards() and not self._rules.high_kicker_helps:
            return Habit.KICKER
        if self._extra and self._extra_low_aces() == len(self._extra):
            return Habit.LOW_ACE
        if not self._missing:
            return Habit.TOO_MANY
        if not self._extra:
            return Habit.TOO_FEW
        return Habit.WRONG_CARDS

    def notes(self) -> list[str]:
        """The facts that go with the habit. There may be none."""
        habit = self.habit()
        if habit is Habit.BROKE_UP:
            return [f"You were dealt a {self._advice.hand_type}."]
        if habit in (Habit.MISSED_A_DRAW, Habit.KICKER):
            return [self._two_chances()]
        if habit is Habit.CHASED:
            works = percent(_chance(self._chosen, self._rules.worth_drawing_to))
            return [f"Your chase works {works} of the time."]

        notes = []
        if self._extra_low_aces():
            notes.append("In this game an ace is the lowest card.")
        if self._rules.suits_break_ties and len(self._best.keep) == len(self._chosen.keep) == 1:
            best_rank, best_suit = self._best.keep[0]
            your_rank, your_suit = self._chosen.keep[0]
            if best_rank < your_rank and best_suit > your_suit:
                better, worse = best_suit.name.lower(), your_suit.name.lower()
                notes.append(f"Suits break ties, and {better} beat {worse}.")
        if self._best is self._advice.by_rule_of_thumb:
            notes.append(self._rules.rule_of_thumb.ending)
        return notes

    def _broke_up_a_pair_or_better(self) -> bool:
        if not self._best.discards and self._advice.hand_type in self._rules.worth_drawing_to:
            return True  # The best hold keeps a straight or a flush whole.
        ranks = [rank for rank, _ in self._best.keep]
        return any(ranks.count(rank) > 1 for rank, _ in self._missing)

    def _kept_three_of_one_suit(self) -> bool:
        suits = [suit for _, suit in self._chosen.keep]
        return len(suits) == 3 and len(set(suits)) == 1

    def _best_is_only_matching_cards(self) -> bool:
        ranks = [rank for rank, _ in self._best.keep]
        return bool(ranks) and all(ranks.count(rank) > 1 for rank in ranks)

    def _extra_low_aces(self) -> int:
        if self._rules.ace_is_high([ACE]):
            return 0
        return sum(rank == ACE for rank, _ in self._extra)

    def _two_chances(self) -> str:
        """Find the type whose chance of "that type or better" rises most with the best hold."""
        types = self._rules.hand_types

        def or_better(hold: Hold, kind: IntEnum) -> float:
            return _chance(hold, [each for each in types if each >= kind])

        def rise(kind: IntEnum) -> float:
            # Equal rises can differ in a float's last digit. Rounding makes them equal again.
            return round(or_better(self._best, kind) - or_better(self._chosen, kind), 12)

        # Of several equal rises, max() takes the first, so the best types are offered first.
        kind = max(reversed(types), key=rise)
        best, yours = percent(or_better(self._best, kind)), percent(or_better(self._chosen, kind))
        return f"{kind} or better: {best} with the best choice, {yours} with yours."


def _chance(hold: Hold, kinds: Iterable[IntEnum]) -> float:
    """The chance that the hold ends as one of these types of hand."""
    return sum(hold.counts[kind] for kind in kinds) / hold.draws
