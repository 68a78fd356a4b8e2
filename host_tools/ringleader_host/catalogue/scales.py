"""What a shelf's lights can point at, which is all that its face shows. It runs on MicroPython too."""

from ringleader import modes
from ringleader.kit.pictures import WORD
from ringleader.kit.ring import BRIGHT, Ring
from ringleader.kit.sectors import DOUBLES, MINUTES, SECONDS, SECTORS, sector_start
from ringleader.kit.settings import LIGHTS, SECONDS_PRESETS, SOUNDS, SettingError, Settings
from ringleader.shell import settings_file
from ringleader.shell.shelf import MAX_DISCARDED, slots_of
from ringleader.shell.steps import variants
from ringleader_host.base.portable import Value

from .modes import Profile, profile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Piece = tuple[str, tuple[int, ...]]  # a method of faceplate.scale_art.ScaleArt, and its arguments

ALONE, BESIDE, OWN_ROW = 0, 1, 2  # how the dial's colours and its numbers share their band


class Scales(Value):
    def __init__(
        self,
        numbers: "Iterable[int]" = (),
        words: "Iterable[int]" = (),
        adds_up: bool = False,
        colours: int = 0,
        dial: int = 0,
        dial_leads: bool = False,
    ) -> None:
        self.numbers = tuple(sorted(numbers))  # of those that can be printed at an LED
        self.words = tuple(sorted(words))  # of MINUTES, SECONDS and DOUBLES
        self.adds_up = adds_up  # some number takes more than one light
        self.colours = colours  # how many of the players', from the first
        self.dial = dial  # the spinner's highest number, or 0
        # Whichever leads is large. The other gives way: the numbers by being small, the dial by using pips.
        self.dial_leads = dial_leads

    def pieces(self) -> "Iterator[Piece]":
        """What is drawn for them. The page lays together the same pieces as a printed face."""
        dial, leads = self.dial, int(self.dial_leads)
        sharing = ALONE if not (dial and self.colours) else BESIDE if dial == SECTORS else OWN_ROW
        for sector in range(self.colours):
            yield "colour", (sector, sharing, leads)
        for index in range(dial):
            is_alone = sharing == BESIDE and index >= self.colours
            yield "spin", (index + 1, dial, ALONE if is_alone else sharing, leads)
        for number in self.numbers:
            yield "number", (number, leads)
        for sector in self.words:
            yield "word", (sector, leads)
        if self.adds_up:
            yield "add_up", (leads,)


def of_shelf(settings: Settings, open_tool: str = "") -> Scales:
    """With all that the menu can show, and with the open tool, which a computer may have set."""
    slots = slots_of(settings.shelf)
    specs, steps = set(slots) | {settings.game, settings.slot, open_tool}, "seconds" in slots
    if steps and modes.name_in(settings.own_game) in map(modes.name_in, specs):
        specs.add(settings.own_game)
    tally = _Tally(settings)
    tally.count_to(len(SOUNDS) * ("sound" in slots))
    tally.count_to(len(LIGHTS) * ("light" in slots))
    for profile in _fitting(specs, settings):
        tally.add(profile, steps)
        tally.count_to(MAX_DISCARDED * profile.can_wait())
    return tally.scales()


def of_tools(specs: "Iterable[str]", settings: Settings) -> Scales:
    """Of these as they are, with no menu."""
    tally = _Tally(settings)
    for profile in _fitting(specs, settings):
        tally.add(profile, False)
    return tally.scales()


def of_wheel(profile: Profile) -> Scales:
    """For a wheel's own face: the time of the sand timer that it belongs to, if any, in small numbers."""
    tally = _Tally(profile.settings)
    if profile.tells_time:
        tally.add(profile, "seconds" in slots_of(profile.settings.shelf))
    return Scales(tally.lit, tally.words, tally.adds_up, dial_leads=True)


def _steps_of(profile: Profile) -> "Iterator[Profile]":
    """What the menu's Seconds makes of it. For a tool with no number of its own, that is the timer's time."""
    spec, settings = profile.mode.spec, profile.settings
    if profile.mode.number:
        yield from _fitting(variants(spec, settings).values(), settings)
        return
    stepped = settings_file.read(settings_file.to_text(settings).encode())
    for seconds in set(SECONDS_PRESETS) | {settings.seconds, settings.own_seconds}:
        stepped.seconds = seconds
        yield from _fitting([spec], stepped)


def _fitting(specs: "Iterable[str]", settings: Settings) -> "Iterator[Profile]":
    for spec in specs:
        try:
            mode = modes.specimen(spec, settings)
        except SettingError:  # a setting's place in the menu, or a tool that this ring has no room for
            continue
        yield profile_of(mode)


class _Tally(Ring):
    """Notes what tools use. It stands in for the ring, to see what the puck's own pictures light."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings if settings.ring_leds() else Settings())
        self.lit: set[int] = set()
        self.words: set[int] = set()
        self.adds_up = self._numbers_lead = False
        self._colours = self._dial = 0

    def add(self, tool: Profile, with_steps: bool) -> None:
        for profile in _steps_of(tool) if with_steps else [tool]:
            for number in profile.numbers():
                self.show_number(number, BRIGHT)
            if with_steps or profile.tells_time:
                profile.mode.draw_number(self)
            if profile.has_doubles():
                self.words.add(DOUBLES)
        self._colours = max(self._colours, tool.colours())
        self._dial = tool.settings.dial if tool.reads_on_dial else self._dial
        self._numbers_lead = self._numbers_lead or tool.reads_on_numbers

    def count_to(self, last: int) -> None:
        for number in range(1, last + 1):
            self.show_number(number, BRIGHT)

    def scales(self) -> Scales:
        dial_leads = bool(self._dial) and not self._numbers_lead
        return Scales(self.lit, self.words, self.adds_up, self._colours, self._dial, dial_leads)

    def paint(self, first: int, count: int, ink: int) -> None:
        for sector in (MINUTES, SECONDS):
            if ink & BRIGHT == WORD and first == sector_start(sector, self.leds):
                self.words.add(sector)

    def show_number(self, number: int, ink: int) -> None:
        self.fill(0)
        super().show_number(number, ink)
        parts = [self.numbers[led] for led in range(self.leds) if self.inks[led]]
        self.lit.update(parts)
        self.adds_up = self.adds_up or len(parts) > 1
