"""The words that head a column or a part of a list, and the texts that are data and never phrases."""

import re
from calendar import day_name, month_name
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

LEVELS = (
    "easy easier simple beginner leicht einfach facile fácil 简单 簡單 簡単 かんたん קל سهل",
    "medium normal moderate intermediate mittel moyen medio 中等 普通 ふつう בינוני متوسط",
    "hard harder difficult advanced schwer schwierig difficile difícil 困难 困難 難しい むずかしい קשה صعب",
    "expert extreme impossible",
)
RANKS = {word: rank for rank, words in enumerate(LEVELS) for word in words.split()}
COLOURS = {"purple": 0, "orange": 2}
SHORT_GRADES = {"e": 0, "low": 0, "m": 1, "med": 1, "mid": 1, "h": 2, "high": 2}
DIFFICULTY = re.compile(
    rf"(?:level|difficulty|words)?[\W\d_]*(?P<very>very|really|super|extra)?[ _-]?(?P<word>{'|'.join(RANKS)})"
    r"(?:[ _-]?(?:\w+ )?(?:word|phrase|prompt|idea)s?|[ _-](?:level|mode|list|ones))?(?: ?\(.*\))?[\W_]*"
)
ROLES = {
    **{colour: rf"[\s#*\[]*{colour}(?:[ _-](?:phrase|card|side)s?)?(?: ?\(.*\))?\]?" for colour in COLOURS},
    "difficulty": r"(?:\w+_)?(?:difficulty(?: level)?|level|grade)|schwierigkeit|dificultad|难度|難易度",
    "details": r"(?:\w+_|word )?(?:#|no|id|index|number|(?:sub)?categor(?:y|ies|ía|ia)|kategorie|catégorie"
    r"|theme|topic|type|genre|group|pack|tag|hint|clue|taboo|forbidden|definition|description|meaning|note"
    r"|translation|language|lang|pos|points|score|count|source|author|remark|comment|example|emoji|colou?r"
    r"|分类|类别|カテゴリー?|קטגוריה|فئة)s?(?:_\w+| ?\d)?",
    "phrases": r"(?:\w+_)?(?:word|phrase|prompt)s?(?:[ _]?list|[ _]?\d|[ _](?:en|text))?|list of words"
    r"|wort|wörter|begriffe?|mots?|palabras?|parol[ae]|слово|слова|单词|词语|單詞|詞語|単語|お題|מילה|מילים|كلمة|كلمات",
    "numbered": r"(?:col|column|field|list|spalte|colonne|columna)(?:[ _.]?\d+|[ _][a-z])",
    "other": r"(?:name|text|term|title|item|answer|card|entry|noun|value|question|thing|english"
    r"|idea|suggestion|guest|player|who)s?",
}
CALENDAR = "|".join(f"{name}|{name[:3]}" for name in (*month_name[1:], *day_name))
DATA = {
    "numbers": r"[-+#$€£]?\d[\d ,]*+(\.\d+)?(e[-+]?\d+)? ?[%€]?|[\da-f-]{24,}|true|false",
    "dates or times": rf"(?=.*\d)(?:[\W\d年月日]|{CALENDAR}|[ap]\.?m|gmt|utc|[a-z]{{1,2}}[sd]t|\B[tz]h?)++",
    "file names or addresses": r"\S+\.[a-z]\w{1,3}|.+\.(png|jpe?g|gif|svg|webp|mp[34]|wav)|https?://.+",
}


def plain(text: str) -> str:
    return normalize("NFKC", text[:60]).lower().strip(" :.*_\"'")


@lru_cache
def role(text: str) -> str:
    """What a column with this name would hold: one of the ROLES, or nothing."""
    return next((role for role, pattern in ROLES.items() if re.fullmatch(pattern, plain(text))), "")


def level(text: str) -> float | None:
    if named := DIFFICULTY.fullmatch(plain(text)):
        return RANKS[named["word"]] + (0 if not named["very"] else 0.5 if RANKS[named["word"]] else -0.5)
    return COLOURS.get(role(text))


def grade(text: str) -> float | None:
    """In a column of difficulties, numbers and short names count too."""
    number = re.fullmatch(r"(?:level ?)?(-?\d+([.,]\d+)?)", plain(text))
    return float(number[1].replace(",", ".")) if number else SHORT_GRADES.get(plain(text), level(text))


def is_header(texts: Sequence[str]) -> bool:
    """Whether a row surely names its columns. One name could be a phrase, so it takes two."""
    roles = [role(text) for text in texts[:100]]
    named = sum(each not in ("", *COLOURS) for each in roles)
    levels = sum(bool(DIFFICULTY.fullmatch(plain(text))) for text in texts[:100])
    is_named = named >= max(2, len(texts) / 3) or (levels > 1 and 2 * (levels + named) > len(texts))
    return (is_named or set(COLOURS) <= set(roles if named else roles[:2])) and not texts[0].isdecimal()


def data_in(texts: Sequence[str]) -> str:
    """Which kind of DATA nearly all of the texts are, if any."""
    sample = [text[:200] for text in texts[:100]]
    kinds = [kind for text in sample for kind in DATA if re.fullmatch(DATA[kind], text, re.IGNORECASE)]
    return next((kind for kind in DATA if kinds.count(kind) > 0.7 * len(sample)), "")


def repeats(texts: Sequence[str]) -> bool:
    """Whether a column has a few values over and over, as categories are."""
    return len(texts) > 5 and 2 * len(set(texts[1:])) <= len(texts)
