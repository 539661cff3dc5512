"""A canvas that is drawn on in table units."""

import tkinter as tk
from collections.abc import Callable, Sequence
from typing import Literal, ParamSpec

from threecard.gui.art.look import Look, TextStyle
from threecard.gui.art.themes import Theme
from threecard.gui.box import Box

Align = Literal["left", "center", "right"]
P = ParamSpec("P")


class Surface(tk.Canvas):
    """A canvas that turns table units into pixels, and redraws only what has changed.

    Whatever changes during a round is drawn through `show`, under a key such as "seat0-header".
    The rule is that everything a drawing depends on must be an argument of `show`:

        surface.show("seat0-header", draw_header, total)

    If `draw_header` read the total from a field instead, `show` would see the same arguments as
    last time and skip it, and the old total would stay on the screen. Only the theme and the
    layout need not be passed, because `begin` clears the canvas whenever they change.
    """

    look: Look

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=False)
        self._origin = 0j
        self._key = ""
        self._shown: dict[str, object] = {}
        self._depth_marks: dict[str, int] = {}

    @property
    def theme(self) -> Theme:
        return self.look.theme

    def begin(self, look: Look, background: str, origin: complex = 0) -> None:
        """Clear the canvas. Its top left corner will show the table's point `origin`."""
        self.delete("all")
        self._shown.clear()
        self._depth_marks.clear()
        self.look, self._origin = look, origin
        self.configure(background=background)

    def show(self, key: str, draw: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Call `draw` to replace this key's drawing, unless the arguments are as last time."""
        if self._shown.get(key) == (draw, args, kwargs):
            return
        # A hidden item remembers the key's depth, so that a redrawn card stays under the next one.
        if key not in self._depth_marks:
            self._depth_marks[key] = self.create_line(0, 0, 0, 0, state="hidden")
        self.delete(key)
        self._shown[key] = draw, args, kwargs
        self._key = key
        draw(*args, **kwargs)
        self._key = ""
        self.tag_lower(key, self._depth_marks[key])

    def hide(self, key: str) -> None:
        self.show(key, _nothing)

    def pixel(self, point: complex) -> tuple[int, int]:
        px, origin = self.look.px, self._origin
        return px(point.real) - px(origin.real), px(point.imag) - px(origin.imag)

    def edges(self, box: Box) -> tuple[int, int, int, int]:
        return *self.pixel(complex(box.x, box.y)), *self.pixel(complex(box.right, box.bottom))

    def put(self, widget: tk.Widget, box: Box) -> None:
        left, top, right, bottom = self.edges(box)
        widget.place(x=left, y=top, width=right - left, height=bottom - top)

    def picture(self, image: tk.PhotoImage, centre: complex) -> None:
        self.create_image(self.pixel(centre), image=image, tags=self._key)

    def rounded_box(
        self, box: Box, fill: str, *, radius: float, edge: str = "", edge_width: float = 1
    ) -> None:
        """Draw plain rectangles with a small image at each corner, which is quick at any size."""
        left, top, right, bottom = self.edges(box)
        bend = max(1, min(self.look.px(radius), (right - left) // 2, (bottom - top) // 2))
        rim = self.look.line_px(edge_width) if edge else 0
        for inset, colour in [(0, edge), (rim, fill)] if edge else [(0, fill)]:
            for across, down in (bend, inset), (inset, bend):
                bar = left + across, top + down, right - across, bottom - down
                self.create_rectangle(bar, fill=colour, outline="", tags=self._key)
        for x, is_right in (left, False), (right - bend, True):
            for y, is_lower in (top, False), (bottom - bend, True):
                corner = self.look.corner(bend, fill, edge, rim, is_right, is_lower)
                self.create_image(x, y, image=corner, anchor="nw", tags=self._key)

    def polygon(self, points: Sequence[complex], fill: str) -> None:
        self.create_polygon([self.pixel(point) for point in points], fill=fill, tags=self._key)

    def line(
        self, points: Sequence[complex], colour: str, *, width: float = 1, dashed: bool = False
    ) -> None:
        self.create_line(
            [self.pixel(point) for point in points],
            fill=colour,
            width=self.look.line_px(width),
            dash="-" if dashed else "",
            tags=self._key,
        )

    def write(
        self,
        box: Box,
        text: str,
        *,
        style: TextStyle,
        colour: str,
        align: Align = "left",
        at_top: bool = False,
    ) -> float:
        """Write text in a box, and return its width. Text that does not fit is made smaller."""
        if not text:
            return 0
        left, top, right, bottom = self.edges(box)
        x = {"left": left, "center": (left + right) // 2, "right": right}[align]
        anchor = ("n" if at_top else "") + {"left": "w", "center": "", "right": "e"}[align]
        y, font = top if at_top else (top + bottom) // 2, self.look.font(style)
        item = self.create_text(x, y, text=text, font=font, width=right - left, tags=self._key)
        self.itemconfigure(item, anchor=anchor or "center", justify=align, fill=colour)
        for attempt in style.shrinking():
            if attempt is not style:
                self.itemconfigure(item, font=self.look.font(attempt))
            text_left, text_top, text_right, text_bottom = self.bbox(item)
            if text_bottom - text_top <= bottom - top:
                break
        return (text_right - text_left) / self.look.scale

    def height_of(self, text: str, style: TextStyle, width: float) -> float:
        """How tall a box of this width must be for `write` to keep this style."""
        font, pixels = self.look.font(style), self.look.px(width) - 1
        item = self.create_text(0, 0, text=text, font=font, width=pixels)
        _, top, _, bottom = self.bbox(item)
        self.delete(item)
        return (bottom - top + 1) / self.look.scale  # The spare pixels allow for rounding.


def _nothing() -> None:
    pass
