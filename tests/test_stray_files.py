"""A student's own files do not fail `make test`, but an import that points the wrong way does."""

import shutil
import sys

import pytest

from tests.support import ROOT, copy_from_project, finish, start

PROJECT_TESTS = ["-m", "pytest", "tests/test_project.py"]
NOT_TEXT = b"\x00\x05\x16\x07\xb0\xff"


@pytest.fixture
def project(tmp_path):
    """A copy of the project, inside a hidden folder, which must not hide the project's files."""
    folder = tmp_path / ".hidden"
    folder.mkdir()
    files = [path.name for path in ROOT.glob("[!.]*.py")]
    files += ["README.md", "pyproject.toml", ".coveragerc"]
    copy_from_project(folder, *files, "common", "threecard", "tests", "docs")
    return folder


def add_line(path, line):
    path.parent.mkdir(exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        print(line, file=file)


def python(folder, *arguments):
    status, out, err = finish(start([sys.executable, *arguments], cwd=folder))
    return status, out + err


def test_hidden_files_and_unlisted_modules_pass(project):
    for path in list(project.rglob("*")):
        path.with_name(f"._{path.name}").write_bytes(NOT_TEXT)
    for folder in "threecard", "threecard/gui", "common/draw":
        add_line(project / folder / ".ipynb_checkpoints/notes-checkpoint.py", "import numpy")
    shutil.copy(project / "threecard/logic.py", project / "threecard/logic_old.py")
    for package in "threecard/gui", "threecard/gui/art", "common/draw":
        shutil.copytree(project / package, project / f"{package}_old", dirs_exist_ok=True)
    for name in "threecard/guide.py", "common/drawing.py", "my_game.py":
        add_line(project / name, "import fivecard, numpy")
    (project / "threecard/unfinished.py").write_bytes(NOT_TEXT)
    for name in "threecard/my_helper.py", "my_helper.py":
        add_line(project / name, "")
    add_line(project / "threecard/logic.py", "from threecard import my_helper")
    add_line(project / "fivecard.py", "import my_helper")

    status, said = python(project, *PROJECT_TESTS)
    assert status == 0, said


@pytest.mark.posix_only
def test_a_file_that_cannot_be_read_stops_neither_a_copy_nor_the_coverage_table(
    project, monkeypatch
):
    pytest.importorskip("coverage")
    monkeypatch.delenv("COVERAGE_FILE", raising=False)
    (project / "threecard/.#logic.py").symlink_to("nowhere")  # This is how Emacs locks a file.
    add_line(project / "unfinished.py", "def shuffle(")
    copying = "-m", "pytest", "tests/test_extending.py", "-k", "another_order_of_suits"
    for arguments in ["run", *copying], ["report"]:
        status, said = python(project, "-m", "coverage", *arguments)
        assert status == 0, said
    assert "TOTAL" in said


def test_imports_that_point_the_wrong_way_still_fail(project):
    wrong = {
        "threecard.logic": "threecard.text",
        "threecard.gui.art.cards": "threecard.gui.view",
        "threecard.text": "numpy",
        "common.draw.odds": "fivecard",
        "fivecard": "threecard.my_helper",
    }
    add_line(project / "threecard/my_helper.py", "")
    for module, name in wrong.items():
        add_line(project / f"{module.replace('.', '/')}.py", f"if False: import {name}")

    status, said = python(project, *PROJECT_TESTS, "-k", "boundaries", "-vvv")
    assert status == 1
    assert [pair for pair in wrong.items() if repr(pair) not in said] == []
