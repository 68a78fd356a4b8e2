"""The on-screen puck as the real one's twin.

The core is deterministic. So the twin obeys each command when the puck says that it did, runs only as far as
the puck's stamps, and gives the same events. It can then carry on alone from any moment.
"""

import contextlib
from collections import deque
from collections.abc import Callable, Mapping

from ringleader.kit import events
from ringleader.kit.settings import SettingError
from ringleader.shell.loan import LENT_WITH_BUTTON

from ..entries import Event
from ..live import LiveDevice
from .lines import Did
from .session import Answer, Command, Session

_AT_ONCE = ("set", "button")  # no moment depends on these, and a game may read them back
_FINGER = ("press", "release")  # what these lead to comes back as a `Did`


class Twin:
    """`live` must be at the beginning of its mode, which is opened on the puck with `shared` settings."""

    def __init__(
        self,
        live: LiveDevice,
        session: Session,
        shared: Mapping[str, int | str],
        on_event: Callable[[Event], object],
    ) -> None:
        self.session = session
        self.problem = ""  # why it can't go on
        self._live, self._on_event = live, on_event
        self._pending: deque[Command] = deque()
        self._offset: int | None = None  # the twin's clock less the puck's, once the mode is open on both
        self._forward("button", "off")
        if session.greeting and session.settings.ticking != session.greeting.settings.ticking:
            shared = {"ticking": session.greeting.settings.ticking, **shared}  # an earlier screen changed it
        for key, value in shared.items():
            self._forward("set", key, value)
        self._opening = self._forward("open", live.device.mode.spec)
        self._forward("button", "on" if live.device.loan.state == LENT_WITH_BUTTON else "off")

    @property
    def is_waiting(self) -> bool:
        """For the puck to obey."""
        return bool(self._pending)

    def send(self, *command: object) -> None:
        if command[0] in _AT_ONCE:
            self._live.send(*command)
        self._forward(*command)

    def follow(self) -> bool:
        """Returns whether the puck had any news."""
        inbox, news = self.session.inbox, False
        while inbox and not self.problem:
            message, news = inbox.popleft(), True
            if self._offset is not None:
                self._live.catch_up(message.ms + self._offset)
            if isinstance(message, Answer):
                self._take_answer(message)
            elif isinstance(message, Event):
                self._on_event(message)
                if message.name == events.CRASHED:
                    self.problem = "It has crashed. Run: ringleader doctor"
            elif isinstance(message, Did) and self._offset is not None:
                self._obey("do", message.action)
        return news

    def carry_on_alone(self) -> None:
        """Does what the puck was asked and hasn't confirmed."""
        for command in self._pending:
            if command is not self._opening and command.words[0] not in _AT_ONCE + _FINGER:
                with contextlib.suppress(SettingError):
                    self._live.send(*command.words)
        self._pending.clear()

    def _forward(self, *command: object) -> Command:
        self._pending.append(self.session.send(*command))
        return self._pending[-1]

    def _take_answer(self, answer: Answer) -> None:
        if not self._pending or answer.command is not self._pending[0]:  # an earlier screen's
            return
        verb = answer.command.words[0]
        if answer.refusal and not self._came_too_late(answer.command):
            self.problem = answer.refusal
            return
        self._pending.popleft()
        if answer.command is self._opening:
            self._offset = self._live.now - answer.ms
        if not answer.refusal and verb not in _AT_ONCE + _FINGER:
            self._obey(*answer.command.words)

    def _came_too_late(self, command: Command) -> bool:
        """Like a cancel that crossed with the buzz: the twin would refuse it too."""
        possible = [action.name for action in self._live.device.front.shown.state.actions if action]
        return command.words[0] == "do" and command.words[1] not in possible

    def _obey(self, *command: str) -> None:
        try:
            self._live.send(*command)
        except SettingError:
            self.problem = "Its firmware differs from this program. Run: ringleader flash"
        self._live.catch_up(self._live.now)
