"""Set up a puck, with an emulated Pico at the other end: its UF2, and then its cable."""

import os
from types import SimpleNamespace
from unittest import mock

import pooch
import pytest
from playwright.sync_api import expect

from ringleader_host.cli import main
from ringleader_host.commands import web
from ringleader_host.deploy.micropython import releases, uf2
from ringleader_host.deploy.micropython.boards import BOARDS, wired_as
from tests.host.deploy import made_up
from tests.web.setting_up import (
    assert_has_ours,
    cable_to,
    choose_ours,
    connect,
    menu,
    outcome,
    playing,
    plugged_in,
    review,
    save,
    settings_in,
    tick,
)
from workbench.browser import served
from workbench.emulator import Pico, boot_rom, micropython_image
from workbench.pins import ready, with_settings


@pytest.fixture(scope="module")
def micropython():
    return uf2.encode(uf2.Program(made_up.RP2040, micropython_image().rstrip(b"\xff")))


@pytest.fixture(scope="module")
def published(tmp_path_factory, micropython):
    """As `--output` writes it, with a UF2 of the emulator's MicroPython."""
    folder = tmp_path_factory.mktemp("published")
    image = folder / "pico.uf2"
    image.write_bytes(micropython)
    with mock.patch.dict(os.environ, RINGLEADER_HOME=str(folder / "home")):
        assert main(["web", "--output", str(folder / "page"), "--micropython", str(image)]) == 0
    return {
        path.relative_to(folder / "page").as_posix(): path.read_bytes() for path in folder.glob("page/**/*.*")
    }


@pytest.fixture(scope="module")
def flashed(published):
    (file,) = (content for name, content in published.items() if name.endswith(".uf2"))
    return boot_rom.drag(file, micropython_image()).flash


def dragged_from(tab):
    with tab.page.expect_download() as download:
        tab.click("Download the UF2")
    return boot_rom.drag(download.value.path().read_bytes(), micropython_image()).flash


def test_a_save_keeps_the_wiring_and_the_puck_plays_on(visit, flashed):
    with Pico(with_settings(flashed, leds=32, first_led=5, ring_pin=9, light="low"), ring_pin=9) as pico:
        tab = connect(choose_ours(plugged_in(visit, cable_to(ready(pico)))))
        assert review(tab)["Remove"] == "Sketch timer, Mystery spinner, Mystery: new game, Light, Seconds"
        save(tab)
        settings = assert_has_ours(pico.snapshot())
        assert (settings.leds, settings.first_led, settings.ring_pin, settings.light) == (32, 5, 9, "low")
        assert (playing(pico)[0], pico.resets) == (settings.game, [])
        assert "Undone" in outcome(tab, "Undo")
        assert (settings_in(pico.snapshot()).shelf, playing(pico)[0]) == ("classic", "timer")


def test_a_running_clock_is_left_alone_and_a_paused_one_stays_paused(visit, flashed):
    chess = {
        "shelf": "bank:2x10min,sound",
        "presets": "chess",
        "game": "bank:2x15min",
        "slot": "bank:2x10min",
    }
    with Pico(with_settings(flashed, **chess)) as pico:
        tab = tick(connect(plugged_in(visit, cable_to(ready(pico)))), "Boggle")
        pico.run_to(pico.press() + 100)
        tab.patience_step = 100
        assert "clock is running" in outcome(tab, "Save to puck")
        assert pico.flash_operations == []
        pico.run_to(pico.press(1500) + 500)
        assert playing(pico) == ["bank:2x15min", "Paused"]
        assert menu(save(tab)) == ["Chess", "Boggle", "Sound"]
        assert playing(pico) == ["bank:2x15min", "Paused"]
        assert "Undone" in outcome(save(tab.click("Remove Chess")), "Undo")
        assert (menu(tab), playing(pico)) == (["Chess", "Boggle", "Sound"], ["bank:2x15min", "Paused"])


def test_a_board_with_only_micropython_is_told_apart(visit):
    with Pico(micropython_image()) as pico:
        pico.run(1000)
        said = outcome(plugged_in(visit, cable_to(pico)), "Connect a puck")
    assert "has MicroPython, but Ringleader isn’t running" in said


def test_a_published_uf2_boots_with_the_games_and_saves_later_changes(visit, published):
    with served(published) as address:
        tab = choose_ours(visit("#setup", address=address))
        expect(tab.page.get_by_text("replaces everything")).to_be_visible()
        flash = dragged_from(tab)
        for link in tab.page.get_by_role("link", name="PDF").all():
            assert published[link.get_attribute("href")].startswith(b"%PDF")
    with Pico(flash) as pico:
        assert playing(ready(pico))[0] == assert_has_ours(flash).game
        pico.write(b"save light=high\n")
        pico.read_until(b"\tok")
        assert assert_has_ours(pico.snapshot()).light == "high"


@pytest.mark.parametrize("list_name", ["#ring-size", "#board"])
def test_a_ready_made_board_is_chosen_in_either_step_and_its_uf2_plays(visit, published, list_name):
    with served(published) as address:
        tab = visit("#setup", address=address)
        tab.page.locator(list_name).select_option("BitDogLab")
        for each in ("#ring-size", "#board"):
            expect(tab.page.locator(each)).to_have_value("BitDogLab")
        assert "Twister needs a ring" in outcome(tick(tab, "Twister"), "Download the UF2")
        flash = dragged_from(tick(tab.click("Remove Twister"), "Boggle"))
        tab.page.locator("#board").select_option(index=0)
        expect(tab.page.locator("#ring-size")).to_have_value("24")
    assert (wired_as(settings_in(flash)), settings_in(flash).presets) == (BOARDS["bitdoglab"], "boggle")
    with Pico(flash, piezo_pins=(21,), button_pin=5, ring_pin=7) as pico:
        pico.run_to(ready(pico).press() + 200)
        assert (len(pico.tones), pico.pins_moved) == (1, {5, 7, 21})
        tab = connect(plugged_in(visit, cable_to(pico)))
        expect(tab.page.locator("#ring-size")).to_have_value("BitDogLab")


def test_the_plain_command_fetches_micropython_when_asked_and_explains_a_failure(
    visit, micropython, monkeypatch
):
    page, on_mirror = {}, {}
    monkeypatch.setattr(web, "usual_kits", dict)
    monkeypatch.setattr(web, "_serve", lambda files, _: files)
    monkeypatch.setattr(web, "asyncio", SimpleNamespace(run=page.update))  # Playwright has this thread's loop
    assert main(["web"]) == 0
    with served(on_mirror) as mirror, served(page) as address:
        monkeypatch.setenv("RINGLEADER_MIRROR", mirror)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        tab = choose_ours(visit("#setup", address=address))
        expect(tab.page.locator("#board option")).to_have_count(len(BOARDS))
        said = outcome(tab, "Download the UF2")
        assert ("the server answered 404" in said, 'make web ARGS="--micropython FILE"' in said) == (
            True,
            True,
        )

        on_mirror[releases.file_name(BOARDS["pico"])] = micropython
        monkeypatch.setattr(
            pooch.core, "hash_matches", lambda *_, **__: True
        )  # the emulator's may not be official
        tab.page.locator("#ring-size").select_option("16")
        tab.page.locator("#dial-size").select_option("8")
        settings = assert_has_ours(dragged_from(tab))
    assert (settings.leds, settings.dial) == (16, 8)
    assert "must still be running" in outcome(tab, "Download the UF2")
