"""The pictures on cards, pasted together from parts that are painted once.

A card's *index* is the rank in its corner, and a *pip* is one suit symbol.
"""

import tkinter as tk

from threecard.card import ACE, Card
from threecard.gui.art import courts, shapes, symbols
from threecard.gui.art.images import ImageMaker, painted_once
from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import CARD_FACE, FADE

CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS = 98, 138, 7
SMALL_CARD_WIDTH, SMALL_CARD_HEIGHT = 34, 52

_FACE_MARGIN, _BACK_MARGIN = 3, 5.5  # The images stop this short of the card's edge.
_INDEX_AT, _INDEX_SIZE = -36 - 52j, 17.5
_CORNER_PIP_AT, _CORNER_PIP_SIZE = -36 - 32.5j, 14
_PIP_SPREAD, _PIP_SIZE, _ACE_SIZE = 16.3 + 44j, 19.4, 50
_COURT_WIDTH, _COURT_PIP_AT, _COURT_PIP_SIZE = 52, 19.3 - 44j, 10
_SMALL_PIP_SIZE = 16
_TILE_SIZE, _MEDALLION_RADIUS = 9.5, 21
_OVERWRITE = "-compositingrule", "set"


class CardArt(ImageMaker):
    @painted_once
    def face(self, card: Card) -> tk.PhotoImage:
        image = self._blank(_FACE_MARGIN, CARD_FACE)
        if card.value in courts.FIGURES:
            self._paste(image, self._court(card.value), 0)
            self._paste_twice(image, self._pip(card.suit, _COURT_PIP_SIZE), _COURT_PIP_AT)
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
    def small_face(self, card: Card) -> tk.PhotoImage:
        """A face for a card that is too small for pips: just its index above its suit."""
        image = self.plain(2 * self.px(12), 2 * self.px(22), CARD_FACE)
        self._paste(image, self._index(card.value, self.theme.suits[card.suit]), -9.5j)
        self._paste(image, self._pip(card.suit, _SMALL_PIP_SIZE), 12j)
        return image

    @painted_once
    def faded(self, card: Card) -> tk.PhotoImage:
        """A folded card: its face, under a veil of the mat's colour."""
        image = self.face(card).copy()
        width, height = image.width(), image.height()
        veil = Picture(width, 1)
        veil.fill(shapes.path(f"M0 0 L{width} 0 {width} 1 0 1"), self.theme.mat, opacity=FADE)
        self.root.tk.call(image, "copy", self.photo(veil), "-to", 0, 0, width, height)
        return image

    @painted_once
    def back(self) -> tk.PhotoImage:
        theme, tile_size = self.theme, self.px(_TILE_SIZE)
        tile = Picture(tile_size, tile_size, tile_size / 10)
        tile.fill(shapes.path("M0 0 L10 0 10 10 0 10"), theme.back)
        tile.fill(shapes.path(theme.back_motif), theme.back_ink)
        medallion = self.quarter(_MEDALLION_RADIUS, _MEDALLION_RADIUS / 17)
        medallion.fill(shapes.circle(0, 16.5), theme.back)
        medallion.fill(shapes.ring(0, 14.5, 1.2), CARD_FACE)
        petals = shapes.around(shapes.path("M0 2 L2.2 7 0 12 -2.2 7"), 8)
        medallion.fill(petals, CARD_FACE)
        medallion.unfold()

        image = self._blank(_BACK_MARGIN, theme.back)
        width, height = image.width(), image.height()
        # Only whole tiles are used, so that the pattern is centred.
        left, top = (
            ((side - self.px(2)) % tile_size + self.px(2)) // 2 for side in (width, height)
        )
        pattern = self.photo(tile)
        self.root.tk.call(image, "copy", pattern, "-to", left, top, width - left, height - top)
        self._paste(image, self.photo(medallion), 0)
        return image

    def narrowed(self, side: tk.PhotoImage, times: int, over: int) -> tk.PhotoImage:
        """One side of a turning card, squeezed to `times / over` of its width."""
        # Tk scales by whole factors only, so repeat the columns and then thin them.
        if times == over:
            return side
        wide, narrow = side, tk.PhotoImage(master=self.root)
        if times > 1:
            wide = tk.PhotoImage(master=self.root)
            self.root.tk.call(wide, "copy", side, "-zoom", times, 1, *_OVERWRITE)
        self.root.tk.call(narrow, "copy", wide, "-subsample", over, 1, *_OVERWRITE)
        return narrow

    def _blank(self, margin: float, colour: str) -> tk.PhotoImage:
        width, height = (2 * self.px(side / 2 - margin) for side in (CARD_WIDTH, CARD_HEIGHT))
        return self.plain(width, height, colour)

    @painted_once
    def _pip(self, suit: str, size: float) -> tk.PhotoImage:
        picture = self.centred(size * 1.05, size * 1.05, size / 100)
        picture.fill(symbols.SUITS[suit], self.theme.suits[suit])
        return self.photo(picture)

    @painted_once
    def _index(self, value: int, colour: str) -> tk.PhotoImage:
        picture = self.centred(_INDEX_SIZE * 0.96, _INDEX_SIZE * 1.4, _INDEX_SIZE / 100)
        picture.fill(symbols.index(value), colour)
        return self.photo(picture)

    @painted_once
    def _court(self, value: int) -> tk.PhotoImage:
        """A two-headed figure in a frame."""
        line = self.line_px(1)
        across = self.px(_COURT_WIDTH / 2)
        scale = 2 * across / courts.WIDTH
        down = round(courts.HEIGHT * scale)
        half = Picture(2 * across, down, scale, across)
        for shape, colour in courts.FIGURES[value]:
            half.fill(shape, colour)

        width, height = 2 * (across + line), 2 * (down + line)
        image = self.plain(width, height, courts.GOLD)
        image.put(courts.PAPER, to=(line, line, width - line, height - line))
        figure = self.photo(half)
        self.root.tk.call(image, "copy", figure, "-to", line, line)
        self.root.tk.call(image, "copy", figure, "-to", line, line + down, "-subsample", -1, -1)
        return image

    def _paste_twice(self, image: tk.PhotoImage, part: tk.PhotoImage, at: complex) -> None:
        """Paste a part, and paste it again upside down in the opposite corner."""
        self._paste(image, part, at)
        self._paste(image, part, -at, upside_down=True)

    def _paste(
        self, image: tk.PhotoImage, part: tk.PhotoImage, at: complex, upside_down: bool = False
    ) -> None:
        """Put the middle of `part` at an offset from the middle of `image`."""
        left = max(0, (image.width() - part.width()) // 2 + self.px(at.real))
        top = max(0, (image.height() - part.height()) // 2 + self.px(at.imag))
        step = -1 if upside_down else 1
        self.root.tk.call(image, "copy", part, "-to", left, top, "-subsample", step, step)
