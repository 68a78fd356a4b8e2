"""No seam of a board runs through lettering, whatever the house rules and the paper."""

import itertools

import pytest
from fontTools.misc.transform import Identity

from ringleader.rules import MAX_SECONDS, mystery, sketch
from ringleader_host.art.drawing import Drawing, Group, Text
from ringleader_host.games.mystery.house_rules import LONGEST, SHORTEST
from ringleader_host.games.mystery.printed.board import board as mystery_board
from ringleader_host.games.sketch.house_rules import KEYS
from ringleader_host.games.sketch.printed.board import board as sketch_board
from ringleader_host.paper.sheet import HEIGHT, PAPERS, WIDTH

SLIP = 2  # millimetres by which scissors may stray


def lettering(item, transform=Identity):
    """Each text, with the corners of its capitals."""
    if isinstance(item, Text):
        width = item.font.text_width(item.text, item.size, item.bold)
        corners = list(itertools.product((0, width), (0, -0.75 * item.size)))
        yield item.text, transform.transform(item.origin()).transformPoints(corners)
    elif isinstance(item, Group | Drawing):
        for part in item.items:
            yield from lettering(part, transform.transform(getattr(item, "transform", Identity)))


def cut_lettering(board):
    def holds(tile, corners):
        left, top, width, height = tile
        return all(SLIP <= x - left <= width - SLIP and SLIP <= y - top <= height - SLIP for x, y in corners)

    tiles, texts = board.tiles(), list(lettering(board.drawing()))
    assert len(texts) > 10
    assert all(width <= WIDTH + 1e-6 and height <= HEIGHT + 1e-6 for _, _, width, height in tiles)
    return [text for text, corners in texts if not any(holds(tile, corners) for tile in tiles)]


def test_on_a_track_of_any_length():
    for finish in KEYS["finish"].allowed:
        assert cut_lettering(sketch_board(sketch.Rules(finish=finish, seconds=MAX_SECONDS))) == [], finish


@pytest.mark.parametrize("character", range(len(mystery.CHARACTERS)))
def test_on_a_mystery_board_of_any_shape(character):
    for across, down in itertools.product(range(SHORTEST, LONGEST + 1), repeat=2):
        rules = mystery.Rules(((character,) * across, (character,) * down) * 2)
        assert cut_lettering(mystery_board(rules)) == [], (across, down)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", ["mystery", "sketch"])
def test_in_the_finished_pdf(standard_kit, game, paper):
    pages = standard_kit(game, "--paper", paper).sheets("board")
    assert len(pages) >= 2
    for page in pages:
        ((left, top, right, bottom),) = page.cells
        inside = page.texts_in((left + SLIP, top + SLIP, right - SLIP, bottom - SLIP))
        assert sorted([*inside, page.footer]) == sorted(page.texts)
