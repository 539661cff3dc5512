"""Where everything goes, in table units. A unit is one pixel in the smallest window."""

from typing import NamedTuple

from threecard.gui.art.cards import CARD_HEIGHT, CARD_WIDTH

MIN_WIDTH, MIN_HEIGHT = 900, 600

_CARD_PITCH = CARD_WIDTH + 8
_STAGE_WIDTH, _STAGE_HEIGHT = 780, 556


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def row(self, top: float, height: float) -> "Box":
        """A strip across the box. A negative `top` counts from the bottom."""
        return Box(self.x, top + (self.bottom if top < 0 else self.y), self.width, height)

    def column(self, left: float, width: float) -> "Box":
        """A strip down the box. A negative `left` counts from the right."""
        return Box(left + (self.right if left < 0 else self.x), self.y, width, self.height)

    def middle(self, width: float) -> "Box":
        return self.inset((self.width - width) / 2, 0)

    def split(self, parts: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (parts - 1)) / parts
        return [self.column(part * (width + gap), width) for part in range(parts)]


class SeatLayout:
    def __init__(self, box: Box) -> None:
        self.box = box
        inner = box.inset(12, 0)
        self.name = inner.row(7, 30).column(0, inner.width - 120)
        self.total_label = inner.row(4, 14).column(-116, 116)
        self.total = inner.row(19, 22).column(-116, 116)
        self.cards = _three_cards(inner.row(42, CARD_HEIGHT))
        self.hand_name = inner.row(149, 20)
        bets = box.row(171, 86).middle(min(box.width - 16, 320))
        ante, pair_plus = bets.column(0, bets.width - 62).split(2, gap=6)
        self.bets = ante, pair_plus, bets.column(-56, 56)
        self.note = inner.row(258, 58)
        self.buttons = box.inset(9, 0).row(-41, 35).split(3)


class Layout:
    """The table grows with the window, and spare width goes to the seats and the game info."""

    def __init__(self, width: int, height: int) -> None:
        self.scale = min(width / MIN_WIDTH, height / MIN_HEIGHT)
        room = Box(0, 0, width / self.scale, height / self.scale).inset(6)
        side_width = min(238 + (room.width - MIN_WIDTH + 12) * 0.35, 320)
        self.side = room.column(-side_width, side_width)
        self.rail = room.column(0, room.width - side_width - 6)
        self.felt = self.rail.inset(8)

        stage = self.felt.middle(min(self.felt.width - 20, _STAGE_WIDTH))
        self.stage = stage = stage.inset(0, (stage.height - _STAGE_HEIGHT) / 2)
        top = stage.row(0, 148)
        wing = (stage.width - 3 * _CARD_PITCH) / 2 - 10
        self.dealer_name = top.row(0, 21).middle(3 * _CARD_PITCH)
        self.dealer_cards = _three_cards(top.row(22, CARD_HEIGHT))
        self.dealer_hand_name = top.row(129, 20).middle(3 * _CARD_PITCH)
        left = top.column(0, wing).middle(164)
        self.deck = left.row(7, CARD_HEIGHT).column(8, CARD_WIDTH).centre
        self.rack = left.row(8, CARD_HEIGHT).column(98, 56).centre
        self.dealer_rule = left.row(118, 30).middle(140)
        self.pay_table = top.column(-wing, wing).middle(min(wing - 8, 190))

        self.bar = stage.row(153, 39)
        self.prompt = self.bar.column(14, self.bar.width - 150)
        self.main_button = self.bar.inset(4, 2).column(-126, 126)
        self.seats = [SeatLayout(box) for box in stage.row(199, 357).split(2, gap=10)]


def _three_cards(strip: Box) -> list[complex]:
    return [strip.centre + place * _CARD_PITCH for place in (-1, 0, 1)]
