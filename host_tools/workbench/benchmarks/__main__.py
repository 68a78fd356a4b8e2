"""`make bench`: the figures beside a tutorial-style baseline. Exits with 1 if a firmware row misses."""

import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from rich.console import Console
from rich.table import Table

from ringleader_host.games.mystery.bots import BOTS

from ..emulator import images
from . import firmware, games, night, page, printing, wear

# The peer, carolinedunn/game-night-timer-pico, has no ring. It was measured once, without the flash cache.
ROWS = (
    ("timer_error_ms", "Ding to buzz, error from 6 s", "≤ {:g} ms", "{:,.2f} ms", "17 ms"),
    ("light_ms", "Press to first light", "≤ {:g} ms", "{:.1f} ms", "41–59 ms"),
    ("beep_ms", "Release to first beep", "≤ {:g} ms", "{:.1f} ms", ""),
    ("taps_missed", f"25 ms taps missed, of {firmware.PRESSES}", "{:g}", "{:g}", "all"),
    ("presses_misread", f"Worn switch: misread, of {firmware.PRESSES}", "{:g}", "{:g}", ""),
    ("first_light_ms", "Power-on to first light", "≤ {:g} ms", "{:.0f} ms", ""),
    ("latch_ms", "Power-on to the latch held", "≤ {:g} ms", "{:.0f} ms", ""),
    ("listening_as_installed_ms", "Button heard, as installed", "≤ {:g} ms", "{:.0f} ms", ""),
    ("listening_ms", "Button heard, at its slowest", "≤ {:g} ms", "{:.0f} ms", ""),
    ("lamp_listening_ms", "The same with no ring, as installed", "≤ {:g} ms", "{:.0f} ms", ""),
    ("slowest_lamp_listening_ms", "With no ring, in the slowest tool", "≤ {:g} ms", "{:.0f} ms", ""),
    ("awake_percent", "CPU awake while ready", "≤ {:g} %", "{:.3f} %", "0.3 %"),
    ("frames_a_second", "Frames a second in a spin", "≥ {:g}", "{:.0f}", ""),
    ("memory_errors", "Round and spin: fail under heap_lock", "{:g}", "{:g}", ""),
    ("free_bytes", "Free heap after a long run", "≥ {:,} B", "{:,} B", ""),
    ("bytes_lost", "Heap lost over that run", "{:g} B", "{:,} B", ""),
)


def main() -> int:
    console = Console(width=120)
    with console.status("Emulating both firmwares. This takes a few minutes."):
        flashed = images.flashed()
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            running = (
                pool.submit(firmware.ringleader, flashed, True),
                pool.submit(firmware.ringleader, flashed, False),
                pool.submit(firmware.memory, flashed),
                pool.submit(firmware.baseline, images.blank()),
            )
            ours, uncached, memory, baseline = (measuring.result() for measuring in running)
    columns = "", "Target", "Ringleader", "Without the cache", "Baseline", "Peer"
    emulated = Table(*columns, title="On the emulated RP2040 with its flash cache, worst case")
    missed = False
    for name, label, target, figure, peer in ROWS:
        cells = []
        for measured in (ours | memory, uncached):
            is_miss = name in measured and not firmware.holds(name, measured[name])
            cells.append(figure.format(measured[name]) + " MISSED" * is_miss if name in measured else "")
            missed |= is_miss
        other = figure.format(baseline[name]) if name in baseline else ""
        emulated.add_row(label, target.format(firmware.TARGETS.get(name)), *cells, other, peer)
    console.print(emulated)

    host = Table("", "Aim", "Measured", title="On one core of this computer")
    for bot in BOTS:
        aim = "≥ 1,000" if bot == "random" else ""
        host.add_row(f"Mystery games a second, four {bot} bots", aim, f"{games.games_per_second(bot):,.0f}")
    for cards, aim in ((None, "< 5 s"), (2500, "< 10 × that"), (10_000, "linear")):
        label = f"Printing {cards:,} cards" if cards else "Printing the standard sketch kit"
        host.add_row(label, aim, f"{printing.seconds_to_print(cards):.1f} s")
    kilobytes, in_all, on_main = page.first_visit()
    host.add_row("The web page's first visit, gzipped", f"< {page.MOST_KILOBYTES} KB", f"{kilobytes:,.0f} KB")
    host.add_row("CPU to its first frame, on all the tab's threads", "< 0.5 s", f"{in_all:.2f} s")
    host.add_row("The same, on its main thread", "", f"{on_main:.2f} s")
    console.print(host)

    phones = Table("", "Aim", "Measured", title="Game night, with six phones on this computer")
    for row in night.rows():
        phones.add_row(*row)
    console.print(phones)

    worn = Table("Kept after every draw", "Erases a write", "Years of play", title="Flash wear, calculated")
    for spec in wear.DECKS:
        erases, years = wear.wear(spec)
        worn.add_row(spec, f"{erases:.2f}", f"{years:,.0f}")
    console.print(worn)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
