"""The text of Game info: the report lines of the last 200 hands."""

import tkinter as tk
from collections import deque
from collections.abc import Iterable, Sequence

from common.notation import RANK_SYMBOLS
from threecard.card import Card
from threecard.gui import keys
from threecard.gui.art.look import LABEL, SMALL, Look
from threecard.gui.art.themes import CARD_FACE
from threecard.gui.clipboard import Clipboard
from threecard.gui.keyboard import Action
from threecard.logic import in_compared_order
from threecard.report import Line
from threecard.stats import HANDS_REMEMBERED
from threecard.words import hand_name, money

_WELCOME = (
    "Each player tries to beat the dealer, not the other player.\n\n"
    "Bet, see your three cards, then play or fold. Each hand's results will appear here."
)
_SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# These are the widest lines that end in an amount. The font shrinks until they fit.
_WIDEST_LINES = "Player two wins Pair Plus +$1,000", "Player two loses Pair Plus -$25"
_FURTHEST_AMOUNT = 260  # In a wide Game info, an amount stays this near to the start of its line.

_Run = tuple[str, str]  # Some text, and the name of the tag that styles it.


class Log(tk.Text):
    """The scrolling text of Game info. It follows new lines only while it is scrolled to the end.

    To keep a reader's place, the methods that report or restyle call `_note_place` first and
    `_return_to_place` last. `begin_hand` and `clear` keep no place, because they go to the end.
    """

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, state="disabled", takefocus=True, wrap="word", cursor="arrow")
        self._lines_by_hand: deque[int] = deque()
        self._was_at_end = True
        self._top_after_change = ""
        # Some builds of Tk have no suit symbols in their fonts, so the symbols are pictures.
        self._suit_pictures = {suit: tk.PhotoImage(master=self) for suit in _SUIT_SYMBOLS}
        self._margin = tk.PhotoImage(master=self, height=1)  # It pads a card's left side.
        self._clipboard = Clipboard(self)
        self.bind("<<Copy>>", lambda _: self._copy())
        # Tk sends Ctrl+Insert, as <<Copy>>, to whichever widget has the focus. These kinds of
        # widget have no text of their own to copy, so they copy from Game info.
        for widget_class in "TButton", "TRadiobutton", "Canvas":
            self.bind_class(widget_class, "<<Copy>>", lambda _: self._copy())
        self.bind("<<Cut>>", lambda _: self._copy())  # This text cannot be edited, so Cut copies.
        self.bind("<Up>", lambda _: self._scroll(-1))
        self.bind("<Down>", lambda _: self._scroll(+1))
        self.bind("<Shift-Tab>", lambda _: self._go_to_previous_control())
        self.bind("<Configure>", lambda _: self._return_to_place())
        # In older releases of Tk 8.6, a click gives no focus to text that cannot be edited.
        self.bind("<ButtonPress-1>", lambda _: self.focus_set())
        self.tag_configure("hidden", elide=True)
        # On X11, a middle click in another program pastes the text that is selected here. Tk's own
        # answer would leave out the hidden suit symbols.
        self.selection_handle(self._part_of_selection, type="UTF8_STRING", format="UTF8_STRING")
        self.clear()

    def action_for(self, key: keys.Key) -> Action | None:
        actions: dict[keys.Key, Action] = {
            keys.HOME: lambda: self.yview_moveto(0),
            keys.END: self._show_end,
            keys.SELECT_ALL: lambda: self.tag_add("sel", "1.0", "end - 1 char"),
            keys.COPY: lambda: self.event_generate("<<Copy>>"),
        }
        return actions.get(key)

    def end_selection(self) -> None:
        self.tag_remove("sel", "1.0", "end")

    def clear(self) -> None:
        self._lines_by_hand.clear()
        self._was_at_end = True
        self._delete_up_to("end")
        self._insert([(_WELCOME, "aside")])

    def begin_hand(self, number: int) -> None:
        if not self._lines_by_hand:
            self._delete_up_to("end")
        elif len(self._lines_by_hand) == HANDS_REMEMBERED:
            self._delete_up_to(f"{self._lines_by_hand.popleft() + 1}.0")
        self._lines_by_hand.append(0)
        self._add([("", "gap")])  # Spacing above the heading would take the heading's colour.
        self._add([(f"Hand {number:,}", "hand")])
        self._was_at_end = True  # A new deal always brings the reader back to the end.
        self._return_to_place()

    def report(self, lines: Iterable[Line]) -> None:
        self._note_place()
        for text, amount, cards, detail in lines:
            tag = "opening" if text and (cards or detail) else "line"
            if amount is not None:
                tone = "gain" if amount > 0 else "loss" if amount < 0 else "even"
                self._add([(f"{text}\t", tag), (money(amount, signed=True), tone)])
            elif text:
                self._add([(text, tag)])
            if cards:
                self._add_cards(cards)
            if detail:
                self._add([(detail[0].upper() + detail[1:], "detail")])
        self._return_to_place()

    def report_mistake(self, words: str) -> None:
        self._note_place()
        self._add([(words, "mistake")])
        self._return_to_place()

    def restyle(self, look: Look, width: int) -> None:
        # A larger window can pull the text down. Unless the reader has scrolled since then, the
        # place to return to is still the one from before.
        if self.index("@0,0") != self._top_after_change:
            self._note_place()
        theme, ring, pad = look.theme, look.line_px(1), look.px(2)
        room = width - 2 * (ring + pad) - 2
        plain = look.style_that_fits(SMALL, _WIDEST_LINES, room)
        self.configure(
            font=look.font(plain),
            foreground=theme.text,
            background=theme.mat,
            selectforeground=theme.mat,
            selectbackground=theme.button,  # The accent colour would be lost on a hand's bar.
            inactiveselectbackground=theme.button,
            highlightcolor=theme.muted,
            highlightbackground=theme.mat,
            highlightthickness=ring,
            borderwidth=0,
            padx=pad,
            pady=0,
            tabs=(min(room, look.px(_FURTHEST_AMOUNT)), "right"),
        )
        px, style = look.px, self.tag_configure
        bold = look.font(LABEL._replace(size=plain.size))
        style("aside", foreground=theme.muted, spacing1=px(4))
        style("gap", font=look.font(SMALL._replace(size=7)))
        style("hand", font=bold, foreground=theme.mat, background=theme.accent, justify="center")
        style("hand", spacing1=px(2), spacing3=px(2))
        style("line", spacing1=px(3))
        style("opening", spacing1=px(9), spacing3=px(2))
        style("cards", foreground=theme.muted)
        style("detail", foreground=theme.muted, spacing1=px(2))
        # This margin keeps a mistake's price out of the column of amounts won and lost.
        style("mistake", foreground=theme.accent, spacing1=px(3), rmargin=px(50))
        for tone, sign in ("gain", 1), ("loss", -1), ("even", 0):
            style(tone, foreground=theme.of_amount(sign))
        self._margin.configure(width=look.line_px(2))
        for suit, ink in theme.suits.items():
            style(suit, font=bold, foreground=ink, background=CARD_FACE)
            self.tk.call(self._suit_pictures[suit], "copy", look.suit(suit, plain.size), "-shrink")
        self.tag_raise("sel")  # Otherwise the tags' own colours would lie over the selection's.
        self._return_to_place()

    def _copy(self) -> str:
        if selected := self._selected_text():
            self._clipboard.copy(selected)
        return "break"  # This stops Tk's own copy, which would be lost when the window closes.

    def _selected_text(self) -> str:
        return self.get("sel.first", "sel.last") if self.tag_ranges("sel") else ""

    def _part_of_selection(self, offset: str, length: str) -> str:
        """Tk asks for a long selection piece by piece, and passes both numbers as text."""
        return self._selected_text()[int(offset) :][: int(length)]

    def _note_place(self) -> None:
        """Call this before a change, because afterwards the end may have moved out of sight."""
        if self._lines_by_hand:
            self.mark_set("reader", "@0,0")  # "@0,0" is the character at the top left.
            last_line = self.dlineinfo("end - 1 char")
            if last_line is None:
                self._was_at_end = False
            else:
                _, top, _, height, _ = last_line
                self._was_at_end = top + height <= self.winfo_height()

    def _return_to_place(self) -> None:
        if self._was_at_end:
            self._show_end()
        elif self.index("@0,0") != self.index("reader"):
            self.yview("reader")
        self._top_after_change = self.index("@0,0")

    def _show_end(self) -> None:
        self.tag_remove("last", "1.0", "end")
        self.yview_moveto(1)
        # The top line may now be cut in half. Space under the last line pushes it out of sight.
        if top_line := self.dlineinfo("@0,0"):
            _, top, _, height, _ = top_line
            ring = int(self["highlightthickness"])
            if top < ring:
                self.tag_configure("last", spacing3=top + height - ring)
                self.tag_add("last", "end - 1 char")
                self.yview_moveto(1)

    def _add(self, line: Sequence[_Run]) -> None:
        self._lines_by_hand[-1] += 1
        self._insert(line)

    def _add_cards(self, hand: Sequence[Card]) -> None:
        """Add a line with each card in its suit's colour, and then the hand's name."""
        self.configure(state="normal")
        for card in in_compared_order(hand):
            self._insert_picture(self._margin, card.suit)
            self.insert("end", RANK_SYMBOLS[card.value], card.suit)
            # The symbol is also there as hidden text, so that a copied line is complete.
            self.insert("end", _SUIT_SYMBOLS[card.suit], (card.suit, "hidden"))
            self._insert_picture(self._suit_pictures[card.suit], card.suit)
            self.insert("end", " ", "cards")
        self._add([(hand_name(hand), "cards")])

    def _insert_picture(self, picture: tk.PhotoImage, tag: str) -> None:
        self.image_create("end", image=picture)
        self.tag_add(tag, "end - 2 indices")  # Tk keeps a newline of its own after the picture.

    def _insert(self, line: Sequence[_Run]) -> None:
        self.configure(state="normal")
        for text, tag in line:
            self.insert("end", text, tag)
        # The newline shares the last tag, so that a heading's colour fills the whole width.
        self.insert("end", "\n", tag)
        self.configure(state="disabled")

    def _delete_up_to(self, index: str) -> None:
        self.configure(state="normal")
        self.delete("1.0", index)
        self.configure(state="disabled")

    def _scroll(self, lines: int) -> str:
        self.yview_scroll(lines, "units")
        return "break"

    def _go_to_previous_control(self) -> str:
        """Tk's text widget swallows Shift+Tab, which would trap the focus here on Windows."""
        if previous := self.tk_focusPrev():
            self.tk.call("tk::TabToWindow", previous)
        return "break"
