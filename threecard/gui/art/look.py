"""One theme at one size: its fonts, and the images of its corners, buttons and chips."""

import tkinter as tk
from collections.abc import Iterator, Sequence
from functools import partial
from tkinter import font
from typing import Literal, NamedTuple

from threecard.gui.art import shapes, symbols
from threecard.gui.art.images import ImageMaker, painted_once
from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import CARD_FACE, CHIP_FACE, CHIP_TEXT, Theme, mix

Layer = tuple[float, str]  # A distance in from a button's edge, and the colour that begins there.

RING_RADIUS = 22

_CHIP_RADIUS = RING_RADIUS - 2.5
_CHIP_COLOURS = {100: "#26242c", 25: "#1f8a4c", 10: "#2a62c4", 0: "#c22b33"}
_ICON_SIZE = 64
_SMALLEST_TEXT = 6


class TextStyle(NamedTuple):
    size: float
    face: Literal["normal", "bold", "heading"]

    def shrinking(self) -> Iterator["TextStyle"]:
        """This style, and then ever smaller ones to try, for text that must fit somewhere."""
        style = self
        yield style
        while style.size > _SMALLEST_TEXT:
            style = style._replace(size=style.size - 0.5)
            yield style


TINY, SMALL, BODY = TextStyle(10, "normal"), TextStyle(11, "normal"), TextStyle(12, "normal")
LABEL, STRONG, CAPTION = TextStyle(11, "bold"), TextStyle(12, "bold"), TextStyle(14, "bold")
PROSE = TextStyle(13, "normal")
PROMPT = AMOUNT = TextStyle(17, "bold")
RESULT = TextStyle(22, "bold")
SUBHEADING, HEADING = TextStyle(14, "heading"), TextStyle(17, "heading")
FANFARE = TextStyle(34, "heading")


