import numpy as np
import pytest
from manifold3d import Manifold

from hardware.carrier import board
from hardware.cases import button, carrier_puck, kicad_solids
from hardware.cases.solids import solid, union
from ringleader_host.base.errors import UserError
from ringleader_host.faceplate import CARRIER_PUCK
from tests.hardware.cases.spoiling import added, around, box, changed, cut, moved


@pytest.fixture
def parts(carrier_puck_parts):
    return carrier_puck_parts


@pytest.fixture(scope="module")
def carrier():
    return board.read()


def faults(parts):
    return " ".join(carrier_puck.faults(parts))


def test_it_prints_fits_the_real_carrier_and_stands(parts):
    assert faults(parts) == ""


def test_it_is_at_most_110_mm_across_and_42_high(parts):
    across, high = carrier_puck.size(parts)
    assert round(across, 2) <= 110
    assert high + 0.8 <= 42  # the button may float that much higher


def test_its_source_has_todays_measures():
    assert carrier_puck.MEASURES.read_bytes() == carrier_puck.measures(), "out of date: run `make hardware`"


def test_the_chain_of_leds_runs_as_the_faceplate_counts(carrier):
    for led in range(CARRIER_PUCK.leds):
        at = board.middle(pad.at for pad in carrier.footprints[f"LED{led + 1}"].pads)
        assert (at.real, -at.imag) == pytest.approx(CARRIER_PUCK.led_point(led), abs=0.05)


def test_every_part_on_the_carrier_is_in_the_solids(carrier):
    shapes = kicad_solids.solids(carrier)
    fitted = union(shapes[name] for name in kicad_solids.FITTED)
    standing = {ref: part for ref, part in carrier.footprints.items() if kicad_solids.height(part)}
    assert len(standing) > 3 * CARRIER_PUCK.leds
    for ref, part in standing.items():
        at, height = board.middle(part.outline), kicad_solids.height(part)
        z = carrier.thickness + height - 0.1 if part.underneath else 0.1 - height
        speck = Manifold.cube((0.1, 0.1, 0.1), center=True).translate((-at.real, at.imag, z))
        assert (speck - fitted).is_empty(), ref


def test_the_buttons_extremes_agree_with_a_sum_done_by_hand(parts):
    softest, stiffest = (
        48 * modulus * 16 * thick**3 / 12 / 26**3 for modulus, thick in ((2000, 0.7), (3500, 0.9))
    )
    worst = button.extremes(parts)
    assert worst.spare_stroke == pytest.approx(1.5 - 0.5 - 0.45 - 1.3 / softest, abs=0.02)
    assert worst.newtons == pytest.approx((1.5 + 0.5 - 0.15) * stiffest, rel=0.03)


def test_holes_that_miss_the_screws_are_found(parts):
    assert "case_screws and the pcb" in faults(moved(parts, "pcb", (0.6, 0, 0)))


def altered(carrier, reference, shift=0, **fields):
    part = carrier.footprints[reference]
    part = part._replace(
        drawn=[(kind, [at + shift for at in points]) for kind, points in part.drawn],
        pads=[
            pad._replace(at=pad.at + shift, corners=[at + shift for at in pad.corners]) for pad in part.pads
        ],
        **fields,
    )
    return carrier._replace(footprints=carrier.footprints | {reference: part})


@pytest.mark.parametrize(
    ("reference", "change", "fault"),
    [
        ("U1", {"shift": -4j}, "base and the bootsel_clip"),
        ("U1", {"shift": 1.5}, "base and the usb_plug"),
        ("SW2", {"shift": 1}, "top and the reset_clip"),
        ("SW1", {"shift": 2}, "can't close the switch"),
        ("BZ1", {"shift": -4j}, "no way out"),
        ("J1", {"shift": 9}, "base and the cell_plug"),
        ("LED7", {"shift": 2j}, "dot 6 isn't over an LED"),
        ("C101", {"underneath": True, "shift": 15 - 10j}, "brace and the small_parts"),
        ("C101", {"name": "Buzzer_TDK_PS1240P02BT"}, "top and the piezo"),
    ],
)
def test_a_part_that_moves_on_the_carrier_is_found(parts, carrier, reference, change, fault):
    assert fault in faults(carrier_puck.with_carrier(parts, altered(carrier, reference, **change)))


