from ringleader.kit import events
from ringleader.kit.actions import TURNING
from ringleader.modes import dice, sand, wheel

from . import SPINNING, Mark, Words, profile_of
from .clocks import Clock, figures, spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ringleader_host.puck.entries import Event

    from .decks import Dealer

_LOTTERY_EVENTS = (dice.DIE, dice.ROLL_EVENT, wheel.WHEEL, events.SHUFFLED)


class Sand(Clock):
    mode: sand.Sand

    def describe(self) -> str:
        lottery = self.lottery()
        return f"Sand {spoken(self.mode.full)}" + (" + " + lottery.describe().lower() if lottery else "")

    def ready(self) -> Words:
        return Words(figures(self.mode.full), f"{self.title or self.mode.title}. Tap to start.")

    def words(self, now: int) -> Words:
        mode, lottery = self.mode, self.lottery()
        if mode.state is TURNING:
            return SPINNING
        if not (lottery and mode.state is mode.states[0] and lottery.mode.result >= 0):
            return super().words(now)
        said = lottery.result()
        return lottery.with_deck(Words(said.headline, f"Tap to start {spoken(mode.full)}.", said.parts))

    def progress(self) -> str:
        pause = [super().progress()] if self.mode.is_paused() else []
        lottery = self.lottery()
        return ", ".join(pause + ([lottery.progress()] if lottery and lottery.mode.has_game() else []))

    def particulars(self, event: "Event") -> str:
        lottery = self.lottery() if event.name in _LOTTERY_EVENTS else None
        return lottery.particulars(event) if lottery else super().particulars(event)

    def numbers(self) -> "Iterable[int]":
        lottery = self.lottery()
        return lottery.numbers() if lottery else ()

    def has_doubles(self) -> bool:
        lottery = self.lottery()
        return bool(lottery and lottery.has_doubles())

    def marks(self) -> list[Mark]:
        lottery = self.lottery()
        return lottery.marks() if lottery else []

    def lottery(self) -> "Dealer | None":
        """Of its die or wheel, which a game's labels belong to."""
        if not self.mode.lottery:
            return None
        profile: Dealer = profile_of(self.mode.lottery)  # type: ignore[assignment]
        profile.labels = self.labels
        return profile
