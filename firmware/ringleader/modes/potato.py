"""Hot potato: `potato:20s-60s` buzzes after a secret time between the two."""

from ..kit import events, pictures, sounds
from ..kit.actions import MENU, NOTHING, START, Action, State
from ..kit.countdown import BUZZING
from ..kit.deadline import Deadline
from ..kit.mode import Mode
from ..kit.ring import AMBER, BRIGHT, DIM, RED, Ring
from ..kit.sectors import SECTORS
from ..kit.settings import SettingError
from ..kit.spec import SHORTEST_MS, time_of, time_text

HOP_MS = 500
_TICK_TOCK = (sounds.tune(12, sounds.SO), sounds.tune(12, sounds.DO))

CANCEL = Action("cancel", "cancel", RED + DIM)

READY = State("Ready", START, START, MENU)
TICKING = State("Ticking", NOTHING, CANCEL, MENU, awake=True)
BURNT = State("Time's up", START, START, MENU)


class Potato(Mode):
    """Its light and its ticking depend only on the time since the start, so they give nothing away."""

    title = "Hot potato"
    example = "potato:20s-60s"
    states = (READY, TICKING, BUZZING, BURNT)
    fields = ("hops", "next_hop", "ends")
    steps = (15, 30, 60, 90, 120, 180)
    runs_behind_menu = True

    def configure(self, argument: str) -> None:
        shortest, dash, longest = argument.partition("-")
        if not dash:
            raise SettingError("It needs a shortest and a longest time.")
        self.shortest, self.longest = time_of(shortest), time_of(longest)
        if self.shortest >= self.longest:
            raise SettingError("The first time must be the shorter.")
        self.number = self.longest // 1000
        self.hops = 0
        self.next_hop = Deadline()
        self.ends = Deadline()  # the ticking, and then the buzz

    def stepped(self, number: int) -> str:
        shortest = max(SHORTEST_MS, self.shortest * number // self.longest * 1000)
        return f"{time_text(shortest)}-{time_text(number * 1000)}"

    def perform(self, action: Action, now: int) -> None:
        kit = self.kit
        if action is START:
            self.state, self.hops = TICKING, 0
            self.next_hop.set(now, HOP_MS)
            self.ends.set(now, self.shortest + kit.chance.below(self.longest - self.shortest + 1))
            kit.voice.play(sounds.BEEP, now)
            kit.report(events.STARTED, 0, 0)
        elif action is CANCEL:
            self.state = READY
            self.ends.clear()
            kit.voice.play(sounds.CANCEL, now)
            kit.report(events.CANCELLED, 0, 0)

    def update(self, now: int) -> int:
        if self.ends.passed(now):
            self.state = BUZZING if self.state is TICKING else BURNT
            if self.state is BUZZING:
                self.ends.set(now, sounds.BUZZ_MS)
                self.kit.buzz(now)
        if self.state is not TICKING:
            self.next_hop.clear()
        while self.next_hop.passed(now):
            self.hops += 1
            self.next_hop.set(self.next_hop.at, HOP_MS)
            self.kit.voice.play(_TICK_TOCK[self.hops % 2], now)
        return min(self.ends.wait(now), self.next_hop.wait(now))

    def draw_number(self, ring: Ring) -> None:
        pictures.set_time(ring, self.number, AMBER)

    def draw(self, ring: Ring) -> None:
        if self.state is READY:
            self.draw_number(ring)
        elif self.state is TICKING:
            pictures.sector(ring, self.hops % SECTORS, AMBER + BRIGHT)
        else:
            pictures.stop(ring)
