PYTHON ?= python3
BIN := .venv/bin
NPM_BIN := node_modules/.bin
INSTALLED := .venv/.installed node_modules/.installed

.PHONY: serve site quick test test-engines chromium bench lint lock prerequisites

serve: $(INSTALLED)
	$(BIN)/odyssey serve $(if $(PORT),--port $(PORT))

site: $(INSTALLED)
	$(BIN)/odyssey build

quick: $(INSTALLED)
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not exhaustive" \
		--ignore tests/browser --ignore tests/built

test: lint chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal

test-engines: $(INSTALLED)
	$(BIN)/python -m tests.engines

chromium: $(INSTALLED)
	$(BIN)/python -m tests.browser.chromium

bench: chromium
	$(BIN)/python -m tests.bench $(ONLY)

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m djlint --lint calculators docs/theme
	$(NPM_BIN)/biome ci --error-on-warnings
	$(NPM_BIN)/tsc --checkJs -p tsconfig.json
	$(NPM_BIN)/tsc --checkJs -p docs/assets/js/workers/tsconfig.json

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile pyproject.toml --group dev --universal --python-version 3.11.2 \
		--generate-hashes --no-header --no-annotate --quiet -o requirements.txt

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "Python 3.11 or later is needed. Install it, or name it: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import ensurepip, venv' 2>/dev/null || \
		{ echo "Python's venv module is needed. On Debian or Ubuntu: apt install python3-venv"; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || \
		{ echo "Node.js 20 or later is needed. Install it from https://nodejs.org"; exit 1; }
	@command -v npm >/dev/null || { echo "npm is needed. It comes with Node.js."; exit 1; }

.venv/.installed: requirements.txt | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps -r requirements.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	@touch $@

node_modules/.installed: package-lock.json | prerequisites
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	@touch $@
