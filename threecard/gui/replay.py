"""The animations of the deal and the showdown. They replay what the game has already decided.

Each is a script for `Timeline`: a generator that changes the view, and yields a `Step` wherever
time should pass. No money depends on a script, so it is safe to stop one at any step.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from threecard import coach, report
from threecard.card import Card
from threecard.gui import celebration
from threecard.gui.pieces import MOVING, HandView, between, draw_chip
from threecard.gui.seat import Advice, Seat
from threecard.gui.timeline import Script, Step
from threecard.gui.view import TableView
from threecard.logic import in_compared_order
from threecard.rules import HAND_SIZE
from threecard.settlement import Payout, Round

# How long each step takes at normal speed, in seconds.
_SLIDE, _TURN, _DEALER_TURN, _CHIPS, _FOUNTAIN = 0.22, 0.2, 0.24, 0.5, 1.7
_BEFORE_SHOWDOWN, _BEFORE_RESULTS, _AFTER_RESULT = 0.35, 0.45, 0.15


def deal(view: TableView, hands: Sequence[Sequence[Card]]) -> Script:
    """The players' cards turn last and all at once, because no key counts until the deal ends."""
    _paint_faces(view, chain(*hands))
    to_turn = {}
    for seat, cards in zip(view.seats, hands, strict=True):
        yield from _slide_in(view, seat.hand)
        to_turn[seat.hand] = in_compared_order(cards)
    yield from _slide_in(view, view.dealer)

    def turn_all(progress: float) -> None:
        for hand, cards in to_turn.items():
            for place, card in enumerate(cards):
                hand.turn(place, card, progress)

    yield Step(_TURN, turn_all)
    for hand, cards in to_turn.items():
        hand.cards = list(cards)


def showdown(view: TableView, record: Round, explain_push: bool) -> Script:
    log = view.sidebar.log
    _paint_faces(view, record.dealer_hand)
    yield Step(_BEFORE_SHOWDOWN)
    for place, card in _lowest_first(record.dealer_hand):
        yield Step(_DEALER_TURN, partial(view.dealer.turn, place, card))
        view.dealer.cards[place] = card
    view.dealer.remark = "" if record.dealer_qualified else "does not qualify"
    log.report(report.dealer_lines(record, explain_push))
    yield Step(_BEFORE_RESULTS)

    for index, (seat, result) in enumerate(zip(view.seats, record.seats, strict=True)):
        if decider := report.decider(result, record.dealer_hand):
            seat.hand.raised, seat.hand.remark = decider.place, decider.words
        yield from _move_chips(view, seat, result.payout)
        seat.total, seat.receipt = result.total, report.receipt(result)
        log.report([report.choice_line(record, index)])
        if mistake := coach.mistake(record.rules, result):
            seat.advice = Advice(mistake.rule, mistake.dollars)
            log.report_mistake(mistake.in_brief)
        log.report(report.extra_lines(record, index))
        yield Step(_AFTER_RESULT)
    yield from _celebrate(view)


def _paint_faces(view: TableView, cards: Iterable[Card]) -> None:
    """Paint the faces before anything moves. Painting one during its turn would make it stutter."""
    for card in cards:
        view.art.face(card)


def _slide_in(view: TableView, hand: HandView) -> Script:
    def frame(place: int, progress: float) -> None:
        hand.slide(place, view.layout.deck, progress)

    for place in range(HAND_SIZE):
        yield Step(_SLIDE, partial(frame, place))
        view.surface.hide(MOVING)
        hand.cards.append(None)


def _lowest_first(hand: Sequence[Card]) -> list[tuple[int, Card]]:
    """Each card with its place. A high card turned first would give the result away."""
    places = dict(enumerate(in_compared_order(hand)))
    order = sorted(places, key=lambda place: (places[place].value, -place))
    return [(place, places[place]) for place in order]


def _move_chips(view: TableView, seat: Seat, payout: Payout) -> Script:
    """The dealer takes the stakes that lost, and pays those that won."""
    on_spots = zip(seat.spots, (payout.ante, payout.pair_plus, payout.play), strict=True)
    profits = {spot: profit for spot, profit in on_spots if spot.chips}
    for spot, profit in profits.items():
        if profit < 0:
            spot.chips, spot.profit = 0, profit

    def draw(progress: float) -> None:
        # The places are looked up in each frame, as the window may be resized.
        flights = {spot.centre: profit for spot, profit in profits.items()}
        for place, dollars in {**flights, seat.layout.footer.centre: payout.bonus}.items():
            if dollars:
                at = between(view.layout.rack, place, progress if dollars > 0 else 1 - progress)
                draw_chip(view.surface, at, abs(dollars))

    yield Step(_CHIPS, lambda progress: view.surface.show(MOVING, draw, progress))
    view.surface.hide(MOVING)
    for spot, profit in profits.items():
        spot.profit = profit


def _celebrate(view: TableView) -> Script:
    fanfares = {seat: seat.fanfare for seat in view.seats if seat.fanfare}

    def draw(progress: float) -> None:
        sources = [seat.layout.cards[1].centre for seat in fanfares]
        celebration.draw_fountain(view.surface, view.layout.felt, sources, progress)

    if fanfares:
        view.fanfare = "  ".join(sorted(set(fanfares.values())))
        yield Step(_FOUNTAIN, lambda progress: view.surface.show(MOVING, draw, progress))
        view.surface.hide(MOVING)
        view.fanfare = ""
