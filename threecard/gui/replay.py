"""The deal and the showdown as they are seen. The game has already decided both.

Nothing that is counted depends on these scripts: stopped at any step, they leave the game whole.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain

from threecard import coach, report
from threecard.card import Card
from threecard.gui import celebration
from threecard.gui.pieces import MOVING, HandView, between, draw_chip
from threecard.gui.seat import Seat
from threecard.gui.timeline import Script, Step
from threecard.gui.view import TableView
from threecard.logic import in_compared_order
from threecard.rules import HAND_SIZE
from threecard.settlement import Payout, Round
from threecard.words import money

# Seconds at normal speed.
_SLIDE, _TURN, _DEALER_TURN, _CHIPS, _FOUNTAIN = 0.22, 0.13, 0.24, 0.5, 1.7
_BEFORE_SHOWDOWN, _BEFORE_RESULTS, _AFTER_RESULT = 0.35, 0.45, 0.15


def deal(view: TableView, hands: Sequence[Sequence[Card]]) -> Script:
    _paint_faces(view, chain(*hands))
    for seat, cards in zip(view.seats, hands, strict=True):
        yield from _slide_in(view, seat.hand)
        yield from _turn_over(seat.hand, cards, _TURN)
    yield from _slide_in(view, view.dealer)


def showdown(view: TableView, record: Round, explain_push: bool) -> Script:
    log = view.sidebar.log
    _paint_faces(view, record.dealer_hand)
    yield Step(_BEFORE_SHOWDOWN)
    yield from _turn_over(view.dealer, record.dealer_hand, _DEALER_TURN)
    view.dealer.remark = "" if record.dealer_qualified else ": does not qualify"
    log.report(report.dealer_lines(record, explain_push))
    yield Step(_BEFORE_RESULTS)

    places = [report.deciding_place(result, record.dealer_hand) for result in record.seats]
    two_cards_decide = len(set(places) - {None}) > 1
    for index, (seat, result) in enumerate(zip(view.seats, record.seats, strict=True)):
        if (place := places[index]) is not None:
            seat.hand.marks[place] = "Decides"
            view.dealer.marks[place] = f"Player {index + 1}" if two_cards_decide else "Decides"
        yield from _move_chips(view, seat, result.payout)
        seat.total, seat.verdict = result.total, report.verdict(result)
        if mistake := coach.mistake(record.rules, result):
            cost = f"{mistake.choice} gave up {money(mistake.price, cents=True)} on average"
            seat.advice = f"Coach: {mistake.rule}", cost.capitalize()
        log.report(report.seat_lines(record, index))
        yield Step(_AFTER_RESULT)
    yield from _celebrate(view)


def _paint_faces(view: TableView, cards: Iterable[Card]) -> None:
    """Before anything moves, as painting a card in mid-turn would drop a frame."""
    for card in cards:
        view.art.face(card)


def _slide_in(view: TableView, hand: HandView) -> Script:
    def frame(place: int, progress: float) -> None:
        hand.slide(place, view.layout.deck, progress)

    for place in range(HAND_SIZE):
        yield Step(_SLIDE, partial(frame, place))
        view.surface.hide(MOVING)
        hand.cards.append(None)


def _turn_over(hand: HandView, cards: Sequence[Card], seconds: float) -> Script:
    for place, card in enumerate(in_compared_order(cards)):
        yield Step(seconds, partial(hand.turn, place, card))
        hand.cards[place] = card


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
        for place, dollars in {**flights, seat.layout.note.centre: payout.bonus}.items():
            if dollars:
                at = between(view.layout.rack, place, progress if dollars > 0 else 1 - progress)
                draw_chip(view.surface, at, abs(dollars))

    yield Step(_CHIPS, lambda progress: view.surface.show(MOVING, draw, progress))
    view.surface.hide(MOVING)
    for spot, profit in profits.items():
        spot.profit = profit
    seat.bonus = payout.bonus


def _celebrate(view: TableView) -> Script:
    verdicts = {
        seat: seat.verdict for seat in view.seats if seat.verdict and seat.verdict.celebrated
    }

    def draw(progress: float) -> None:
        sources = [seat.layout.cards[1].centre for seat in verdicts]
        celebration.draw_fountain(view.surface, view.layout.felt, sources, progress)

    if verdicts:
        view.fanfare = "  ".join(dict.fromkeys(verdict.headline for verdict in verdicts.values()))
        yield Step(_FOUNTAIN, lambda progress: view.surface.show(MOVING, draw, progress))
        view.surface.hide(MOVING)
        view.fanfare = ""
