"""Buttons in the theme's look. They come from ttk, because macOS cannot colour a tk.Button."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from threecard.gui.art.look import CAPTION, STRONG, TINY, Layer, Look
from threecard.gui.art.themes import Theme
from threecard.gui.box import Box
from threecard.gui.surface import Surface

MAIN, SOLID, QUIET, CHOICE = "Main.TButton", "Solid.TButton", "Quiet.TButton", "Row.TRadiobutton"
SCROLLBAR = "Slim.Vertical.TScrollbar"

_TEXT_STYLES = {MAIN: CAPTION, SOLID: STRONG, QUIET: STRONG, CHOICE: TINY}
# Measured in from a widget's edge: where its focus ring ends, and where the button itself begins.
_FOCUS_RING, _BODY = 1.6, 3.2


class Button(ttk.Button):
    """A button that is on the table only between a call of `show` and a call of `hide`."""

    def __init__(
        self, surface: Surface, command: Callable[[], object], style: str, tab_stop: bool = True
    ) -> None:
        super().__init__(surface, command=command, style=style, compound="center")
        if not tab_stop:
            self.configure(takefocus=False)
        self._surface, self._style = surface, style
        self._placed: object = None

    def show(self, box: Box, text: str, *, enabled: bool = True, backdrop: str = "") -> None:
        adjust(self, text=text, state="normal" if enabled else "disabled")
        if self._placed == (self._surface.look, box):
            return
        self._placed, theme = (self._surface.look, box), self._surface.theme
        if self._style == QUIET:
            plain, hovered = _outlined(theme, theme.mat), _outlined(theme, theme.field)
        else:
            fill = theme.accent if self._style == MAIN else theme.button
            plain, hovered = ((_BODY, fill),), ((_BODY, theme.hovered(fill)),)
        backdrop = backdrop or theme.mat
        states = {
            "disabled": ((_BODY, theme.faint), (_BODY + 1, theme.mat)),
            "pressed": hovered,
            "focus": _focus_ring(theme, backdrop) + plain,
            "active": hovered,
        }
        _place_with_images(self, self._surface, box, backdrop, plain, states)

    def hide(self) -> None:
        """A hidden button is disabled too, so that no key can press it."""
        if self._placed or not self.instate(["disabled"]):
            self._placed = None
            self.place_forget()
            self.configure(state="disabled", image="")
            self.state(["!active", "!pressed"])


class Choice(ttk.Radiobutton):
    """One of a row of choices. The chosen one is filled."""

    def __init__(self, surface: Surface, value: str, variable: tk.StringVar) -> None:
        super().__init__(surface, text=value, value=value, variable=variable)
        self.configure(style=CHOICE, compound="center")
        self._surface = surface

    def show(self, box: Box) -> None:
        theme = self._surface.theme
        plain, chosen = _outlined(theme, theme.mat), ((_BODY, theme.button),)
        ring = _focus_ring(theme, theme.mat)
        states = {"selected focus": ring + chosen, "selected": chosen, "focus": ring + plain}
        _place_with_images(self, self._surface, box, theme.mat, plain, states)


def adjust(widget: tk.Widget, **options: str) -> None:
    """Set only the options that differ, as Tk repaints a widget even for no change."""
    for name, value in options.items():
        if str(widget[name]) != value:
            widget[name] = value


def menu_is_open(widget: tk.Misc) -> bool:
    """An open menu "grabs" the keyboard and the mouse, and nothing else in this window does."""
    return bool(widget.tk.call("grab", "current"))


def windowing_system(widget: tk.Misc) -> str:
    """What Tk draws with: "x11", "win32", or on macOS "aqua"."""
    return str(widget.tk.call("tk", "windowingsystem"))


def style_controls(look: Look) -> None:
    theme, style = look.theme, ttk.Style(look.root)
    if style.theme_use() != "clam":
        style.theme_use("clam")
    for name, text_style in _TEXT_STYLES.items():
        ink = theme.mat if name in (MAIN, SOLID) else theme.text
        style.layout(name, [("label", {"sticky": "nswe"})])
        style.configure(name, font=look.font(text_style), anchor="center", foreground=ink, width=0)
        style.map(
            name,
            background=[("", theme.mat)],
            foreground=[("disabled", theme.dim), ("selected", theme.mat)],
        )
    trough, thumb = "Vertical.Scrollbar.trough", "Vertical.Scrollbar.thumb"
    style.layout(SCROLLBAR, [(trough, {"sticky": "ns", "children": [(thumb, {"sticky": "nswe"})]})])
    style.configure(SCROLLBAR, troughcolor=theme.mat, arrowsize=look.px(8))
    style.configure(SCROLLBAR, gripcount=0, gripsize=0)  # Tk 8.6 and Tk 9 name this differently.
    style.configure(SCROLLBAR, bordercolor=theme.mat, lightcolor=theme.mat, darkcolor=theme.mat)
    style.map(SCROLLBAR, background=[("disabled", theme.mat), ("", theme.outline)])


def _outlined(theme: Theme, fill: str) -> tuple[Layer, ...]:
    return (_BODY, theme.outline), (_BODY + 1, fill)


def _focus_ring(theme: Theme, backdrop: str) -> tuple[Layer, ...]:
    return (0, theme.text), (_FOCUS_RING, backdrop)


def _place_with_images(
    widget: ttk.Button | ttk.Radiobutton,
    surface: Surface,
    box: Box,
    backdrop: str,
    plain: tuple[Layer, ...],
    states: dict[str, tuple[Layer, ...]],
) -> None:
    """Give the widget an image for each state. The first state that applies is the one shown."""
    left, top, right, bottom = surface.edges(box)
    size = right - left, bottom - top
    images: list[object] = [surface.look.button(*size, backdrop, plain)]
    for state, layers in states.items():
        images += [state, surface.look.button(*size, backdrop, layers)]
    widget["image"] = images
    surface.put(widget, box)
