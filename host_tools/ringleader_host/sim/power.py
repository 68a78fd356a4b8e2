"""Trying out the cells and the latch. Any of these choices makes the simulated puck a carrier's."""

from collections.abc import Callable
from functools import partial

from ringleader.shell.supply import LEVELS
from ringleader_host.puck.cells import MILLIVOLTS, Change
from ringleader_host.ui import Dialog

from .live import LiveDevice
from .view import DeviceView

_ABOUT = "See what a puck on cells does as they run down, or when it has switched itself off."


def power_dialog(view: DeviceView) -> Dialog:
    answers: dict[str, Callable[[], object] | None] = {"Back": None}
    answers |= {f"{level.capitalize()} cells": partial(_change_cells, view, level) for level in LEVELS}
    if view.device.at_rest and not view.device.power.is_asleep():  # it never goes off while a clock runs
        answers["Turn off"] = partial(_switch_off, view.live)
    return Dialog("Cells and power", _ABOUT, answers)


def _switch_off(live: LiveDevice) -> None:
    """As if its ten idle minutes were over."""
    _become_carrier(live)
    live.device.power.fall_asleep()
    live.wake()


def _change_cells(view: DeviceView, level: str) -> None:
    """At rest, as a person would: with the power off, and then a tap. Under a clock they simply sag."""
    live = view.live
    _become_carrier(live)
    live.cells.changes.append(Change(live.now, MILLIVOLTS[level]))
    if live.device.at_rest:
        _switch_off(live)
        live.catch_up(live.now)
        view.tap()


def _become_carrier(live: LiveDevice) -> None:
    live.cells.latched = True
    live.watch_cells()
    live.device.power.commanded(live.ticks)
