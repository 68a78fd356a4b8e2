"""The carrier's calculated tables, in its guide and among the figures."""

from collections.abc import Callable

from ringleader.kit.settings import ALLOWED, Settings

from .. import DOCS
from ..circuit import Build
from ..figures import dollars, table
from . import board, budget, latch, order
from .budget import TYPICAL, WORST, WORST_WITH_OLD_LEDS
from .latch import CORNERS, FLAT, TIRED, Corner
from .netlist import circuit

PAGES = (DOCS / "carrier.md", DOCS / "figures.md")
CASES = {"Typical": TYPICAL, "Worst": WORST, "Worst, with older LEDs": WORST_WITH_OLD_LEDS}


def blocks() -> dict[str, str]:
    return {
        "cost": _cost(),
        "turns": _turns(),
        "latch": _latch(),
        "reserve": _reserve(),
        "life": _life(),
    }


def _cost() -> str:
    layout = board.read()
    top, both = (order.cost(order.lines(circuit(), layout, top_only)) for top_only in (True, False))
    totals = sum(top.values()), sum(both.values())
    rest = dollars(Build.CARRIER_PUCK), dollars(Build.CARRIER_PUCK, without="underside")
    return table(
        [
            ("US$", "Top side only", "Both sides"),
            *((name, f"{top[name]:.0f}", f"{both[name]:.0f}") for name in top),
            ("**The order**", *(f"**{total:.0f}**" for total in totals)),
            ("The rest of one puck's [parts](../hardware/parts.csv)", *(f"{each:.0f}" for each in rest)),
            ("**The first puck**", *(f"**{sum(pair):.0f}**" for pair in zip(totals, rest, strict=True))),
        ]
    )


def _turns() -> str:
    doubtful = [line for line in order.lines(circuit(), board.read()) if line.entry.to_check]
    rows = sorted((line.name, f"{line.entry.turn:g}°", line.entry.look) for line in doubtful)
    return table([("Part to check", "Added to KiCad's angle", "It is right if"), *rows])


def _reserve() -> str:
    cells = {"Good: 4.5 V": (4.5, 0.8), "Tired: 3.5 V": TIRED, "Flat: 3.0 V": FLAT}
    rows = [
        (name, *(f"{latch.ride_out_ms(latch.weakest(*given), amps):.1f} ms" for amps in (0.03, 0.06)))
        for name, given in cells.items()
    ]
    return table([("Cells", "Ring at 30 mA, as in play", "Ring at 60 mA, a bright picture"), *rows])


def _latch() -> str:
    def row(name: str, figure: Callable[[Corner], float], unit: str) -> tuple[str, ...]:
        spread = [figure(corner) for corner in CORNERS]
        return name, f"{figure(Corner()):.1f} {unit}", f"{min(spread):.1f} to {max(spread):.1f} {unit}"

    asleep = TYPICAL.asleep_milliwatts
    worst = max(latch.off_microamps(corner, held=True) for corner in CORNERS)
    nights = worst / 1000 * 24 * 365 / budget.night_milliamp_hours(budget.evening(), WORST)
    rows = [
        ("", "Middle", "Across tolerances"),
        row("On after one tap, with no firmware", latch.tap_seconds, "s"),
        row("Off after GP7 lets go", latch.let_go_seconds, "s"),
        row("The same, with the Pico asleep", lambda corner: latch.let_go_seconds(corner, asleep), "s"),
        row("Current when off", lambda corner: latch.off_microamps(corner, held=False), "µA"),
        row(
            "The same, with the button held down", lambda corner: latch.off_microamps(corner, held=True), "µA"
        ),
    ]
    return (
        f"{table(rows)}\n\nAt the worst of these, **a year in the box costs {nights:.1f} of a game night**."
    )


def _life() -> str:
    def row(name: str, play: budget.Evening) -> tuple[str, ...]:
        lives = [(budget.hours(play, given), budget.nights(play, given)) for given in CASES.values()]
        return name, *(f"{int(hours)} h, {int(nights)} nights" for hours, nights in lives)

    usual = budget.evening()
    rows = [("`light`", *CASES)]
    for light in map(str, ALLOWED["light"]):
        rows.append(
            row(f"**{light}** (default)" if light == Settings.light else light, budget.evening(light))
        )
    rows.append(row(f"{Settings.light}, if the CPU never slept", usual._replace(awake=1)))
    return (
        f"{table(rows)}\n\nAt the default light the CPU is awake for {usual.awake:.0%} of the evening, "
        f"and the cells typically give {budget.milliamps(usual, TYPICAL):.0f} mA."
    )
