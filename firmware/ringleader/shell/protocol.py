"""The lines that a computer can send, and how each becomes a command: a tuple of words.

`link.Link` acts on those that concern the line itself, and `commands.obey` on the rest.
"""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Mode

HELLO, HELLO_TONES, HELLO_TOOL = HELLOS = ("hello",), ("hello", "tones"), ("hello", "tool")
PING, BYE = ("ping",), ("bye",)
HOST_ON, HOST_OFF, PRESS, RELEASE = ("host", "on"), ("host", "off"), ("press",), ("release",)
LAND, BUTTON_ON, BUTTON_OFF = ("land",), ("button", "on"), ("button", "off")
_READY_MADE = HELLOS + (PING, BYE, HOST_ON, HOST_OFF, PRESS, RELEASE, LAND, BUTTON_ON, BUTTON_OFF)
# What a line is taken for until it has been split into words.
SOME_DO, SOME_SAVE, SOME_OTHER = UNSPLIT = ("do",), ("save",), ("",)

LONGEST_LINE = 1023
BUSY = "busy"  # the one refusal that is worth another try
NOT_NOW = "Nothing would do that now."

_LINE_FEED = const(10)
_RETURN = const(13)
_SPACE = const(32)
_TILDE = const(126)


class Line:
    """Gathers a line byte by byte. Splitting it allocates, so commands that may come while a clock runs are
    only compared with ready-made lines."""

    def __init__(self) -> None:
        self._bytes = bytearray(LONGEST_LINE + 1)
        self._length = 0  # past LONGEST_LINE once the line is beyond saving
        self._ended_length = 0
        self._ready_made: dict[int, dict[bytes, tuple[str, ...]]] = {}  # by length, for few comparisons
        for command in _READY_MADE:
            self._learn(command)

    def learn_actions(self, mode: "Mode") -> None:
        for state in mode.states:
            for action in state.actions:
                if action:
                    self._learn(("do", action.name))

    def hear(self, byte: int) -> bool:
        """Returns whether that ends a line that is worth reading."""
        length = self._length
        if _SPACE <= byte <= _TILDE and length < LONGEST_LINE:
            self._bytes[length] = byte
            self._length = length + 1
        elif byte == _LINE_FEED or byte == _RETURN:  # noqa: SIM109 - a tuple of names is built each time
            self._ended_length, self._length = length, 0
            return 0 < length <= LONGEST_LINE
        else:
            self._length = LONGEST_LINE + 1
        return False

    def glance(self) -> "tuple[str, ...]":
        """The ready-made command that the line is, or else SOME_DO, SOME_SAVE or SOME_OTHER."""
        line, length = self._bytes, self._ended_length
        if candidates := self._ready_made.get(length):
            for text in candidates:
                if line.startswith(text):
                    return candidates[text]
        line[length] = _LINE_FEED  # so that what is left of a longer line can't match
        return SOME_DO if line.startswith(b"do ") else SOME_SAVE if line.startswith(b"save ") else SOME_OTHER

    def split(self) -> "tuple[str, ...]":
        return tuple(bytes(self._bytes[: self._ended_length]).decode().split())

    def _learn(self, command: "tuple[str, ...]") -> None:
        text = b" ".join([word.encode() for word in command])  # making a str is slow: see docs/figures.md
        self._ready_made.setdefault(len(text), {})[text] = command
