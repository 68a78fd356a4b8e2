"""The puck's end of the line to a computer, without I/O. docs/link.md describes the protocol."""

from ..kit import events
from ..kit.deadline import Deadline, soonest
from . import protocol
from .outbox import BYE, DID, EVENT, NO, OK, TICK, TONE, Outbox
from .port import Port

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import StringIO

    from ..kit.actions import Action
    from ..kit.ring import Ring
    from .device import Device
    from .remote_control import RemoteControl

TICK_MS = 250
HOST_LAPSES_MS = 5000  # without a ping
LISTENER_LAPSES_MS = 60_000


class Link(Port):
    """The device's `Port` while it is `listening`.

    The driver calls `begin_step` before each step, gives each byte to `line.hear`, calls `answer` when that
    says so, and steps again at once when it finds `stirred` set.
    """

    def __init__(self, device: "Device", text: "StringIO") -> None:
        self._now = 0
        self.listening = False  # nothing is written until a computer says hello
        self.pressed = False  # the computer's finger on the button
        self.stirred = False  # a command has changed the device
        self.line = protocol.Line()
        self.outbox = Outbox(device, text)
        self._device = device
        self._remote: RemoteControl | None = None  # until a computer does more than listen
        self._hello: tuple[str, ...] = protocol.HELLO  # which says what else the computer wants
        self._tick = Deadline()
        self._lapses = Deadline()
        self._deadlines = (self._tick, self._lapses)

    def begin_step(self, now: int) -> None:
        self._now, self.stirred = now, False

    def event(self, name: str, a: "int | str", b: "int | str") -> None:
        self._say(EVENT, name, a, b)
        if self._hello is protocol.HELLO_TOOL and name != events.PRESS:
            self.outbox.note_tool()

    def tone(self, hz: int, duty: int) -> None:
        if self._hello is protocol.HELLO_TONES:
            self._say(TONE, hz if duty else 0, duty, None)

    def frame(self, ring: "Ring") -> None:
        self.outbox.note_frame(self._now)

    def pressed_for(self, action: "Action") -> None:
        self._say(DID, action.name, None, None)

    def update(self, now: int, wait: int) -> int:
        """Returns the time until it next needs this, or `wait` if that is sooner."""
        self._now = now
        if self._remote and self._remote.take_back(now):
            self.stirred = True
        if not self.listening:
            return wait
        if self._tick.passed(now):
            self._tick.set(now, TICK_MS)
            self._say(TICK, None, None, None)
        if self._lapses.passed(now):
            self._hang_up()
            return 0
        return soonest(self._deadlines, now, wait)

    def answer(self, now: int) -> None:
        self._now, command = now, self.line.glance()
        if command in protocol.HELLOS:
            self._give_up_charge()
            self.listening, self._hello = True, command
            self.outbox.greet(now)
            if command is protocol.HELLO_TOOL:
                self.outbox.note_tool()
            self._tick.set(now, TICK_MS)
        elif not self.listening:
            return
        elif command is protocol.BYE:
            self._hang_up()
        elif command is not protocol.PING:
            refusal = self._obey(command)
            self._say(NO if refusal else OK, refusal or None, None, None)
            if refusal:  # so that nonsense keeps nobody in charge
                return
        self._lapses.set(now, HOST_LAPSES_MS if self._device.loan.takes_commands() else LISTENER_LAPSES_MS)

    def _obey(self, command: "tuple[str, ...]") -> str:
        """Returns why not, or nothing."""
        device, remote = self._device, self._remote
        if command is protocol.HOST_ON or command is protocol.SOME_SAVE:
            if not device.is_calm() or device.keeper.has_unsaved_settings():  # or a game's would be saved
                return protocol.BUSY
            from .remote_control import RemoteControl  # most pucks never need it, and start-up would wait

            remote = self._remote = remote or RemoteControl(device, self.line)
        elif not (remote and device.loan.takes_commands()):
            return "Send `host on` first."
        if command is protocol.HOST_OFF:
            self._give_up_charge()
        elif command is protocol.PRESS or command is protocol.RELEASE:
            if device.button.down != self.pressed:  # the last move has yet to be believed
                return protocol.BUSY
            self._press(command is protocol.PRESS)
        else:
            refusal = remote.obey(command, self._now)
            self.stirred = remote.stirred
            return refusal
        return ""

    def _give_up_charge(self) -> None:
        self._device.loan.recall()
        self._press(False)

    def _press(self, pressed: bool) -> None:
        if pressed != self.pressed:
            self.pressed, self.stirred = pressed, True

    def _hang_up(self) -> None:
        self._give_up_charge()
        self.listening = False
        if not self.outbox.note(self._now, BYE, None, None, None):
            self.outbox.clear()
            self.outbox.note(self._now, BYE, None, None, None)

    def _say(self, kind: str, a: "int | str | None", b: "int | str | None", c: "int | str | None") -> None:
        if self.listening and not self.outbox.note(self._now, kind, a, b, c):
            self._hang_up()  # rather than leave a gap that the computer can't see
