"""Making Tk images at one scale, each of them once."""

import tkinter as tk
from collections.abc import Callable, Hashable
from functools import wraps
from math import ceil
from typing import Concatenate, ParamSpec, TypeVar

from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import Theme

P = ParamSpec("P")
Maker = TypeVar("Maker", bound="ImageMaker")


class ImageMaker:
    """Makes images and keeps them, because Tk blanks an image once Python has freed it."""

    def __init__(self, root: tk.Misc, theme: Theme, scale: float) -> None:
        self.root, self.theme, self.scale = root, theme, scale
        self.images: dict[Hashable, tk.PhotoImage] = {}

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def line_px(self, units: float) -> int:
        """The width of a line, which must not vanish on a small screen."""
        return max(1, self.px(units))

    def centred(self, width: float, height: float, zoom: float = 1) -> Picture:
        """A picture for shapes that lie around the origin."""
        across, down = ceil(width * self.scale / 2), ceil(height * self.scale / 2)
        return Picture(2 * across, 2 * down, self.scale * zoom, complex(across, down))

    def quarter(self, radius: float, zoom: float = 1) -> Picture:
        """The top left quarter of a centred picture. `unfold` mirrors it to make the rest."""
        size = ceil(radius * self.scale)
        return Picture(size, size, self.scale * zoom, complex(size, size))

    def photo(self, picture: Picture, width: int = 0, height: int = 0) -> tk.PhotoImage:
        return tk.PhotoImage(master=self.root, format="png", data=picture.png(width, height))

    def plain(self, width: int, height: int, colour: str) -> tk.PhotoImage:
        image = tk.PhotoImage(master=self.root, width=width, height=height)
        # Tk fills an image by repeating what it is given. A whole row is far faster than a pixel.
        image.put("{" + f"{colour} " * width + "}", to=(0, 0, width, height))
        return image


def painted_once(
    paint: Callable[Concatenate[Maker, P], tk.PhotoImage],
) -> Callable[Concatenate[Maker, P], tk.PhotoImage]:
    """Like `functools.cache`, but the images are freed along with the object that made them."""

    @wraps(paint)
    def from_store(maker: Maker, /, *args: P.args, **kwargs: P.kwargs) -> tk.PhotoImage:
        key = paint.__name__, args, tuple(kwargs.items())
        if key not in maker.images:
            maker.images[key] = paint(maker, *args, **kwargs)
        return maker.images[key]

    return from_store
