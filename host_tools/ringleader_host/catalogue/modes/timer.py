from ringleader.kit import events
from ringleader.modes import timer

from . import Profile, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from ringleader_host.puck.entries import Event


class Timer(Profile):
    mode: timer.Timer
    reads_on_numbers = False  # its seconds are a setting, and no result

    def numbers(self) -> "Iterable[int]":
        return (self.settings.seconds,)

    def ready(self) -> Words:
        return Words("Timer", f"{self.settings.seconds} seconds to draw, from the ding.")

    def words(self, now: int) -> Words:
        mode = self.mode
        if not mode.buzz_second:
            return self.ready()
        if mode.second >= mode.buzz_second:
            return Words("Stop!" if mode.state is timer.BUZZING else "Time’s up", "Pencils down.")
        if mode.state is timer.READY:
            return Words("Cancelled", "The round was stopped.")
        if mode.second < timer.BEEPS:
            return Words(str(timer.BEEPS - mode.second), "Get ready…")
        return Words("Draw!", f"You have {mode.buzz_second - timer.BEEPS} seconds.")

    def particulars(self, event: "Event") -> str:
        if event.name == events.CANCELLED:
            return "after the ding" if event.a else "before the ding"
        return super().particulars(event)
