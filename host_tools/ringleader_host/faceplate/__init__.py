"""The puck's round faceplate: its sizes here, in millimetres, for paper and for the simulator's window.

`face` says what is printed on it, `artwork` draws that, and `pages` lays it on paper.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ringleader.kit import sectors
from ringleader.kit.settings import Settings
from ringleader_host.art.drawing import Point, polar
from ringleader_host.base.errors import UserError

LED_WIDTH = 5.0
WINDOW_WIDTH = LED_WIDTH + 2
BEZEL = 2.0  # how far an arcade button's rim reaches past its hole
OUTER_BANDS, DIAL_BAND = 25.0, 6.0  # a printed case is sized by these, so every face fits it
BUTTON_HOLES = (30, 24, 16, 12)  # as buttons are sold
_RINGS = {12: (36.8, 23.3), 16: (44.5, 31.7), 24: (65.5, 52.3)}  # Adafruit's


class Seat(NamedTuple):
    """Where a case clamps a swap-on face, which is one piece: the LEDs shine through the paper."""

    diameter: float
    visible: float  # the case's bezel hides the rest
    tab_width: float  # at twelve o'clock; it folds down into a notch, so that the face can't turn
    tab_length: float


@dataclass(frozen=True)
class Faceplate:
    leds: int = Settings.leds
    led_circle: float = 59  # the diameter through the LEDs' centres
    button_hole: float = 30
    seat: Seat | None = None  # without one, the plate is as large as its labels need

    @property
    def window(self) -> tuple[float, float]:
        """The inner and outer radius of the band that the LEDs shine through."""
        return (self.led_circle - WINDOW_WIDTH) / 2, (self.led_circle + WINDOW_WIDTH) / 2

    @property
    def diameter(self) -> float:
        return self.seat.diameter if self.seat else 2 * self.visible_radius

    @property
    def visible_radius(self) -> float:
        if self.seat:
            return self.seat.visible / 2
        return self.window[1] + OUTER_BANDS + (0 if self.has_room_inside else DIAL_BAND)

    @property
    def has_room_inside(self) -> bool:
        """For the spinner's dial, between the button and the LEDs."""
        button = self.button_hole / 2 + (0 if self.seat else BEZEL)
        return self.window[0] - DIAL_BAND >= max(button, 14)  # closer in, its words would run together

    def led_point(self, led: int) -> Point:
        """Measured from the centre."""
        return polar(self.led_circle / 2, sectors.led_degrees(led, self.leds))

    def edges(self, first: float, span: float) -> tuple[float, float]:
        """Of `span` LEDs from `first`, clockwise from twelve o'clock."""
        return sectors.led_degrees(first - 0.5, self.leds), sectors.led_degrees(first + span - 0.5, self.leds)

    def sector_edges(self, sector: int, of: int = sectors.SECTORS) -> tuple[float, float]:
        first = sectors.sector_start(sector, self.leds, of)
        return self.edges(first, sectors.sector_start(sector + 1, self.leds, of) - first)

    def post_edges(self, sector: int) -> tuple[float, float]:
        """Of the menu's second lap. Two narrow sectors share a post, so the line between them is on it."""

        def edge(each: int) -> float:
            first = sectors.sector_start(each, self.leds)
            return sectors.led_degrees(min(sectors.first_post(each, self.leds), first - 0.5), self.leds)

        return edge(sector), edge(sector + 1)

    def check(self, smaller_button: str) -> None:
        """Raises UserError for parts that can't be. `smaller_button` is an example of the flag."""
        if self.window[0] <= self.button_hole / 2:
            raise UserError(
                "The button doesn't fit inside the ring. Give --button the sizes of a smaller one, "
                f"as in --button {smaller_button}."
            )
        if math.pi * self.led_circle / self.leds < LED_WIDTH:
            raise UserError("That many LEDs don't fit on this ring. Check the LED count and the diameters.")


def usual_ring(leds: int) -> tuple[float, float]:
    """The outer and inner diameter that such a ring is mostly sold in, or else with its LEDs as close."""
    circle = round(leds * sum(_RINGS[24]) / 48)
    return _RINGS.get(leds, (circle + 6.5, circle - 6.5))


def hand_wired(leds: int, ring: tuple[float, float] | None = None, button: float | None = None) -> Faceplate:
    """Unless they are given, for the usual ring and the largest button that fits in it."""
    ring = ring or usual_ring(leds)
    fitting = (hole for hole in BUTTON_HOLES if hole + 2 * BEZEL <= min(ring))
    return Faceplate(leds, sum(ring) / 2, button or next(fitting, BUTTON_HOLES[-1]))


CARRIER_PUCK = Faceplate(leds=24, led_circle=50, button_hole=30, seat=Seat(100, 96, 10, 5))
