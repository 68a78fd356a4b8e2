"""Dice: `dice:d100`, `dice:2d6`, a set to choose from `dice:d20/d4/2d6`, or `dice:2d6:deck` for every roll
once before any comes again."""

from ..kit import pictures, sounds
from ..kit.actions import MENU, TURNING, Action, State
from ..kit.lottery import DECK, SHUFFLE, Lottery
from ..kit.ring import AMBER, BLUE, BRIGHT, DIM, FAINT, HALF, PINK, WHITE, Ring
from ..kit.sectors import DOUBLES, TOP_NUMBER, printed_numbers, reach, units
from ..kit.settings import SettingError
from ..kit.sounds import SO, TOP, tune
from ..kit.spec import count_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Plain

DIE = "die"  # which, from 0; its face
ROLL_EVENT = "roll"  # the total
DICE_CHOSEN = "dice chosen"  # from a set: how many, their sides

MAX_DICE, MAX_IN_SET = 6, 12
MAX_TOTAL = 24  # of several dice, unless the ring has more LEDs
MAX_TOLD_APART = 4  # with more dice, the lights can't say how many share each number
_DOUBLES = tune(70, SO, TOP, 0, SO, TOP)


def _next_ahead(ring: Ring) -> None:
    pictures.dashes(ring, BLUE + HALF)


ROLL = Action("roll", "roll", WHITE + FAINT)
NEXT_DICE = Action("next", "next in the set", preview=_next_ahead)

READY = State("Dice", ROLL, ROLL, MENU)
DEALING = State("Dice as a deck", ROLL, SHUFFLE, MENU)
CHOOSING = State("A set of dice", ROLL, NEXT_DICE, MENU)


def _read_dice(text: str, printed: bytearray) -> "tuple[int, int]":
    """How many, and their sides."""
    leds = len(printed)
    count_text, d, sides_text = text.partition("d")
    if not d:
        raise SettingError("It needs a d before the number of sides.")
    count = count_of(count_text or "1", 1, MAX_DICE, "The dice")
    most = min(TOP_NUMBER, reach(printed)) if count == 1 else max(MAX_TOTAL, leds) // count
    if count == 2:
        most = max(most, units(leds))
    return count, count_of(sides_text, 2, most, f"On this ring, the sides of {count}d")


class Dice(Lottery):
    title = "Dice"
    example = "dice:2d6"
    states = (READY, DEALING, CHOOSING, TURNING)
    fields = Lottery.fields + ("kind",)
    steps: "tuple[int, ...]" = (1, 2, 3, 4)

    def read(self, argument: str) -> int:
        self._printed = printed_numbers(self.kit.settings.leds)
        self.kinds = [_read_dice(text, self._printed) for text in argument.split("/")]
        if len(self.kinds) > MAX_IN_SET:
            raise SettingError(f"A set holds up to {MAX_IN_SET} kinds of dice, not {len(self.kinds)}.")
        if len(self.kinds) > 1:
            if self.suffix:
                raise SettingError(f"A set can't be a deck, since its hold is taken. Leave out {DECK}.")
            self.state = self.at_rest = CHOOSING
            self.steps = ()
        self._take(0)
        return self.outcomes

    def stepped(self, number: int) -> str:
        return f"{number}d{self.sides}{self.suffix}"

    def face(self, die: int) -> int:
        place: int = self.sides**die
        return self.result // place % self.sides + 1

    def total(self) -> int:
        total = 0
        for die in range(self.number):  # `sum` of a generator would allocate
            total += self.face(die)
        return total

    def has_game(self) -> bool:
        return self.kind > 0 or super().has_game()

    def restore(self, plain: "Plain", now: int) -> None:
        super().restore(plain, now)
        self._take(self.kind)

    def enter(self, now: int) -> None:
        if self.kind:
            self.kit.report(DICE_CHOSEN, self.number, self.sides)

    def perform(self, action: Action, now: int) -> None:
        if action is NEXT_DICE:
            self._take((self.kind + 1) % len(self.kinds))
            self.result = -1
            self.kit.voice.play(sounds.STEP if self.kind else sounds.TIE, now)  # back at the first
            self.kit.report(DICE_CHOSEN, self.number, self.sides)
        else:
            super().perform(action, now)

    def head_for_result(self, now: int) -> None:
        shown = self.face(0) if self._shows_each_die() else self.total()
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
        elif self._shows_each_die():
            self._draw_each_die(ring)
        else:
            ring.show_number(self.total(), WHITE + BRIGHT)

    def _draw_kind(self, ring: Ring) -> None:
        """A bar from 1 to the sides. A bright light in it is how many dice, or what the bar's end lacks."""
        ring.paint(0, self._led_at(self.sides) + 1, BLUE + DIM)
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

    def _shows_each_die(self) -> bool:
        return self.number <= MAX_TOLD_APART and self.sides <= units(self.kit.settings.leds)

    def _led_at(self, number: int) -> int:
        """Of the highest printed number that is no more than this one."""
        led = len(self._printed) - 1
        while not 0 < self._printed[led] <= number:
            led -= 1
        return led

    def _take(self, kind: int) -> None:
        self.kind = kind
        self.number, self.sides = self.kinds[kind]
        self.outcomes = self.sides**self.number

    def _alike(self, die: int) -> int:
        """How many dice show what this one does, itself included."""
        alike = 0
        for other in range(self.number):
            alike += self.face(other) == self.face(die)
        return alike
