"""Each player's total winnings, hand by hand."""

from threecard.gui.art.look import BODY, SMALL, STRONG
from threecard.gui.box import Box
from threecard.gui.surface import Surface
from threecard.stats import Sitting
from threecard.words import SEAT_NAMES, money

_LABEL_WIDTH, _LABEL_HEIGHT = 60, 16


def draw_chart(surface: Surface, box: Box, sitting: Sitting) -> None:
    theme, title = surface.theme, box.row(0, 19)
    surface.write(title.column(0, 200), "Total winnings", style=STRONG, colour=theme.accent)
    plot = Box(box.x + _LABEL_WIDTH + 6, box.y + 32, box.width - _LABEL_WIDTH - 8, box.height - 56)
    series = [list(seat.totals) for seat in sitting.seats]
    hands = len(series[0]) - 1
    low, high = min(0, *series[0], *series[1]), max(0, *series[0], *series[1])

    def height_of(dollars: int) -> float:
        return plot.bottom - plot.height * ((dollars - low) / (high - low) if high > low else 0.5)

    for dollars in sorted({low, 0, high}):
        y = height_of(dollars)
        surface.line(
            [complex(plot.x, y), complex(plot.right, y)], theme.faint if dollars else theme.muted
        )
        if dollars == 0 or abs(y - height_of(0)) >= _LABEL_HEIGHT:
            label = Box(box.x, y - _LABEL_HEIGHT / 2, _LABEL_WIDTH, _LABEL_HEIGHT)
            text = money(dollars, signed=True)
            surface.write(label, text, style=SMALL, colour=theme.muted, align="right")
    first, last = Box(plot.x, plot.bottom + 8, plot.width, _LABEL_HEIGHT).split(2)
    before = sitting.hands - hands
    start = f"After hand {before:,}" if before else "Start"
    surface.write(first, start, style=SMALL, colour=theme.muted)
    surface.write(last, f"Hand {sitting.hands:,}", style=SMALL, colour=theme.muted, align="right")

    legends, pens = title.column(-260, 260).split(2), [(theme.accent, False), (theme.text, True)]
    for name, totals, legend, (colour, dashed) in zip(
        SEAT_NAMES, series, legends, pens, strict=True
    ):
        points = [
            complex(plot.x + plot.width * hand / hands, height_of(total))
            for hand, total in enumerate(totals)
        ]
        surface.line(points, colour, width=2, dashed=dashed)
        sample = complex(legend.x + 10, legend.centre.imag)
        surface.line([sample, sample + 32], colour, width=2, dashed=dashed)
        surface.write(legend.column(48, legend.width - 48), name, style=BODY, colour=theme.text)
