"""The coach, and its advice on one hand. Nothing is counted until somebody asks."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property

from common.draw.odds import Hold, rank_holds, shares_beaten
from common.draw.patterns import Card, DrawRules, Patterns

_HOLDS_AT_SECOND_QUESTION = 3


class Coach:
    """Knows one game's rules. It ranks the patterns once, and uses them for every hand."""

    def __init__(self, rules: DrawRules) -> None:
        self.rules = rules

    @cached_property
    def patterns(self) -> Patterns:
        return Patterns(self.rules)


class Advice:
    """What the coach thinks of five sorted cards."""

    def __init__(self, coach: Coach, hand: Sequence[Card]) -> None:
        self._coach, self.hand = coach, hand
        self.rules = coach.rules

    @cached_property
    def holds(self) -> list[Hold]:
        """All 32 holds, best first."""
        return rank_holds(self.hand, self._coach.patterns, self.rules)

    @property
    def best(self) -> Hold:
        return self.holds[0]

    @property
    def hand_type(self) -> IntEnum:
        """The type of the five cards as they are, before any draw."""
        (kind,) = (kind for kind, ways in self.hold_for([]).counts.items() if ways)
        return kind

    @property
    def by_rule_of_thumb(self) -> Hold:
        ranks = [rank for rank, _ in self.hand]
        straight = self.rules.worth_drawing_to[0]
        kept = self.rules.rule_of_thumb.ranks_to_keep(ranks, self.hand_type >= straight)
        return self.hold_for([position for position, rank in enumerate(ranks) if rank not in kept])

    def shares_beaten(self) -> list[float]:
        """One share for each of `holds`. Only the JSON shows them, so they are counted apart."""
        return shares_beaten(self.holds, self._coach.patterns)

    def hold_for(self, discards: Sequence[int]) -> Hold:
        return next(hold for hold in self.holds if set(hold.discards) == set(discards))

    def worth_weighing(self) -> list[Hold]:
        """The best hold for each number of discards, and any draw to a straight or a flush."""
        listed: list[Hold] = []
        for hold in self.holds:
            first_of_its_size = all(len(hold.keep) != len(other.keep) for other in listed)
            if first_of_its_size or self.drawing_to(hold):
                listed.append(hold)
        return listed

    def still_possible(self, count: int, chosen: Sequence[int]) -> list[Hold]:
        """The best holds that discard `count` cards, including every card in `chosen`."""
        possible = [
            hold
            for hold in self.holds
            if len(hold.discards) == count and set(chosen) <= set(hold.discards)
        ]
        return possible[:_HOLDS_AT_SECOND_QUESTION]

    def drawing_to(self, hold: Hold) -> IntEnum | None:
        """The best straight or flush that one new card could make, if it would improve the hand."""
        if len(hold.discards) != 1:
            return None
        in_reach = [kind for kind in self.rules.worth_drawing_to if hold.counts[kind]]
        return max((kind for kind in in_reach if kind > self.hand_type), default=None)
