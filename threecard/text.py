"""The text table: the same game at a prompt, in six questions a round."""

import sys
import time
from collections.abc import Iterable
from contextlib import suppress

from common import prompts
from common.console import is_terminal, wrapped
from common.notation import quote
from threecard import coach, report, rulebook
from threecard.bets import Wager, parse_bet
from threecard.game import ThreeCardPokerGame
from threecard.rules import Rules
from threecard.settlement import Round
from threecard.speeds import SPEEDS
from threecard.stats import Sitting
from threecard.words import SEAT_NAMES, columns, money, show_hand

_COMMANDS = "At any question: ? (help), rules, stats, fresh (Fresh Start), q (leave)."
_PAUSE_SECONDS = 0.7


class _FreshStart(Exception):
    """The player typed `fresh`."""


class TextTable:
    """Asks for the bets and the decisions, passes them to the game, and prints what happened."""

    def __init__(self, game: ThreeCardPokerGame, speed: str) -> None:
        self._game = game
        watched = is_terminal(sys.stdin) and is_terminal(sys.stdout)
        self._pause_seconds = _PAUSE_SECONDS * SPEEDS[speed] if watched else 0
        self._commands = {
            "rules": lambda: print(_what_beats_what(game.rules)),
            "stats": self._print_statistics,
            "fresh": _start_afresh,
        }
        self._begin_sitting()

    def run(self) -> None:
        print(f"Three Card Poker, {self._game.rules.value} rules\n{_COMMANDS}")
        try:
            with suppress(prompts.Quit):
                while True:
                    self._play_round()
        finally:  # This runs however the sitting ends. An unfinished round has moved no money.
            self._print_statistics()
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
        bet = prompts.ask(
            f"{SEAT_NAMES[index]}, {wager.value} ({allowed})",
            lambda text: parse_bet(wager, text, pushed),
            lambda: _help(self._game.rules),
            default=money(last_bets[wager]),
            commands=self._commands,
        )
        # Answers may be prepared before anyone knows of the push. If this one were refused, each
        # later answer would go to the wrong question.
        if pushed and bet != pushed:
            print(f"The pushed ante stays at {money(pushed)}.")
            bet = pushed
        last_bets[wager] = bet
        return bet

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
        return prompts.ask(
            f"{SEAT_NAMES[index]}, play for {money(player.anteBet)} or fold (p, f)",
            _parse_decision,
            lambda: "\n".join(coach.hint(self._game.rules, player)),
            commands=self._commands,
        )

    def _report(self, record: Round) -> None:
        dealers = report.dealer_lines(record, explain_push=not self._sitting.has_seen_a_push)
        self._sitting.add(record)
        _print_report(dealers)
        for index in range(len(record.seats)):
            _print_seat(record, index)
        self._print_totals()

    def _print_statistics(self) -> None:
        print(f"\n{self._sitting.title()}")
        if self._sitting.hands:
            for table in self._sitting.tables():
                for row in table:
                    print(columns(row, label_width=22, figure_width=16))
                print()

    def _print_totals(self) -> None:
        for name, player in zip(SEAT_NAMES, self._game.players, strict=True):
            print(f"{name} total winnings: {money(player.totalWinnings)}")

    def _pause(self) -> None:
        """Only the deal may pause, because the question after it has no default answer.

        An impatient player presses Enter during a pause. Before a bet, that would place the bet.
        """
        if self._pause_seconds:
            time.sleep(self._pause_seconds)


def _start_afresh() -> None:
    raise _FreshStart


def _print_report(lines: Iterable[report.Line]) -> None:
    for line in lines:
        print(wrapped(str(line), indent="  "))


def _print_seat(record: Round, index: int) -> None:
    seat = record.seats[index]
    _print_report([report.choice_line(record, index)])
    if mistake := coach.mistake(record.rules, seat):
        print(f"  Coach: {mistake.rule}\n  {mistake.dollars}.")
    if extras := report.extra_lines(record, index):
        _print_report(extras)
        print(f"{SEAT_NAMES[index]} net for this hand: {money(seat.payout.net, signed=True)}")


def _help(rules: Rules) -> str:
    lines = _section_lines(rulebook.sections(rules)) + _chart_lines()
    return "\n".join([*lines, _COMMANDS, wrapped(coach.odds_in_brief(rules))])


def _what_beats_what(rules: Rules) -> str:
    """What `rules` prints. It is short, so that the players' cards stay on a 24-line screen."""
    return "\n".join(_chart_lines() + _section_lines(rulebook.who_wins(rules)))


def _section_lines(sections: Iterable[rulebook.Section]) -> list[str]:
    lines = []
    for heading, text in sections:
        lines += [heading, wrapped(f"  {text}", indent="  ")]
    return lines


def _chart_lines() -> list[str]:
    lines = ["The hands, best first, and what Pair Plus pays"]
    for name, meaning, cards, pair_plus in rulebook.examples():
        codes = " ".join(str(card) for card in cards)
        lines.append(f"  {name:<16} {meaning:<29} {codes:<9} {pair_plus:>8}")
    return lines


def _parse_decision(text: str) -> bool:
    if text.lower() not in ("p", "play", "f", "fold"):
        raise ValueError(f"{quote(text)} is not a choice: type p to play or f to fold")
    return text.lower().startswith("p")
