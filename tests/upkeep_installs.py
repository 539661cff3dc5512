"""A check of `make lint`: which tools `make test` installs. Its pip and its tools are fakes."""

import shutil
import sys

import pytest

from tests.support import ROOT, finish, start

WORKS, CANNOT_START = "", "if __name__ == '__main__': raise SystemExit(1)"
FAKE_COVERAGE = "import sys\nif 'run' in sys.argv: import pytest; print('Ran', pytest.__file__)"
FAKE_PIP = """
import pathlib, sys
if __name__ == "__main__":
    folder, *names = sys.argv[sys.argv.index("--target") + 1 :]
    pathlib.Path(folder).mkdir(parents=True, exist_ok=True)
    for name in names:
        pathlib.Path(folder, f"{name}.py").touch()
"""


@pytest.fixture
def make_test(tmp_path, monkeypatch):
    """Run `make test` on a Python that has only fake modules, and return its output.

    Each call adds the given modules to that Python. Those of an earlier call stay.
    """
    shutil.copy(ROOT / "Makefile", tmp_path)
    shutil.copytree(ROOT / "common", tmp_path / "common")
    (tmp_path / "own").mkdir()
    monkeypatch.setenv("PYTHONPATH", "own")
    monkeypatch.delenv("MAKEFLAGS", raising=False)  # It holds the settings of `make lint` itself.

    def call(**modules):
        for name, code in {"pip": FAKE_PIP, **modules}.items():
            (tmp_path / "own" / f"{name}.py").write_text(code)
        command = ["make", "test", f"PYTHON='{sys.executable}' -S"]  # -S hides the real tools.
        status, out, err = finish(start(command, cwd=tmp_path))
        assert status == 0, err
        return out

    return call


@pytest.mark.parametrize(
    ("modules", "installed"),
    [
        ({}, ["coverage", "pytest"]),
        ({"pytest": WORKS}, ["coverage"]),
        ({"coverage": WORKS}, ["pytest"]),
        ({"pytest": WORKS, "coverage": WORKS}, []),
        ({"pytest": CANNOT_START, "coverage": WORKS}, ["pytest"]),
        ({"pytest": WORKS, "coverage": CANNOT_START}, ["coverage"]),
    ],
)
def test_only_a_missing_or_broken_tool_is_installed(make_test, tmp_path, modules, installed):
    make_test(**modules)
    assert sorted(path.stem for path in tmp_path.glob(".tools/*/*.py")) == installed


def test_an_earlier_install_does_not_hide_a_working_pytest(make_test, tmp_path):
    assert f"Ran {tmp_path / '.tools'}" in make_test(coverage=FAKE_COVERAGE)
    assert f"Ran {tmp_path / 'own'}" in make_test(pytest=WORKS)
