# Every target makes its own virtual environment. It needs only Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
RUN = $(VENV)/bin/python

.PHONY: demo test test-postgresql soak lint bench clean

demo: $(VENV)/.installed
	$(RUN) examples/demo.py

test: $(VENV)/.installed-test
	$(RUN) -m pytest --numprocesses=auto --maxprocesses=4

test-postgresql: $(VENV)/.installed-test
	$(RUN) -m tests.postgresql_server $(RUN) -m pytest --numprocesses=auto --maxprocesses=4 \
		-m 'postgresql and not soak' $(PYTEST_ARGS)

soak: $(VENV)/.installed-test
	$(RUN) -m pytest -m 'soak and not postgresql' -rP --durations=0

lint: $(VENV)/.installed-test $(VENV)/.installed-lint
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy

bench: $(VENV)/.installed-bench
	$(RUN) -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) build dist *.egg-info

# Dependency groups need pip 25.1.
$(VENV)/.installed: pyproject.toml
	test -x $(RUN) || $(PYTHON) -m venv $(VENV)
	$(RUN) -m pip install --quiet 'pip>=25.1'
	$(RUN) -m pip install --quiet --editable .
	touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(RUN) -m pip install --quiet --group $*
	touch $@
