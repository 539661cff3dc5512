"""The table itself: the rail, the cloth and its printing, the deck and the dealer's chips."""

from collections.abc import Set

from threecard import rulebook
from threecard.gui.art.cards import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, CardArt
from threecard.gui.art.look import BODY, HEADING, SMALL, STRONG, SUBHEADING
from threecard.gui.art.themes import CARD_EDGE, CARD_FACE, mix
from threecard.gui.box import Box
from threecard.gui.layout import DECK_SCALE, Layout
from threecard.gui.surface import Surface
from threecard.rules import HandType
from threecard.words import QUALIFYING_HAND, type_name

_GLOW_RINGS = 16
_PAY_HEADING, _PAY_ROW = 22, 18


def draw_rail(surface: Surface, layout: Layout, cloth: str) -> None:
    rail = surface.theme.rail
    shine, seam = mix(rail, "#ffffff", 0.18), mix(rail, "#000000", 0.55)
    surface.rounded_box(layout.rail, rail, radius=26, edge=shine, edge_width=1.2)
    surface.rounded_box(layout.felt.inset(-1.5), cloth, radius=19.5, edge=seam, edge_width=1.5)


def draw_felt(surface: Surface, layout: Layout, deck_art: CardArt) -> None:
    theme = surface.theme
    draw_rail(surface, layout, cloth=theme.felt)
    _draw_lamplight(surface, layout)
    surface.write(layout.dealer_name, "Dealer", style=HEADING, colour=theme.accent, align="center")

    deck = Box.around(layout.deck, DECK_SCALE * CARD_WIDTH, DECK_SCALE * CARD_HEIGHT)
    for depth in 3, 1.5, 0:
        card = deck.moved(complex(depth, depth))
        surface.rounded_box(card, CARD_FACE, radius=CARD_RADIUS, edge=CARD_EDGE, edge_width=0.7)
    surface.picture(deck_art.back(), deck.centre)
    surface.picture(surface.look.rack(), layout.rack)
    rule = f"Dealer plays with\n{QUALIFYING_HAND} or better"
    surface.write(layout.dealer_rule, rule, style=SMALL, colour=theme.muted, align="center")


def draw_empty_place(surface: Surface, cards: list[Box]) -> None:
    """Outline the place where the dealer's cards will lie."""
    box, theme = cards[0]._replace(width=cards[-1].right - cards[0].x), surface.theme
    edge = mix(theme.felt, theme.muted, 0.45)
    surface.rounded_box(box, theme.felt, radius=CARD_RADIUS, edge=edge)


def pay_table_height(pays: dict[HandType, int]) -> float:
    return _PAY_HEADING + _PAY_ROW * len(pays) + 6


def draw_pay_table(
    surface: Surface, box: Box, title: str, pays: dict[HandType, int], lit: Set[HandType]
) -> None:
    theme = surface.theme
    if pays:
        surface.write(box.row(0, _PAY_HEADING), title, style=SUBHEADING, colour=theme.accent)
    for place, (hand_type, times) in enumerate(pays.items()):
        name, odds = type_name(hand_type), rulebook.odds_paid(times)
        row, paying = box.row(_PAY_HEADING + place * _PAY_ROW, _PAY_ROW), hand_type in lit
        if paying:
            surface.rounded_box(row.inset(-6, 0), theme.accent, radius=6)
        colour = theme.mat if paying else theme.text
        used = surface.write(row, odds, style=STRONG, colour=colour, align="right")
        surface.write(row.column(0, row.width - used - 2), name, style=BODY, colour=colour)


def _draw_lamplight(surface: Surface, layout: Layout) -> None:
    """A pool of light, made of ovals so close in colour that their edges do not show.

    The main button lies wholly inside the smallest oval, so it has one plain colour behind it.
    """
    theme, felt, centre = surface.theme, layout.felt, layout.prompt.centre
    lit = Box.around(centre, felt.width, 2 * (centre.imag - felt.y))
    for ring in range(1, _GLOW_RINGS + 1):
        share = ring / _GLOW_RINGS
        oval = lit.inset(share * (lit.width / 2 - 200), 0.36 * share * lit.height)
        fill = mix(theme.felt, theme.glow, share)
        surface.create_oval(surface.edges(oval), fill=fill, outline="")
