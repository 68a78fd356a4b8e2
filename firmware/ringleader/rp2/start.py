"""From power-on to the loop, and back there after a crash.

Loading the firmware takes some tenths of a second, so it comes in order of urgency: a light, then the latch,
and then the rest. That is why this file imports inside its functions.
"""

from ..shell import settings_file
from . import storage
from .strip import Strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.settings import Settings
    from .supply import Cells

_GLOW = 2  # of 255, in every colour of every LED, until the game has a picture


def load_settings() -> "Settings":
    return settings_file.read(storage.read(storage.SETTINGS_FILE))


def run() -> None:
    """Plays until Ctrl-C. The device contains a mode's crash; after any other, this starts it again."""
    settings = load_settings()
    strip = Strip(settings)
    try:
        import adafruit_ticks  # noqa: F401 - now, while a carrier's ring needs 12 ms to power up anyway

        strip.show(bytearray([_GLOW] * (settings.leds * len(settings.pixel_order))))
        from .supply import supply_for

        supply = supply_for(settings)
        try:
            supply.hold(True)  # only now that Ctrl-C would let go of it
            while True:
                _play(settings, strip, supply)
                settings = load_settings()
        finally:
            supply.off()
    finally:
        strip.off()


def _play(settings: "Settings", strip: Strip, supply: "Cells") -> None:
    """Returns after a crash."""
    import gc

    # Nothing on the heap ever moves. If loading ran on to its end, no large hole would be left for later.
    gc.threshold(160_000)
    try:
        from .loop import Loop

        Loop(settings, strip, supply).run()
    except Exception as error:  # not KeyboardInterrupt, which must reach the REPL
        from .error_sign import show

        show(settings, strip)
        supply.keep_crash(error)  # only after the sign: a dying battery never gets this far
        supply.after_crash(settings)
