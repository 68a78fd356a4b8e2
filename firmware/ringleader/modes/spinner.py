"""The mystery game's spins and duels."""

from ..kit import pictures, sounds
from ..kit.actions import MENU, SPIN, TURNING, Action, State
from ..kit.deadline import Deadline
from ..kit.pointer import PointerMode
from ..kit.ring import AMBER, BLUE, BRIGHT, DIM, FAINT, GREEN, HALF, RED, WHITE, Ring
from ..kit.sectors import number_led, sector_start
from ..kit.sounds import DO, MI, SO, TOP, tune
from ..rules.dial import CHALLENGER, DEFENDER, TIE, duel_winner

NUMBER = "number"  # the number
CHALLENGE = "challenge"  # the challenger's number
OUTCOMES = ("challenger wins", "defender wins", "tie")  # the challenger's number, the defender's
LAPSED = "lapsed"

DUEL_LAPSES_MS = 60_000  # or the next player's tap, minutes after a slow press, would defend

# Like OUTCOMES, by CHALLENGER, DEFENDER and TIE.
OUTCOME_SOUNDS = (tune(80, DO, MI, SO, TOP), tune(80, TOP, SO, MI, DO), sounds.TIE)
_WON, _LOST, _TIED = GREEN + BRIGHT, RED + DIM, AMBER + HALF
_OUTCOME_INKS = ((_WON, _LOST), (_LOST, _WON), (_TIED, _TIED))

# What it shows once the pointer rests, besides any of those events.
WHEEL, STARTER = "wheel", "starter"


def _duel_ahead(ring: Ring) -> None:
    half = ring.leds // 2
    for side in (CHALLENGER, DEFENDER):
        ring.paint(side * half + 1, half - 2, AMBER + HALF)


DUEL = Action("duel", "start a duel", preview=_duel_ahead)

READY = State("Spinner, ready", SPIN, DUEL, MENU)
DUELLING = State("Duel under way", SPIN, SPIN, MENU)  # a slow press mustn't restart a losing duel


class Spinner(PointerMode):
    title = "Spinner"
    states = (READY, DUELLING, TURNING)
    fields = PointerMode.fields + ("showing", "starter", "colour", "spun", "defence", "lapses")

    def configure(self, argument: str) -> None:
        super().configure(argument)
        self.showing = WHEEL
        self.starter = self.colour = 0  # a new game hands over the seat that starts, and its colour
        self.spun = 0  # a plain number, or the challenger's
        self.defence = 0  # the defender's
        self.lapses = Deadline()

    def perform(self, action: Action, now: int) -> None:
        settings = self.kit.settings
        self.lapses.clear()
        spun = self.kit.chance.spin(settings.dial)
        if action is DUEL or (self.state is DUELLING and self.showing != CHALLENGE):
            self.showing, self.spun = CHALLENGE, spun
            led = self._duel_led(CHALLENGER, spun)
        elif self.state is DUELLING:
            self.showing, self.defence = OUTCOMES[duel_winner(self.spun, spun, settings.duel_tie)], spun
            led = self._duel_led(DEFENDER, spun)
        else:
            self.showing, self.spun = NUMBER, spun
            led = number_led(spun, self.kit.leds, settings.dial)
        self.turn_to(led, WHITE, now)

    def landed(self, now: int) -> None:
        kit = self.kit
        if self.showing in OUTCOMES:
            winner = OUTCOMES.index(self.showing)
            self.state = DUELLING if winner == TIE else READY
            kit.voice.play(OUTCOME_SOUNDS[winner], now)
            kit.report(self.showing, self.spun, self.defence)
        else:
            self.state = READY if self.showing == NUMBER else DUELLING
            kit.voice.play(sounds.LANDED, now)
            kit.report(self.showing, self.spun, 0)
        if self.state is DUELLING and not kit.is_lent():
            self.lapses.set(now, DUEL_LAPSES_MS)

    def update(self, now: int) -> int:
        if self.lapses.passed(now):
            self.state, self.showing = READY, LAPSED
            self.kit.report(LAPSED, 0, 0)
        return min(super().update(now), self.lapses.wait(now))

    def draw_at_rest(self, ring: Ring) -> None:
        dial = self.kit.settings.dial
        if self.showing == STARTER:
            pictures.player(ring, self.colour)
        elif self.showing == WHEEL or self.showing == LAPSED or self.dial_has_changed():
            pictures.colour_wheel(ring)
        elif self.showing == NUMBER:
            pictures.sector(ring, self.spun - 1, WHITE + BRIGHT, dial)
        elif self.showing == CHALLENGE:
            self._draw_next_to_spin(ring, DEFENDER)
            self._draw_side(ring, CHALLENGER, self.spun, WHITE + BRIGHT)
        else:
            winner = OUTCOMES.index(self.showing)
            if winner == TIE:
                self._draw_next_to_spin(ring, CHALLENGER)
            inks = _OUTCOME_INKS[winner]
            self._draw_side(ring, CHALLENGER, self.spun, inks[CHALLENGER])
            self._draw_side(ring, DEFENDER, self.defence, inks[DEFENDER])

    def _duel_led(self, side: int, spun: int) -> int:
        """The two LEDs in the middle of a number's sector: the challenger's, then the defender's."""
        return number_led(spun, self.kit.leds, self.kit.settings.dial) + side

    def _draw_next_to_spin(self, ring: Ring, side: int) -> None:
        """A faint dot wherever that side may land."""
        for number in range(self.kit.settings.dial):
            ring.inks[self._duel_led(side, number + 1)] = BLUE + FAINT

    def _draw_side(self, ring: Ring, side: int, spun: int, ink: int) -> None:
        """The first half of the number's sector is the challenger's, and the second is the defender's."""
        middle = self._duel_led(DEFENDER, spun)
        edge = sector_start(spun - 1 + side, ring.leds, self.kit.settings.dial)
        ring.paint(min(middle, edge), abs(middle - edge), ink)
