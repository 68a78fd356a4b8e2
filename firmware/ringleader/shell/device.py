"""The whole puck as a state machine without I/O.

A driver calls `step` with the time and the button's level, then sleeps until the wait is over or the button
moves. A running clock and a turning pointer allocate nothing, so no collection can delay a cue.
"""

from micropython import const

from .. import modes
from ..kit import events
from ..kit.actions import Action, State
from ..kit.deadline import NO_HURRY_MS, soonest
from ..kit.ring import Ring
from ..rules.chance import Chance
from . import gestures
from .cells import Gauge, Sign
from .display import Display, draw
from .front import Front
from .keeper import Keeper
from .loan import Loan
from .power import IN_USE, Power
from .press import Press
from .supply import GOOD, Supply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Mode
    from ..kit.settings import Settings
    from .port import Port

_DRAW_MS = const(2)  # a frame begun this close to a cue, or to a press's being believed, would delay it
_CHORES_MS = const(5)  # and so would a frame and then the chores

_WAKE = Action("wake", "wake up")
ASLEEP = State("Asleep", _WAKE, _WAKE, _WAKE)


class Steered(Chance):
    """Lets a game on a computer, which has drawn a result already, have the pointer stop there."""

    def __init__(self, source: Chance) -> None:
        self._source = source
        self._foretold = -1

    def foretell(self, draw: int) -> None:
        self._foretold = draw

    def below(self, limit: int) -> int:
        return self._foretold if 0 <= self._foretold < limit else self._source.below(limit)


