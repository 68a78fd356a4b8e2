PYTHON ?= python3
BIN := .venv/bin
MICROPYTHON_STUBS := micropython-rp2-rpi_pico-stubs~=1.29.0

.PHONY: help sim web play flash uf2 firmware test test-board test-web test-hardware lint types bench record pictures hardware carrier clean

help:  ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

sim: .venv/.product  ## the timer and spinner on this computer
	$(BIN)/ringleader sim $(ARGS)

web: .venv/.product  ## the page in a browser; ARGS=--lan lets phones in; needs npm, once
	$(BIN)/ringleader web $(ARGS)

play: .venv/.product  ## either game in the browser; ARGS=--lan lets phones in at once
	$(BIN)/ringleader play $(ARGS)

flash: .venv/.product  ## install on a board; ARGS="--set leds=16" passes options
	$(BIN)/ringleader flash $(ARGS)

uf2: .venv/.product  ## build/ringleader.uf2, to drag onto a board; ARGS="--board pico-w" passes options
	$(BIN)/ringleader uf2 --output build/ringleader.uf2 $(ARGS)

firmware: .venv/.product  ## leave build/firmware for plain mpremote
	$(BIN)/ringleader flash --folder build/firmware

test: .venv/.dev  ## the tests that need only Python
	$(BIN)/pytest -q -n auto $(ARGS)

test-board: .venv/.dev  ## real MicroPython on an emulated Pico; needs Node.js
	$(BIN)/python -m workbench.emulator
	$(BIN)/pytest -q -n auto tests/emulated $(ARGS)

test-web: .venv/.web tests/web/node_modules  ## the page: lint, types, and in three browsers; docs/development.md says what it needs
	npm --prefix tests/web run --silent check
	$(BIN)/python -m workbench.emulator
	$(BIN)/pytest -q tests/web $(ARGS)

test-hardware: .venv/.hardware  ## the circuits, cases and faceplates; needs OpenSCAD
	$(BIN)/pytest -q tests/hardware $(ARGS)

lint: .venv/.dev  ## ruff on everything, and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache

types: .venv/.hardware .venv/.web build/typings  ## mypy: the firmware against MicroPython, the rest against CPython
	$(BIN)/mypy --config-file firmware/mypy.ini firmware host_tools/workbench/onboard host_tools/ringleader_host/deploy/onboard
	$(BIN)/mypy

bench: .venv/.web  ## the figures of docs/figures.md; needs what test-board and test-web need
	$(BIN)/python -m workbench.emulator
	$(BIN)/python -m workbench.benchmarks

record: .venv/.dev  ## record each mode's trace again, and show the difference
	$(BIN)/python -m tests.host.puck.recordings
	@git --no-pager diff -- tests/host/puck/traces

pictures: .venv/.web  ## make the pictures in docs/images again; needs Chromium
	for picture in night printing simulator tools web; do $(BIN)/python -m workbench.pictures.$$picture || exit; done

hardware: .venv/.hardware  ## make the drawings, STL files and faceplates again
	$(BIN)/python -m hardware $(ARGS)

carrier: .venv/.hardware  ## check the carrier's KiCad project and export its factory files; needs KiCad 9
	$(BIN)/python -m hardware.carrier $(ARGS)

clean:  ## remove the environment and everything built
	rm -rf .venv build dist tests/web/node_modules

.venv/.product: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ringleader needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --prefer-binary --editable .
	@touch $@

.venv/.dev: .venv/.product
	$(BIN)/pip install --quiet --prefer-binary --editable '.[dev]'
	@touch $@

.venv/.hardware: .venv/.dev
	$(BIN)/pip install --quiet --prefer-binary --editable '.[hardware]'
	@touch $@

.venv/.web: .venv/.dev
	$(BIN)/pip install --quiet --editable '.[web]'
	@touch $@

tests/web/node_modules: tests/web/package-lock.json
	npm --prefix tests/web ci --ignore-scripts --no-audit --no-fund
	@touch $@

build/typings: | .venv/.dev
	$(BIN)/pip install --quiet --target $@ '$(MICROPYTHON_STUBS)'
