"""Phrase files in text: the same cards however they are saved, and the row of anything doubtful."""

import csv
import io
import re
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringleader_host.base.errors import UserError
from ringleader_host.base.files import DATA
from ringleader_host.games.sketch.deck import shipped_deck
from ringleader_host.games.sketch.phrases.report import tidy
from tests.host.games.sketch.reading import read_cards

CARDS = (
    ("A café", "Salt, pepper and mustard"),
    ('A "flying" pig', "Zoë’s piñata"),
    ("#1 fan", "Stop; go"),
    ('"Boo!" said the ghost', "1,000 ants"),
    ("A cow", 'A nail of 6"'),
    ("An owl", "Ready, steady, go"),
    ("An orange", "Purple rain"),
)
HEADER = ("purple", "orange")
PHRASES = [phrase for card in CARDS for phrase in card]
SIMPLE = "a,b\nc,d\ne,f\n"


def table(rows, delimiter=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", **options).writerows(rows)
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(text, name="cards.csv", encoding="utf-8", **options):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_cards(tmp_path / name, **options)

    return read


LAYOUTS = {
    "clean": [HEADER, *CARDS],
    "no header": CARDS,
    "header's case and spaces": [(" PURPLE ", "Orange\xa0"), *CARDS],
    "wordy header": [("Purple (easy)", "Orange phrase:"), *CARDS],
    "orange first": [row[::-1] for row in [HEADER, *CARDS]],
    "title": [("Party cards, 2nd try",), (), HEADER, *CARDS],
    "many notes above": [*((f"Note {number}",) for number in range(8)), HEADER, *CARDS],
    "title in two cells": [("Made on", "Monday"), HEADER, *CARDS],
    "title and no header": [("Party cards", ""), *CARDS],
    "empty rows": [(), HEADER, *(row for card in CARDS for row in (card, (), ("", ""), (" ", "\xa0")))],
    "empty columns": [("", *row, "", "") for row in [HEADER, *CARDS]],
    "empty columns and no header": [("", *row, "") for row in CARDS],
    "extra columns": [("no", "purple", "notes", "orange"), *((1, a, "ok", b) for a, b in CARDS)],
    "numbered and no header": [(number, *card) for number, card in enumerate(CARDS, 1)],
    "two files joined": [HEADER, *CARDS[:3], HEADER, *CARDS[3:]],
}


@pytest.mark.parametrize("name", ["cards.csv", "cards.txt"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_cards(read, layout, delimiter, name):
    assert read(table(LAYOUTS[layout], delimiter), name).cards == CARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_every_encoding_gives_the_same_cards(read, encoding, line_end):
    assert read(table([HEADER, *CARDS], ";").replace("\n", line_end), encoding=encoding).cards == CARDS


TYPINGS = {
    "sep line": "sep=;\n" + table(CARDS, ";"),
    "all quoted": table([HEADER, *CARDS], quoting=csv.QUOTE_ALL),
    "spaces round quotes": table([HEADER, *CARDS], "|", quoting=csv.QUOTE_ALL).replace("|", " , "),
    "tabs and no quoting": "\n".join("\t".join(card) for card in CARDS),
    "comments": '# Say "hello, all\n' + table([HEADER, *CARDS[:2]]) + "# more, later\n" + table(CARDS[2:]),
    "header as a comment": "# orange,purple\n" + table(card[::-1] for card in CARDS),
    "code fence": f"```csv\n{table(CARDS)}```",
    "decomposed accents": unicodedata.normalize("NFD", table(CARDS)),
    "pasted spaces": table(CARDS).replace(" ", "\xa0 ").replace("pepper", "pep\xadper\u200b"),
    "line break in a cell": table((a, b.replace("and ", "and\n")) for a, b in CARDS),
    "numbered column": table([("No", "Phrases"), *enumerate(PHRASES, 1), (15, "")]),
    "one column": table((phrase,) for phrase in PHRASES),
}
LISTS = {
    "plain": PHRASES,
    "spaced out": [f"  {phrase}\t\n" for phrase in PHRASES],
    "headed": ["Phrases", *PHRASES],
    "title set apart": ["Party cards", "", *PHRASES],
    "title as a comment": ["# Party cards", *PHRASES],
    "underlined heading": ["Phrases", "=======", *PHRASES],
    "numbered": [f"{number}. {phrase}" for number, phrase in enumerate(PHRASES, 1)],
    "numbered by Word": ["Party", *(f"{number})\t{phrase}" for number, phrase in enumerate(PHRASES, 1))],
    "bulleted by Word": [f"\uf0b7\t{phrase}" for phrase in PHRASES],
    "bulleted, with a spare bullet": ["Party", *(f"• {phrase}" for phrase in PHRASES), "•"],
    "a checklist": [f"- [ ] {phrase}" for phrase in PHRASES],
    "bulleted sections": [
        "Party",
        "Purple",
        *(f"* {phrase}" for phrase in PHRASES[::2]),
        "Orange",
        *(f"* {phrase}" for phrase in PHRASES[1::2]),
    ],
    "a Markdown table": ["| purple | orange |", "|:---|---|", *(f"| {a} | {b} |" for a, b in CARDS)],
    "a section for each colour": ["Orange:", *PHRASES[1::2], "", "Purple:", *PHRASES[::2]],
}


@pytest.mark.parametrize("typing", TYPINGS)
def test_every_way_of_typing_a_table_gives_the_same_cards(read, typing):
    assert read(TYPINGS[typing]).cards == CARDS


@pytest.mark.parametrize("layout", LISTS)
def test_a_plain_list_pairs_its_lines(read, layout):
    assert read("\n".join(LISTS[layout]), "cards.txt").cards == CARDS


@pytest.mark.parametrize(
    "lines",
    [
        ["1. FC Köln", "- and +", "c", "d", "e", "f"],
        ["1 fan", "2 cats", "3 pigs", "4 legs", "5 toes", "6 eggs"],
        ["1984", "3 monkeys", "2 suns", "May", "Mr.Bean", "5 past 3"],
    ],
)
def test_phrases_that_only_look_like_markers_stay_whole(read, lines):
    assert [phrase for card in read("\n".join(lines), "a.txt").cards for phrase in card] == lines


def test_a_line_break_in_a_lone_column_is_joined(read):
    assert read(table((phrase.replace("and ", "and\n"),) for phrase in PHRASES)).cards == CARDS


def test_the_last_phrase_of_an_odd_list_is_left_out_by_name(read):
    cards, (warning,) = read("\n".join([*PHRASES, "A yak"]), "a.txt")
    assert cards == CARDS
    assert 'row 15: "A yak" is left over' in warning
    assert "remove any title" in warning


def test_a_list_headed_phrases_may_have_a_comma_in_every_line(read):
    lines = [f"Ready, steady {number}" for number in range(6)]
    assert [
        phrase for card in read("\n".join(["phrases", *lines]), "a.txt").cards for phrase in card
    ] == lines


def test_clean_files_give_no_warning(read):
    assert read(table([HEADER, *CARDS])).warnings == []
    assert read("\n".join(PHRASES), "cards.txt").warnings == []


def test_the_shipped_deck_is_a_valid_phrase_file():
    assert read_cards(DATA / "cards.csv").cards == shipped_deck()


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (SIMPLE + "g,A!", 'row 4: "A!" is repeated'),
        ("Party\npurple,orange\n" + SIMPLE, 'row 1: "Party" is left out as a title'),
        (SIMPLE + "# g,h", 'row 4: "# g,h" is left out as a title or comment'),
        (SIMPLE + '"g,h\ni,j', 'row 4: ""g" keeps its comma or quotation mark'),
        ("a\nb\nc\nd,e\nf\ng", 'row 4: "d,e" keeps its comma'),
        (SIMPLE + "g,cafÃ©", 'row 4: "cafÃ©" may have garbled letters'),
        (SIMPLE, "3 cards are enough for only 2 players"),
        (SIMPLE * 9, "and 38 more like that"),
    ],
)
def test_nothing_is_left_out_or_guessed_in_silence(read, text, warning):
    assert warning in "\n".join(read(text).warnings)


def test_a_guessed_encoding_is_shown_with_an_example(read):
    assert 'row 4: "cafŽ" may have garbled' in read(SIMPLE + "g,café", encoding="mac-roman").warnings[0]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", SIMPLE + "\ng", 'row 5: "g" has no phrase beside it'),
        ("a.csv", SIMPLE + ",g", 'row 4: "g" has no phrase beside it'),
        ("a.csv", f"purple,orange\n{SIMPLE}Salt, pepper,g", 'row 5: "Salt" is in a row with too many cells'),
        ("a.csv", f"purple,orange,note\n{SIMPLE}Salt, pepper,g,h", 'row 5: "Salt" is in a row with too many'),
        ("a.csv", SIMPLE * 2 + "orange,purple\n" + SIMPLE, 'row 7: "orange" is a second header'),
        ("a.txt", "a, b\nc, d\ne, f", '"a, b" could be one phrase, or two'),
        ("a.txt", "a\nb\nc\nd\ne", "too few phrases. A game needs 6 or more"),
        ("a.txt", "1\n2\n3\n4\n5\n6", "this is a list of numbers"),
        ("a.txt", "a\nb\nc\nd\ne\nf\ng\th", 'row 7: "g h" looks like two phrases'),
        ("a.txt", "a\nb\nc\td\ne\nf\ng", 'row 3: "c d" looks like two phrases'),
        ("a.csv", SIMPLE + "g,A 🐈 on a mat", 'row 4: "A 🐈 on a mat" has "🐈", which can\'t go on a card'),
        ("a.csv", SIMPLE + "g,caf\ufffd", 'row 4: "caf\ufffd" has "\ufffd"'),
        ("a.json", '["a", "b", "c", "d", "e", "\\u009b31m"]', 'item 6: "\\x9b31m" has'),
        ("a.csv", SIMPLE + "g," + "W" * 30, "W\" doesn't fit on a card"),
        ("a.csv", SIMPLE + "g," + "la " * 50, "...\" doesn't fit on a card"),
        ("a.csv", "purple,orange", "too few phrases"),
        ("a.csv", "", "too few phrases"),
        ("a.yaml", "- a", "this is source code"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_refusal_names_the_row_and_the_cause(read, name, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        read(text, name)


def test_one_run_lists_several_rows_to_mend(read):
    with pytest.raises(UserError, match=r"(?s)row 4:.*row 5:.*row 6:"):
        read(SIMPLE + "🐈,g\nh\ni," + "W" * 30)


@pytest.mark.parametrize(("name", "card"), [("a.csv", "a,b\n"), ("a.txt", "a\nb\n")])
def test_the_limit_is_ten_thousand_cards(read, name, card):
    assert len(read(card * 10_000, name).cards) == 10_000
    with pytest.raises(UserError, match="more than 10,000 cards"):
        read(card * 10_001, name)


def test_reading_stops_at_the_limit_of_filled_cells(read, monkeypatch):
    tidied = []
    monkeypatch.setattr(
        "ringleader_host.games.sketch.phrases.text.tidy", lambda text: tidied.append(0) or text
    )
    with pytest.raises(UserError, match="more than 120,000 filled cells"):
        read(("a," * 900 + "\n") * 2700)
    assert not tidied


def test_a_pile_of_accents_is_never_sorted():
    pile = "\u0301" * 500 + "\u0316" * 500
    assert tidy(f"a{pile}") == f"a{pile}"


def test_the_limit_is_five_megabytes(read):
    with pytest.raises(UserError, match="over the limit of 5 MB"):
        read(" " * 5_000_001)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("phrases")


words = st.text("aé,;\"'<&=|\\", min_size=1, max_size=5)
phrases = st.lists(words, min_size=1, max_size=3).map(" ".join).filter(lambda phrase: phrase.strip(" ,;"))


@given(st.lists(st.tuples(phrases, phrases), min_size=3, max_size=6), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_saves_comes_back_unchanged(scratch, cards, delimiter):
    (scratch / "a.csv").write_text(table([HEADER, *cards], delimiter), encoding="utf-8")
    assert list(read_cards(scratch / "a.csv").cards) == cards


pieces = st.sampled_from([*'a,;\t\n\n" #\xa0\0é', "purple", "orange", "sep=", "phrases", SIMPLE])


@given(st.lists(pieces, max_size=30), st.sampled_from(["a.csv", "a.txt"]))
def test_any_file_gives_whole_cards_or_a_message(scratch, parts, name):
    (scratch / name).write_text("".join(parts), encoding="utf-8")
    with suppress(UserError):
        assert all(purple and orange for purple, orange in read_cards(scratch / name).cards)


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_forms_answers_of_several_lines_give_a_phrase_for_each(read, quoting):
    answers = [(f"12/1/2026 9:1{at}:03", "\n".join(card)) for at, card in enumerate(CARDS)]
    assert read(table([("Timestamp", "What shall we draw?"), *answers], quoting=quoting)).cards == CARDS


def test_a_column_of_guests_is_not_taken_for_purple(read):
    with pytest.raises(UserError, match="Which column"):
        read(table([("Guest", "Idea"), *CARDS]))
