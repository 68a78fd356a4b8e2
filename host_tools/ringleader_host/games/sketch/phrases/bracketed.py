"""Rows from JSON, or from the one list in a program. No other part of a program ever becomes a card."""

import json
import re
from collections.abc import Iterator
from typing import Any

from . import names
from .report import MAX_CELLS, TOO_FULL, Cell, Report, Row, most, tidy

SUFFIXES = r"\.([cm]?[jt]sx?|py|rb|php|java|kt|cs|cpp|[ch]|go|rs|swift|dart|lua|sh|sql|ya?ml|toml|xml|html?)"
# Where a list starts: a bracket at the start of a line or after "=", and then what JSON could have next.
OPENING = re.compile(r"""(?m)(?:^|=|default)[ \t]*(?=[\[{] *(?:$|["'\[{]|/[/*]|\d+,)|\{ *\w+:)""")
# Other signs of code: a script's or web page's start, a block, a tuple, and strings in single quotes.
CODE = re.compile(r"""(?m)\A\s*(#!|<[!?]|<html)|[\[{] *$|= *\( *(["']|$)|^ *'.+', *$|', *'\w+', *'""")
STRING = r""""(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?"""
COMMENT = re.compile(rf"({STRING})|(?://|#|```).*|/\*(?s:.*?)(?:\*/|\Z)")
NOT_JSON = re.compile(STRING + r"|(?P<key>\b\w++)(?=\s*:)|(?P<last>,)(?=\s*[]}])|(?P<line>})(?=\s*\n{)")
MOST_TOPICS, MOST_HINTS = 20, 8  # many keys with short lists could be words with their hints, so it asks
REQUOTED = {"\\'": "'", '"': '\\"'}
FIX = "Put just the phrases in a .txt file, one to a line, and remove any braces or brackets round them."

Items = list[tuple[str, Any]]
Record = dict[str, Cell]


def is_bracketed(text: str, suffix: str) -> bool:
    is_code = re.fullmatch(SUFFIXES, suffix.lower()) or OPENING.search(text) or CODE.search(text)
    return bool(is_code) and names.plain(text.lstrip().partition("\n")[0]) != "phrases"


def read_rows(text: str, report: Report) -> list[Row]:
    if text.count(",") > MAX_CELLS:
        report.refuse(TOO_FULL)
    text = COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    if not (opening := OPENING.search(text)):
        report.refuse(f"this is source code, with no list to read. {FIX}")
    source = "[" + NOT_JSON.sub(_as_json, text[opening.end() : max(map(text.rfind, "]}")) + 1]) + "]"
    try:
        document = json.loads(source, parse_int=str, parse_float=str, strict=False, object_pairs_hook=tuple)
        records = list(filter(None, _records(document, None, report)))
    except (json.JSONDecodeError, RecursionError) as error:
        line = text.count("\n", 0, opening.end()) + getattr(error, "lineno", 1)
        report.refuse(f"this is JSON or source code, and isn't one plain list from line {line} on. {FIX}")
    if len(records) == 1:  # one object, as in {"kite": "easy", ...}
        records = [{"keys": Cell(0, key), "values": cell} for key, cell in records[0].items()]
    report.unit = "item"
    columns = {key: at for at, key in enumerate(dict.fromkeys(key for each in records for key in each), 1)}
    header = {key: Cell(0, key if len(columns) > 1 else "word") for key in columns if not key.isdecimal()}
    rows = enumerate([header, *records])
    return [{columns[key]: cell._replace(row=at) for key, cell in row.items()} for at, row in rows if row]


def _as_json(found: re.Match[str]) -> str:
    """Programs may have single quotes, bare keys and a last comma, and JSON Lines has no commas."""
    if found[0].startswith("'"):
        return '"' + re.sub(r'\\.|"', lambda each: REQUOTED.get(each[0], each[0]), found[0][1:-1]) + '"'
    return {"key": f'"{found[0]}"', "last": "", "line": "},"}.get(found.lastgroup or "", found[0])


def _records(value: object, level: float | None, report: Report) -> Iterator[Record]:
    """The texts of each object by key, of each pair by place, and any other text under "list"."""
    if isinstance(value, str) and (text := tidy(value)):
        yield {"list": Cell(0, text, level=level)}
    elif isinstance(value, list):
        are_pairs = len(value) > 2 and most(isinstance(each, list) and len(each) == 2 for each in value)
        for each in value:
            is_pair = are_pairs and isinstance(each, list)
            yield from _records(tuple(enumerate(each)) if is_pair else each, level, report)
    elif isinstance(value, tuple):  # an object's keys and values, with any that are repeated
        yield from _object([(tidy(str(key)) or "?", each) for key, each in value], level, report)


def _object(items: Items, level: float | None, report: Report) -> Iterator[Record]:
    texts = {key: text for key, each in items if isinstance(each, str) and (text := tidy(each))}
    named = [item for item in items if names.role(item[0]) == "phrases"]  # then the other keys don't count
    if groups := [item for item in named or items if _has_list(*item)]:
        own = (names.level(text) for text in texts.values())  # as in "level": "easy"
        return _merged(groups, next((each for each in own if each is not None), level), report)
    if most(isinstance(each, tuple) for key, each in items if key != "keys"):  # as in {"kite": {...}}
        keyed = [(("keys", key), *each) for key, each in items if isinstance(each, tuple)]
        return _records(keyed, level, report)
    return iter([{key: Cell(0, text, level=level) for key, text in texts.items()}])


def _merged(groups: Items, level: float | None, report: Report) -> Iterator[Record]:
    if len(groups) > MOST_TOPICS and most(len(each) < MOST_HINTS for _, each in groups):
        yield from ({"keys": Cell(0, key)} for key, _ in groups)
    for key, each in groups:
        if (own := names.level(key)) is None and len(groups) > 1:
            report.warn("names no difficulty that is known. Its list is merged with the rest.", Cell(0, key))
        yield from _records(each, level if own is None else own, report)


def _has_list(key: str, value: object) -> bool:
    if isinstance(value, list):  # but not one of tags or hints
        return names.role(key) != "details" or tuple in map(type, value)
    return isinstance(value, tuple) and any(_has_list(*item) for item in value)
