"""The carrier as solids, read from the KiCad file that the factory's files are made from. It needs no KiCad.

The file gives the outline, the holes, and each part's side, place and shape, but no heights.
"""

from collections import defaultdict
from collections.abc import Iterable

from manifold3d import CrossSection, Manifold  # type: ignore[import-not-found]

from ringleader_host.base.errors import UserError

from ..carrier.board import Board, Footprint, middle
from .solids import union

FITTED = ("pcb", "leds", "switch", "pico", "piezo", "cell_socket", "small_parts")

# The most that a part stands off the carrier, by how its footprint's name starts. They are KiCad's 3D models,
# rounded up. SW1's is second-hand, and those of the reset switch, the inductor and the Pico are unconfirmed.
HEIGHTS = {
    "R_0603": 0.6,
    "C_0603": 1.0,
    "C_0805": 1.45,
    "C_1206": 1.8,
    "Fuse_1206": 1.25,
    "D_SOD-123": 1.35,
    "SOT-23": 1.55,
    "SOT-563": 0.65,
    "L_Sunlord_SWPA4020S": 2.0,
    "LED_WS2812B": 1.6,
    "SW_SPST_Omron_B3FS-100": 3.1,
    "SW_Push_1P1T_XKB_TS-1187A": 1.5,
    "Buzzer_TDK_PS1240P02BT": 6.55,
    "JST_PH_S2B": 4.85,
    "RaspberryPi_Pico": 3.0,
    **dict.fromkeys(("TestPoint_Pad", "Fiducial", "MountingHole"), 0),
}
USB_HEIGHT, USB_AXIS, BOOTSEL_HEIGHT = 3.9, 2.4, 3.6
USB_PLUG = (11.5, 40, 8)  # with as much cable as it takes to be outside
CELL_PLUG_LENGTH = 10  # with room for its wires to bend
SOLDER_HEIGHT, LEG_HEIGHT = 0.8, 2.2
MISPLACED = 0.2  # how far a part may sit from its footprint
CLIP_DIAMETER, CLIP_LENGTH = 1.2, 30

_GROUPS = {"LED": "leds", "SW_SPST": "switch", "Raspberry": "pico", "Buzzer": "piezo", "JST": "cell_socket"}


def height(part: Footprint) -> float:
    for start, millimetres in HEIGHTS.items():
        if part.name.startswith(start):
            return millimetres
    raise UserError(f"The height of a {part.name} is unknown. Add it to HEIGHTS in {__file__}.")


def solids(board: Board) -> dict[str, Manifold]:
    """The top face is at z = 0, and the parts on it stand towards -z. Plugs and paper clips come too."""

    def stand(area: CrossSection, underneath: bool, height: float, above: float = 0) -> Manifold:
        bottom = board.thickness + above if underneath else -above - height
        return area.extrude(height).translate((0, 0, bottom))

    groups = defaultdict(list)
    pcb = _hull(point for path in board.edge for point in path)
    for part in board.footprints.values():
        for hole in (pad for pad in part.pads if pad.drill):
            pcb -= _disc(hole.at, hole.drill)
        if not (tall := height(part)):
            continue
        group = next(
            (group for start, group in _GROUPS.items() if part.name.startswith(start)), "small_parts"
        )
        groups[group].append(stand(_around(part.outline), part.underneath, tall))
        for pad in part.pads:
            if not pad.drill:
                groups[group].append(stand(_hull(pad.corners), part.underneath, min(SOLDER_HEIGHT, tall)))
            elif pad.number:
                leg = _disc(pad.at, pad.drill + 1)
                groups["small_parts"].append(stand(leg, not part.underneath, LEG_HEIGHT))

    pico, reset, socket = (board.footprints[ref] for ref in ("U1", "SW2", "J1"))
    (usb,) = (points for kind, points in pico.drawn if kind == "poly")
    bootsel = max(
        (points for kind, points in pico.drawn if kind == "rect"), key=lambda box: _around(box).area()
    )
    groups["pico"] += [stand(_around(usb), True, USB_HEIGHT), stand(_around(bootsel), True, BOOTSEL_HEIGHT)]

    width, length, thick = USB_PLUG
    usb_plug = _in_front(usb, middle(pico.outline), width, length)
    cell_plug = _in_front(socket.outline, middle(pad.at for pad in socket.pads), 5.9, CELL_PLUG_LENGTH)
    clips = {"bootsel_clip": (bootsel, True, BOOTSEL_HEIGHT)}
    clips["reset_clip"] = (reset.outline, reset.underneath, height(reset))
    return {
        "pcb": pcb.extrude(board.thickness),
        **{group: union(shapes) for group, shapes in groups.items()},
        "usb_plug": stand(usb_plug, pico.underneath, thick, USB_AXIS - thick / 2),
        "cell_plug": stand(cell_plug, socket.underneath, height(socket)),
        **{
            name: stand(_disc(middle(button), CLIP_DIAMETER), underneath, CLIP_LENGTH, above)
            for name, (button, underneath, above) in clips.items()
        },
    }


def _hull(points: Iterable[complex]) -> CrossSection:
    """The model lies face down, so its x is the board's -x."""
    return CrossSection.hull_points([(-point.real, point.imag) for point in points])


def _around(points: Iterable[complex]) -> CrossSection:
    return _hull(points).offset(MISPLACED)


def _disc(centre: complex, diameter: float) -> CrossSection:
    return CrossSection.circle(diameter / 2, 12).translate((-centre.real, centre.imag))


def _in_front(socket: list[complex], behind: complex, width: float, length: float) -> CrossSection:
    """Where its plug is."""
    centre = middle(socket)
    ahead = (centre - behind) / abs(centre - behind)
    mouth = max(((point - centre) / ahead).real for point in socket) + MISPLACED
    corners = (complex(mouth + reach, side * width / 2) for reach in (0, length) for side in (-1, 1))
    return _hull(centre + corner * ahead for corner in corners)
