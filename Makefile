PYTHON ?= python3
PACK ?= orks-and-ogre
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# pip compiles what it installs, but not a project that it only links to.
COMPILE := $(BIN)/python -m compileall -q generator
BUILD := $(BIN)/bagkit build $(if $(PAPER),--paper $(PAPER))

.PHONY: kit all test lint bench pictures

kit: .venv/installed
	@$(BUILD) "$(PACK)"

all: .venv/installed
	@$(foreach pack,$(notdir $(wildcard content/*)),$(BUILD) $(pack) &&) true

test: .venv/installed-dev
	$(BIN)/python -m pytest -q -n auto --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/installed-dev
	@$(COMPILE)
	$(BIN)/python tools/bench.py

pictures: .venv/installed
	$(BIN)/python tools/pictures.py

.venv/installed: pyproject.toml constraints.txt
	@echo "Setting up .venv (first run only)"
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'bagkit needs Python 3.11 or later')"
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e .
	@$(COMPILE)
	@touch $@

.venv/installed-dev: .venv/installed
	@$(INSTALL) -e ".[dev]"
	@touch $@
