"""Word lists in the forms in which people publish them: each gives the cards of the plain list."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ringleader_host.base.errors import UserError
from tests.host.games.sketch.reading import read_cards
from tests.host.games.sketch.test_phrases import table
from tests.host.games.sketch.test_workbooks import workbook

# Lists of things to draw have the words that could be headings, too.
EASY = ["blue whale", "orange", "hard hat", "purple", "sun", "1,000 ants"]
HARD = ["time travel", "easy", "word", "hard", "déjà vu", "Mother's Day"]
CARDS = tuple(zip(EASY, HARD, strict=True))
WORDS = [word for card in CARDS for word in card]
TOPICS = ["Nature", "Home"] * 6


def lines(*parts):
    return "\n".join(line for part in parts for line in ([part] if isinstance(part, str) else part))


def several(count, separator=", ", words=WORDS):
    return [separator.join(words[start : start + count]) for start in range(0, len(words), count)]


def bulleted(words):
    return [f"- {word}" for word in words]


@pytest.fixture
def read(tmp_path):
    def read(content, name="words.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_cards(tmp_path / name)

    return read


LISTS = {
    **{f"one line of {mark!r}": mark.join(WORDS) for mark in (",", ", ", "; ", "\t", " | ", "、", "\uff0c")},
    "one line that ends in a comma": ",".join(WORDS) + ",\n",
    "one line under a title": lines("My words", ", ".join(WORDS)),
    "one line under a header": lines("Phrases:", ", ".join(WORDS)),
    "one line in quotes": ", ".join(f'"{word}"' for word in WORDS),
    "a comma after each line": ",\n".join(WORDS),
    "a semicolon after each line": ";\n".join(WORDS) + ";",
    "quotes and a comma on each line": lines(f'"{word}",' for word in WORDS),
    "three to a line": lines(several(3, words=WORDS[:6]), several(6, words=WORDS[6:])),
    "five to a line, and commas at the ends": ",\n".join(several(5)),
    "a line for each topic": lines(f"Topic {n}: {line}" for n, line in enumerate(several(6))),
    "a title above each line": lines("Nature", several(6)[0], "Home", several(6)[1]),
    **{f"headed {head}": lines(head, WORDS) for head in ("Word", "prompt", "WORDS:", "Word list", "Wort")},
    "a title above a header": lines("Party", "", "Word", WORDS),
    "a title that a spreadsheet padded": lines("Party,,,", ",,,", several(6)),
    "topics with colons": lines("Nature:", WORDS[:5], "", "Home:", WORDS[5:]),
    "topics in Markdown": lines("# Words", "## Nature", bulleted(WORDS[:5]), "**Home**", bulleted(WORDS[5:])),
    "underlined topics": lines("Nature", "======", WORDS[:5], "", "Home", "----", WORDS[5:]),
    **{
        f"difficulties as {form}": lines(form % "Easy", EASY, "", form % "Hard", HARD)
        for form in ("%s", "%s:", "## %s", "**%s**", "[%s]", "%s words", "--- %s ---", "### 1. Nature (%s)")
    },
    "hard first, under a title": lines("Words for a party", "", "HARD", HARD, "EASY", EASY),
    "difficulties above lines": lines("Easy", ", ".join(EASY), "Hard", ", ".join(HARD)),
    "difficulties before lines": lines(f"Easy: {', '.join(EASY)}", f"Difficult: {', '.join(HARD)}"),
    "difficulties in each topic": lines(
        "# Nature",
        "## Easy",
        EASY[:2],
        "## Hard",
        HARD[:4],
        "# Home",
        "## Easy",
        EASY[2:],
        "## Hard",
        HARD[4:],
    ),
    "medium evens up": lines("Easy", EASY[:4], "Medium", EASY[4:], HARD[:1], "Hard", HARD[1:]),
    "colours in Markdown": lines("# Party", "## Orange", bulleted(HARD), "## Purple", bulleted(EASY)),
    "a Markdown table": lines(
        "| Word | Topic |", "|---|---|", (f"| {a} | {b} |" for a, b in zip(WORDS, TOPICS, strict=True))
    ),
    "JSON by another name": json.dumps(WORDS),
    "a list from a program": repr(WORDS),
    **{
        f"a list after {start}": f"// ours\n{start} {json.dumps(WORDS, indent=1, ensure_ascii=False)};\n"
        for start in ("WORDS =", "export const words: string[] =", "module.exports =", "export default")
    },
    "JSON Lines, with a line of spaces": "\n  \n".join(json.dumps({"word": word}) for word in WORDS),
    "JSON Lines": lines(json.dumps({"id": n, "word": word}) for n, word in enumerate(WORDS)),
}
TABLES = {
    "word and category": [("word", "category"), *zip(WORDS, TOPICS, strict=True)],
    "among ids and notes": [
        ("ID", "Theme", "Prompt", "Added by"),
        *((n, "a", w, "") for n, w in enumerate(WORDS)),
    ],
    "under a title": [("Party words",), ("id", "name"), *enumerate(WORDS, 100)],
    "categories and no header": list(zip(WORDS, TOPICS, strict=True)),
    "ids, categories and no header": list(zip(range(101, 113), TOPICS, WORDS, strict=True)),
    "a header of its own": [("Film", "Genre"), *zip(WORDS, TOPICS, strict=True)],
    "difficulties": [("word", "difficulty"), *((w, "Hard") for w in HARD), *((w, "Easy") for w in EASY)],
    "difficulties as numbers": [("level", "word"), *((3, w) for w in HARD), *((1, w) for w in EASY)],
    "difficulties and no header": [*((w, "hard") for w in HARD), *((w, "easy") for w in EASY)],
    "a column for each difficulty": [("Hard", "Easy"), *zip(HARD, EASY, strict=True)],
    "two columns of words": [("Word 1", "Word 2"), *CARDS],
    "colours among unknown columns": [("purple", "orange", *"xyz"), *((a, b, a, b, a) for a, b in CARDS)],
    "along one row": [WORDS],
}
RECORDS = [{"id": n, "word": word, "tags": ["a", "b"]} for n, word in enumerate(WORDS)]
DOCUMENTS = {
    "an array": WORDS,
    "under a key": {"title": "Party", "prompt": "Draw!", "authors": ["Me"], "words": WORDS},
    "by topic": {"nature": WORDS[:5], "home": WORDS[5:]},
    "topics as objects": {
        "categories": [{"name": "A", "words": WORDS[:5]}, {"name": "B", "words": WORDS[5:]}]
    },
    "by difficulty": {"hardWords": HARD, "easyWords": EASY},
    "by difficulty, then topic": {"hard": {"a": HARD[:1], "b": HARD[1:]}, "easy": {"a": EASY}},
    "difficulties as objects": [{"level": "hard", "words": HARD}, {"level": "easy", "words": EASY}],
    "by colour": {"orange": HARD, "purple": EASY},
    "objects": RECORDS,
    "objects with one key": [{"film": word} for word in WORDS],
    "objects by difficulty": {"hard": RECORDS[1::2], "easy": RECORDS[::2]},
    "cards": [{"orange": b, "purple": a} for a, b in CARDS],
    "pairs": CARDS,
    "counts by word": {word: 7 * n for n, word in enumerate(WORDS)},
    "pairs under a key": {"cards": CARDS},
    "keyed by word": {word: {"word": word} for word in WORDS},
    "keyed by word, with details": {"words": {word: {"count": 1} for word in WORDS}},
    "objects with a text": {"list": [{"text": word, "id": 1} for word in WORDS]},
}


@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
@pytest.mark.parametrize("form", LISTS)
def test_every_form_of_list_gives_the_same_cards(read, form, name):
    assert read(LISTS[form], name).cards == CARDS


@pytest.mark.parametrize("form", TABLES)
def test_every_table_of_words_gives_the_same_cards(read, form):
    assert read(workbook(Words=TABLES[form]), "words.xlsx").cards == CARDS
    for delimiter in ",;\t":
        for name in ("words.csv", "words.txt"):
            assert read(table(TABLES[form], delimiter), name).cards == CARDS


@pytest.mark.parametrize("form", DOCUMENTS)
def test_every_form_of_json_gives_the_same_cards(read, form):
    assert read(json.dumps(DOCUMENTS[form], indent=1), "words.json").cards == CARDS


def test_json_may_have_comments_and_a_code_fence(read):
    assert read(lines("```json", "// ours", json.dumps(WORDS), "```"), "words.json").cards == CARDS


def test_one_line_may_be_as_long_as_a_deck(read):
    words = [f"thing {number}" for number in range(20_000)]
    assert read(", ".join(words)).cards == tuple(zip(words[::2], words[1::2], strict=True))


@pytest.mark.parametrize(
    "phrases",
    [
        WORDS,
        ["cat", "easy", "dog", "hard", "cow", "hen"],
        ["Medium", "Cat", "Dog", "Expert", "Cow", "Hen"],
        ["Easy Rider", "Cat", "Dog", "Hard hat", "Cow", "Hen"],
        ["cat", "dog", "[red]", "cow", "hen", "owl"],
        ["name", "cat", "dog", "cow", "hen", "owl"],
        [f"Ready, steady, go {number}" for number in range(6)],
        [f"we came, we saw, we ran {number}." for number in range(6)],
        [f"salt, pepper, and jar {number}" for number in range(6)],
    ],
)
def test_phrases_that_only_look_like_something_else_stay_phrases(read, phrases):
    assert [phrase for card in read(lines(phrases)).cards for phrase in card] == phrases


def test_a_bullet_or_a_number_shows_that_word_is_a_phrase(read):
    assert read(lines(bulleted(["Word", *WORDS[1:]]))).cards[0] == ("Word", WORDS[1])
    assert read("1,Word,a\n2,b,c\n3,d,e").cards[0] == ("Word", "a")


def test_comments_in_a_table_stay_comments(read):
    assert read(f"# hard\n{table(CARDS[:2])}# easy\n{table(CARDS[2:])}").cards == CARDS


THREES = [f"a{n}, b{n}, c{n}" for n in range(6)]


@pytest.mark.parametrize(
    ("phrases", "first"),
    [
        (THREES, ["a0", "b0"]),
        (["Word", *WORDS[1:]], WORDS[1:3]),
        (["Easy", *"abc", "Hard", *"def"], ["a", "d"]),
    ],
)
def test_a_list_with_two_meanings_has_a_fix_that_works(read, phrases, first):
    assert list(read(lines(phrases)).cards[0]) == first
    assert [phrase for card in read(lines("phrases", phrases)).cards for phrase in card] == phrases


def test_a_grid_from_a_spreadsheet_is_refused_with_a_fix_that_works(read):
    grid = lines(THREES).replace(" ", "")
    with pytest.raises(UserError, match="Which column"):
        read(grid, "words.csv")
    assert len(read(lines("word,word,word", grid), "words.csv").cards) == 9
    assert read(lines("word,x,y", grid), "words.csv").cards[0] == ("a0", "a1")


def test_a_column_of_counts_is_left_out(read):
    assert read(table((word, 7919 * n % 100) for n, word in enumerate(WORDS)), "a.csv").cards == CARDS


@pytest.mark.parametrize(("easier", "harder"), [("Easy", "Hard"), ("Purple", "Orange"), ("easy", "normal")])
@pytest.mark.parametrize("cut", [2, 9])
def test_no_phrase_is_left_out_to_even_up_the_colours(read, easier, harder, cut):
    words = EASY + HARD
    assert read(lines(f"{harder}:", words[cut:], f"{easier}:", words[:cut])).cards == CARDS
    assert read(json.dumps({harder: words[cut:], easier: words[:cut]}), "a.json").cards == CARDS


def graded(easy, hard):
    return table([("word", "difficulty"), *((w, hard) for w in HARD), *((w, easy) for w in EASY)])


@pytest.mark.parametrize(
    "grades", ["low high", "E H", "\uff45\uff41\uff53\uff59 hard", "Level1 Level2", "0,5 1,5"]
)
def test_grades_are_understood_in_short_and_wide_forms(read, grades):
    assert read(graded(*grades.split())).cards == CARDS


@pytest.mark.parametrize(
    "content",
    [
        graded("easy", "Tricky"),
        lines("Easy:", EASY, "Tricky:", HARD),
        json.dumps({"easy": EASY, "Tricky": HARD}),
    ],
    ids=["column", "heading", "key"],
)
def test_a_grade_that_is_not_understood_is_named_once(read, content):
    assert len(re.findall('"Tricky:?" names no difficulty', str(read(content).warnings))) == 1


def test_a_row_without_its_phrase_is_named(read):
    assert 'item 13: "99" is left out' in str(read(json.dumps([*RECORDS, {"id": 99}]), "a.json").warnings)


def test_a_repeated_key_loses_no_list(read):
    assert read(f'{{"words": {json.dumps(WORDS[:5])}, "words": {json.dumps(WORDS[5:])}}}').cards == CARDS


@pytest.mark.parametrize("short", [["owl"], ["owl", None], ["", "owl"]])
def test_a_pair_with_one_phrase_is_refused(read, short):
    with pytest.raises(UserError, match='item 3: "owl" has no phrase beside it'):
        read(json.dumps([*CARDS[:2], short, *CARDS[2:]]), "a.json")


def test_a_long_list_in_a_program_is_read(read):
    source = "const words = [\n" + "".join(f"{' ' * 300}'thing {n}',\n" for n in range(1000)) + "];"
    assert len(source) > 300_000
    assert read(source, "a.js").cards[499] == ("thing 998", "thing 999")


def test_a_column_of_difficulties_loses_no_phrase(read):
    grades = ["easy"] * 8 + ["medium", "", "hard", "very hard"]
    cards = read(table([("word", "difficulty"), *zip(WORDS, grades, strict=True)])).cards
    assert cards == tuple(zip(WORDS[:6], WORDS[6:], strict=True))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", '[\n"a"\n"b" c]', "isn't one plain list from line 3 on"),
        ("a.json", '{\n"a": "b"}', "Which column"),
        ("a.json", '[{"a": "b", "c": "d"}]', "Which column"),
        ("a.json", json.dumps([*WORDS, "W" * 30, "a"]), "item 13:"),
        ("a.json", json.dumps([*WORDS, "\ud800", "a"]), "item 13:"),
        ("a.json", "[" * 100_000 + "]" * 100_000, "isn't one plain list"),
        ("a.json", json.dumps(["a"] * 20_002), "more than 10,000 cards"),
        ("a.json", json.dumps([{f"key {n}": "a"} for n in range(1001)]), "more than 1,000 columns"),
        ("a.csv", "id,name,title\n1,a,b", "Which column"),
        ("a.csv", "word,category\na,b\nc,d,e", 'row 3: "c" is in a row with too many cells'),
        ("a.txt", "a," * 100_000, "more than 10,000 cards"),
        ("a.txt", "a " * 100_000, "each on its own line"),
        *(
            ("a.txt", lines(words.split()).encode(encoding), "old encoding of another alphabet")
            for words, encoding in (
                ("大象 苹果 电脑 飞机 火车 雨伞", "gbk"),
                ("きりん ぞう ねこ いぬ うし さかな", "shift-jis"),
                ("חתול כלב בית שמש ירח ספר", "cp1255"),
                ("قطة كلب بيت شمس قمر كتاب", "cp1256"),
            )
        ),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_refusal_names_the_cause(read, name, content, message):
    with pytest.raises(UserError, match=re.escape(message)):
        read(content, name)


BARE_KEYS = ",\n".join(f"  {{ word: {word!r}, banned: ['sky', 'rain'] }}" for word in WORDS)
PROGRAMS = {
    "a bracket on its own line": f"const words =\n{json.dumps(RECORDS, indent=1)}\n\nexport default words\n",
    "an export after it": f"const words = {json.dumps({'Things': RECORDS})};\n\nmodule.exports = words;",
    "bare keys and a last comma": f"window.cards = [\n{BARE_KEYS},\n];",
    "comments after items": "const a = [ /* it's [ours] */\n"
    + "".join(f"{w!r}, // b's\n" for w in WORDS)
    + "]",
    "comments within it": "import random\nWORDS = [\n  # ours\n" + repr(WORDS)[1:],
}


@pytest.mark.parametrize("name", ["words.js", "words.txt"])
@pytest.mark.parametrize("form", PROGRAMS)
def test_the_one_list_in_a_program_is_read(read, form, name):
    assert read(PROGRAMS[form], name).cards == CARDS


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.js", f"const easy = {EASY!r};\nconst hard = {HARD!r};"),
        ("a.py", lines(f"add({word!r})" for word in WORDS)),
        ("a.sql", lines(f"INSERT INTO words VALUES ({n});" for n in range(8))),
        ("a.txt", lines("words = (", [f"  {word!r}," for word in WORDS], ")")),
        ("a.txt", lines("class Words {", [f"  int a{n};" for n in range(8)], "}")),
        ("a.txt", lines(f"{word!r}," for word in WORDS)),
        ("a.csv", lines("<!DOCTYPE html>", [f"<p>{word}</p>" for word in WORDS])),
        ("a", lines("#!/bin/sh", [f"echo {word}" for word in WORDS])),
    ],
    ids=lambda value: value[:12],
)
def test_other_source_code_never_becomes_cards(read, name, source):
    with pytest.raises(UserError, match="source code"):
        read(source, name)


def test_words_in_braces_are_refused_with_a_fix_that_works(read):
    with pytest.raises(UserError, match="remove any braces"):
        read(lines("{", WORDS, "}"), "a.json")
    assert read(lines(WORDS), "a.json").cards == CARDS


@pytest.mark.parametrize(
    ("document", "warning"),
    [
        (
            json.dumps({"English": EASY, "German": HARD}),
            '"German" names no difficulty that is known. Its list is merged',
        ),
        (json.dumps({"en": {"easy": EASY}, "de": {"hard": HARD}}), '"de" names no difficulty'),
    ],
    ids=lambda value: value[:12],
)
def test_json_is_never_merged_in_silence(read, document, warning):
    assert warning in "\n".join(read(document, "a.json").warnings)


@pytest.mark.parametrize("form", ["%s 🪁", "⛵ %s", "🏖\ufe0f%s 👩🏽\u200d🎨", "%s 🇬🇧 1\ufe0f\u20e3"])
def test_emoji_beside_the_phrases_are_left_out_with_one_warning(read, form):
    cards, warnings = read(json.dumps({"words": [form % word for word in WORDS]}), "a.json")
    assert cards == CARDS
    assert sum("emoji can" in warning for warning in warnings) == 1


def test_a_sign_that_the_font_has_is_no_emoji(read):
    assert read(lines("Brick™", WORDS[1:])).cards[0][0] == "Brick™"


@pytest.mark.parametrize(
    "words",
    [
        "Orange Apple Banana Apricot Quince Papaya",
        "purple rain sun snow wind hail",
        "Orange Red Yellow Green Blue Purple",
        "Red Orange Yellow Green Blue Purple",
        "Orange Purple Red Yellow Green Blue",
    ],
)
def test_a_list_may_start_with_a_colour(read, words):
    assert [phrase for card in read(lines(words.split())).cards for phrase in card] == words.split()


def test_bare_colours_head_equal_parts(read):
    assert read(lines("Orange", HARD, "Purple", EASY)).cards == CARDS


def test_in_a_bulleted_list_a_line_without_a_bullet_is_a_title(read):
    cards, warnings = read(lines("Nature", bulleted(WORDS[:5]), "Home", bulleted(WORDS[5:])))
    assert cards == CARDS
    assert 'row 7: "Home" is left out as a title' in str(warnings)


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("lists")


def whole_cards_or_a_message(file, text):
    file.write_text(text, encoding="utf-8")
    with suppress(UserError):
        assert all(purple and orange for purple, orange in read_cards(file).cards)


NAMES = ["word", "id", "level", "Easy", "Hard", "medium", "purple", "orange", "phrases", "name", "a", "1", ""]
pieces = st.sampled_from([*NAMES, *",,,\n\n\n\t|:\"'\u200b", ", ", "## ", "- ", "---", "a,b,c,d,e\n"])
documents = st.recursive(
    st.sampled_from([*NAMES, 2, None, True]),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=3),
)


@given(st.lists(pieces, max_size=40), st.sampled_from(["a.csv", "a.txt"]))
def test_any_text_gives_whole_cards_or_a_message(scratch, parts, name):
    whole_cards_or_a_message(scratch / name, "".join(parts))


@given(documents)
def test_any_json_gives_whole_cards_or_a_message(scratch, document):
    whole_cards_or_a_message(scratch / "a.json", json.dumps(document))


@pytest.mark.parametrize(
    "text",
    [
        "☐ cat\n☑ dog\n☐ cow\n☒ hen\n☐ owl\n☐ pig",
        "cat\n**dog**\ncow\n- hen\n- owl\npig",
        "Pets: cat, dog, cow\nFarm: hen, owl, pig",
    ],
)
def test_ticks_bold_and_topics_are_no_part_of_a_phrase(read, text):
    assert read(text).cards == (("cat", "dog"), ("cow", "hen"), ("owl", "pig"))


def test_a_title_is_left_out_above_a_list_with_gaps(read):
    assert read("Party words\n\ncat\ndog\ncow\n\nhen\nowl\npig").cards[0] == ("cat", "dog")


@pytest.mark.parametrize(
    ("doubtful", "warning"), [("\nFood\n", "stands alone"), ("kite, bear, rocket, spider", "is one phrase")]
)
def test_a_line_that_may_be_no_phrase_is_named(read, doubtful, warning):
    (said, *_) = read(lines([*"abcdefghijkl", doubtful, *"mno"])).warnings
    assert f'"{doubtful.strip()}" {warning}' in said
