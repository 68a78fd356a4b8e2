from ringleader.modes import wheel

from . import COLOUR_NAMES, Mark, Words
from .decks import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..entries import Event


class Wheel(Dealer):
    mode: wheel.Wheel
    number_name = "Wedges"

    def describe(self) -> str:
        return "Wheel " + self.mode.spec.partition(":")[2].replace(":", " ")

    def knobs(self) -> dict[str, dict[str, str]]:
        mode = self.mode
        if not mode.steps:
            return {}
        counts = range(2, self.settings.leds + 1)
        wedges = {
            mode.spec if each == mode.number else f"wheel:{mode.stepped(each)}": str(each) for each in counts
        }
        return {self.number_name: wedges}

    def ready(self) -> Words:
        return Words(self.label(), "Tap to spin.")

    def result(self) -> Words:
        wedge = self.mode.wedge
        colour = ", " + self.mode.colour(wedge) if self.mode.colours else ""
        return Words(
            self.marks()[wedge].text, self.title or f"Wedge {wedge + 1} of {self.mode.number}{colour}."
        )

    def particulars(self, event: "Event") -> str:
        return f"wedge {int(event.a) + 1}" if event.name == wheel.WHEEL else super().particulars(event)

    def marks(self) -> list[Mark]:
        mode, marks, before = self.mode, [], 0
        texts = self.labels or [str(wedge + 1) for wedge in range(mode.number)]
        named = [_colour_named(text) for text in texts]
        for wedge, weight in enumerate(mode.weights):
            colour = named[wedge] if any(named) and not mode.colours else mode.colour(wedge)
            edges = 360 * before / mode.outcomes, 360 * (before + weight) / mode.outcomes
            first, span = mode.arcs[wedge]
            marks.append(Mark(texts[wedge], first, span, colour, edges))
            before += weight
        return marks


def _colour_named(label: str) -> str:
    """Or "Left foot red" might be printed on blue."""
    words = "".join(letter if letter.isalpha() else " " for letter in label.lower()).split()
    return next((word for word in words if word in COLOUR_NAMES), "")
