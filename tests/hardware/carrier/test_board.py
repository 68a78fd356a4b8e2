"""The committed board and exports, read without KiCad."""

import json
import math
import zipfile

import pytest
from PIL import Image

from hardware.carrier import (
    BOARD,
    FOLDER,
    PROJECT,
    PROJECT_FOLDER,
    SCHEMATIC,
    figures,
    mechanics,
    netlist,
    order,
    outputs,
)
from hardware.carrier.board import every, middle, one, parse, point
from hardware.figures import filled
from ringleader.kit import sectors

STALE = "Run `make carrier`."
# Millimetres. Each is JLCPCB's limit for two layers of 1 oz copper, or stricter.
FACTORY_RULES = {
    "min_clearance": 0.15,
    "min_track_width": 0.15,
    "min_connection": 0.15,
    "min_via_diameter": 0.6,
    "min_via_annular_width": 0.2,
    "min_through_hole_diameter": 0.3,
    "min_hole_clearance": 0.3,
    "min_hole_to_hole": 0.5,
    "min_copper_edge_clearance": 0.3,
    "min_silk_clearance": 0.15,
    "min_text_height": 1.0,
    "min_text_thickness": 0.15,
}


@pytest.fixture(scope="module")
def root():
    return parse((PROJECT_FOLDER / BOARD).read_text("utf-8"))


@pytest.fixture(scope="module")
def footprints(root):
    return {one(each, "property")[2]: each for each in every(root, "footprint")}


@pytest.fixture(scope="module")
def pads(layout):
    return {f"{ref}.{pad.number}": pad.at for ref, part in layout.footprints.items() for pad in part.pads}


def test_the_boards_nets_are_the_netlists(footprints):
    for ref, part in netlist.circuit().items():
        nets = {pad[1]: net[2] for pad in every(footprints[ref], "pad") for net in every(pad, "net")}
        assert {pin: nets[pin].removeprefix("/") for pin in part.nets} == part.nets


def test_the_leds_run_clockwise_from_twelve_with_the_notch_outermost(pads):
    for led in range(mechanics.LEDS):
        first, notch = pads[f"LED{led + 1}.1"], pads[f"LED{led + 1}.3"]
        at = middle([first, notch])
        assert abs(at) == pytest.approx(mechanics.LED_RADIUS, abs=0.01)
        degrees = math.degrees(math.atan2(at.real, at.imag)) % 360
        assert degrees == pytest.approx(sectors.led_degrees(led, mechanics.LEDS), abs=0.01)
        assert abs(notch) > mechanics.LED_RADIUS


def test_each_led_has_a_dot_printed_at_pin_1(footprints):
    for led in range(1, mechanics.LEDS + 1):
        footprint = footprints[f"LED{led}"]
        (dot,) = (each for each in every(footprint, "fp_circle") if ["layer", "F.SilkS"] in each)
        nearest = min(
            every(footprint, "pad"), key=lambda pad: abs(point(one(pad, "at")) - point(one(dot, "center")))
        )
        assert nearest[1] == "1"


def test_the_pico_lies_face_down_with_its_usb_end_at_twelve(pads):
    assert pads["U1.1"].imag > pads["U1.20"].imag
    assert pads["U1.1"].real > pads["U1.40"].real  # seen from its own side, pin 1 is on the left


def test_the_pours_keep_clear_of_the_edge_and_the_bare_holes(root, layout):
    """DRC has passed a board whose pours didn't."""
    origin = point(one(one(root, "setup"), "aux_axis_origin"))
    holes = [pad for part in layout.footprints.values() for pad in part.pads if pad.drill and not pad.number]
    flat = max(at.imag for path in layout.edge for at in path)
    for zone in every(root, "zone"):
        fills = (one(fill, "pts") for fill in every(zone, "filled_polygon"))
        corners = [point(xy) - origin for fill in fills for xy in every(fill, "xy")]
        assert max(map(abs, corners)) <= mechanics.RADIUS - 0.3
        assert max(at.imag for at in corners) <= flat - 0.299
        for hole in holes:
            nearest = min(abs(at - hole.at) for at in corners)
            assert hole.drill / 2 + 0.299 <= nearest <= mechanics.HOLE_CLEAR_DIAMETER / 2 + 0.01


def test_the_drill_file_has_the_mounting_holes():
    drills = (FOLDER / "factory/carrier-NPTH.drl").read_text()
    assert "C3.200" in drills
    assert all(f"X{x}Y{y}" in drills for x, y in mechanics.HOLES)


def test_no_check_is_switched_off_or_looser_than_the_factorys():
    settings = json.loads((PROJECT_FOLDER / PROJECT).read_text("utf-8"))
    design = settings["board"]["design_settings"]
    assert "ignore" not in [*design["rule_severities"].values(), *settings["erc"]["rule_severities"].values()]
    assert [rule for rule, least in FACTORY_RULES.items() if design["rules"][rule] < least] == []


def test_the_lists_and_guide_are_current(layout):
    for name, content in outputs.lists(netlist.circuit(), layout).items():
        assert (FOLDER / name).read_bytes() == content, STALE
    blocks, pages = figures.blocks(), [page.read_text("utf-8") for page in figures.PAGES]
    assert [filled(page, blocks) for page in pages] == pages, "Run `make carrier ARGS=--figures-only`."
    assert [name for name, block in blocks.items() if block not in "".join(pages)] == []


def test_the_exports_were_made_from_this_project():
    schematic, board = PROJECT_FOLDER / SCHEMATIC, PROJECT_FOLDER / BOARD
    assert outputs.stamp(schematic) in netlist.FILE.read_text("utf-8"), STALE
    with zipfile.ZipFile(FOLDER / "factory/gerbers.zip") as archive:
        assert archive.comment.decode() == outputs.stamp(board), STALE
    pictures = {
        "schematic": [schematic],
        "top": [board],
        "bottom": [board],
        "assembly": [board, order.CATALOGUE],
    }
    for name, sources in pictures.items():
        with Image.open(FOLDER / f"pictures/{name}.png") as picture:
            assert picture.info["Source"] == outputs.stamp(*sources), STALE
