"""Checks of `make lint`: on a broken game, `make test` names what failed and does not hang."""

import sys
from contextlib import closing
from select import select

import pytest

from tests import test_terminal
from tests.stopped_clock import steps_while
from tests.support import finish, start

# The last test ends pytest as the 55-second stop does, before pytest can list its failures.
A_RUN_THAT_IS_CUT_SHORT = """
import os, pytest

@pytest.fixture
def broken(): raise KeyError("no cards")

def test_replaces_print(monkeypatch):
    monkeypatch.setattr("builtins.print", lambda *words: None)
    raise ValueError("no winner")

def test_silences_print(monkeypatch):
    monkeypatch.setattr("builtins.print", lambda *words, **options: None)
    raise ValueError("no cards shown")

def test_passes(): pass
def test_fails(): raise ValueError("wrong total\\nand a second line")
def test_cannot_start(broken): pass
def test_skips(): pytest.skip()
def test_hangs(): os._exit(1)
"""


def test_a_failure_is_named_before_a_later_hang(tmp_path):
    (tmp_path / "test_a.py").write_text(A_RUN_THAT_IS_CUT_SHORT)
    plugins = "--disable-plugin-autoload", "-p", "tests.conftest"
    command = [sys.executable, "-m", "pytest", *plugins, str(tmp_path)]
    _, _, err = finish(start(command))
    assert [line.split("test_a.py::")[-1] for line in err.splitlines() if line] == [
        "test_replaces_print - ValueError: no winner",
        "test_silences_print - ValueError: no cards shown",
        "test_fails - ValueError: wrong total",
        "test_cannot_start - KeyError: 'no cards'",
    ]


@pytest.mark.parametrize(
    ("then", "wait", "awaited", "seconds"),
    [
        ("sys.exit()", lambda terminal: terminal.read_until("Hand 3"), "'Hand 3'", 0),
        ("input()", lambda terminal: terminal.read_until("Hand 3"), "'Hand 3'", 20),
        ("input()", lambda terminal: terminal.wait_for_the_end(), "the game to end", 20),
    ],
    ids=["ended", "silent", "never ends"],
)
def test_a_terminal_stops_waiting_and_says_what_it_saw(monkeypatch, then, wait, awaited, seconds):
    game = f"import sys; print('Bad bet', file=sys.stderr); print('Hand 1'); {then}"
    timeouts = []

    def select_without_waiting(readers, writers, others, timeout):
        timeouts.append(timeout)
        assert sum(timeouts) < 55, "The terminal would wait until the 55-second stop."
        return select(readers, writers, others, 0)

    with closing(test_terminal.Terminal([sys.executable, "-c", game])) as terminal:
        terminal.read_until("Hand 1\r\n")
        if then == "sys.exit()":
            terminal.process.wait()
        monkeypatch.setattr(test_terminal, "select", select_without_waiting)
        with pytest.raises(pytest.fail.Exception, match=f"(?s){awaited}.*Hand 1.*Bad bet"):
            wait(terminal)
    assert sum(timeouts) == pytest.approx(seconds, abs=1)


def test_a_loop_may_take_its_last_step_but_no_more():
    steps = []
    for _ in steps_while(lambda: len(steps) < 5, most=5):
        steps.append(1)
    with pytest.raises(AssertionError, match="in 5 steps"):
        for _ in steps_while(lambda: len(steps) < 11, most=5):
            steps.append(1)
    assert len(steps) == 10


@pytest.mark.parametrize(
    "wait", [lambda table: table.watch(), lambda table: table.resize(640, 400)]
)
def test_the_driver_stops_waiting_for_a_stuck_window(sit_down, wait):
    table = sit_down()
    table.timeline.playing = True
    table.canvas.unbind("<Configure>")
    with pytest.raises(AssertionError, match="in 500 steps"):
        wait(table)


@pytest.mark.parametrize("too_large", [(641, 400), (640, 401)])
def test_the_driver_skips_a_size_that_leaves_no_room_for_the_desktops_bars(sit_down, too_large):
    table = sit_down()
    table.root.maxsize(640 + 80, 400 + 80)
    with pytest.raises(pytest.skip.Exception, match="a larger display"):
        table.resize(*too_large)
    try:
        table.resize(640, 400)
    except pytest.skip.Exception:
        pytest.fail("The Driver skipped a size that fits.")


def test_the_driver_closes_its_window_after_an_error(sit_down):
    table = sit_down()
    table.root.after_idle(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        table.leave()
    assert not table.is_open()


def test_the_driver_closes_a_window_that_fails_as_it_opens(sit_down, monkeypatch):
    roots = []
    monkeypatch.setattr("tests.window_driver.Window", lambda root, *_: roots.append(root) or 1 / 0)
    with pytest.raises(ZeroDivisionError):
        sit_down()
    with pytest.raises(Exception, match="application has been destroyed"):
        roots[0].winfo_exists()
