"""A face where there is room for only a few characters, as in a terminal: what is being read on it now."""

from ringleader.kit.sectors import SECTORS, led_degrees, printed_numbers
from ringleader.rules.dial import COLOURS
from ringleader_host.art import typography
from ringleader_host.catalogue import scales
from ringleader_host.catalogue.modes import Profile

from . import Faceplate
from .face import first_face
from .scale_art import WORDS

NO_RING = "No ring: count the beeps"
Captions = list[tuple[str, float]]  # the text, and its degrees from twelve o'clock
_LONGEST, _LONGEST_OF_MANY = 12, 5  # characters
_PLAINER = str.maketrans({"×": "x", "’": "'"})


def captions(profile: Profile, slot: int | None) -> tuple[Captions, Captions]:
    """Those for next to the LEDs, and those for further out. With the menu at `slot`, they are its lap's."""
    settings, leds = profile.settings, profile.settings.leds
    plate = Faceplate(leds)
    sectors = [sum(plate.sector_edges(sector)) / 2 for sector in range(SECTORS)]
    if slot is not None:
        face = first_face(settings, profile.mode.spec)
        names = face.slots[slot - slot % SECTORS :]
        return _of_scales(face.scales, plate)[0], _short(list(zip(names, sectors, strict=False)))
    if marks := _short(
        [(mark.text, sum(plate.edges(mark.first, mark.span)) / 2) for mark in profile.marks()]
    ):
        near = [mark for mark in marks if len(mark[0]) <= 4]
        return near, [mark for mark in marks if mark not in near]
    return _of_scales(scales.of_tools([profile.mode.spec], settings), plate)


def _of_scales(used: scales.Scales, plate: Faceplate) -> tuple[Captions, Captions]:
    """The numbers, and after them the dial, the colours and the words."""
    printed = printed_numbers(plate.leds)
    near = [(str(number), led_degrees(printed.index(number), plate.leds)) for number in used.numbers]
    far: dict[float, str] = {}
    for text, sector, of in (
        *((str(index + 1), index, used.dial) for index in range(used.dial)),
        *((COLOURS[sector], sector, SECTORS) for sector in range(used.colours)),
        *((WORDS[sector], sector, SECTORS) for sector in used.words),
    ):
        degrees = sum(plate.sector_edges(sector, of)) / 2
        far[degrees] = f"{far.get(degrees, '')} {text}".strip()
    others = [(text, degrees) for degrees, text in far.items()]
    return (near, others) if near else (others, [])


def _short(captions: Captions) -> Captions:
    longest = _LONGEST if len(captions) <= SECTORS else _LONGEST_OF_MANY
    return [
        (_cut(text, longest) or str(number), degrees) for number, (text, degrees) in enumerate(captions, 1)
    ]


def _cut(text: str, longest: int) -> str:
    """Its first word or, with very little room, its initials. Another script would break the columns."""
    text = text.translate(_PLAINER)
    if len(text) > longest and " " in text:
        initials = "".join(word[0] for word in text.split()).upper()
        text = initials if longest == _LONGEST_OF_MANY else text.split()[0] + "..."
    return text[:longest] if typography.is_plain(text) else ""
