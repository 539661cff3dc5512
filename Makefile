PYTHON ?= python3

.PHONY: test branch-coverage lint bench accuracy screenshots

test:
	@$(call need,coverage,$(BY_HAND))
	@$(call need,pytest,$(BY_HAND))
	@$(report_bad_settings)
	@$(RUN) -m coverage run -m pytest $(PYTEST_FLAGS)
	@$(RUN) -m coverage report

# After `make test`. Its table blends lines with branches; this counts branches alone.
branch-coverage:
	@$(RUN) -m coverage json -q -o - | $(PYTHON) -c "import json, sys; \
	totals = json.load(sys.stdin)['totals']; \
	share = totals['covered_branches'] / totals['num_branches']; \
	print(f'Branches covered: {share:.1%} (at least 95% is required)'); sys.exit(share < 0.95)"

lint:
	@$(need_linters)
	$(RUFF) check .
	$(RUFF) format --check .
	$(RUN) -m mypy
	$(PLAIN_PYTEST) tests/upkeep.py tests/upkeep_installs.py tests/upkeep_report.py

bench:
	@$(call need,eval7,It needs pip and a network.)
	@$(RUN) -m tests.bench

accuracy:
	@$(PYTHON) -m tests.bench.accuracy

screenshots:
	@$(PYTHON) -m tests.screenshots

# ==================================================================================================
# Everything below finds, installs and sets up the tools that the targets above use.
# ==================================================================================================

# Stop with one line if this Python is too old, or is not there.
UNFIT := $(shell $(PYTHON) -B common/version.py 2>&1 || echo "(name one with PYTHON=)")
$(if $(findstring PYTHON=,$(UNFIT)),$(error $(UNFIT)))

# To learn whether a tool can start, make runs Python with that tool's arguments below.
CHECK_eval7 := -c "import eval7"
# A coverage that is too old for its Python can start, but cannot read that Python's code. It then
# crashes, or reports 100% of no code. To catch that, this check starts and stops a measurement,
# and then asks coverage to read one small file. Coverage warns that it measured nothing, so
# -W ignore keeps the check from failing for a user who turns warnings into errors.
CHECK_coverage := -W ignore -c "from coverage import Coverage; \
	trial = Coverage(None, config_file=False); \
	trial.start(); trial.stop(); trial.analysis('common/version.py')"
# A pytest that is too old for its Python can print its help, but cannot load a test file. To catch
# that, -p makes it load colorsys, a harmless standard module, as it would load a test file.
# --noconftest stops it from importing the games, so that a broken game is not blamed on pytest.
# -c /dev/null gives it empty settings, so that a fault in pyproject.toml is not blamed on pytest.
# --rootdir stops it from taking /dev, where those settings are, for the project's folder.
CHECK_pytest := -B -m pytest --help --noconftest -p colorsys -c /dev/null --rootdir=.

# Development tools go into .tools/, and never into the Python itself. Each Python has its own
# folders there, named by this tag.
TAG := $(shell $(PYTHON) -c "import sys; print(sys.implementation.cache_tag)")
# An earlier run may have put a pytest there, which would hide the Python's own. So a Python whose
# own pytest works gets another folder.
TOOLS := .tools/$(TAG)$(shell $(PYTHON) $(CHECK_pytest) >/dev/null 2>&1 && echo -own-pytest)
# TOOLS is a relative path, because a colon or a $ in the project's path would break PYTHONPATH.
RUN = PYTHONPATH="$(TOOLS)$${PYTHONPATH:+:$$PYTHONPATH}" $(PYTHON)

# A user's own settings could make pip refuse to install there, or move the tools somewhere else.
export PIP_REQUIRE_VIRTUALENV := false
unexport PIP_REQUIRE_VENV PIP_PREFIX PIP_ROOT

# Some machines set pip to user installs, which it refuses to combine with --target.
PIP_INSTALL = -m pip install --quiet --disable-pip-version-check --no-user --upgrade --target $(TOOLS)

# A Python without pip uses the pip of a temporary venv. That venv is outside the project, because
# Python refuses to make one in a path with a colon.
borrow_pip = (venv=$$(mktemp -d) && trap 'rm -rf "$$venv"' EXIT \
	&& $(PYTHON) -m venv "$$venv" && "$$venv/bin/python" $(PIP_INSTALL) $(1))

# Install the packages $(1). If that fails, stop with the advice $(2).
install = if $(PYTHON) -c "import pip" 2>/dev/null; then $(PYTHON) $(PIP_INSTALL) $(1); \
	else $(call borrow_pip,$(1)); fi \
	|| { echo "Could not install $(1). $(2)" >&2; exit 1; }

# Install the tool $(1) unless it starts already. A needless copy would hide the user's own, and
# a newer pytest can break the user's plugins.
need = $(RUN) $(CHECK_$(1)) >/dev/null 2>&1 \
	|| { echo "$(1) is missing or cannot start. Installing it into $(TOOLS)"; \
	     $(call install,$(1),$(2)); }

BY_HAND = $(PYTHON) needs a working pytest and coverage: on Debian or Ubuntu, try \
	'apt install python3-pytest python3-coverage'.

# Before version 7.1, pytest reports a fault in pyproject.toml without naming the file. So make
# runs the check with that file as the settings (pytest obeys the last -c). If the check fails with
# the file and passes without it, the file is at fault, and make says so.
report_bad_settings = if test -e pyproject.toml \
	&& ! $(RUN) $(CHECK_pytest) -c pyproject.toml >/dev/null 2>&1 \
	&& $(RUN) $(CHECK_pytest) >/dev/null 2>&1; \
	then echo "pytest cannot use the settings in pyproject.toml." >&2; fi

# Coverage would look for .coveragerc, which a student's copy may lack.
export COVERAGE_RCFILE := tests/coverage.ini

# Each version of a linter finds different faults, so lint never uses the Python's own.
RUFF_VERSION := 0.17.8
MYPY_VERSION := 2.5.0
LINTERS := ruff==$(RUFF_VERSION) mypy==$(MYPY_VERSION) pytest
lint: TOOLS := .tools/$(TAG)-ruff-$(RUFF_VERSION)-mypy-$(MYPY_VERSION)
# ruff is called by its path, because `python -m ruff` would prefer a ruff in the user's venv.
RUFF = $(TOOLS)/bin/ruff
# The user's pytest plugins and options could also change lint's verdict.
PLAIN_PYTEST = PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTEST_PLUGINS= PYTEST_ADDOPTS= $(RUN) -m pytest

# The file `finished` is made last, so an install that was interrupted is done again.
need_linters = test -e $(TOOLS)/finished && $(RUFF) --version >/dev/null 2>&1 \
	|| { echo "Installing ruff, mypy and pytest into $(TOOLS)"; rm -f $(TOOLS)/finished; \
	     $(call install,$(LINTERS),It needs pip and a network.); touch $(TOOLS)/finished; }
