"""What a shelf's lights can point at, which is all that its face shows. It runs on MicroPython too."""

from ringleader import modes
from ringleader.kit.pictures import WORD
from ringleader.kit.ring import BRIGHT, Ring
from ringleader.kit.sectors import DOUBLES, MINUTES, SECONDS, SECTORS, sector_start
from ringleader.kit.settings import LIGHTS, SECONDS_PRESETS, SOUNDS, SettingError, Settings
from ringleader.shell import settings_file
from ringleader.shell.shelf import slots_of
from ringleader.shell.steps import variants

from .modes import Profile, profile_of
from .portable import Value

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
        dial, leads, small = self.dial, int(self.dial_leads), int(self.dial_leads)
        sharing = ALONE if not (dial and self.colours) else BESIDE if dial == SECTORS else OWN_ROW
        for sector in range(self.colours):
            yield "colour", (sector, sharing, leads)
        for index in range(dial):
            is_alone = sharing == BESIDE and index >= self.colours
            yield "spin", (index + 1, dial, ALONE if is_alone else sharing, leads)
        for number in self.numbers:
            yield "number", (number, small)
        for sector in self.words:
            yield "word", (sector, small)
        if self.adds_up:
            yield "add_up", (small,)


def of_shelf(settings: Settings) -> Scales:
    """With the open tool, which a computer may have set, and all that the menu can show."""
    slots = slots_of(settings.shelf)
    specs = slots + [settings.game, settings.slot]  # noqa: RUF005
    if "seconds" in slots and modes.name_in(settings.own_game) in map(modes.name_in, specs):
        specs.append(settings.own_game)
    levels = max(len(SOUNDS) * ("sound" in slots), len(LIGHTS) * ("light" in slots))
    return _of(specs, settings, "seconds" in slots, levels)


def of_tools(specs: "Iterable[str]", settings: Settings) -> Scales:
    """Of these as they are, with no menu."""
    return _of(specs, settings, False, 0)


def of_wheel(profile: Profile) -> Scales:
    """For a wheel's own face: the time of the sand timer that it belongs to, if any, in small numbers."""
    settings = profile.settings
    specs = [profile.mode.spec] if profile.tells_time else []
    scales = _of(specs, settings, "seconds" in slots_of(settings.shelf), 0)
    return Scales(scales.numbers, scales.words, scales.adds_up, dial_leads=True)


def _of(specs: "Iterable[str]", settings: Settings, steps: bool, levels: int) -> Scales:
    tally = _Tally(settings)
    for level in range(levels):
        tally.show_number(level + 1, BRIGHT)
    colours, has_dial, numbers_lead = 0, False, False
    for profile in _profiles(specs, settings, steps):
        for number in profile.numbers():
            tally.show_number(number, BRIGHT)
        if steps or profile.tells_time:
            profile.mode.draw_number(tally)
        if profile.has_doubles():
            tally.words.add(DOUBLES)
        colours = max(colours, profile.colours())
        has_dial = has_dial or profile.reads_on_dial
        numbers_lead = numbers_lead or profile.reads_on_numbers
    dial = settings.dial if has_dial else 0
    return Scales(tally.lit, tally.words, tally.adds_up, colours, dial, has_dial and not numbers_lead)


def _profiles(specs: "Iterable[str]", settings: Settings, steps: bool) -> "Iterator[Profile]":
    """Each tool, and with `steps` whatever the menu's Seconds makes of it."""
    for profile in _fitting(set(specs), settings):
        yield profile
        if steps and profile.mode.number:
            yield from _fitting(variants(profile.mode.spec, settings).values(), settings)
        elif steps:
            stepped = settings_file.read(settings_file.to_text(settings).encode())
            for seconds in SECONDS_PRESETS + (settings.own_seconds,):  # noqa: RUF005
                stepped.seconds = seconds
                yield from _fitting([profile.mode.spec], stepped)


def _fitting(specs: "Iterable[str]", settings: Settings) -> "Iterator[Profile]":
    for spec in specs:
        try:
            mode = modes.specimen(spec, settings)
        except SettingError:  # a setting's place in the menu, or a tool that this ring has no room for
            continue
        yield profile_of(mode)


class _Tally(Ring):
    """Notes the numbers and words that the puck's own pictures light."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.lit: set[int] = set()
        self.words: set[int] = set()
        self.adds_up = False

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
