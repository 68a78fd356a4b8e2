"""The timed part of a round. The puck keeps the time, and the game only hears its events."""

from functools import partial

from htpy import Node, b, div, li, span, ul

from ringleader import modes
from ringleader.kit import events
from ringleader.modes import timer
from ringleader_host.puck.entries import Event
from ringleader_host.tabletop.match import listed
from ringleader_host.tabletop.puck_picture import puck_picture
from ringleader_host.tabletop.screen import Screen

from .step import Step

_NOT_WORTH_STOPPING_MS = 700  # so near the buzz, let it sound


class Timed(Step):
    """One run of the timer is a heat. A subclass says who is in the next, and makes the moves."""

    ding_at = 0  # on the room's clock
    _seconds_gone = 0

    def next_heat(self) -> list[int]:
        """Empty if it can't start yet."""
        raise NotImplementedError

    def deal(self) -> None:
        """The last beep has sounded."""

    def buzz(self) -> None:
        """The time is up, or everybody has finished."""

    def cancelled(self) -> None:
        """Somebody has stopped the timer."""

    def seconds_of(self, seat: int) -> int:
        return self.match.rules.seconds_of(self.names[seat])

    def longest(self) -> int:
        return max(map(self.seconds_of, self.heat or self.next_heat()), default=self.match.rules.seconds)

    def wait_of(self, seat: int) -> int:
        """People who look at paper must all stop at the one buzz, so those with less time start later."""
        return self.longest() - self.seconds_of(seat)

    def settle(self) -> None:
        if not self.heat:
            self.puck.set("seconds", self.longest())
            self.puck.set("ticking", "on" if any(map(self.wait_of, self.next_heat())) else None)
        self.puck.let_button_act(bool(self.heat or self.next_heat()))

    def update(self) -> bool:
        before, self._seconds_gone = self._seconds_gone, (self.sitting.room.now - self.ding_at) // 1000
        return bool(self.heat) and self._seconds_gone != before

    def can_start(self) -> bool:
        return bool(self.next_heat()) and not self.heat and self.puck.screen.device.at_rest

    def onward(self) -> None:
        if self.can_start():
            self.puck.send("do", "start")

    def end(self) -> None:
        if not self.heat:
            return
        if self.ding_at + self.longest() * 1000 - self.sitting.room.now > _NOT_WORTH_STOPPING_MS:
            self.puck.send("do", "cancel")
        self.buzz()
        self.heat = ()

    def hear(self, event: Event) -> None:
        if (event.name, event.a) == (timer.BEEP, 1):
            self.heat = tuple(self.next_heat())
            self.ding_at = self.puck.time_of(event) + timer.BEEPS * timer.SECOND_MS
            if not self.heat:  # a press that crossed with the game's no longer being ready
                self.puck.send("do", "cancel")
        elif self.heat and (event.name, event.a) == (timer.BEEP, timer.BEEPS):
            self.deal()
        elif self.heat and event.name in (events.BUZZ, events.CANCELLED):
            (self.buzz if event.name == events.BUZZ else self.cancelled)()
            self.heat = ()
        else:
            super().hear(event)

    def start_button(self, screen: Screen) -> Node:
        start = self.onward if self.can_start() else None
        return self.lead(screen, "Start the timer", start, of=self.ding_at)

    def all_done_button(self, screen: Screen) -> Node:
        """Not while anybody is still waiting to begin."""
        have_begun = self._seconds_gone >= max(map(self.wait_of, self.heat))
        return screen.is_table and have_begun and screen.button("We’re all done", self.end, "primary large")

    def seconds_to_wait(self, seat: int) -> int:
        return self.wait_of(seat) - self._seconds_gone if seat in self.heat else 0

    def clock(self) -> Node:
        waits = sorted(set(map(self.wait_of, self.heat)))
        if self._seconds_gone < 0:
            return [div(".count")[-self._seconds_gone], div(".cue")["Get ready…"]]
        if len(waits) == 1:
            return [div(".count")[max(0, self.longest() - self._seconds_gone)], div(".cue")["Draw!"]]
        cues = []
        for wait in waits:
            who = listed([self.names[seat] for seat in self.heat if self.wait_of(seat) == wait])
            left = wait - self._seconds_gone
            cues.append(li(class_={"now": left <= 0})[span[who], b[f"Wait {left}" if left > 0 else "Draw!"]])
        return ul(".cues")[cues]

    def with_puck(self, screen: Screen, content: Node) -> Node:
        if not screen.is_table:
            return div(".timed")[content]
        cancel = partial(self.puck.send, "do", "cancel")
        return div(".timed")[
            content,
            div(".beside")[
                puck_picture(screen, self.puck, (modes.TIMER,), "Hold to cancel" if self.heat else "Start"),
                self.heat and screen.button("Cancel", cancel, key="Escape", of=self.ding_at),
            ],
        ]
