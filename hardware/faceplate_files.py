"""One face as a PDF and an SVG. `ringleader print faceplates` makes a whole shelf's."""

from ringleader_host.art.to_pdf import to_pdf
from ringleader_host.art.to_svg import to_svg
from ringleader_host.faceplate import Faceplate
from ringleader_host.faceplate.face import Face
from ringleader_host.faceplate.pages import pages


def of(plate: Faceplate, face: Face) -> list[tuple[str, bytes]]:
    plate.check(smaller_button="12 14 10")
    (page,) = pages(plate, [face])
    return [
        ("faceplate.pdf", to_pdf([page], "Ringleader faceplate")),
        ("faceplate.svg", to_svg(page).encode()),
    ]
