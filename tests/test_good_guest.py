"""The suite itself: it leaves the user's desktop and debugger alone, and explains its skips."""

import bdb
import faulthandler
import os
import re
import sys

import pytest

from tests import conftest
from tests.support import finish, start, under_a_debugger, untraced
from tests.virtual_screen import use_xvfb

pytestmark = pytest.mark.posix_only
needs_x11 = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no X display")


@pytest.fixture
def run_without_xvfb(tmp_path, monkeypatch):
    """Run pytest where Xvfb fails to start. The keyboard's programs only leave a note."""
    for name, body in [
        ("Xvfb", f"echo >'{tmp_path}/started'; exit 1"),
        ("setxkbmap", f"echo >'{tmp_path}/changed'"),
        ("xmodmap", f"echo >'{tmp_path}/changed'"),
    ]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def run_pytest(*arguments):
        """Return what pytest printed, and its own count of the skipped tests."""
        report = tmp_path / "report.xml"
        options = "-p", "no:cacheprovider", f"--junit-xml={report}"
        status, out, _ = finish(start([sys.executable, "-m", "pytest", *options, *arguments]))
        assert status == 0, out
        return out, report.read_text(encoding="utf-8").count("<skipped ")

    return run_pytest


@needs_x11
def test_a_display_that_the_suite_did_not_start_keeps_its_keyboard(tk, run_without_xvfb, tmp_path):
    out, skipped = run_without_xvfb("tests/test_window_input.py", "-k", "russian or same_key")
    assert skipped == 2
    assert "2 skipped: they change the keyboard" in out
    assert not (tmp_path / "changed").exists()


@needs_x11
def test_with_no_display_one_line_explains_the_skips(run_without_xvfb, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    out, skipped = run_without_xvfb("tests/test_window_log.py")
    (explanation,) = re.findall(r"\d+ window tests were skipped.*", out)
    assert explanation.startswith(f"{skipped} window tests")
    assert "threecard/gui count as uncovered" in explanation
    assert "Xvfb" in explanation


@pytest.mark.parametrize(("platform", "started"), [("linux", True), ("darwin", False)])
def test_xvfb_is_started_only_where_tk_uses_it(
    tk, run_without_xvfb, tmp_path, monkeypatch, platform, started
):
    monkeypatch.setattr(sys, "platform", platform)
    assert use_xvfb() is None
    assert (tmp_path / "started").exists() == started


def test_a_command_gets_none_of_the_users_settings(monkeypatch):
    settings = "FORCE_COLOR", "PY_COLORS", "PYTEST_ADDOPTS", "PYTHONWARNINGS", "PYTHONSAFEPATH"
    for name in settings:
        monkeypatch.setenv(name, "1")
    _, names, _ = finish(start([sys.executable, "-c", "import os; print(*os.environ)"]))
    assert set(names.split()) & {"PATH", *settings} == {"PATH"}


@pytest.mark.skipif(under_a_debugger(), reason="they pretend to be a debugger")
@pytest.mark.parametrize("debugging", [False, True])
def test_a_debugger_gets_no_timer_and_keeps_its_tracer(monkeypatch, debugging):
    timers, switched_off = [], []
    with monkeypatch.context() as patch:
        patch.setattr(faulthandler, "dump_traceback_later", lambda *_, **__: timers.append(1))
        patch.setattr(sys, "settrace", switched_off.append)
        if debugging:
            patch.setattr(sys, "gettrace", lambda: bdb.Bdb().trace_dispatch)
        next(conftest.pytest_runtest_protocol())
        untraced(print)()
    assert (bool(timers), bool(switched_off)) == (not debugging, not debugging)
