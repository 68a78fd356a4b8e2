"""The calculated parts of the docs. Each stands between `<!-- name -->` and `<!-- end -->` in its page."""

import csv
import re
from collections.abc import Iterable, Sequence

from ringleader.kit.settings import ALLOWED, Settings

from . import SOURCES, circuit, electrics, power
from .carrier import board, netlist, order
from .cases import button, carrier_puck, checks, hand_wired
from .cases.solids import Parts
from .circuit import Build
from .electrics import Design

PAGES = ("build.md", "hardware.md", "figures.md")
PLA_GRAMS_PER_MM3 = 0.00124

_BLOCK = re.compile(r"(<!-- (?!end)([a-z ]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def filled(page: str, blocks: dict[str, str]) -> str:
    """Leaves other blocks as they are: `make hardware` and `make carrier` share the page of figures."""
    return _BLOCK.sub(
        lambda found: f"{found[1]}\n{blocks[found[2]]}\n\n{found[3]}" if found[2] in blocks else found[0],
        page,
    )


def blocks(hand_wired_parts: Parts, carrier_puck_parts: Parts) -> dict[str, str]:
    return {
        "builds": _builds(),
        "pins": table(circuit.pin_table()),
        "without": _without(),
        "power": _power(),
        "cases": _cases(hand_wired_parts, carrier_puck_parts),
        "button": _button(carrier_puck_parts),
    }


def parts() -> list[dict[str, str]]:
    with (SOURCES / "parts.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def quantity(part: dict[str, str], build: Build) -> int:
    return int(part[f"qty_{build.name.lower()}"])


def dollars(build: Build, without: str | None = None) -> float:
    """Leaves out the parts whose names have that word, and the carrier, whose price is its order's."""
    priced = (part for part in parts() if part["estimated_usd_each"])
    return sum(
        quantity(part, build) * float(part["estimated_usd_each"])
        for part in priced
        if not (without and without in part["part"])
    )


def _builds() -> str:
    breadboard, wired = (f"US${dollars(build):.0f}" for build in circuit.WIRED_BUILDS)
    factory = sum(order.cost(order.lines(netlist.circuit(), board.read(), top_only=True)).values())
    each = dollars(Build.CARRIER_PUCK)
    return table(
        [
            ("Way", "Price", "Steps", "It lacks"),
            (
                "[Ready-made board](boards.md)",
                "from US$10",
                "drag one file onto it",
                "a ring and a case: it counts results in beeps, up to 12",
            ),
            (
                "[Breadboard](#breadboard)",
                breadboard,
                "ten minutes of wiring, with no soldering",
                "a case and batteries",
            ),
            (
                "[Hand-wired puck](#hand-wired-puck)",
                wired,
                "an evening, about 40 solder joints, and a 3D printer or a box",
                "faces that swap, and switching itself off",
            ),
            (
                "[Carrier puck](#carrier-puck)",
                f"[US${factory + each:.0f}](carrier.md#what-it-costs), and US${each:.0f} for a second",
                "a factory order, a 3D printer, and about 50 solder joints, "
                "or 3 if the factory assembles both sides",
                "a choice of ring and button",
            ),
        ]
    )


def _without() -> str:
    threshold = electrics.RING_HIGH * max(
        Design(regulator=False).ring(each).high for each in electrics.SUPPLIES
    )
    lowest = min(Design(booster=False).ring(each).low for each in electrics.SUPPLIES)
    return (
        f"Without U2 the ring could need a high of {threshold:.2f} V, which no 3.3 V pin gives. "
        f"Without U3 its supply would sink to {lowest:.1f} V as the cells run down."
    )


def _power() -> str:
    rows = [("`light`", "Ring, mean", "Ring, peak", "Cells, mean", "Cells, peak", "Battery life")]
    for light in map(str, ALLOWED["light"]):
        evening = power.budget(light)
        currents = (evening.ring_mean, evening.ring_peak, evening.cells_mean, evening.cells_peak)
        ring_mean, ring_peak, cells_mean, cells_peak = (f"{current:.0f} mA" for current in currents)
        name = f"{light} (default)" if light == Settings.light else light
        rows.append((name, ring_mean, ring_peak, cells_mean, cells_peak, f"{evening.battery_hours:.1f} h"))
    return (
        f"The evening lasts {evening.hours_played:.1f} hours: {power.ROUNDS} timed rounds, then a "
        f"four-player setup, {power.SPINS} spins and {power.DUELS} duels.\n\n{table(rows)}"
    )


def _cases(hand_wired_parts: Parts, carrier_puck_parts: Parts) -> str:
    rows = [
        "",
        "Across",
        "High, over the button",
        "PLA, if printed solid",
        "A slap can't tip it, up to",
    ]
    columns = [
        (Build.CARRIER_PUCK, carrier_puck_parts, carrier_puck.PRINTED, carrier_puck.FACE),
        (Build.HAND_WIRED, hand_wired_parts, hand_wired.PRINTED, hand_wired.FACE),
    ]
    return table(zip(rows, *(_case(*column) for column in columns), strict=True))


def _case(build: Build, case: Parts, printed: Sequence[str], face: str) -> list[str]:
    standing = checks.stance(case, face)
    return [
        build.words.capitalize(),
        f"{case[face].extents[0]:.0f} mm",
        f"{case['feet'].bounds[1, 2] - case['button'].bounds[0, 2]:.1f} mm",
        f"{sum(case[part].volume for part in printed) * PLA_GRAMS_PER_MM3:.0f} g",
        f"{standing.slap_degrees:.0f}° off upright",
    ]


def _button(case: Parts) -> str:
    worst = button.extremes(case)
    return table(
        [
            ("", "Worst case", "Limit"),
            ("Stroke left after the click", f"{worst.spare_stroke:.2f} mm", "≥ 0 mm"),
            ("Force on the switch, in a slap", f"{worst.newtons:.0f} N", f"≤ {button.MAX_NEWTONS} N"),
            ("Strain in the spring, in a slap", f"{worst.strain:.1%}", f"≤ {button.MAX_STRAIN:.0%}"),
        ]
    )


def table(rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(row)} |" for row in rows)
    return "\n".join([head, "|" + "---|" * (head.count("|") - 1), *body])
