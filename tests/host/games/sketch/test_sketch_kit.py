import csv
import math
from collections import Counter

import pytest

from ringleader.rules.sketch import ARTIST_POINTS, GUESS_POINTS, MAX_PLAYERS, MIN_PLAYERS, Rules, cards_needed
from ringleader_host.art.palette import MOVER_COLOURS, MOVER_NAMES
from ringleader_host.games.sketch.deck import shipped_deck
from ringleader_host.games.sketch.printed import SMALL_DECK
from tests.host.paper.pdfs import halves, print_kit

AWKWARD = [
    ("<b>Bold</b> &amp; <br/>", "[red]Rich[/red] {x} %s"),
    ("(Un)balanced ) \\ paren", "=SUM(A1:A9)"),
    ("Crème brûlée für Zoë", "Жираф και γάτα"),
    ("Supercalifragilisticexpialidocious", "WWWWW MMMMM WWWWW MMMMM WWWWW MMMMM"),
    ("A very long dog " * 7 + "at last", "Ågjpqy " * 9 + "Ågjpqy"),
]


def cards_in(pdf, folding=False):
    """Each card's phrases, read from within the frame on each half. Orange is printed upside down."""
    cards = []
    for page in pdf.sheets("cards"):
        for cell in page.cells:
            left, top, right, bottom = halves(cell, 0)[0] if folding else cell
            upper, lower = halves((left + 2, top + 7.4, right - 2, bottom - 7.4), 1)
            if page.texts_in(cell):
                assert page.texts_in((left, top, right, top + 7.4)) == ["ORANGE"]
                assert page.texts_in((left, bottom - 7.4, right, bottom)) == ["PURPLE"]
                cards.append((" ".join(page.texts_in(lower)), " ".join(page.texts_in(upper)[::-1])))
        assert (
            sum(len(page.texts_in(cell)) for cell in page.cells) == len(page.lines) - 1
        )  # all but the footer
    return cards


def test_every_phrase_appears_once_and_inside_its_card(standard_kit):
    assert len(shipped_deck()) == 250
    assert cards_in(standard_kit("sketch")) == list(shipped_deck())


def test_single_sided_cards_have_every_phrase_too(standard_kit):
    pdf = standard_kit("sketch", "--paper", "letter", "--single-sided")
    assert cards_in(pdf, folding=True) == list(shipped_deck())


def test_the_early_readers_deck_is_printed_and_named_in_the_rules(tmp_path):
    pdf = print_kit(tmp_path, "sketch", "--early-readers")
    assert cards_in(pdf) == list(shipped_deck(early_readers=True))
    assert "early readers’ cards" in " ".join(pdf.sheets("rules")[0].texts)


def test_a_starter_kit_is_whole_but_for_its_cards(tmp_path):
    pdf = print_kit(tmp_path, "sketch", "--cards", 20)
    assert cards_in(pdf) == list(shipped_deck()[:20])
    assert (len(pdf.pages), pdf.pages[0].texts[1][:17]) == (14, "A board, 20 cards")


@pytest.mark.parametrize(("flags", "pages"), [((), 16), (("--paper", "letter", "--single-sided"), 11)])
def test_the_small_kit_is_the_pages_that_the_whole_kit_says_to_print_first(standard_kit, flags, pages):
    whole, small = standard_kit("sketch", *flags), standard_kit("sketch", "--small", *flags)
    assert f"print only pages 1 to {pages}." in " ".join(whole.pages[0].texts)
    assert "small kit" not in " ".join(small.pages[0].texts)
    but_for_footers = [[page.texts[:-1] for page in pdf.pages[1:]] for pdf in (whole, small)]
    assert but_for_footers[0][: pages - 1] == but_for_footers[1]


@pytest.mark.parametrize("players", range(MIN_PLAYERS, MAX_PLAYERS + 1))
def test_the_small_kit_lasts_a_game_in_which_two_guesses_in_three_are_right(players):
    points_a_round = (players - 1) * (GUESS_POINTS + ARTIST_POINTS) * 2 / 3
    assert math.ceil(Rules().finish / points_a_round) * cards_needed(players) <= SMALL_DECK


@pytest.mark.parametrize(
    ("flags", "is_offered"), [([], True), (["--small"], False), (["--cards", 64], False)]
)
def test_the_command_offers_the_small_kit_unless_a_size_was_chosen(tmp_path, capsys, flags, is_offered):
    print_kit(tmp_path, "sketch", *flags)
    assert ("add --small: 8 sheets, with 96 pieces" in capsys.readouterr().out) == is_offered


def test_a_deck_that_is_small_already_is_printed_whole(tmp_path):
    (tmp_path / "mine.csv").write_text("purple,orange\nA cat,A dog\nA fig,A hat\nA jar,A kite")
    assert len(cards_in(print_kit(tmp_path, "sketch", "--small", "--phrases", tmp_path / "mine.csv"))) == 3


