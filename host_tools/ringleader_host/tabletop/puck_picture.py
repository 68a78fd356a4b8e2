"""The puck on the table's screen. The page's puck.css styles it, and its lights are sent apart."""

from functools import cache

from htpy import Node, button, div, i, p

from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from ringleader_host.art.drawing import Drawing
from ringleader_host.catalogue import scales
from ringleader_host.faceplate import Faceplate
from ringleader_host.faceplate.artwork import Artwork
from ringleader_host.faceplate.face import Face
from ringleader_host.puck.light import seen

from .screen import Screen, picture
from .table_puck import TablePuck


def puck_picture(screen: Screen, puck: TablePuck, specs: tuple[str, ...], label: str) -> Node:
    """Its face shows what the tools of `specs` can light."""
    settings = puck.screen.device.settings
    plate, face = Faceplate(settings.leds), _face(specs, settings.leds, settings.dial, settings.seconds)
    inner, outer = plate.window
    sizes = (
        f"--radius:{face.width / 2};--window-inner:{inner};--window-outer:{outer};"
        f"--button:{plate.button_hole};--leds:{plate.leds}"
    )
    lights = (
        i(style="translate:calc({:.2f}*var(--mm)) calc({:.2f}*var(--mm))".format(*plate.led_point(led)))
        for led in range(plate.leds)
    )
    move = screen.offer("button", lambda how: puck.move_button(how == "down"))
    return div(".timer")[
        div("#table")[
            div("#puck", style=sizes, data_presses=move)[
                picture(face, "face"), div("#ring", data_keep=True)[lights], button("#button")[label]
            ]
        ],
        puck.notice and p(".small")[puck.notice],
    ]


def lights_of(puck: TablePuck) -> list[object]:
    lights = (seen(pixel, puck.screen.device.settings) for pixel in puck.screen.frame.pixels)
    return [(light.hue, round(light.strength, 2)) for light in lights]


@cache
def _face(specs: tuple[str, ...], leds: int, dial: int, seconds: int) -> Drawing:
    settings = changed(Settings(), {"leds": str(leds), "dial": str(dial), "seconds": str(seconds)})
    return Artwork(Faceplate(leds), Face(scales=scales.of_tools(specs, settings))).middle()
