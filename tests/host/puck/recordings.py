"""A script for each mode, whose traces are kept in traces/.

After a deliberate change to a picture or a sound, record them again and read the difference in git:

    python -m tests.host.puck.recordings
"""

import difflib
import zlib
from pathlib import Path
from typing import NamedTuple

from ringleader.kit import events
from ringleader.kit.settings import Settings
from ringleader.rules.chance import Chance
from ringleader.shell.settings import changed
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck.entries import Event, Frame
from ringleader_host.puck.script import parse
from ringleader_host.puck.simulation import Simulation, trace
from ringleader_host.sim import listing

FOLDER = Path(__file__).parent / "traces"


class Scenario(NamedTuple):
    steps: str
    changes: dict
    random_bytes: bytes = b""  # on a dial of 6, byte n spins n % 6 + 1
    in_full: bool = False  # otherwise each buzz and each run of the pointer is recorded as a checksum

    def script(self):
        return parse(self.steps)

    def settings(self):
        return changed(Settings(), self.changes)

    def chance(self):
        return Chance(iter(self.random_bytes).__next__)

    def trace(self):
        return trace(self.script(), self.settings(), self.chance())


SPINNER = {"game": "spinner"}
SPIN = "tap, wait 1.5s, "
DUEL = "hold, wait 1.5s, " + SPIN
SCENARIOS = {
    "round": Scenario("tap, wait 12.5s", {}, in_full=True),
    "cancel": Scenario("tap, wait 1.2s, tap, wait 1.7s, hold, wait 0.5s", {}),
    "spin": Scenario(SPIN, SPINNER, bytes([255, 3]), in_full=True),  # 255 is rejected
    "duel": Scenario(
        # A tie at 3, then 2 to 5; a second duel goes 6 to 1.
        DUEL + SPIN * 2 + DUEL,
        SPINNER,
        bytes([2, 2, 1, 4, 5, 0]),
    ),
    "new-game": Scenario(
        # Two players; Yellow and Green; they tie on 4, then Green starts with 6 to 1.
        "long-hold, tap, hold, hold, " + SPIN * 4 + "wait 1.2s, " + SPIN * 2 + "wait 2s",
        {},
        bytes([2, 4, 3, 3, 0, 5]),
    ),
    "menu": Scenario(
        "long-hold, tap, tap, hold, tap, hold, tap, hold, tap, tap, hold, long-hold, wait 10.5s", {}
    ),
    "lapse": Scenario("hold, wait 62s, " + SPIN, SPINNER, bytes([3, 1])),
    "sand": Scenario("tap, wait 2s, tap, wait 1s, tap, wait 6s, hold", {"game": "sand:6s"}),
    "turns": Scenario(
        "tap, wait 1s, tap, hold, tap, hold, wait 7s, tap, hold, tap, wait 3s, tap", {"game": "turns:5s/8s"}
    ),
    "bank": Scenario("tap, wait 1s, tap, tap", {"game": "bank:2x6s+2s"}),
    "potato": Scenario("tap, hold, tap", {"game": "potato:5s-7s"}, bytes([7, 0, 1, 44])),  # 5.3 s
    "dice": Scenario(SPIN * 2, {"game": "dice:2d6"}, bytes([26, 21])),  # 3 and 5, then double 4
    "wheel": Scenario(SPIN * 2 + "hold", {"game": "wheel:3/1/1:deck"}, bytes([3, 0])),
    "sand-die": Scenario(
        "hold, wait 1.5s, tap, wait 1s, hold, wait 1.5s, tap", {"game": "sand:5s+dice:d6"}, b"\3\0"
    ),
    "dice-set": Scenario(
        SPIN + "hold, " + SPIN + "hold, " + SPIN,  # 73, a double 12, and 2, 5 and 5
        {"game": "dice:d100/2d20/3d6"},
        bytes([72, 0, 231, 169]),
    ),
    "colours": Scenario(SPIN, {"game": "wheel:16:red/yellow/blue/green"}, bytes([11])),
    "delay": Scenario(
        "tap, wait 1s, tap, wait 3s, tap, hold, long-hold, hold", {"game": "bank:2x6s+2s:delay"}
    ),
    "overtime": Scenario("tap, wait 6s, tap, hold, wait 4.5s", {"game": "bank:2x5s:overtime"}),
    "in-time": Scenario("tap, wait 4.5s, press 200ms, wait 6s, tap", {"game": "bank:2x5s"}),
    "shelf": Scenario(
        # Steps the sand to 2 min, goes on into the second lap, and chooses the potato.
        "long-hold, " + "tap, " * 5 + "hold, tap, tap, hold",
        {"shelf": "family", "game": "sand:1min"},
    ),
    "set-aside": Scenario(
        # A chess clock that isn't on the shelf is left for the timer, and found again after the last slot.
        "tap, wait 1s, long-hold, hold, long-hold, tap, hold, wait 1s",
        {"shelf": "timer", "game": "bank:2x1min"},
    ),
    "idle": Scenario("wait 601s, tap, wait 1s", {}),
}


def record(scenario):
    settings = scenario.settings()
    changes = " ".join(f"{key}={value}" for key, value in scenario.changes.items())
    lines = [f"# steps: {scenario.steps.rstrip(', ')}", f"# settings: {changes or 'default'}"]
    turning, narrator = None, Narrator(settings, presets.profile)
    for entry in Simulation(settings, scenario.chance()).play(scenario.script()):
        if turning is not None and not isinstance(entry, Event):
            turning.append(entry)
            continue
        if turning:
            lines.append(_summary(turning))
        folds = (
            isinstance(entry, Event) and entry.name in (events.TURNING, events.BUZZ) and not scenario.in_full
        )
        turning = [] if folds else None
        lines.append(listing.as_text(entry, narrator))
    return "\n".join([*lines, *([_summary(turning)] if turning else [])]) + "\n"


def _summary(entries):
    frames = sum(isinstance(entry, Frame) for entry in entries)
    checksum = zlib.crc32(repr(entries).encode())
    return f"          ...    {frames} frames and {len(entries) - frames} tones, checksum {checksum:08x}"


def difference(recorded, now):
    return "\n".join(
        difflib.unified_diff(recorded.splitlines(), now.splitlines(), "recorded", "now", n=2, lineterm="")
    )


if __name__ == "__main__":
    for name, scenario in SCENARIOS.items():
        (FOLDER / f"{name}.txt").write_text(record(scenario), newline="\n")
