"""The command-line flags that both games share. A bad flag gets an error of one line."""

import argparse
import re
import sys
from collections.abc import Sequence
from functools import partial
from typing import NoReturn

from common.console import UsageError
from common.notation import parse_cards, parse_hand, quote
from common.version import VERSION


class Flags(argparse.ArgumentParser):
    """A parser whose `read` gives `--deck` and `--odds` as lists of (value, suit)."""

    def __init__(self, name: str, summary: str, examples: str) -> None:
        super().__init__(
            prog=name,
            usage="%(prog)s [options]",
            description=summary,
            epilog=f"examples:\n{examples}",
            # Without a fixed width, argparse imports a slow module to measure the terminal.
            formatter_class=partial(argparse.RawDescriptionHelpFormatter, width=80),
            allow_abbrev=False,
        )
        self.color = False  # Python 3.14 and later would colour the help.

    def add_choice(self, flag: str, choices: Sequence[str], default: str) -> None:
        names = [f"{name} (default)" if name == default else name for name in choices]
        self.add_argument(
            flag,
            type=as_choice,
            choices=choices,
            default=default,
            metavar="NAME",
            help=", ".join(names),
        )

    def add_shared(self, odds_nargs: str, odds_help: str) -> None:
        """Add the flags that both games have. `odds_nargs` is "*" if `--odds` needs no hand."""
        add = self.add_argument
        add("--seed", type=_seed, metavar="N", help="repeat the same deals: a whole number from 0")
        add("--deck", nargs="+", action="extend", metavar="CARD", help="put these cards on top")
        add("--odds", nargs=odds_nargs, metavar="CARD", help=odds_help)
        add("--json", action="store_true", help="with --odds: print JSON")
        add("--version", action="store_true", help="show the version and exit")

    def read(
        self, argv: Sequence[str] | None, hand_size: int, bare_suits: str = ""
    ) -> argparse.Namespace:
        options, unknown = self.parse_known_args(argv)
        if unknown:
            known = ", ".join(action.option_strings[-1] for action in self._actions)
            self.error(f"{quote(unknown[0])} is not an option: use {known}")
        if options.version:
            print(self.prog, VERSION)
            sys.exit()
        if options.json and options.odds is None:
            self.error("--json goes only with --odds")
        try:
            if options.deck:
                options.deck = parse_cards(" ".join(options.deck))
            if options.odds:
                options.odds = parse_hand(" ".join(options.odds), hand_size, bare_suits)
        except ValueError as error:
            self.error(str(error))
        return options

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{self.prog}: {message}")


def as_choice(name: str) -> str:
    """Turn a name such as `High contrast` into the form that a flag uses: `high-contrast`."""
    return "-".join(name.lower().replace("_", " ").split())


def _seed(text: str) -> int:
    if not re.fullmatch(r"[0-9]+", text.strip()):
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number from 0")
    try:
        return int(text)
    except ValueError:  # Python refuses to read a number with thousands of digits.
        raise argparse.ArgumentTypeError(f"{quote(text)} has too many digits") from None
