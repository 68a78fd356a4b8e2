from ringleader.modes import dice

from . import Part, Words
from .decks import Dealer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ringleader_host.puck.entries import Event


def _named(each_sides: list[int], modifier: int = 0) -> str:
    """As people write it: d20, 2d6+d8-1."""
    terms = []
    for sides in sorted(set(each_sides), key=each_sides.index):
        count = each_sides.count(sides)
        terms.append(f"{count}d{sides}" if count > 1 else f"d{sides}")
    return "+".join(terms) + (f"{modifier:+d}" if modifier else "")


class Dice(Dealer):
    mode: dice.Dice
    number_name = "Dice"

    def names(self) -> list[str]:
        """Of each kind in the set."""
        return [_named(each_sides, modifier) for each_sides, modifier, _ in self.mode.kinds]

    def label_count(self) -> int:
        """How many labels it takes: one for each side of its only die, if nothing is added to that."""
        mode = self.mode
        return mode.sides if mode.is_plain and mode.number == len(mode.kinds) == 1 else 0

    def counted_names(self) -> "tuple[str, ...]":
        """A set's kinds are counted as they are chosen."""
        return tuple(self.names() if len(self.mode.kinds) > 1 else self.labels)

    def describe(self) -> str:
        mode = self.mode
        name = "Dice " if mode.number > 1 or len(mode.kinds) > 1 else "Die "
        return name + " ".join(self.names()) + " deck" * bool(mode.suffix)

    def knobs(self) -> dict[str, dict[str, str]]:
        mode = self.mode
        if not mode.steps:
            return {}
        sides = {
            mode.spec
            if each == mode.sides
            else "dice:" + mode.stepped(mode.number).replace(f"d{mode.sides}", f"d{each}"): str(each)
            for each in sorted({2, 4, 6, 8, 10, 12, 20, 100, mode.sides})
        }
        return super().knobs() | {"Sides": {each.spec: sides[each.spec] for each in self.fitting(sides)}}

    def numbers(self) -> "Iterator[int]":
        for kind in self._each_kind():
            yield from (kind.sides, abs(kind.modifier), kind.number * (kind.number > 1))  # before a roll
            if kind.shows_each_die():
                yield from range(1, kind.sides + 1)
            else:
                yield from map(abs, range(kind.number + kind.modifier, sum(kind.dice) + kind.modifier + 1))

    def has_doubles(self) -> bool:
        return any(kind.number > 1 and kind.shows_each_die() for kind in self._each_kind())

    def _each_kind(self) -> "Iterator[dice.Dice]":
        return self.fitting(["dice:" + name for name in self.names()])  # type: ignore[return-value]

    def ready(self) -> Words:
        mode = self.mode
        if len(mode.kinds) > 1:
            return Words(self.names()[mode.kind], "Tap to roll. Hold for the next in the set.")
        return Words(self.label(), "Tap to roll.")

    def progress(self) -> str:
        return super().progress() if self.mode.cards else "at " + self.names()[self.mode.kind]

    def result(self) -> Words:
        mode = self.mode
        faces = [str(mode.face(die)) for die in range(mode.number)]
        if self.labels:  # a picker of more names than a wheel has wedges
            return Words(self.labels[mode.result], self.title)
        if len(faces) == 1 and not mode.modifier:
            return Words(
                faces[0], f"You rolled {faces[0]}" + f" on the d{mode.sides}" * (len(mode.kinds) > 1) + "."
            )
        spelt = " + ".join(faces)
        if mode.modifier:
            spelt += (" + " if mode.modifier > 0 else " - ") + str(abs(mode.modifier))
        if len(faces) > 1 and len(set(faces)) == 1:
            spelt += ". Doubles!" if len(faces) == 2 else ". All alike!"
        parts = [Part(f"d{mode.dice[die]}", face, "white") for die, face in enumerate(faces)]
        return Words(str(mode.total()), spelt, parts)

    def particulars(self, event: "Event") -> str:
        if event.name == dice.DICE_CHOSEN:
            return event.b if isinstance(event.b, str) else _named([event.b] * int(event.a))
        return f"die {int(event.a) + 1}, {event.b}" if event.name == dice.DIE else super().particulars(event)
