from ringleader.modes import bank

from .clocks import SeatClock, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..entries import Event


class Bank(SeatClock):
    mode: bank.Bank

    def describe(self) -> str:
        mode = self.mode
        extra = f" + {spoken(mode.extra)}" if mode.extra else ""
        return f"Chess {self.times()}{extra}" + " delay" * mode.delays + ", overtime" * mode.has_overtime

    def time_of(self, seat: int, now: int) -> str:
        minutes = self.mode.minutes_over[seat]
        return f"{minutes} min over" if minutes else super().time_of(seat, now)

    def particulars(self, event: "Event") -> str:
        if event.name == bank.OVERTIME_EVENT:
            return f"player {int(event.a) + 1}, minute {event.b}"
        return super().particulars(event)
