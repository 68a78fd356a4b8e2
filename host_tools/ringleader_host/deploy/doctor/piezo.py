"""Finds the piezo's loudest pitch by ear: a coarse sweep, then a fine one."""

from collections.abc import Sequence

from ringleader.kit.settings import ALLOWED

from .dialogue import WRONG_BOARD, Dialogue
from .probe import Probe

LOWEST_HZ, HIGHEST_HZ = int(ALLOWED["pitch"][0]), int(ALLOWED["pitch"][-1])
COARSE_HZ, FINE_HZ = 500, 125
TONE_MS, REST_MS = 400, 200


def check(probe: Probe, talk: Dialogue) -> dict[str, str]:
    """Returns the settings that it learnt."""
    talk.pause("A piezo is much louder at one pitch. Listen to a row of rising tones for the loudest.")
    rough = _loudest(probe, talk, range(LOWEST_HZ, HIGHEST_HZ + 1, COARSE_HZ))
    if rough is None and probe.settings.power == "board":
        talk.failed(f"The buzzer doesn't play. If the board has a mute switch, slide it to on. {WRONG_BOARD}")
        return {}
    if rough is None:
        pins = [f"GP{pin}" for pin in probe.settings.piezo_pins()] + ["ground"]
        talk.failed(
            f"The piezo doesn't play. Check that it is wired between {pins[0]} and {pins[1]}. "
            "If every tone had the same pitch, it is an active buzzer: fit a passive piezo. "
            "If it is on other pins, run `ringleader config piezo_pin=N`."
        )
        return {}
    talk.pause("Now a few tones close to that one.")
    near = (rough + FINE_HZ * step for step in range(-2, 3))
    pitch = _loudest(probe, talk, [hz for hz in near if LOWEST_HZ <= hz <= HIGHEST_HZ], "they sounded alike")
    talk.passed(f"The piezo is loudest at {pitch or rough} Hz.")
    return {"pitch": str(pitch or rough)}


def _loudest(
    probe: Probe,
    talk: Dialogue,
    pitches: Sequence[int],
    none_if: str = "you heard nothing, or only one pitch",
) -> int | None:
    def sweep() -> None:
        for number, hz in enumerate(pitches, 1):
            talk.quote(f"{number:>2}  {hz} Hz")
            probe.sound(hz, TONE_MS, REST_MS)

    sweep()
    number = talk.number(f"Which was the loudest? Type 0 if {none_if}.", range(len(pitches) + 1), sweep)
    return pitches[number - 1] if number else None
