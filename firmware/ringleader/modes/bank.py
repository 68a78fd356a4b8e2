"""A chess clock: `bank:2x5min`, with an increment `bank:3x10min+5s`, with a delay `bank:2x5min+3s:delay`,
or with play going on past the flag `bank:2x25min:overtime`."""

from ..kit import pictures, sounds
from ..kit.actions import MENU, NOTHING, START, Action, State
from ..kit.countdown import BUZZING, WATCHES_PRESS_MS
from ..kit.deadline import Deadline
from ..kit.ring import BRIGHT, DIM, FAINT, RED, WHITE, Ring, hue_of
from ..kit.seats import PAUSE, PAUSED, READY, RUNNING, TIME_UP, Seats
from ..kit.settings import SettingError
from ..kit.spec import take_option, time_of, time_text

OVERTIME_EVENT = "overtime"  # seat from 0, minutes begun from 1

DELAY, OVERTIME = ":delay", ":overtime"
MAX_BANK_MS = 24 * 3_600_000  # however many increments: a deadline can lie three days ahead at most
MINUTE_MS = 60_000
PAUSES_AFTER_MINUTES = 60  # of overtime, or a forgotten clock would keep the puck awake for ever
SHOWS_EACH_MS = 2000  # in a pause, each player's minutes over in turn

OVER = State("Game over", NOTHING, START, MENU)  # the loser's habitual tap mustn't wipe out the result


class Bank(Seats):
    title = "Chess clock"
    example = "bank:2x5min+3s"
    states = (READY, RUNNING, PAUSED, BUZZING, TIME_UP, OVER)
    fields = Seats.fields + ("minutes_over", "to_next_minute", "next_minute", "all_shown")
    steps = (60, 180, 300, 600, 900, 1800)

    def configure(self, argument: str) -> None:
        argument, self.delays = take_option(argument, DELAY)
        argument, self.has_overtime = take_option(argument, OVERTIME)
        if ":" in argument:
            raise SettingError(f"After its times it takes only {DELAY} and {OVERTIME}.")
        times, plus, extra = argument.partition("+")
        if self.delays and not plus:
            raise SettingError(f"{DELAY} needs its time, as in +3s{DELAY}.")
        self.read_times(times)
        self.extra = time_of(extra, 1000) if plus else 0  # for each turn: the increment, or the delay
        self.suffix = DELAY * self.delays + OVERTIME * self.has_overtime
        self.minutes_over = [0] * len(self.fulls)  # that each seat has begun
        self.to_next_minute = [0] * len(self.fulls)
        self.next_minute = Deadline()
        self.all_shown = Deadline()  # in a pause: when each seat has had its turn on the ring
        self._shown_seat = 0

    def stepped(self, number: int) -> str:
        return self.scaled_times(number) + ("+" + time_text(self.extra) if self.extra else "") + self.suffix

    def perform(self, action: Action, now: int) -> None:
        if action is START and self.delays:
            self.delay = self.extra
        self.all_shown.clear()
        super().perform(action, now)

    def end_turn(self) -> int:
        lefts, seat = self.lefts, self.seat
        if self.delays:
            self.delay = self.extra
        elif lefts[seat]:
            lefts[seat] = min(lefts[seat] + self.extra, MAX_BANK_MS)
        seat = (seat + 1) % len(lefts)
        while not (lefts[seat] or self.has_overtime):  # whose time has run out is out
            seat = (seat + 1) % len(lefts)
        return seat

    def run(self, now: int) -> None:
        if self.left:
            super().run(now)
        else:
            self.next_minute.set(now, self.delay + self.to_next_minute[self.seat])

    def halt(self, now: int) -> None:
        super().halt(now)
        self.to_next_minute[self.seat] = self.stop(self.to_next_minute[self.seat], self.next_minute, now)

    def ran_out(self, at: int) -> None:
        self.lefts[self.seat] = 0
        if self.has_overtime:
            self.state = RUNNING
            self._begin_minute(at)

    def after_buzz(self) -> State:
        return TIME_UP if len(self.lefts) - self.lefts.count(0) > 1 else OVER

    def update(self, now: int) -> int:
        wait = super().update(now)
        if not self.has_overtime:
            return wait
        while self.next_minute.wait(now) <= 0:
            if self.waits_for_press(self.next_minute):
                return WATCHES_PRESS_MS
            self.kit.voice.play(sounds.BEEP, now)
            self._begin_minute(self.next_minute.at)
        if self.state is PAUSED and 0 in self.lefts:
            wait = self._show_each_seat(now)
        return min(wait, self.next_minute.wait(now))

    def draw(self, ring: Ring) -> None:
        if self.next_minute.pending:
            ring.fill(RED + FAINT)
            self._draw_minutes_over(ring, self.seat)
        elif self.all_shown.pending:
            self._draw_minutes_over(ring, self._shown_seat)
        else:
            super().draw(ring)

    def _begin_minute(self, at: int) -> None:
        seat = self.seat
        self.minutes_over[seat] += 1
        self.to_next_minute[seat], self.delay = MINUTE_MS, 0
        self.next_minute.set(at, MINUTE_MS)
        self.kit.report(OVERTIME_EVENT, seat, self.minutes_over[seat])
        if self.minutes_over[seat] % PAUSES_AFTER_MINUTES == 0:
            self.perform(PAUSE, at)

    def _show_each_seat(self, now: int) -> int:
        """Round and round, from the seat whose turn it is. Returns the time until the next."""
        seats = len(self.fulls)
        if self.all_shown.passed(now) or not self.all_shown.pending:
            self.all_shown.set(now, seats * SHOWS_EACH_MS)
        elapsed = seats * SHOWS_EACH_MS - self.all_shown.wait(now)
        self._shown_seat = (self.seat + elapsed // SHOWS_EACH_MS) % seats
        return SHOWS_EACH_MS - elapsed % SHOWS_EACH_MS

    def _draw_minutes_over(self, ring: Ring, seat: int) -> None:
        pictures.sector(ring, seat, hue_of(seat) + DIM)
        ring.show_number(self.minutes_over[seat], WHITE + BRIGHT)
