"""The text table: the same game at a prompt, in six questions a round."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from textwrap import fill
from typing import TypeVar

from common import prompts
from common.notation import quote
from threecard import coach, report, rulebook
from threecard.bets import Wager, parse_bet
from threecard.game import ThreeCardPokerGame
from threecard.settlement import Round
from threecard.speeds import SPEEDS
from threecard.stats import Sitting
from threecard.words import SEAT_NAMES, columns, money, show_hand

_COMMANDS = "At any question: ? for help or a hint, fresh for a Fresh Start, q to leave."
_PAUSE_SECONDS = 0.7

T = TypeVar("T")


class _FreshStart(Exception):
    """The player typed `fresh`."""


class TextTable:
    def __init__(self, game: ThreeCardPokerGame, speed: str) -> None:
        self._game = game
        watched = prompts.at_terminal() and sys.stdout.isatty()
        self._pause_seconds = _PAUSE_SECONDS * SPEEDS[speed] if watched else 0
        self._begin_sitting()

    def run(self) -> None:
        print(f"Three Card Poker, {self._game.rules.value} rules\n{_COMMANDS}")
        try:
            with suppress(prompts.Quit):
                while True:
                    self._play_round()
        finally:  # However the sitting ends. An unfinished round has moved no money.
            print(f"\n{self._sitting.title()}")
            for table in self._sitting.tables() if self._sitting.hands else []:
                print(*(columns(row, label_width=22, figure_width=16) for row in table), sep="\n")
                print()
            self._print_totals()

    def _begin_sitting(self) -> None:
        self._sitting = Sitting()
        self._last_bets = [{wager: wager.least for wager in Wager} for _ in SEAT_NAMES]

    def _play_round(self) -> None:
        print(f"\nHand {self._sitting.hands + 1}")
        try:
            self._take_bets()
            self._deal()
            self._take_decisions()
        except _FreshStart:
            self._game.fresh_start()
            self._begin_sitting()
            print("Fresh Start: a new deck, and both totals are back to $0.")
            return
        print()
        self._pause()
        self._report(self._game.settle())
        self._game.next_hand()

    def _take_bets(self) -> None:
        for index, player in enumerate(self._game.players):
            try:
                ante = self._ask_bet(index, Wager.ANTE, self._game.locked_ante(player))
            except EOFError:
                if index == 0:  # Between rounds, the end of input is a way to leave.
                    raise prompts.Quit from None
                raise
            self._game.place_bets(player, ante, self._ask_bet(index, Wager.PAIR_PLUS))

    def _ask_bet(self, index: int, wager: Wager, pushed: int = 0) -> int:
        allowed = f"{money(pushed)}, pushed from the last hand" if pushed else wager.allowed
        last_bets = self._last_bets[index]
        last_bets[wager] = _ask(
            f"{SEAT_NAMES[index]}, {wager.value} ({allowed})",
            lambda text: parse_bet(wager, text, pushed),
            lambda: "\n".join([*map(fill, rulebook.paragraphs(self._game.rules)), _COMMANDS]),
            default=money(last_bets[wager]),
        )
        return last_bets[wager]

    def _deal(self) -> None:
        self._game.deal()
        print()
        for name, player in zip(SEAT_NAMES, self._game.players, strict=True):
            self._pause()
            print(f"{name} has {show_hand(player.hand)}")
        self._pause()
        print("Dealer has three cards face down\n")

    def _take_decisions(self) -> None:
        for index, player in enumerate(self._game.players):
            if self._ask_to_play(index):
                self._game.play(player)
            else:
                self._game.fold(player)

    def _ask_to_play(self, index: int) -> bool:
        player = self._game.players[index]
        return _ask(
            f"{SEAT_NAMES[index]}, play for {money(player.anteBet)} or fold (p, f)",
            _parse_decision,
            lambda: "\n".join([*coach.hint(self._game.rules, player), _COMMANDS]),
        )

    def _report(self, record: Round) -> None:
        dealers = report.dealer_lines(record, explain_push=not self._sitting.has_seen_a_push)
        self._sitting.add(record)
        print(*dealers, sep="\n")
        self._pause()
        for index in range(len(record.seats)):
            print(*report.seat_lines(record, index), sep="\n")
        self._print_totals()

    def _print_totals(self) -> None:
        for name, player in zip(SEAT_NAMES, self._game.players, strict=True):
            print(f"{name} total winnings: {money(player.totalWinnings)}")

    def _pause(self) -> None:
        if self._pause_seconds:
            time.sleep(self._pause_seconds)


def _ask(
    question: str, parse: Callable[[str], T], explain: Callable[[], str], default: str = ""
) -> T:
    def parse_or_restart(text: str) -> T:
        if text.lower() == "fresh":
            raise _FreshStart
        return parse(text)

    return prompts.ask(question, parse_or_restart, explain, default)


def _parse_decision(text: str) -> bool:
    if text.lower() not in ("p", "play", "f", "fold"):
        raise ValueError(f"{quote(text)} is not a choice: type p to play or f to fold")
    return text.lower().startswith("p")
