PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
NPM := npm --prefix clients/typescript --silent
NODE_TOOLS := clients/typescript/node_modules/.ready
QUICK := tests/domain tests/notes
OLDEST_PYTHON := 3.11
NEWEST_PYTHON := 3.15
export PATH := $(CURDIR)/$(BIN):$(PATH)
# The tests start hundreds of processes. With this set, each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run test test-slow quick lint catalogues generate bench simulate fuzz platforms wheels lowest newest

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s %s\n", $$1, $$2 }' Makefile

run: $(READY) ## Start the server on SQLite; flags go in ARGS, as in ARGS="--port 9000"
	@exec $(BIN)/linkhall serve $(ARGS)

test: $(READY)-dev $(if $(shell command -v npm),$(NODE_TOOLS)) ## Run all but the slowest tests, or those that ARGS picks
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(or $(ARGS),-m "not slow")

test-slow: ## Run the slowest tests
	@$(MAKE) --no-print-directory test ARGS="-m slow"

quick: $(READY)-dev ## Run the tests that need no server or browser, in under a minute
	$(BIN)/pytest --numprocesses 2 --dist worksteal $(QUICK) $(ARGS)

platforms: wheels lowest newest ## Check that Linkhall runs where the README says: the next three

wheels: $(READY)-dev ## Resolve the README's install from wheels alone, for macOS and Windows
	$(BIN)/python -m tools.wheels $(OLDEST_PYTHON) $(NEWEST_PYTHON)

lowest: $(READY)-dev .venv/python/$(OLDEST_PYTHON) ## Test on the oldest Python, SQLite and dependencies
	tools/test-lowest .venv/python/$(OLDEST_PYTHON)/bin/python $(ARGS)

newest: $(READY)-dev .venv/python/$(NEWEST_PYTHON) ## Test the contract and game packages on the newest Python
	tools/test-newest .venv/python/$(NEWEST_PYTHON)/bin/python $(ARGS)

lint: $(READY)-dev $(NODE_TOOLS) ## Check the style, the types and the layers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run check

catalogues: $(READY)-dev ## Bring the translations' catalogues up to date; ARGS=fr begins French
	$(BIN)/python -m tools.catalogues $(ARGS)

generate: $(READY)-dev $(NODE_TOOLS) ## Write the OpenAPI document and the clients from the code
	$(BIN)/python openapi/generate.py
	$(NPM) run generate

bench: $(READY)-dev ## Measure speed and memory beside boardgame.io; flags go in ARGS
	$(BIN)/python -m tools.bench $(ARGS)

simulate: $(READY)-dev ## Run a million commands on three simulated nodes under faults; flags go in ARGS
	$(BIN)/python -m tests.simulation $(ARGS)

fuzz: $(READY)-dev ## Fuzz what reads users' bytes, for 30 s each; ARGS="decks -max_total_time=600" picks
	@$(BIN)/pip install -q --disable-pip-version-check -c deploy/constraints.txt -e '.[fuzz]'
	$(BIN)/python -m tests.fuzz $(ARGS)

$(READY): pyproject.toml clients/python/pyproject.toml deploy/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Linkhall needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@echo "Installing Linkhall into .venv ..."
	@$(BIN)/pip install -q --disable-pip-version-check -c deploy/constraints.txt -e . -e clients/python
	@touch $@

$(READY)-dev: $(READY)
	@echo "Installing the development tools ..."
	@$(BIN)/pip install -q --disable-pip-version-check -c deploy/constraints.txt -e '.[dev]'
	@touch $@

.venv/python/%: | $(READY)-dev
	tools/install-python $* $@

$(NODE_TOOLS): clients/typescript/package.json
	@command -v npm >/dev/null || { echo "This needs npm. Install Node.js, as in: apt install npm" >&2; exit 1; }
	@echo "Installing the web client's tools ..."
	@$(NPM) install --no-audit --no-fund --loglevel=error
	@touch $@