def test_the_rules_sheet_gives_each_players_start_and_reading_first(tmp_path):
    pdf = print_kit(tmp_path, "sketch", "--cards", 7, "--read-first", "--seconds", 8, "Mia=20", "Al=12")
    text = " ".join(pdf.sheets("rules")[0].texts)
    for words in (
        "--set seconds=20 ticking=on",
        "Seconds to draw: Mia 20; Al 12; everybody else 8.",
        "Al at tick 8; everybody else at tick 12.",
        "for as long as you need",
        "change it to 20 seconds",
        "“Stop!” 20 seconds later. Either way, count the seconds aloud",
    ):
        assert words in text


def test_the_longest_rules_fit_their_sheet(tmp_path):
    times = [f"{'W' * 19} {'W' * 19}{seat}={50 + seat}" for seat in range(6)]
    pdf = print_kit(tmp_path, "sketch", "--cards", 7, "--read-first", "--early-readers", "--seconds", *times)
    assert len(pdf.sheets("rules")) == 1


def test_own_phrases_replace_the_deck_and_stay_text(tmp_path, capsys):
    with (tmp_path / "mine.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([*AWKWARD, AWKWARD[0]])
    assert cards_in(print_kit(tmp_path, "sketch", "--phrases", tmp_path / "mine.csv")) == [
        *AWKWARD,
        AWKWARD[0],
    ]
    assert 'row 6: "[red]Rich[/red] {x} %s" is repeated' in capsys.readouterr().err


def test_a_back_shows_only_which_colour_lies_behind_each_end(standard_kit):
    pdf = standard_kit("sketch")
    front = pdf.sheets("cards")[0]
    for cell in front.cells:
        ends = [pdf.behind(front).texts_in(half) for half in halves(front.mirrored(cell), 1)]
        assert ends == [["ORANGE"], ["PURPLE"]]


def test_each_mover_has_seven_tokens_whose_backs_name_only_the_owner(standard_kit):
    pdf = standard_kit("sketch")
    (front,) = pdf.sheets("tokens")
    tokens = []
    for cell in front.cells:
        (letter,), (owner,) = front.texts_in(cell), pdf.behind(front).texts_in(front.mirrored(cell))
        colours = {colour for _, colour in front.picture(cell, per_mm=4).getcolors(10_000)}
        assert colours & set(MOVER_COLOURS) == {MOVER_COLOURS[MOVER_NAMES.index(owner)]}
        tokens.append((owner, letter))
    assert tokens == [(owner, letter) for owner in MOVER_NAMES for letter in "ABCDEFG"]


def test_there_are_six_movers(standard_kit):
    (page,) = standard_kit("sketch").sheets("instructions")
    assert [page.texts_in(cell) for cell in page.cells] == [[name] * 2 for name in MOVER_NAMES]
    assert len(set(MOVER_NAMES)) == 6


def kit_with(tmp_path, rules):
    (tmp_path / "rules.toml").write_text(f"[sketch]\n{rules}")
    (tmp_path / "few.txt").write_text("a\nb\nc\nd\ne\nf")
    return print_kit(
        tmp_path, "sketch", "--rules", tmp_path / "rules.toml", "--phrases", tmp_path / "few.txt"
    )


@pytest.mark.parametrize(("finish", "tiles"), [(5, 2), (30, 2), (47, 2), (100, 4)])
def test_the_board_has_every_space_to_the_finish_and_seven_slots(tmp_path, finish, tiles):
    pages = kit_with(tmp_path, f"finish = {finish}").sheets("board")
    labels = Counter(text for page in pages for text in page.texts)
    assert len(pages) == tiles
    assert {int(text) for text in labels if text.isdecimal()} == set(range(1, finish + 1))
    assert {text for text in labels if text.isalpha()} == {*"ABCDEFG", "SKETCH", "START", "FINISH"}


def test_the_rules_sheet_follows_the_house_rules(standard_kit, tmp_path):
    changed = kit_with(tmp_path, "seconds = 15\nown_token_scores = true\nfinish = 40\nshared_win = false")
    usual_text, changed_text = (
        " ".join(pdf.sheets("rules")[0].texts) for pdf in (standard_kit("sketch"), changed)
    )
    for usual, house in [
        ("comes 6 seconds after", "--set seconds=15"),
        ("own drawing scores nothing", "own drawing scores 2"),
        ("is 30 spaces", "is 40 spaces"),
        ("share the win", "plays another round"),
    ]:
        assert (usual in usual_text, house in usual_text) == (True, False)
        assert (usual in changed_text, house in changed_text) == (False, True)
