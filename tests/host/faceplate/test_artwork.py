import math
from cmath import phase

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader_host.art import typography
from ringleader_host.art.drawing import Drawing, place
from ringleader_host.art.to_pygame import to_surface
from ringleader_host.catalogue import preset_file, presets
from ringleader_host.faceplate import CARRIER_PUCK, Faceplate
from ringleader_host.faceplate.artwork import Artwork
from ringleader_host.faceplate.captions import captions
from ringleader_host.faceplate.face import face_of, first_face
from ringleader_host.faceplate.lettering import Cell, fit
from ringleader_host.sim.picture import draw_device
from ringleader_host.ui import Canvas, Rect
from tests.firmware.table import settings_with
from tests.host.art.tiny_fonts import HEBREW, build, height
from tests.host.faceplate.reading import reading


def face(spec, **changes):
    return face_of(presets.profile(spec, settings_with(**changes)))


def test_all_of_a_shelf_but_its_wheels_share_one_face_whatever_is_running():
    specs = [modes.load(name).example or name for name in modes.CATALOGUE if name != "wheel"]
    shelf = ",".join([*specs, "dice:d100", "dice:3d6/2d6/d6", "sand:1min+dice:d6", "bank:2x25min:overtime"])
    assert {face(spec, shelf=shelf) for spec in shelf.split(",")} == {first_face(settings_with(shelf=shelf))}


@pytest.mark.parametrize(
    ("spec", "gestures"),
    [
        ("wheel:6", "TAPspin"),
        ("wheel:6:deck", "TAPspinHOLDshuffle"),
        ("sand:3min+wheel:20", "TAPstartHOLDspin"),
    ],
)
def test_a_wheel_s_face_has_its_gestures_and_no_menu(spec, gestures):
    assert face(spec, shelf="family") == face(spec, shelf="classic")
    assert reading(modes.specimen(spec, settings_with())).text.removesuffix("fold").endswith(gestures)


def test_every_game_of_a_slot_is_named_in_ten_points_or_more():
    games = "catan monopoly boggle twister scrabble rummikub pictionary dungeons-and-dragons game-of-life"
    settings = settings_with(**presets.changes([*games.split(), "timer", "spinner", "seconds", "sound"]))
    labels = Artwork(CARRIER_PUCK, first_face(settings)).labels()
    assert labels[0].lines == ["Catan, Monopoly"]
    assert min(label.size for label in labels) > 10 * 25.4 / 72


@pytest.mark.parametrize("plate", [CARRIER_PUCK, Faceplate(), Faceplate(12, 30, 16)])
def test_no_letter_is_under_the_button_the_bezel_or_the_lights(plate):
    for name in modes.CATALOGUE:
        mode = modes.specimen(
            modes.load(name).example or name, settings_with(shelf="family", leds=plate.leds)
        )
        for letter, (radius, _) in reading(mode, plate=plate).letters:
            near, far = radius - 0.4 * letter.size, radius + 0.4 * letter.size
            inside = plate.button_hole / 2 < near < far < plate.window[0]
            assert inside or plate.window[1] < near < far < plate.visible_radius or letter.text == "fold"


def test_every_shipped_preset_is_whole_and_legible_on_the_carrier():
    for preset in preset_file.shipped().values():
        made = face_of(presets.profile(preset.spec, settings_with(shelf="family"), preset))
        assert all(label.whole and label.size > 2.2 for label in Artwork(CARRIER_PUCK, made).labels())


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.text("WAgil19 Ж", min_size=1, max_size=40).filter(str.strip), st.integers(0, 23), st.integers(1, 8))
def test_any_label_s_ink_stays_in_its_cell(text, first, span):
    cell = Cell(28.5, 38, *CARRIER_PUCK.edges(first, span))
    label = fit(" ".join(text.split()), cell, 5)
    ink = pygame.mask.from_surface(to_surface(Drawing(100, 100, [place(label.items(), 50, 50)]), 5))
    assert ink.count()
    for x, y in (point for blot in ink.connected_components() for point in blot.outline()):
        right, up = (x + 0.5) / 5 - 50, 50 - (y + 0.5) / 5
        assert cell.inner < math.hypot(right, up) < cell.outer
        assert (math.degrees(math.atan2(right, up)) - cell.start) % 360 < cell.end - cell.start


def test_another_script_is_bent_round_the_ring_in_its_own_order(tmp_path):
    build(HEBREW).save(tmp_path / "tiny.ttf")
    font = typography.named_font(str(tmp_path / "tiny.ttf"))
    bars = []
    for glyph in fit(HEBREW, Cell(30, 40, 10, 90), 5, font).items():
        corners = [complex(-y, x) for _, numbers in glyph.outline if numbers for x, y in [numbers]]
        bars.append((phase(corners[0]), min(map(abs, corners)), max(map(abs, corners))))
    assert len({round(foot, 3) for _, foot, _ in bars}) == 1
    heights = [(top - foot) / 5 for _, foot, top in sorted(bars)]
    assert heights == pytest.approx([height(HEBREW, letter) for letter in reversed(HEBREW)])


def test_a_terminal_gets_short_captions_and_the_menu_s_lap():
    spec = preset_file.shipped()["twister"].spec
    twister = presets.profile(spec, settings_with(game=spec, presets="twister", shelf="family"))
    assert [text for text, _ in captions(twister, None)[0]][:2] == ["RHR", "RHY"]
    assert [text for text, _ in captions(twister, 7)[1]][:2] == ["Chess...", "Hot potato"]


def test_the_picture_of_the_device_shows_the_running_tool_s_face():
    stage = Rect(0, 0, 200, 200)
    canvas = Canvas(pygame.Surface(stage.size), stage)

    def picture(spec, **changes):
        canvas.surface.fill(0)
        draw_device(canvas, stage, presets.profile(spec, settings_with(**changes)), [(0, 0, 0)] * 24, False)
        return pygame.image.tobytes(canvas.surface, "RGB")

    assert picture("timer") == picture("spinner") != picture("dice:2d6")
    spec = preset_file.shipped()["twister"].spec
    others = [picture("timer", shelf="family"), picture(spec), picture(spec, game=spec, presets="twister")]
    assert len({picture("timer"), *others}) == 4