class Look(ImageMaker):
    def __init__(self, root: tk.Misc, theme: Theme, scale: float) -> None:
        super().__init__(root, theme, scale)
        self._button_corners: dict[object, Picture] = {}
        installed = set(font.families(root))
        self._heading, self._body = (
            next((family for family in wanted if family in installed), wanted[-1])
            for wanted in (theme.heading_fonts, theme.body_fonts)
        )

    def font(self, style: TextStyle) -> tuple[str, int, str]:
        family = self._heading if style.face == "heading" else self._body
        # A negative size is in pixels, which the screen's density does not change.
        return family, -self.line_px(style.size), "normal" if style.face == "normal" else "bold"

    def style_that_fits(self, style: TextStyle, lines: Sequence[str], width: int) -> TextStyle:
        """The largest style, up to this one, in which no line is wider than `width` pixels."""
        for attempt in style.shrinking():
            measure = partial(self.root.tk.call, "font", "measure", self.font(attempt))
            if all(measure(line) <= width for line in lines):
                break
        return attempt

    @painted_once
    def corner(
        self, radius: int, fill: str, edge: str, rim: int, right: bool, lower: bool
    ) -> tk.PhotoImage:
        """A corner of a rounded box, whose `edge` colour is `rim` pixels wide."""
        if right or lower:
            top_left = self.corner(radius, fill, edge, rim, False, False)
            image = tk.PhotoImage(master=self.root)
            flips = -1 if right else 1, -1 if lower else 1
            self.root.tk.call(image, "copy", top_left, "-subsample", *flips)
            return image
        picture = Picture(radius, radius)
        if rim:
            picture.fill(shapes.rounded_corner(0, radius, radius), edge)
        picture.fill(shapes.rounded_corner(rim, max(0, radius - rim), radius), fill)
        return self.photo(picture)

    @painted_once
    def button(
        self, width: int, height: int, backdrop: str, layers: tuple[Layer, ...]
    ) -> tk.PhotoImage:
        """Rounded boxes, one inside another. One corner is painted, then mirrored and stretched."""
        size = min(self.px(self.theme.rounding + 6), min(width, height) // 2)
        outer_radius = min(size - 1, self.px(self.theme.rounding + 3)) if self.theme.rounding else 0
        if (size, backdrop, layers) not in self._button_corners:
            picture = self._button_corners[size, backdrop, layers] = Picture(size, size)
            picture.fill(shapes.rounded_corner(0, 0, size), backdrop)
            edge = -1
            for inset, colour in layers:
                edge = max(self.px(inset), edge + 1)  # Each layer is at least a pixel wide.
                picture.fill(shapes.rounded_corner(edge, max(0, outer_radius - edge), size), colour)
            picture.unfold()
        return self.photo(self._button_corners[size, backdrop, layers], width, height)

    @painted_once
    def ring(self) -> tk.PhotoImage:
        """The circle that a bet stands in."""
        picture = self.quarter(RING_RADIUS)
        picture.fill(shapes.ring(0, RING_RADIUS, 1.2), self.theme.accent)
        picture.unfold()
        return self.photo(picture)

    def chip(self, dollars: int) -> tk.PhotoImage:
        return self._chip(next(ink for least, ink in _CHIP_COLOURS.items() if dollars >= least))

    @painted_once
    def _chip(self, colour: str) -> tk.PhotoImage:
        return self.photo(_paint_chip(self.quarter(_CHIP_RADIUS, _CHIP_RADIUS / 100), colour))

    @painted_once
    def rack(self) -> tk.PhotoImage:
        """The dealer's chips, on edge in a tray."""
        px = self.px
        picture = Picture(px(7), px(7))
        picture.fill(shapes.rounded_corner(0, px(5), px(7)), self.theme.rail)
        picture.fill(shapes.rounded_corner(px(2.5), px(3), px(7)), CHIP_TEXT)
        picture.unfold()
        image = self.photo(picture, px(58), px(94))
        for place, colour in enumerate(_CHIP_COLOURS.values()):
            left = 4.5 + 25.5 * (place % 2)
            for chip in range(8):
                y = 4.5 + 43.5 * (place // 2) + 5.25 * chip
                mark = left + 2 + (chip + place) * 7 % 16  # The marks vary, as in a real stack.
                top, bottom = px(y), px(y + 5.25) - self.line_px(0.8)
                image.put(mix(colour, CHIP_FACE, 0.1), to=(px(left), top, px(left + 23.5), bottom))
                image.put(CHIP_FACE, to=(px(mark), top, px(mark + 4), bottom))
        return image

    @painted_once
    def padlock(self) -> tk.PhotoImage:
        picture = self.centred(24, 24)
        shackle = shapes.path("M-3.5 0 L-3.5 -3 C-3.5 -8.5 3.5 -8.5 3.5 -3 L3.5 0")
        picture.fill(shapes.circle(0, 11.5), self.theme.accent)
        body = shapes.rounded_box(-5.5, -2, 5.5, 6.5, 1.5)
        picture.fill(shapes.stroke(shackle, 1.8) + body, self.theme.mat)
        return self.photo(picture)

    @painted_once
    def suit(self, suit: str, size: float) -> tk.PhotoImage:
        """A suit's symbol on a card's white, to stand beside text of this size."""
        picture = self.centred(size, size, 0.85 * size / 100)
        picture.fill(shapes.rounded_box(-99, -99, 99, 99, 0), CARD_FACE)
        picture.fill(symbols.SUITS[suit], self.theme.suits[suit])
        return self.photo(picture)

    @painted_once
    def pointer(self) -> tk.PhotoImage:
        """A triangle that points up."""
        picture = self.centred(22, 10)
        picture.fill(shapes.path("M0 -5 L10 5 -10 5"), self.theme.accent)
        return self.photo(picture)

    @painted_once
    def bulb(self) -> tk.PhotoImage:
        picture = self.centred(10, 10)
        picture.fill(shapes.circle(0, 4.6), mix(self.theme.accent, "#000000", 0.35))
        picture.fill(shapes.circle(0, 3.4), "#ffffff")
        return self.photo(picture)

    @painted_once
    def star(self) -> tk.PhotoImage:
        picture = self.centred(36, 36)
        picture.fill(shapes.around(shapes.path("M0 0 L-4.4 -6 0 -17 4.4 -6"), 5), self.theme.accent)
        return self.photo(picture)

    @painted_once
    def icon(self) -> tk.PhotoImage:
        """A chip with a spade on it."""
        half = _ICON_SIZE // 2
        picture = Picture(half, half, half / 100, complex(half, half))
        _paint_chip(picture, _CHIP_COLOURS[0]).fill(symbols.SUITS["S"], CHIP_TEXT)
        return self.photo(picture)


def _paint_chip(quarter: Picture, colour: str) -> Picture:
    """A chip of radius 100, unfolded from its top left quarter."""
    quarter.fill(shapes.circle(0, 100), mix(colour, "#000000", 0.35))
    quarter.fill(shapes.circle(0, 95), colour)
    quarter.fill(shapes.around(shapes.path("M-15 -96 L15 -96 12 -76 -12 -76"), 8), CHIP_FACE)
    quarter.fill(shapes.circle(0, 67), CHIP_FACE)
    quarter.unfold()
    return quarter
