from ringleader.kit.settings import MAX_COUNTED
from ringleader.modes import wheel

from . import COLOUR_NAMES, Mark, Words
from .decks import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ringleader_host.puck.entries import Event


class Wheel(Dealer):
    mode: wheel.Wheel
    number_name = "Wedges"
    reads_on_numbers = False

    def numbers(self) -> "Iterable[int]":
        return ()

    def describe(self) -> str:
        return "Wheel " + self.mode.spec.partition(":")[2].replace(":", " ")

    def knobs(self) -> dict[str, dict[str, str]]:
        mode = self.mode
        if not mode.steps:
            return {}
        counts = range(2, (self.settings.ring_leds() or MAX_COUNTED) + 1)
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

    def counted_names(self) -> "tuple[str, ...]":
        mode = self.mode
        colours = [mode.colour(wedge) for wedge in range(mode.number)] if mode.colours else []
        return tuple(self.labels or colours)

    def marks(self) -> list[Mark]:
        mode, marks, before = self.mode, [], 0
        texts = self.labels or [str(wedge + 1) for wedge in range(mode.number)]
        named = _colours_meant(texts)
        for wedge, weight in enumerate(mode.weights):
            colour = named[wedge] if named and not mode.colours else mode.colour(wedge)
            edges = 360 * before / mode.outcomes, 360 * (before + weight) / mode.outcomes
            first, span = mode.arcs[wedge]
            marks.append(Mark(texts[wedge], first, span, colour, edges))
            before += weight
        return marks


def _colours_meant(labels: "Sequence[str]") -> list[str]:
    """Or "Left foot red" might be printed on blue. But "Tom Green" and "Green curry" name no colour, so
    either every label has one, or most are nothing else: "Red", "Blue", "Miss a turn"."""
    spelled = ["".join(each if each.isalpha() else " " for each in label.lower()).split() for label in labels]
    named = [next((word for word in words if word in COLOUR_NAMES), "") for words in spelled]
    if all(named) and len(set(named)) > 1:
        return named
    bare = [colour if len(spelled[index]) == 1 else "" for index, colour in enumerate(named)]
    return bare if 2 * bare.count("") < len(bare) else []
