"""The faceplates' own drawings in pieces, for the page to lay together, and where it is to letter them.

Lengths are millimetres from a face's centre. A build has three kinds of file, so that little is fetched: its
pieces, those of one dial, and the page that it is printed on.
"""

import json
from collections.abc import Iterable, Iterator
from itertools import product

from ringleader.kit.sectors import SECTORS, printed_numbers
from ringleader.kit.settings import ALLOWED, Settings
from ringleader.shell.shelf import MAX_SLOTS
from ringleader_host.art.drawing import Drawing, Item, place
from ringleader_host.art.palette import INK, css
from ringleader_host.art.to_svg import to_svg
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.scales import Scales
from ringleader_host.faceplate import CARRIER_PUCK, Faceplate, hand_wired, pages, sound_card
from ringleader_host.faceplate.artwork import MENU_INK, Artwork
from ringleader_host.faceplate.face import Face, WheelFace, face_of
from ringleader_host.faceplate.papers import PAPERS
from ringleader_host.faceplate.scale_art import WORDS, pale

from .wasm.faces import kind_of, name_of

RINGS = (12, 16, 24)
_CARRIER = "carrier"
_BUILDS = {_CARRIER: ("Carrier puck", CARRIER_PUCK)} | {
    f"hand-wired-{leds}": ("Hand-wired puck", hand_wired(leds)) for leds in RINGS
}
_WHEELS = ("wheel:2", "wheel:2:deck", "sand:1min+wheel:2")  # whose faces tell different gestures


def files() -> dict[str, bytes]:
    contents = {
        f"{build}/{name}": each for build, (_, plate) in _BUILDS.items() for name, each in _contents(plate)
    }
    (card,) = sound_card.pages()
    contents["sounds/sheet"] = {"box": [0, 0, *pages.ANY_PAPER], "drawing": _markup([card])}
    return {
        f"faces/{name}.json": json.dumps(each, separators=(",", ":")).encode()
        for name, each in contents.items()
    }


def is_for_offline(name: str) -> bool:
    """Of its `files`. Paper, another ring and another dial wait until they are asked for."""
    return name in (f"faces/{_CARRIER}/pieces.json", f"faces/{_CARRIER}/dial-{Settings.dial}.json")


def facts() -> dict[str, object]:
    colours = (
        {"ink": INK, "menu": MENU_INK} | PAPERS | {f"pale {name}": pale(PAPERS[name]) for name in PAPERS}
    )
    return {
        "colours": {name: css(colour) for name, colour in colours.items()},
        "builds": [
            {
                "title": title,
                "folder": f"faces/{build}",
                "leds": plate.leds,
                "radius": _rounded(plate.visible_radius),
                "window": list(map(_rounded, plate.window)),
                "button": plate.button_hole,
            }
            for build, (title, plate) in _BUILDS.items()
        ],
    }


def _contents(plate: Faceplate) -> Iterator[tuple[str, object]]:
    blanks = dict(_blanks(plate))
    bare = blanks["menu-0"]
    numbers = [number for number in printed_numbers(plate.leds) if number]
    every = [Scales(numbers, WORDS, adds_up=True, dial_leads=leads) for leads in (False, True)]
    yield (
        "pieces",
        {
            "paper": _markup([bare.paper()]),
            "guides": _markup(bare.guides()),
            "blanks": {kind: _blank(artwork) for kind, artwork in blanks.items()},
            "pieces": _pieces(blanks.values(), [*every, Scales(colours=SECTORS)]),
        },
    )
    for dial in (each for each in map(int, ALLOWED["dial"]) if each <= plate.leds // 2):
        ways = product((0, SECTORS), (False, True))
        dials = [Scales(colours=colours, dial=dial, dial_leads=leads) for colours, leads in ways]
        yield f"dial-{dial}", _pieces(blanks.values(), dials)
    corner = -pages.CENTRE[0], -pages.CENTRE[1]
    page = _markup([place(pages.blank_page(plate, 1), *corner)])
    yield "sheet", {"box": [*corner, *pages.ANY_PAPER], "drawing": page}


def _blanks(plate: Faceplate) -> Iterator[tuple[str, Artwork]]:
    """Faces with neither scales nor users' words, by kind."""
    for slots in range(MAX_SLOTS + 1):
        yield f"menu-{slots}", Artwork(plate, Face(("",) * slots))
    for profile in (presets.profile(spec, Settings()) for spec in _WHEELS):
        if isinstance(face := face_of(profile), WheelFace):
            yield kind_of(profile), Artwork(plate, WheelFace(gestures=face.gestures))


def _blank(artwork: Artwork) -> dict[str, object]:
    is_wheel = isinstance(artwork.face, WheelFace)
    cells = [artwork.title_cell()] if is_wheel else [label.cell for label in artwork.labels()]
    return {
        "rim": _markup(artwork.rim()),
        "layout": _layout(artwork),
        "slots": [{key: _rounded(value) for key, value in cell._asdict().items()} for cell in cells],
        "band": list(map(_rounded, (artwork.plate.window[1], *artwork.wedge_band))),
    }


def _layout(artwork: Artwork) -> str:
    """Faces of one layout have their scales in the same places."""
    return ("two laps" if artwork.has_two_laps else "one lap") if artwork.has_room_for_scales else ""


def _pieces(artworks: Iterable[Artwork], scales: Iterable[Scales]) -> dict[str, str]:
    arts = {_layout(artwork): artwork.scale_art for artwork in artworks if artwork.has_room_for_scales}
    pieces = sorted({piece for each in scales for piece in each.pieces()})
    # Alike ones are neighbours, which compresses better.
    return {
        f"{layout}: {name_of(piece)}": _markup(art.drawn([piece]))
        for piece in pieces
        for layout, art in arts.items()
    }


def _markup(items: Iterable[Item]) -> str:
    return to_svg(Drawing(0, 0, list(items)))


def _rounded(length: float) -> float:
    return round(length, 2)
