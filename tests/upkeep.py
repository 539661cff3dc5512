"""The upkeep checks of `make lint`: the imports, the docs, and the report on a broken game.

A student's copy does not have to pass them. This file's name does not start with `test_`, so a
plain `pytest` leaves it out.
"""

import ast
import doctest
import re
import sys
from contextlib import closing
from select import select
from urllib.parse import urlsplit

import pytest

import fivecard
import threecard
from tests import test_terminal
from tests.stopped_clock import steps_while
from tests.support import ROOT, finish, start
from tests.test_loading import WINDOW, assert_runs_without

FOLDERS = [path.parent for path in ROOT.glob("*/__init__.py") if path.parent.name != "tests"]
SOURCES = [*ROOT.glob("*.py"), *(path for folder in FOLDERS for path in folder.rglob("*.py"))]
DOCS = [ROOT / "README.md", *ROOT.glob("docs/*.md")]

SHARED = r"common(\.(console|dealing|flags|notation|prompts|version))?"
DRAW = r"common\.draw(\.\w+)*"
CLASSES = r"threecard\.(card|rules|deck|dealer|player|logic|bets|settlement)"
GAME = r"threecard(\.game)?"
WORDS = r"threecard\.(odds|words|report|coach|stats|rulebook|speeds)"
TEXT = r"threecard\.text"
ART = r"threecard\.gui\.art(\.\w+)*"
GUI = r"threecard\.gui(\.\w+)*"
TKINTER = r"tkinter.*"

# What each part may import besides itself and the standard library. The first match counts.
MAY_IMPORT = {
    SHARED: [],
    DRAW: [SHARED],
    "fivecard": [SHARED, DRAW],
    CLASSES: [SHARED],
    GAME: [SHARED, CLASSES],
    WORDS: [SHARED, CLASSES],
    TEXT: [SHARED, CLASSES, GAME, WORDS],
    ART: [r"threecard\.card", TKINTER],
    GUI: [SHARED, CLASSES, GAME, WORDS, TKINTER],
    r"threecard\.__main__": [SHARED, CLASSES, GAME, WORDS, TEXT, GUI],
}


def module_name(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


def part_of(module):
    """The module's row in MAY_IMPORT, or None."""
    return next((part for part in MAY_IMPORT if re.fullmatch(part, module)), None)


MODULES = {module_name(path): path for path in SOURCES}


def imports_of(module):
    for node in ast.walk(ast.parse(MODULES[module].read_bytes(), MODULES[module])):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module}.{alias.name}" for alias in node.names):
                yield name if name in MODULES else "." * node.level + (node.module or "")


def is_allowed(module, name):
    if name.split(".")[0] in sys.stdlib_module_names - {"tkinter"}:
        return True
    part = part_of(module)
    return any(re.fullmatch(allowed, name) for allowed in [part, *MAY_IMPORT[part]])


def test_every_module_is_in_the_table_of_imports():
    unlisted = sorted(module for module in MODULES if not part_of(module))
    assert not unlisted, (
        f"The table of imports does not list {', '.join(unlisted)}. "
        "Add each to a part of MAY_IMPORT in tests/upkeep.py, or delete its file."
    )


def test_imports_stay_within_their_boundaries():
    listed = filter(part_of, MODULES)  # The test above reports the others.
    imports = [(module, name) for module in listed for name in imports_of(module)]
    assert [pair for pair in imports if not is_allowed(*pair)] == []


def test_the_window_loads_with_the_mock_of_tkinter():
    # `make test` uses that mock only on a Python without tkinter, and CI's Pythons all have it.
    a_students_import = "from tkinter.scrolledtext import ScrolledText"
    assert_runs_without(["tkinter"], WINDOW + a_students_import)


def test_every_package_is_installed():
    setting = re.search(r"packages = (\[[^]]*])", (ROOT / "pyproject.toml").read_text())[1]
    listed = set(ast.literal_eval(setting))
    packages = {module_name(path.parent) for path in SOURCES if path.parent != ROOT}
    missing, gone = sorted(packages - listed), sorted(listed - packages)
    assert not missing, f"Add {', '.join(missing)} to `packages` in pyproject.toml."
    assert not gone, f"Remove {', '.join(gone)} from `packages` in pyproject.toml."


def test_the_two_copies_of_the_coverage_settings_agree():
    assert (ROOT / ".coveragerc").read_text() == (ROOT / "tests/coverage.ini").read_text()


@pytest.mark.parametrize("package", [fivecard, threecard])
def test_every_public_name_is_documented(package):
    page = (ROOT / "docs/classes.md").read_text(encoding="utf-8")
    for name in package.__all__:
        members = [member for member in vars(getattr(package, name)) if member[0] != "_"]
        assert [word for word in (name, *members) if not re.search(rf"\b{word}\b", page)] == []


def test_the_documented_examples_run():
    result = doctest.testfile(
        str(ROOT / "docs/classes.md"), module_relative=False, encoding="utf-8"
    )
    assert result.failed == 0
    assert result.attempted > 10


def test_the_hand_in_the_readme_is_real(run):
    page = (ROOT / "README.md").read_text(encoding="utf-8")
    flags, shown = re.search(r"(?s)\$ python fivecard.py (.*?)\n(.*?)```", page).groups()
    answers = "\n".join(re.findall(r" >(.*)", shown))
    played = run(fivecard.Game.main, *flags.split(), answers=answers).out
    assert doctest.OutputChecker().check_output(shown, played, doctest.ELLIPSIS), played


def test_the_docs_point_to_real_files_and_tests():
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/test_*.py"))
    for page in DOCS:
        text = page.read_text(encoding="utf-8")
        for link in re.findall(r"\]\(([^)#]+)", text):
            is_on_the_web = bool(urlsplit(link).scheme)
            assert is_on_the_web or (page.parent / link).exists(), (page.name, link)
        for name in re.findall(r"`(test_\w+)`", text):
            assert f"def {name}(" in tests, (page.name, name)
        for name in re.findall(r"`([\w/]+\.py)`", text):
            assert any(path.match(name) for path in [*SOURCES, *ROOT.glob("tests/*")]), name


# The last test ends pytest as the 55-second stop does, before pytest can list its failures.
A_RUN_THAT_IS_CUT_SHORT = """
import os, pytest

@pytest.fixture
def broken(): raise KeyError("no cards")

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
