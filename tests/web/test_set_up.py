"""Set up a puck, with an emulated Pico at the other end."""

import io
import os
from pathlib import Path
from unittest import mock

import pdfplumber
import pypdfium2
import pytest
from playwright.sync_api import expect

from ringleader import __version__
from ringleader.rp2 import storage
from ringleader.shell.settings import from_bytes
from ringleader_host.cli import main
from ringleader_host.deploy.micropython import uf2
from ringleader_host.puck import preset_file
from ringleader_host.puck.faceplate import pages
from tests.host.deploy import made_up
from workbench.browser import served
from workbench.emulator import Pico, boot_rom, files_in, micropython_image
from workbench.pins import ready, with_settings

FAKE_SERIAL = Path(__file__).with_name("fake_serial.js").read_text()
GREETING = (
    f"1\thello\t1\t{__version__}\n"
    "1\tsetting\tshelf\tclassic\n1\tsetting\tpresets\tnone\n1\tplaying\ttimer\tReady\n"
)
OURS = ("boggle", "twister")


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    """As `--output` writes it, with a UF2 of the emulator's MicroPython."""
    folder = tmp_path_factory.mktemp("published")
    image = folder / "pico.uf2"
    image.write_bytes(uf2.encode(uf2.Program(made_up.RP2040, micropython_image().rstrip(b"\xff"))))
    with mock.patch.dict(os.environ, RINGLEADER_HOME=str(folder / "home")):
        assert main(["web", "--output", str(folder / "page"), "--micropython", str(image)]) == 0
    return {
        path.relative_to(folder / "page").as_posix(): path.read_bytes() for path in folder.glob("page/**/*.*")
    }


@pytest.fixture(scope="module")
def flashed(published):
    (file,) = (content for name, content in published.items() if name.endswith(".uf2"))
    return boot_rom.drag(file, micropython_image()).flash


def choose_ours(tab):
    """Boggle, Twister and Sound."""
    for name in ("Sketch timer", "Mystery spinner", "Mystery: new game", "Light", "Seconds"):
        tab.click(f"Remove {name}")
    for name in ("Twister", "Boggle"):
        tab.page.get_by_role("checkbox", name=name).first.check()
    return tab.click("Move Boggle up")


def assert_has_ours(flash):
    settings, specs = (
        from_bytes(files_in(flash)[storage.SETTINGS_FILE]),
        [preset_file.shipped()[name].spec for name in OURS],
    )
    assert (settings.shelf, settings.presets) == (",".join([*specs, "sound"]), ",".join(OURS))
    assert (settings.game, settings.mistakes) == (specs[0], ())
    return settings


def playing(pico):
    pico.read()
    pico.write(b"\nhello\n")
    pico.read_until(b"\tplaying\t")
    return pico.read_until(b"\t").decode().strip()


def plugged_in(visit, exchange):
    tab = visit("#setup", script=FAKE_SERIAL)
    tab.page.expose_function("exchange", exchange)
    return tab


def cable_to(pico):
    def exchange(text):
        pico.write(text.encode())
        pico.run(50)
        return pico.read().decode()

    return exchange


def outcome(tab, button):
    """Once its job has ended, with the page's clock moving meanwhile."""
    tab.click(button)
    ended = tab.page.locator(".card", has_text=button).locator(".outcome:is(.done, .wrong)")
    for _ in range(2000):
        if ended.count():
            return ended.inner_text()
        tab.wait(tab.patience_step)
    raise TimeoutError(button)


def test_games_are_ticked_ordered_kept_and_tried(visit):
    tab = choose_ours(visit("#setup")).reload()
    expect(tab.page.locator("#order b")).to_have_text(["Boggle", "Twister", "Sound"])
    expect(tab.click("Try it on screen").headline).to_have_text("3:00")
    expect(tab.page.locator("#face")).to_contain_text("Twister")
    expect(tab.press(3500).status).to_contain_text("Menu")
    expect(tab.headline).to_have_text("Twister")
    assert tab.press(1500).spin().startswith(("Left", "Right"))


