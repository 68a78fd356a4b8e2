"""What the clocks' profiles share."""

from ringleader.kit import events
from ringleader.kit.countdown import Countdown
from ringleader.kit.seats import MAX_SEATS, PAUSED, READY, Seats
from ringleader.kit.spec import time_text
from ringleader.rules.dial import COLOURS

from . import Part, Profile, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ringleader_host.puck.entries import Event


def figures(ms: int) -> str:
    """Rounded up, so that 0:00 comes with the buzz."""
    minutes, seconds = divmod(-(-max(0, ms) // 1000), 60)
    return f"{minutes}:{seconds:02}" if minutes < 100 else f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def spoken(ms: int) -> str:
    minutes, seconds = divmod(ms / 1000, 60)
    return f"{minutes:g} min" if not seconds else f"{ms / 1000:g} s" if minutes < 2 else figures(ms)


class Clock(Profile):
    mode: Countdown
    number_name = "Time"
    tells_time = True

    def numbers(self) -> "Iterable[int]":
        return ()

    def can_wait(self) -> bool:
        return isinstance(self.mode, Countdown)

    def number_words(self, number: int) -> str:
        return spoken(number * 1000)

    def words(self, now: int) -> Words:
        mode = self.mode
        if mode.state is mode.states[0]:
            return self.ready()
        if not mode.left:
            return Words("Time’s up")
        return Words(figures(mode.time_left(now)), "" if mode.ends.pending else "Paused.")

    def progress(self) -> str:
        return f"paused at {figures(self.mode.left)}"

    def particulars(self, event: "Event") -> str:
        if event.name == events.TURN:
            return f"player {int(event.a) + 1}, {int(event.b) / 1000:g} s"
        return f"{int(event.a) / 1000:g} s" if event.a else ""


class SeatClock(Clock):
    mode: Seats

    def colours(self) -> int:
        seats = len(self.mode.fulls)
        return seats if seats > 1 else 0

    def times(self) -> str:
        fulls = self.mode.fulls
        if len(set(fulls)) > 1:
            return " / ".join(map(spoken, fulls))
        return f"{len(fulls)} × " * (len(fulls) > 1) + spoken(fulls[0])

    def knobs(self) -> dict[str, dict[str, str]]:
        spec, fulls = self.mode.spec, self.mode.fulls
        name, _, argument = spec.partition(":")
        options = argument[len(argument.split("+")[0].split(":")[0]) :]
        players = {
            spec if count == len(fulls) else f"{name}:{count}x{time_text(min(fulls))}{options}": str(count)
            for count in range(1, MAX_SEATS + 1)
        }
        return super().knobs() | {"Players": players}

    def ready(self) -> Words:
        times = self._times(0)
        return Words(times[0], f"{self.label()}. Tap to start.", _parts(times, -1))

    def words(self, now: int) -> Words:
        mode, times = self.mode, self._times(now)
        if mode.state is READY:
            return self.ready()
        whose = f"Player {mode.seat + 1}, {COLOURS[mode.seat]}" if len(times) > 1 else ""
        is_up = not (mode.left or mode.state.awake or mode.state is PAUSED)
        detail = f"Paused. {whose}".strip() if mode.state is PAUSED else whose
        return Words("Time’s up" if is_up else times[mode.seat], detail, _parts(times, mode.seat))

    def progress(self) -> str:
        return "paused at " + " / ".join(self._times(0))

    def time_of(self, seat: int, now: int) -> str:
        return figures(self.mode.time_left(now) if seat == self.mode.seat else self.mode.lefts[seat])

    def _times(self, now: int) -> list[str]:
        return [self.time_of(seat, now) for seat in range(len(self.mode.fulls))]


def _parts(times: list[str], seat: int) -> list[Part]:
    parts = [Part(f"Player {n + 1}", text, COLOURS[n].lower(), n == seat) for n, text in enumerate(times)]
    return parts if len(parts) > 1 else []
