"""Starts Three Card Poker: reads the flags, then gives the odds, the window or the text table."""

import os
import sys
from collections.abc import Sequence

# An editor runs this file by its path. Python then looks for modules only in this file's own
# folder, so the project's folder, one level up, must be added.
if not __package__:
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.realpath(__file__))))

import common.version  # noqa: F401  This import stops a Python that is too old.

# isort: split
from common import console
from common.flags import Flags, as_choice
from threecard import coach, gui
from threecard.card import Card
from threecard.game import ThreeCardPokerGame
from threecard.gui.art.themes import THEMES
from threecard.rules import HAND_SIZE, Rules
from threecard.speeds import SPEEDS
from threecard.text import TextTable

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit status."""
    return console.run(lambda: _command(argv))


def _command(argv: Sequence[str] | None) -> None:
    flags = Flags(
        "threecard",
        "Three Card Poker: two players against the dealer, in a window or at a prompt.",
        "  threecard --rules casino --speed fast\n"
        "  threecard --text --seed 7\n"
        "  threecard --odds Q-6-4",
    )
    flags.add_choice("--rules", [rules.value for rules in Rules], Rules.ASSIGNMENT.value)
    flags.add_choice("--speed", list(SPEEDS), "normal")
    themes = {as_choice(theme.name): theme for theme in THEMES}
    flags.add_choice("--theme", list(themes), as_choice(THEMES[0].name))
    flags.add_argument("--text", action="store_true", help="play at the prompt, with no window")
    flags.add_shared("*", "print the odds of the table, or of 3 cards, and exit")
    options = flags.read(argv, HAND_SIZE, bare_suits="SHD")  # So Q-6-4 is read as QS 6H 4D.
    rules = Rules(options.rules)

    if options.odds is not None:
        _print_odds(rules, _cards(options.odds), options.json)
        return
    try:
        game = ThreeCardPokerGame(rules=rules, seed=options.seed, top=_cards(options.deck or []))
    except ValueError as error:
        flags.error(str(error))
    if not options.text:
        try:
            gui.play(game, options.speed, themes[options.theme])
            return
        except gui.NoWindow as reason:
            console.complain(f"Opening the text table, as {reason}")
    TextTable(game, options.speed).run()


def _cards(typed: list[tuple[int, str]]) -> list[Card]:
    return [Card(suit, value) for value, suit in typed]


def _print_odds(rules: Rules, hand: list[Card], as_json: bool) -> None:
    if hand:
        print(coach.hand_json(rules, hand) if as_json else coach.describe_hand(rules, hand))
    else:
        print(coach.table_json(rules) if as_json else coach.describe_table(rules))


if __name__ == "__main__":
    status = main()
    if status != 0:  # Some editors show any call of sys.exit in red, even sys.exit(0).
        sys.exit(status)
