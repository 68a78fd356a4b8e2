"""A sand timer: `sand:3min`, or with its game's die or wheel on the hold: `sand:1min+dice:d6`."""

from ..kit import events, pictures, sounds
from ..kit.actions import MENU, START, TURNING, Action, State
from ..kit.countdown import BUZZING, Countdown
from ..kit.ring import AMBER, BRIGHT, FAINT, GREEN, HALF, RED, WHITE, Ring
from ..kit.settings import SettingError
from ..kit.spec import time_of, time_text
from . import load, name_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.lottery import Lottery

RESET_EVENT = "reset"


def _reset_ahead(ring: Ring) -> None:
    """An hourglass, full at the top, with a grain at the bottom."""
    ring.paint(-(ring.leds // 6), ring.leds // 6 * 2, RED + HALF)
    ring.paint((ring.leds - 1) // 2, 2 - ring.leds % 2, RED + HALF)


PAUSE = Action("pause", "pause", WHITE + FAINT, paced=True)
RESUME = Action("resume", "resume", GREEN + FAINT, paced=True)
RESET = Action("reset", "reset", preview=_reset_ahead)
ROLL = Action("roll", "roll", preview=pictures.colour_wheel)
SPIN = Action("spin", "spin", preview=pictures.colour_wheel)


def _states(hold: Action) -> "tuple[State, ...]":
    return (
        State("Ready", START, START if hold is RESET else hold, MENU),
        State("Running", PAUSE, hold, MENU, awake=True),
        State("Paused", RESUME, hold, MENU, offers_restart=hold is not RESET),
        State("Time's up", START, hold, MENU),
        BUZZING,
        TURNING,
    )


class Sand(Countdown):
    title = "Sand timer"
    example = "sand:3min"
    states = _states(RESET)
    steps = (30, 60, 120, 180, 300, 600)

    def configure(self, argument: str) -> None:
        time, plus, other = argument.partition("+")
        self.full = self.left = time_of(time)
        self.number = self.full // 1000
        self.lottery: Lottery | None = None
        if plus:
            if not (other.startswith("wheel:") or (other.startswith("dice:") and "/" not in other)):
                raise SettingError("After its + comes one kind of dice or a wheel, as in sand:1min+dice:d6.")
            self.lottery = lottery = load(name_in(other))(self.kit, other)  # type: ignore[assignment]
            lottery.configure(other.partition(":")[2])
            self.states = _states(ROLL if other.startswith("dice") else SPIN)
            self.fields += ("lottery",)
        self._ready, self._running, self._paused, self._time_up, _, _ = self.states
        self.state = self._ready

    def stepped(self, number: int) -> str:
        return time_text(number * 1000) + ("+" + self.lottery.spec if self.lottery else "")

    def is_paused(self) -> bool:
        return self.state is self._paused

    def has_game(self) -> bool:
        return self.is_paused() or bool(self.lottery and self.lottery.has_game())

    def would_end_game(self, action: Action) -> bool:
        return self.is_paused() and action is not RESUME

    def enter(self, now: int) -> None:
        if self.is_paused():
            self.kit.report(events.PAUSED, self.left, 0)

    def perform(self, action: Action, now: int) -> None:
        kit = self.kit
        if action is START:
            self.state, self.left = self._running, self.full
            self.run(now)
            kit.voice.play(sounds.BEEP, now)
            kit.report(events.STARTED, self.full, 0)
        elif action is PAUSE:
            self.state = self._paused
            self.pause(now)
        elif action is RESUME:
            self.state = self._running
            self.resume(now)
        elif self.lottery:
            self.halt(now)
            self.lottery.perform(action, now)
            self.state = TURNING
        else:
            self.state = self._ready
            self.halt(now)
            kit.voice.play(sounds.CANCEL, now)
            kit.report(RESET_EVENT, 0, 0)

    def after_buzz(self) -> State:
        return self._time_up

    def update(self, now: int) -> int:
        if not (self.lottery and self.state is TURNING):
            return super().update(now)
        wait = self.lottery.update(now)
        if self.lottery.state is not TURNING:
            self.state = self._ready
        return wait

    def interrupt(self, now: int) -> None:
        super().interrupt(now)
        if self.state is self._running:
            self.perform(PAUSE, now)
        elif self.lottery and self.state is TURNING:
            self.state = self._ready
            self.lottery.interrupt(now)

    def leave(self, now: int) -> None:
        """Sand that is left running is of no more use: a turn often ends before it has run out."""
        if self.state is self._running:
            self.state = self._ready
            self.halt(now)
        self.interrupt(now)

    def draw(self, ring: Ring) -> None:
        if self.state is self._ready or self.state is TURNING:
            if self.lottery and self.lottery.result >= 0:
                self.lottery.draw(ring)
            else:
                self.draw_number(ring)
        elif self.left:
            self.draw_time(ring, 0, AMBER if self.ends.pending and not self.will_warn else GREEN, BRIGHT)
        else:
            pictures.stop(ring)
