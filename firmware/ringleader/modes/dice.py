"""Dice: `dice:d100`, `dice:2d6+d8-1`, a set to choose from `dice:d20+5/d4/2d6`, or `dice:2d6:deck` for every
roll once before any comes again."""

from micropython import const

from ..kit import pictures, sounds
from ..kit.actions import MENU, TURNING, Action, State
from ..kit.lottery import SHUFFLE, Lottery
from ..kit.ring import AMBER, BLUE, BRIGHT, DIM, FAINT, HALF, PINK, RED, WHITE, Ring
from ..kit.sectors import DOUBLES, TOP_NUMBER, printed_numbers, units
from ..kit.settings import SettingError
from ..kit.sounds import SO, TOP, tune
from ..kit.spec import count_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Plain

DIE = "die"  # which, from 0; its face
ROLL_EVENT = "roll"  # the total
DICE_CHOSEN = "dice chosen"  # from a set: how many; their sides or, with a sum or a modifier, their text

_MAX_DICE = const(12)
_MAX_IN_SET = const(12)
_MAX_TOLD_APART = const(4)  # with more dice, the lights can't say how many share each number
_MAX_OUTCOMES = const(65_536)  # of one draw, since each further byte goes one call deeper
_DOUBLES = tune(70, SO, TOP, 0, SO, TOP)


def _next_ahead(ring: Ring) -> None:
    pictures.dashes(ring, BLUE + HALF)


ROLL = Action("roll", "roll", WHITE + FAINT)
NEXT_DICE = Action("next", "next in the set", preview=_next_ahead)

READY = State("Dice", ROLL, ROLL, MENU)
DEALING = State("Dice as a deck", ROLL, SHUFFLE, MENU)
CHOOSING = State("A set of dice", ROLL, NEXT_DICE, MENU)


def _read_kind(text: str) -> "tuple[list[int], int, str]":
    """The sides of each die, the modifier, and the text."""
    if "d" not in text:
        raise SettingError("Dice need a d before the number of sides, as in d20, 2d6 or d8+3.")
    dice, modifier = [], 0
    for term in text.replace("-", "+-").split("+"):
        count, d, sides = term.partition("d")
        if not term.strip("-"):
            raise SettingError("A + or - needs something on each side, as in d20+5.")
        if d and term[0] == "-":
            raise SettingError("Only a number can be taken away, as in d20-1.")
        if d:
            each = count_of(sides, 2, TOP_NUMBER, "The number of sides")
            dice += [each] * count_of(count or "1", 1, _MAX_DICE, "The number of dice")
        else:
            amount = count_of(term.lstrip("-"), 0, TOP_NUMBER, "A number to add or take away")
            modifier += -amount if term[0] == "-" else amount
    if len(dice) > _MAX_DICE:
        raise SettingError(f"Up to {_MAX_DICE} dice can be rolled together, not {len(dice)}.")
    return dice, modifier, text


