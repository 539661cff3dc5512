"""Buttons in the theme's shapes and colours. They are ttk's, as macOS ignores tk.Button's."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from threecard.gui.art.look import Layer, Look
from threecard.gui.art.themes import mix
from threecard.gui.layout import Box
from threecard.gui.surface import Surface

_FONT_SIZES = {"Main.TButton": 15, "Table.TButton": 12.5, "Table.TRadiobutton": 10.5}
_FOCUS_RING, _BODY = 1.6, 3.2  # Insets: the ring ends, and after a gap the button begins.


class Button(ttk.Button):
    def __init__(
        self, surface: Surface, text: str, command: Callable[[], object], main: bool = False
    ) -> None:
        style = "Main.TButton" if main else "Table.TButton"
        super().__init__(surface, text=text, command=command, style=style, compound="center")
        self._surface, self._main = surface, main

    def draw(self, box: Box) -> None:
        theme = self._surface.look.theme
        _place_with_images(
            self, self._surface, box, theme.accent if self._main else theme.button, "!disabled"
        )

    def allow(self, allowed: bool) -> None:
        adjust(self, state="normal" if allowed else "disabled")


class Choice(ttk.Radiobutton):
    """One of a row of choices. The chosen one is filled."""

    def __init__(self, surface: Surface, value: str, variable: tk.StringVar) -> None:
        super().__init__(surface, text=value, value=value, variable=variable)
        self.configure(style="Table.TRadiobutton", compound="center")
        self._surface = surface

    def draw(self, box: Box) -> None:
        _place_with_images(self, self._surface, box, self._surface.look.theme.button, "selected")


def adjust(widget: tk.Widget, **options: str) -> None:
    """Set only the options that differ, as Tk repaints a widget even for no change."""
    for name, value in options.items():
        if str(widget[name]) != value:
            widget[name] = value


def style_controls(look: Look) -> None:
    theme, style = look.theme, ttk.Style(look.root)
    if style.theme_use() != "clam":
        style.theme_use("clam")
    for name, size in _FONT_SIZES.items():
        choice = name.endswith("Radiobutton")
        style.layout(name, [("label", {"sticky": "nswe"})])
        font = look.font(size, "normal" if choice else "bold")
        style.configure(name, font=font, anchor="center", foreground=theme.mat, width=0)
        style.map(
            name,
            background=[("", theme.mat)],
            foreground=[("!selected", theme.text) if choice else ("disabled", theme.dim)],
        )
    slim = "Table.Vertical.TScrollbar"
    trough, thumb = "Vertical.Scrollbar.trough", "Vertical.Scrollbar.thumb"
    style.layout(slim, [(trough, {"sticky": "ns", "children": [(thumb, {"sticky": "nswe"})]})])
    style.configure(slim, troughcolor=theme.mat, arrowsize=look.px(8))
    style.configure(slim, gripcount=0, gripsize=0)  # Tk 8.6's name for it, and Tk 9's.
    style.configure(slim, bordercolor=theme.mat, lightcolor=theme.mat, darkcolor=theme.mat)
    style.map(slim, background=[("disabled", theme.mat), ("", mix(theme.mat, theme.muted, 0.6))])


def _place_with_images(
    widget: ttk.Button | ttk.Radiobutton, surface: Surface, box: Box, colour: str, filled: str
) -> None:
    """Place a widget, with an image for each state. In the state `filled` it is solid."""
    look, theme = surface.look, surface.look.theme
    left, top, right, bottom = surface.edges(box)
    ring: tuple[Layer, ...] = (0, theme.text), (_FOCUS_RING, theme.mat)
    solid = ((_BODY, colour),)
    hovered = ((_BODY, theme.hovered(colour)),)
    hollow = (_BODY, theme.faint), (_BODY + 1, theme.mat)
    states = {
        f"{filled} pressed": ring + hovered,
        f"{filled} focus": ring + solid,
        f"{filled} active": hovered,
        filled: solid,
        "focus": ring + hollow,
    }
    images: list[object] = [look.button(right - left, bottom - top, hollow)]
    for state, layers in states.items():
        images += [state, look.button(right - left, bottom - top, layers)]
    widget["image"] = images
    surface.put(widget, box)
