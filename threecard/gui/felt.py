"""What never moves: the rail, the cloth and its printing, the deck and the dealer's chips."""

from threecard import rulebook
from threecard.bets import LIMITS
from threecard.gui.art.cards import CardArt
from threecard.gui.art.themes import mix
from threecard.gui.layout import Box, Layout
from threecard.gui.seat import BACKDROP
from threecard.gui.surface import Surface
from threecard.rules import PAIR_PLUS_PAYS
from threecard.words import QUALIFYING_HAND

_GLOW_RINGS = 20


def draw_felt(surface: Surface, art: CardArt, layout: Layout) -> None:
    theme = surface.look.theme
    surface.rounded_box(layout.rail, mix(theme.rail, "#ffffff", 0.18), radius=26)
    surface.rounded_box(layout.rail.inset(1.2), theme.rail, radius=25)
    surface.rounded_box(layout.felt.inset(-1.5), mix(theme.rail, "#000000", 0.55), radius=19.5)
    surface.rounded_box(layout.felt, theme.felt, radius=18)
    _draw_lamplight(surface, layout)
    surface.rounded_box(layout.bar, theme.mat, BACKDROP)

    surface.write(layout.dealer_name, "Dealer", 17, theme.accent, "heading", "center")
    for card in range(3):
        surface.picture(art.back(), layout.deck + (2 - card) * (1.5 + 1.5j))
    surface.picture(surface.look.rack(), layout.rack)
    qualifies = f"Dealer plays with {QUALIFYING_HAND} or better"
    surface.write(layout.dealer_rule, qualifies, 11.5, theme.muted, align="center")
    _draw_pay_table(surface, layout.pay_table)


def _draw_lamplight(surface: Surface, layout: Layout) -> None:
    """Ovals so close in colour that no edge shows."""
    theme, felt = surface.look.theme, layout.felt
    lit = felt.row(0, 2 * (layout.bar.y - felt.y))
    for ring in range(1, _GLOW_RINGS + 1):
        share = ring / _GLOW_RINGS
        oval = lit.inset(0.38 * share * lit.width, 0.3 * share * lit.height)
        surface.create_oval(
            surface.edges(oval), fill=mix(theme.felt, theme.glow, share), outline=""
        )


def _draw_pay_table(surface: Surface, box: Box) -> None:
    theme = surface.look.theme
    surface.write(box.row(1, 20), "Pair Plus pays", 14, theme.accent, "heading")
    for number, (hand, odds) in enumerate(rulebook.pay_table(PAIR_PLUS_PAYS)):
        row = box.row(24 + 18 * number, 18)
        surface.write(row.column(0, row.width - 54), hand, 12, theme.text)
        surface.write(row.column(-54, 54), odds, 12, theme.text, "bold", "right")
    limits = f"Ante: {LIMITS}\nPair Plus: {LIMITS}"
    surface.write(box.row(118, 30), limits, 11.5, theme.muted)
