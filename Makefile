# Needs only Python 3.11+ and make. Everything else is installed into .venv on first use.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run chat test check chaos bench classifier diagram lock

# `make run PORT=9000` chooses the port.
run: .venv/has-runtime
	$(BIN)/huizhen serve --open $(if $(PORT),--port $(PORT))

chat: .venv/has-runtime
	$(BIN)/huizhen chat

# The tests start hundreds of processes, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

# `make test ALL=1` adds the slow tests: installing, faults, a browser, PostgreSQL and a real model.
test: .venv/has-dev
	$(BIN)/pytest -n 3 --dist loadfile --no-loadscope-reorder $(if $(filter 1,$(ALL)),-m "not mutant$(if $(WITHOUT), and not $(WITHOUT))")

check: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chaos: .venv/has-dev
	$(BIN)/pytest -m mutant tests/chaos
	$(BIN)/python -m bench.chaos

bench: .venv/has-dev
	$(BIN)/python -m bench

# With HUIZHEN_CONTENT set, it learns from that folder's examples too, and saves the result there.
classifier: .venv/has-dev
	$(BIN)/huizhen train

diagram: .venv/has-dev
	$(BIN)/python -m bench.diagram

# Keeps every pin that still fits. Delete constraints.txt first to take the newest versions.
lock: | $(BIN)/pip
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 \
		--system-certs --no-annotate --custom-compile-command "make lock" --quiet -o constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Needs Python 3.11+: set PYTHON")'
	$(PYTHON) -m venv .venv

.venv/has-runtime: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -c constraints.txt -e ".[ocr]"
	@touch $@

.venv/has-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --no-compile -c constraints.txt -e ".[bench,dev,ocr,postgres,train]"
	@touch .venv/has-runtime $@
