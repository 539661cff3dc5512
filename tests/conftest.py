import faulthandler
import io
import json
import os
import sys
from types import SimpleNamespace

import pytest

from fivecard import Game
from tests.support import three, untraced
from tests.virtual_screen import use_xvfb
from threecard import ThreeCardPokerGame
from threecard.gui.art.raster import Picture
from threecard.gui.art.themes import THEMES

HUNG_AFTER_SECONDS = 55


def pytest_addoption(parser):
    parser.addoption("--require-window", action="store_true", help="fail where a test would skip")


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix_only"):
        pytest.skip("needs POSIX devices, signals or X11")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_protocol():
    """End the run with a traceback of any test that hangs, even inside Tk or a read."""
    faulthandler.dump_traceback_later(HUNG_AFTER_SECONDS, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    excused = os.name != "posix" and item.get_closest_marker("posix_only")
    if report.skipped and item.config.getoption("--require-window") and not excused:
        report.outcome, report.longrepr = "failed", f"may not skip: {report.longrepr[-1]}"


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


@pytest.fixture(scope="session")
def tk():
    try:
        import tkinter
    except ImportError:
        pytest.skip("the window tests need tkinter")
    use_xvfb()
    try:
        tkinter.Tk().destroy()
    except tkinter.TclError:
        pytest.skip("the window tests need Xvfb or a display")
    return tkinter


@pytest.fixture
def small_screen(tk, monkeypatch):
    """It gives a small window, which is quick to paint."""
    monkeypatch.setattr(tk.Tk, "winfo_screenwidth", lambda _: 640)
    monkeypatch.setattr(tk.Tk, "winfo_screenheight", lambda _: 480)
    monkeypatch.setattr(Picture, "fill", untraced(Picture.fill))


@pytest.fixture
def sit_down(small_screen):
    """Open a real window whose animations follow a clock that the test moves."""
    from tests.window_driver import Driver

    drivers = []

    def open_window(deck="", speed="instant", theme=THEMES[0], **options):
        game = ThreeCardPokerGame(top=three(deck), **{"seed": 1} | options)
        drivers.append(Driver(game, speed, theme))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.leave()
