"""face.js and puck.js, called directly."""

import io

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import Error

from ringleader.kit.settings import Settings
from ringleader.shell.shelf import SETTING_SLOTS, slots_of
from ringleader_host.art.to_svg import to_svg
from ringleader_host.catalogue import presets
from ringleader_host.faceplate import CARRIER_PUCK, hand_wired, pages
from ringleader_host.faceplate.face import Face, face_of, first_face

PRINT = """async ([plan, choice]) => {
  const { buildsFor, sheetsFor } = await import("./js/face.js");
  const sheets = await sheetsFor(buildsFor(plan.settings.leds)[choice], plan);
  return sheets.map((sheet) => sheet.outerHTML);
}"""
SHOW = """async ([plan, spec]) => {
  const { showFace } = await import("./js/puck.js");
  const { showLights } = await import("./js/lights.js");
  await showFace(plan, spec);
  showLights(Array.from({ length: plan.settings.leds }, (_, led) => [[255, 255, 255], +(led === 0)]));
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    lit: all("#ring i").map((led) => Number(led.style.getPropertyValue("--lit"))),
    drawn: all("#face g[aria-label]").map((letters) => letters.getAttribute("aria-label")).join(""),
    lettered: all("#face text").map((line) => line.textContent),
    wedges: all("#face polygon").length,
  };
}"""


def settings_for(shelf, **changes):
    return presets.applied(Settings(), {"shelf": shelf} | {key: str(each) for key, each in changes.items()})


def plan_for(settings):
    games = [
        {"name": "", "title": each.title, "spec": each.mode.spec, "labels": list(each.labels)}
        for each in presets.profiles(settings)
    ]
    places = [{"name": slot, "title": slot, "spec": slot, "labels": []} for slot in SETTING_SLOTS]
    return {
        "games": games + [each for each in places if each["spec"] in slots_of(settings.shelf)],
        "settings": {key: str(getattr(settings, key)) for key in ("game", "shelf", "leds", "dial")},
        "menu": list(first_face(settings).slots),
    }


def picture(page, markup):
    page.set_content(f"<body style='margin:0'>{markup}")
    return Image.open(io.BytesIO(page.locator("body > svg").screenshot())).convert("L")


@pytest.fixture
def tab(visit):
    return visit("#setup").page


@pytest.fixture
def paper(chromium):
    with chromium.new_page(viewport={"width": 900, "height": 1100}) as page:
        yield page


@pytest.mark.parametrize(
    ("shelf", "changes", "choice"),
    [
        ("classic", {}, 0),
        ("classic", {"dial": 12}, 1),
        ("family", {}, 0),
        ("family", {"leds": 16, "dial": 8}, 0),
        ("catan,spinner,chess", {}, 1),
        ("catan,spinner,new-game", {"leds": 12, "dial": 4}, 0),
    ],
)
def test_the_page_prints_the_same_face_as_the_command(tab, paper, shelf, changes, choice):
    """Without the games' names, which the browser letters. That includes the triangle at twelve o'clock."""
    settings = settings_for(shelf, **changes)
    plate = CARRIER_PUCK if (settings.leds, choice) == (24, 0) else hand_wired(settings.leds)
    face, plan = first_face(settings), plan_for(settings)
    nameless = [""] * len(face.slots)
    ours = picture(paper, tab.evaluate(PRINT, [plan | {"menu": nameless}, choice])[0])
    theirs = picture(paper, to_svg(pages.pages(plate, [Face(tuple(nameless), face.scales)])[0]))
    assert ImageChops.difference(ours, theirs).filter(ImageFilter.BoxBlur(1)).getextrema()[1] < 24


def test_each_wheel_gets_one_sheet_at_true_size(tab, paper):
    settings = settings_for("boggle,twister,scattergories,sound")
    plan = plan_for(settings)
    sheets = tab.evaluate(PRINT, [plan | {"games": plan["games"] * 2}, 0])
    assert len(sheets) == len({face_of(each) for each in presets.profiles(settings)}) == 3
    assert ("Boggle" in sheets[0], "green" in sheets[1], 'aria-label="3"' in sheets[2]) == (True, True, True)
    paper.set_content(f"<body style='margin:0'>{sheets[1]}")
    with pdfplumber.open(io.BytesIO(paper.pdf(format="A4"))) as document:
        longest = max(line["width"] for line in document.pages[0].lines)
    assert longest * 25.4 / 72 == pytest.approx(pages.RULER, abs=0.1)


def test_a_tool_that_the_page_does_not_know_keeps_its_name_in_the_menu(tab):
    plan = plan_for(settings_for("catan"))
    plan["settings"]["shelf"] += ",quiz:4"
    plan["games"].append({"name": "", "title": "Quiz", "spec": "quiz:4", "labels": []})
    (sheet,) = tab.evaluate(PRINT, [plan | {"menu": ["Catan", "Quiz"]}, 0])
    assert ("Quiz" in sheet, 'aria-label="6"' in sheet) == (True, True)


def test_printing_without_a_connection_says_so_and_works_once_there_is_one(tab):
    plan = plan_for(settings_for("classic", leds=16))
    tab.context.set_offline(True)
    with pytest.raises(Error, match="needs a connection"):
        tab.evaluate(PRINT, [plan, 0])
    tab.context.set_offline(False)
    assert len(tab.evaluate(PRINT, [plan, 0])) == 1


def test_the_trial_follows_the_ring_and_the_dial(tab):
    for leds, dial in ((24, 6), (12, 5), (16, 8), (24, 12)):
        shown = tab.evaluate(
            SHOW, [plan_for(settings_for("spinner", game="spinner", leds=leds, dial=dial)), "spinner"]
        )
        assert shown["lit"] == [1] + [0] * (leds - 1)
        assert shown["drawn"].startswith("".join(map(str, range(1, dial + 1))) + "HOLD")
        assert shown["lettered"] == ["Spinner"]


def test_a_ring_without_drawings_has_its_lights_and_its_wheels(tab):
    for leds in (13, 32):
        plan = plan_for(settings_for("catan,wheel:10", leds=leds))
        assert tab.evaluate(SHOW, [plan, "wheel:10"])["wedges"] == 10
        shown = tab.evaluate(SHOW, [plan, plan["games"][0]["spec"]])
        assert (len(shown["lit"]), shown["drawn"], shown["lettered"]) == (leds, "fold", [])
