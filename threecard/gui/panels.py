"""The Rules and Statistics panels, which open over the felt."""

from collections.abc import Callable, Sequence

from threecard import coach, rulebook
from threecard.gui.art.look import BODY, HEADING, SMALL, STRONG, SUBHEADING, Look
from threecard.gui.box import Box
from threecard.gui.chart import draw_chart
from threecard.gui.controls import MAIN, SOLID, Button
from threecard.gui.felt import draw_rail
from threecard.gui.keys import KEYS
from threecard.gui.layout import Layout
from threecard.gui.surface import Surface
from threecard.rules import Rules
from threecard.stats import Sitting

_ROW = 19
_WIDEST, _TALLEST = 760, 640
_KEY_COLUMNS = 3


class Panel(Surface):
    """It is open while it has `content`, which draws in a box and returns the title."""

    def __init__(
        self, table: Surface, close: Callable[[], None], switch_rules: Callable[[], None]
    ) -> None:
        super().__init__(table)
        self._table = table
        self.close_button = Button(self, close, MAIN)
        self.switch_button = Button(self, switch_rules, SOLID)
        self.content: Callable[[Panel, Box], str] | None = None

    def draw(self, look: Look, layout: Layout) -> None:
        self.begin(look, look.theme.room, origin=complex(layout.rail.x, layout.rail.y))
        self.switch_button.hide()
        if not self.content:
            self.close_button.hide()
            self.place_forget()
            return
        self._table.put(self, layout.rail)
        draw_rail(self, layout, cloth=self.theme.mat)
        inner = layout.felt.inset(24, 14).middle(_WIDEST)
        inner = inner.row(0, min(inner.height, _TALLEST))
        top = inner.row(0, 38)
        self.close_button.show(top.column(-96, 100), "Close")
        title = self.content(self, inner.row(44, inner.height - 44))
        self.write(top.column(0, top.width - 110), title, style=HEADING, colour=self.theme.accent)

    def table(self, box: Box, rows: Sequence[Sequence[str]], figure_width: float) -> Box:
        """Labels, then columns of figures, under a row of headings. Returns the room below."""
        theme = self.theme
        for number, (label, *figures) in enumerate(rows):
            row, colour = box.row(number * _ROW, _ROW), theme.text if number else theme.accent
            first = row.width - len(figures) * figure_width
            self.write(row.column(0, first), label, style=BODY if number else STRONG, colour=colour)
            for place, figure in enumerate(figures):
                cell = row.column(first + place * figure_width, figure_width)
                self.write(cell, figure, style=STRONG, colour=colour, align="right")
            self.line([complex(row.x, row.bottom), complex(row.right, row.bottom)], theme.faint)
        used = len(rows) * _ROW + 8
        return box.row(used, box.height - used)


def next_rules(rules: Rules) -> Rules:
    names = list(Rules)
    return names[(names.index(rules) + 1) % len(names)]


def fill_with_rules(rules: Rules, panel: Panel, box: Box) -> str:
    theme = panel.theme
    text, odds, keys = box.row(0, box.height - 272), box.row(-268, 166), box.row(-98, 98)
    paragraphs = "\n\n".join(rulebook.paragraphs(rules))
    panel.write(text, paragraphs, style=BODY, colour=theme.text, at_top=True)

    (_, *names), *figures = coach.table_rows(rules)
    below = panel.table(odds, [("The odds, with perfect play", *names), *figures], figure_width=110)
    why = rulebook.differences()
    panel.write(below.row(0, 32), why, style=SMALL, colour=theme.muted, at_top=True)
    switch = below.row(36, 40)
    panel.switch_button.show(
        switch.column(0, 240).moved(-3), f"Switch to {next_rules(rules).value} rules"
    )
    warning = "Switching is a Fresh Start: winnings and statistics go back to zero."
    panel.write(switch.column(248, switch.width - 248), warning, style=SMALL, colour=theme.text)

    panel.write(keys.row(0, 22), "Keys", style=SUBHEADING, colour=theme.accent)
    columns, rows = keys.row(22, _ROW).split(_KEY_COLUMNS, gap=8), len(KEYS) // _KEY_COLUMNS
    for number, key in enumerate(KEYS):
        row = columns[number // rows].moved(number % rows * _ROW * 1j)
        name = key.combination(panel.tk.call("tk", "windowingsystem"))
        width = 88 if number // rows == _KEY_COLUMNS - 1 else 56
        panel.write(row.column(0, width), name, style=STRONG, colour=theme.text)
        panel.write(row.column(width, row.width - width), key.action, style=BODY, colour=theme.text)
    return f"Three Card Poker, {rules.value} rules"


def fill_with_stats(sitting: Sitting, panel: Panel, box: Box) -> str:
    for table in sitting.tables():
        box = panel.table(box, table, figure_width=130)
    if sitting.hands:
        draw_chart(panel, box, sitting)
    else:
        note = "A chart of total winnings begins after the first hand."
        panel.write(box.row(0, 20), note, style=BODY, colour=panel.theme.muted)
    return sitting.title()
