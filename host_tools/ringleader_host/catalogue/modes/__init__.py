"""What only a computer needs to know of a mode. It is optional: a file named like the mode's own, with a
subclass of `Profile` that is named like the mode's class. All of it runs on MicroPython too, for the page."""

from ringleader import modes
from ringleader.kit.mode import Mode
from ringleader.kit.sectors import TOP_NUMBER, led_degrees
from ringleader.kit.settings import SettingError
from ringleader.rules.dial import COLOURS
from ringleader.shell.steps import variants
from ringleader_host.base.portable import Value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from ringleader_host.puck.entries import Event

COLOUR_NAMES = [name.lower() for name in COLOURS] + ["red", "teal", "grey", "orange", "purple"]


class Part(Value):
    """One of the figures beside a headline: a player's time, or a die."""

    def __init__(self, name: str, text: str, colour: str, current: bool = False) -> None:
        self.name, self.text, self.colour, self.current = name, text, colour, current


class Words(Value):
    def __init__(self, headline: str, detail: str = "", parts: "Iterable[Part]" = ()) -> None:
        self.headline, self.detail, self.parts = headline, detail, tuple(parts)

    def __iter__(self) -> "Iterator[str]":
        """The two lines."""
        return iter((self.headline, self.detail))


SPINNING = Words("…", "Spinning")


class Mark(Value):
    """A wedge on a face of the tool's own. It lights `span` LEDs from `first`.

    `colour` is one of COLOUR_NAMES. `edges` are in degrees from twelve o'clock, if they aren't its LEDs'.
    """

    def __init__(
        self,
        text: str,
        first: int,
        span: int = 1,
        colour: str = "",
        edges: "tuple[float, float] | None" = None,
    ) -> None:
        self.text, self.first, self.span, self.colour, self.edges = text, first, span, colour, edges

    def degrees(self, leds: int) -> "tuple[float, float]":
        return self.edges or self._lit(leds, 0)

    def outline(self, leds: int, lights: float, inner: float, outer: float) -> "list[tuple[float, float]]":
        """Each corner's radius and degrees. An LED can't be split, so the wedge has its true width from
        `outer` to `inner`, and then narrows to its own LEDs."""
        start, end = self.degrees(leds)
        foot = _along(lights, *self._lit(leds, 0.3))
        return _along(outer, start, end) + [(inner, end)] + foot[::-1] + [(inner, start)]

    def _lit(self, leds: int, margin: float) -> "tuple[float, float]":
        first = self.first - 0.5
        return led_degrees(first + margin, leds), led_degrees(first + self.span - margin, leds)


def _along(radius: float, start: float, end: float) -> "list[tuple[float, float]]":
    """Close enough together to look round."""
    steps = int(end - start) // 2 + 1
    return [(radius, start + (end - start) * step / steps) for step in range(steps + 1)]


class Profile:
    """A tool's names and words. Every method has a default.

    `mode` is a specimen that never runs. Before `words` or `progress` is called, it is restored from the
    tool's value. That way a profile serves a real puck as well as a simulated one.
    """

    number_name = "Number"  # a heading for the mode's `steps`
    reads_on_dial = False  # its results are on the spinner's dial
    reads_on_numbers = True  # it is played by the numbers at the LEDs, so the dial must give way to them
    tells_time = False  # it shows its set time when it is ready

    def __init__(self, mode: Mode) -> None:
        self.mode, self.settings = mode, mode.kit.settings
        self.title = ""  # from a preset
        self.labels: Sequence[str] = ()  # the same: a name for each result

    def label(self) -> str:
        return self.title or self.describe()

    def describe(self) -> str:
        """Its name on a shelf where no game names it. It should tell its spec from others: "Sand 3 min"."""
        return self.mode.title

    def knobs(self) -> dict[str, dict[str, str]]:
        """What the simulator lets people turn: by each knob's heading, its words by spec."""
        specs = variants(self.mode.spec, self.settings).values() if self.mode.steps else ()
        return (
            {self.number_name: {mode.spec: self.number_words(mode.number) for mode in self.fitting(specs)}}
            if specs
            else {}
        )

    def number_words(self, number: int) -> str:
        """One of the mode's `steps`, on a knob."""
        return str(number)

    def fitting(self, specs: "Iterable[str]") -> "Iterator[Mode]":
        """A specimen of each spec that the ring is large enough for."""
        for spec in specs:
            try:
                yield modes.specimen(spec, self.settings)
            except SettingError:
                continue

    def numbers(self) -> "Iterable[int]":
        """All that it can light on the shared face, its set time aside. The others are left off."""
        return range(1, TOP_NUMBER + 1)

    def has_doubles(self) -> bool:
        """Whether it can light that word."""
        return False

    def can_wait(self) -> bool:
        """Whether it can have a game to come back to, which the menu may offer by number."""
        return False

    def colours(self) -> int:
        """How many of the players' colours it uses."""
        return 0

    def marks(self) -> list[Mark]:
        """The wedges of a face of its own. With none, it is read on the shared face."""
        return []

    def label_count(self) -> int:
        """How many labels it takes. Ask before it is given any."""
        return len(self.marks())

    def counted_names(self) -> "tuple[str, ...]":
        """What one beep stands for, two, and so on. Empty if the number says it all."""
        return tuple(self.labels)

    def ready(self) -> Words:
        """What the screen says before anything has happened."""
        return Words(self.mode.title)

    def words(self, now: int) -> Words:
        """What the screen says at `now`."""
        state = self.mode.state
        return self.ready() if state is self.mode.states[0] else Words(state.title, self.label())

    def progress(self) -> str:
        """How far a game that is kept has got: "paused at 1:30"."""
        return self.mode.state.title.lower()

    def particulars(self, event: "Event") -> str:
        """What a trace prints after the event's name."""
        return " ".join(str(value) for value in (event.a, event.b) if value)


def profile_of(mode: Mode) -> Profile:
    module, name = __name__ + "." + type(mode).__module__.rpartition(".")[2], type(mode).__name__
    try:
        kind: type[Profile] = getattr(__import__(module, None, None, (name,)), name)
    except ImportError as error:
        if f"'{module}'" not in str(error):
            raise
        kind = Profile
    return kind(mode)
