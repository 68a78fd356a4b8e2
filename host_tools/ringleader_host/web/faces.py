"""The faceplates' own drawings with their words left out, and where the browser is to letter them."""

from ringleader.kit.settings import Settings
from ringleader.shell.shelf import MAX_SLOTS
from ringleader_host.art.drawing import Drawing, place
from ringleader_host.art.palette import INK, Colour
from ringleader_host.art.to_svg import to_svg
from ringleader_host.puck import presets
from ringleader_host.puck.faceplate import CARRIER_PUCK, Faceplate, pages
from ringleader_host.puck.faceplate.artwork import MENU_INK, Artwork, pale
from ringleader_host.puck.faceplate.face import AnyFace, Face, WheelFace, face_of
from ringleader_host.puck.faceplate.lettering import Cell
from ringleader_host.puck.faceplate.papers import PAPERS

from .wasm.faces import kind_of

SCREEN = "carrier"  # the build that the screen shows
_BUILDS = {SCREEN: ("Carrier puck", CARRIER_PUCK), "hand-wired": ("Hand-wired puck", Faceplate())}
_WHEELS = ("wheel:2", "wheel:2:deck", "sand:1min+wheel:2")  # whose faces tell different gestures


def files() -> dict[str, bytes]:
    drawings = {}
    for build, (_, plate) in _BUILDS.items():
        drawings[f"{build}/sheet"] = pages.pages(plate, [Face()])[0]
        drawings |= {f"{build}/{kind}": _drawing(plate, face) for kind, face in _blanks().items()}
    return {f"faces/{name}.svg": to_svg(drawing).encode() for name, drawing in drawings.items()}


def is_for_offline(name: str) -> bool:
    """Of its `files`. What only goes on paper waits until it is asked for."""
    return name.startswith(f"faces/{SCREEN}/") and "sheet" not in name


def facts() -> dict[str, object]:
    """Lengths are millimetres from a face's centre."""
    colours = (
        {"ink": INK, "menu": MENU_INK} | PAPERS | {f"pale {name}": pale(PAPERS[name]) for name in PAPERS}
    )
    return {
        "colours": {name: _css(colour) for name, colour in colours.items()},
        "builds": [
            {
                "title": title,
                "folder": f"faces/{build}",
                "diameter": plate.diameter,
                "blanks": {kind: _slots(Artwork(plate, face)) for kind, face in _blanks().items()},
            }
            for build, (title, plate) in _BUILDS.items()
        ],
        "sheet": [-pages.CENTRE[0], -pages.CENTRE[1], *pages.ANY_PAPER],
        "plate": {
            "leds": [CARRIER_PUCK.led_point(led) for led in range(CARRIER_PUCK.leds)],
            "window": CARRIER_PUCK.window,
            "button": CARRIER_PUCK.button_hole,
        },
    }


def _blanks() -> dict[str, AnyFace]:
    blanks: dict[str, AnyFace] = {f"menu-{slots}": Face(("",) * slots) for slots in range(MAX_SLOTS + 1)}
    for profile in (presets.profile(spec, Settings()) for spec in _WHEELS):
        if isinstance(face := face_of(profile), WheelFace):
            blanks[kind_of(profile)] = face._replace(title="", marks=())
    return blanks


def _drawing(plate: Faceplate, face: AnyFace) -> Drawing:
    """A longer menu comes alone, to be laid over the face with one slot."""
    artwork, across = Artwork(plate, face), plate.diameter
    if isinstance(face, Face) and len(face.slots) > 1:
        return Drawing(across, across, [place(artwork.menu(), across / 2, across / 2)])
    return artwork.drawing()


def _slots(artwork: Artwork) -> dict[str, object]:
    """A screen has the title and the gestures beside the puck, so it shows less of the face."""
    rim, band = artwork.plate.visible_radius, artwork.wedge_band
    if isinstance(artwork.face, WheelFace):
        cells, on_screen = [Cell(band[1], rim, -90, 90)], band[1] + 0.3
    else:
        cells = [label.cell for label in artwork.labels()]
        on_screen = rim if cells else artwork.menu_from + 0.2
    return {
        "slots": [{key: round(value, 2) for key, value in cell._asdict().items()} for cell in cells],
        "band": [artwork.plate.window[1], *band],
        "radius": on_screen,
    }


def _css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()
