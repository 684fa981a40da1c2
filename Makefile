PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
SOURCES := pyproject.toml setup.py $(shell find src -name '*.py' -o -name '*.pxd')
CORPORA ?= ../shared/corpora

.PHONY: demo test lint bench clean

demo: $(VENV)/built
	@$(BIN)/werdict demo

test: $(VENV)/built $(VENV)/has-test
	$(BIN)/pytest

lint: $(VENV)/built $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/built $(VENV)/has-bench
	$(BIN)/python benchmarks/run.py $(CORPORA)

clean:
	rm -rf $(VENV) build dist src/*.egg-info
	find src -name '*.so' -delete

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

# Installing compiles the kernels in place, so it is done again after any change to the source.
$(VENV)/built: $(SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/has-%: pyproject.toml | $(VENV)/built
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@
