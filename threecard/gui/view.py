"""Everything that is on the screen."""

import tkinter as tk
from collections.abc import Callable
from typing import NamedTuple

from threecard.gui import felt
from threecard.gui.art.cards import CardArt
from threecard.gui.art.look import FANFARE, PROMPT, Look
from threecard.gui.art.themes import Theme
from threecard.gui.controls import MAIN, Button, style_controls, windowing_system
from threecard.gui.layout import DECK_SCALE, Layout
from threecard.gui.panels import Panel, PanelActions
from threecard.gui.pieces import HandView
from threecard.gui.seat import Seat, SeatActions
from threecard.gui.sidebar import Sidebar
from threecard.gui.surface import Surface
from threecard.logic import type_of
from threecard.rules import PAIR_PLUS_PAYS, RULE_SETS, Rules
from threecard.words import SEAT_NAMES

_MouseAction = Callable[[int, complex], None]  # It takes the mouse button's number, and the place.


class TableActions(NamedTuple):
    """What the view calls when the player does something outside the seats' own controls."""

    go_on: Callable[[], None]  # This is Deal, or Next hand.
    press: _MouseAction
    right_press: _MouseAction
    release: _MouseAction
    show_rules: Callable[[], None]
    show_stats: Callable[[], None]
    panel: PanelActions


class TableView:
    """Owns the widgets, and remembers what the table shows. It never touches the game.

    `Handlers` and the animations change what it remembers, such as a seat's cards. It can draw
    all of that again at any size and in any theme, which is all that a resize or NewLook does.
    """

    def __init__(
        self, root: tk.Tk, speed: str, actions: TableActions, at_seats: SeatActions
    ) -> None:
        self.surface = surface = Surface(root)
        surface.pack(fill="both", expand=True)
        self._bind_mouse("<ButtonPress-1>", actions.press)
        # This is the right button on every system. Its number differs on macOS.
        self._bind_mouse("<<ContextMenu>>", actions.right_press)
        if windowing_system(root) == "aqua":  # There, a click with Control is a right click too.
            surface.event_add("<<ContextMenu>>", "<Control-Button-1>")
        self._bind_mouse("<ButtonRelease>", actions.release)
        self.dealer = HandView(surface, "dealer")
        self.fanfare = ""
        # Tab visits the widgets in the order in which they are made.
        self.main_button = Button(surface, actions.go_on, MAIN)
        self.seats = [Seat(surface, index, at_seats) for index in range(len(SEAT_NAMES))]
        self.panel = Panel(surface, actions.panel)
        self.sidebar = Sidebar(surface, speed, actions.show_rules, actions.show_stats)

    def widgets(self) -> list[tk.Misc]:
        return [self.surface, *self.surface.winfo_children(), *self.panel.winfo_children()]

    def restyle(self, theme: Theme, width: int, height: int) -> None:
        """Paint new images for this theme and size, and lay the table with them."""
        self.layout = layout = Layout(width, height)
        self.art = CardArt(self.surface, theme, layout.scale)
        self._deck_art = CardArt(self.surface, theme, layout.scale * DECK_SCALE)
        look = Look(self.surface, theme, layout.scale)
        style_controls(look)
        self.surface.begin(look, theme.room)
        felt.draw_felt(self.surface, layout, self._deck_art)
        self.dealer.arrange(self.art, layout.dealer_cards, layout.dealer_hand_name)
        for seat, seat_layout in zip(self.seats, layout.seats, strict=True):
            seat.arrange(self.art, seat_layout)
        self.sidebar.draw(layout.info)
        self.draw_panel()

    def draw_panel(self) -> None:
        self.panel.draw(self.surface.look, self.art, self.layout)

    def show_dealer(self) -> None:
        surface = self.surface
        if self.dealer.cards:
            surface.hide("empty-place")
        else:
            surface.show("empty-place", felt.draw_empty_place, surface, self.layout.dealer_cards)
        self.dealer.refresh()

    def show_pay_tables(self, rules: Rules) -> None:
        """Show both pay tables. A row is lit while a hand on the table is due to be paid by it."""
        live = [seat for seat in self.seats if seat.hand.face_up and not seat.hand.folded]
        with_pair_plus = [seat for seat in live if seat.pair_plus.chips]
        box = self.layout.pay_tables
        for key, title, pays, seats in (
            ("pair-plus-pays", "Pair Plus pays", PAIR_PLUS_PAYS, with_pair_plus),
            ("bonus-pays", "Ante bonus pays", RULE_SETS[rules].ante_bonus, live),
        ):
            lit = {type_of(seat.hand.face_up) for seat in seats}
            self.surface.show(key, felt.draw_pay_table, self.surface, box, title, pays, lit)
            box = box.moved(felt.pay_table_height(pays) * 1j)

    def show_prompt(self, text: str, button: str = "") -> None:
        """Say what to do next. If `button` has a label, show the main button too."""
        surface, layout, theme = self.surface, self.layout, self.surface.theme
        if button:
            self.main_button.show(layout.main_button, button, backdrop=theme.glow)
        else:
            self.main_button.hide()
        surface.show(
            "prompt",
            surface.write,
            layout.prompt_beside_button if button else layout.prompt,
            self.fanfare or text,
            style=FANFARE if self.fanfare else PROMPT,
            colour=theme.accent if self.fanfare else theme.text,
            align="right" if button else "center",
        )

    def _bind_mouse(self, sequence: str, action: _MouseAction) -> None:
        def handle(event: "tk.Event[tk.Canvas]") -> None:
            action(event.num, complex(event.x, event.y) / self.layout.scale)

        self.surface.bind(sequence, handle)
