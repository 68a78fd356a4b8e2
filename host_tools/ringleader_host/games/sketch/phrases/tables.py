"""Finding the cards in a table. Where neither its header nor the user says which columns to use, it asks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from . import lists, names
from .report import HEADER_WITHIN, Cell, Column, Report, Row, most, quoted

MAX_COLUMNS = 1000
MOST_TITLES = 4  # rows that could also be phrases
PAIRED = (*names.COLOURS, "numbered")  # the names of columns that give a card to a row
WHICH = "Which column has the phrases?"
NO_SUCH = f"there is no column %s. {WHICH}"


def find_phrases(rows: list[Row], wanted: Sequence[str], report: Report) -> list[Cell]:
    body = [row for row in rows if not row[min(row)].is_heading]
    if len(body) < 2:  # a list along one row
        return lists.find_phrases([cell for row in rows for cell in row.values()], report)
    if len(set().union(*body)) > MAX_COLUMNS:
        report.refuse(f"there are more than {MAX_COLUMNS:,} columns, which is the limit. Keep fewer.")
    top = _top(body, wanted)
    for row in body[:top] + [row for row in rows if row[min(row)].is_heading]:
        report.warn(lists.TITLE, row[min(row)])
    first, *rows = body[top:]
    header = first if _is_named(first, wanted) or _stands_out(first, rows) else {}
    if len(header) != 1:  # files may have been joined, each with its header
        rows = [row for row in body[top:] if _texts(row) != _texts(header)]
    report.columns = _columns(header, rows)
    report.used = _used(wanted, first, report)
    if len(report.used) == 2 and (wanted or not header or names.role(report.used[0].name) in PAIRED):
        return list(_row_by_row(rows, report))
    return lists.paired(list(_graded(rows, report)), report)


def header_rank(rows: list[Row]) -> int:
    """How surely the rows are a table of phrases."""
    return max(2 if _has_colours(row) else int(_is_named(row, ())) for row in rows[:HEADER_WITHIN])


def _has_colours(row: Row) -> bool:
    return set(map(names.role, _texts(row))) >= set(names.COLOURS)


def _texts(row: Row) -> list[str]:
    return [cell.text for cell in row.values()]


def _is_named(row: Row, wanted: Sequence[str]) -> bool:
    asked_for = {names.plain(name) for name in wanted if not name.isdecimal()}
    is_keys = row[min(row)].row == 0  # of JSON, which stand above its first item
    return is_keys or names.is_header(_texts(row)) or bool(asked_for & set(map(names.plain, _texts(row))))


def _top(rows: list[Row], wanted: Sequence[str]) -> int:
    """Where the table starts. The titles above it are narrower, or are few and above the two colours."""
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        is_widest = all(len(title) < len(row) for title in rows[:at])
        if (is_widest and _is_named(row, wanted)) or (at <= MOST_TITLES and _has_colours(row)):
            return at
    return next((at for at, row in enumerate(rows[: MOST_TITLES + 1]) if len(row) > 1), 0)


def _stands_out(first: Row, rows: list[Row]) -> bool:
    """Whether the first row is a header, as it has a word above data, "word", or a name above categories."""
    for _, name, texts, unfit in _columns(first, rows):
        names_categories = names.role(name) and name not in texts and names.repeats(texts)
        if name and (unfit or names.role(name) == "phrases" or names_categories):
            return not any(names.data_in([text]) for text in _texts(first))
    return False


def _columns(header: Row, rows: list[Row]) -> list[Column]:
    texts: dict[int, list[str]] = defaultdict(list, {at: [] for at in header})
    for at, cell in (item for row in rows for item in row.items()):
        texts[at].append(cell.text)
    heads = {at: cell.text for at, cell in header.items()}
    return [Column(at, heads.get(at, ""), texts[at], names.data_in(texts[at])) for at in sorted(texts)]


def _used(wanted: Sequence[str], first: Row, report: Report) -> list[Column]:
    known = {key: each for each in report.columns[::-1] for key in (names.plain(each.name), str(each.number))}
    used = [known.get(names.plain(name)) or report.refuse(NO_SUCH % quoted(name)) for name in wanted]
    used = used or _by_header(report.columns) or _by_elimination(report.columns, first)
    if unfit := next((column for column in used if column.unfit), None):
        report.refuse(f"column {unfit.number} has {unfit.unfit}. {WHICH}")
    if len({column.number for column in used}) < len(used):
        report.refuse(f"a column is chosen twice. {WHICH}")
    return used or report.refuse(WHICH)


def _by_header(columns: list[Column]) -> list[Column]:
    purple, orange, words = (_having(role, columns) for role in (*names.COLOURS, "phrases"))
    if purple and orange:
        return purple + orange if len(purple + orange) == 2 else []
    if len(levels := [column for column in columns if names.level(column.name) is not None]) > 1:
        return levels
    words = [column for column in words if not column.unfit]  # "word 1" and "word 2" make one list
    return words if len({names.plain(column.name).rstrip("0123456789") for column in words}) == 1 else []


def _by_elimination(columns: list[Column], first: Row) -> list[Column]:
    """What is left without data, details and categories, or nothing if there is any doubt."""
    left = [
        each for each in columns if not (each.unfit or names.role(each.name) in ("details", "difficulty"))
    ]
    if len(left) == 2 and _having("numbered", left) == left:
        return left
    if any(column.name for column in columns):
        return left if len(left) == 1 else []
    if len(varied := [column for column in left if not names.repeats(column.texts)]) == 1:
        return varied
    may_be_header = len(left) == len(first) and any(map(names.role, _texts(first)))
    return left if len(left) == 2 and not may_be_header else []


def _having(role: str, columns: list[Column]) -> list[Column]:
    return [column for column in columns if names.role(column.name) == role]


def _row_by_row(rows: list[Row], report: Report) -> Iterator[Cell]:
    report.reading = "Each row is a card, purple then orange."
    for row in rows:
        card = {column.number: row[column.number] for column in report.used if column.number in row}
        fault = "" if len(card) == 2 else "has no phrase beside it. Add one, or remove it."
        fault = "is a second header. Keep one, at the top." if _has_colours(card) else fault
        yield from (cell._replace(fault=cell.fault or fault) for cell in card.values())


def _graded(rows: list[Row], report: Report) -> Iterator[Cell]:
    """The phrases, each with the difficulty of its row or its column."""
    levels = {column.number: names.level(column.name) for column in report.used}
    others = (column for column in report.columns if column.number not in levels)
    report.grades = next(filter(_has_grades, others), None)
    for row in rows:
        grade = row.get(report.grades.number) if report.grades else None
        if grade and names.grade(grade.text) is None:
            report.warn(lists.UNKNOWN, grade._replace(row=0))
        if row.keys().isdisjoint(levels):
            report.warn("is left out, as it has no phrase beside it.", row[min(row)])
        for at in filter(row.__contains__, levels):
            level = names.grade(grade.text) if grade else levels[at]
            yield row[at] if level is None else row[at]._replace(level=level)


def _has_grades(column: Column) -> bool:
    in_words = most(names.level(text) is not None for text in column.texts[:100])
    return in_words or names.role(column.name) == "difficulty"
