import faulthandler
import io
import json
import os
import shutil
import subprocess
import sys
from collections import Counter
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from common.draw import coach
from fivecard import Game
from tests.support import three, under_a_debugger, untraced
from tests.virtual_screen import use_xvfb
from threecard import ThreeCardPokerGame
from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import THEMES

HUNG_AFTER_SECONDS = 55
NO_TKINTER = "install tkinter and Xvfb (apt install python3-tk xvfb)"
NO_DISPLAY = "use a desktop or install Xvfb (apt install xvfb)"


def pytest_addoption(parser):
    parser.addoption("--require-window", action="store_true", help="fail where a test would skip")


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix_only"):
        pytest.skip("they need POSIX devices, signals or X11")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol():
    """End the run with a traceback of any test that hangs, even inside Tk or a read."""
    if not under_a_debugger():  # A person at a breakpoint has not hung.
        faulthandler.dump_traceback_later(HUNG_AFTER_SECONDS, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()


def pytest_enter_pdb():
    """`breakpoint()` and --pdb start their debugger in the middle of a test."""
    faulthandler.cancel_dump_traceback_later()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item, call):
    """Name each failure at once. With --require-window, as in CI, a test that skips has failed."""
    report = (yield).get_result()
    excused = os.name != "posix" and item.get_closest_marker("posix_only")
    if report.skipped and item.config.getoption("--require-window") and not excused:
        report.outcome, report.longrepr = "failed", f"may not skip: {report.longrepr[-1]}"
    # pytest lists its failures only at the end, and a run in which a test hangs never gets there.
    if report.failed:
        error = call.excinfo.exconly() if call.excinfo else report.longreprtext
        first_line, _, _ = error.partition("\n")
        # The test may have replaced `print`, and its stand-in is still in place at this point.
        sys.__stderr__.write(f"\nFAILED {item.nodeid} - {first_line}\n")


def pytest_terminal_summary(terminalreporter):
    """Say why tests were skipped, in one line for each reason."""
    reasons = Counter()
    for report in terminalreporter.stats.get("skipped", []):
        _file, _line, message = report.longrepr
        reasons[message.removeprefix("Skipped: ")] += 1
    for reason, count in reasons.items():
        if reason in (NO_TKINTER, NO_DISPLAY):
            line = (
                f"{count} window tests were skipped, so the files in threecard/gui count as "
                f"uncovered. To run them, {reason}."
            )
        else:
            line = f"{count} skipped: {reason}."
        terminalreporter.write_line(line)


@pytest.fixture
def run(monkeypatch, capsys):
    """Call a `main` with answers piped in, or typed at a terminal."""

    def call(main, *argv, answers="", terminal=False):
        data = answers if isinstance(answers, bytes) else answers.encode()
        stdin = io.TextIOWrapper(io.BytesIO(data), encoding="ascii", newline="\n")
        stdin.isatty = lambda: terminal
        monkeypatch.setattr(sys, "stdin", stdin)
        status = main(list(argv))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return call


@pytest.fixture
def holds(run):
    """The Five Card coach's JSON for a hand."""

    def ask(hand, rules="bonus", computer="house"):
        flags = "--rules", rules, "--computer", computer, "--json"
        return json.loads(run(Game.main, *flags, "--odds", hand).out)["holds"]

    return ask


@pytest.fixture
def quick_coach(monkeypatch):
    """Hide the Five Card coach's counting from coverage, but not what it then says."""
    monkeypatch.setattr(coach, "Patterns", untraced(coach.Patterns))
    monkeypatch.setattr(coach, "rank_holds", untraced(coach.rank_holds))


@pytest.fixture(scope="session")
def own_display():
    """The name of an X display that this suite started, or None. No other may be changed."""
    try:
        return use_xvfb()
    except ImportError:
        pytest.skip(NO_TKINTER)


@pytest.fixture(scope="session")
def tk(own_display):
    import tkinter

    try:
        tkinter.Tk().destroy()
    except tkinter.TclError:
        pytest.skip(NO_DISPLAY)
    return tkinter


@pytest.fixture
def change_keyboard(tk, own_display):
    """Run `setxkbmap` or `xmodmap` on the suite's own display, and undo it after the test."""
    if not (own_display and shutil.which("setxkbmap") and shutil.which("xmodmap")):
        pytest.skip("they change the keyboard, so they need Xvfb, setxkbmap and xmodmap")

    def change(program, *arguments):
        subprocess.run([program, "-display", own_display, *arguments], check=True)

    yield change
    change("setxkbmap", "us")


@pytest.fixture
def clipboard(tk, monkeypatch):
    """A stand-in, so that the user's real clipboard is left alone. Set its `text`.

    A test may also set `while_waiting`, to do something before a slow clipboard answers.
    `desktop` is a mock, which records what the game asks of X11 or of Windows.
    """
    board = SimpleNamespace(text="", while_waiting=lambda: None, desktop=Mock())

    def fetch(_widget, **options):
        board.desktop.selection_get(**options)
        board.while_waiting()
        if not board.text:
            raise tk.TclError("CLIPBOARD selection doesn't exist")
        return board.text

    monkeypatch.setattr(tk.Misc, "clipboard_get", fetch)
    monkeypatch.setattr(tk.Misc, "selection_get", fetch)
    monkeypatch.setattr(tk.Misc, "selection_own", board.desktop.selection_own)
    if sys.platform == "win32":
        monkeypatch.setattr("ctypes.windll.user32", board.desktop.user32)
    return board


@pytest.fixture
def small_screen(tk, monkeypatch):
    """Pretend that the screen is small, because a small window is quick to paint."""
    monkeypatch.setattr(tk.Tk, "winfo_screenwidth", lambda _: 640)
    monkeypatch.setattr(tk.Tk, "winfo_screenheight", lambda _: 480)
    monkeypatch.setattr(Picture, "fill", untraced(Picture.fill))


@pytest.fixture
def sit_down(small_screen, clipboard, own_display, request):
    """Open a real window whose animations follow a clock that the test moves."""
    from tests.window_driver import Driver

    def open_window(deck="", speed="instant", theme=THEMES[0], **options):
        game = ThreeCardPokerGame(top=three(deck), **{"seed": 1} | options)
        driver = Driver(game, speed, theme)
        request.addfinalizer(driver.leave)  # pytest runs every finalizer, even if one fails.
        if not own_display:  # Selecting text there would replace the user's own selection.
            driver.sidebar.log.configure(exportselection=False)
        return driver

    return open_window