def test_send_keeps_the_wiring_and_the_puck_plays_on(visit, flashed):
    with Pico(with_settings(flashed, leds=32, first_led=5, ring_pin=9, light="low"), ring_pin=9) as pico:
        tab = choose_ours(plugged_in(visit, cable_to(ready(pico))))
        assert "unchanged. It had: Sketch timer · Mystery spinner" in outcome(tab, "Send to puck")
        settings = assert_has_ours(pico.snapshot())
        assert (settings.leds, settings.first_led, settings.ring_pin, settings.light) == (32, 5, 9, "low")
        assert (playing(pico), pico.resets) == (settings.game, [])

        tab.click("Remove Boggle")
        assert "Boggle · Twister · Sound" in outcome(tab, "Read from puck")
        expect(tab.page.get_by_role("checkbox", name="Boggle").first).to_be_checked()


def test_a_small_ring_or_a_running_clock_leaves_the_puck_as_it_was(visit, flashed):
    with Pico(with_settings(flashed, leds=12, game="sand:3min")) as pico:
        tab = choose_ours(plugged_in(visit, cable_to(ready(pico))))
        assert "the ring has 12" in outcome(tab, "Send to puck")
        pico.run_to(pico.press() + 100)
        tab.patience_step = 100
        assert "clock is running" in outcome(tab.click("Remove Twister"), "Send to puck")
        assert pico.flash_operations == []


@pytest.mark.parametrize(
    ("answers", "why"),
    [
        (
            {"hello": GREETING.replace(__version__, "1.2.0")},
            "This puck has another release; run “ringleader flash”",
        ),
        ({}, "Nothing answered"),
        ({"hello": GREETING, "save": None}, "either its old games or all the new"),
    ],
)
def test_other_pucks_and_a_pulled_cable_are_explained(visit, answers, why):
    tab = plugged_in(visit, lambda text: answers.get("".join(text.split()[:1]), ""))
    tab.patience_step = 0 if answers else 1000
    for _ in range(2):  # so the port was freed
        assert why in outcome(tab, "Send to puck")


def test_no_port_is_explained(visit):
    tab = plugged_in(visit, lambda _: "")
    for fault, whys in (("pick", ["No puck was picked"]), ("open", ["else is using it", "dialout"])):
        tab.page.evaluate("(fault) => { window.serialFault = fault; }", fault)
        assert all(why in outcome(tab, "Send to puck") for why in whys)
    safari = visit("#setup", script="delete Navigator.prototype.serial").page
    expect(safari.get_by_text("can’t reach USB serial ports")).to_be_visible()
    expect(safari.get_by_text("ringleader web --board pico")).to_be_visible()


def test_a_downloaded_uf2_boots_with_the_games_and_saves_later_changes(visit, published):
    with served(published) as address:
        tab = choose_ours(visit("#setup", address=address))
        expect(tab.page.get_by_text("replaces everything")).to_be_visible()
        with tab.page.expect_download() as download:
            tab.click("Download the UF2")
        dragged = boot_rom.drag(download.value.path().read_bytes(), micropython_image())
        for link in tab.page.get_by_role("link", name="PDF").all():
            assert published[link.get_attribute("href")].startswith(b"%PDF")
    with Pico(dragged.flash) as pico:
        assert playing(ready(pico)) == assert_has_ours(dragged.flash).game
        pico.write(b"save light=high\n")
        pico.read_until(b"\tok")
        assert assert_has_ours(pico.snapshot()).light == "high"


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_faces_print_at_true_size(visit, paper):
    tab = choose_ours(visit("#setup", script="window.print = () => { window.printed = true; };"))
    assert "2 faces" in outcome(tab, "Print the faces")
    assert tab.page.evaluate("printed")
    pdf = tab.page.pdf(format=paper)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert len(document.pages) == 2
        for page in document.pages:
            lengths = [line["width"] * 25.4 / 72 for line in page.lines]
            assert max(lengths) == pytest.approx(pages.RULER, abs=0.1)
    shared, wheel = (
        "".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)
    )
    assert ("Boggle" in shared, "green" in wheel) == (True, True)
