PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# One more than there are cores, as many tests spend their time waiting.
WORKERS ?= $(shell $(PYTHON) -c "import os; print(os.cpu_count() + 1)")
PYTEST = $(BIN)/pytest -n $(WORKERS) --dist worksteal

# Without cached bytecode, every run of `grader` would compile the whole package again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo lint test test-full bench bench-large bench-service schemas

demo: $(VENV)/.installed
	$(BIN)/grader grade skunk fixtures/skunk/class -o out/skunk
	$(BIN)/grader grade yahtzee fixtures/yahtzee/class -o out/yahtzee

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(PYTEST) -m "not slow"

test-full: lint
	$(PYTEST)

bench: $(VENV)/.installed $(VENV)/check50/bin/check50
	$(BIN)/python benchmarks/speed.py --check50 $(VENV)/check50/bin/check50
	$(BIN)/python benchmarks/plain_loop.py
	$(BIN)/python benchmarks/unit_tests.py
	$(BIN)/python benchmarks/java.py
	$(BIN)/python benchmarks/similarity.py

bench-large: $(VENV)/.installed-dev
	$(BIN)/python benchmarks/large_class.py

bench-service: $(VENV)/.installed-dev
	$(BIN)/python benchmarks/service_pages.py
	$(BIN)/python benchmarks/service_load.py

schemas: $(VENV)/.installed
	$(BIN)/python -m grader.spec.schema specs

$(BIN)/pip:
	@$(PYTHON) -m venv $(VENV) || { \
		echo "Python 3.10 or later with venv is needed, as from: sudo apt install python3-venv"; exit 1; }

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -e ".[dev]"
	@touch $@ $(VENV)/.installed

$(VENV)/check50/bin/check50:
	$(PYTHON) -m venv $(VENV)/check50
	$(VENV)/check50/bin/pip install --quiet --disable-pip-version-check check50 setuptools
