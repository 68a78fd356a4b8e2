"""Every setting, declared once with its default and limits."""

from ..rules import DEFAULT_SECONDS, MAX_SECONDS, MIN_SECONDS
from ..rules.dial import DEFAULT_DIAL, DUEL_TIES, MAX_DIAL, MIN_DIAL, SPIN_AGAIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value", int, str)

MIN_RING, MAX_LEDS = 12, 32  # fewer LEDs are only a lamp
MAX_COUNTED = 12  # the highest result on a puck with no ring, which counts it in beeps
SOUNDS, LIGHTS = ("loud", "soft", "off"), ("low", "medium", "high")
SECONDS_PRESETS = (6, 10, 15)
_SECONDS = range(MIN_SECONDS, MAX_SECONDS + 1)
_GPIO = range(30)
_SWITCH = ("on", "off")

ALLOWED: "dict[str, range | tuple[str, ...]]" = {}  # empty for text that only the modes can check


class SettingError(ValueError):
    """A setting was refused. The message names the cause and the fix."""


def _declare(key: str, default: "Value", allowed: "range | tuple[str, ...]") -> "Value":
    ALLOWED[key] = allowed
    return default


class Settings:
    game = _declare("game", "timer", ())  # what power-on resumes
    shelf = _declare("shelf", "classic", ())  # what the menu offers
    presets = _declare("presets", "none", ())  # the games on the shelf, for labels on screen and paper
    sound = _declare("sound", "loud", SOUNDS)  # the volume
    quiet = _declare("quiet", "off", _SWITCH)  # silences everything but the end signal
    light = _declare("light", "medium", LIGHTS)  # the brightness
    seconds = _declare("seconds", DEFAULT_SECONDS, _SECONDS)  # from the ding to the buzz
    ticking = _declare("ticking", "off", _SWITCH)  # a click each second while drawing
    dial = _declare("dial", DEFAULT_DIAL, range(MIN_DIAL, MAX_DIAL + 1))  # the spinner's highest number
    duel_tie = _declare("duel_tie", SPIN_AGAIN, DUEL_TIES)  # spin again, or the defender wins
    pitch = _declare("pitch", 4000, range(1500, 6001))  # Hz at which the piezo is loudest; sounds follow it
    leds = _declare("leds", 24, range(MAX_LEDS + 1))  # a ring needs at least twice the dial
    pixel_order = _declare("pixel_order", "GRB", ("GRB", "RGB", "GRBW"))  # of an LED's bytes
    first_led = _declare("first_led", 0, range(MAX_LEDS))  # along the wire, just clockwise of twelve o'clock
    direction = _declare("direction", "clockwise", ("clockwise", "anticlockwise"))  # of the wire, from above
    bit_timing = _declare("bit_timing", "standard", ("standard", "alternate"))  # change it if LEDs flicker
    piezo_pin = _declare("piezo_pin", 2, _GPIO)  # GPIO number
    antiphase = _declare("antiphase", "on", _SWITCH)  # also drive the other pin of its pair, 6 dB louder
    button_pin = _declare("button_pin", 4, _GPIO)  # to ground; the pull-up is internal
    ring_pin = _declare("ring_pin", 6, _GPIO)  # to the ring's data input
    # A time and a tool that were set from a computer, which the menu's Seconds offers beside its usual steps.
    own_seconds = _declare("own_seconds", DEFAULT_SECONDS, _SECONDS)
    own_game = _declare("own_game", "timer", ())
    # What turns it off. `auto` looks for a carrier, and `board` leaves even a Pico's cells unmeasured.
    power = _declare("power", "auto", ("auto", "latch", "switch", "board"))
    slot = _declare("slot", "none", ())  # the spec that `game` had, if the menu's Seconds has changed it
    counting = _declare("counting", "off", _SWITCH)  # of results in beeps, even though there is a ring
    shape = _declare("shape", "ring", ("ring", "lamp"))  # LEDs in a grid are a lamp, however many
    amplifier_pin = _declare("amplifier_pin", 0, _GPIO)  # high switches a speaker's amplifier on; 0 for none

    # What their file held besides.
    version = 1
    unknown: "tuple[str, ...]" = ()  # lines with keys that this release doesn't know, to be written back
    mistakes: "tuple[str, ...]" = ()  # a message for each line that took no effect

    def ring_leds(self) -> int:
        """0 if there is no ring to read."""
        return self.leds if self.leds >= MIN_RING and self.shape == "ring" else 0

    def pins(self) -> "tuple[int, ...]":
        pins = self.piezo_pins() + (self.button_pin, self.ring_pin)
        return pins + (self.amplifier_pin,) if self.amplifier_pin else pins

    def piezo_pins(self) -> "tuple[int, ...]":
        # Only the two pins of one PWM slice can swing in antiphase.
        return (self.piezo_pin, self.piezo_pin ^ 1) if self.antiphase == "on" else (self.piezo_pin,)
