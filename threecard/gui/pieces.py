"""Cards and chips: lying on the table, and on the move."""

from threecard.card import Card
from threecard.gui.art.cards import CardArt
from threecard.gui.art.themes import CHIP_TEXT
from threecard.gui.layout import Box
from threecard.gui.surface import Surface
from threecard.rules import HAND_SIZE
from threecard.words import hand_name, money

MOVING = "moving"  # The key of whatever is in motion, which lasts for one frame.


class HandView:
    """Three places for cards, and the hand's name once all of them are face up."""

    def __init__(self, surface: Surface, key: str) -> None:
        self._surface, self._key = surface, key
        self.clear()

    def clear(self) -> None:
        self.face_down: set[int] = set()
        self.face_up: dict[int, Card] = {}
        self.remark = ""

    def draw(self, art: CardArt, places: list[complex], name_box: Box) -> None:
        self._art, self._places, self._name_box = art, places, name_box

    def refresh(self) -> None:
        for place, centre in enumerate(self._places):
            image = self._art.back() if place in self.face_down else self._art.outline()
            if place in self.face_up:
                image = self._art.face(self.face_up[place])
            self._surface.picture(image, centre, f"{self._key}-card{place}")
        cards = list(self.face_up.values())
        name = hand_name(cards) + self.remark if len(cards) == HAND_SIZE else ""
        colour, key = self._surface.look.theme.text, f"{self._key}-hand"
        self._surface.write(self._name_box, name, 14, colour, "bold", "center", key)

    def slide(self, place: int, start: complex, progress: float) -> None:
        centre = between(start, self._places[place], progress)
        self._surface.picture(self._art.back(), centre, MOVING)

    def turn(self, place: int, card: Card, progress: float) -> None:
        self._surface.picture(self._art.turning(card, progress), self._places[place], MOVING)


def draw_chip(surface: Surface, dollars: int, centre: complex, key: str) -> None:
    """A chip with its value on it, or nothing for $0."""
    surface.picture(surface.look.chip(dollars) if dollars else None, centre, key)
    label = money(dollars).replace(",", "") if dollars else ""
    box = Box(centre.real - 17, centre.imag - 8, 34, 16)
    size = min(11, 30 / max(len(label), 1))
    surface.write(box, label, size, CHIP_TEXT, "bold", "center", f"{key}-value")


def between(start: complex, end: complex, progress: float) -> complex:
    """A point on a journey that starts and ends gently."""
    return start + (end - start) * progress**2 * (3 - 2 * progress)
