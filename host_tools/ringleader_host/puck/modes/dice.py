from ringleader.modes import dice

from . import Part, Words
from .decks import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..entries import Event


def _named(count: int, sides: int) -> str:
    return f"{count}d{sides}" if count > 1 else f"d{sides}"


class Dice(Dealer):
    mode: dice.Dice
    number_name = "Dice"

    def describe(self) -> str:
        mode = self.mode
        name = "Dice " if mode.number > 1 or len(mode.kinds) > 1 else "Die "
        return name + " ".join(_named(*kind) for kind in mode.kinds) + " deck" * bool(mode.suffix)

    def knobs(self) -> dict[str, dict[str, str]]:
        mode = self.mode
        if len(mode.kinds) > 1:
            return {}
        sides = {
            mode.spec if each == mode.sides else f"dice:{mode.number}d{each}{mode.suffix}": str(each)
            for each in sorted({2, 4, 6, 8, 10, 12, 20, 100, mode.sides})
        }
        return super().knobs() | {"Sides": {each.spec: sides[each.spec] for each in self.fitting(sides)}}

    def ready(self) -> Words:
        mode = self.mode
        if len(mode.kinds) > 1:
            return Words(_named(mode.number, mode.sides), "Tap to roll. Hold for the next in the set.")
        return Words(self.label(), "Tap to roll.")

    def progress(self) -> str:
        return super().progress() if self.mode.cards else "at " + _named(self.mode.number, self.mode.sides)

    def result(self) -> Words:
        mode = self.mode
        faces = [str(mode.face(die)) for die in range(mode.number)]
        if self.labels:  # a picker of more names than a wheel has wedges
            return Words(self.labels[mode.total() - 1], self.title)
        if len(faces) == 1:
            return Words(
                faces[0], f"You rolled {faces[0]}" + f" on the d{mode.sides}" * (len(mode.kinds) > 1) + "."
            )
        alike = (". Doubles!" if len(faces) == 2 else ". All alike!") * (len(set(faces)) == 1)
        parts = [Part(f"Die {die + 1}", face, "white") for die, face in enumerate(faces)]
        return Words(str(mode.total()), " + ".join(faces) + alike, parts)

    def particulars(self, event: "Event") -> str:
        if event.name == dice.DICE_CHOSEN:
            return _named(int(event.a), int(event.b))
        return f"die {int(event.a) + 1}, {event.b}" if event.name == dice.DIE else super().particulars(event)
