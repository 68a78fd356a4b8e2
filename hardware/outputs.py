"""Every generated file, by its path in the output folder."""

from collections.abc import Iterator

from ringleader_host.art.to_svg import to_svg
from ringleader_host.faceplate import CARRIER_PUCK
from ringleader_host.faceplate.artwork import Artwork

from . import faceplate_files, wiring
from .cases import carrier_puck, hand_wired, views
from .cases.solids import Parts, ready_to_print
from .circuit import WIRED_BUILDS, Build
from .schematic import Schematic
from .sizes import Sizes

Files = Iterator[tuple[str, bytes]]


def of_wired_builds(sizes: Sizes, parts: Parts) -> Files:
    yield from faceplate_files.of(sizes.faceplate, sizes.face)
    for build in WIRED_BUILDS:
        yield f"{build}/schematic.svg", Schematic(build, sizes.leds).svg()
        yield f"{build}/wiring.svg", to_svg(wiring.picture(build, sizes.leds)[0], "px").encode()
    pictures = views.hand_wired(parts, Artwork(sizes.faceplate, sizes.face))
    yield from _case(Build.HAND_WIRED, hand_wired.on_the_bed(parts), pictures)


def of_carrier_puck(dial: int, parts: Parts) -> Files:
    face = Sizes(dial=dial).face
    yield f"{Build.CARRIER_PUCK}/faceplate.pdf", dict(faceplate_files.of(CARRIER_PUCK, face))["faceplate.pdf"]
    pictures = views.carrier_puck(parts, Artwork(CARRIER_PUCK, face))
    yield from _case(Build.CARRIER_PUCK, carrier_puck.on_the_bed(parts), pictures)


def _case(build: Build, printed: Parts, pictures: Files) -> Files:
    for name, mesh in printed.items():
        yield f"{build}/{name}.stl", ready_to_print(mesh)
    for view, png in pictures:
        yield f"{build}/{view}.png", png
