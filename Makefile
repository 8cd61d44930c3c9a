PYTHON ?= python3
PACK ?= orks-and-ogre
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# pip compiles what it installs, but not a project that it only links to.
COMPILE := $(BIN)/python -m compileall -q generator
BUILD := $(BIN)/bagkit build $(if $(PAPER),--paper $(PAPER))
BUNDLED := $(patsubst content/%/pack.yaml,%,$(wildcard content/*/pack.yaml))
LOWEST := build/lowest
LOWEST_BIN := $(LOWEST)/$(notdir $(BIN))

.PHONY: kit all test test-lowest lint bench laws fit docs pictures

kit: .venv/installed
	@$(BUILD) "$(PACK)"

all: .venv/installed
	@$(foreach pack,$(BUNDLED),$(BUILD) $(pack) &&) true

test: .venv/installed-dev
	$(BIN)/python -m pytest -q -n auto --dist loadfile

# The tests, on the oldest versions that pyproject.toml allows. Those are fixed before the test tools are chosen,
# so that no tool can lift one.
test-lowest:
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST_BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST_BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml -o $(LOWEST)/pins.txt
	$(LOWEST_BIN)/uv pip install --quiet --python $(LOWEST) -c $(LOWEST)/pins.txt -e ".[dev]"
	$(LOWEST_BIN)/python -m pytest -q -n auto --dist loadfile

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint

bench: .venv/installed-dev
	@$(COMPILE)
	$(BIN)/python tools/bench.py $(JOBS) $(if $(ROUNDS),--rounds $(ROUNDS))

laws: .venv/installed
	$(BIN)/python tools/laws.py

fit: .venv/installed-dev
	$(BIN)/python tools/fit.py $(ROUNDS)

docs: .venv/installed
	$(BIN)/python tools/doc_tables.py

pictures: .venv/installed
	$(BIN)/python tools/pictures.py
	$(BIN)/python tools/web_pictures.py

.venv/installed: pyproject.toml constraints.txt
	@echo "Setting up .venv (first run only)"
	@$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and 'bagkit needs Python 3.11 or later')"
	@$(PYTHON) -m venv .venv
	@$(INSTALL) -e .
	@$(COMPILE)
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --silent --no-audit --no-fund --ignore-scripts

.venv/installed-dev: .venv/installed
	@$(INSTALL) -e ".[dev]"
	@touch $@
