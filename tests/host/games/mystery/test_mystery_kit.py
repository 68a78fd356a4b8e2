import itertools
import json
import math

import pygame
import pytest
from PIL import Image, ImageFilter

from ringleader.rules.dial import COLOURS
from ringleader.rules.mystery import CHARACTERS, Rules
from ringleader_host.art.to_pygame import to_surface
from ringleader_host.games.mystery.art.pictures import ANSWERS, QUESTIONS, picture
from ringleader_host.games.mystery.house_rules import LONGEST, SHORTEST
from ringleader_host.games.mystery.printed.board import board
from ringleader_host.games.mystery.rules_text import sections
from ringleader_host.paper.sheet import HEIGHT, WIDTH
from tests.host.paper.pdfs import difference, print_kit

STANDARD = [list(CHARACTERS)] * 4
NARROW = [
    ["Quick Draw", "Augie Doggie", "Snooper", "Snooper", "Quick Draw", "Blabber", "Baba Looey", "Blabber"],
    ["Quick Draw", "Doggie Daddy", "Blabber"],
    ["Quick Draw", "Snooper", "Baba Looey", "Blabber", "Snooper", "Blabber", "Doggie Daddy", "Snooper"],
    ["Quick Draw", "Baba Looey", "Augie Doggie"],
]
LARGEST = [list(CHARACTERS) * 2] * 4
LONGEST_RULES = (
    "[mystery]\ndial = 12\ndiscard_unplayed_colours = true\n"
    "defender_wins_ties = true\nno_duel_ends_turn = true"
)


def clue_cards(pdf):
    """(colour, piece) -> its page and place."""
    cards = {}
    for page in pdf.sheets("cards"):
        for cell in page.cells:
            number, colour = sorted(page.texts_in(cell))
            assert (colour, number) not in cards
            cards[colour, number] = page, cell
    return cards


def test_there_are_eight_named_cards_of_each_colour(standard_kit):
    expected = {(colour, f"{piece} of 8") for colour in COLOURS for piece in range(1, 9)}
    assert set(clue_cards(standard_kit("mystery"))) == expected


