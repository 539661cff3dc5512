"""Where everything goes, in table units. A unit is one pixel in a 900x600 window."""

from threecard.gui.art.cards import CARD_HEIGHT, CARD_WIDTH
from threecard.gui.box import Box

MIN_WIDTH, MIN_HEIGHT = 900, 600
DECK_SCALE = 0.72

_MARGIN, _RAIL = 6, 8
_INFO_WIDTH, _WIDEST_INFO, _INFO_HEIGHT = 216, 340, 230
_FELT_HEIGHT = MIN_HEIGHT - 2 * (_MARGIN + _RAIL)
_SEAT_HEIGHT, _WIDEST_SEAT = 314, 470
_SPOT_WIDTH, _SPOT_HEIGHT, _SPOT_PITCH = 66, 60, 67
_CARD_GAP = 8
# This much of a covered card may show. Any more would show a sliver of its lower index.
_WIDEST_OVERLAPPED = 74


class SeatLayout:
    """Where a seat's parts go. In a taller seat they keep their sizes and move apart."""

    def __init__(self, box: Box) -> None:
        self.box = box
        inner, stretch = box.inset(12, 0), box.height / _SEAT_HEIGHT
        left = inner.column(0, inner.width - _SPOT_WIDTH + 6)
        right = box.column(-_SPOT_WIDTH - 5, _SPOT_WIDTH)
        self.header = _spread(inner, stretch, top=8, height=26)
        self.spots = [
            _spread(right, stretch, top=38 + place * _SPOT_PITCH, height=_SPOT_HEIGHT)
            for place in range(3)
        ]
        # While there are no cards, each circle has its controls beside it.
        self.bet_rows = [Box(left.x, spot.bottom - 39, left.width - 4, 34) for spot in self.spots]
        hand = _spread(left, stretch, top=42, height=204)
        self.cards = _three_cards(hand.row(0, CARD_HEIGHT))
        self.hand_name = hand.row(CARD_HEIGHT + 5, 20)
        self.note = hand.row(CARD_HEIGHT + 24, 46)
        self.footer = _spread(box.inset(9, 0), stretch, top=251, height=54)
        buttons = self.footer.row(-42, 42).inset(-2, 0)
        share = buttons.width / 100
        self.buttons = [
            buttons.column(0, 40 * share),
            buttons.column(40 * share, 30 * share),
            buttons.column(70 * share, 30 * share),
        ]


class Layout:
    """Where the table's parts go in a window of some size.

    The whole table is scaled up until it fills the window's width or its height. Spare room in
    the other direction goes between the parts. Game info stands beside the felt, or beneath it
    if that lets the cards be larger.
    """

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        # A window manager can force any size, even 1x1. Below half size, the table is cut off.
        width, height = max(width, MIN_WIDTH // 2), max(height, MIN_HEIGHT // 2)
        beside = min(width / MIN_WIDTH, height / MIN_HEIGHT)
        beneath = min(
            width / (MIN_WIDTH - _INFO_WIDTH - _MARGIN), height / (MIN_HEIGHT + _INFO_HEIGHT)
        )
        self.scale = max(beside, beneath)
        window = Box(0, 0, width / self.scale, height / self.scale)
        room = window.inset(_MARGIN)
        if beneath > beside:
            taken = _INFO_HEIGHT + 0.55 * (window.height - MIN_HEIGHT - _INFO_HEIGHT)
            self.info = room.row(_MARGIN - taken, taken - _MARGIN)
            self.rail = room.row(0, room.height - taken)
        else:
            taken = min(_INFO_WIDTH + 0.3 * (window.width - MIN_WIDTH), _WIDEST_INFO)
            self.info = room.column(-taken, taken)
            self.rail = room.column(0, room.width - taken - _MARGIN)
        self.felt = self.rail.inset(_RAIL)
        self._lay_felt(self.felt.inset(9, 0), stretch=self.felt.height / _FELT_HEIGHT)

    def _lay_felt(self, felt: Box, stretch: float) -> None:
        top = _spread(felt, stretch, top=6, height=194)
        dealer = top.middle(min(0.39 * top.width, 3 * (CARD_WIDTH + _CARD_GAP)))
        self.dealer_name = dealer.row(0, 24)
        self.dealer_cards = _three_cards(dealer.row(27, CARD_HEIGHT))
        self.dealer_hand_name = dealer.row(CARD_HEIGHT + 32, 20)

        wing = dealer.x - top.x
        self.pay_tables = top.column(6, wing - 6).middle(min(0.42 * wing + 82, 200)).moved(-6 + 3j)
        right_wing = top.column(-wing, wing).middle(150)
        self.deck = right_wing.column(4, DECK_SCALE * CARD_WIDTH).row(22, 104).centre
        self.rack = right_wing.column(-60, 58).row(23, 104).centre
        self.dealer_rule = right_wing.row(134, 32)

        self.prompt = _spread(felt, stretch, top=202, height=42)
        self.main_button = self.prompt.middle(172)
        one_line = self.prompt.inset(0, 9)  # A second line would run into the pay tables.
        self.prompt_beside_button = one_line.column(0, self.main_button.x - self.prompt.x - 12)

        seats = _spread(felt, stretch, top=250, height=_SEAT_HEIGHT)
        seats = seats.inset(0, -0.4 * (stretch - 1) * _SEAT_HEIGHT)
        self.seats = [SeatLayout(half.middle(_WIDEST_SEAT)) for half in seats.split(2, gap=10)]


def _spread(box: Box, stretch: float, top: float, height: float) -> Box:
    """A row of a box that is `stretch` times its usual height. The row moves, but does not grow."""
    return box.row((top + height / 2) * stretch - height / 2, height)


def _three_cards(strip: Box) -> list[Box]:
    """Three cards lie side by side if there is room, and otherwise they overlap."""
    pitch = min((strip.width - CARD_WIDTH) / 2, CARD_WIDTH + _CARD_GAP)
    if pitch < CARD_WIDTH + _CARD_GAP / 4:
        pitch = min(pitch, _WIDEST_OVERLAPPED)
    return [Box.around(strip.centre + n * pitch, CARD_WIDTH, CARD_HEIGHT) for n in (-1, 0, 1)]