class Device:
    def __init__(
        self, settings: "Settings", chance: Chance, now: int, port: "Port", supply: "Supply | None" = None
    ) -> None:
        supply = supply or Supply()
        self.settings, self.port = settings, port
        self.chance = Steered(chance)
        self.ring = Ring(settings)
        self.loan = Loan()
        self.press = Press(self.loan)
        self.front = Front(settings, self.chance, port, self.press, self.loan, _kept_games(supply, settings))
        self.kit, self.voice, self.button = self.front.kit, self.front.kit.voice, self.press.button
        self.gauge = Gauge(supply, self.kit)
        self.sign = Sign(self.gauge, self.kit)
        self.power = Power(supply, self.kit, self.press, self.gauge, self.sign)
        self.cue_in = NO_HURRY_MS  # from the last step to the next moment that a mode has asked for
        self._hz = self._duty = 0  # as the port last heard them
        self._display = Display()
        self._teller, self._lamp = self.front.teller, None
        if self._teller and not settings.ring_leds():
            from .lamp import Lamp  # most pucks never need it

            self._lamp = Lamp(self._teller.flashes)
        try:
            self.front.open_game(now)
        except Exception as error:
            self._contain(error, now)
        self.keeper = Keeper(self.front, port, supply, self.gauge)
        self._deadlines = (self.button.deadline,) + self._display.deadlines + self.power.deadlines
        self._chores = (self.gauge.deadline, self.sign.deadline, self.keeper.deadline)
        self.power.switch_on(now)

    @property
    def mode(self) -> "Mode":
        return self.front.mode

    @property
    def at_rest(self) -> bool:
        return self.front.at_rest()

    def is_calm(self) -> bool:
        return self.front.is_calm()

    def step(self, now: int, pressed: bool) -> int:
        """Catches up with the time and the button. Returns the milliseconds until it next needs attention."""
        try:
            return self._advance(now, pressed)
        except Exception as error:  # not KeyboardInterrupt, which must reach the REPL
            self._contain(error, now)
            return self.step(now, pressed)

    def notice(self, now: int, pressed: bool, wait: int) -> int:
        """Notes that the button moved with `wait` still to go, which needs no step. Returns the new wait."""
        self.button.sense(now, pressed)
        return min(wait, self.button.deadline.wait(now))

    def action(self, gesture: int) -> "Action | None":
        """What a gesture would do now."""
        return self.press.action(ASLEEP if self.power.is_asleep() else self.front.shown.state, gesture)

    def perform(self, action: Action, now: int, draw: int = -1) -> None:
        """Does one of the current state's actions for a computer, which may foretell chance's draw."""
        self.power.commanded(now)
        self.chance.foretell(draw)
        try:
            self.front.perform(action, now)
            self._performed(action, now)
        except Exception as error:
            self._contain(error, now)
        self.chance.foretell(-1)

    def open(self, mode: "Mode", now: int) -> None:
        """For a computer: in place of the open tool, the menu and any sound."""
        self.power.commanded(now)
        self.front.put_down(now)
        self.front.open(mode, now)

    def restore(self, value: str, now: int) -> None:
        """Opens a tool just as it was when it gave this `Mode.value`, here or on any other Device."""
        self.open(modes.restore(value, self.kit, now), now)

    def put_away(self, now: int) -> None:
        """Before the driver stops: pauses any clock, and writes all that flash lacks."""
        self.mode.interrupt(now)
        self.keeper.write_games()
        self.keeper.write_settings()

    def _advance(self, now: int, pressed: bool) -> int:
        """From the most urgent to the least."""
        front, power = self.front, self.power
        was_running = front.mode.state.awake

        # A cue goes out before all else. The mode also catches up before a press can act on it.
        self.cue_in = front.update(now)
        voice_wait = self._sound(now)

        # A press may bring a new sound.
        while change := self.button.update(now, pressed):
            if self._on_button(change, now):
                voice_wait = self._sound(now)

        # Time-outs come after the press and the clock, either of which puts them off.
        if was_running:
            power.stay_awake(now)
        wait = soonest(self._deadlines, now, self.cue_in)
        if wait <= 0 or self.sign.has_said_flat:
            power.catch_up(now)
            self._display.catch_up(now)
            wait = soonest(self._deadlines, now, self.cue_in)

        if self._teller:
            voice_wait = min(voice_wait, self._teller.flash(now))

        # The frame shows all of that. It is slow, so it is left to the next step if that is near.
        has_time = wait > _DRAW_MS and (wait > 2 * _DRAW_MS or self.port.spare_ms(wait) >= _DRAW_MS)
        if has_time and not self._display.held_back:
            self._draw(now)
            wait = min(wait, self._lamp.wait(now)) if self._lamp else wait

        # Nobody sees the chores, so they follow the frame. The latch is let go only after the last write.
        wait = min(wait, voice_wait)
        if power.is_going_off():
            self.put_away(now)
            power.go_off()
            wait = 1  # in case the ring isn't dark yet
        elif wait > _CHORES_MS and not power.is_asleep():
            wait = self._do_chores(now, wait)

        # Last, since all of the above decides whether the next press is heard.
        if front.shown.state.deaf or (self._teller and self._teller.shields_result()):
            self.press.spend()
        elif self.button.untouched():
            self.press.await_next(power.hears_presses(front.shown.state.awake))
        return wait

    def _sound(self, now: int) -> int:
        voice = self.voice
        wait = voice.update(now)
        if voice.hz != self._hz or voice.duty != self._duty:
            self._hz, self._duty = voice.hz, voice.duty
            self.port.tone(voice.hz, voice.duty)
        return wait

    def _on_button(self, change: int, now: int) -> bool:
        """Returns whether it did something."""
        front = self.front
        if change == gestures.PRESSED:
            self._on_press(now)
            return False
        if change == gestures.RELEASED:
            self.kit.report(events.RELEASE, gestures.NAMES[self.button.gesture], 0)
            self.power.released(now)
        action = self.press.due(change, front.shown.state)
        if action:
            self.port.pressed_for(action)
            front.perform(action, now)
            self._sound(now)  # before the rest of the step, for a prompt answer
            self.press.spend()
            self._performed(action, now)
        elif self._teller and change == gestures.LENGTHENED and self.press.ahead(front.shown.state):
            self._teller.mark_hold(now)
            return True
        return action is not None

    def _on_press(self, now: int) -> None:
        self.kit.report(events.PRESS, 0, 0)
        starts_anew = self.power.may_have_died()  # nobody can tell if it had, so it must make no difference
        self.power.pressed(now, self.press.begin())
        if starts_anew:
            self.front.shelf.forget_discarded()
            self.front.open_game(now)
            self.cue_in = self.front.update(now)
        self._display.pressed(self.press.ahead(self.front.shown.state), now)

    def _performed(self, action: Action, now: int) -> None:
        self.cue_in = self.front.update(now)
        self._display.performed(action, now)
        self.keeper.note_move(now)

    def _draw(self, now: int) -> None:
        ring, lamp, shown = self.ring, self._lamp, self.front.shown
        picture, is_sign = lamp.picture if lamp else ring, True
        if self.power.is_asleep():
            self.power.draw_asleep(picture)
        elif self.sign.steps_left:
            self.sign.draw(picture)
        else:
            is_sign = False
            draw(picture, shown, self._display.glowing or self.press.ahead(shown.state))
        if lamp:
            ink = lamp.strongest() if is_sign else lamp.ink(shown, self.press.ahead(shown.state))
            ring.fill(lamp.paced(ink, now))
        if ring.commit(self.gauge.level != GOOD):
            self.port.frame(ring)

    def _do_chores(self, now: int, wait: int) -> int:
        """The cells, their sign and flash. Takes and returns the time until the next step."""
        has_new_level = self.gauge.update(now)
        if has_new_level:
            self.sign.level_has_changed(now, self.power.state == IN_USE)
        sign_has_moved = self.sign.update(now, self.front.is_calm())
        self.keeper.update(now, self.cue_in)
        if has_new_level or sign_has_moved:
            return 1  # to draw that
        own_wait = soonest(self._chores, now, wait)
        return own_wait if 0 < own_wait < wait - _CHORES_MS else wait

    def _contain(self, error: Exception, now: int) -> None:
        """The mode that crashed is not asked for its game, so what was last kept of that stays."""
        self.voice.stop()
        self._sound(now)
        from .crash import SIGN_MS, Crash

        if isinstance(self.front.mode, Crash):  # so the fault is no mode's
            raise error
        self.kit.report(events.CRASHED, type(error).__name__, 0)
        self.power.crashed(now, SIGN_MS)
        self.press.spend()
        self._display.forget_press()
        self.front.open(Crash(self.kit, error, self.port.crashed), now)


def _kept_games(supply: Supply, settings: "Settings") -> "list[tuple[str, str, str]]":
    lines = supply.kept()
    if not lines:
        return []
    from .kept import games_in

    return games_in(lines, settings)