def test_each_colours_cards_assemble_into_its_picture(standard_kit):
    cards = clue_cards(standard_kit("mystery"))
    for colour, name in enumerate(COLOURS):
        table = Image.new("RGB", (4 * 88, 2 * 124))
        for piece in range(8):
            page, cell = cards[name, f"{piece + 1} of 8"]
            table.paste(page.picture(cell), (piece % 4 * 88, piece // 4 * 124))
        assembled = table.crop((0, 14, table.width, table.height - 14))
        surface = to_surface(picture(colour), 0.88)
        on_screen = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        blur = ImageFilter.GaussianBlur(2)
        assert difference(assembled.filter(blur), on_screen.filter(blur)) < 5, name


def test_in_black_and_white_each_colour_has_its_own_symbol(standard_kit):
    cards = clue_cards(standard_kit("mystery"))
    symbols = []
    for name in COLOURS:
        page, (left, top, _, _) = cards[name, "1 of 8"]
        symbols.append(page.picture((left + 2.6, top + 1.5, left + 6.6, top + 5.5), per_mm=4).convert("L"))
    assert all(difference(one, other) > 20 for one, other in itertools.combinations(symbols, 2))


def test_there_are_four_pieces_named_on_both_faces(standard_kit):
    (page,) = standard_kit("mystery").sheets("instructions")
    faces = [page.texts_in(cell) for cell in page.cells]
    assert faces == [[name] * 2 for name in ("Blabber", "Snooper", "Baba Looey", "Doggie Daddy")]


def taped_together(pdf):
    """The board's size, and the middle of each name on it."""
    tiles = pdf.sheets("board")
    (plan,) = pdf.sheets("instructions")
    numbers = [box for text, box in plan.lines if text.isdecimal()]
    assert len(numbers) == len(tiles)
    columns = sum(abs(box[1] - numbers[0][1]) < 1 for box in numbers)
    names, width, height = [], 0, 0
    for index, page in enumerate(tiles):
        ((left, top, right, bottom),) = page.cells
        if index % columns == 0:
            width, above, height = 0, height, height + bottom - top
        for text, box in page.lines:
            if text in CHARACTERS:
                names.append(
                    (text, ((box[0] + box[2]) / 2 - left + width, (box[1] + box[3]) / 2 - top + above))
                )
        width += right - left
    return width, height, names


def contains(outer, inner):
    return all(
        outer[axis] - 1e-6 <= inner[axis]
        and inner[axis] + inner[axis + 2] <= outer[axis] + outer[axis + 2] + 1e-6
        for axis in (0, 1)
    )


@pytest.mark.parametrize("across", range(SHORTEST, LONGEST + 1))
def test_on_a_board_of_any_shape_no_seam_cuts_anything_and_nothing_overlaps(across):
    for down in range(SHORTEST, LONGEST + 1):
        made = board(Rules(((0,) * across, (0,) * down) * 2))
        tiles, features = made.tiles(), [bounds for bounds, _ in made.features]
        assert len(features) == 2 * (across + down) + 6 + 3  # squares, piles and the title's parts
        assert len(tiles) <= 6
        assert all(contains((0, 0, WIDTH, HEIGHT), (0, 0, *tile[2:])) for tile in tiles)
        assert all(sum(contains(tile, feature) for tile in tiles) == 1 for feature in features)
        shrunk = [pygame.FRect(feature).inflate(-0.01, -0.01) for feature in features]
        assert not any(one.colliderect(other) for one, other in itertools.combinations(shrunk, 2))


def test_the_standard_board_takes_four_sheets_and_no_ink_crosses_a_cut(standard_kit):
    pages = standard_kit("mystery").sheets("board")
    assert len(pages) == 4
    for page in pages:
        ((left, top, right, bottom),) = page.cells
        for strip in [
            *((x + 0.25, top, x + 0.5, bottom) for x in (left, right - 0.75)),
            *((left, y + 0.25, right, y + 0.5) for y in (top, bottom - 0.75)),
        ]:
            colourful = page.picture(strip, per_mm=12).convert("HSV").getchannel("S").getextrema()[1]
            assert colourful < 25


def test_each_colour_has_a_marker_with_its_question_and_behind_it_the_answer(tmp_path):
    (page,) = print_kit(tmp_path, "mystery", "--single-sided").sheets("colour markers")
    assert len(page.cells) == len(COLOURS)
    for cell, name, question, answer in zip(page.cells, COLOURS, QUESTIONS, ANSWERS, strict=True):
        left, top, right, bottom = cell
        front, back = (left, top, (left + right) / 2, bottom), ((left + right) / 2, top, right, bottom)
        assert name in page.texts_in(front)
        assert question in " ".join(text for text in page.texts_in(front) if text != name)
        assert " ".join(page.texts_in(back)) == answer


@pytest.mark.parametrize(
    ("dial", "die"),
    [
        (6, "Roll an ordinary die for every spin."),
        (4, "Roll an ordinary die for every spin, and again if it shows more than 4."),
        (8, "Roll a die of 8 sides or more for every spin, and again if it shows more than 8."),
    ],
)
def test_the_rules_say_which_die_stands_in_for_the_dial(dial, die):
    text = " ".join(dict(sections(Rules(dial=dial)))["No puck?"])
    assert (die in text, "phone or laptop" in text) == (True, dial == 6)  # the page's dial is 6


def test_the_rules_sheet_always_has_the_short_game_and_can_lead_with_it(standard_kit, tmp_path):
    (tmp_path / "rules.toml").write_text(LONGEST_RULES)
    short = print_kit(tmp_path, "mystery", "--short", "--rules", tmp_path / "rules.toml")
    usual, short = (" ".join(pdf.sheets("rules")[0].texts) for pdf in (standard_kit("mystery"), short))
    assert all("1, 4, 5 and 8" in text and "16 middle cards" in text for text in (usual, short))
    assert ("the 8 missing" in usual, "Deal for the short game" in usual) == (True, False)
    assert ("the 4 missing" in short, "Deal for the short game" in short) == (True, True)


@pytest.mark.parametrize("sides", [STANDARD, NARROW, LARGEST])
def test_the_taped_board_has_the_house_rules_squares_in_order_and_six_piles(tmp_path, sides):
    lists = (
        f"{name} = {json.dumps(side)}"
        for name, side in zip(("bottom", "right", "top", "left"), sides, strict=True)
    )
    (tmp_path / "rules.toml").write_text("[mystery.board]\n" + "\n".join(lists))
    width, height, names = taped_together(print_kit(tmp_path, "mystery", "--rules", tmp_path / "rules.toml"))
    piles = [(name, (x, y)) for name, (x, y) in names if 44 < x < width - 44 and 44 < y < height - 44]
    assert sorted(name for name, _ in piles) == sorted(CHARACTERS)

    def anticlockwise_from_lower_left(square):
        x, y = square[1]
        return (math.degrees(math.atan2(0.5 - y / height, x / width - 0.5)) + 140) % 360

    squares = sorted((name for name in names if name not in piles), key=anticlockwise_from_lower_left)
    assert [name for name, _ in squares] == [name for side in sides for name in side]


def test_the_rules_sheet_follows_the_house_rules(standard_kit, tmp_path):
    (tmp_path / "rules.toml").write_text(LONGEST_RULES, encoding="utf-16")
    changed = print_kit(tmp_path, "mystery", "--rules", tmp_path / "rules.toml")
    usual_text, changed_text = (
        " ".join(pdf.sheets("rules")[0].texts) for pdf in (standard_kit("mystery"), changed)
    )
    for usual, house in [
        ("from 1 to 6.", "dial=12 duel_tie=defender"),
        ("Any other card goes into your hand", "An opponent’s colour goes into your hand"),
        ("On a tie, both spin again", "The defender wins a tie"),
        ("use the square as usual", "no duel at all, your turn ends"),
    ]:
        assert (usual in usual_text, house in usual_text) == (True, False)
        assert (usual in changed_text, house in changed_text) == (False, True)
