"""A canvas that is drawn on in table units."""

import tkinter as tk
from typing import Literal

from threecard.gui.art.look import Look
from threecard.gui.layout import Box

Align = Literal["left", "center", "right"]

_SMALLEST_TEXT = 6


class Surface(tk.Canvas):
    """Whatever is drawn under a `key` replaces the last thing drawn under it, if they differ."""

    look: Look

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, highlightthickness=0, takefocus=False)
        self._origin = 0j
        self._drawn: dict[str, object] = {}

    def begin(self, look: Look, background: str, origin: complex = 0) -> None:
        """Start again, with the table's point `origin` at the top left."""
        self.delete("all")
        self._drawn.clear()
        self.look, self._origin = look, origin
        self.configure(background=background)

    def erase(self, key: str) -> None:
        if self._drawn.pop(key, None):
            self.delete(key)

    def pixel(self, point: complex) -> tuple[int, int]:
        px, origin = self.look.px, self._origin
        return px(point.real) - px(origin.real), px(point.imag) - px(origin.imag)

    def edges(self, box: Box) -> tuple[int, int, int, int]:
        return *self.pixel(complex(box.x, box.y)), *self.pixel(complex(box.right, box.bottom))

    def put(self, widget: tk.Widget, box: Box) -> None:
        left, top, right, bottom = self.edges(box)
        widget.place(x=left, y=top, width=right - left, height=bottom - top)

    def picture(self, image: tk.PhotoImage | None, centre: complex, key: str = "") -> None:
        if self._changes(key, (image, centre)) and image:
            self.create_image(self.pixel(centre), image=image, tags=key)

    def rounded_box(self, box: Box, colour: str, key: str = "", radius: float = 12) -> None:
        """A rounded box: smooth corner images around plain rectangles, which is quick."""
        if not self._changes(key, (box, colour)):
            return
        left, top, right, bottom = self.edges(box)
        bend = max(1, self.look.px(radius))
        for bar in (
            (left + bend, top, right - bend, bottom),
            (left, top + bend, right, bottom - bend),
        ):
            self.create_rectangle(bar, fill=colour, outline="", tags=key)
        for x, is_right in (left, False), (right - bend, True):
            for y, is_lower in (top, False), (bottom - bend, True):
                corner = self.look.corner(bend, colour, is_right, is_lower)
                self.create_image(x, y, image=corner, anchor="nw", tags=key)

    def line(
        self, points: list[complex], colour: str, width: float = 1, dashed: bool = False
    ) -> None:
        self.create_line(
            [self.pixel(point) for point in points],
            fill=colour,
            width=max(1, self.look.px(width)),
            dash="-" if dashed else "",
        )

    def write(
        self,
        box: Box,
        text: str,
        size: float,
        colour: str,
        style: str = "normal",
        align: Align = "left",
        key: str = "",
        at_top: bool = False,
    ) -> None:
        """Write inside a box. Fonts differ between systems, so text that overflows is shrunk."""
        if not (self._changes(key, (box, text, size, colour, style, align)) and text):
            return
        left, top, right, bottom = self.edges(box)
        x = {"left": left, "center": (left + right) // 2, "right": right}[align]
        anchor = ("n" if at_top else "") + {"left": "w", "center": "", "right": "e"}[align]
        item = self.create_text(x, top if at_top else (top + bottom) // 2, text=text, tags=key)
        self.itemconfigure(item, anchor=anchor or "center", justify=align, fill=colour)
        while True:
            self.itemconfigure(item, font=self.look.font(size, style), width=right - left)
            _, text_top, _, text_bottom = self.bbox(item)
            if text_bottom - text_top <= bottom - top or size <= _SMALLEST_TEXT:
                return
            size -= 0.5

    def _changes(self, key: str, content: object) -> bool:
        if not key:
            return True
        if self._drawn.get(key) == content:
            return False
        self.erase(key)
        self._drawn[key] = content  # This also keeps a passing image alive.
        return True
