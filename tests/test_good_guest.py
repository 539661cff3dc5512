"""The suite itself: it leaves the user's desktop alone, and says briefly what it skipped."""

import os
import sys

import pytest

from tests.support import finish, start

pytestmark = [
    pytest.mark.posix_only,
    pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no X display"),
]


@pytest.fixture
def run_without_xvfb(tmp_path, monkeypatch):
    """Run pytest where Xvfb fails to start. The keyboard's programs only leave a note."""
    for name, body in [
        ("Xvfb", "exit 1"),
        ("setxkbmap", f"echo >'{tmp_path}/changed'"),
        ("xmodmap", f"echo >'{tmp_path}/changed'"),
    ]:
        (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def run_pytest(*arguments):
        command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *arguments]
        status, out, _ = finish(start(command))
        assert status == 0, out
        return out

    return run_pytest


def test_a_display_that_the_suite_did_not_start_keeps_its_keyboard(tk, run_without_xvfb, tmp_path):
    out = run_without_xvfb("tests/test_window_input.py", "-k", "russian or same_key")
    assert "2 skipped: they change the keyboard" in out
    assert not (tmp_path / "changed").exists()


def test_with_no_display_one_line_explains_the_skips(run_without_xvfb, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    _progress, explanation, total = run_without_xvfb("tests/test_window_log.py").splitlines()
    count = total.split()[0]
    assert explanation.startswith(f"{count} window tests were skipped")
    assert "threecard/gui count as uncovered" in explanation
    assert "Xvfb" in explanation
