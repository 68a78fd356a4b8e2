"""Who draws a dealt card when, on each browser's screen or with pencils.

A phrase is sent at the last beep, with the moment to show it. From then on the browser counts that player's
time itself, so neither its clock nor the network can shorten it, and it hands the drawing in afterwards.
People who share a screen draw on it in turn, a heat each; with pencils they peek first, and draw together.
"""

from ringleader.rules.sketch import game as engine
from ringleader_host.tabletop.sitting import Sitting

from .. import drawings
from ..match import PAPER, SketchMatch
from .timed import Timed


class Heats(Timed):
    game: engine.DealtGame

    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        super().__init__(sitting, match)
        self.stages, self.on_paper = self.game.stages, match.way == PAPER
        self.starts: dict[int, int] = {}  # by seat, on the room's clock
        self.blank: set[int] = set()  # who drew nothing, and may try again
        self.dealt_again: set[int] = set()

    def to_draw(self) -> list[int]:
        """Those who have begun come first."""
        seats = self.playing(seat for seat in self.match.seats if self.stages[seat] != engine.DRAWN)
        return sorted(seats, key=lambda seat: (seat not in self.heat, self.stages[seat] != engine.DRAWING))

    def up_next(self) -> list[int]:
        first: dict[str, int] = {}
        for seat in self.to_draw():
            first.setdefault(self.sitting.token_of(seat), seat)
        seats = self.to_draw() if self.on_paper else first.values()
        return [seat for seat in seats if self.sitting.is_here(seat) and self.stages[seat] != engine.DRAWING]

    def next_heat(self) -> list[int]:
        return [] if any(map(self.must_read, self.up_next())) else self.up_next()

    def peeks(self, seat: int) -> bool:
        return self.on_paper and not self.sitting.is_private(seat)

    def must_read(self, seat: int) -> bool:
        return (self.match.rules.read_first or self.peeks(seat)) and self.stages[seat] == engine.READY

    def wait_of(self, seat: int) -> int:
        return super().wait_of(seat) if self.on_paper else 0

    def deal(self) -> None:
        for seat in self.heat:
            if (engine.DING, seat) in self.game.legal_moves:
                self.starts[seat] = self.ding_at + 1000 * self.wait_of(seat)
                self.sitting.claim(seat)
                self.match.apply((engine.DING, seat))
        self.match.save()

    def deal_again(self, seat: int) -> None:
        self.blank.discard(seat)
        self.dealt_again.add(seat)
        self.match.play(engine.CANCEL, seat)

    def hand_in(self, seat: int, sent: str) -> None:
        if self.on_paper:
            self.match.hand_in(seat, "")
        elif drawings.is_blank(drawings.checked(sent)):
            self.blank.add(seat)
        else:
            self.match.hand_in(seat, sent)

    def buzz(self) -> None:
        for seat in filter(self.peeks, self.heat):
            if self.stages[seat] == engine.DRAWING:
                self.match.hand_in(seat, "")

    def cancelled(self) -> None:
        for seat in self.heat:
            if self.stages[seat] == engine.DRAWING:
                self.deal_again(seat)

    def settle(self) -> None:
        for seat in self.to_draw():
            if self.peeks(seat) and self.stages[seat] == engine.DRAWING and seat not in self.heat:
                self.deal_again(seat)  # the server stopped under the timer
        if all(seat in self.blank for seat in self.to_draw() if seat in self.heat):
            self.end()
        if not self.to_draw():
            for seat in sorted(self.match.absent):
                if self.stages[seat] != engine.DRAWN:
                    self.match.play(engine.BUZZ, seat)
        super().settle()


def go_of(match: SketchMatch, seat: int) -> str:
    """The name of the move that hands a drawing in. Each new card has its own."""
    return f"drawing {seat}.{match.moves.count((engine.CANCEL, seat))}"
