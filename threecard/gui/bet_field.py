"""A bet that is typed into a field, stepped, or raised by a click on its circle."""

import tkinter as tk
from collections.abc import Callable

from threecard.bets import Wager, parse_bet
from threecard.gui import keys
from threecard.gui.art.look import CAPTION
from threecard.gui.box import Box
from threecard.gui.controls import QUIET, Button, adjust
from threecard.gui.keyboard import Action
from threecard.gui.surface import Surface
from threecard.rules import MAX_BET, IllegalMove

STEP = 5
WIDTH = 116

_STEPPER_WIDTH = 34


class BetField:
    def __init__(self, surface: Surface, wager: Wager, on_edit: Callable[[], None]) -> None:
        self._surface, self.wager = surface, wager
        self._amounts = range(wager.least, MAX_BET + 1, STEP)
        self._text = tk.StringVar(surface, str(wager.least))
        self._shown_with: object = None
        self.entry = tk.Entry(surface, textvariable=self._text, justify="center", relief="flat")
        self.lower = Button(surface, lambda: self.step(-1), QUIET, tab_stop=False)
        self.higher = Button(surface, lambda: self.step(+1), QUIET, tab_stop=False)
        self.entry.bind("<Key>", _ignore_letters_and_spaces)
        # Whatever is typed or pasted after a click replaces the bet. X11 would add to it.
        self.entry.bind("<ButtonRelease-1>", lambda _: self._select_all())
        self.entry.bind("<<Paste>>", self._delete_selection)
        self.entry.bind("<FocusOut>", lambda _: self.entry.selection_clear())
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

    def dollars(self) -> int:
        """The bet, or 0 while the field holds a bad one."""
        return 0 if self.fault() else self.read()

    def set(self, dollars: int) -> None:
        self._text.set(str(dollars))
        self.entry.icursor("end")
        if self.entry.focus_lastfor() is self.entry:
            self._select_all()

    def action_for(self, key: keys.Key) -> Action | None:
        actions: dict[keys.Key, Action] = {
            keys.UP: self.higher.invoke,
            keys.DOWN: self.lower.invoke,
            keys.SELECT_ALL: self._select_all,
            keys.PASTE: lambda: self.entry.event_generate("<<Paste>>"),
        }
        return actions.get(key)

    def add_chip(self) -> None:
        self.set(min(self.dollars() + STEP, MAX_BET))

    def step(self, direction: int) -> None:
        """Go to the next multiple of $5. Either direction mends a bad bet."""
        bet = self.dollars()
        if direction > 0:
            self.set(min((amount for amount in self._amounts if amount > bet), default=MAX_BET))
        else:
            lower = (amount for amount in self._amounts if amount < bet)
            self.set(max(lower, default=self.wager.least))

    def show(self, box: Box) -> None:
        theme, faulty = self._surface.theme, bool(self.fault())
        can_lower = faulty or self.read() > self.wager.least
        self.lower.show(box.column(0, _STEPPER_WIDTH), "\N{EN DASH}", enabled=can_lower)
        can_raise = self.dollars() < MAX_BET
        self.higher.show(box.column(-_STEPPER_WIDTH, _STEPPER_WIDTH), "+", enabled=can_raise)
        adjust(self.entry, foreground=theme.loss if faulty else theme.text)
        if self._shown_with is self._surface.look:
            return
        look = self._shown_with = self._surface.look
        self._surface.put(self.entry, box.inset(_STEPPER_WIDTH + 1, 3))
        self.entry.configure(
            font=look.font(CAPTION),
            background=theme.field,
            insertbackground=theme.text,
            highlightcolor=theme.accent,
            highlightbackground=theme.outline,
            selectforeground=theme.mat,
            selectbackground=theme.accent,
            highlightthickness=look.line_px(1.4),
            borderwidth=0,
        )

    def hide(self) -> None:
        self.lower.hide()
        self.higher.hide()
        self.entry.place_forget()
        self._shown_with = None

    def _select_all(self) -> None:
        self.entry.selection_range(0, "end")

    def _delete_selection(self, _: object) -> None:
        if self.entry.selection_present():
            self.entry.delete("sel.first", "sel.last")


def _ignore_letters_and_spaces(event: "tk.Event[tk.Entry]") -> str | None:
    return "break" if event.char.isalpha() or event.char == " " else None
