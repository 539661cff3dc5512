"""The upkeep checks of `make lint`: the imports, the settings and the docs.

A student's copy does not have to pass them. This file's name does not start with `test_`, so a
plain `pytest` leaves it out.
"""

import ast
import doctest
import re
import sys
from urllib.parse import urlsplit

import pytest

import fivecard
import threecard
from tests.support import ROOT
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
