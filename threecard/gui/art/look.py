"""One theme at one size: its fonts, and the images of its panels, buttons and chips."""

import tkinter as tk
from collections.abc import Callable, Hashable
from functools import wraps
from math import ceil
from tkinter import font
from typing import Concatenate, ParamSpec, TypeVar

from threecard.gui.art import shapes
from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import CHIP_FACE, CHIP_TEXT, Theme, mix

Font = tuple[str, int, str]
Layer = tuple[float, str]  # How far in from the edge a colour begins.

CHIP_RADIUS = 19
_CHIP_COLOURS = {100: "#26242c", 25: "#1f8a4c", 10: "#2a62c4", 0: "#c22b33"}

P = ParamSpec("P")
S = TypeVar("S", bound="ImageMaker")


class ImageMaker:
    """Makes images at one scale, and keeps them: Tk blanks an image that Python lets go of."""

    def __init__(self, root: tk.Misc, theme: Theme, scale: float) -> None:
        self.root, self.theme, self.scale = root, theme, scale
        self.images: dict[Hashable, tk.PhotoImage] = {}

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def centred(self, width: float, height: float, zoom: float = 1) -> Picture:
        """A picture for shapes that lie around the origin."""
        across, down = ceil(width * self.scale / 2), ceil(height * self.scale / 2)
        return Picture(2 * across, 2 * down, self.scale * zoom, complex(across, down))

    def quarter(self, radius: float, zoom: float = 1) -> Picture:
        """The top left of such a picture. For a symmetrical shape, the rest can be unfolded."""
        size = ceil(radius * self.scale)
        return Picture(size, size, self.scale * zoom, complex(size, size))

    def photo(self, picture: Picture, width: int = 0, height: int = 0) -> tk.PhotoImage:
        return tk.PhotoImage(master=self.root, format="png", data=picture.png(width, height))


def painted_once(
    draw: Callable[Concatenate[S, P], tk.PhotoImage],
) -> Callable[Concatenate[S, P], tk.PhotoImage]:
    """Draw each image once. Unlike `functools.cache`, this lets them go with their maker."""

    @wraps(draw)
    def from_store(maker: S, /, *args: P.args, **kwargs: P.kwargs) -> tk.PhotoImage:
        key = draw.__name__, args, tuple(kwargs.items())
        if key not in maker.images:
            maker.images[key] = draw(maker, *args, **kwargs)
        return maker.images[key]

    return from_store


class Look(ImageMaker):
    def __init__(self, root: tk.Misc, theme: Theme, scale: float) -> None:
        super().__init__(root, theme, scale)
        self._button_corners: dict[tuple[int, tuple[Layer, ...]], Picture] = {}
        installed = set(font.families(root))
        self._heading, self._body = (
            next((family for family in wanted if family in installed), wanted[-1])
            for wanted in (theme.heading_fonts, theme.body_fonts)
        )

    def font(self, size: float, style: str = "normal") -> Font:
        """A font `size` units high, in the style "normal", "bold" or "heading"."""
        family = self._heading if style == "heading" else self._body
        # A negative size is in pixels, which the screen's density does not change.
        return family, -max(1, self.px(size)), "normal" if style == "normal" else "bold"

    @painted_once
    def corner(self, radius: int, colour: str, right: bool, lower: bool) -> tk.PhotoImage:
        if right or lower:
            top_left = self.corner(radius, colour, False, False)
            image = tk.PhotoImage(master=self.root)
            flips = -1 if right else 1, -1 if lower else 1
            self.root.tk.call(image, "copy", top_left, "-subsample", *flips)
            return image
        picture = Picture(radius, radius)
        picture.fill(shapes.rounded_corner(0, radius, radius), colour)
        return self.photo(picture)

    @painted_once
    def button(self, width: int, height: int, layers: tuple[Layer, ...]) -> tk.PhotoImage:
        """Rounded boxes one inside another. One corner is painted; the rest is stretched."""
        size = min(self.px(self.theme.rounding + 6), min(width, height) // 2)
        outer_radius = min(size - 1, self.px(self.theme.rounding + 3)) if self.theme.rounding else 0
        if (size, layers) not in self._button_corners:
            picture = self._button_corners[size, layers] = Picture(size, size)
            picture.fill(shapes.rounded_corner(0, 0, size), self.theme.mat)
            for inset, colour in layers:
                edge = self.px(inset)
                picture.fill(shapes.rounded_corner(edge, max(0, outer_radius - edge), size), colour)
            picture.unfold()
        return self.photo(self._button_corners[size, layers], width, height)

    @painted_once
    def spot(self) -> tk.PhotoImage:
        """The ring that a bet stands in."""
        picture = self.quarter(CHIP_RADIUS + 3)
        picture.fill(shapes.ring(0, CHIP_RADIUS + 3, 1.2), self.theme.accent)
        picture.unfold()
        return self.photo(picture)

    def chip(self, dollars: int) -> tk.PhotoImage:
        return self._chip(next(ink for least, ink in _CHIP_COLOURS.items() if dollars >= least))

    @painted_once
    def _chip(self, colour: str) -> tk.PhotoImage:
        picture = self.quarter(CHIP_RADIUS, CHIP_RADIUS / 100)
        picture.fill(shapes.circle(0, 100), mix(colour, "#000000", 0.35))
        picture.fill(shapes.circle(0, 95), colour)
        picture.fill(shapes.around(shapes.path("M-15 -96 L15 -96 12 -76 -12 -76"), 8), CHIP_FACE)
        picture.fill(shapes.circle(0, 67), CHIP_FACE)
        picture.unfold()
        return self.photo(picture)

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
                mark = left + 2 + (chip + place) * 7 % 16  # Scattered, as in a real stack.
                top, bottom = px(y), px(y + 5.25) - max(1, px(0.8))
                image.put(mix(colour, CHIP_FACE, 0.1), to=(px(left), top, px(left + 23.5), bottom))
                image.put(CHIP_FACE, to=(px(mark), top, px(mark + 4), bottom))
        return image

    @painted_once
    def padlock(self) -> tk.PhotoImage:
        picture = self.centred(16, 20)
        shackle = shapes.path("M-4 0 L-4 -4 C-4 -10 4 -10 4 -4 L4 0")
        body = shapes.rounded_box(-7, -2, 7, 9, 2)
        picture.fill(shapes.stroke(shackle, 2) + body, self.theme.accent)
        picture.fill(shapes.stroke(shapes.path("M0 2 L0 5"), 2.4), self.theme.mat)
        return self.photo(picture)
