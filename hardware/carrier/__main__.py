"""`python -m hardware.carrier`: check the KiCad project, and export the factory's files and the figures."""

import argparse
import sys
from pathlib import Path

from ringleader_host.base.errors import UserError
from ringleader_host.base.files import write_atomically

from ..figures import filled
from . import BOARD, FOLDER, PROJECT_FOLDER, board, figures, netlist, order, outputs, tool


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m hardware.carrier", description=__doc__.partition(": ")[2]
    )
    parser.add_argument("--figures-only", action="store_true", help="for the manual; it needs no KiCad")
    args = parser.parse_args(argv)
    try:
        if not args.figures_only:
            for name, content in exports(PROJECT_FOLDER).items():
                _write(FOLDER / name, content)
        blocks = figures.blocks()  # last, because it simulates the new netlist
        for page in figures.PAGES:
            _write(page, filled(page.read_text("utf-8"), blocks).encode())
    except UserError as error:
        print(f"carrier: {error}", file=sys.stderr)
        return 1
    return 0


def exports(project: Path) -> dict[str, bytes]:
    """KiCad works on a copy, so the project is only read."""
    with tool.workspace(project) as kicad:
        _refuse(kicad.violations())
        nets = outputs.netlist(kicad)
        circuit, layout = netlist.read(nets), board.read((project / BOARD).read_bytes())
        lines = order.lines(circuit, layout)
        _refuse([*order.misplaced(lines), *order.unfounded(lines)])
        return {
            netlist.FILE.name: nets,
            **outputs.lists(circuit, layout),
            **outputs.assembly_drawing(circuit, layout, project),
            **outputs.plots(kicad),
            **outputs.renders(kicad),
        }


def _refuse(faults: list[str]) -> None:
    if faults:
        raise UserError("\n  ".join(["Nothing was written. Mend these first:", *faults]))


def _write(path: Path, content: bytes) -> None:
    write_atomically(path, content)
    print(path)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
