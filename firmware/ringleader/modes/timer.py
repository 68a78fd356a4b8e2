"""The sketch game's round: three beeps, the ding, the seconds to draw, the buzz."""

from micropython import const

from ..kit import events, pictures, sounds
from ..kit.actions import MENU, Action, State
from ..kit.deadline import NO_HURRY_MS, Deadline
from ..kit.mode import Mode
from ..kit.ring import AMBER, BRIGHT, FAINT, GREEN, RED, Ring

BEEP = "beep"  # 1 to 3
DING = "ding"  # seconds to draw
ROUND_OVER = "round over"

BEEPS = 3
SECOND_MS = 1000
_STOP_LINGERS_MS = const(2000)  # after the buzz, for those who were looking at their paper

START = Action("start", "start a round", GREEN + FAINT)
CANCEL = Action("cancel", "cancel the round", RED + FAINT, badge=RED + BRIGHT, at_once=True)

READY = State("Timer, ready", START, START, MENU)
RUNNING = State("Round running", hold=CANCEL, deaf=True)
BUZZING = State("The buzz", deaf=True)  # the drawings are done, so there is nothing left to cancel


def _bell() -> "sounds.Sound":
    steps, duty = [], sounds.FULL
    for _ in range(30):
        steps.append((20, sounds.TOP, duty))
        duty = duty * 7 // 8
    return tuple(steps)


BELL = _bell()


class Timer(Mode):
    """Every cue falls on a whole second of the round, so one chained deadline drives them all."""

    title = "Timer"
    states = (READY, RUNNING, BUZZING)
    fields = ("second", "buzz_second", "next_second", "stop_fades")

    def configure(self, argument: str) -> None:
        super().configure(argument)
        self.second = 0  # of the round, from the first beep
        self.buzz_second = 0  # until the first round
        self.next_second = Deadline()
        self.stop_fades = Deadline()
        self.lit = 0  # as of the last `update`

    def perform(self, action: Action, now: int) -> None:
        self.stop_fades.clear()
        if action is CANCEL:
            self._end()
            self.kit.voice.play(sounds.CANCEL, now)
            self.kit.report(events.CANCELLED, int(self.second >= BEEPS), 0)
        else:
            self.state = RUNNING
            self.buzz_second = BEEPS + self.kit.settings.seconds
            self._begin_second(0, now)

    def update(self, now: int) -> int:
        if self.state is READY and not self.stop_fades.pending:
            return NO_HURRY_MS
        while self.next_second.passed(now):
            is_buzz = self.second + 1 == self.buzz_second  # which is whole even when it is late
            self._begin_second(self.second + 1, now if is_buzz else self.next_second.at)
        if self.state is READY:
            self.stop_fades.passed(now)
            return self.stop_fades.wait(now)
        wait = self.next_second.wait(now)
        return min(wait, self._drain(wait)) if BEEPS <= self.second < self.buzz_second else wait

    def draw(self, ring: Ring) -> None:
        if self.state is BUZZING or self.stop_fades.pending:
            pictures.stop(ring)
        elif self.state is READY:
            ring.show_number(self.kit.settings.seconds, GREEN + BRIGHT)  # it has no other unit
        elif self.second < BEEPS:
            ring.paint(0, ring.leds * (self.second + 1) // 4, AMBER + BRIGHT)
        else:
            ring.paint(0, self.lit, (GREEN if self.lit * 3 > ring.leds else AMBER) + BRIGHT)

    def _begin_second(self, second: int, due: int) -> None:
        kit = self.kit
        self.second = second
        self.next_second.set(due, SECOND_MS)
        if second < BEEPS:
            kit.voice.play(sounds.BEEP, due)
            kit.report(BEEP, second + 1, 0)
        elif second == BEEPS:
            kit.voice.play(BELL, due)
            kit.report(DING, self.buzz_second - BEEPS, 0)
        elif second == self.buzz_second:
            self.state = BUZZING
            kit.buzz(due)
        elif second > self.buzz_second:
            self._end()
            self.stop_fades.set(due, _STOP_LINGERS_MS)
            kit.report(ROUND_OVER, 0, 0)
        elif kit.settings.ticking == "on":
            kit.voice.play(sounds.CLICK, due)

    def _end(self) -> None:
        self.state = READY
        self.next_second.clear()

    def _drain(self, to_next_second: int) -> int:
        """Counts the LEDs still lit, the last until the buzz. Returns the time until one goes dark."""
        leds, total = self.kit.leds, (self.buzz_second - BEEPS) * SECOND_MS
        left = (self.buzz_second - self.second - 1) * SECOND_MS + to_next_second
        self.lit = (left * leds + total - 1) // total
        return left - (self.lit - 1) * total // leds