def test_a_larger_carrier_is_found(parts, carrier):
    assert "base and the pcb" in faults(
        carrier_puck.with_carrier(
            parts, carrier._replace(edge=[[at * 1.02 for at in path] for path in carrier.edge])
        )
    )


def test_a_part_of_unknown_height_is_refused(carrier):
    with pytest.raises(UserError, match="height of a CP_Elec_8x10 is unknown"):
        kicad_solids.solids(altered(carrier, "C1", name="CP_Elec_8x10"))


def hoop(inner, outer, top, bottom):
    return (
        Manifold.cylinder(bottom - top, outer, outer, 96) - Manifold.cylinder(bottom - top, inner, inner, 96)
    ).translate((0, 0, top))


def worn_detent(parts):
    return cut(parts, "top", union(solid(parts["bezel"]).rotate((0, 0, -degrees)) for degrees in range(12)))


def filled_groove(parts):
    return added(parts, "top", hoop(50, 52.3, 2, 7).trim_by_plane((1, 0, 0), 46.5))


SPOILED = {
    "may be 110 by 42": lambda parts: moved(parts, "feet", (0, 0, 2)),
    "too wide to bridge": lambda parts: cut(parts, "base", box((-10, -60, 20), (10, -48, 25))),
    "outside the feet": lambda parts: changed(parts, "feet", lambda feet: feet.scale((0.95, 0.95, 1))),
    "could tip the puck": lambda parts: changed(parts, "feet", lambda feet: feet.scale((0.7, 0.7, 1))),
    "The carrier can't be lowered": lambda parts: added(parts, "base", box((-53, -2, 6), (-47, 2, 7.5))),
    "doesn't hold the faceplate on": lambda parts: cut(parts, "bezel", hoop(50, 52.7, 2, 8)),
    "can turn away": lambda parts: cut(parts, "faceplate", box((-9, 40, 0), (9, 60, 9))),
    "working loose": worn_detent,
    "can't be swapped by hand": filled_groove,
    "button can come out": lambda parts: cut(parts, "button", hoop(14.6, 25, -9, 9)),
    "could hold the switch down": lambda parts: moved(parts, "button", (0, 0, -0.3)),
    "can't close the switch": lambda parts: moved(parts, "switch", (0, 0, 0.1)),
    "would land on the switch": lambda parts: added(parts, "button", box((-3, -3, 0), (3, 3, 2))),
    "bend its spring for good": lambda parts: cut(parts, "button", hoop(1, 25, 5.3, 9)),
    "spilt drink": lambda parts: changed(parts, "film", lambda film: film.scale((0.85, 0.85, 1))),
    "doesn't hold the cell holder": lambda parts: moved(parts, "brace", (0, 0, -3)),
    "cells can't come out": lambda parts: added(parts, "base", box((-30, -2, 31.4), (30, 2, 33.8))),
    "doesn't keep the cells in": lambda parts: cut(parts, "door", box((-30, -26, 0), (30, 40, 50))),
    "far end isn't held": lambda parts: cut(parts, "door", box((-30, 26.8, 0), (30, 40, 50))),
    "door can't be taken off": lambda parts: added(
        parts, "base", box((-30, -2, 33.8), (30, 2, 34.8)) + box((26, -2, 33), (30, 2, 34))
    ),
    "doesn't reach through its nut": lambda parts: moved(parts, "door_screws", (0, 0, 2)),
    "its lock nut stops it": lambda parts: moved(parts, "lock_nuts", (0, 0, 3)),
    "can fall out of the door": lambda parts: cut(
        parts, "door", around(parts, "lock_nuts", np.array([0.2, 0.2, 20]))
    ),
    "nut can spin or slip away": lambda parts: cut(
        parts, "base", around(parts, "nuts", np.array([0.1, 1.5, 0]))
    ),
    "no way out": lambda parts: added(parts, "base", hoop(53, 55, 10, 30).trim_by_plane((-1, 0, 0), 40)),
}


@pytest.mark.parametrize("fault", SPOILED)
def test_each_check_can_fail(parts, fault):
    assert fault in faults(SPOILED[fault](parts))
