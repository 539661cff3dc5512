"""The Rules and Statistics panels, which open over the felt."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from threecard import coach, rulebook
from threecard.gui.art.cards import SMALL_CARD_HEIGHT, SMALL_CARD_WIDTH, CardArt
from threecard.gui.art.look import BODY, CAPTION, HEADING, PROSE, SMALL, STRONG, SUBHEADING, Look
from threecard.gui.art.themes import CARD_EDGE, CARD_FACE
from threecard.gui.box import Box
from threecard.gui.chart import draw_chart
from threecard.gui.controls import MAIN, QUIET, SOLID, Button, windowing_system
from threecard.gui.felt import draw_rail
from threecard.gui.keys import KEYS
from threecard.gui.layout import Layout
from threecard.gui.surface import Surface
from threecard.rules import Rules
from threecard.stats import Sitting

_ROW, _HEADING_ROW, _LEAST_GAP = 19, 22, 3
_WIDEST, _TALLEST = 760, 640
_KEY_COLUMNS = 2


class PanelActions(NamedTuple):
    """What the panel's three buttons call."""

    close: Callable[[], None]
    switch_rules: Callable[[], None]
    turn_page: Callable[[], None]


class Panel(Surface):
    """A second canvas, which covers the felt while it has a `fill`.

    The fill is one of the `fill_with_...` functions below. Each draws in the box that it is
    given, and returns the panel's title.
    """

    def __init__(self, table: Surface, actions: PanelActions) -> None:
        super().__init__(table)
        self._table = table
        # Tab visits the buttons in this order. Switching erases the sitting, so it comes last.
        self.close_button = Button(self, actions.close, MAIN)
        self.page_button = Button(self, actions.turn_page, QUIET)
        self.switch_button = Button(self, actions.switch_rules, SOLID)
        self.fill: Callable[[Panel, Box], str] | None = None

    def draw(self, look: Look, art: CardArt, layout: Layout) -> None:
        self.begin(look, look.theme.room, origin=complex(layout.rail.x, layout.rail.y))
        self.art = art
        self.switch_button.hide()
        self.page_button.hide()
        if not self.fill:
            self.close_button.hide()
            self.place_forget()
            return
        self._table.put(self, layout.rail)
        draw_rail(self, layout, cloth=self.theme.mat)
        inner = layout.felt.inset(24, 14).middle(_WIDEST)
        inner = inner.row(0, min(inner.height, _TALLEST))
        top = inner.row(0, 38)
        self.close_button.show(top.column(-96, 100), "Close")
        title = self.fill(self, inner.row(44, inner.height - 44))
        self.write(top.column(0, top.width - 110), title, style=HEADING, colour=self.theme.accent)

    def heading(self, box: Box, text: str) -> Box:
        """Write a heading at the top of the box, and return the room below it."""
        self.write(box.row(0, _HEADING_ROW), text, style=SUBHEADING, colour=self.theme.accent)
        return box.row(_HEADING_ROW, box.height - _HEADING_ROW)

    def table(self, box: Box, rows: Sequence[Sequence[str]], figure_width: float) -> Box:
        """Draw a table whose first row holds the headings. Return the room below it."""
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
    """The first page of Rules: the hands on the left, and how to play on the right."""
    page = _above_the_buttons(rules, panel, box, other_page="Odds and keys")
    hands = page.column(0, 0.52 * page.width)
    _draw_hands(panel, hands)

    text = page.column(hands.width + 22, page.width - hands.width - 22)
    _draw_sections(panel, text, rulebook.sections(rules))
    return f"Three Card Poker, {rules.value} rules"


