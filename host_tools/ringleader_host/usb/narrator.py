"""Words for a real puck, which may have a mode that we don't know."""

import contextlib

from ringleader.kit import events
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.modes import Words
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck.entries import Event

from .lines import Greeting, Tool

_NOT_AS_EXPECTED = (ValueError, LookupError, TypeError, AttributeError)


class RemoteNarrator(Narrator):
    def __init__(self, greeting: Greeting) -> None:
        super().__init__(greeting.settings, presets.profile)
        self._knows_mode = True
        self._so_far = Words(greeting.state, greeting.spec)  # for want of anything better
        self._tool = Tool(greeting.ms, "")
        self.hear(greeting.mode_event())

    def see(self, tool: Tool) -> None:
        self._tool = tool

    def hear(self, event: Event) -> None:
        if event.name not in (events.PRESS, events.RELEASE, events.MODE):
            self._so_far = Words(event.name.capitalize(), _plainly(event))
        try:
            super().hear(event)
        except _NOT_AS_EXPECTED:
            self._knows_mode, self.slot = False, None
        else:
            if event.name == events.MODE:
                self._knows_mode = True

    def latest_words(self, now: int) -> Words:
        with contextlib.suppress(*_NOT_AS_EXPECTED):
            if self._knows_mode:
                return self.words(now, self._tool.value, now - self._tool.ms)
        return self._so_far

    def particulars(self, event: Event) -> str:
        with contextlib.suppress(*_NOT_AS_EXPECTED):
            if self._knows_mode:
                return super().particulars(event)
        return _plainly(event)


def _plainly(event: Event) -> str:
    return " ".join(str(value) for value in (event.a, event.b) if value)
