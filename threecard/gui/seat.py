"""One player's place at the table."""

from collections.abc import Callable
from typing import NamedTuple

from threecard.bets import Wager
from threecard.gui.art.cards import CardArt
from threecard.gui.controls import Button
from threecard.gui.layout import SeatLayout
from threecard.gui.pieces import HandView
from threecard.gui.spots import BetSpot, PlaySpot
from threecard.gui.surface import Surface
from threecard.report import VERDICTS
from threecard.settlement import SeatResult
from threecard.words import SEAT_NAMES, money

BACKDROP = "backdrop"  # The key of the last thing that is drawn beneath the seats.

_NOTE_LINE = 14
_HOW_TO_BET = (
    "Type a bet, or use \N{EN DASH} and +.",
    "Pair Plus is a side bet on a pair or better.",
)
_WHY_LOCKED = "Ante locked: it was pushed from the last", "hand, when the dealer did not qualify."


class SeatActions(NamedTuple):
    play: Callable[[int], None]
    fold: Callable[[int], None]
    hint: Callable[[int], None]
    edited: Callable[[], None]


class Seat:
    """Holds what the seat shows, which trails the game while a round is replayed."""

    def __init__(self, surface: Surface, index: int, actions: SeatActions) -> None:
        self._surface, self._key = surface, f"seat{index}"
        self.name = SEAT_NAMES[index]
        self.hand = HandView(surface, self._key)
        self.ante = BetSpot(surface, Wager.ANTE, f"{self._key}-ante", actions.edited)
        self.pair_plus = BetSpot(surface, Wager.PAIR_PLUS, f"{self._key}-pairplus", actions.edited)
        self.play = PlaySpot(surface, "Play", f"{self._key}-play")
        self.typed = self.ante, self.pair_plus
        self.spots = *self.typed, self.play
        self.play_button = Button(surface, "Play (P)", lambda: actions.play(index))
        self.fold_button = Button(surface, "Fold (F)", lambda: actions.fold(index))
        self.hint_button = Button(surface, "Hint (H)", lambda: actions.hint(index))
        self._buttons = self.play_button, self.fold_button, self.hint_button
        self.total = 0
        self.locked = False
        self.clear()

    def clear(self) -> None:
        """Take away the last round's cards, chips and words."""
        self.hand.clear()
        for spot in self.spots:
            spot.clear()
        self.play_bet = 0
        self.say("")

    def say(self, headline: str, *details: str, dollars: int = 0) -> None:
        """Set the words under the bets. `dollars` colours the headline as a gain or a loss."""
        self._headline, self._details, self._dollars = headline, details, dollars

    def show_result(self, result: SeatResult) -> None:
        payout, verdict = result.payout, VERDICTS[result.outcome].capitalize()
        parts = {
            "Hand": payout.ante + payout.play,
            "bonus": payout.bonus,
            "Pair Plus": payout.pair_plus,
        }
        amounts = [f"{name} {money(part, signed=True)}" for name, part in parts.items() if part]
        details = [", ".join(amounts)] if payout.bonus or payout.pair_plus else []
        if self.locked:
            details.append("The ante is pushed to the next hand.")
        self.say(f"{verdict}. Net {money(payout.net, signed=True)}", *details, dollars=payout.net)

    def reset(self) -> None:
        self.clear()
        self.total, self.locked = 0, False
        for spot in self.typed:
            spot.set(spot.wager.least)

    def fault(self) -> str:
        """What is wrong with the bets in the fields, if anything."""
        return "\n".join(filter(None, (spot.fault() for spot in self.typed)))

    def draw(self, art: CardArt, layout: SeatLayout) -> None:
        surface, theme = self._surface, self._surface.look.theme
        self.layout = layout
        surface.rounded_box(layout.box, theme.mat)
        surface.write(layout.name, self.name, 18, theme.accent, "heading")
        surface.write(layout.total_label, "Total winnings", 11, theme.muted, align="right")
        self.hand.draw(art, layout.cards, layout.hand_name)
        for spot, box in zip(self.spots, layout.bets, strict=True):
            spot.draw(box)
        for button, box in zip(self._buttons, layout.buttons, strict=True):
            button.draw(box)

    def show_typed_bets(self) -> None:
        for spot in self.typed:
            spot.chips = 0 if spot.fault() else spot.read()

    def refresh(self, betting: bool, deciding: bool, lit: bool) -> None:
        surface, theme, key = self._surface, self._surface.look.theme, self._key
        self.hand.refresh()
        for spot in self.spots:
            spot.refresh()
        self.ante.allow(betting, self.locked)
        self.pair_plus.allow(betting)
        self.play.show_amount(self.play_bet)
        for button in self._buttons:
            button.allow(deciding)
        total, colour = money(self.total, signed=True), theme.of_amount(self.total)
        surface.write(self.layout.total, total, 18, colour, "bold", "right", f"{key}-total")
        self._write_note(betting)
        if not lit:
            surface.erase(f"{key}-light")
        elif not surface.find_withtag(f"{key}-light"):
            surface.rounded_box(self.layout.box.inset(-3), theme.accent, f"{key}-light", radius=15)
            surface.tag_raise(f"{key}-light", BACKDROP)

    def _write_note(self, betting: bool) -> None:
        """Fill the space under the bets with whatever matters most just now."""
        theme, box = self._surface.look.theme, self.layout.note
        lines, colour = self._details, theme.text
        if fault := self.fault():
            lines, colour = (fault,), theme.loss
        elif self.locked and not self._headline:
            lines = _WHY_LOCKED
        elif betting:
            lines, colour = _HOW_TO_BET, theme.muted
        room = min(26, box.height - _NOTE_LINE * len(lines)) if self._headline else 0
        above, below = box.row(0, room), box.row(room, box.height - room)
        write, key, tone = self._surface.write, self._key, theme.of_amount(self._dollars)
        write(above, self._headline, min(15, room * 0.75), tone, "bold", "center", f"{key}-verdict")
        write(below, "\n".join(lines), 11.5, colour, "normal", "center", f"{key}-note")
