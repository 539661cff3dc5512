"""Puts the coach's figures into words: the answers to `?`, and the table and JSON of `--odds`."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from common.console import SCREEN_WIDTH
from common.draw.coach import Advice
from common.draw.odds import Hold
from common.draw.patterns import Card
from common.notation import card_code

_FINAL_HANDS_SHOWN = 3
_KEEP_WIDTH, _FIGURE_WIDTH = 18, 6
_LEGEND = """\
A hold is a choice of cards to keep. Every figure is in percent. Wins is the
chance of winning after the computer's draw, with a tie counted as half. It is
an estimate, within 0.5 percentage points against the house or stand computer.
The other columns are the exact chances of each final hand (Strt is straight)."""


def table(advice: Advice, title: str) -> str:
    """A table of every hold, with a column for each type of hand that the game has."""
    holds = advice.holds
    keeps = ["", "Keep", *map(kept, holds)]
    columns = [["", "Wins", *(percent(hold.wins).removesuffix("%") for hold in holds)]]
    for kind in advice.rules.hand_types:
        chances = [_share_of_draws(hold, kind) for hold in holds]
        columns.append([*_heading(kind), *chances])

    widths = [_FIGURE_WIDTH] * len(columns)
    if _KEEP_WIDTH + sum(widths) > SCREEN_WIDTH:  # A student has added a type of hand.
        widths = [1 + max(map(len, column)) for column in columns]
    rows = [
        keep.ljust(_KEEP_WIDTH) + "".join(map(str.rjust, cells, widths))
        for keep, *cells in zip(keeps, *columns, strict=True)
    ]
    heading = f"All {len(holds)} holds {title}, best first"
    return "\n".join([heading, "", *rows, "", _LEGEND, *advice.rules.caveats])


def as_json(advice: Advice) -> str:
    import json  # It is imported late, so that an ordinary hand starts sooner.

    rows = [
        {
            "keep": codes(hold.keep),
            "draws": hold.draws,
            "counts": {kind.name: ways for kind, ways in hold.counts.items()},
            "wins": hold.wins,
            "beats": beats,
        }
        for hold, beats in zip(advice.holds, advice.shares_beaten(), strict=True)
    ]
    return json.dumps({"holds": rows})


def help_with_count(advice: Advice) -> str:
    """What `?` says at the first question."""
    heading = "Best cards to keep for each number of discards. Chances to win are estimates."
    return _help(advice, heading, advice.worth_weighing(), chosen=[])


def help_with_positions(advice: Advice, count: int, chosen: Sequence[int]) -> str:
    """What `?` says at the second question."""
    heading = "Best cards to keep, given your answers so far. Chances to win are estimates."
    return _help(advice, heading, advice.still_possible(count, chosen), chosen)


def codes(cards: Iterable[Card]) -> list[str]:
    return [card_code(rank, suit.name[0]) for rank, suit in cards]


def kept(hold: Hold) -> str:
    return " ".join(codes(hold.keep)) or "nothing"


def percent(chance: float) -> str:
    """A chance to one decimal. Rounding never makes it look impossible or certain."""
    shown = f"{chance:.1%}"
    if shown == "0.0%" and chance > 0:
        return "<0.1%"
    if shown == "100.0%" and chance < 1:
        return ">99.9%"
    return shown


def _heading(kind: IntEnum) -> tuple[str, str]:
    """A column's heading, on two short lines. "Three of a kind" becomes "Three" over "kind"."""
    words = str(kind).replace("Straight", "Strt").split()
    top = words[0] if len(words) > 1 else ""
    return top[: _FIGURE_WIDTH - 1], words[-1][: _FIGURE_WIDTH - 1]


def _help(advice: Advice, heading: str, holds: Sequence[Hold], chosen: Sequence[int]) -> str:
    lines = [advice.rules.in_brief, heading]
    for hold in holds:
        line = f"  {_answers(hold, chosen)} (keep {kept(hold)}): wins {percent(hold.wins)}"
        likeliest = _likeliest_first(hold)
        if target := advice.drawing_to(hold):
            # A draw lists all its final hands, as the one that it hopes for is often the rarest.
            lines += [f"{line}, a {str(target).lower()} draw", *_ends_as(hold, likeliest)]
        elif hold is holds[0]:
            lines += [line, *_ends_as(hold, likeliest[:_FINAL_HANDS_SHOWN])]
        else:
            lines.append(line)
    return "\n".join([*lines, *advice.rules.caveats])


def _answers(hold: Hold, chosen: Sequence[int]) -> str:
    """The number of discards, and the positions that are still to be typed."""
    move = f"Discard {len(hold.discards)}"
    if not hold.keep or not hold.discards:  # The second question will not be asked.
        return move
    positions = [str(position) for position in hold.discards if position not in chosen]
    return f"{move}, swap {' '.join(positions)}"


def _likeliest_first(hold: Hold) -> list[IntEnum]:
    """The types of hand that the hold can end as."""
    possible = [kind for kind, ways in hold.counts.items() if ways]
    return sorted(possible, key=lambda kind: hold.counts[kind], reverse=True)


def _ends_as(hold: Hold, kinds: Sequence[IntEnum]) -> list[str]:
    """The chance of each type of hand. A line breaks between two types, never inside one."""
    label = "    Ends as:"
    lines = [label]
    for kind in kinds:
        comma = "" if kind is kinds[-1] else ","
        chance = f" {kind} {_share_of_draws(hold, kind)}%{comma}"
        if len(lines[-1] + chance) > SCREEN_WIDTH:
            lines.append(" " * len(label))
        lines[-1] += chance
    return lines


def _share_of_draws(hold: Hold, kind: IntEnum) -> str:
    """The exact chance of ending as this type, without a % sign, so that it fits a column."""
    if hold.counts[kind] == 0:
        return "-"
    return percent(hold.counts[kind] / hold.draws).removesuffix("%")
