"""Sets up the mystery game: how many play, their colours, and who starts."""

from ..kit import pictures, sounds, tunes
from ..kit.actions import CHOOSE, MENU, NEXT, SPIN, TURNING, Action, State
from ..kit.deadline import Deadline
from ..kit.pointer import PointerMode
from ..kit.ring import BLUE, BRIGHT, WHITE, Ring, hue_of
from ..kit.sectors import number_led, sector_middle
from ..kit.sounds import SO, TOP, tune
from ..rules.dial import MAX_PLAYERS, MIN_PLAYERS
from ..rules.seating import Setup
from . import SPINNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Plain

PLAYERS = "players"  # how many are on offer
PLAYERS_CHOSEN = "players chosen"  # how many
COLOUR = "colour"  # seat from 0, index into COLOURS
HIGH_SPIN = "high spin"  # seat, number
SPIN_AGAIN = "spin again"  # how many leaders tied, the first one's seat
STARTER = "starter"  # seat, index into COLOURS

VERDICT_AFTER_MS = 1200  # time to read the last high spin before the ring says who won

FANFARE = tune(90, SO, 0, SO, TOP, TOP, TOP)

_SETUP_FIELDS = ("players", "colours", "contenders", "spins")

COUNTING = State("New game: how many?", NEXT, CHOOSE, MENU)
SEATING = State("New game: colours and who starts", SPIN, SPIN, MENU)
JUDGING = State("Before the verdict", deaf=True)


class NewGame(PointerMode):
    title = "New game"
    states = (COUNTING, SEATING, TURNING, JUDGING)
    fields = PointerMode.fields + ("showing", "seat", "spun", "verdict")

    def configure(self, argument: str) -> None:
        super().configure(argument)
        self.setup = Setup(MIN_PLAYERS)
        self.showing = PLAYERS  # once the pointer rests; or else a COLOUR, a HIGH_SPIN or who must SPIN_AGAIN
        self.seat = 0  # who spun last
        self.spun = 0
        self.verdict = Deadline()

    def plain(self, now: "int | None") -> "Plain":
        plain = super().plain(now)
        for name in _SETUP_FIELDS:
            plain[name] = getattr(self.setup, name)
        return plain

    def restore(self, plain: "Plain", now: int) -> None:
        super().restore(plain, now)
        for name in _SETUP_FIELDS:
            setattr(self.setup, name, plain[name])

    def enter(self, now: int) -> None:
        if self.state is COUNTING:
            self.kit.report(PLAYERS, self.setup.players, 0)

    def perform(self, action: Action, now: int) -> None:
        kit, players = self.kit, self.setup.players
        if action is NEXT:
            kit.voice.play(sounds.STEP, now)
            self.setup = Setup(players + 1 if players < MAX_PLAYERS else MIN_PLAYERS)
            kit.report(PLAYERS, self.setup.players, 0)
        elif action is CHOOSE:
            self.state = SEATING
            kit.voice.play(sounds.LANDED, now)
            kit.report(PLAYERS_CHOSEN, players, 0)
        else:
            self._spin(now)

    def update(self, now: int) -> int:
        wait = super().update(now)
        if self.verdict.passed(now):
            self._give_verdict(now)
        return min(wait, self.verdict.wait(now))

    def landed(self, now: int) -> None:
        kit, colour = self.kit, self.setup.colours[self.seat]
        self.state = SEATING
        if self.showing == COLOUR:
            kit.voice.play(tunes.BY_COLOUR[colour], now)
            kit.report(COLOUR, self.seat, colour)
            return
        if not self.setup.spins:  # everyone still in has spun
            self.state = JUDGING
            self.verdict.set(now, VERDICT_AFTER_MS)
        kit.voice.play(sounds.LANDED, now)
        kit.report(HIGH_SPIN, self.seat, self.spun)

    def draw_at_rest(self, ring: Ring) -> None:
        setup = self.setup
        if self.state is COUNTING:
            ring.show_number(setup.players, BLUE + BRIGHT)
        elif self.showing == COLOUR:
            pictures.player(ring, setup.colours[self.seat])
        elif self.showing == PLAYERS or self.dial_has_changed():
            pictures.colour_wheel(ring)
        elif self.showing == HIGH_SPIN:
            ink = hue_of(setup.colours[self.seat]) + BRIGHT
            pictures.sector(ring, self.spun - 1, ink, self.kit.settings.dial)
        else:
            for seat in setup.contenders:
                pictures.sector(ring, setup.colours[seat], hue_of(setup.colours[seat]) + BRIGHT)

    def _spin(self, now: int) -> None:
        kit, setup = self.kit, self.setup
        leds, dial = kit.leds, kit.settings.dial
        self.seat = setup.seat_to_spin()
        if setup.needs_colour():
            self.showing = COLOUR
            self.turn_to(sector_middle(setup.draw_colour(kit.chance), leds), WHITE, now)
        else:
            self.showing, self.spun = HIGH_SPIN, setup.high_spin(kit.chance, dial)
            self.turn_to(number_led(self.spun, leds, dial), hue_of(setup.colours[self.seat]), now)

    def _give_verdict(self, now: int) -> None:
        kit, setup = self.kit, self.setup
        self.state = SEATING
        starter = setup.starter()
        if starter is None:
            self.showing = SPIN_AGAIN
            kit.voice.play(sounds.TIE, now)
            kit.report(SPIN_AGAIN, len(setup.contenders), setup.seat_to_spin())
        else:
            colour = setup.colours[starter]
            fields = {"showing": STARTER, "starter": starter, "colour": colour, "to_led": self.to_led}
            kit.hand_over(SPINNER, fields, now)
            kit.voice.play(FANFARE, now)
            kit.report(STARTER, starter, colour)
