"""What stands beside the felt: Game info, the Rules and Statistics buttons, and the speed."""

import tkinter as tk
from collections.abc import Callable
from tkinter import ttk

from threecard.gui.art.look import HEADING, SMALL
from threecard.gui.box import Box
from threecard.gui.controls import QUIET, SCROLLBAR, Button, Choice
from threecard.gui.log import Log
from threecard.gui.surface import Surface
from threecard.speeds import SPEEDS

_TITLE_HEIGHT, _CONTROLS_WIDTH, _CONTROLS_HEIGHT = 38, 230, 94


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
            surface, command=self.log.yview, style=SCROLLBAR, takefocus=False
        )
        self.log.configure(yscrollcommand=self._scrollbar.set)
        self.rules_button = Button(surface, show_rules, QUIET)
        self.stats_button = Button(surface, show_stats, QUIET)
        self.speed = tk.StringVar(surface, speed)
        self.speed_choices = [Choice(surface, name, self.speed) for name in SPEEDS]

    def change_speed(self, steps: int) -> None:
        """Choose a slower (-1) or a faster (+1) speed, if there is one."""
        place = list(SPEEDS).index(self.speed.get()) + steps
        if 0 <= place < len(SPEEDS):
            self.speed_choices[place].invoke()
            self.speed_choices[place].focus_set()

    def draw(self, box: Box) -> None:
        surface, theme = self._surface, self._surface.theme
        surface.rounded_box(box, theme.mat, radius=12, edge=theme.faint)
        inner = box.inset(7)
        title = inner.row(2, 26).column(5, 160)
        surface.write(title, "Game info", style=HEADING, colour=theme.accent)
        log = inner.row(_TITLE_HEIGHT - 4, inner.height - _TITLE_HEIGHT)
        controls = inner.row(-_CONTROLS_HEIGHT, _CONTROLS_HEIGHT)
        if box.width > 2 * _CONTROLS_WIDTH:
            log = log.column(0, log.width - _CONTROLS_WIDTH - 16)
            controls = controls.column(-_CONTROLS_WIDTH, _CONTROLS_WIDTH)
        else:
            log = log.row(0, log.height - _CONTROLS_HEIGHT)
        surface.put(self._scrollbar, log.column(-2, 7))
        log = log.column(0, log.width - 2)
        surface.put(self.log, log)
        left, _, right, _ = surface.edges(log)
        self.log.restyle(surface.look, width=right - left)

        rules, stats = controls.row(6, 36).split(2)
        self.rules_button.show(rules, "Rules")
        self.stats_button.show(stats, "Statistics")
        surface.write(controls.row(46, 16).inset(4, 0), "Speed", style=SMALL, colour=theme.muted)
        places = controls.row(-31, 31).split(len(SPEEDS))
        for choice, place in zip(self.speed_choices, places, strict=True):
            choice.show(place)
