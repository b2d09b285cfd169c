# Every target makes its own virtual environment. It needs only Python 3.11 or later.
PYTHON ?= python3
VENV ?= .venv
RUN = $(VENV)/bin/python
LOWEST = $(VENV)-lowest
PYTEST = -m pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
ON_OTHER_VERSIONS = tests/formats tests/storage/test_database_versions.py
MOST_KINDS_OF_QUERY = $(patsubst %,tests/behaviour/test_%.py,\
	causes corrections crowd explaining options pacing preferences status_and_history views why)
# Many tests start Python, and each would compile newsdb afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo console test test-browser test-postgresql test-lowest test-newest-sqlite test-oldest-postgresql soak lint bench clean

demo: $(VENV)/.installed
	$(RUN) examples/demo.py

console: $(VENV)/.installed-web
	$(RUN) -m examples.console

test: $(VENV)/.installed-test
	$(RUN) $(PYTEST) $(PYTEST_ARGS)

# It needs Chromium on the PATH.
test-browser: $(VENV)/.installed-test $(VENV)/.installed-browser
	$(RUN) $(PYTEST) -m browser tests/web $(PYTEST_ARGS)

test-postgresql: $(VENV)/.installed-test
	$(RUN) -m tests.postgresql_server $(RUN) $(PYTEST) -m 'postgresql and not soak' $(PYTEST_ARGS)

# With the lowest version of each dependency: the tests on SQLite, and those that depend on PostgreSQL's driver.
test-lowest: $(LOWEST)/.ready
	$(LOWEST)/bin/python -m tests.postgresql_server $(LOWEST)/bin/python $(PYTEST) -m 'not soak and not browser' \
		-k 'not postgresql or test_postgresql_ or test_waking or using or storage' $(PYTEST_ARGS)

# These two try other versions of the databases than the system's.
test-newest-sqlite: $(VENV)/.installed-test
	.ci/with-newest-sqlite $(RUN) $(PYTEST) $(ON_OTHER_VERSIONS) tests/behaviour tests/storage/test_backup.py $(PYTEST_ARGS)

test-oldest-postgresql: $(VENV)/.installed-test
	.ci/with-oldest-postgresql $(RUN) -m tests.postgresql_server $(RUN) $(PYTEST) -m 'postgresql and not soak' \
		$(ON_OTHER_VERSIONS) $(MOST_KINDS_OF_QUERY) $(PYTEST_ARGS)

# A test that hangs would look like one that is merely long, so it fails after half an hour.
soak: $(VENV)/.installed-test
	$(RUN) -m tests.postgresql_server $(RUN) $(PYTEST) -m 'soak and not (sweep and postgresql)' -rP --durations=20 \
		-o faulthandler_timeout=1800 -o faulthandler_exit_on_timeout=true $(PYTEST_ARGS)

lint: $(VENV)/.installed-test $(VENV)/.installed-lint
	$(RUN) -m ruff check .
	$(RUN) -m ruff format --check .
	$(RUN) -m mypy

bench: $(VENV)/.installed-bench
	$(RUN) -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) $(LOWEST) build dist *.egg-info

# Dependency groups need pip 25.1.
$(VENV)/.installed: pyproject.toml
	test -x $(RUN) || $(PYTHON) -m venv $(VENV)
	$(RUN) -m pip install --quiet 'pip>=25.1'
	$(RUN) -m pip install --quiet --editable .
	touch $@

$(LOWEST)/.ready: pyproject.toml .ci/lowest.py
	$(PYTHON) -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python .ci/lowest.py > $(LOWEST)/constraints.txt
	$(LOWEST)/bin/python -m pip install --quiet 'pip>=25.1'
	$(LOWEST)/bin/python -m pip install --quiet --constraint $(LOWEST)/constraints.txt --editable . --group test chardet
	touch $@

$(VENV)/.installed-%: $(VENV)/.installed
	$(RUN) -m pip install --quiet --group $*
	touch $@
