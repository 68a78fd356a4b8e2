"""How a phrase is set on its half of a card, which also decides whether it fits at all."""

from functools import lru_cache
from typing import NamedTuple

from ringleader_host.art.typography import FontChoice, directions, line_height

WIDTH, HEIGHT = 38, 20
SIZES = (5.2, 4.8, 4.4, 4.0, 3.6, 3.2, 2.9, 2.6, 2.3)
WHOLE_WORDS_DOWN_TO = 3.6  # below this, a script without spaces is better broken within a word
MAX_LINES = 5
MAX_CHARACTERS = 120  # more can't be read in a round, on a card or a screen


class Setting(NamedTuple):
    size: float
    lines: list[str]
    step: float  # from one line to the next


@lru_cache(maxsize=2**15)  # the largest deck, which is fitted once to check it and again to print it
def fit(phrase: str, font: FontChoice) -> Setting | None:
    """The largest type that holds the whole phrase, or None."""
    if len(phrase) > MAX_CHARACTERS:
        return None
    phrase, spacing = directions.embedded(phrase), line_height(phrase)
    for size in SIZES:
        lines = font.wrap(phrase, size, WIDTH, bold=True, split_words=size < WHOLE_WORDS_DOWN_TO)
        too_wide = any(font.text_width(line, size, bold=True) > WIDTH for line in lines)
        if not too_wide and len(lines) <= min(MAX_LINES, HEIGHT / (size * spacing)):
            return Setting(size, lines, size * spacing)
    return None
