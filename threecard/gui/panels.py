"""The Rules and Statistics panels, which open over the felt."""

from collections.abc import Callable, Sequence

from threecard import coach, rulebook
from threecard.gui.art.look import Look
from threecard.gui.controls import Button
from threecard.gui.layout import Box
from threecard.gui.surface import Surface
from threecard.rules import Rules
from threecard.stats import Sitting
from threecard.words import SEAT_NAMES, money

_ROW = 19


class Panel(Surface):
    """A sheet that is open while it has `content`, which draws in a box and returns the title."""

    def __init__(self, table: Surface, close: Callable[[], None]) -> None:
        super().__init__(table)
        self._table = table
        self.close_button = Button(self, "Close", close, main=True)
        self.content: Callable[[Panel, Box], str] | None = None

    def draw(self, look: Look, box: Box) -> None:
        self.begin(look, look.theme.felt, complex(box.x, box.y))
        if not self.content:
            self.place_forget()
            return
        self._table.put(self, box)
        self.rounded_box(box, look.theme.mat)
        inner = box.inset(22, 12)
        # Above bare felt, so that the second click of a double click presses nothing.
        self.close_button.draw(inner.row(0, 36).column(-96, 100))
        title = self.content(self, inner.row(46, inner.height - 46))
        self.write(
            inner.row(0, 36).column(0, inner.width - 110), title, 20, look.theme.accent, "heading"
        )

    def heading(self, box: Box, text: str) -> None:
        self.write(box, text, 14, self.look.theme.accent, "heading")

    def table(self, box: Box, rows: Sequence[Sequence[str]], figure_width: float) -> None:
        """Labels on the left, and columns of figures on the right, under their headings."""
        theme = self.look.theme
        for number, (label, *figures) in enumerate(rows):
            row = box.row(number * _ROW, _ROW)
            first = row.width - len(figures) * figure_width
            self.write(row.column(0, first), label, 12, theme.text)
            for place, figure in enumerate(figures):
                cell = row.column(first + place * figure_width, figure_width)
                self.write(
                    cell, figure, 12, theme.text if number else theme.accent, "bold", "right"
                )
            self.line([complex(row.x, row.bottom), complex(row.right, row.bottom)], theme.faint)


def fill_with_rules(rules: Rules, shortcut: str, panel: Panel, box: Box) -> str:
    theme = panel.look.theme
    text = "\n\n".join(rulebook.paragraphs(rules))
    panel.write(box.row(0, 232), text, 12, theme.text, at_top=True)

    odds = box.row(236, 114)
    panel.heading(odds.row(0, _ROW).column(0, odds.width - 240), "The odds, with perfect play")
    panel.table(odds, coach.table_rows(rules), 120)
    panel.write(odds.row(-33, 33), rulebook.differences(), 11.5, theme.muted, at_top=True)

    panel.heading(box.row(362, 22), "Keys")
    keys = {
        "Enter": "Deal, or Next hand",
        "P, F, H": "Play, Fold, Hint",
        "Tab": "Go to the next control",
        "Space": "Press the control",
        "Up, Down": "Step a bet",
        "Esc": "Close this panel",
        f"{shortcut}N": "Fresh Start",
        f"{shortcut}L": "NewLook",
        f"{shortcut}Q": "Exit",
    }
    columns = box.row(386, 5 * _ROW).split(2, gap=16)
    for number, (key, meaning) in enumerate(keys.items()):
        row = columns[number // 5].row(number % 5 * _ROW, _ROW)
        panel.write(row.column(0, 96), key, 12, theme.text, "bold")
        panel.write(row.column(96, row.width - 96), meaning, 12, theme.text)
    return f"Three Card Poker, {rules.value} rules"


def fill_with_stats(sitting: Sitting, panel: Panel, box: Box) -> str:
    panel.table(box, sitting.rows(), 130)
    chart = box.row(206, box.height - 206)
    panel.heading(chart.row(0, 22).column(0, 200), "Total winnings")
    if sitting.hands:
        _draw_chart(sitting, panel, chart)
    else:
        note = "The chart begins after the first hand."
        panel.write(chart.row(26, 20), note, 12, panel.look.theme.muted)
    return sitting.title()


def _draw_chart(sitting: Sitting, panel: Panel, box: Box) -> None:
    theme = panel.look.theme
    plot = Box(box.x + 66, box.y + 38, box.width - 68, box.height - 64)
    series = [list(seat.totals) for seat in sitting.seats]
    hands = len(series[0]) - 1
    low, high = min(0, *series[0], *series[1]), max(0, *series[0], *series[1])

    def height_of(dollars: int) -> float:
        return plot.bottom - plot.height * (dollars - low) / (high - low or 1)

    for dollars in sorted({low, 0, high}):
        y = height_of(dollars)
        colour = theme.faint if dollars else theme.muted
        panel.line([complex(plot.x, y), complex(plot.right, y)], colour)
        if dollars == 0 or abs(y - height_of(0)) >= 16:
            label = money(dollars, signed=True)
            panel.write(Box(box.x, y - 8, 60, 16), label, 11, theme.muted, align="right")
    first, last = Box(plot.x, plot.bottom + 8, plot.width, 16).split(2)
    before = sitting.hands - hands
    panel.write(first, f"After hand {before:,}" if before else "Start", 11, theme.muted)
    panel.write(last, f"Hand {sitting.hands:,}", 11, theme.muted, align="right")

    legends = box.row(0, 22).column(-260, 260).split(2)
    pens = (theme.accent, False), (theme.text, True)
    for name, totals, legend, (colour, dashed) in zip(
        SEAT_NAMES, series, legends, pens, strict=True
    ):
        points = [
            complex(plot.x + plot.width * hand / hands, height_of(total))
            for hand, total in enumerate(totals)
        ]
        panel.line(points, colour, 2, dashed)
        sample = complex(legend.x + 10, legend.centre.imag)
        panel.line([sample, sample + 32], colour, 2, dashed)
        panel.write(legend.column(48, legend.width - 48), name, 12, theme.text)
