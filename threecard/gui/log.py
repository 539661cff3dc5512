"""Game info's text: the report lines of the last 200 hands."""

import tkinter as tk
from collections import deque
from collections.abc import Iterable

from threecard.gui.art.look import LABEL, SMALL, Look
from threecard.report import Line
from threecard.stats import HANDS_REMEMBERED
from threecard.words import money

_WELCOME = (
    "Each player tries to beat the dealer, not the other.\n\n"
    "Bet, see your three cards, then play or fold. Each hand's results will appear here."
)


class Log(tk.Text):
    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, state="disabled", takefocus=True, wrap="word", cursor="arrow")
        self._lines_by_hand: deque[int] = deque()
        self.bind("<Up>", lambda _: self._scroll(-1))
        self.bind("<Down>", lambda _: self._scroll(+1))
        self.bind("<Configure>", lambda _: self._show_end())
        self.clear()

    def clear(self) -> None:
        self._lines_by_hand.clear()
        self._delete_up_to("end")
        self._insert(_WELCOME, "aside")

    def begin_hand(self, number: int) -> None:
        if not self._lines_by_hand:
            self._delete_up_to("end")
        elif len(self._lines_by_hand) == HANDS_REMEMBERED:
            self._delete_up_to(f"{self._lines_by_hand.popleft() + 1}.0")
        self._lines_by_hand.append(0)
        self._add(f"Hand {number:,}", "hand")
        self._show_end()

    def report(self, lines: Iterable[Line]) -> None:
        for text, amount, detail in lines:
            if amount is not None:
                tone = "gain" if amount > 0 else "loss" if amount < 0 else "even"
                self._add(f"{text} \t", "line", money(amount, signed=True), tone)
            elif text:
                self._add(text, "line")
            if detail:
                self._add(detail, "detail")
        self._show_end()

    def restyle(self, look: Look, width: int) -> None:
        theme, ring, pad = look.theme, look.line_px(1), look.px(4)
        self.configure(
            font=look.font(SMALL),
            foreground=theme.text,
            background=theme.mat,
            selectforeground=theme.mat,
            selectbackground=theme.accent,
            highlightcolor=theme.muted,
            highlightbackground=theme.mat,
            highlightthickness=ring,
            borderwidth=0,
            padx=pad,
            pady=0,
            tabs=(width - 2 * (ring + pad) - 2, "right"),
        )
        bold, indent = look.font(LABEL), look.px(8)
        self.tag_configure("hand", font=bold, foreground=theme.accent, spacing1=look.px(10))
        self.tag_configure("line", spacing1=look.px(4))
        self.tag_configure("aside", foreground=theme.muted, spacing1=look.px(4))
        self.tag_configure("detail", foreground=theme.muted, lmargin1=indent, lmargin2=indent)
        # An amount that wraps onto a line of its own still belongs on the right.
        for tone, sign in ("gain", 1), ("loss", -1), ("even", 0):
            self.tag_configure(tone, font=bold, foreground=theme.of_amount(sign), justify="right")
        self._show_end()

    def _show_end(self) -> None:
        """Scroll to the end, and on past whatever is left of a sliced line at the top."""
        self.tag_remove("last", "1.0", "end")
        self.yview_moveto(1)
        top_line, ring = self.dlineinfo("@0,0"), int(self["highlightthickness"])
        if top_line and top_line[1] < ring:
            _, y, _, height, _ = top_line
            self.tag_configure("last", spacing3=y + height - ring)
            self.tag_add("last", "end - 1 char")
            self.yview_moveto(1)

    def _add(self, *texts_and_tags: str) -> None:
        self._lines_by_hand[-1] += 1
        self._insert(*texts_and_tags)

    def _insert(self, *texts_and_tags: str) -> None:
        self.configure(state="normal")
        self.insert("end", *texts_and_tags, "\n", "")
        self.configure(state="disabled")

    def _delete_up_to(self, index: str) -> None:
        self.configure(state="normal")
        self.delete("1.0", index)
        self.configure(state="disabled")

    def _scroll(self, lines: int) -> str:
        self.yview_scroll(lines, "units")
        return "break"
