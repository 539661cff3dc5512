"""Everything in the window. It can be drawn again from its state, at any size, in any theme."""

import tkinter as tk
from collections.abc import Callable

from threecard.gui.art.cards import CardArt
from threecard.gui.art.look import Look
from threecard.gui.art.themes import Theme
from threecard.gui.controls import Button, style_controls
from threecard.gui.felt import draw_felt
from threecard.gui.layout import Layout
from threecard.gui.panels import Panel
from threecard.gui.pieces import HandView
from threecard.gui.seat import Seat, SeatActions
from threecard.gui.sidebar import Sidebar
from threecard.gui.surface import Surface
from threecard.words import SEAT_NAMES


class TableView:
    def __init__(
        self,
        root: tk.Tk,
        speed: str,
        seat_actions: SeatActions,
        go_on: Callable[[], None],
        show_rules: Callable[[], None],
        show_stats: Callable[[], None],
        close_panel: Callable[[], None],
    ) -> None:
        # Tab visits the widgets in the order in which they are made.
        self.surface = Surface(root)
        self.surface.pack(fill="both", expand=True)
        self.dealer = HandView(self.surface, "dealer")
        self.seats = [Seat(self.surface, index, seat_actions) for index in range(len(SEAT_NAMES))]
        self.main_button = Button(self.surface, "Deal", go_on, main=True)
        self.panel = Panel(self.surface, close_panel)
        self.sidebar = Sidebar(self.surface, speed, show_rules, show_stats)
        # Deal takes Next hand's place, and must not take its second click as well. A button
        # acts on release if it is still pressed, and some window managers press it anew.
        self.main_button.bind(
            "<Double-ButtonRelease-1>", lambda _: self.main_button.state(["!pressed"])
        )

    def widgets(self) -> list[tk.Misc]:
        return [self.surface, *self.surface.winfo_children(), self.panel.close_button]

    def draw(self, theme: Theme, width: int, height: int) -> None:
        """Paint new images for this theme and size, and lay the table with them."""
        self.layout = Layout(width, height)
        self.art = CardArt(self.surface, theme, self.layout.scale)
        self._look = Look(self.surface, theme, self.layout.scale)
        style_controls(self._look)
        self.lay_table()

    def lay_table(self) -> None:
        """Sweep away everything, moving or not, and put back what is always there."""
        surface, layout, art = self.surface, self.layout, self.art
        surface.begin(self._look, self._look.theme.room)
        draw_felt(surface, art, layout)
        self.dealer.draw(art, layout.dealer_cards, layout.dealer_hand_name)
        for seat, seat_layout in zip(self.seats, layout.seats, strict=True):
            seat.draw(art, seat_layout)
        self.main_button.draw(layout.main_button)
        self.sidebar.draw(layout.side)
        self.draw_panel()

    def draw_panel(self) -> None:
        self.panel.draw(self._look, self.layout.stage.inset(-3))

    def prompt(self, text: str) -> None:
        colour = self.surface.look.theme.text
        self.surface.write(self.layout.prompt, text, 15, colour, "bold", key="prompt")
