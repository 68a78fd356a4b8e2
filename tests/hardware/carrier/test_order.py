import csv
import math

import pdfplumber
import pytest

from hardware.carrier import FOLDER, order
from hardware.carrier.netlist import circuit
from ringleader_host.base.errors import UserError

SUBSTITUTE_LED = "C2761795"


def rows(name):
    return list(csv.DictReader((FOLDER / f"factory/{name}.csv").read_text().splitlines()))


def with_fields(prefix, **fields):
    return {
        ref: part._replace(fields=part.fields | fields) if ref.startswith(prefix) else part
        for ref, part in circuit().items()
    }


@pytest.fixture(scope="module")
def lines(layout):
    return order.lines(circuit(), layout)


def test_placed_as_the_file_says_each_of_the_factorys_pins_lands_on_its_own_pad(lines, layout):
    pins = {ref: line.entry.pins or {} for line in lines for ref in line.footprints}
    for row in rows("placements"):
        angle = math.radians(float(row["Rotation"]))
        for pin, (x, y) in pins[row["Designator"]].items():
            right, up = x * math.cos(angle) - y * math.sin(angle), x * math.sin(angle) + y * math.cos(angle)
            right *= {"Top": 1, "Bottom": -1}[row["Layer"]]
            at = complex(float(row["Mid X"][:-2]) + right, float(row["Mid Y"][:-2]) + up)
            pads = [pad for pad in layout.footprints[row["Designator"]].pads if pad.number]
            assert [pad.number for pad in pads if pad.covers(at)] == [pin], row
    assert sum(map(bool, pins.values())) == 34


@pytest.mark.parametrize("error", [90, 180, 270])
def test_any_other_angle_is_found(lines, error):
    for line in lines:
        wrong = line._replace(entry=line.entry._replace(turn=line.entry.turn + error))
        assert bool(list(order.misplaced([wrong]))) == bool(line.entry.pins), line.name


@pytest.mark.parametrize(("kicad", "factory"), [(0, 180), (90, 90), (180, 0), (270, 270), (30, 150)])
def test_an_underside_angle_is_given_as_seen_from_below(layout, kicad, factory):
    piezo = layout.footprints["BZ1"]._replace(degrees=kicad)
    assert order.placement(piezo, order.Entry(usd=0)).degrees == factory


def test_every_part_that_could_be_placed_wrongly_has_a_source_and_is_on_the_drawing(lines):
    with pdfplumber.open(FOLDER / "factory/assembly.pdf") as pdf:
        printed = "".join(page.extract_text() for page in pdf.pages)
    for line in lines:
        if line.part.symbol not in ("R", "C", "Fuse"):
            assert line.entry.source
            assert f"{line.name} {line.entry.look}" in printed
    assert {line.name for line in lines if line.entry.to_check} == {"BZ1", "L1", "SW1", "U1", "U3"}


@pytest.mark.parametrize("rule", ["", "^SW_SPST_B3"])
def test_a_turn_needs_pins_or_a_rule_that_matches_the_footprint(lines, rule):
    assert list(order.unfounded(lines)) == []
    (switch,) = (line for line in lines if line.name == "SW1")
    (fault,) = order.unfounded([switch._replace(entry=switch.entry._replace(turn=90, rule=rule))])
    assert fault.startswith("unfounded: SW1")


@pytest.mark.parametrize("name", ["placements", "placements-top-only"])
def test_the_middle_switch_keeps_kicads_angle(name):
    assert [row["Rotation"] for row in rows(name) if row["Designator"] == "SW1"] == ["0"]


def test_the_substitute_led_takes_the_same_placements(lines, layout):
    substituted = order.lines(with_fields("LED", LCSC=SUBSTITUTE_LED), layout)
    assert list(order.misplaced(substituted)) == []
    assert order.placements(substituted) == order.placements(lines)
    assert SUBSTITUTE_LED in (FOLDER.parents[1] / "docs/carrier.md").read_text("utf-8")


def test_the_smaller_order_lacks_only_the_underside():
    def refs(name):
        return {ref for row in rows(name) for ref in row["Designator"].split(",")}

    assert refs("bom") == refs("placements")
    assert refs("bom-top-only") == refs("placements-top-only") == refs("bom") - {"U1", "BZ1", "J1"}
    assert {row["Layer"] for row in rows("placements-top-only")} == {"Top"}


def test_the_cost_agrees_with_a_sum_done_by_hand(lines):
    few = [line for line in lines if line.name in ("Q1", "J1")]
    fees = 2 * (25.56 + 8.21) + 2 * 1.53 + 3.58 + 2 * (3 * 0.0016 + 2 * 0.0164)
    assert sum(order.cost(few).values()) == pytest.approx(fees + 2 * (0.06 + 0.04) + 4 + 10 + 20)


def test_a_boards_parts_come_to_under_fifteen_dollars(lines):
    assert sum(line.entry.usd * len(line.footprints) for line in lines) <= 15


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"LCSC": ""}, "Give Q1 the fields"),
        ({"MPN": ""}, "Give Q1 the fields"),
        ({"LCSC": "C1"}, "Q1 is C1. Add its price and its turn"),
        ({"LCSC": "C20917"}, "Q2 and Q1 differ in value"),
    ],
)
def test_a_part_that_cannot_be_ordered_is_refused(layout, fields, message):
    with pytest.raises(UserError, match=message):
        order.lines(with_fields("Q1", **fields), layout)
