"""Remakes sketch.png and mystery.png: seeded games in Chromium, each as the table beside its phones."""

import io
import os
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from ringleader_host.art.drawing import path
from ringleader_host.games.mystery.screens.sitting import MysterySitting

from ..browser import chromium
from ..night import hosting
from ..night_in_chromium import Party, Stroke
from . import IMAGES

NAMES = ("Red", "Blue", "Yellow", "Green")
DOODLES = {
    "A very long dog": "M110 200L500 190L520 140L590 165L540 215L520 260L120 265L110 200L60 150"
    "M150 265L145 330M190 265L195 330M460 262L455 330M500 260L510 328M522 142L500 175M548 168L549 169",
    "A shark fin": "M210 300L250 200L320 125L410 90L385 190L410 300"
    "M60 310L120 285L180 320L250 290L320 322L390 292L460 320L520 288L590 312M200 380L260 360L330 385",
    "A paper boat": "M120 260L520 250L440 360L200 365L120 260M210 257L320 70L430 252M320 70L322 254",
    "An igloo": "M110 350L130 230L210 130L330 100L450 140L520 240L535 352L110 350"
    "M270 350L280 270L325 245L372 275L380 350M135 235L515 232"
    "M205 150L455 155M240 152L225 232M400 155L420 232",
    "A bolt of lightning": "M360 40L220 230L320 225L260 400L440 170L335 180L420 45L360 40",
}
GAP = 16


def _strokes(data: str) -> list[Stroke]:
    strokes: list[list[tuple[float, float]]] = []
    for kind, (x, y) in path(data).outline:
        if kind == "M":
            strokes.append([])
        strokes[-1].append((x, y))
    return list(strokes)


def _photograph(page: Page) -> Image.Image:
    page.emulate_media(color_scheme="dark")
    page.evaluate("document.activeElement.blur(), document.getElementById('unlock').hidden = true")
    page.wait_for_timeout(300)  # for its pictures
    return Image.open(io.BytesIO(page.screenshot(animations="disabled")))


def _sketch(browser: Browser, folder: Path) -> list[Image.Image]:
    deck = folder / "deck.csv"
    deck.write_text("purple,orange\n" + "".join(f"{each},Card {at}\n" for at, each in enumerate(DOODLES)))
    flags = "sketch", "--lan", "--seed", "1", "--phrases", str(deck), "--names", *NAMES
    with hosting(*flags) as host, Party(browser, host) as party:
        table = party.table({"width": 1138, "height": 640})
        party.tap(table, "OK")
        phones = [party.phone(name) for name in NAMES]
        party.tap(table, "Purple")
        party.tap(table, "Start the timer")
        party.wait(3000)
        drawn = [phone.locator(".secret").inner_text() for phone in phones]
        for phone, phrase in zip(phones, drawn, strict=True):
            party.draw(phone, _strokes(DOODLES[phrase]))
        shots = [_photograph(phones[1])]
        party.wait(7000)
        for seat, phone in enumerate(phones):
            guesses = drawn[:seat] + drawn[seat + 1 :]
            for at, phrase in enumerate(guesses[::-1] if seat == 2 else guesses):
                if (seat, at) == (3, 1):
                    shots.append(_photograph(phone))
                party.tap(phone, phrase)
            party.tap(phone, "Done")
        party.tap(table, "Show the answer")
        return [_photograph(table), *shots]


def _mystery(browser: Browser) -> list[Image.Image]:
    """At the first choice on a Quick Draw square after turn 60."""
    flags = "mystery", "--lan", "--seed", "4", "--names", "Doodle", "--bots", "sharp", "random"
    with hosting(*flags) as host, Party(browser, host) as party:
        table, phone = party.table({"width": 1138, "height": 640}), party.phone("Doodle")
        sitting = host.room.scene
        assert isinstance(sitting, MysterySitting)
        director = sitting.director
        while True:
            host.wait(60_000, lambda: director.prompt)
            assert director.prompt
            if sitting.match.game.turns >= 60 and director.prompt.moves[0][0] == "take":
                return [_photograph(table), _photograph(phone)]
            host.portal.call(director.answer, director.prompt.moves[0])


def _save(screens: list[Image.Image], name: str) -> None:
    picture = Image.new("RGBA", (sum(each.width + GAP for each in screens) - GAP, screens[0].height))
    left = 0
    for screen in screens:
        picture.paste(screen, (left, 0))
        left += screen.width + GAP
    picture.save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, chromium() as launched:
        os.environ["RINGLEADER_HOME"] = home
        _save(_sketch(launched, Path(home)), "sketch.png")
        _save(_mystery(launched), "mystery.png")
