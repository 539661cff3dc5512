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
Beats: the share of all five-card hands that the final hand beats, averaged over
the draws. Suits break no ties, and a tie counts half. The other columns give
the chance of each final hand (Strt: straight). Every figure is in percent."""


def table(holds: Sequence[Hold], rules: str) -> str:
    """Every hold, in 80 columns."""
    lines = [
        f"All {len(holds)} holds under {rules} rules, best first",
        "",
        _row("", "", _HEADINGS[0]),
        _row("Keep", "Beats", _HEADINGS[1]),
    ]
    for hold in holds:
        chances = [_percent(ways, hold.draws) for ways in hold.counts.values()]
        lines.append(_row(_kept(hold), f"{100 * hold.beats:.2f}", chances))
    return "\n".join([*lines, "", _LEGEND])


def as_json(holds: Sequence[Hold]) -> str:
    import json  # Here, so that a hand starts without it.

    rows = [
        {
            "keep": _codes(hold),
            "draws": hold.draws,
            "counts": {kind.name: ways for kind, ways in hold.counts.items()},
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
        lines.append(f"  {move} (keep {_kept(hold)}): beats {hold.beats:.1%} of all hands")
        likeliest = sorted(hold.counts.items(), key=lambda count: -count[1])[:3]
        chances = [f"{kind} {_percent(ways, hold.draws)}%" for kind, ways in likeliest if ways]
        lines.append(f"    {', '.join(chances)}")
    return "\n".join(lines)


def _codes(hold: Hold) -> list[str]:
    return [card_code(rank, suit.name[0]) for rank, suit in hold.keep]


def _kept(hold: Hold) -> str:
    return " ".join(_codes(hold)) or "nothing"


def _percent(ways: int, draws: int) -> str:
    """Round a chance, but never a possible hand to zero."""
    if ways == 0:
        return "-"
    rounded = f"{100 * ways / draws:.1f}".replace("100.0", "100")
    return "<0.1" if rounded == "0.0" else rounded


def _row(keep: str, beats: str, cells: Sequence[str]) -> str:
    return f"{keep:<19}{beats:>6}" + "".join(f"{cell:>6}" for cell in cells)
