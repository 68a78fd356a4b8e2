"""Rows from text: a line is one phrase, several phrases, or a row of a table."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from statistics import mode

from . import names
from .lists import BULLET, JUST_PHRASES
from .report import HEADER_WITHIN, MAX_CELLS, TOO_FULL, Cell, Report, Row, most, quoted, tidy

MARKS = "\t;,|\uff0c\uff1b、،"  # the last four are Chinese, Japanese and Arabic
DECLARATION = re.compile(r'\A"?sep=([^"\n])"?[,;\t ]*(?=\n)', re.IGNORECASE)  # Excel's
COMMENT = re.compile(r"\s*(#+(\s|$)|```\w*\s*$|(\|[: ]*|:)?[-=_]{3}[-=_|:\s]*$)")  # but "#1 fan" is a phrase
BOLD_OR_UNDERLINED = re.compile(rf"(?:\A|(?<=\n\n))(?=\*\*.+\*\* *\n.|[^\n{MARKS}]+\n[-=]{{3,}} *\n)")
LABEL = re.compile(r"^([^:\uff1a]{1,40})(?::\** |\uff1a)")  # as in "Easy: cat, dog, cow"
# As in "Ready, steady, go", "salt, pepper, and oil" or "we came, we saw, we left."
SENTENCE = re.compile(r"\s*[A-Z][^,;]*([,;] [^A-Z,;][^,;]*){2,}$|.*(\b(and|or)\b[^,;]*|[.!?。])$")
THOUSANDS = re.compile(r"(\b\d{1,3}),(?=\d{3}\b)")  # the comma in "1,000 ants" is hidden as \x01
# A spreadsheet's cell in quotes. It may have line breaks, which are hidden as \x03.
QUOTED_CELL = re.compile(r'(?m)(?:^|(?<=[,;\t]))"(?:[^"]|""){1,2000}+"(?=[,;\t]|$)')
MANY = 5  # more parts than a phrase has
NO_MARK = "\x02"
TWO = "looks like two phrases, but most lines have one. Give each its own line."
TOO_WIDE = "is in a row with too many cells. Put double quotes round a phrase that has a comma."


def read_rows(text: str, has_columns: bool, report: Report) -> list[Row]:
    if len(re.findall(f"[^\\s{MARKS}][^\n{MARKS}]*", text)) > MAX_CELLS:
        report.refuse(TOO_FULL)
    declared = DECLARATION.match(text)
    text = BOLD_OR_UNDERLINED.sub("# ", DECLARATION.sub("", text))
    text = QUOTED_CELL.sub(_on_one_line, text)
    filled = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip(" \t,;")}
    lines = {at: line for at, line in filled.items() if not COMMENT.match(line) or _header_mark(line)}
    comments = [{1: Cell(at, tidy(filled[at]), is_heading=True)} for at in filled.keys() - lines.keys()]
    rows = _rows(lines, declared[1] if declared else "", has_columns, report)
    return sorted([*comments, *rows], key=lambda row: row[min(row)].row)


def _on_one_line(cell: re.Match[str]) -> str:
    return cell[0].replace("\n", "\x03")


def _rows(lines: dict[int, str], declared: str, has_columns: bool, report: Report) -> Iterator[Row]:
    is_csv = report.path.suffix.lower() in (".csv", ".tsv", ".tab")
    is_bulleted = most(map(BULLET.match, lines.values()))
    bare = {at: BULLET.sub("", line) for at, line in lines.items()} if is_bulleted else lines
    sample = [THOUSANDS.sub("\\1\x01", line[:2000]) for line in list(bare.values())[:100]]
    if not (mark := declared or _separator(sample, is_csv or has_columns)):
        ends = MARKS if is_csv or most(line.rstrip().endswith(tuple(MARKS)) for line in sample) else ""
        return _split({at: line.strip(ends + " ") for at, line in lines.items()}, NO_MARK)
    if declared or has_columns or _is_table(sample, mark, is_csv, report):
        return _split(bare, mark)
    return _several_to_a_line(bare, mark)


def _parts(line: str, mark: str) -> list[str]:
    return list(filter(None, map(tidy, next(csv.reader([line[:2000]], delimiter=mark)))))


def _header_mark(line: str) -> str:
    return next((mark for mark in MARKS if mark in line and names.is_header(_parts(line, mark))), "")


def _is_tight(lines: list[str], mark: str) -> bool:
    """Whether the mark is used as a spreadsheet does. Punctuation has a space after it."""
    pattern = {"\t": r"\S\s*\t\s*\S", "|": r"^\s*\||\S\|\S"}.get(mark, f"[^{mark}]{mark}+[^\\s{mark}]")
    return mark.isascii() and most(re.search(pattern, line) for line in lines)


def _separator(lines: list[str], is_csv: bool) -> str:
    """What divides the header, or else what divides the lines most surely."""
    if len(lines) > MANY and names.plain(lines[0]) in JUST_PHRASES and not _header_mark(lines[1]):
        return ""
    body = [line for line in lines if not (line.rstrip().endswith(":") or names.level(line) is not None)]
    surest = max(MARKS, key=lambda mark: _sureness(body, mark, is_csv))
    divides = surest if _sureness(body, surest, is_csv) else ""
    return next(filter(None, map(_header_mark, lines[:HEADER_WITHIN])), divides)


def _sureness(lines: list[str], mark: str, is_csv: bool) -> tuple[int, ...]:
    counts = [len(_parts(line, mark)) for line in lines]
    divided, is_tight = [count for count in counts if count > 1], _is_tight(lines, mark)
    is_long = sum(count for count in counts if count >= MANY) >= 0.8 * sum(counts)
    is_prose = not is_csv and min(divided, default=0) > 2 and most(map(_is_sentence, lines))
    is_throughout = len(divided) > (0.5 if is_csv else 0.8) * (len(lines) - 1) and not is_prose
    if divided and (is_tight or is_long or is_throughout):
        return is_tight and mark == "\t", is_tight, is_long, divided.count(mode(divided))
    return ()


def _is_sentence(line: str) -> bool:
    return bool(SENTENCE.match(line)) and not LABEL.match(line)


def _is_table(lines: list[str], mark: str, is_csv: bool, report: Report) -> bool:
    """Whether lines that divide are a table's rows, and not several phrases each."""
    rows = [parts for line in lines if len(parts := _parts(line, mark)) > 1]
    width, has_header = mode(map(len, rows)), len(rows) > 1 and any(map(names.is_header, rows[:2]))
    if width == 2 and not (has_header or is_csv or _is_tight(lines, mark)):
        fix = f'Write "phrases" or "purple{mark}orange" at the top, to show which.'
        report.refuse(f"{quoted(f'{mark} '.join(rows[0]))} could be one phrase, or two. {fix}")
    grid = [row for row in rows if len(row) == width]
    has_details = any(names.data_in(texts) or names.repeats(texts) for texts in zip(*grid, strict=True))
    is_exported = mark in "\t|" or (is_csv and _is_tight(lines, mark))
    return has_header or width == 2 or (len(grid) > 2 and (has_details or is_exported))


