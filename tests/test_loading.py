"""Each game loads in a new process, with only what it needs. These tests never skip."""

import sys
from tempfile import TemporaryFile

import pytest

from tests.support import finish, start

FIVE_CARD_DRAW = "import fivecard; sys.exit(fivecard.Game.main([]))"
TEXT_TABLE = "from threecard.__main__ import main; sys.exit(main(['--text']))"
# Loading the window's code needs no display. Where tkinter is missing, a mock takes its place.
WINDOW = """
from unittest.mock import MagicMock

class MockTkinter(MagicMock):
    def __mro_entries__(self, bases):
        return ()  # A class that inherits from a mock widget is then still a real class.

try:
    import tkinter
except ImportError:
    sys.modules["tkinter"] = MockTkinter()
    for name in (
        "colorchooser", "commondialog", "constants", "dialog", "dnd", "filedialog", "font",
        "messagebox", "scrolledtext", "simpledialog", "tix", "ttk",
    ):
        sys.modules[f"tkinter.{name}"] = MockTkinter()

import threecard.gui.window
"""


def assert_runs_without(hidden, program, answers=b""):
    # Python refuses to import a module whose entry in sys.modules is None.
    hide = f"import sys; sys.modules.update(dict.fromkeys({hidden}))\n"
    # Errors go to a file. Under Wine, tkinter starts a helper that would hold a pipe open for ever.
    with TemporaryFile() as errors:
        process = start([sys.executable, "-c", hide + program], stderr=errors)
        status, _, _ = finish(process, answers)
        errors.seek(0)
        assert status == 0, errors.read().decode(errors="replace")


@pytest.mark.parametrize(
    ("hidden", "program", "answers"),
    [
        (["threecard", "tkinter"], FIVE_CARD_DRAW, b"0\n"),
        (["fivecard", "common.draw", "tkinter"], TEXT_TABLE, b"5\n0\n5\n0\np\nf\n"),
        (["fivecard", "common.draw"], WINDOW, b""),
    ],
    ids=["Five Card Draw", "the text table", "the window"],
)
def test_a_game_loads_without_what_it_does_not_need(hidden, program, answers):
    assert_runs_without(hidden, program, answers)
