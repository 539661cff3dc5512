"""The event handlers: they pass moves to the game, and keep the view in step with it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from threecard import coach
from threecard.game import Phase, ThreeCardPokerGame
from threecard.gui import keys, panels, replay
from threecard.gui.bet_field import BetField
from threecard.gui.box import Box
from threecard.gui.controls import Button, menu_is_open
from threecard.gui.keyboard import Action
from threecard.gui.pieces import MOVING
from threecard.gui.seat import Advice, SeatActions
from threecard.gui.timeline import Clock, Timeline
from threecard.gui.view import TableActions, TableView
from threecard.player import Player
from threecard.report import Line
from threecard.rules import Rules
from threecard.speeds import SPEEDS
from threecard.stats import Sitting

_DOUBLE_TAP_SECONDS = 1 / 3
_SPEED_STEPS = {keys.LEFT: -1, keys.UP: -1, keys.RIGHT: +1, keys.DOWN: +1}


class _Moment(NamedTuple):
    """How far the round has got. The focus is moved once for each moment, and then left alone."""

    scene: object
    animating: bool
    undecided: list[Player]


class _Circle(NamedTuple):
    """What a click and a right click do on one circle. Away from any circle, both are None."""

    click: Action | None = None
    right_click: Action | None = None


class Handlers:
    """Joins the view to the game. It holds no rules of poker.

    A handler may make a move in the game. It then changes what the view remembers, and calls
    `refresh` or starts an animation.
    """

    def __init__(self, root: tk.Tk, game: ThreeCardPokerGame, speed: str, clock: Clock) -> None:
        self._root, self._game, self._clock = root, game, clock
        self._sitting = Sitting()
        self.view = view = TableView(
            root,
            speed,
            TableActions(
                go_on=self._go_on,
                press=self._press,
                right_press=self._right_press,
                release=self._release,
                show_rules=self._show_rules,
                show_stats=lambda: self._show(partial(panels.fill_with_stats, self._sitting)),
                panel=panels.PanelActions(
                    close=lambda: self._show(None),
                    switch_rules=lambda: self.fresh_start(panels.next_rules(game.rules)),
                    turn_page=self._turn_page,
                ),
            ),
            SeatActions(self._play, self._fold, self._hint, self._light, edited=self.refresh),
        )
        self.timeline = Timeline(clock, lambda: SPEEDS[view.sidebar.speed.get()], self.refresh)
        self._chosen_seat = 0
        self._double_tap_ends = 0.0
        self._last_key: keys.Key | None = None
        self._pressed: dict[int, Action | None] = {}  # What each mouse button that is down will do.
        self._on_first_page = True
        self._focused_for: _Moment | None = None
        # The focus is not moved while a menu is open, so it catches up when the menu closes.
        root.bind("<FocusIn>", lambda _: self._move_focus())

    def fresh_start(self, rules: Rules | None = None) -> None:
        view = self.view
        self.timeline.stop()
        self._forget_presses()
        self._game.fresh_start(rules)
        self._sitting = Sitting()
        view.surface.hide(MOVING)
        view.fanfare = ""
        view.dealer.clear()
        view.sidebar.log.clear()
        for seat in view.seats:
            seat.reset()
        self._focused_for = None
        self._show(None)

    def scene(self) -> object:
        """A value that changes whenever one set of controls is replaced by another."""
        return self._game.phase, self._game.rules, self.view.panel.fill

    def action_for(self, key: keys.Key, focused: tk.Misc) -> Action | None:
        """What a key does just now. Most keys press a button, and a hidden button does nothing."""
        view, lit = self.view, self._lit_seat()
        if key is not self._last_key:  # A double tap is the same key twice in a row.
            self._last_key, self._double_tap_ends = key, 0.0
        if key in (keys.FOLD, keys.SPACE) and self._clock.now() < self._double_tap_ends:
            return lambda: None  # A quick second tap must not fold the other seat too.
        sidebar, panel = view.sidebar, view.panel
        off_the_felt = (
            sidebar.rules_button,
            sidebar.stats_button,
            panel.switch_button,
            panel.page_button,
        )
        presses = key is keys.SPACE or (key is keys.ENTER and focused in off_the_felt)
        if presses and isinstance(focused, Button):
            return focused.invoke
        if focused in sidebar.speed_choices and key in _SPEED_STEPS:
            return partial(sidebar.change_speed, _SPEED_STEPS[key])
        for field in self._fields():
            if focused is field.entry and (action := field.action_for(key)):
                return action
        # Select all and Copy reach Game info from any control, because each phase moves the focus.
        for_game_info = focused is sidebar.log or key in (keys.SELECT_ALL, keys.COPY)
        if for_game_info and (action := sidebar.log.action_for(key)):
            return action
        if panel.fill:
            return panel.close_button.invoke if key in (keys.ENTER, keys.ESCAPE) else None
        if key is keys.ESCAPE:
            return sidebar.log.end_selection
        if key is keys.ENTER:
            return view.main_button.invoke
        if lit is not None and key in view.seats[lit].buttons:
            return view.seats[lit].buttons[key].invoke
        return None

    def refresh(self) -> None:
        """Show the view's state, with only the controls that the game allows."""
        view, game = self.view, self._game
        free = not (self.timeline.playing or view.panel.fill)
        title = f"Three Card Poker ({game.rules.value} rules)"
        if self._root.title() != title:
            self._root.title(title)
        view.show_dealer()
        for index, (seat, player) in enumerate(zip(view.seats, game.players, strict=True)):
            seat.refresh(
                betting=free and game.phase is Phase.BETTING,
                deciding=free and game.may_decide(player),
                lit=index == self._lit_seat(),
                locked_ante=game.locked_ante(player),
            )
        view.show_pay_tables(game.rules)
        self._prompt()
        self._move_focus()

    def _go_on(self) -> None:
        if self._game.phase is Phase.SETTLED:
            self._next_hand()
        else:
            self._deal()

    def _next_hand(self) -> None:
        self._game.next_hand()
        self.view.dealer.clear()
        for seat in self.view.seats:
            seat.clear()
        self.refresh()

    def _deal(self) -> None:
        view, game = self.view, self._game
        for field in self._fields():
            field.finish_typing()
        if faulty := self._first_faulty_field():  # The seat now says what is wrong.
            faulty.entry.focus_set()
            faulty.entry.select_everything()
            return
        for seat, player in zip(view.seats, game.players, strict=True):
            ante = game.locked_ante(player) or seat.ante_field.read()
            game.place_bets(player, ante, seat.pair_plus_field.read())
            seat.show_bets(player.anteBet, player.pairPlusBet)
        game.deal()
        self._chosen_seat = 0
        self._forget_presses()
        view.sidebar.log.begin_hand(self._sitting.hands + 1)
        self.timeline.play(replay.deal(view, [player.hand for player in game.players]))

    def _press(self, button: int, point: complex) -> None:
        """A circle acts only when the mouse is released. Any other press lights its seat."""
        self._pressed[button] = self._circle_at(point).click
        if self._pressed[button]:
            return
        for index, seat in enumerate(self.view.seats):
            if seat.layout.box.holds(point) and self._game.may_decide(self._game.players[index]):
                self._light(index)
                self._focused_for = None
                self._move_focus()

    def _right_press(self, button: int, point: complex) -> None:
        self._pressed[button] = self._circle_at(point).right_click

    def _release(self, button: int, point: complex) -> None:
        """As with a button, a player who drags off a circle before letting go has done nothing."""
        action = self._pressed.pop(button, None)
        circle = self._circle_at(point)
        # Each circle has its own actions, so finding this one means that it is the same circle.
        if action and action in (circle.click, circle.right_click):
            action()

    def _forget_presses(self) -> None:
        """A mouse button that went down before a deal or a Fresh Start must not act after it."""
        self._pressed.clear()
        for widget in self.view.widgets():
            if isinstance(widget, Button):
                widget.state(["!pressed"])

    def _fields(self) -> list[BetField]:
        return [field for seat in self.view.seats for field in seat.fields]

    def _first_faulty_field(self) -> BetField | None:
        return next((field for field in self._fields() if field.shown and field.fault()), None)

    def _circle_at(self, point: complex) -> _Circle:
        """A bet's circle takes or loses a chip, and a Play circle plays, each in its own phase."""
        for seat, player in zip(self.view.seats, self._game.players, strict=True):
            for spot, field in (seat.ante, seat.ante_field), (seat.pair_plus, seat.pair_plus_field):
                if field.shown and spot.box.holds(point):
                    return _Circle(field.add_chip, field.remove_chip)
            deciding = self._game.may_decide(player) and not self.timeline.playing
            if deciding and seat.play.box.holds(point):
                return _Circle(seat.buttons[keys.PLAY].invoke)
        return _Circle()

    def _light(self, index: int) -> None:
        if index != self._chosen_seat and self._lit_seat() is not None:
            self._chosen_seat = index
            self.refresh()

    def _play(self, index: int) -> None:
        player = self._game.players[index]
        self._game.play(player)
        self.view.seats[index].play.chips = player.playBet
        self._after_decision(index)

    def _fold(self, index: int) -> None:
        self._game.fold(self._game.players[index])
        self.view.seats[index].hand.folded = True
        self._after_decision(index)
        self._double_tap_ends = self._clock.now() + _DOUBLE_TAP_SECONDS

    def _hint(self, index: int) -> None:
        seat, hint = self.view.seats[index], coach.hint(self._game.rules, self._game.players[index])
        if not seat.advice:
            self.view.sidebar.log.report([Line(f"{seat.name}'s chances", detail=hint.chances)])
        seat.advice, self._chosen_seat = Advice(hint.rule, hint.dollars), index
        self.refresh()

    def _after_decision(self, index: int) -> None:
        self.view.seats[index].advice = None
        if self._game.phase is not Phase.SHOWDOWN:
            self.refresh()
            return
        record, first_push = self._game.settle(), not self._sitting.has_seen_a_push
        self._sitting.add(record)
        self.timeline.play(replay.showdown(self.view, record, explain_push=first_push))

    def _show_rules(self, first_page: bool = True) -> None:
        self._on_first_page = first_page
        page = panels.fill_with_rules if first_page else panels.fill_with_odds_and_keys
        self._show(partial(page, self._game.rules))

    def _turn_page(self) -> None:
        self._show_rules(first_page=not self._on_first_page)
        self.view.panel.page_button.focus_set()  # A second press then turns the page back.

    def _show(self, fill: Callable[[panels.Panel, Box], str] | None) -> None:
        self.view.panel.fill = fill
        self.view.draw_panel()
        self.refresh()

    def _lit_seat(self) -> int | None:
        """The undecided seat that the keys act for. There is none during an animation."""
        players = enumerate(self._game.players)
        waiting = [index for index, player in players if self._game.may_decide(player)]
        if not waiting or self.timeline.playing:
            return None
        return self._chosen_seat if self._chosen_seat in waiting else waiting[0]

    def _prompt(self) -> None:
        view, lit, settled = self.view, self._lit_seat(), self._game.phase is Phase.SETTLED
        faulty = [seat.name for seat in view.seats if seat.fault()]
        if view.panel.fill:
            view.show_prompt("")
        elif self.timeline.playing:
            view.show_prompt("Showdown" if settled else "Dealing")
        elif lit is not None:
            view.show_prompt(f"{view.seats[lit].name}: play or fold?")
        elif settled:
            view.show_prompt("", button=keys.ENTER.label("Next hand"))
        else:
            text = f"{faulty[0]}: fix your bet" if faulty else "Place your bets"
            view.show_prompt(text, button=keys.ENTER.label("Deal"))

    def _move_focus(self) -> None:
        """Each time that the round moves on, put the focus on the likeliest next move."""
        view, game, lit = self.view, self._game, self._lit_seat()
        undecided = [player for player in game.players if game.may_decide(player)]
        moment = _Moment(self.scene(), self.timeline.playing, undecided)
        if moment == self._focused_for or menu_is_open(self._root):
            return
        self._focused_for = moment
        faulty = self._first_faulty_field()
        lead: tk.Widget = faulty.entry if faulty else view.main_button
        if view.panel.fill:
            lead = view.panel.close_button
        elif self.timeline.playing:
            lead = view.surface
        elif lit is not None:
            lead = view.seats[lit].buttons[keys.PLAY]
        # Tk gives no focus to a widget that is not on the screen yet, so let it place them now.
        if self._root.winfo_ismapped():
            self._root.update_idletasks()
        lead.focus_set()