def _split(lines: dict[int, str], mark: str) -> Iterator[Row]:
    width = 0
    for at, (number, line) in enumerate(lines.items()):
        typed = [raw.replace("\x03", "\n") for raw in _record(line, mark)]
        values = [raw and tidy(raw) for raw in typed]
        width = len(values) if width < 2 or (at < HEADER_WITHIN and names.is_header(values)) else width
        fault = TOO_WIDE if any(values[width:]) else ""
        fault = TWO if mark == NO_MARK and "\t" in BULLET.sub("", line).strip() else fault
        if row := {
            n: Cell(number, text, fault, typed=typed[n - 1]) for n, text in enumerate(values, 1) if text
        }:
            yield row


def _record(line: str, mark: str) -> list[str]:
    """Its cells. Quotes that aren't CSV's stay as typed."""
    line = line.strip().removeprefix("|") if mark == "|" else line  # Markdown's rows begin with one
    for attempt in (line, re.sub(f'"[ \xa0]++(?={re.escape(mark)}|$)', '"', line)):
        with suppress(csv.Error):
            return next(csv.reader([attempt], delimiter=mark, skipinitialspace=True, strict=True))
    return line.split(mark)


def _several_to_a_line(lines: dict[int, str], mark: str) -> Iterator[Row]:
    if len(lines) > 1 and most(LABEL.match(line) for line in lines.values() if mark in line):
        lines = {number: LABEL.sub(rf"\1:{mark}", line) for number, line in lines.items()}
    rows = list(_split({number: THOUSANDS.sub("\\1\x01", line) for number, line in lines.items()}, mark))
    for row in rows:
        is_title = len(row) == len(rows[0]) == 1 and row is not rows[-1]
        yield from ({1: Cell(at, text.replace("\x01", ","), "", is_title)} for at, text, *_ in row.values())
