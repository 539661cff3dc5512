"""Asks Five Card Draw's two questions, and reads the answers: how many cards, and which."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from common.draw import chart, wording
from common.draw.coach import Advice
from common.draw.patterns import HAND_SIZE
from common.notation import quote
from common.prompts import ask

COMMANDS_IN_BRIEF = "At any question, ? asks the coach, rules shows what beats what, and q leaves."

_POSITIONS = [str(position) for position in range(HAND_SIZE)]
_COUNT_WORDS = {"none": 0, "all": HAND_SIZE}
_COUNT_RULE = f"type one number from 0 to {HAND_SIZE}, none or all"
_POSITION_RULE = f"type the numbers shown beside the cards, 0 to {HAND_SIZE - 1}"


class EndedAtFirstQuestion(EOFError):
    """The input ended before any answer about this hand. That is one way to leave --practice."""


def ask_count(question: str, advice: Advice) -> int:
    """Ask how many cards to discard."""

    def explain() -> str:
        return _with_rule(wording.help_with_count(advice), _COUNT_RULE)

    try:
        return ask(question, parse_count, explain, commands=_commands(advice))
    except EOFError:
        raise EndedAtFirstQuestion from None


def ask_positions(question: str, count: int, advice: Advice) -> list[int]:
    """Ask until `count` positions are chosen. The number still wanted fills the question's {}."""
    if count == HAND_SIZE:
        return list(range(HAND_SIZE))
    chosen: list[int] = []

    def explain() -> str:
        return _with_rule(wording.help_with_positions(advice, count, chosen), _POSITION_RULE)

    while wanted := count - len(chosen):
        how_many = f"{wanted} more" if chosen else str(wanted)
        parse = partial(parse_positions, wanted=wanted, chosen=chosen)
        chosen += ask(question.format(how_many), parse, explain, commands=_commands(advice))
    return chosen


def _commands(advice: Advice) -> dict[str, Callable[[], None]]:
    """The words that either question takes, besides `?` and `q`."""
    return {"rules": lambda: print(chart.what_beats_what(advice.rules))}


def _with_rule(coaching: str, rule: str) -> str:
    return f"{coaching}\n{rule.capitalize()}.\n{COMMANDS_IN_BRIEF}"


def parse_count(text: str) -> int:
    word = text.strip().lower()
    if word in _COUNT_WORDS:
        return _COUNT_WORDS[word]
    match = re.fullmatch(f"0*([0-{HAND_SIZE}])", word)
    if not match:
        raise ValueError(f"{quote(text)} is not a number of cards: {_COUNT_RULE}")
    return int(match[1])


def parse_positions(text: str, wanted: int, chosen: Sequence[int] = ()) -> list[int]:
    """Read at most `wanted` new positions. They may be apart (`0 3 4`) or together (`034`)."""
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
