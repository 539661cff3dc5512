"""Cards from text, and the two commands as whole processes."""

import functools
import os
import re
import subprocess
import sys
from pathlib import Path

import fivecard
import threecard

ROOT = Path(__file__).parent.parent
FIVECARD = [sys.executable, str(ROOT / "fivecard.py")]
THREECARD = [sys.executable, "-m", "threecard"]

_WHERE_MODULES_ARE = "PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "PYTHONNOUSERSITE"
_RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
_SUITS = {suit.name[0]: suit for suit in fivecard.Suit}
DECK = [fivecard.Card(face, suit) for face in fivecard.Face for suit in fivecard.Suit]


def _is_coverage(tracer):
    return getattr(tracer, "__module__", type(tracer).__module__).split(".")[0] == "coverage"


def under_a_debugger():
    """A debugger uses a tracer, or from Python 3.12 perhaps `sys.monitoring`."""
    tracer, monitoring = sys.gettrace(), getattr(sys, "monitoring", None)
    return bool(
        (tracer and not _is_coverage(tracer))
        or (monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID))
        or "pydevd" in sys.modules  # PyCharm and VS Code load this debugger.
    )


def untraced(function):
    """Hide long, repetitive work from coverage, whose tracing would triple its time."""

    @functools.wraps(function)
    def call(*args, **kwargs):
        if under_a_debugger():  # It needs its tracer, to stop at a breakpoint.
            return function(*args, **kwargs)
        tracer = sys.gettrace()
        sys.settrace(None)
        try:
            return function(*args, **kwargs)
        finally:
            sys.settrace(tracer)

    return call


def five(text):
    return [
        fivecard.Card(fivecard.Face(_RANKS.index(word[:-1]) + 1), _SUITS[word[-1]])
        for word in text.split()
    ]


def codes(cards):
    """The opposite of `five`."""
    return " ".join(_RANKS[card.face.rank - 1] + card.suit.name[0] for card in cards)


def hand_of(cards, rules=fivecard.Rules.BONUS):
    cards = five(cards) if isinstance(cards, str) else cards
    hand = fivecard.Hand(len(cards), rules)
    for index, card in enumerate(cards):
        hand.setCard(index, card)
    return hand


def dealt_to(player, computer):
    """The top of a deck that deals these two hands."""
    return " ".join(map(" ".join, zip(player.split(), computer.split(), strict=True)))


def three(text):
    return [
        threecard.Card(word[-1], 14 if word[0] == "A" else _RANKS.index(word[:-1]) + 1)
        for word in text.split()
    ]


def play_round(game, bets=((5, 0), (5, 0)), choices="pp"):
    for player, (ante, pair_plus) in zip(game.players, bets, strict=True):
        game.place_bets(player, ante, pair_plus)
    game.deal()
    for player, choice in zip(game.players, choices, strict=True):
        (game.play if choice == "p" else game.fold)(player)
    return game.settle()


def start(command, **options):
    """Start a command without the user's settings for Python, pytest and colour."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name in _WHERE_MODULES_ARE or not re.match("PYTHON|PYTEST|PY_|.*COLOR", name)
    }
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    return subprocess.Popen(command, env=environment, **{"cwd": ROOT} | pipes | options)


def finish(process, answers=None):
    """Return a process's status, output and errors, and never leave it running."""
    try:
        out, err = process.communicate(answers)
    finally:
        process.kill()
    return process.returncode, (out or b"").decode(), (err or b"").decode()
