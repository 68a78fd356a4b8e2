"""What the tests of Set up a puck share."""

import json
from pathlib import Path

from playwright.sync_api import expect

from ringleader import __version__
from ringleader.kit.settings import ALLOWED, SettingError
from ringleader.rp2 import storage
from ringleader.shell import settings_file
from ringleader.shell.settings import changed, from_bytes
from ringleader_host.catalogue import preset_file
from workbench.emulator import files_in

FAKE_SERIAL = Path(__file__).with_name("fake_serial.js").read_text()
CLASSIC = ["Sketch timer", "Mystery spinner", "Mystery: new game", "Sound", "Light", "Seconds"]
OURS = ("boggle", "twister")


class QuickPuck:
    """Greets and saves by the firmware's own checks, for tests that need no emulator."""

    def __init__(self, **settings):
        text = "\n".join(f"{key}={value}" for key, value in settings.items())
        self.settings, self.saves = settings_file.read(text.encode()), []

    def __call__(self, text):
        verb, *words = text.split() or [""]
        if verb == "hello":
            lines = [f"setting\t{key}\t{getattr(self.settings, key)}" for key in ALLOWED]
            return "".join(f"1\t{line}\n" for line in [f"hello\t1\t{__version__}", *lines, "playing\ttimer"])
        if verb != "save":
            return ""
        assert text.isascii()
        self.saves.append(dict(word.split("=") for word in words))
        try:
            self.settings = changed(self.settings, self.saves[-1])
        except SettingError as error:
            return f"1\tno\t{error}\n"
        return "1\tok\n"


def plugged_in(visit, exchange, own=(), script="", **options):
    keep = f'localStorage["ringleader/2/own"] ??= JSON.stringify({json.dumps(own)});'
    tab = visit("#setup", script=FAKE_SERIAL + keep + script, **options)
    tab.page.expose_function("exchange", exchange)
    tab.patience_step = 0  # how far the clock moves each time that a test looks for a slow answer
    return tab


def cable_to(pico):
    def exchange(text):
        pico.write(text.encode())
        pico.run(50)
        return pico.read().decode()

    return exchange


def outcome(tab, name):
    """Once the button's job has ended."""
    tab.click(name)
    job = tab.page.locator(".job", has=tab.page.get_by_role("button", name=name, exact=True))
    for _ in range(3000):
        if not job.locator(".busy").count():
            return job.locator(".outcome").inner_text()
        tab.wait(getattr(tab, "patience_step", 0))
    raise TimeoutError(name)


def connect(tab):
    assert "Connected" in outcome(tab, "Connect a puck")
    return tab


def save(tab):
    assert "Saved" in outcome(tab, "Save to puck")
    return tab


def box(tab, title):
    named = tab.page.locator("#ticks label", has=tab.page.get_by_text(title, exact=True))
    return named.first.get_by_role("checkbox")


def tick(tab, *titles):
    for title in titles:
        box(tab, title).check()
    return tab


def menu(tab):
    expect(tab.page.locator("#order li").first).to_be_visible()
    return tab.page.locator("#order b").all_inner_texts()


def review(tab):
    texts = tab.page.locator("#review > *").all_inner_texts()
    return dict(zip(texts[::2], texts[1::2], strict=True))


def plan(tab):
    return tab.page.evaluate('async () => (await import("./js/setup.js")).trial()')


def choose_ours(tab):
    """Boggle, Twister and Sound."""
    for name in CLASSIC:
        if name != "Sound":
            tab.click(f"Remove {name}")
    tick(tab, "Twister", "Boggle").page.get_by_label("Place of Boggle").select_option("1")
    return tab


def settings_in(flash):
    return from_bytes(files_in(flash)[storage.SETTINGS_FILE])


def assert_has_ours(flash):
    settings, specs = settings_in(flash), [preset_file.shipped()[name].spec for name in OURS]
    assert (settings.shelf, settings.presets) == (",".join([*specs, "sound"]), ",".join(OURS))
    assert (settings.game, settings.mistakes) == (specs[0], ())
    return settings


def playing(pico):
    """The tool, and its state in words."""
    pico.read()
    pico.write(b"\nhello\n")
    pico.read_until(b"\tplaying\t")
    return pico.read_until(b"\n").decode().strip().split("\t")
