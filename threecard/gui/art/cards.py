"""Card images, pasted together from parts that are painted once for each theme and size."""

import tkinter as tk

from threecard.card import ACE, Card
from threecard.gui.art import courts, shapes, symbols
from threecard.gui.art.look import ImageMaker, painted_once
from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import CARD_FACE

CARD_WIDTH, CARD_HEIGHT = 74, 104

_CARD_SIDES = CARD_WIDTH, CARD_HEIGHT
_MARGIN = 2  # Around every card, for its shadow.
_RADIUS = 6
_EDGE = "#9a9588"
_INDEX_AT, _INDEX_SIZE = -27 - 39j, 13
_CORNER_PIP_AT, _CORNER_PIP_SIZE = -27 - 24.5j, 10.5
_PIP_SPREAD, _PIP_SIZE, _ACE_SIZE = 12.3 + 33j, 14.6, 38
_COURT_WIDTH = 39
_TURN_STEPS = 8


class CardArt(ImageMaker):
    @painted_once
    def face(self, card: Card) -> tk.PhotoImage:
        image = self._blank().copy()
        if card.value in courts.FIGURES:
            self._paste(image, self._court(card.value), 0)
            self._paste_twice(image, self._pip(card.suit, 7.5), 14.5 - 33j)
        elif card.value == ACE:
            self._paste(image, self._pip(card.suit, _ACE_SIZE), 0)
        else:
            for column, row in symbols.PIP_LAYOUTS[card.value]:
                at = complex(column * _PIP_SPREAD.real, row * _PIP_SPREAD.imag)
                self._paste(image, self._pip(card.suit, _PIP_SIZE), at, upside_down=row > 0)
        self._paste_twice(image, self._index(card.value, self.theme.suits[card.suit]), _INDEX_AT)
        self._paste_twice(image, self._pip(card.suit, _CORNER_PIP_SIZE), _CORNER_PIP_AT)
        return image

    @painted_once
    def back(self) -> tk.PhotoImage:
        theme, tile_size = self.theme, self.px(7.5)
        tile = Picture(tile_size, tile_size, tile_size / 10)
        tile.fill(shapes.path(theme.back_motif), theme.back_ink)
        medallion = self.quarter(17)
        medallion.fill(shapes.circle(0, 16.5), theme.back)
        medallion.fill(shapes.ring(0, 14.5, 1.2), CARD_FACE)
        petals = shapes.around(shapes.path("M0 2 L2.2 7 0 12 -2.2 7"), 8)
        medallion.fill(petals, CARD_FACE)
        medallion.unfold()

        image = self._blank(theme.back).copy()
        # Whole tiles only, so that the pattern is centred.
        across, down = (self.px(side - 11) // tile_size * tile_size for side in _CARD_SIDES)
        left, top = (image.width() - across) // 2, (image.height() - down) // 2
        pattern = self.photo(tile)
        self.root.tk.call(image, "copy", pattern, "-to", left, top, left + across, top + down)
        self._paste(image, self.photo(medallion), 0)
        return image

    @painted_once
    def outline(self) -> tk.PhotoImage:
        """The faint mark where a card will lie."""
        radius, line = self.px(_RADIUS), max(1, self.px(1))
        size = 2 * radius + 1
        (outer,) = shapes.rounded_box(0, 0, size, size, radius)
        (inner,) = shapes.rounded_box(line, line, size - line, size - line, radius - line)
        picture = Picture(size, size)
        picture.fill([outer, inner[::-1]], self.theme.muted, opacity=0.3)
        return self.photo(picture, *(2 * self.px(side / 2) for side in _CARD_SIDES))

    def turning(self, card: Card, progress: float) -> tk.PhotoImage:
        """The card part-way over: its back narrows, then its face widens."""
        side = self.back() if progress < 0.5 else self.face(card)
        steps = max(1, round(abs(2 * progress - 1) * _TURN_STEPS))
        # Tk scales by whole factors only, so repeat the columns and then thin them.
        wide, narrow = tk.PhotoImage(master=self.root), tk.PhotoImage(master=self.root)
        self.root.tk.call(wide, "copy", side, "-zoom", steps, 1, "-compositingrule", "set")
        self.root.tk.call(narrow, "copy", wide, "-subsample", _TURN_STEPS, 1)
        return narrow

    @painted_once
    def _blank(self, centre: str = "") -> tk.PhotoImage:
        """A card with nothing on it, stretched from its corners."""
        margin, radius, line = self.px(_MARGIN), self.px(_RADIUS), max(1, self.px(0.6))
        size = 2 * (2 * margin + radius) + 1

        def box(inset: float) -> shapes.Shape:
            near, far = margin + inset, size - margin - inset
            return shapes.rounded_box(near, near, far, far, max(radius - inset, radius / 2))

        picture = Picture(size, size)
        for drop in margin, margin / 2:
            picture.fill(shapes.moved(box(0), complex(drop / 2, drop)), "#000000", opacity=0.22)
        picture.fill(box(0), _EDGE)
        picture.fill(box(line), CARD_FACE)
        if centre:
            picture.fill(box(self.px(4.5)), centre)
        width, height = (2 * (self.px(side / 2) + margin) for side in _CARD_SIDES)
        return self.photo(picture, width, height)

    @painted_once
    def _pip(self, suit: str, size: float) -> tk.PhotoImage:
        picture = self.centred(size * 1.05, size * 1.05, size / 100)
        picture.fill(symbols.SUITS[suit], self.theme.suits[suit])
        return self.photo(picture)

    @painted_once
    def _index(self, value: int, colour: str) -> tk.PhotoImage:
        picture = self.centred(_INDEX_SIZE * 1.1, _INDEX_SIZE * 1.4, _INDEX_SIZE / 100)
        picture.fill(symbols.index(value), colour)
        return self.photo(picture)

    @painted_once
    def _court(self, value: int) -> tk.PhotoImage:
        """A two-headed figure in a frame."""
        line = max(1, self.px(0.8))
        across = self.px(_COURT_WIDTH / 2)
        scale = 2 * across / courts.WIDTH
        down = round(courts.HEIGHT * scale)
        half = Picture(2 * across, down, scale, across)
        for shape, colour in courts.FIGURES[value]:
            half.fill(shape, colour)

        width, height = 2 * (across + line), 2 * (down + line)
        image = tk.PhotoImage(master=self.root, width=width, height=height)
        image.put(courts.GOLD, to=(0, 0, width, height))
        image.put(courts.PAPER, to=(line, line, width - line, height - line))
        figure = self.photo(half)
        self.root.tk.call(image, "copy", figure, "-to", line, line)
        self.root.tk.call(image, "copy", figure, "-to", line, line + down, "-subsample", -1, -1)
        return image

    def _paste_twice(self, image: tk.PhotoImage, part: tk.PhotoImage, at: complex) -> None:
        self._paste(image, part, at)
        self._paste(image, part, -at, upside_down=True)

    def _paste(
        self, image: tk.PhotoImage, part: tk.PhotoImage, at: complex, upside_down: bool = False
    ) -> None:
        """Put the middle of `part` at an offset from the middle of `image`."""
        left = (image.width() - part.width()) // 2 + self.px(at.real)
        top = (image.height() - part.height()) // 2 + self.px(at.imag)
        step = -1 if upside_down else 1
        self.root.tk.call(image, "copy", part, "-to", left, top, "-subsample", step, step)
