"""The field for one bet, with a button on each side to step it down or up."""

import re
import tkinter as tk
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from threecard.bets import Wager, parse_bet
from threecard.gui import keys
from threecard.gui.art.look import CAPTION, Look, TextStyle
from threecard.gui.box import Box
from threecard.gui.controls import QUIET, Button, adjust, menu_is_open
from threecard.gui.keyboard import Action
from threecard.gui.surface import Surface
from threecard.rules import MAX_BET, MIN_BET, IllegalMove

STEP = 5
WIDTH = 116

_STEPPER_WIDTH = 34
_MOST_CHARACTERS = 8


class _BetEntry(tk.Entry):
    """An entry that checks each key before it changes anything.

    Tk's own entry deletes the selected text first and checks afterwards, so there a key that
    is ignored would still erase the bet.
    """

    def __init__(self, surface: Surface, text: tk.StringVar) -> None:
        # A bet is selected after each click. On X11, exporting that selection would replace
        # whatever the player has selected in another program.
        super().__init__(
            surface, textvariable=text, justify="center", relief="flat", exportselection=False
        )
        # This replaces only the binding that inserts a character. The arrows, Backspace and
        # Alt+O have bindings of their own.
        self.bind_class("Entry", "<Key>", self._on_key)
        self.unbind_class("Entry", "<Control-t>")  # In Tk it swaps two digits, so 15 becomes 51.
        # Insert is easy to hit instead of Backspace, and on X11 it would paste any selected text.
        self.unbind_class("Entry", "<Insert>")

    @staticmethod
    def _on_key(event: "tk.Event[tk.Misc]") -> None:
        entry, character = event.widget, event.char
        if isinstance(entry, _BetEntry) and character:
            entry.type(character)

    def type(self, typed: str) -> None:
        """Show what was typed, so that `parse_bet` can judge it.

        If the `x` of `2x5` were dropped here, the player would bet $25. But a space that would
        leave the field blank is ignored, because a blank Pair Plus means no bet.
        """
        text = self.text_with(typed)
        if all(map(_can_be_shown, typed)) and text.strip() and len(text) <= _MOST_CHARACTERS:
            start, end = self._replaced_range()
            self.delete(start, end)
            self.icursor(start)
            self.insert("insert", typed)
            self.xview("insert")  # If the text is too wide, this scrolls the cursor into sight.

    def text_with(self, addition: str) -> str:
        """What the entry would hold if this were typed now."""
        start, end = self._replaced_range()
        return self.get()[:start] + addition + self.get()[end:]

    def select_everything(self) -> None:
        self.selection_range(0, "end")

    def _replaced_range(self) -> tuple[int, int]:
        if self.selection_present():
            return self.index("sel.first"), self.index("sel.last")
        return self.index("insert"), self.index("insert")


def _can_be_shown(character: str) -> bool:
    """Leave out control characters, which keys such as Esc send, and emoji, which Tk 8.6 corrupts.

    Unicode calls a control character "Cc". An emoji is above 0xFFFF, or comes as two "Cs" halves.
    """
    return unicodedata.category(character) not in ("Cc", "Cs") and ord(character) <= 0xFFFF


def _tidied(pasted: str) -> str:
    """Put a paste on one line, without the invisible "Cf" marks that some programs copy with it."""
    visible = "".join(each for each in pasted if unicodedata.category(each) != "Cf")
    return " ".join(visible.split())


