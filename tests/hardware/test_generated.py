"""The committed files and figures are what their sources make today."""

import io
import os
import re
import subprocess
import sys

import numpy as np
import pdfplumber
import pytest
import trimesh
from PIL import Image

from hardware import DOCS, GENERATED, SOURCES, command, figures, outputs
from hardware.cases import printing
from hardware.cases.solids import solid
from hardware.sizes import Sizes

STALE = "out of date: run `make hardware`"


@pytest.fixture(scope="module")
def fresh(hand_wired_parts, carrier_puck_parts):
    wired = outputs.of_wired_builds(Sizes(), hand_wired_parts)
    return dict([*wired, *outputs.of_carrier_puck(Sizes.dial, carrier_puck_parts)])


def files_in(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*.*"))


def stl(content):
    return trimesh.load_mesh(io.BytesIO(content), "stl")


def same_solid(first, second):
    first, second = solid(stl(first)), solid(stl(second))
    return (first - second).volume() + (second - first).volume() < 1


def same_picture(first, second):
    first, second = (np.array(Image.open(io.BytesIO(png)), int) for png in (first, second))
    return first.shape == second.shape and (abs(first - second).max(axis=2) > 60).mean() < 0.002


def same_page(first, second):
    def marks(content):
        with pdfplumber.open(io.BytesIO(content)) as pdf:
            found = [mark for kind in pdf.pages[0].objects.values() for mark in kind]
        return [(mark.get("text"), round(mark["x0"], 1), round(mark["top"], 1)) for mark in found]

    return marks(first) == marks(second)


def same_text(first, second):
    return first.splitlines() == second.splitlines()


# Other versions of the tools may write other bytes for the same thing.
SAME = {".stl": same_solid, ".png": same_picture, ".pdf": same_page, ".svg": same_text}


def test_exactly_the_generated_files_are_committed(fresh):
    assert files_in(GENERATED) == sorted(fresh)


@pytest.mark.parametrize("name", files_in(GENERATED))
def test_the_file_is_up_to_date(fresh, name):
    file = GENERATED / name
    assert SAME[file.suffix](file.read_bytes(), fresh[name]), STALE


@pytest.mark.parametrize("part", [name for name in files_in(GENERATED) if name.endswith(".stl")])
def test_the_committed_stl_is_a_closed_solid_on_the_bed(part):
    mesh = stl((GENERATED / part).read_bytes())
    assert list(printing.open_shape(part, mesh)) == []
    assert list(printing.overhangs(part, mesh)) == []
    assert mesh.bounds[0, 2] == pytest.approx(0, abs=1e-4)
    assert mesh.edges_unique_length.min() > 1e-3, "a slicer may merge such corners and tear the surface"


def test_the_documented_figures_are_up_to_date(hand_wired_parts, carrier_puck_parts):
    blocks = figures.blocks(hand_wired_parts, carrier_puck_parts)
    pages = [(DOCS / name).read_text("utf-8") for name in figures.PAGES]
    assert [figures.filled(page, blocks) for page in pages] == pages, STALE
    assert [name for name, block in blocks.items() if block not in "".join(pages)] == []


def test_other_sizes_go_to_their_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert command.main(["--dial", "8"]) == 0
    folder = tmp_path / "build" / "hardware"
    assert files_in(folder) == files_in(GENERATED)
    assert 'aria-label="8"' in (folder / "faceplate.svg").read_text("utf-8")


def test_another_ring_makes_no_carrier_puck(tmp_path):
    sizes = "--leds 16 --dial 8 --ring 44.5 31.7 --button 24 27.2 32"
    assert command.main([*sizes.split(), "--output", str(tmp_path)]) == 0
    assert files_in(tmp_path) == [name for name in files_in(GENERATED) if "carrier-puck" not in name]


def test_the_base_is_turned_over_for_printing_and_not_mirrored(carrier_puck_parts):
    printed = stl((GENERATED / "carrier-puck" / "base.stl").read_bytes())
    back = solid(printed).rotate((0, 180, 0)).translate((0, 0, carrier_puck_parts["base"].bounds[1, 2]))
    assert (back - solid(carrier_puck_parts["base"])).volume() < 5


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--leds 12 --ring 36.8 23.3", "The button doesn't fit inside the ring."),
        ("--ring 52.3 65.5", "Give its outer diameter, then its inner one."),
        ("--leds 32 --ring 50 38 --button 24 27 30", "That many LEDs don't fit"),
        ("--button 30 24 30", "rim must be wider than its hole"),
        ("--ring 158 145", "Use a smaller ring."),
        ("--leds 12 --dial 8", "dial=6 or less"),
        ("--faceplate-only --leds 12 --ring 37 23", "Give --button the sizes of a smaller one"),
        ("--faceplate-only --ring 37 23 --button 12 14 10", "That many LEDs don't fit"),
        ("--faceplate-only --ring 158 145", "Use a smaller ring."),
        ("--leds 2", "are for a ring"),
        ("--leds many", "leds can't be 'many'"),
    ],
)
def test_sizes_that_cannot_work_are_refused_with_the_reason(tmp_path, capsys, arguments, reason):
    assert command.main([*arguments.split(), "--output", str(tmp_path / "out")]) == 1
    message = capsys.readouterr().err
    assert reason in message
    assert message.count("\n") == 1
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize("size", ["wide", "nan", "2.6", "1e9"])
def test_a_size_that_is_no_size_is_refused(capsys, size):
    with pytest.raises(SystemExit):
        command.main(["--ring", size, "52"])
    assert "millimetres" in capsys.readouterr().err


def test_a_missing_openscad_is_explained(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("OPENSCAD", str(tmp_path / "nowhere"))
    assert command.main(["--output", str(tmp_path)]) == 1
    assert "Install version 2021.01" in capsys.readouterr().err


WITHOUT_THE_EXTRA = """
import runpy, sys
sys.modules.update(dict.fromkeys(["manifold3d", "schemdraw", "trimesh"]))
runpy.run_module("hardware", run_name="__main__")
"""


def test_a_faceplate_needs_neither_openscad_nor_the_extra_and_the_rest_says_so(tmp_path):
    def run(arguments):
        line = [sys.executable, "-c", WITHOUT_THE_EXTRA, *arguments.split(), "--output", str(tmp_path)]
        environment = {**os.environ, "OPENSCAD": "nowhere"}
        return subprocess.run(line, cwd=SOURCES.parent, env=environment, capture_output=True, text=True)

    assert run("--faceplate-only --leds 12 --ring 37 23 --button 12 14 10").returncode == 0
    assert {file.name for file in tmp_path.iterdir()} == {"faceplate.pdf", "faceplate.svg"}
    assert "12 LEDs on a 30 mm circle" in (tmp_path / "faceplate.svg").read_text("utf-8")
    assert re.fullmatch(r"hardware: \w+ is not installed. Run `pip install .*\n", run("--leds 16").stderr)
