"""The three betting spots of a seat."""

import tkinter as tk
from collections.abc import Callable

from threecard.bets import Wager, parse_bet
from threecard.gui.art.look import CHIP_RADIUS
from threecard.gui.controls import Button, adjust
from threecard.gui.layout import Box
from threecard.gui.pieces import draw_chip
from threecard.gui.surface import Surface
from threecard.rules import MAX_BET, MIN_BET, IllegalMove
from threecard.words import money

_STEP = 5


class Spot:
    """A labelled ring that holds chips, and afterwards shows what they won or lost."""

    def __init__(self, surface: Surface, label: str, key: str) -> None:
        self._surface, self._label, self._key = surface, label, key
        self.clear()

    def clear(self) -> None:
        self.chips = 0
        self.result: int | None = None

    def draw(self, box: Box) -> None:
        surface = self._surface
        self._ring = box.row(15, 2 * CHIP_RADIUS + 6)
        self._below = box.row(-27, 27)
        self.centre = self._ring.centre
        surface.write(
            box.row(0, 15), self._label, 11.5, surface.look.theme.accent, "bold", "center"
        )

    def refresh(self) -> None:
        surface, key = self._surface, self._key
        settled = self.result is not None and not self.chips
        surface.picture(None if settled else surface.look.spot(), self.centre, f"{key}-ring")
        draw_chip(surface, self.chips, self.centre, f"{key}-chip")
        result = self.result or 0
        text, size = (money(result, signed=True), 15) if result else ("returned", 10.5)
        colour, shown = surface.look.theme.of_amount(result), text if settled else ""
        surface.write(self._ring, shown, size, colour, "bold", "center", f"{key}-result")


class PlaySpot(Spot):
    """The play wager is never chosen, so its amount is only shown."""

    def show_amount(self, dollars: int) -> None:
        colour, key = self._surface.look.theme.muted, f"{self._key}-amount"
        self._surface.write(self._below, money(dollars), 13, colour, "bold", "center", key)


class BetSpot(Spot):
    """A spot whose bet is typed into a field, or stepped."""

    def __init__(
        self, surface: Surface, wager: Wager, key: str, on_edit: Callable[[], None]
    ) -> None:
        super().__init__(surface, wager.value, key)
        self.wager = wager
        self._amounts = list(range(wager.least, MAX_BET + 1, _STEP))
        self._text = tk.StringVar(surface, str(wager.least))
        self.lower = Button(surface, "\N{EN DASH}", lambda: self._step(-1))
        self.field = tk.Entry(surface, textvariable=self._text, justify="center", relief="flat")
        self.higher = Button(surface, "+", lambda: self._step(+1))
        self.field.bind("<Key>", _ignore_letters_and_spaces)
        # Typing after a click replaces the bet, and only a focused field shows a selection.
        self.field.bind("<ButtonRelease-1>", lambda _: self.field.selection_range(0, "end"))
        self.field.bind("<FocusOut>", lambda _: self.field.selection_clear())
        self._text.trace_add("write", lambda *_: on_edit())

    def read(self) -> int:
        """The bet in the field, or `IllegalMove`. An empty Pair Plus is none."""
        text = self._text.get().strip()
        return parse_bet(self.wager, text or ("0" if self.wager is Wager.PAIR_PLUS else ""))

    def fault(self) -> str:
        try:
            self.read()
        except IllegalMove as error:
            return str(error)
        return ""

    def set(self, dollars: int) -> None:
        self._text.set(str(dollars))

    def _step(self, direction: int) -> None:
        amount = self._next_amount(direction)
        if amount is not None:
            self.set(amount)
            self.field.icursor("end")
        if self._next_amount(direction) is None:  # The button is now disabled.
            self.field.focus_set()

    def draw(self, box: Box) -> None:
        super().draw(box)
        look, row = self._surface.look, self._below.middle(min(box.width, 112))
        theme = look.theme
        self.lower.draw(row.column(0, 29))
        self.higher.draw(row.column(-29, 29))
        self._surface.put(self.field, row.inset(30, 1.5))
        self.field.configure(
            font=look.font(13, "bold"),
            background=theme.field,
            insertbackground=theme.text,
            highlightcolor=theme.accent,
            selectforeground=theme.mat,
            selectbackground=theme.accent,
            disabledforeground=theme.muted,
            disabledbackground=theme.mat,
            highlightthickness=max(2, look.px(1.6)),
            borderwidth=0,
        )

    def allow(self, editable: bool, locked: bool = False) -> None:
        surface, theme = self._surface, self._surface.look.theme
        editable = editable and not locked
        adjust(
            self.field,
            state="normal" if editable else "disabled",
            highlightbackground=theme.dim if editable else theme.faint,
            foreground=theme.loss if self.fault() else theme.text,
        )
        self.lower.allow(editable and self._next_amount(-1) is not None)
        self.higher.allow(editable and self._next_amount(+1) is not None)
        padlock = surface.look.padlock() if locked else None
        surface.picture(padlock, self.centre - CHIP_RADIUS - 15, f"{self._key}-lock")

    def _next_amount(self, direction: int) -> int | None:
        if self.fault():  # Either button mends a bad bet.
            return self.wager.least if direction < 0 else MIN_BET
        bet = self.read()
        if direction > 0:
            return min((amount for amount in self._amounts if amount > bet), default=None)
        return max((amount for amount in self._amounts if amount < bet), default=None)


def _ignore_letters_and_spaces(event: "tk.Event[tk.Entry]") -> str | None:
    return "break" if event.char.isalpha() or event.char == " " else None
