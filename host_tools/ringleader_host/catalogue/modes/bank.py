from ringleader.kit.sectors import TOP_NUMBER
from ringleader.modes import bank

from .clocks import SeatClock, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ringleader_host.puck.entries import Event


class Bank(SeatClock):
    mode: bank.Bank

    def describe(self) -> str:
        mode = self.mode
        extra = f" + {spoken(mode.extra)}" if mode.extra else ""
        return f"Chess {self.times()}{extra}" + " delay" * mode.delays + ", overtime" * mode.has_overtime

    def numbers(self) -> "Iterable[int]":
        """The minutes over."""
        return range(1, TOP_NUMBER + 1) if self.mode.has_overtime else ()

    def time_of(self, seat: int, now: int) -> str:
        minutes = self.mode.minutes_over[seat]
        return f"{minutes} min over" if minutes else super().time_of(seat, now)

    def particulars(self, event: "Event") -> str:
        if event.name == bank.OVERTIME_EVENT:
            return f"player {int(event.a) + 1}, minute {event.b}"
        return super().particulars(event)
