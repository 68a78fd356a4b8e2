"""A game outlasts a power cut, flat cells and the commands, at the pins of the emulated Pico."""

import json

import pytest

from ringleader import modes
from ringleader.kit.settings import Settings
from ringleader.rp2 import storage
from ringleader.shell import kept
from ringleader.shell.shelf import MAX_GAMES
from tests.emulated.deploy.test_flash import ringleader
from tests.emulated.firmware.test_power import is_on, make, shown, tap  # noqa: F401 - `make` is a fixture
from workbench.emulator import files_in, with_files
from workbench.emulator.supply import QUICKEST
from workbench.pins import STARTED_MS, ready, tones_since, with_settings

HOLD_MS = 1100


def games(flash):
    lines = files_in(flash).get(storage.KEPT_FILE, b"").splitlines()
    return [json.loads(value) for _, _, value in kept.games_in(lines, Settings())]


def ms_to_the_buzz(pico):
    resumed = pico.now + 60
    return max(tones_since(tap(pico, 11_000), resumed), key=lambda tone: tone.length).start - resumed


def test_a_paused_clock_outlasts_a_cut_at_any_moment_and_goes_once_it_has_run_out(flashed, power_on):
    pico = tap(ready(power_on(with_settings(flashed, game="sand:10s"))), 4000)
    paused = tap(pico, 10_000).frames[-1].lit()
    lefts = {tuple(game["left"] for game in games(cut)) for cut in pico.power_cuts()}
    (left,) = max(lefts)
    assert (lefts, left) == ({(), (left,)}, pytest.approx(6000, abs=3))

    again = ready(power_on(pico.snapshot()))
    again.run(20_000)
    assert (again.frames[-1].lit(), again.tones, again.flash_operations) == (paused, [], [])
    assert ms_to_the_buzz(again) == pytest.approx(left, abs=5)
    assert again.flash_operations[0].ms >= again.tones[-1].end
    assert games(again.snapshot()) == []


def test_a_clock_that_is_paused_on_flat_cells_is_there_for_the_new_ones(flashed, make):  # noqa: F811
    pico = tap(tap(make(with_settings(flashed, game="bank:2x1min")), STARTED_MS), 1000)
    pico.set_volts(2.5)
    pico.run(5000)
    paused = shown(tap(pico, 1000, HOLD_MS))
    pico.run(15_000)
    assert not is_on(pico)
    assert [game["state"] for game in games(pico.snapshot())] == ["Paused"]
    assert shown(tap(make(pico.snapshot()), STARTED_MS)) == paused


@pytest.mark.parametrize("latch", [QUICKEST, None])
def test_each_command_pauses_a_running_clock_keeps_it_and_says_so(flashed, make, capsys, latch):  # noqa: F811
    pico = make(with_settings(flashed, game="bank:2x10min"), latch, usb="reading")
    pico.run(STARTED_MS)
    left = 600_000
    for command in (["config"], ["shelf", "chess", "boggle"], ["flash"], ["doctor", "--no-input"]):
        tap(pico, 4000)
        assert ringleader(pico, *command) == 0
        assert "Kept on the puck: Chess" in capsys.readouterr().out
        pico.run(STARTED_MS)
        (game,) = games(pico.snapshot())
        assert (game["state"], game["lefts"][1]) == ("Paused", 600_000)
        assert 3990 < left - game["left"] < 8000
        left = game["left"]


def test_what_the_last_release_kept_opens(flashed, power_on):
    version_1 = b"version=1\ngame=sand:10s\nspec=sand:10s\nmemory=3988\n"
    pico = ready(
        power_on(with_files(with_settings(flashed, game="sand:10s"), {storage.KEPT_FILE: version_1}))
    )
    assert ms_to_the_buzz(pico) == pytest.approx(3988, abs=5)


def test_the_most_and_largest_games_fit_the_heap(flashed, power_on):
    specs = [f"sand:{10 + number}s+dice:4d4:deck" for number in range(MAX_GAMES)]
    full = [(spec, spec, modes.specimen(spec, Settings()).value(None)) for spec in specs]
    content = b"\n".join(kept.to_lines(full)) + b"\n"
    pico = ready(power_on(with_files(with_settings(flashed, game=specs[0]), {storage.KEPT_FILE: content})))
    tap(tap(pico, 2000, HOLD_MS), 7000, HOLD_MS)
    assert [game["lottery"]["cards_left"] for game in games(pico.snapshot())] == [256] * 15 + [254]
