"""A check of `make lint`: which tools the Makefile installs. Its pip and its tools are fakes."""

import shutil
import sys

import pytest

from tests.support import ROOT, finish, start

CANNOT_START = "if __name__ == '__main__': raise SystemExit(1)"
FINDS_A_FAULT = "import sys\nif '--help' not in sys.argv: sys.exit('A fault')"

# Like the real pytest, this one reads its settings and imports the games, unless told not to.
PYTEST = """
import argparse, pathlib
parser = argparse.ArgumentParser(add_help=False)
parser.add_argument("--help", action="store_true")
parser.add_argument("--noconftest", action="store_true")
parser.add_argument("--rootdir")
parser.add_argument("-c", dest="settings", type=pathlib.Path)
parser.add_argument("-p", dest="plugin")
flags, _ = parser.parse_known_args()

settings = flags.settings or pathlib.Path("pyproject.toml")
# The real pytest runs without a pyproject.toml, but fails if -c names a missing file.
if flags.settings or settings.exists():
    assert "[oops" not in settings.read_text(), "Bad settings"
assert pathlib.Path(flags.rootdir or settings.parent).samefile("."), "The wrong folder"
if not flags.noconftest:
    import fivecard
print("Ran", __file__)
"""
PYTEST_THAT_ONLY_PRINTS_HELP = PYTEST + "assert flags.help and not flags.plugin"

# Like the real coverage, this one warns if it has measured nothing.
COVERAGE = """
import runpy, sys, warnings
class Coverage:
    def __init__(self, data_file, config_file): ...
    def start(self): ...
    def stop(self): ...
    def analysis(self, path): warnings.warn("No data was collected")

if "run" in sys.argv:
    runpy.run_module("pytest", run_name="__main__")
"""
COVERAGE_THAT_CANNOT_MEASURE = COVERAGE + "del Coverage.start"
COVERAGE_THAT_CANNOT_READ = COVERAGE + "del Coverage.analysis"

# For each package, this pip writes a module that prints its own path, and a program that succeeds.
PIP = """
import pathlib, sys
if __name__ == "__main__":
    folder, *packages = sys.argv[sys.argv.index("--target") + 1 :]
    pathlib.Path(folder, "bin").mkdir(parents=True, exist_ok=True)
    for package in packages:
        name = package.split("==")[0]
        pathlib.Path(folder, f"{name}.py").write_text("print('Ran', __file__)")
        program = pathlib.Path(folder, "bin", name)
        program.write_text("#!/bin/sh")
        program.chmod(0o755)
"""
PIP_WITHOUT_A_NETWORK = CANNOT_START


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Run make on a Python that has only fake modules, and return its output and errors.

    Each call adds the given modules to that Python. Those of an earlier call stay, except pip.
    """
    shutil.copy(ROOT / "Makefile", tmp_path)
    shutil.copytree(ROOT / "common", tmp_path / "common")
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "fivecard.py").touch()
    (tmp_path / "own").mkdir()
    monkeypatch.setenv("PYTHONPATH", "own")
    monkeypatch.delenv("MAKEFLAGS", raising=False)  # It holds the settings of `make lint` itself.

    def call(*arguments, passes=True, **modules):
        for name, code in {"pip": PIP, **modules}.items():
            (tmp_path / "own" / f"{name}.py").write_text(code)
        command = ["make", *arguments, f"PYTHON='{sys.executable}' -S"]  # -S hides the real tools.
        status, out, err = finish(start(command, cwd=tmp_path))
        assert (status == 0) == passes, out + err
        return out + err

    return call


@pytest.mark.parametrize(
    ("modules", "installed"),
    [
        ({}, ["coverage", "pytest"]),
        ({"pytest": PYTEST}, ["coverage"]),
        ({"coverage": COVERAGE}, ["pytest"]),
        ({"pytest": PYTEST, "coverage": COVERAGE}, []),
        ({"pytest": CANNOT_START, "coverage": COVERAGE}, ["pytest"]),
        ({"pytest": PYTEST_THAT_ONLY_PRINTS_HELP, "coverage": COVERAGE}, ["pytest"]),
        ({"pytest": PYTEST, "coverage": CANNOT_START}, ["coverage"]),
        ({"pytest": PYTEST, "coverage": COVERAGE_THAT_CANNOT_MEASURE}, ["coverage"]),
        ({"pytest": PYTEST, "coverage": COVERAGE_THAT_CANNOT_READ}, ["coverage"]),
    ],
)
def test_only_a_missing_or_broken_tool_is_installed(make, tmp_path, modules, installed):
    assert "pyproject.toml" not in make("test", **modules)
    assert sorted(path.stem for path in tmp_path.glob(".tools/*/*.py")) == installed


def test_an_earlier_install_does_not_hide_a_working_pytest(make, tmp_path):
    assert f"Ran {tmp_path / '.tools'}" in make("test", coverage=COVERAGE)
    assert f"Ran {tmp_path / 'own'}" in make("test", pytest=PYTEST)


@pytest.mark.parametrize("broken_file", ["pyproject.toml", "fivecard.py"])
def test_a_broken_file_is_named_and_not_blamed_on_pytest(make, tmp_path, broken_file):
    (tmp_path / broken_file).write_text("[oops")
    assert broken_file in make("test", passes=False, pytest=PYTEST, coverage=COVERAGE)
    assert not (tmp_path / ".tools").exists()


def test_missing_settings_are_not_called_faulty(make, tmp_path):
    (tmp_path / "pyproject.toml").unlink()
    assert "pyproject.toml" not in make("test", coverage=COVERAGE, pytest=PYTEST)


def test_warnings_as_errors_do_not_make_coverage_look_missing(make, tmp_path):
    make("test", "PYTHONWARNINGS=error", coverage=COVERAGE, pytest=PYTEST)
    assert not (tmp_path / ".tools").exists()


def test_lint_uses_its_own_tools_and_installs_them_once(make):
    make("lint", ruff=FINDS_A_FAULT, mypy=FINDS_A_FAULT)
    make("lint", pip=PIP_WITHOUT_A_NETWORK, pytest=FINDS_A_FAULT)


@pytest.mark.parametrize("lost_file", ["finished", "bin/ruff"])
def test_lint_installs_again_if_its_folder_is_incomplete(make, tmp_path, lost_file):
    make("lint")
    (folder,) = tmp_path.glob(".tools/*")
    (folder / lost_file).unlink()
    assert "It needs pip and a network." in make("lint", passes=False, pip=PIP_WITHOUT_A_NETWORK)
    assert not (folder / "finished").exists()
    make("lint")
