"""The frame: pictures paint an ink on each LED, and `commit` turns inks into the bytes for the wire."""

from micropython import const

from .sectors import printed_numbers, reach
from .settings import MIN_RING, Settings

# An ink is a hue plus a level. The first six hues are COLOURS, in order.
BLUE, PINK, YELLOW, GRAY, WHITE, GREEN, RED, AMBER, VIOLET = range(0, 9 * 16, 16)
DARK, FAINT, DIM, HALF, BRIGHT = 0, 1, 4, 7, 15

# Red, green and blue as shares of one LED's current. No hue adds up to more than 100.
_HUES = (
    (0, 15, 85),
    (65, 8, 27),
    (58, 42, 0),
    (18, 18, 18),
    (33, 33, 33),
    (0, 95, 5),
    (100, 0, 0),
    (76, 24, 0),
    (35, 0, 65),
)
_LIGHT_DIVISORS = {"low": 4, "medium": 2, "high": 1}

MAX_MILLIAMPS = 200
_CHANNEL_MILLIAMPS = const(20)  # at full scale
_DARK_LED_MILLIAMPS = const(1)


def hue_of(colour: int) -> int:
    """The hue of one of COLOURS."""
    return colour * 16


class Ring:
    """LEDs are numbered as in `sectors`; only `buffer` knows how the ring is wired."""

    def __init__(self, settings: Settings) -> None:
        self.leds = leds = settings.leds
        order = settings.pixel_order
        step = 1 if settings.direction == "clockwise" else -1
        self.buffer = bytearray(leds * len(order))
        self.inks = bytearray(leds)
        self.numbers = printed_numbers(leds)
        self.reach = reach(self.numbers)
        self._shown = bytearray(leds)
        self._each_led = tuple(range(leds))  # quicker to loop over than a range
        self._offsets = bytes((settings.first_led + step * led) % leds * len(order) for led in range(leds))
        self._order = order
        self._hues = [[0, 0, 0] for _ in _HUES]  # each one's bytes at its brightest, in the wire's order
        self._settings = settings
        self._light = ""

    def _set_light(self, light: str) -> None:
        """In place, since cells can run low under a running clock."""
        self._light = light
        # Each LED gets an equal share of the current, so no picture can overdraw and none needs checking.
        leds = max(self.leds, MIN_RING)  # a lamp's few LEDs would dazzle
        spare_milliamps = MAX_MILLIAMPS - leds * _DARK_LED_MILLIAMPS
        share = spare_milliamps * 255 // (_CHANNEL_MILLIAMPS * leds * _LIGHT_DIVISORS[light])
        for place in range(3):
            channel = "RGB".index(self._order[place])
            for hue in range(len(_HUES)):
                self._hues[hue][place] = _HUES[hue][channel] * share // 100
        for led in range(self.leds):
            self._shown[led] = 0xFF  # no such ink, so every LED is painted afresh

    def paint(self, first: int, count: int, ink: int) -> None:
        """An arc, clockwise from `first`."""
        inks, leds = self.inks, self.leds
        first = first % leds - leds  # counted from the end, an index wraps without a division
        for led in range(first, first + min(count, leds)):
            inks[led] = ink

    def show_number(self, number: int, ink: int) -> None:
        """A light at that number on the face or, if it isn't there, lights to add up: 73 is 60 and 13."""
        numbers, led = self.numbers, min(self.leds, 2 * number)  # further round, they are all larger
        while number and led:
            led -= 1
            if 0 < numbers[led] <= number:
                number -= numbers[led]
                self.inks[led] = ink

    def fill(self, ink: int) -> None:
        inks = self.inks
        for led in self._each_led:
            inks[led] = ink

    def commit(self, dimmed: bool = False) -> bool:
        """Brings `buffer` up to date, at light=low if it is `dimmed`. Returns whether the picture changed."""
        light = "low" if dimmed else self._settings.light
        if self._light != light:
            self._set_light(light)
        if self.inks == self._shown:
            return False
        buffer, offsets, shown = self.buffer, self._offsets, self._shown
        inks, mixed = self.inks, -1
        for led in self._each_led:
            ink = inks[led]
            if ink != shown[led]:
                shown[led] = ink
                if ink != mixed:
                    mixed, level = ink, ink & 15
                    first, second, third = self._hues[ink >> 4]
                    # Rounded up, so the faintest ink at the lowest light is still lit.
                    first = (first * level + 14) // 15
                    second = (second * level + 14) // 15
                    third = (third * level + 14) // 15
                at = offsets[led]
                buffer[at] = first
                buffer[at + 1] = second
                buffer[at + 2] = third
        return True

    def pixel(self, led: int) -> "tuple[int, int, int]":
        at, buffer, order = self._offsets[led], self.buffer, self._order
        return buffer[at + order.index("R")], buffer[at + order.index("G")], buffer[at + order.index("B")]

    def milliamps(self) -> float:
        return self.leds * _DARK_LED_MILLIAMPS + sum(self.buffer) * _CHANNEL_MILLIAMPS / 255
