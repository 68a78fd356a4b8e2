from ringleader.modes import potato

from . import Words
from .clocks import Clock, spoken


class Potato(Clock):
    mode: potato.Potato  # type: ignore[assignment]
    number_name = "At most"

    def ready(self) -> Words:
        return Words(
            self.label(), f"It buzzes after {spoken(self.mode.shortest)} to {spoken(self.mode.longest)}."
        )

    def words(self, now: int) -> Words:
        if self.mode.state is potato.TICKING:
            return Words("Pass it on!", "Nobody knows how long is left.")
        return self.ready() if self.mode.state is potato.READY else Words("Too hot!", "Who is holding it?")
