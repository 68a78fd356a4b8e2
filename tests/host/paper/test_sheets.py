"""What holds for both kits: paper, margins, fonts, and backs that meet their fronts."""

import io
import re

import pdfplumber
import pytest

from ringleader_host.cli import main
from tests.host.paper.pdfs import difference, halves, ink, inked, print_kit

GAMES = ("mystery", "sketch")
TWO_SIDED = [("mystery", "cards", 48), ("sketch", "cards", 250), ("sketch", "tokens", 42)]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("options", "size"), [((), (210, 297)), (("--paper", "letter", "--single-sided"), (215.9, 279.4))]
)
def test_pages_have_the_papers_size_and_8_mm_margins(standard_kit, game, options, size):
    pages = standard_kit(game, *options).pages
    assert all((page.width, page.height) == pytest.approx(size, abs=0.01) for page in pages)
    for page in [*pages[:14], pages[-1]]:
        left, top, right, bottom = (side / 2 for side in inked(page.picture()))
        assert min(left, top, page.width - right, page.height - bottom) >= 8, page.footer


@pytest.mark.parametrize("game", GAMES)
def test_the_kit_is_vector_with_every_font_embedded(standard_kit, game):
    content = standard_kit(game).content
    assert b"/Subtype /Image" not in content
    fonts = re.findall(rb"/BaseFont /(\S+)", content)
    assert {font.split(b"+")[1] for font in fonts} == {b"Lato-Regular", b"Lato-Bold"}
    assert content.count(b"/FontFile2") == len(fonts)


@pytest.mark.parametrize("paper", [(), ("--paper", "letter")])
@pytest.mark.parametrize(("game", "parts", "count"), TWO_SIDED)
def test_in_duplex_each_front_has_a_back_centred_behind_it(standard_kit, game, parts, count, paper):
    pdf = standard_kit(game, *paper)
    registered = 0
    for front in pdf.sheets(parts):
        assert pdf.pages.index(front) % 2 == 0
        back = pdf.behind(front)
        for cell in front.cells:
            picture = back.picture(back.mirrored(cell))
            box = inked(picture)
            assert bool(box) == bool(front.texts_in(cell))
            if box:
                borders = box[0], picture.width - box[2], box[1], picture.height - box[3]
                assert min(borders) >= 3  # in half millimetres
                assert max(borders) - min(borders) <= 2
                registered += 1
    assert registered == count


@pytest.mark.parametrize("game", GAMES)
def test_every_card_back_is_the_same(standard_kit, game):
    pdf = standard_kit(game)
    backs = [
        pdf.behind(front).picture(front.mirrored(cell))
        for front in pdf.sheets("cards")
        for cell in front.cells
        if front.texts_in(cell)
    ]
    assert max(difference(backs[0], back) for back in backs) < 2


@pytest.mark.parametrize(("game", "parts", "count"), TWO_SIDED)
def test_single_sided_parts_fold_onto_their_backs(standard_kit, game, parts, count):
    pdf = standard_kit(game, "--paper", "letter", "--single-sided")
    assert not pdf.sheets("back of")
    pairs = [
        [page.texts_in(half) for half in halves(cell, 0)] for page in pdf.sheets(parts) for cell in page.cells
    ]
    assert sum(bool(front and back) for front, back in pairs) == count
    assert len({tuple(back) for front, back in pairs if front}) == (6 if parts == "tokens" else 1)


@pytest.mark.parametrize(("game", "parts"), [each[:2] for each in TWO_SIDED])
def test_backs_that_save_ink_say_the_same_with_a_third_of_it_or_less(standard_kit, game, parts):
    usual, light = (standard_kit(game, *flag).sheets(f"back of {parts}")[0] for flag in ((), ("--save-ink",)))
    assert light.texts == usual.texts
    assert ink([light]) < ink([usual]) / 3