class BetField:
    """Holds a bet as text, and says whether that text is a legal bet."""

    def __init__(self, surface: Surface, wager: Wager, on_edit: Callable[[], None]) -> None:
        self._surface, self.wager, self._on_edit = surface, wager, on_edit
        multiples = [bet for bet in range(MIN_BET, MAX_BET) if bet % STEP == 0]
        self._amounts = {wager.least, MIN_BET, *multiples, MAX_BET}  # The buttons stop at these.
        self._text = tk.StringVar(surface, str(wager.least))
        self._shown_with: tuple[Look, TextStyle] | None = None
        self._being_typed = False
        self._changes = 0
        self.entry = entry = _BetEntry(surface, self._text)
        self.lower = Button(surface, lambda: self.step(-1), QUIET, tab_stop=False)
        self.higher = Button(surface, lambda: self.step(+1), QUIET, tab_stop=False)
        # A click selects the whole bet, so that whatever is typed next replaces it.
        entry.bind("<ButtonRelease-1>", lambda _: entry.select_everything())
        entry.bind("<FocusOut>", lambda _: self._on_focus_out())
        entry.bind("<<Paste>>", lambda _: self._paste(entry.clipboard_get))
        # A middle click sends this event, to paste the text that is selected.
        entry.bind("<<PasteSelection>>", lambda _: self._paste(entry.selection_get))
        self._text.trace_add("write", lambda *_: self._changed())

    @property
    def shown(self) -> bool:
        return self._shown_with is not None

    def read(self) -> int:
        """Return the bet, or raise `IllegalMove`. An empty Pair Plus field means no bet."""
        text = self._text.get().strip()
        return parse_bet(self.wager, text or ("0" if self.wager is Wager.PAIR_PLUS else ""))

    def fault(self) -> str:
        """What is wrong with the bet. Nothing is wrong yet with the `1` of a half-typed `10`."""
        if not self._being_typed:
            try:
                self.read()
            except IllegalMove as error:
                return str(error)
        return ""

    def dollars(self) -> int:
        """The bet, or 0 while the field holds no legal one."""
        return self._legal_bet() or 0

    def finish_typing(self) -> None:
        self.entry.selection_clear()
        if self._being_typed:
            self._being_typed = False
            self._on_edit()

    def set(self, dollars: int) -> None:
        self._text.set(str(dollars))
        self.entry.icursor("end")
        if self._has_focus():
            self.entry.select_everything()

    def action_for(self, key: keys.Key) -> Action | None:
        actions: dict[keys.Key, Action] = {
            keys.UP: self.higher.invoke,
            keys.DOWN: self.lower.invoke,
            keys.SELECT_ALL: self.entry.select_everything,
            keys.COPY: lambda: self.entry.event_generate("<<Copy>>"),
            keys.CUT: lambda: self.entry.event_generate("<<Cut>>"),
            keys.PASTE: lambda: self._paste(self.entry.clipboard_get),
        }
        return actions.get(key)

    def add_chip(self) -> None:
        self._change_to(min(max(self._number() + STEP, MIN_BET), MAX_BET))

    def remove_chip(self) -> None:
        less = min(self._number() - STEP, MAX_BET)
        self._change_to(less if less >= MIN_BET else self.wager.least)

    def step(self, direction: int) -> None:
        """Go to the next multiple of $5. An illegal bet is replaced with a legal one."""
        bet = self._number()
        if direction > 0:
            higher = (amount for amount in self._amounts if amount > bet)
            self._change_to(min(higher, default=MAX_BET))
        else:
            lower = (amount for amount in self._amounts if amount < bet)
            self._change_to(max(lower, default=self.wager.least))

    def show(self, box: Box) -> None:
        theme, faulty = self._surface.theme, bool(self.fault())
        can_lower = self._legal_bet() != self.wager.least
        self.lower.show(box.column(0, _STEPPER_WIDTH), "\N{EN DASH}", enabled=can_lower)
        can_raise = self.dollars() < MAX_BET
        self.higher.show(box.column(-_STEPPER_WIDTH, _STEPPER_WIDTH), "+", enabled=can_raise)
        adjust(self.entry, foreground=theme.loss if faulty else theme.text)
        look, place = self._surface.look, box.inset(_STEPPER_WIDTH + 1, 3)
        # Long text shrinks, so that no part of a bet, such as its minus sign, is out of sight.
        style = look.style_that_fits(CAPTION, [self._text.get()], look.px(place.width - 7))
        if self._shown_with == (look, style):
            return
        self._shown_with = look, style
        self._surface.put(self.entry, place)
        self.entry.configure(
            state="normal",
            font=look.font(style),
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
        """Disable the field too, so that typing cannot change a hidden bet."""
        self.lower.hide()
        self.higher.hide()
        self.entry.place_forget()
        self.entry.selection_clear()
        adjust(self.entry, state="disabled")
        self._shown_with = None

    def _change_to(self, dollars: int) -> None:
        """Set the bet. If another field has the focus, take it, so that only one looks selected."""
        if isinstance(self._focused_widget(), _BetEntry):
            self.entry.focus_set()
        self.set(dollars)

    def _legal_bet(self) -> int | None:
        try:
            return self.read()
        except IllegalMove:
            return None

    def _number(self) -> int:
        """The number that starts the text, legal or not. `22.50` gives 22, and `-10` gives 0."""
        dollars = re.match(r"[ $]*([0-9]+)", self._text.get())
        return int(dollars[1]) if dollars else 0

    def _on_focus_out(self) -> None:
        # A visit to the menu or to another program does not count, as the focus will come back.
        if not menu_is_open(self.entry) and not self._has_focus():
            self.finish_typing()

    def _has_focus(self) -> bool:
        return self._focused_widget() is self.entry

    def _focused_widget(self) -> tk.Misc | None:
        """Which of the table's widgets has the focus, or will get it back."""
        # Tk is asked directly, because tkinter's own method fails while the menu has the focus.
        name = str(self.entry.tk.call("focus", "-lastfor", self.entry))
        return next((each for each in self._surface.children.values() if str(each) == name), None)

    def _changed(self) -> None:
        self._changes += 1
        self._being_typed = self._has_focus()
        self._on_edit()

    def _paste(self, fetch: Callable[[], str]) -> str:
        changes_before = self._changes
        with suppress(tk.TclError):  # There is nothing to paste, or the window has closed.
            pasted = _tidied(fetch())
            # Tk goes on handling keys while it waits for a slow clipboard. A deal or a Fresh Start
            # in that time rewrites this field, and the paste then comes too late.
            if self._changes == changes_before:
                self._take_paste(pasted)
        return "break"  # This stops Tk's own paste, which takes any text.

    def _take_paste(self, pasted: str) -> None:
        """Take a legal bet, at the cursor or by itself. Show other text, for Deal to refuse."""
        showable = "".join(filter(_can_be_shown, pasted)).strip()
        if not showable:
            return
        for text in self.entry.text_with(pasted), pasted:
            with suppress(IllegalMove):
                self._change_to(parse_bet(self.wager, text))
                return
        for character in showable[:_MOST_CHARACTERS]:
            self.entry.type(character)
        # The part that fits may be a legal bet, as the `00000025` of `000000250` is. It must not
        # be dealt, so a mark shows that something was left out.
        if self._legal_bet() is not None:
            self._text.set(self._text.get()[: _MOST_CHARACTERS - 1] + "\N{HORIZONTAL ELLIPSIS}")
            self.entry.icursor("end")
