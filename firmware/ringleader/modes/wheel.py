"""A spinner of equal or weighted wedges: `wheel:16`, `wheel:3/1/1`, `wheel:20:deck`, or with colours that the
wedges take in turn `wheel:16:red/yellow/blue/green`."""

from ..kit import sounds
from ..kit.actions import MENU, SPIN, TURNING, State
from ..kit.lottery import SHUFFLE, Lottery
from ..kit.ring import AMBER, BLUE, BRIGHT, DIM, GRAY, GREEN, PINK, RED, VIOLET, WHITE, YELLOW, Ring
from ..kit.settings import MAX_LEDS, SettingError
from ..kit.spec import count_of

WHEEL = "wheel"  # the wedge, from 0

MAX_WEIGHT = 100
HUES = {
    "red": RED,
    "orange": AMBER,
    "yellow": YELLOW,
    "green": GREEN,
    "blue": BLUE,
    "purple": VIOLET,
    "pink": PINK,
    "white": WHITE,
    "gray": GRAY,
    "grey": GRAY,
}
PLAIN_COLOURS = ("blue", "orange", "green")  # only to tell wedges apart: a result is white

READY = State("Wheel", SPIN, SPIN, MENU)
DEALING = State("Wheel as a deck", SPIN, SHUFFLE, MENU)


class Wheel(Lottery):
    title = "Wheel"
    example = "wheel:10"
    states = (READY, DEALING, TURNING)
    fields = Lottery.fields + ("wedge",)
    steps: "tuple[int, ...]" = (2, 3, 4, 6, 8, 10)

    def read(self, argument: str) -> int:
        wedges, colon, colours = argument.partition(":")
        texts, leds = wedges.split("/"), self.kit.settings.ring_leds()
        if len(texts) == 1:
            self.weights = [1] * count_of(texts[0], 2, MAX_LEDS, "The wedges")
        else:
            self.weights = [count_of(text, 1, MAX_WEIGHT, "A weight") for text in texts]
        total = sum(self.weights)
        self.check_countable(1, len(self.weights))
        if leds and min(self.weights) * leds < total:
            needed = (total - 1) // min(self.weights) + 1
            raise SettingError(f"To give each wedge an LED takes {needed}, and the ring has {leds}.")
        self.number = len(self.weights)
        self.colours = colours.split("/") if colon else []
        for colour in self.colours:
            if colour not in HUES:
                raise SettingError(f"'{colour[:20]}' is not one of its colours: {', '.join(sorted(HUES))}.")
        if self.colours:
            self.steps = ()
        self.arcs = [self._arc(sum(self.weights[:wedge]), wedge, total) for wedge in range(self.number)]
        self.wedge = 0  # of the result
        return total

    def stepped(self, number: int) -> str:
        return f"{number}{self.suffix}"

    def colour(self, wedge: int) -> str:
        if self.colours:
            return self.colours[wedge % len(self.colours)]
        is_like_first = wedge == self.number - 1 and wedge % len(PLAIN_COLOURS) == 0  # its neighbour
        return PLAIN_COLOURS[1 if is_like_first else wedge % len(PLAIN_COLOURS)]

    def head_for_result(self, now: int) -> None:
        self.wedge, ticket = 0, self.result
        while ticket >= self.weights[self.wedge]:
            ticket -= self.weights[self.wedge]
            self.wedge += 1
        first, span = self.arcs[self.wedge]
        self.turn_to(first + (span - 1) // 2, WHITE, now)

    def landed(self, now: int) -> None:
        self.state = self.at_rest
        self.kit.voice.play(sounds.LANDED, now)
        self.kit.report(WHEEL, self.wedge, 0)

    def draw_at_rest(self, ring: Ring) -> None:
        if self.result >= 0:
            first, span = self.arcs[self.wedge]
            ring.paint(first, span, (HUES[self.colour(self.wedge)] if self.colours else WHITE) + BRIGHT)
            return
        for wedge in range(self.number):
            first, span = self.arcs[wedge]
            ring.paint(first, max(1, span - 1), HUES[self.colour(wedge)] + DIM)  # a gap, if there is room

    def _arc(self, before: int, wedge: int, total: int) -> "tuple[int, int]":
        """The first LED and how many: as many as fit whole, so equal wedges get as many, in its middle."""
        leds, weight = self.kit.leds, self.weights[wedge]
        span = max(1, weight * leds // total)  # only a lamp takes a wedge that small
        return ((2 * before + weight) * leds - (span - 1) * total) // (2 * total), span
