"""One player's place at the table."""

from collections.abc import Callable
from typing import NamedTuple

from threecard.bets import LIMITS, Wager
from threecard.gui import bet_field, celebration, keys
from threecard.gui.art.cards import CardArt
from threecard.gui.art.look import AMOUNT, BODY, CAPTION, HEADING, SMALL, STRONG
from threecard.gui.bet_field import BetField
from threecard.gui.controls import QUIET, SOLID, Button
from threecard.gui.layout import SeatLayout
from threecard.gui.pieces import HandView, draw_pill
from threecard.gui.receipt import draw_receipt
from threecard.gui.spots import Spot
from threecard.gui.surface import Surface
from threecard.report import Receipt
from threecard.words import SEAT_NAMES, money

_RADIUS = 12


class Advice(NamedTuple):
    """What the coach says under a hand."""

    rule: str
    dollars: str


class SeatActions(NamedTuple):
    """What a seat calls when the player does something. The `int` is the seat's number."""

    play: Callable[[int], None]
    fold: Callable[[int], None]
    hint: Callable[[int], None]
    focused: Callable[[int], None]
    edited: Callable[[], None]


class Seat:
    """What one seat shows. During an animation, it shows an earlier moment than the game is at."""

    def __init__(self, surface: Surface, index: int, actions: SeatActions) -> None:
        self._surface, self._key = surface, f"seat{index}"
        self.name = SEAT_NAMES[index]
        self.hand = HandView(surface, self._key)
        self.spots = self.ante, self.pair_plus, self.play = (
            Spot(surface, Wager.ANTE.value, f"{self._key}-ante"),
            Spot(surface, Wager.PAIR_PLUS.value, f"{self._key}-pair-plus"),
            Spot(surface, "Play", f"{self._key}-play"),
        )
        self.fields = self.ante_field, self.pair_plus_field = (
            BetField(surface, Wager.ANTE, actions.edited),
            BetField(surface, Wager.PAIR_PLUS, actions.edited),
        )
        self.buttons = {
            keys.PLAY: Button(surface, lambda: actions.play(index), SOLID),
            keys.FOLD: Button(surface, lambda: actions.fold(index), SOLID),
            keys.HINT: Button(surface, lambda: actions.hint(index), QUIET),
        }
        for button in self.buttons.values():
            button.bind("<FocusIn>", lambda _: actions.focused(index))
        self.total = 0
        self.clear()

    def clear(self) -> None:
        """Take away the last round's cards, chips and words."""
        self.hand.clear()
        for spot in self.spots:
            spot.clear()
        self.advice: Advice | None = None
        self.receipt: Receipt | None = None

    def reset(self) -> None:
        self.clear()
        self.total = 0
        for field in self.fields:
            field.set(field.wager.least)

    def show_bets(self, ante: int, pair_plus: int) -> None:
        """Put each bet's chip in its circle, and tidy the fields: `$10.00` becomes `10`."""
        self.ante.chips, self.pair_plus.chips = ante, pair_plus
        self.ante_field.set(ante)
        self.pair_plus_field.set(pair_plus)

    @property
    def fanfare(self) -> str:
        """The name of the hand, if it is being celebrated."""
        return self.receipt.fanfare if self.receipt else ""

    def fault(self) -> str:
        """What is wrong with the bets in the fields, if anything."""
        return "\n".join(filter(None, (field.fault() for field in self.fields)))

    def arrange(self, art: CardArt, layout: SeatLayout) -> None:
        self.layout = layout
        self.hand.arrange(art, layout.cards, layout.hand_name)
        for spot, box in zip(self.spots, layout.spots, strict=True):
            spot.arrange(box)

    def refresh(self, *, betting: bool, deciding: bool, lit: bool, locked_ante: int) -> None:
        """Draw the seat, with the controls for betting, for deciding, or none."""
        show, key = self._surface.show, self._key
        planned = {}
        if betting:
            planned[self.ante] = locked_ante or self.ante_field.dollars()
            planned[self.pair_plus] = self.pair_plus_field.dollars()
        locked = bool(locked_ante and (betting or self.receipt))
        show(f"{key}-mat", self._draw_mat, lit, bool(self.fanfare))
        show(f"{key}-header", self._draw_header, self.total)
        self.hand.refresh()
        for spot in self.spots:
            spot.refresh(
                planned=planned.get(spot, 0),
                locked=locked and spot is self.ante,
                inviting=deciding and spot is self.play,
            )
        show(f"{key}-note", self._draw_note, self.advice, self.fanfare)
        if betting:
            show(f"{key}-footer", self._draw_betting_notes, locked, self.fault())
        elif self.receipt:
            footer = self.layout.footer
            show(f"{key}-footer", draw_receipt, self._surface, footer, self.receipt, _RADIUS - 3)
        else:
            choice = "Folds" if self.hand.folded else "Plays" if self.play.chips else ""
            show(f"{key}-footer", self._draw_choice, choice)
        self._show_controls(betting, deciding, lit, locked)

    def _show_controls(self, betting: bool, deciding: bool, lit: bool, locked: bool) -> None:
        for field, row in zip(self.fields, self.layout.bet_rows, strict=False):
            if betting and not (locked and field is self.ante_field):
                field.show(row.column(-bet_field.WIDTH, bet_field.WIDTH))
            else:
                field.hide()
        for (key, button), box in zip(self.buttons.items(), self.layout.buttons, strict=True):
            text = f"{key.action} {money(self.ante.chips)}" if key is keys.PLAY else key.action
            if deciding:
                button.show(box, key.label(text) if lit else text)
            else:
                button.hide()

    def _draw_mat(self, lit: bool, celebrated: bool) -> None:
        surface, box = self._surface, self.layout.box
        if celebrated:
            celebration.draw_lights(surface, box, _RADIUS)
        else:
            edge = surface.theme.accent if lit else ""
            surface.rounded_box(box, surface.theme.mat, radius=_RADIUS, edge=edge, edge_width=2.5)

    def _draw_header(self, total: int) -> None:
        write, theme, box = self._surface.write, self._surface.theme, self.layout.header
        name = write(box.column(0, 112), self.name, style=HEADING, colour=theme.accent)
        text, room = money(total, signed=True), box.column(-94, 94)
        amount = write(room, text, style=AMOUNT, colour=theme.of_amount(total), align="right")
        between = box.column(name + 2, box.width - name - amount - 6).inset(0, 5).moved(1.5j)
        write(between, "Total winnings", style=SMALL, colour=theme.muted, align="right")

    def _draw_betting_notes(self, locked: bool, fault: str) -> None:
        write, theme = self._surface.write, self._surface.theme
        ante, pair_plus, play = self.layout.bet_rows
        beside_field = ante.width - bet_field.WIDTH
        purposes = [
            (ante.moved(-19j).row(0, 18), "Your bet against the dealer"),
            (pair_plus.moved(-19j).row(0, 18), "Optional: pays on a pair or better"),
            (play, "Equal to the ante, if you stay in"),
        ]
        for box, purpose in purposes:
            write(box, purpose, style=BODY, colour=theme.text)
        if locked:
            write(ante, "Pushed from the last hand", style=BODY, colour=theme.muted)
        else:
            write(ante.column(0, beside_field), LIMITS, style=BODY, colour=theme.muted)
        write(pair_plus.column(0, beside_field), LIMITS, style=BODY, colour=theme.muted)
        chip, circles = money(bet_field.STEP), "Pair Plus" if locked else "Ante or Pair Plus"
        text = fault or f"Click {circles} to add {chip}.\nRight-click to take {chip} off."
        colour = theme.loss if fault else theme.muted
        write(self.layout.footer, text, style=BODY, colour=colour, align="center")

    def _draw_note(self, advice: Advice | None, fanfare: str) -> None:
        surface, theme, box = self._surface, self._surface.theme, self.layout.note
        if fanfare:  # Playing a rare hand is no mistake, so no advice needs this room.
            draw_pill(surface, box.middle(184).inset(0, 8), fanfare, theme.accent, HEADING)
        if advice:
            rule = advice.rule.replace(". ", ".\n")  # Each of its two sentences gets a line.
            surface.write(box.row(0, 31), rule, style=STRONG, colour=theme.accent, align="center")
            dollars = box.row(31, 15)
            surface.write(dollars, advice.dollars, style=SMALL, colour=theme.muted, align="center")

    def _draw_choice(self, choice: str) -> None:
        colour = self._surface.theme.muted
        self._surface.write(
            self.layout.footer, choice, style=CAPTION, colour=colour, align="center"
        )
