"""Which columns of a table are used: where that is in doubt, the command and the table both ask."""

import base64
import json

import pytest

from ringleader_host import cli
from ringleader_host.base.errors import UserError
from tests.host.games.sketch.reading import read_cards
from tests.host.games.sketch.test_phrases import table

PETS = ["cat", "dog", "hen", "owl", "newt", "pony", "crab", "toad"]
JOBS = ["baker", "pilot", "nurse", "judge", "diver", "clown", "miner", "tailor"]
WHO = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]
PAIRS = tuple(zip(PETS, JOBS, strict=True))
LIST = tuple(zip(PETS[::2], PETS[1::2], strict=True))
FORM = table([("Sent", "Who", "Pet", "Job"), *zip(["2031/01/02 9:05"] * 8, WHO, PETS, JOBS, strict=True)])
UNKNOWN = table([("Who", "Pet", "Job"), *zip(WHO, PETS, JOBS, strict=True)])


@pytest.fixture
def saved(tmp_path):
    def saved(text, name="ours.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return saved


@pytest.fixture
def printing(tmp_path, saved, capsys):
    def printing(text, *flags):
        status = cli.main(
            ["print", "sketch", "--phrases", str(saved(text)), *flags, "-o", str(tmp_path / "a.pdf")]
        )
        return status, "".join(capsys.readouterr()).splitlines()

    return printing


DATA = [
    *(
        "2031/01/0%d 10:00:00",
        "2031-01-0%dT10:00:00.000Z",
        "1/%d/2031 9:05:00 PM GMT+1",
        "%d.1.2031",
        "9:0%d",
    ),
    *("%d March 2031", "Mar %d, 2031", "%d-Mar-31", "Monday, March %dth", "2031年1月%d日"),
    *("%d", "19%d4", "%d,5", "-%d.25", "%d0%%", "$%d"),
    *("a%d.png", "my pet %d.JPG", "https://example.org/%d", "pet%d@example.org"),
]


@pytest.mark.parametrize("header", [[], [("Sent", "What shall we draw?")]])
@pytest.mark.parametrize("data", DATA)
def test_a_column_of_data_is_never_phrases(saved, data, header):
    path = saved(table([*header, *((data % n, pet) for n, pet in enumerate(PETS, 1))]))
    assert read_cards(path).cards == LIST
    with pytest.raises(UserError, match="column 1 has"):
        read_cards(path, ["1", "2"])


@pytest.mark.parametrize("header", [("Column1", "Column2"), ("Column A", "Column B"), ("field_1", "field_2")])
def test_a_spreadsheets_own_header_is_no_card(saved, header):
    assert read_cards(saved(table([header, *PAIRS]))).cards == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        FORM,
        UNKNOWN,
        table([("purple", "ornage"), *PAIRS]),
        table([("en_word", "de_word"), *PAIRS]),
        table([("purple", "orange", "purple"), *zip(WHO, PETS, JOBS, strict=True)]),
        json.dumps([{"name": pet, "owner": job} for pet, job in PAIRS]),
        json.dumps({f"{pet} {n}": JOBS[:3] for pet in PETS for n in range(3)}),
    ],
    ids=lambda text: text[:20],
)
def test_columns_in_doubt_are_asked_about(saved, text):
    with pytest.raises(UserError, match="Which column has the phrases"):
        read_cards(saved(text))


@pytest.mark.parametrize(
    ("text", "columns", "cards"),
    [
        (FORM, ["pet"], LIST),
        (FORM, ["3"], LIST),
        (FORM, ["PET", "4"], PAIRS),
        (FORM, ["Job", "Pet"], tuple(zip(JOBS, PETS, strict=True))),
        (UNKNOWN, ["Pet", "Job"], PAIRS),
        ("Our survey\n" + UNKNOWN, ["Pet"], LIST),
        (UNKNOWN, ["2", "3"], (("Pet", "Job"), *PAIRS)),
        ("\n".join(["Pet", *PETS]), ["Pet"], LIST),
        (json.dumps([{"job": job, "pet": pet} for pet, job in PAIRS]), ["2"], LIST),
    ],
)
def test_columns_are_chosen_by_name_or_number(saved, text, columns, cards):
    assert read_cards(saved(text), columns).cards == cards


def test_the_command_lists_the_columns_and_then_shows_what_it_understood(printing):
    status, lines = printing(FORM)
    assert (status, lines[3]) == (1, '  column 3 "Pet": "cat", "dog", "hen"')
    assert lines[1].endswith("(dates or times)")
    assert "--column NAME" in lines[5]
    status, lines = printing(FORM, "--column", "Pet", "--column", "4")
    assert (status, lines[0][:12], lines[2:4]) == (0, "Read 8 cards", ["  cat / baker", "  dog / pilot"])
    assert 'column 3 "Pet" and column 4 "Job"' in lines[1]


@pytest.mark.parametrize(
    ("columns", "cause"), [(["Pest"], 'no column "Pest"'), (["3", "Pet"], "chosen twice")]
)
def test_a_wrong_choice_lists_the_columns_again(printing, columns, cause):
    status, lines = printing(FORM, *(f"--column={column}" for column in columns))
    assert (status, cause in lines[0], lines[2][:16]) == (1, True, '  column 2 "Who"')


def test_a_column_needs_a_file(capsys):
    assert cli.main(["play", "sketch", "--column", "2"]) == 1
    assert "Name their file with --phrases" in capsys.readouterr().err


def test_play_takes_columns_and_remembers_them(play, saved, capsys):
    party = play("sketch", "--names", "Al", "Bo", "--phrases", saved(FORM), "--column=Pet", "--column=Job")
    assert tuple(party.match.cards) == PAIRS
    assert "  cat / baker\n" in capsys.readouterr().out
    assert cards_on(play().table.tap("New sketch game").tap("Your own"))[:2] == ["cat", "baker"]


def choose(table, number):
    return table.move(table.all(".columns button")[number - 1]["data-move"])


def cards_on(table):
    return [cell.text for cell in table.all(".read td")]


def test_the_table_offers_the_columns(play):
    table = play("sketch").table.send("file", "ours.csv\n" + base64.b64encode(FORM.encode()).decode())
    assert "Which column has the phrases?" in table.text
    assert [each.has_attr("disabled") for each in table.all(".columns button")] == [True, False, False, False]
    assert "--column" not in table.text
    assert cards_on(choose(table, 3)) == PETS
    assert cards_on(choose(table, 4))[:2] == ["cat", "baker"]
    assert cards_on(choose(table, 3)) == JOBS
    assert table.tap("Done").tap("Start").party.match.cards[0] == ("baker", "pilot")


def test_the_table_asks_whether_the_first_row_is_a_header_and_keeps_the_answer(play):
    table = play("sketch").table.tap("Your own").send("paste", UNKNOWN.replace(",", "\t"))
    assert cards_on(choose(table, 2))[0] == "Pet"
    assert cards_on(table.tap("Names of columns")) == PETS
    assert cards_on(table.send("paste", (UNKNOWN + "a,b,c\nd,e,f").replace(",", "\t"))) == [*PETS, "b", "e"]


def test_the_table_speaks_of_no_files_rows_or_codes(play):
    table = play("sketch").table.tap("Your own").send("paste", "\n".join([*PETS, "A 🍕 hat", "b"]))
    assert table.all("dialog .bad")[0].text.startswith('"A 🍕 hat" has "🍕", which can\'t go on a card.')
    assert "Read 4 cards from your list" in table.send("paste", "\n".join([*PETS, "yak"])).text
    assert table.all("dialog .lines")[0].text.startswith('"yak" is left over')
