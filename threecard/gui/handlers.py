"""The event handlers: they pass moves to the game, and keep the view in step with it."""

import tkinter as tk
from collections.abc import Callable
from functools import partial

from threecard import coach
from threecard.game import Phase, ThreeCardPokerGame
from threecard.gui import panels, replay
from threecard.gui.controls import Button, adjust
from threecard.gui.keyboard import Action
from threecard.gui.layout import Box
from threecard.gui.seat import SeatActions
from threecard.gui.timeline import Clock, Timeline
from threecard.gui.view import TableView
from threecard.speeds import SPEEDS
from threecard.stats import Sitting
from threecard.words import money


class Handlers:
    def __init__(
        self, root: tk.Tk, game: ThreeCardPokerGame, speed: str, shortcut: str, clock: Clock
    ) -> None:
        self._root, self._game = root, game
        self._sitting = Sitting()
        self.view = view = TableView(
            root,
            speed,
            SeatActions(self._play, self._fold, self._hint, self.refresh),
            go_on=self._go_on,
            show_rules=lambda: self._show(partial(panels.fill_with_rules, game.rules, shortcut)),
            show_stats=lambda: self._show(partial(panels.fill_with_stats, self._sitting)),
            close_panel=lambda: self._show(None),
        )
        self.timeline = Timeline(clock, lambda: SPEEDS[view.sidebar.speed.get()], self.refresh)
        self._last_lead: tk.Widget | None = None
        self._hands_in_panel = 0

    def fresh_start(self) -> None:
        self.timeline.stop()
        self._game.fresh_start()
        self._sitting = Sitting()
        self.view.panel.content = None
        self.view.dealer.clear()
        self.view.sidebar.log.clear()
        for seat in self.view.seats:
            seat.reset()
        self._last_lead = None
        self.view.lay_table()
        self.refresh()

    def action_for(self, key: str, focused: tk.Misc) -> Action | None:
        """What a key does just now. It presses a button, which does nothing while disabled."""
        view = self.view
        if key == "space" and isinstance(focused, Button):
            return focused.invoke
        if view.panel.content:
            return view.panel.close_button.invoke if key in ("escape", "return") else None
        if key == "return":
            return view.main_button.invoke
        for seat in view.seats:
            for spot in seat.typed:
                if focused is spot.field and key in ("up", "down"):
                    return (spot.higher if key == "up" else spot.lower).invoke
        acting = self._acting()
        if acting is None:
            return None
        seat = view.seats[acting]
        button = {"p": seat.play_button, "f": seat.fold_button, "h": seat.hint_button}.get(key)
        return button.invoke if button else None

    def refresh(self) -> None:
        """Show the view's state, and enable only what the game allows."""
        view, game = self.view, self._game
        free = not (self.timeline.playing or view.panel.content)
        betting = game.phase is Phase.BETTING
        view.dealer.refresh()
        for index, (seat, player) in enumerate(zip(view.seats, game.players, strict=True)):
            if betting:
                seat.show_typed_bets()
            seat.refresh(
                free and betting, free and game.may_decide(player), index == self._acting()
            )
        settled = game.phase is Phase.SETTLED
        ready = betting and not any(seat.fault() for seat in view.seats)
        adjust(view.main_button, text="Next hand" if settled else "Deal")
        view.main_button.allow(free and (ready or settled))
        view.prompt(self._what_to_do())
        if self._hands_in_panel != self._sitting.hands:  # A round may end behind an open panel.
            self._hands_in_panel = self._sitting.hands
            view.draw_panel()
        self._move_focus()

    def _go_on(self) -> None:
        view, game = self.view, self._game
        if game.phase is Phase.SETTLED:
            game.next_hand()
            view.dealer.clear()
            for seat in view.seats:
                seat.clear()
            self.refresh()
            return
        for seat, player in zip(view.seats, game.players, strict=True):
            game.place_bets(player, seat.ante.read(), seat.pair_plus.read())
            seat.ante.set(player.anteBet)
            seat.pair_plus.set(player.pairPlusBet)
        game.deal()
        view.sidebar.log.begin_hand(self._sitting.hands + 1)
        self.timeline.play(replay.deal(view, [player.hand for player in game.players]))

    def _play(self, index: int) -> None:
        seat, player = self.view.seats[index], self._game.players[index]
        self._game.play(player)
        seat.play.chips = seat.play_bet = player.playBet
        seat.say(f"Plays for {money(player.playBet)}")
        self._after_decision()

    def _fold(self, index: int) -> None:
        self._game.fold(self._game.players[index])
        self.view.seats[index].say("Folds")
        self._after_decision()

    def _hint(self, index: int) -> None:
        hint = coach.hint(self._game.rules, self._game.players[index])
        self.view.seats[index].say(*hint)
        self.refresh()

    def _after_decision(self) -> None:
        if self._game.phase is Phase.SHOWDOWN:
            self.timeline.play(replay.showdown(self.view, self._game.settle(), self._sitting))
        else:
            self.refresh()

    def _show(self, content: Callable[[panels.Panel, Box], str] | None) -> None:
        self.view.panel.content = content
        self.view.draw_panel()
        self.refresh()

    def _acting(self) -> int | None:
        """The first seat that has yet to decide, once its cards can be seen."""
        waiting = [self._game.may_decide(player) for player in self._game.players]
        return waiting.index(True) if any(waiting) and not self.timeline.playing else None

    def _what_to_do(self) -> str:
        settled = self._game.phase is Phase.SETTLED
        if self.timeline.playing:
            return "The dealer shows and settles..." if settled else "Dealing..."
        if settled:
            return "Hand finished: press Next hand (Enter)"
        acting = self._acting()
        if acting is not None:
            ante = money(self._game.players[acting].anteBet)
            return f"{self.view.seats[acting].name}: play for {ante} (P), or fold (F)?"
        for seat in self.view.seats:
            if seat.fault():
                return f"{seat.name}: correct your bet to deal"
        return "Both players: set your bets, then Deal (Enter)"

    def _move_focus(self) -> None:
        """Put the focus on the likeliest next move, when that changes or the focus is stranded."""
        view, acting = self.view, self._acting()
        lead: tk.Widget = view.main_button
        if view.panel.content:
            lead = view.panel.close_button
        elif self.timeline.playing:
            lead = view.sidebar.chosen_speed()
        elif acting is not None:
            lead = view.seats[acting].play_button
        if lead is not self._last_lead or self._focus_is_stranded():
            # A bad bet disables Deal, and is then the thing to see to.
            faulty = [spot.field for seat in view.seats for spot in seat.typed if spot.fault()]
            (faulty[0] if faulty and lead is view.main_button else lead).focus_set()
        self._last_lead = lead

    def _focus_is_stranded(self) -> bool:
        """Tk leaves the focus on a widget that becomes disabled, where nobody can see it."""
        name = str(self._root.tk.call("focus", "-lastfor", self._root))
        return any(
            str(widget) == name and str(widget["state"]) == "disabled"
            for widget in self.view.widgets()
            if isinstance(widget, Button | tk.Entry)
        )