class Dice(Lottery):
    """`result` stands for as many of the dice as one draw can. Any others are drawn into `more_faces`."""

    title = "Dice"
    example = "dice:2d6"
    states = (READY, DEALING, CHOOSING, TURNING)
    fields = Lottery.fields + ("kind", "more_faces")
    steps: "tuple[int, ...]" = (1, 2, 3, 4)

    def read(self, argument: str) -> int:
        self._printed = printed_numbers(self.kit.leds)
        self.kinds: list[tuple[list[int], int, str]] = []
        for text in argument.split("/"):  # a comprehension would be one call deeper
            dice, modifier, _ = kind = _read_kind(text)
            self.check_countable(len(dice) + modifier, sum(dice) + modifier)
            self._check_reach(max(sum(dice) + modifier, abs(modifier)))
            self.kinds.append(kind)
        if len(self.kinds) > _MAX_IN_SET:
            raise SettingError(f"A set holds up to {_MAX_IN_SET} kinds of dice, not {len(self.kinds)}.")
        if len(self.kinds) > 1:
            if self.suffix:
                raise SettingError(
                    "A set can't be a deck: only one kind of dice can be dealt without repeats."
                )
            self.state = self.at_rest = CHOOSING
        self.more_faces: list[int] = []
        for index in range(len(self.kinds) - 1, -1, -1):  # it ends on the first
            self._take(index)
            self.more_faces += [0] * (self.number - self._in_result - len(self.more_faces))
        if len(self.kinds) > 1 or min(self.dice) < self.sides:
            self.steps = ()
        return self.outcomes

    def stepped(self, number: int) -> str:
        return f"{number}d{self.sides}" + (f"{self.modifier:+d}" if self.modifier else "") + self.suffix

    def face(self, die: int) -> int:
        if die >= self._in_result:
            return self.more_faces[die - self._in_result]
        rest = self.result
        for earlier in range(die):
            rest //= self.dice[earlier]
        return rest % self.dice[die] + 1

    def total(self) -> int:
        total = self.modifier
        for die in range(self.number):  # `sum` of a generator would allocate
            total += self.face(die)
        return total

    def shows_each_die(self) -> bool:
        return self.is_plain and self.number <= _MAX_TOLD_APART and self.sides <= units(self.kit.leds)

    def has_game(self) -> bool:
        return self.kind > 0 or super().has_game()

    def restore(self, plain: "Plain", now: int) -> None:
        super().restore(plain, now)
        self._take(self.kind)

    def enter(self, now: int) -> None:
        if self.kind:
            self.kit.report(DICE_CHOSEN, self.number, self.sides if self.is_plain else self._text)

    def perform(self, action: Action, now: int) -> None:
        if action is NEXT_DICE:
            self._take((self.kind + 1) % len(self.kinds))
            self.result = -1
            self.kit.voice.play(sounds.STEP if self.kind else sounds.TIE, now)  # back at the first
            self.kit.report(DICE_CHOSEN, self.number, self.sides if self.is_plain else self._text)
        else:
            super().perform(action, now)

    def head_for_result(self, now: int) -> None:
        for die in range(self._in_result, self.number):
            self.more_faces[die - self._in_result] = self.kit.chance.spin(self.dice[die])
        shown = self.face(0) if self.shows_each_die() else max(1, abs(self.total()))
        self.turn_to(self._led_at(shown), WHITE, now)

    def landed(self, now: int) -> None:
        self.state = self.at_rest
        for die in range(self.number):
            self.kit.report(DIE, die, self.face(die))
        self.kit.voice.play(_DOUBLES if self._alike(0) == self.number > 1 else sounds.LANDED, now)
        self.kit.report(ROLL_EVENT, self.total(), 0)

    def draw_at_rest(self, ring: Ring) -> None:
        if self.result < 0:
            self._draw_kind(ring)
        elif self.shows_each_die():
            self._draw_each_die(ring)
        else:
            total = self.total()
            if total < 1:  # as in overtime, the light on a red ring is how far below zero
                ring.fill(RED + DIM)
            ring.show_number(abs(total), WHITE + BRIGHT)

    def _check_reach(self, furthest: int) -> None:
        if furthest > (most := sum(self._printed)):
            raise SettingError(f"That roll can reach {furthest}, and the lights only add up to {most}.")

    def _draw_kind(self, ring: Ring) -> None:
        """A bar from 1 to the sides. A bright light in it is how many dice, or what the bar's end lacks."""
        ring.paint(0, self._led_at(self.sides) + 1, BLUE + DIM)
        ring.show_number(abs(self.modifier), AMBER + HALF)
        if self.number > 1:
            ring.show_number(self.number, WHITE + BRIGHT)
        elif self.sides > units(ring.leds):
            ring.show_number(self.sides, WHITE + BRIGHT)

    def _draw_each_die(self, ring: Ring) -> None:
        """If dice share a number, it is the brightest, and the word "doubles" is lit."""
        has_doubles = False
        for die in range(self.number):
            has_doubles = has_doubles or self._alike(die) > 1
        if has_doubles:
            pictures.sector(ring, DOUBLES, PINK + pictures.WORD)
        alone = AMBER + DIM if has_doubles else WHITE + BRIGHT
        for die in range(self.number):
            ring.show_number(self.face(die), WHITE + BRIGHT if self._alike(die) > 1 else alone)

    def _led_at(self, number: int) -> int:
        """Of the highest printed number that is no more than this one."""
        led = min(len(self._printed), 2 * number) - 1  # further round, they are all larger
        while not 0 < self._printed[led] <= number:
            led -= 1
        return led

    def _take(self, kind: int) -> None:
        self.kind = kind
        self.dice, self.modifier, self._text = self.kinds[kind]
        self.number, self.sides = len(self.dice), max(self.dice)
        self.is_plain = not self.modifier and min(self.dice) == self.sides
        self.outcomes, self._in_result = 1, 0
        for sides in self.dice:
            if self.outcomes * sides > _MAX_OUTCOMES:
                break
            self.outcomes *= sides
            self._in_result += 1

    def _alike(self, die: int) -> int:
        """How many dice show what this one does, itself included."""
        alike = 0
        for other in range(self.number):
            alike += self.face(other) == self.face(die)
        return alike
