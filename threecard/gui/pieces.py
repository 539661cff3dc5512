"""Cards and chips: lying on the table, and on the move."""

import tkinter as tk

from threecard.card import Card
from threecard.gui.art import shapes
from threecard.gui.art.cards import CARD_RADIUS, CardArt
from threecard.gui.art.look import CAPTION, LABEL, TextStyle
from threecard.gui.art.themes import CARD_EDGE, CARD_FACE, CHIP_TEXT
from threecard.gui.box import Box
from threecard.gui.surface import Surface
from threecard.rules import HAND_SIZE
from threecard.words import hand_name, money

MOVING = "moving"  # Whatever is in motion is shown under this key, and replaced in each frame.

_SHADOW = 1.5 + 2.5j
# The widths at which a turning card is drawn: 1/1, 3/4, 2/3 and so on.
_TURNED_WIDTHS = (1, 1), (3, 4), (2, 3), (1, 2), (1, 3), (1, 4), (1, 8)
_RISE = 6  # A card that rose any higher would uncover the lower index of the card under it.
_POINTER_FROM_LEFT = 46
PILL_HEIGHT = 16
# A caption longer than this example takes two lines, or it would shrink too much. The coach's
# remark on a mistake goes where that second line would be. They never meet, because this example
# is the longest caption that a mistake can have.
_LONGEST_ONE_LINE_CAPTION = len("Queen high: 10 loses to dealer's Jack")


class HandView:
    """Three places for cards, and the hand's name once all of them are face up."""

    def __init__(self, surface: Surface, key: str) -> None:
        self._surface, self._key = surface, key
        # Each turning card's image is kept here, because Tk blanks one that Python has freed.
        self._narrowed: dict[int, tk.PhotoImage] = {}
        self.clear()

    def clear(self) -> None:
        self.cards: list[Card | None] = []  # The cards dealt so far. None is a face-down card.
        self.folded = False
        self.raised: int | None = None  # The place of the card that decided the hand.
        self.remark = ""  # It follows the hand's name, as in "King high: 4 beats dealer's 3".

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
                if place == self.raised:
                    surface.show(key, _draw_raised_card, surface, box, image)
                else:
                    surface.show(key, draw_card, surface, box, image, faded=self.folded)
            else:
                surface.hide(key)
        name = hand_name(self.face_up) if self.face_up else ""
        caption, box = f"{name}: {self.remark}" if self.remark else name, self._name_box
        if len(caption) > _LONGEST_ONE_LINE_CAPTION:
            caption, box = f"{name}:\n{self.remark}", box.row(0, 2 * box.height - 2)
        surface.show(
            f"{self._key}-hand",
            surface.write,
            box,
            caption,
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
        wanted = abs(2 * progress - 1)

        def error(fraction: tuple[int, int]) -> float:
            times, over = fraction
            return abs(times / over - wanted)

        times, over = min(_TURNED_WIDTHS, key=error)
        key = f"{self._key}-card{place}"
        self._surface.show(key, self._draw_narrowed, place, side, times, over)

    def _draw_narrowed(self, place: int, side: tk.PhotoImage, times: int, over: int) -> None:
        self._narrowed[place] = image = self._art.narrowed(side, times, over)
        box = self._places[place]
        draw_card(self._surface, box.middle(box.width * times / over), image)


def draw_card(surface: Surface, box: Box, image: tk.PhotoImage, *, faded: bool = False) -> None:
    # The shadow is a plain polygon, because smooth corners would take four more images.
    shade = box.moved(_SHADOW)
    radius = min(CARD_RADIUS, shade.width / 2)
    (outline,) = shapes.rounded_box(shade.x, shade.y, shade.right, shade.bottom, radius)
    surface.polygon(outline, surface.theme.shadow)
    _draw_paper(surface, box, image, faded)


def _draw_raised_card(surface: Surface, box: Box, image: tk.PhotoImage) -> None:
    """The card rises a little, and a pointer stands under the part that is never covered."""
    _draw_paper(surface, box.moved(-_RISE * 1j), image, faded=False)
    surface.picture(surface.look.pointer(), complex(box.x + _POINTER_FROM_LEFT, box.bottom))


def _draw_paper(surface: Surface, box: Box, image: tk.PhotoImage, faded: bool) -> None:
    """Tk draws partly transparent images slowly, so only a card's four corners are transparent."""
    paper, edge = (surface.theme.faded(ink) if faded else ink for ink in (CARD_FACE, CARD_EDGE))
    surface.rounded_box(box, paper, radius=CARD_RADIUS, edge=edge, edge_width=0.7)
    surface.picture(image, box.centre)


def draw_chip(surface: Surface, centre: complex, dollars: int) -> None:
    surface.picture(surface.look.chip(dollars), centre)
    label = money(dollars).replace(",", "")
    style = LABEL._replace(size=min(LABEL.size, 30 / len(label)))
    surface.write(Box.around(centre, 36, 16), label, style=style, colour=CHIP_TEXT, align="center")


def draw_pill(surface: Surface, box: Box, text: str, fill: str, style: TextStyle = LABEL) -> None:
    surface.rounded_box(box, fill, radius=box.height / 2)
    surface.write(box, text, style=style, colour=surface.theme.mat, align="center")


def between(start: complex, end: complex, progress: float) -> complex:
    """A point on a journey that starts and ends gently."""
    return start + (end - start) * progress**2 * (3 - 2 * progress)
