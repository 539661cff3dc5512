"""The two questions of Five Card Draw: how many cards to discard, and which."""

import re
from collections.abc import Callable, Sequence
from functools import cache, partial

from common.draw import coach
from common.draw.odds import Hold
from common.draw.patterns import HAND_SIZE
from common.notation import quote
from common.prompts import ask

_POSITIONS = [str(position) for position in range(HAND_SIZE)]
_COUNT_WORDS = {"none": 0, "all": HAND_SIZE}
_COUNT_RULE = f"type one number from 0 to {HAND_SIZE}, none or all"
_POSITION_RULE = f"type the numbers shown beside the cards, 0 to {HAND_SIZE - 1}"


def ask_discards(holds: Callable[[], list[Hold]]) -> list[int]:
    """Return the positions to replace. `holds` is called only if the player asks for help."""
    holds = cache(holds)
    chosen: list[int] = []

    def explain(rule: str, count: int | None = None) -> str:
        # Advise only what the answers so far still allow.
        possible = [
            hold
            for hold in holds()
            if count in (None, len(hold.discards)) and set(chosen) <= set(hold.discards)
        ]
        advice = coach.advice(possible, chosen)
        return f"{rule.capitalize()}; q leaves.\n{advice}"

    # "to you want" is the assignment's own wording.
    count = ask("How many cards to you want to discard", parse_count, partial(explain, _COUNT_RULE))
    if count == HAND_SIZE:
        return list(range(HAND_SIZE))
    while wanted := count - len(chosen):
        chosen += ask(
            f"Which {wanted}{' more' if chosen else ''} would you like to swap",
            partial(parse_positions, wanted=wanted, chosen=chosen),
            partial(explain, _POSITION_RULE, count),
        )
    return chosen


def parse_count(text: str) -> int:
    word = text.strip().lower()
    if word in _COUNT_WORDS:
        return _COUNT_WORDS[word]
    match = re.fullmatch(f"0*([0-{HAND_SIZE}])", word)
    if not match:
        raise ValueError(f"{quote(text)} is not a number of cards: {_COUNT_RULE}")
    return int(match[1])


def parse_positions(text: str, wanted: int, chosen: Sequence[int] = ()) -> list[int]:
    """Read one to `wanted` new positions, apart or run together."""
    positions: list[int] = []
    for word in re.findall(r"[^\s,;]+", text) or [text]:
        if not word or any(digit not in _POSITIONS for digit in word):
            raise ValueError(f"{quote(word)} is not a position: {_POSITION_RULE}")
        for position in map(int, word):
            if position in positions or position in chosen:
                raise ValueError(f"Position {position} is repeated: name each card once")
            positions.append(position)
    if len(positions) > wanted:
        raise ValueError(f"{len(positions)} positions are too many: type {wanted}")
    return positions
