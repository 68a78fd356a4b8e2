from .clocks import SeatClock


class Turns(SeatClock):
    def describe(self) -> str:
        return f"Turns {self.times()}"
