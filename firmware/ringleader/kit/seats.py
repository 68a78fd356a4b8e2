"""The base of the clocks that pass from player to player."""

from . import events, pictures
from .actions import MENU, START, Action, State
from .countdown import BUZZING, Countdown
from .ring import AMBER, BRIGHT, DIM, FAINT, GREEN, HALF, RED, WHITE, Ring, hue_of
from .sectors import SECTORS, sector_start
from .settings import SettingError
from .sounds import DO, LA, MI, RE, SO, TOP, tune
from .spec import count_of, time_of, time_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .mode import Plain

MAX_SEATS = SECTORS
_CALLS = [tune(90, note) for note in (DO, RE, MI, SO, LA, TOP)]  # by seat


def _pause_ahead(ring: Ring) -> None:
    pictures.dashes(ring, AMBER + HALF)


PASS = Action("pass", "next player", WHITE + FAINT, paced=True)
PAUSE = Action("pause", "pause", preview=_pause_ahead)
RESUME = Action("resume", "resume", GREEN + FAINT)

READY = State("Ready", START, START, MENU)
RUNNING = State("A turn", PASS, PAUSE, MENU, awake=True)
PAUSED = State("Paused", RESUME, RESUME, MENU, offers_restart=True)
TIME_UP = State("Time's up", PASS, PASS, MENU, offers_restart=True)


class Seats(Countdown):
    fields: "tuple[str, ...]" = Countdown.fields + ("seat", "lefts")

    def read_times(self, text: str) -> None:
        """`4x45s`, or a time for each seat: `45s/45s/90s`."""
        count, times, time = text.partition("x")
        if times:
            self.fulls = [time_of(time)] * count_of(count, 1, MAX_SEATS, "The players")
        else:
            self.fulls = [time_of(time) for time in text.split("/")]
        if len(self.fulls) > MAX_SEATS:
            raise SettingError(f"The ring has sectors for {MAX_SEATS} players, not {len(self.fulls)}.")
        self.lefts = self.fulls[:]  # as each seat's time last stopped
        self.number = min(self.fulls) // 1000
        self._take_seat(0)

    def scaled_times(self, seconds: int) -> str:
        """The shortest becomes `seconds`, and a child keeps the same advantage."""
        times = [time_text(full * seconds // min(self.fulls) * 1000) for full in self.fulls]
        return f"{len(times)}x{times[0]}" if len(set(times)) == 1 else "/".join(times)

    def end_turn(self) -> int:
        """Settles `lefts` for the player whose turn it was, and returns who is next."""
        raise NotImplementedError

    def has_game(self) -> bool:
        return self.state is PAUSED or (self.state is TIME_UP and len(self.fulls) > 1)

    def restore(self, plain: "Plain", now: int) -> None:
        super().restore(plain, now)
        self._take_seat(self.seat)

    def enter(self, now: int) -> None:
        if self.state is PAUSED:
            self.kit.report(events.PAUSED, self.left, self.seat)

    def interrupt(self, now: int) -> None:
        super().interrupt(now)
        if self.state is RUNNING:
            self.perform(PAUSE, now)

    def perform(self, action: Action, now: int) -> None:
        self.halt(now)
        self.lefts[self.seat] = self.left
        if action is PAUSE:
            self.state = PAUSED
            self.pause(now)
        elif action is RESUME:
            self.state = RUNNING
            self.resume(now)
        elif action is PASS:
            self._begin_turn(self.end_turn(), now)
        elif action is START:
            for seat in range(len(self.fulls)):
                self.lefts[seat] = self.fulls[seat]
            self.kit.report(events.STARTED, self.fulls[0], 0)
            self._begin_turn(0, now)

    def draw(self, ring: Ring) -> None:
        seat, hue = self.seat, hue_of(self.seat)
        first, after = sector_start(seat, ring.leds), sector_start(seat + 1, ring.leds)
        if self.state is READY:
            self.draw_number(ring)
            return
        if self.left and self.state is not BUZZING:
            self.draw_time(ring, after + 1, hue, DIM)
        else:  # the far half, since red next to the player's sector would hide whose it is
            for across in range(2, SECTORS - 1):
                pictures.sector(ring, (seat + across) % SECTORS, RED + HALF)
        ring.paint(first, after - first, hue + BRIGHT)

    def _begin_turn(self, seat: int, now: int) -> None:
        self._take_seat(seat)
        self.state = RUNNING
        self.run(now)
        self.kit.voice.play(_CALLS[seat], now)
        self.kit.report(events.TURN, seat, self.left)

    def _take_seat(self, seat: int) -> None:
        leds = self.kit.leds
        self.seat, self.full, self.left = seat, self.fulls[seat], self.lefts[seat]
        self.span = leds - (sector_start(seat + 1, leds) - sector_start(seat, leds)) - 2  # a gap either side
