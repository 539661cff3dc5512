"""A seat's result: a row for each part with its own amount, and the net amount beside them."""

from collections.abc import Sequence

from threecard.gui.art.look import BODY, HEADING, RESULT, SMALL, TextStyle
from threecard.gui.box import Box
from threecard.gui.surface import Surface
from threecard.report import Part, Receipt
from threecard.words import money

_NARROWEST_NET, _WIDEST_NET = 58, 92
_GAP = 6
_TALLEST_ROW = 20


def draw_receipt(surface: Surface, box: Box, receipt: Receipt, radius: float) -> None:
    theme, inner = surface.theme, box.inset(10, 3)
    edge = theme.accent if receipt.fanfare else ""
    surface.rounded_box(box, theme.field, radius=radius, edge=edge, edge_width=2)
    if len(receipt.parts) == 1:
        _draw_part(surface, inner.inset(1, 10), receipt.parts[0], HEADING, RESULT)
        return

    net_box, net = inner.column(-_WIDEST_NET, _WIDEST_NET), money(receipt.net, signed=True)
    surface.write(net_box.row(2, 16), "This hand", style=SMALL, colour=theme.muted, align="right")
    colour = theme.of_amount(receipt.net)
    used = surface.write(net_box.row(18, 28), net, style=RESULT, colour=colour, align="right")
    divider = inner.right - max(used, _NARROWEST_NET) - _GAP
    surface.line([complex(divider, inner.y + 3), complex(divider, inner.bottom - 3)], theme.outline)
    _draw_rows(surface, inner.column(0, divider - inner.x - _GAP), receipt.parts)


def _draw_rows(surface: Surface, box: Box, parts: Sequence[Part]) -> None:
    height = min(box.height / len(parts), _TALLEST_ROW)
    top = (box.height - height * len(parts)) / 2
    for number, part in enumerate(parts):
        _draw_part(surface, box.row(top + number * height, height), part, BODY, BODY)


def _draw_part(
    surface: Surface, row: Box, part: Part, words_style: TextStyle, amount_style: TextStyle
) -> None:
    colour = surface.theme.of_amount(part.amount or 0)
    if part.amount is not None:
        amount = money(part.amount, signed=True)
        used = surface.write(row, amount, style=amount_style, colour=colour, align="right")
        row = row.column(0, row.width - used - 3)
    surface.write(row, part.words, style=words_style, colour=colour)
