"""The ring, button and dial that a breadboard or a hand-wired puck is made with."""

from dataclasses import dataclass

from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from ringleader_host.faceplate import Faceplate, usual_ring
from ringleader_host.faceplate.face import Face, first_face


@dataclass(frozen=True)
class Sizes:
    """In millimetres. The defaults are Adafruit's 24-LED ring and Sanwa's OBSF-30 button."""

    leds: int = Settings.leds
    dial: int = Settings.dial
    ring_outer: float = usual_ring(Settings.leds)[0]
    ring_inner: float = usual_ring(Settings.leds)[1]
    button_hole: float = 30
    button_rim: float = 33.2
    button_depth: float = 31.7

    @property
    def faceplate(self) -> Faceplate:
        return Faceplate(self.leds, (self.ring_outer + self.ring_inner) / 2, self.button_hole)

    @property
    def face(self) -> Face:
        """The classic one."""
        return first_face(changed(Settings(), {"leds": str(self.leds), "dial": str(self.dial)}))
