"""Puts the coach's figures into words: the answers to `?`, and the table and JSON of `--odds`."""

from collections.abc import Sequence

from common.draw.coach import Advice
from common.draw.odds import Hold
from common.notation import card_code

_FINAL_HANDS_SHOWN = 3
_HEADINGS = (
    ("High", "", "Two", "Three", "", "", "Full", "Four", "Strt"),
    ("card", "Pair", "pair", "kind", "Strt", "Flush", "house", "kind", "flush"),
)
_LEGEND = """\
A hold is a choice of cards to keep. Every figure is in percent. Wins is the
chance of winning after the computer's draw, with a tie counted as half. It is
an estimate, within 1.5 percentage points. The other columns are the exact
chances of each final hand (Strt is straight)."""


def table(holds: Sequence[Hold], title: str) -> str:
    """A table of every hold, which fits 80 columns."""
    lines = [
        f"All {len(holds)} holds {title}, best first",
        "",
        _row("", "", _HEADINGS[0]),
        _row("Keep", "Wins", _HEADINGS[1]),
    ]
    for hold in holds:
        chances = [_percent(ways, hold.draws) for ways in hold.counts.values()]
        lines.append(_row(kept(hold), _estimate(hold.wins), chances))
    return "\n".join([*lines, "", _LEGEND])


def as_json(holds: Sequence[Hold]) -> str:
    import json  # It is imported late, so that an ordinary hand starts sooner.

    rows = [
        {
            "keep": _codes(hold),
            "draws": hold.draws,
            "counts": {kind.name: ways for kind, ways in hold.counts.items()},
            "wins": hold.wins,
            "beats": hold.beats,
        }
        for hold in holds
    ]
    return json.dumps({"holds": rows})


def help_with_count(advice: Advice) -> str:
    """What `?` says at the first question."""
    heading = "The best hold (cards to keep) for each number of discards, best first:"
    return _help(advice, heading, advice.worth_weighing(), chosen=[])


def help_with_positions(advice: Advice, count: int, chosen: Sequence[int]) -> str:
    """What `?` says at the second question."""
    heading = "The best holds (cards to keep) that your answers still allow, best first:"
    return _help(advice, heading, advice.still_possible(count, chosen), chosen)


def kept(hold: Hold) -> str:
    return " ".join(_codes(hold)) or "nothing"


def chance(wins: float) -> str:
    """An estimated chance in a sentence, such as "about 50%"."""
    return _estimate(wins, about="about {}%", almost_never="under 1%", almost_always="over 99%")


def _help(advice: Advice, heading: str, holds: Sequence[Hold], chosen: Sequence[int]) -> str:
    lines = [advice.rules.in_brief, heading]
    for hold in holds:
        line = f"  {_answers(hold, chosen)} (keep {kept(hold)}): wins {chance(hold.wins)}"
        if target := advice.drawing_to(hold):
            # One more hand is shown, so that both a straight and a flush have room.
            lines.append(f"{line}, a {str(target).lower()} draw")
            lines.append(_final_hands(hold, _FINAL_HANDS_SHOWN + 1))
        elif hold is holds[0]:
            lines += [line, _final_hands(hold, _FINAL_HANDS_SHOWN)]
        else:
            lines.append(line)
    return "\n".join(lines)


def _answers(hold: Hold, chosen: Sequence[int]) -> str:
    """The number of discards, and the positions that are still to be typed."""
    move = f"Discard {len(hold.discards)}"
    if not hold.keep or not hold.discards:  # The second question will not be asked.
        return move
    positions = [str(position) for position in hold.discards if position not in chosen]
    return f"{move}, swap {' '.join(positions)}"


def _final_hands(hold: Hold, most: int) -> str:
    possible = [kind for kind, ways in hold.counts.items() if ways]
    likeliest = sorted(possible, key=lambda kind: hold.counts[kind], reverse=True)[:most]
    chances = [f"{kind} {_percent(hold.counts[kind], hold.draws)}%" for kind in likeliest]
    return f"    Ends as: {', '.join(chances)}"


def _codes(hold: Hold) -> list[str]:
    return [card_code(rank, suit.name[0]) for rank, suit in hold.keep]


def _estimate(
    wins: float, about: str = "{}", almost_never: str = "<1", almost_always: str = ">99"
) -> str:
    """A whole percent. An estimate cannot be certain, so it is never shown as 0 or 100."""
    percent = round(100 * wins)
    if percent == 0:
        return almost_never
    if percent == 100:
        return almost_always
    return about.format(percent)


def _percent(ways: int, draws: int) -> str:
    """An exact chance, to one decimal. A hand that is possible is never shown as 0.0."""
    if ways == 0:
        return "-"
    rounded = f"{100 * ways / draws:.1f}".replace("100.0", "100")
    return "<0.1" if rounded == "0.0" else rounded


def _row(keep: str, wins: str, cells: Sequence[str]) -> str:
    return f"{keep:<19}{wins:>6}" + "".join(f"{cell:>6}" for cell in cells)