def test_a_folded_clue_card_has_no_colour_next_to_its_back(standard_kit):
    page = standard_kit("mystery", "--paper", "letter", "--single-sided").sheets("cards")[0]
    for cell in page.cells:
        _, top, fold, bottom = halves(cell, 0)[0]
        assert inked(page.picture((fold - 1.1, top + 1, fold - 0.5, bottom - 1), per_mm=6)) is None


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_one_page_with_the_gestures_and_another_reader_agrees(standard_kit, game):
    pdf = standard_kit(game)
    (rules,) = pdf.sheets("rules")
    with pdfplumber.open(io.BytesIO(pdf.content)) as other:
        text = other.pages[pdf.pages.index(rules)].extract_text()
    assert "Tap (under 1 s) Hold (1 to 3 s) Long hold (3 to 8 s)" in text
    assert "Winning" in text


@pytest.mark.parametrize(("game", "stand_in"), [("mystery", "an ordinary die"), ("sketch", "a watch")])
def test_the_rules_say_what_to_use_with_no_puck(standard_kit, game, stand_in):
    text = " ".join(standard_kit(game).sheets("rules")[0].texts).partition("No puck?")[2]
    assert ("a phone or laptop" in text, stand_in in text) == (True, True)


@pytest.mark.parametrize(
    "arguments", ["mystery", "mystery --single-sided", "sketch", "sketch --early-readers --single-sided"]
)
def test_the_command_and_the_first_page_give_the_size_that_is_printed(tmp_path, capsys, arguments):
    pdf = print_kit(tmp_path, *arguments.split())
    fronts = [page for page in pdf.pages if not re.search("back of|meant to be empty", page.footer)]
    cut_up = [page for page in fronts if not re.search("board|rules", page.footer)]
    pieces = sum(bool(page.texts_in(cell)) for page in cut_up for cell in page.cells)
    assert f"{len(fronts)} sheets of A4, with {pieces} pieces" in capsys.readouterr().out
    guide = pdf.pages[0]
    assert f"This kit is {len(fronts)} sheets, with {pieces} pieces" in " ".join(guide.texts)
    strips_top = guide.cells[0][1]
    assert not [text for text, box in guide.lines if box[1] < strips_top and box[3] > strips_top - 6]


def test_the_same_input_gives_the_same_file(standard_kit, tmp_path):
    assert print_kit(tmp_path, "mystery").content == standard_kit("mystery").content


def test_the_default_output_is_named_for_the_game_and_replaces_an_older_kit(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    output = tmp_path / "ringleader-mystery.pdf"
    output.write_bytes(b"%PDF-older")
    assert main(["print", "mystery"]) == 0
    assert "ringleader-mystery.pdf: 20 pages on 10 sheets of A4" in capsys.readouterr().out
    assert output.read_bytes().endswith(b"%%EOF\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sketch --phrases mine.csv --output mine.csv", "isn't a PDF"),
        ("sketch --output .", "is a folder"),
        ("sketch --cards 2", "Use 3 to 250"),
        ("sketch --cards 121 --early-readers", "Use 3 to 120"),
        ("sketch --small --cards 20", "Leave out one of them"),
        ("mystery --small", "--small is for the sketch game"),
        ("mystery --cards 0", "--cards is for the sketch game"),
        ("sketch --seconds 小明=9", "can't draw"),
        ("mystery --output mine.csv/kit.pdf", "Can't write"),
        ("mystery --phrases mine.csv", "--phrases is for the sketch game"),
        ("sketch --phrases mine.csv", "there are too few phrases"),
        ("sketch --phrases absent.csv", "There is no file"),
        ("sketch --rules mine.csv", "line 1"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(tmp_path, monkeypatch, capsys, arguments, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.csv").write_text("A cat,A dog\n")
    assert main(["print", *arguments.split()]) == 1
    assert message in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"mine.csv": "A cat,A dog\n"}


def test_own_phrases_say_on_which_page_the_cards_begin(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.txt").write_text("\n".join(f"Kite {letter}" for letter in "abcdef"))
    assert main(["print", "sketch", "--phrases", "mine.txt", "-o", "kit.pdf"]) == 0
    page = int(re.search(r"from page (\d+)", capsys.readouterr().out)[1])
    with pdfplumber.open("kit.pdf") as pdf:
        assert ["Kite" in each.extract_text() for each in pdf.pages].index(True) + 1 == page
