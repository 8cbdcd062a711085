PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-long test-all install lint bench schema messages lock

run: install  ## Serve on 127.0.0.1:8000, with the demo league
	$(BIN)/matador serve --demo $(ARGS)

# Every test of the rules, which need no database, and a file for each main way through the site.
QUICK := tests/games tests/test_templates.py tests/languages/test_catalogues.py \
	$(addprefix tests/league/,cli competition sheets test_demo.py) \
	$(addprefix tests/league/services/,test_results.py test_imports.py captains/test_sending.py cups/test_knockouts.py) \
	$(addprefix tests/league/views/,public/test_pages.py captain/test_card.py desk/test_setting_up.py) \
	$(addprefix tests/api/,test_resources.py test_results.py)

test: install  ## The quick tests, on SQLite unless DATABASE_URL is set
	@echo "These are the quick tests. make test-long runs the rest that need only Python, and make test-all every one."
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" $(QUICK) $(ARGS)

test-long: install  ## The other tests that need nothing but Python
	$(BIN)/pytest -n auto --dist worksteal -m "not slow" $(addprefix --ignore=,$(QUICK)) $(ARGS)

test-all: install  ## Every test; one that needs an absent program is skipped, and named
	$(BIN)/pytest -n auto --dist loadgroup $(ARGS)

install: .venv/installed

.venv/installed: requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(0 if (3, 11) <= sys.version_info[:2] <= (3, 14) else "Matador needs Python 3.11 to 3.14, not %d.%d: try make PYTHON=python3.13" % sys.version_info[:2])'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps --requirement requirements-dev.txt
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

lint: install node_modules/installed  ## Needs Node 20, to check scripts and styles against the oldest browsers
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint league/static
	npx stylelint 'league/static/**/*.css'
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemigrations --check --dry-run

bench: install  ## Every benchmark, or one: make bench ARGS=replay
	$(BIN)/python -m benchmarks $(ARGS)

schema: install  ## Write docs/openapi.yaml again after a change to the API
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py spectacular --validate --fail-on-warn --file docs/openapi.yaml

messages: install  ## Bring the catalogues in league/locale up to date, and name what is untranslated
	$(BIN)/python -m translations

UV ?= uv
LOCK := $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

lock:  ## Pin versions again after a change to pyproject.toml; needs uv
	$(LOCK) --extra dev --output-file requirements-dev.txt
	$(LOCK) --constraint requirements-dev.txt --output-file requirements.txt
