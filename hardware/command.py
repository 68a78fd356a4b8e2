"""`python -m hardware`: make the drawings, cases and faceplates, for the listed parts or your own."""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from ringleader.kit.settings import MIN_RING, SettingError, Settings
from ringleader.shell.settings import changed
from ringleader_host.base.errors import UserError
from ringleader_host.base.files import write_atomically
from ringleader_host.commands.options import millimetres
from ringleader_host.faceplate.pages import pages

from . import DOCS, GENERATED, faceplate_files
from .sizes import Sizes

OTHER_SIZES_FOLDER = Path("build/hardware")


def main(argv: Sequence[str]) -> int:
    args = _parser().parse_args(argv)
    try:
        settings = changed(Settings(), {"leds": args.leds, "dial": args.dial})
        if not settings.ring_leds():
            raise UserError(f"These cases are for a ring. Give --leds {MIN_RING} or more.")
        sizes = Sizes(settings.leds, settings.dial, *args.ring, *args.button)
        folder = args.output or (GENERATED if sizes == Sizes() else OTHER_SIZES_FOLDER)
        if args.faceplate_only:
            _write(faceplate_files.of(sizes.faceplate, sizes.face), folder)
        else:
            _generate(sizes, folder)
    except (UserError, SettingError) as error:
        print(f"hardware: {error}", file=sys.stderr)
        return 1
    return 0


def _generate(sizes: Sizes, folder: Path) -> None:
    try:
        from . import figures, outputs  # here, because a faceplate needs none of them
        from .cases import carrier_puck, hand_wired
    except ModuleNotFoundError as error:
        raise UserError(
            f'{error.name} is not installed. Run `pip install -e ".[hardware]"`, or add --faceplate-only.'
        ) from error

    pages(sizes.faceplate, [sizes.face])  # a ring too large for the page is refused before the slow work
    print("Modelling and checking the hand-wired puck...", flush=True)
    wired = hand_wired.model(sizes)
    _refuse("These sizes don't work. Measure again, or use other parts.", hand_wired.faults(wired, sizes))
    _write(outputs.of_wired_builds(sizes, wired), folder)
    if sizes != Sizes(dial=sizes.dial):
        return  # the carrier has one ring and one button

    print("Modelling and checking the carrier puck...", flush=True)
    if folder == GENERATED:
        write_atomically(carrier_puck.MEASURES, carrier_puck.measures())
    carried = carrier_puck.model()
    _refuse("The carrier puck's case and its carrier don't agree.", carrier_puck.faults(carried))
    _write(outputs.of_carrier_puck(sizes.dial, carried), folder)
    if folder == GENERATED:
        blocks = figures.blocks(wired, carried)
        for page in (DOCS / name for name in figures.PAGES):
            write_atomically(page, figures.filled(page.read_text("utf-8"), blocks).encode())
            print(page)


def _refuse(reason: str, faults: Iterable[str]) -> None:
    if found := list(faults):
        raise UserError("\n  ".join([reason, *found]))


def _write(files: Iterable[tuple[str, bytes]], folder: Path) -> None:
    for name, content in files:
        write_atomically(folder / name, content)
        print(folder / name)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m hardware", description=__doc__.partition(": ")[2])
    parser.add_argument("--leds", default=str(Sizes.leds), help="LEDs on the ring (default %(default)s)")
    parser.add_argument("--dial", default=str(Sizes.dial), help="the highest number (default %(default)s)")
    parser.add_argument(
        "--ring",
        nargs=2,
        type=millimetres,
        default=[Sizes.ring_outer, Sizes.ring_inner],
        metavar=("OUTER", "INNER"),
        help="the ring's diameters in mm (default %(default)s)",
    )
    parser.add_argument(
        "--button",
        nargs=3,
        type=millimetres,
        default=[Sizes.button_hole, Sizes.button_rim, Sizes.button_depth],
        metavar=("HOLE", "RIM", "DEPTH"),
        help="in mm: its hole, its rim, and from under the rim to the terminals' tips (default %(default)s)",
    )
    parser.add_argument(
        "--faceplate-only", action="store_true", help="for a breadboard or a box; it needs no OpenSCAD"
    )
    parser.add_argument(
        "--output",
        type=Path,
        metavar="FOLDER",
        help=f"default: hardware/generated, or {OTHER_SIZES_FOLDER} for other sizes",
    )
    return parser
