PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
SOURCES := pyproject.toml setup.py $(shell find src -name '*.py' -o -name '*.pxd')
CORPORA ?= ../shared/corpora

.PHONY: demo test lint bench sanitize clean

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

# Builds a copy with AddressSanitizer and UBSan, and runs the kernels' tests on it. Needs GCC on Linux.
CHECKED := build/sanitized
sanitize: $(VENV)/built $(VENV)/has-dev
	CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all -fno-wrapv" \
		$(BIN)/python setup.py --quiet build --build-base $(CHECKED) --build-lib $(CHECKED)/lib
	LD_PRELOAD="$$(gcc -print-file-name=libasan.so) $$(gcc -print-file-name=libstdc++.so)" ASAN_OPTIONS=detect_leaks=0 \
		PYTHONMALLOC=malloc PYTHONPATH=$(CHECKED)/lib FUZZ_ROUNDS=400 \
		$(BIN)/pytest --capture=sys tests/alignment tests/speakers tests/compat tests/evaluation/test_mistakes.py -k "not corpora"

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
