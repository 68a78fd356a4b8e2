"""The error sign, for a crash that took the device with it."""

import time

from ..kit.ring import Ring
from ..kit.settings import Settings
from ..shell.crash import SIGN_MS, error_sign
from .strip import Strip


def show(settings: Settings, strip: Strip) -> None:
    ring = Ring(settings)
    if ring.leds:
        error_sign(ring)
    ring.commit()
    strip.show(ring.buffer)
    time.sleep_ms(SIGN_MS)
    strip.off()
