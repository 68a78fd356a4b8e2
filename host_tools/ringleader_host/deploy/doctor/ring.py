"""Finds the ring's timing, pixel order, LED count, direction and first LED from what its builder sees."""

import contextlib
from collections.abc import Iterable

from ringleader.kit.ring import BRIGHT, DIM, GREEN, WHITE, Ring
from ringleader.kit.settings import ALLOWED, MAX_LEDS, MIN_RING, Settings
from ringleader.shell.settings import changed
from ringleader_host.base.errors import UserError

from .dialogue import WRONG_BOARD, Dialogue
from .probe import Probe

LED_COUNTS = range(1, MAX_LEDS + 1)
LAP_MS = 1500
ALL_GREEN, ALL_RED, MIXED, GARBLED = "all green", "all red", "a mix of colours", "dark, white or flickering"


def check(probe: Probe, talk: Dialogue) -> dict[str, str]:
    """Returns the settings that it learnt."""
    if not probe.settings.leds:
        talk.note("It is set for no LEDs. If it has some, run `ringleader config leds=N`.")
        return {}
    try:
        return _check_lamp(probe, talk) if probe.settings.power == "board" else _learn(probe, talk)
    finally:
        with contextlib.suppress(UserError):  # a lost board has been reported already
            probe.show(probe.settings, [])


def _check_lamp(probe: Probe, talk: Dialogue) -> dict[str, str]:
    """A ready-made board's LEDs are known, apart from the timing that suits them."""
    for timing in _timings(probe.settings):
        trial = changed(probe.settings, {"bit_timing": timing})
        probe.show(trial, [_frame(trial, [], background=GREEN + BRIGHT)])
        if talk.yes("Is every one of its colour LEDs green?"):
            talk.passed(f"The lamp works on GP{trial.ring_pin}.")
            return {"bit_timing": timing}
    talk.failed(f"The lamp on GP{trial.ring_pin} doesn't show green. {WRONG_BOARD}")
    return {}


def _timings(settings: Settings) -> list[str]:
    """The one in use first."""
    return sorted(map(str, ALLOWED["bit_timing"]), key=lambda timing: timing != settings.bit_timing)


def _learn(probe: Probe, talk: Dialogue) -> dict[str, str]:
    # In the wire's own order, and as long as a ring can be.
    plain = {"leds": str(LED_COUNTS[-1]), "first_led": "0", "direction": "clockwise", "light": "high"}
    trial = _find_colours(probe, talk, changed(probe.settings, plain))
    if trial is None:
        talk.failed(
            f"The ring doesn't understand the board. Check that GP{probe.settings.ring_pin} goes to the "
            "ring's DIN, not DOUT; that the ring shares the board's ground; and that it has power from VSYS. "
            "If its data wire is on another pin, run `ringleader config ring_pin=N`."
        )
        return {}

    while True:
        learnt = _find_count(probe, talk, trial)
        learnt |= {"bit_timing": trial.bit_timing, "pixel_order": trial.pixel_order}
        if not changed(trial, learnt).ring_leds():
            if not (
                trial.shape == "lamp" or talk.yes(f"{learnt['leds']} is too few for a ring. Is it right?")
            ):
                continue
            talk.passed(f"A lamp of {learnt['leds']} {trial.pixel_order} LEDs. Results are counted in beeps.")
            return learnt | {"first_led": "0"}
        learnt |= _find_orientation(probe, talk, changed(trial, learnt))
        final = changed(trial, learnt)
        probe.show(final, [_frame(final, range(final.leds // 4))])
        if talk.yes("Is the quarter from twelve o'clock to three lit, and nothing else?"):
            talk.passed(f"{final.leds} {final.pixel_order} LEDs, wired {final.direction}.")
            return learnt
        if not talk.yes("Try again, from counting the LEDs?"):
            talk.failed(
                "The ring's picture is not where it should be. If it stays dark from one LED on, "
                "that LED or the joint before it is broken."
            )
            return {}


def _find_colours(probe: Probe, talk: Dialogue, plain: Settings) -> Settings | None:
    """Green sent as GRB is red on an RGB ring, and slips a byte at each LED of a GRBW one."""
    for timing in _timings(plain):
        if timing != plain.bit_timing:
            talk.say("Some rings want other timing. Trying that.")
        trial = changed(plain, {"bit_timing": timing, "pixel_order": "GRB"})
        probe.show(trial, [_frame(trial, [], background=GREEN + BRIGHT)])
        seen = talk.choice("What does the ring show?", (ALL_GREEN, ALL_RED, MIXED, GARBLED))
        if seen == ALL_GREEN:
            return trial
        if seen == GARBLED:
            continue
        trial = changed(trial, {"pixel_order": "RGB" if seen == ALL_RED else "GRBW"})
        probe.show(trial, [_frame(trial, [], background=GREEN + BRIGHT)])
        if talk.yes("Is it all green now?"):
            return trial
    return None


def _find_count(probe: Probe, talk: Dialogue, trial: Settings) -> dict[str, str]:
    probe.show(trial, [_frame(trial, range(3, trial.leds, 4), background=WHITE + DIM)])
    leds = talk.number(
        "How many LEDs does the ring have? Every fourth is brighter, to help you count.", LED_COUNTS
    )
    dial = min(trial.dial, leds // 2) if leds >= MIN_RING else trial.dial  # a duel needs half the ring a side
    return {"leds": str(leds), "dial": str(dial)}


def _find_orientation(probe: Probe, talk: Dialogue, trial: Settings) -> dict[str, str]:
    def run_round() -> None:
        lap = [_frame(trial, [led]) for led in range(trial.leds)]
        probe.show(trial, [*lap, *lap, lap[0]], LAP_MS // trial.leds)

    talk.pause(
        "Turn the faceplate's twelve o'clock away from you, and watch the ring. "
        "On a bare ring, any gap between two LEDs can be twelve o'clock."
    )
    run_round()
    direction = talk.choice("Which way did the light run?", ("clockwise", "anticlockwise"), run_round)
    place = talk.number(
        "Which LED is lit now? Count clockwise, with 1 for the first LED past twelve o'clock.",
        range(1, trial.leds + 1),
    )
    steps_back = place - 1 if direction == "clockwise" else 1 - place
    return {"direction": direction, "first_led": str(-steps_back % trial.leds)}


def _frame(settings: Settings, lit: Iterable[int], background: int = 0) -> bytes:
    """Drawn by the firmware's own Ring, so it keeps within the current limit."""
    ring = Ring(settings)
    ring.fill(background)
    for led in lit:
        ring.paint(led, 1, WHITE + BRIGHT)
    ring.commit()
    return bytes(ring.buffer)