def fill_with_odds_and_keys(rules: Rules, panel: Panel, box: Box) -> str:
    """The second page of Rules."""
    theme, page = panel.theme, _above_the_buttons(rules, panel, box, other_page="Hands and rules")
    (_, *names), *figures = coach.table_rows(rules)
    below = panel.heading(page, "The odds")
    below = panel.table(below, [("With perfect play", *names), *figures], figure_width=110)
    edge = "The house edge is the share of a bet that you lose on average."
    why = f"{edge}\n\n{rulebook.differences()}"
    panel.write(below.row(4, 88), why, style=PROSE, colour=theme.text, at_top=True)

    below = panel.heading(below.row(104, below.height - 104), "Keys")
    columns, rows = below.row(0, 24).split(_KEY_COLUMNS, gap=8), len(KEYS) // _KEY_COLUMNS
    for number, key in enumerate(KEYS):
        row = columns[number // rows].moved(number % rows * 24j)
        name = key.combination(windowing_system(panel))
        panel.write(row.column(0, 92), name, style=STRONG, colour=theme.text)
        panel.write(row.column(92, row.width - 92), key.action, style=BODY, colour=theme.text)
    return f"Three Card Poker, {rules.value} rules"


def _above_the_buttons(rules: Rules, panel: Panel, box: Box, other_page: str) -> Box:
    """Show the buttons that both pages of Rules have, and return the room above them."""
    foot = box.row(-40, 40)
    switch = f"Switch to {next_rules(rules).value} rules"
    panel.switch_button.show(foot.column(0, 226).moved(-3), switch)
    warning = "Switching is a Fresh Start: winnings and statistics go back to zero."
    between = foot.column(230, foot.width - 230 - 150)
    panel.write(between, warning, style=SMALL, colour=panel.theme.muted)
    panel.page_button.show(foot.column(-142, 146), other_page)
    return box.row(0, box.height - 50)


def _draw_sections(panel: Panel, box: Box, sections: Sequence[rulebook.Section]) -> None:
    """Each section takes the room that it needs. If they do not fit, all shrink together."""
    for style in PROSE.shrinking():
        heights = [_HEADING_ROW + panel.height_of(text, style, box.width) for _, text in sections]
        gap = (box.height - sum(heights)) / (len(sections) - 1)
        if gap >= _LEAST_GAP:
            break
    top = 0.0
    for (heading, text), height in zip(sections, heights, strict=True):
        room = panel.heading(box.row(top, height), heading)
        panel.write(room, text, style=style, colour=panel.theme.text, at_top=True)
        top += height + gap


def _draw_hands(panel: Panel, box: Box) -> None:
    theme, examples = panel.theme, rulebook.examples()
    rows = panel.heading(box, "The hands, best first")
    panel.write(box.row(2, 20), "Pair Plus pays", style=SMALL, colour=theme.muted, align="right")
    height = rows.height / len(examples)
    for number, example in enumerate(examples):
        row = rows.row(number * height, height)
        panel.line([complex(row.x, row.y), complex(row.right, row.y)], theme.faint)
        row = row.inset(0, (height - SMALL_CARD_HEIGHT) / 2)
        for place, card in enumerate(example.cards):
            paper = row.column(place * (SMALL_CARD_WIDTH + 3), SMALL_CARD_WIDTH)
            panel.rounded_box(paper, CARD_FACE, radius=4, edge=CARD_EDGE, edge_width=0.7)
            panel.picture(panel.art.small_face(card), paper.centre)
        words = row.column(118, row.width - 118)
        name, meaning = words.row(6, 21), words.row(28, 18)
        used = panel.write(
            name, example.pair_plus, style=STRONG, colour=theme.accent, align="right"
        )
        name = name.column(0, name.width - used - 4)
        panel.write(name, example.name, style=CAPTION, colour=theme.text)
        panel.write(meaning, example.meaning, style=BODY, colour=theme.muted)


def fill_with_stats(sitting: Sitting, panel: Panel, box: Box) -> str:
    for table in sitting.tables():
        box = panel.table(box, table, figure_width=130)
    if sitting.hands:
        draw_chart(panel, box, sitting)
    else:
        note = "A chart of total winnings begins after the first hand."
        panel.write(box.row(0, 20), note, style=BODY, colour=panel.theme.muted)
    return sitting.title()
