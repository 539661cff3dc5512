"""Cards and chips: lying on the table, and on the move."""

import tkinter as tk

from threecard.card import Card
from threecard.gui.art import shapes
from threecard.gui.art.cards import CARD_RADIUS, CardArt
from threecard.gui.art.look import CAPTION, LABEL
from threecard.gui.art.themes import CARD_EDGE, CARD_FACE, CHIP_TEXT
from threecard.gui.box import Box
from threecard.gui.surface import Surface
from threecard.rules import HAND_SIZE
from threecard.words import hand_name, money

MOVING = "moving"  # The key of whatever is in motion, which lasts for one frame.

_SHADOW = 1.5 + 2.5j
_TURNED_WIDTHS = (1, 1), (3, 4), (2, 3), (1, 2), (1, 3), (1, 4), (1, 8)  # As fractions.
_MARK_WIDTH = 3.5
PILL_HEIGHT = 16


class HandView:
    """Three places for cards, and the hand's name once all of them are face up."""

    def __init__(self, surface: Surface, key: str) -> None:
        self._surface, self._key = surface, key
        self.clear()

    def clear(self) -> None:
        self.cards: list[Card | None] = []  # Those that have arrived. None is face down.
        self.folded = False
        self.marks: dict[int, str] = {}  # The words on a deciding card, by its place.
        self.remark = ""

    @property
    def face_up(self) -> list[Card]:
        """The whole hand, or nothing while any of it is unseen."""
        seen = [card for card in self.cards if card]
        return seen if len(seen) == HAND_SIZE else []

    def arrange(self, art: CardArt, places: list[Box], name_box: Box) -> None:
        self._art, self._places, self._name_box = art, places, name_box

    def refresh(self) -> None:
        surface, art = self._surface, self._art
        for place, box in enumerate(self._places):
            key = f"{self._key}-card{place}"
            if place < len(self.cards):
                card = self.cards[place]
                image = (art.faded if self.folded else art.face)(card) if card else art.back()
                mark = self.marks.get(place, "")
                surface.show(key, draw_card, surface, box, image, faded=self.folded, mark=mark)
            else:
                surface.hide(key)
        surface.show(
            f"{self._key}-hand",
            surface.write,
            self._name_box,
            hand_name(self.face_up) + self.remark if self.face_up else "",
            style=CAPTION,
            colour=surface.theme.muted if self.folded else surface.theme.text,
            align="center",
        )

    def slide(self, place: int, start: complex, progress: float) -> None:
        box = self._places[place]
        box = box.moved(between(start, box.centre, progress) - box.centre)
        self._surface.show(MOVING, draw_card, self._surface, box, self._art.back())

    def turn(self, place: int, card: Card, progress: float) -> None:
        """The card's back narrows, and then its face widens."""
        side = self._art.back() if progress < 0.5 else self._art.face(card)
        share = min(_TURNED_WIDTHS, key=lambda n: abs(n[0] / n[1] - abs(2 * progress - 1)))
        self._surface.show(f"{self._key}-card{place}", self._draw_narrowed, place, side, share)

    def _draw_narrowed(self, place: int, side: tk.PhotoImage, share: tuple[int, int]) -> None:
        self._narrowed = self._art.narrowed(side, *share)  # Tk blanks an image that is let go of.
        box = self._places[place]
        draw_card(self._surface, box.middle(box.width * share[0] / share[1]), self._narrowed)


def draw_card(
    surface: Surface, box: Box, image: tk.PhotoImage, *, faded: bool = False, mark: str = ""
) -> None:
    """The picture is square and opaque, which Tk draws fastest. The card around it is not."""
    theme = surface.theme
    paper, edge = (theme.faded(ink) if faded else ink for ink in (CARD_FACE, CARD_EDGE))
    if mark:
        surface.rounded_box(box.inset(-_MARK_WIDTH), theme.accent, radius=CARD_RADIUS + _MARK_WIDTH)
    else:  # A plain polygon, as each smooth corner costs a trip to the X server.
        shade = box.moved(_SHADOW)
        radius = min(CARD_RADIUS, shade.width / 2)
        (outline,) = shapes.rounded_box(shade.x, shade.y, shade.right, shade.bottom, radius)
        surface.polygon(outline, theme.shadow)
    surface.rounded_box(box, paper, radius=CARD_RADIUS, edge=edge, edge_width=0.7)
    surface.picture(image, box.centre)
    if mark:  # On the left, which the next card never covers.
        tab = box.row(-PILL_HEIGHT + 2, PILL_HEIGHT).column(0, 62).moved(-1)
        draw_pill(surface, tab, mark, theme.accent)


def draw_chip(surface: Surface, centre: complex, dollars: int) -> None:
    surface.picture(surface.look.chip(dollars), centre)
    label = money(dollars).replace(",", "")
    style = LABEL._replace(size=min(LABEL.size, 30 / len(label)))
    surface.write(Box.around(centre, 36, 16), label, style=style, colour=CHIP_TEXT, align="center")


def draw_pill(surface: Surface, box: Box, text: str, fill: str) -> None:
    surface.rounded_box(box, fill, radius=box.height / 2)
    surface.write(box, text, style=LABEL, colour=surface.theme.mat, align="center")


def between(start: complex, end: complex, progress: float) -> complex:
    """A point on a journey that starts and ends gently."""
    return start + (end - start) * progress**2 * (3 - 2 * progress)
