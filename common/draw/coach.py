"""The Five Card Draw coach's figures, as advice, a table and JSON."""

from collections.abc import Sequence

from common.draw.odds import Hold
from common.notation import card_code

_HOLDS_ADVISED = 3
_HEADINGS = (
    ("High", "", "Two", "Three", "", "", "Full", "Four", "Strt"),
    ("card", "Pair", "pair", "kind", "Strt", "Flush", "house", "kind", "flush"),
)
_LEGEND = """\
Every figure is in percent. Wins is an estimate, within 1.5 points, of the
chance of winning after the computer's draw; a tie counts half. The other
columns are the exact chances of each final hand (Strt: straight)."""


def table(holds: Sequence[Hold], title: str) -> str:
    """Every hold, in 80 columns."""
    lines = [
        f"All {len(holds)} holds {title}, best first",
        "",
        _row("", "", _HEADINGS[0]),
        _row("Keep", "Wins", _HEADINGS[1]),
    ]
    for hold in holds:
        chances = [_percent(ways, hold.draws) for ways in hold.counts.values()]
        lines.append(_row(_kept(hold), _estimate(hold.wins), chances))
    return "\n".join([*lines, "", _LEGEND])


def as_json(holds: Sequence[Hold]) -> str:
    import json  # Here, so that a hand starts without it.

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


def advice(holds: Sequence[Hold], chosen: Sequence[int]) -> str:
    """The best of these holds, with the positions that are still to be typed."""
    lines = ["The coach's best holds, from your five cards alone:"]
    for hold in holds[:_HOLDS_ADVISED]:
        positions = " ".join(str(position) for position in hold.discards if position not in chosen)
        move = f"Discard {len(hold.discards)}" + (f", swap {positions}" if positions else "")
        lines.append(f"  {move} (keep {_kept(hold)}): wins {_in_words(hold.wins)}")
        likeliest = sorted(hold.counts.items(), key=lambda count: -count[1])[:3]
        chances = [f"{kind} {_percent(ways, hold.draws)}%" for kind, ways in likeliest if ways]
        lines.append(f"    {', '.join(chances)}")
    return "\n".join(lines)


def _codes(hold: Hold) -> list[str]:
    return [card_code(rank, suit.name[0]) for rank, suit in hold.keep]


def _kept(hold: Hold) -> str:
    return " ".join(_codes(hold)) or "nothing"


def _estimate(chance: float) -> str:
    """A whole percent, and never a certainty."""
    return {0: "<1", 100: ">99"}.get(round(100 * chance), f"{100 * chance:.0f}")


def _in_words(chance: float) -> str:
    percent = _estimate(chance)
    return {"<1": "under 1%", ">99": "over 99%"}.get(percent, f"about {percent}%")


def _percent(ways: int, draws: int) -> str:
    """Round a chance, but never a possible hand to zero."""
    if ways == 0:
        return "-"
    rounded = f"{100 * ways / draws:.1f}".replace("100.0", "100")
    return "<0.1" if rounded == "0.0" else rounded


def _row(keep: str, wins: str, cells: Sequence[str]) -> str:
    return f"{keep:<19}{wins:>6}" + "".join(f"{cell:>6}" for cell in cells)
