"""Every screen, at each size and in each colour scheme."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
SIZES = {"upright": (360, 640), "sideways": (640, 360), "laptop": (1366, 768)}
LONG = "Wolfgang Amadeus Mozart & Maria Theresia"
GAMES = (
    "#game=timer",
    "#game=bank:6x3h",
    "#game=chess",
    "#game=dice:12d20",
    "#game=dungeons-and-dragons",
    "#game=scattergories",
    "#game=hot-potato",
    "#game=spinner",
    "#game=wheel:2&label=Emma&label=日本語",
    "#game=twister",
    f"#game=wheel:2&title={LONG}&label={LONG}&label={LONG}",
    f"#game=dice:d100:deck{f'&label={LONG}' * 100}",
)
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
  (rule) => rule.nodes.map((node) => `${rule.id}: ${node.target} ${node.failureSummary}`))"""
CUT_OFF = """() => {
  const room = document.getElementById("readout").getBoundingClientRect();
  const outside = (box, { top, left, bottom, right }) =>
    box.top < top - 3 || box.left < left - 3 || box.bottom > bottom + 3 || box.right > right + 3;
  const beyond = (selector, limits) => [...document.querySelectorAll(selector)]
    .filter((each) => each.offsetParent && outside(each.getBoundingClientRect(), limits));
  const screen = { top: 0, left: 0, bottom: innerHeight, right: innerWidth };
  return [
    ...beyond("#stage, #actions button, #tabs > *, #play-screen header > *, #puck", screen),
    ...beyond("#headline, #parts li, #detail", room),
    ...[...document.querySelectorAll("section, #parts li, .tile, #actions button")]
      .filter((each) => each.scrollWidth > each.clientWidth),
  ].map((each) => each.id || each.tagName);
}"""
CONTROLS = """() => [...document.querySelectorAll("#play-screen :is(a, button)")]
  .map((each) => each.getBoundingClientRect().toJSON())"""


def sized(size):
    return {"viewport": dict(zip(("width", "height"), SIZES[size], strict=True))}


@pytest.mark.parametrize(
    ("size", "scheme"), [("upright", "light"), ("sideways", "dark"), ("laptop", "light"), ("laptop", "dark")]
)
def test_axe_finds_nothing(visit, size, scheme):
    tab = visit(script=AXE.read_text(), color_scheme=scheme, **sized(size))
    tab.context.clock.resume()  # axe waits on timers
    for address in (
        "#game=bogle",
        *GAMES,
        "#games",
        "#make",
        "#edit/game=twister",
        "#rules",
        "#setup",
        "#try",
    ):
        assert tab.go(address).page.evaluate(VIOLATIONS) == [], address
        tab.press()


@pytest.mark.parametrize("size", SIZES)
def test_nothing_is_cut_off_and_no_control_moves(visit, size):
    tab = visit(**sized(size))
    for address in GAMES:
        assert tab.go(address).page.evaluate(CUT_OFF) == [], address
        controls = tab.page.evaluate(CONTROLS)
        for ms in (200, 3500, 4 * 3_600_000):
            assert tab.press().leap(ms).page.evaluate(CUT_OFF) == [], address
            assert tab.page.evaluate(CONTROLS) == controls, address
    for address in ("#games", "#make", "#setup", "#rules", "#try"):
        assert tab.go(address).page.evaluate(CUT_OFF) == [], address


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_no_control_and_goes_by_itself(visit, size):
    tab = visit("#game=chess", **sized(size)).press()
    controls = tab.page.evaluate(CONTROLS)
    notice = tab.click("Start over").alert.bounding_box()
    assert tab.page.evaluate(CONTROLS) == controls
    assert max(box["bottom"] for box in controls) <= notice["y"]
    expect(tab.leap(11_000).alert).to_be_empty()
