"""The column beside the felt: game info, the two panels' buttons and the speed."""

import tkinter as tk
from collections import deque
from collections.abc import Callable, Iterable
from tkinter import ttk

from threecard.gui.art.look import Look
from threecard.gui.controls import Button, Choice
from threecard.gui.layout import Box
from threecard.gui.surface import Surface
from threecard.report import Line
from threecard.speeds import SPEEDS
from threecard.stats import HANDS_REMEMBERED
from threecard.words import money

_WELCOME = (
    "Each player tries to beat the dealer, not the other.\n\n"
    "Bet, see your three cards, then play or fold. Each hand's results will appear here."
)


class Log(tk.Text):
    """The report lines of the last 200 hands."""

    def __init__(self, parent: tk.Misc) -> None:
        super().__init__(parent, state="disabled", takefocus=True, wrap="word", cursor="arrow")
        self._lines_by_hand: deque[int] = deque()
        self.bind("<Up>", lambda _: self._scroll(-1))
        self.bind("<Down>", lambda _: self._scroll(+1))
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
        self.say(f"Hand {number:,}", "hand")

    def report(self, lines: Iterable[Line]) -> None:
        for text, amount, detail in lines:
            if amount is None:
                self.say(text)
            else:
                tone = "gain" if amount > 0 else "loss" if amount < 0 else "even"
                self._add(f"{text} \t", "line", money(amount, signed=True), tone)
            if detail:
                self.say(detail, "detail")

    def say(self, text: str, tag: str = "line") -> None:
        self._add(text, tag)

    def restyle(self, look: Look, width: int) -> None:
        theme, ring, pad = look.theme, max(1, look.px(1)), look.px(4)
        self.configure(
            font=look.font(11.5),
            foreground=theme.text,
            background=theme.mat,
            selectforeground=theme.mat,
            selectbackground=theme.accent,
            highlightcolor=theme.muted,
            highlightbackground=theme.mat,
            highlightthickness=ring,
            borderwidth=0,
            padx=pad,
            tabs=(width - 2 * (ring + pad) - 2, "right"),
        )
        bold = look.font(11.5, "bold")
        self.tag_configure("hand", font=bold, foreground=theme.accent, spacing1=look.px(10))
        self.tag_configure("line", spacing1=look.px(4))
        self.tag_configure("aside", foreground=theme.muted, spacing1=look.px(4))
        indent = look.px(8)
        self.tag_configure("detail", foreground=theme.muted, lmargin1=indent, lmargin2=indent)
        # An amount that wraps onto a line of its own still belongs on the right.
        for tone, sign in ("gain", 1), ("loss", -1), ("even", 0):
            self.tag_configure(tone, font=bold, foreground=theme.of_amount(sign), justify="right")
        self.yview_moveto(1)

    def _add(self, *texts_and_tags: str) -> None:
        self._lines_by_hand[-1] += 1
        self._insert(*texts_and_tags)

    def _insert(self, *texts_and_tags: str) -> None:
        self.configure(state="normal")
        self.insert("end", *texts_and_tags, "\n")
        self.configure(state="disabled")
        self.yview_moveto(1)

    def _delete_up_to(self, index: str) -> None:
        self.configure(state="normal")
        self.delete("1.0", index)
        self.configure(state="disabled")

    def _scroll(self, lines: int) -> str:
        self.yview_scroll(lines, "units")
        return "break"


class Sidebar:
    def __init__(
        self,
        surface: Surface,
        speed: str,
        show_rules: Callable[[], None],
        show_stats: Callable[[], None],
    ) -> None:
        self._surface = surface
        self.log = Log(surface)
        self._scrollbar = ttk.Scrollbar(
            surface, command=self.log.yview, style="Table.Vertical.TScrollbar", takefocus=False
        )
        self.log.configure(yscrollcommand=self._scrollbar.set)
        self.rules_button = Button(surface, "Rules", show_rules)
        self.stats_button = Button(surface, "Statistics", show_stats)
        self.speed = tk.StringVar(surface, speed)
        self.speed_choices = [Choice(surface, name, self.speed) for name in SPEEDS]

    def chosen_speed(self) -> Choice:
        return self.speed_choices[list(SPEEDS).index(self.speed.get())]

    def draw(self, box: Box) -> None:
        surface, theme = self._surface, self._surface.look.theme
        surface.rounded_box(box, theme.faint)
        surface.rounded_box(box.inset(1), theme.mat, radius=11)
        inner = box.inset(12, 8)
        surface.write(inner.row(2, 26), "Game info", 18, theme.accent, "heading")
        log = box.inset(7, 0).row(40, box.height - 144)
        surface.put(self._scrollbar, log.column(-8, 8))
        log = log.column(0, log.width - 8)
        surface.put(self.log, log)
        left, _, right, _ = surface.edges(log)
        self.log.restyle(surface.look, right - left)

        rule = inner.row(-90, 0)
        surface.line([complex(rule.x, rule.y), complex(rule.right, rule.y)], theme.faint)
        controls = inner.inset(-3, 0)
        rules, stats = controls.row(-84, 35).split(2)
        self.rules_button.draw(rules)
        self.stats_button.draw(stats)
        surface.write(inner.row(-46, 16), "Speed", 11, theme.muted)
        boxes = controls.row(-30, 30).split(len(SPEEDS))
        for choice, place in zip(self.speed_choices, boxes, strict=True):
            choice.draw(place)
