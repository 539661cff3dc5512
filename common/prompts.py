"""Asking a question until it is answered, at a terminal or through a pipe."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import TypeVar

from common.console import UsageError, complain, is_terminal
from common.notation import escape

MOST_WASTED_LINES = 100
HELP_WORDS, QUIT_WORDS = ("?", "h", "help", "hint"), ("q", "quit", "exit")

T = TypeVar("T")


class Quit(Exception):
    """The player asked to leave."""


def ask(
    question: str,
    parse: Callable[[str], T],
    explain: Callable[[], str],
    default: str = "",
    commands: Mapping[str, Callable[[], None]] | None = None,
) -> T:
    """Return the first answer that `parse` takes without a `ValueError`.

    `?` prints `explain()`, and `q` raises `Quit`. A word in `commands` calls its function, and
    the question is then asked again. Only a terminal offers the `default`.
    """
    piped = not is_terminal(sys.stdin)
    if not piped and is_terminal(sys.stdout):
        # Importing readline makes the arrow keys work in input(). Windows has no such module, and
        # its console does not need one.
        with suppress(ImportError):
            import readline  # noqa: F401
    prompt = f"{question} [{default}] >" if default and not piped else f"{question} >"
    skipping = False  # After a blank piped line, the question is not printed again.
    for _ in range(MOST_WASTED_LINES) if piped else count():
        answer = _read("" if skipping else prompt)
        skipping = piped and not answer
        if skipping:
            continue
        if piped:
            print(escape(answer), flush=True)
        if answer.lower() in QUIT_WORDS:
            raise Quit
        if answer.lower() in HELP_WORDS:
            print(explain())
            continue
        if commands and answer.lower() in commands:
            commands[answer.lower()]()
            continue
        try:
            return parse(answer or default)
        except ValueError as error:
            complain(f"{error} (? for help)")
    if skipping:
        print()
    raise UsageError(f"Stopped after {MOST_WASTED_LINES} lines in a row with no usable answer")


def _read(prompt: str) -> str:
    sys.stdout.flush()  # input() flushes too, but it hides any error in doing so.
    try:
        return " ".join(input(prompt).split())
    except (EOFError, KeyboardInterrupt, UsageError):
        print()  # The question's line is still open, as no answer ended it.
        raise
