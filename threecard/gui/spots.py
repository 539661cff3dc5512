"""One of a seat's three labelled circles. It shows a bet, and later what that won or lost."""

from threecard.gui.art.look import LABEL, RING_RADIUS, TINY
from threecard.gui.box import Box
from threecard.gui.pieces import PILL_HEIGHT, draw_chip, draw_pill
from threecard.gui.surface import Surface
from threecard.words import money


class Spot:
    def __init__(self, surface: Surface, label: str, key: str) -> None:
        self._surface, self._label, self._key = surface, label, key
        self.clear()

    def clear(self) -> None:
        self.chips = 0
        self.profit: int | None = None

    def arrange(self, box: Box) -> None:
        self.box = box
        self.centre = box.row(-2 * RING_RADIUS, 2 * RING_RADIUS).centre

    def refresh(self, *, planned: int, locked: bool, inviting: bool) -> None:
        """Until the deal places a bet, the circle shows the one that is `planned`.

        A `locked` circle holds a pushed ante. An `inviting` one asks to be clicked.
        """
        chips = self.chips or planned
        self._surface.show(self._key, self._draw, chips, self.profit, locked, inviting)

    def _draw(self, chips: int, profit: int | None, locked: bool, inviting: bool) -> None:
        surface, theme, centre = self._surface, self._surface.theme, self.centre
        surface.write(
            self.box.row(0, 15), self._label, style=LABEL, colour=theme.accent, align="center"
        )
        surface.picture(surface.look.ring(), centre)
        if chips:
            draw_chip(surface, centre, chips)
        if inviting:
            inside = Box.around(centre, 2 * RING_RADIUS - 4, 26)
            surface.write(inside, "Click\nto play", style=TINY, colour=theme.muted, align="center")
        if locked:
            surface.picture(surface.look.padlock(), centre + 19 + 12j)
        elif profit is not None and profit < 0:
            inside = Box.around(centre, 2 * RING_RADIUS, 16)
            surface.write(inside, money(profit), style=LABEL, colour=theme.loss, align="center")
        elif profit is not None:
            text = money(profit, signed=True) if profit else "returned"
            pill = Box.around(centre + 17j, width=min(16 + 7 * len(text), 64), height=PILL_HEIGHT)
            draw_pill(surface, pill, text, theme.gain if profit else theme.muted)
