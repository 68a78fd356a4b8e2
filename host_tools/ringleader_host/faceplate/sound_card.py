"""For a puck that counts in beeps: a card of what its sounds mean, and lists of what its numbers do.

Each sound is drawn from the firmware's own notes: time runs to the right, and a higher note lies higher.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ringleader.kit import sounds, tunes
from ringleader.modes import new_game, spinner
from ringleader.rules.dial import CHALLENGER, COLOURS, DEFENDER, TIE
from ringleader.shell import teller
from ringleader.shell.count import counted, each_counted
from ringleader_host.art.drawing import Drawing, Item, Text, box, circle, place
from ringleader_host.art.palette import INK, MUTED, MYSTERY_COLOURS, PAPER, Colour, tint
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice

from .pages import ANY_PAPER, MARGIN

if TYPE_CHECKING:
    from ringleader.kit.sounds import Sound

WIDTH, HEIGHT = 88, 124  # millimetres: four to a page
_PADDING, _ROW, _SIZE = 5, 4.5, 2.9
_SOUND_WIDTH, _MM_A_MS = 21, 0.028
_KEY_ROWS = 20
_ACROSS, _DOWN = 2, 2


class Key(NamedTuple):
    """What each number stands for: the menu's slots, or a game's labels."""

    title: str
    names: tuple[str, ...]


class _Row(NamedTuple):
    sound: "Sound"
    meaning: str
    colour: Colour | None = None


_PARTS = {
    "Numbers: wait for the last beep": [
        _Row(counted(5), "Beeps come in groups of three: 5"),
        _Row(each_counted([2, 1]), "Two dice, the second lower: 2 and 1"),
        _Row(counted(13), "A long low tone is ten: 13"),
    ],
    "Colours: yours, or whose turn it is": [
        _Row(*each) for each in zip(tunes.BY_COLOUR, COLOURS, MYSTERY_COLOURS, strict=True)
    ],
    "Tap to play. On the spinner, hold for a duel": [
        _Row(teller.DEFENDER_IS_NEXT, "A duel: now the defender taps"),
        _Row(spinner.OUTCOME_SOUNDS[CHALLENGER], "The challenger wins (green light)"),
        _Row(spinner.OUTCOME_SOUNDS[DEFENDER], "The defender wins (red light)"),
        _Row(spinner.OUTCOME_SOUNDS[TIE], "A tie: spin again (amber light)"),
        _Row(new_game.FANFARE, "The colour that you hear next goes first"),
        _Row(teller.PAUSES, "The clock is paused"),
    ],
    "The menu: hold until the second tick": [
        _Row(teller.MENU_OPENS, "Open: tap for the next, hold to choose"),
        _Row(teller.MENU_CLOSES, "Closed"),
        _Row(teller.START_AFRESH, "It offers to start the paused game afresh"),
        _Row(teller.EARLIER_GAME, "It offers to go back to an earlier game"),
    ],
}


def pages(
    keys: Sequence[Key] = (), paper: tuple[float, float] = ANY_PAPER, font: FontChoice = SYSTEM_FONTS
) -> list[Drawing]:
    cards = [of_sounds(), *(card for key in keys for card in _key_cards(key, font))]
    left, each = (paper[0] - _ACROSS * WIDTH) / 2, _ACROSS * _DOWN
    return [
        Drawing(
            *paper,
            [
                place(card, left + index % _ACROSS * WIDTH, MARGIN + index // _ACROSS * HEIGHT)
                for index, card in enumerate(cards[first : first + each])
            ],
        )
        for first in range(0, len(cards), each)
    ]


def _card(title: str, font: FontChoice = SYSTEM_FONTS) -> list[Item]:
    edge = box(0, 0, WIDTH, HEIGHT, fill=PAPER, stroke=MUTED, width=0.2, dash=(1.5, 1.5))
    return [edge, _fitted(title, _PADDING, _PADDING + 3, 5, True, font)]


def _fitted(text: str, x: float, y: float, size: float, bold: bool, font: FontChoice) -> Text:
    room = WIDTH - _PADDING - x
    size = min(size, room / max(1, font.text_width(text, 1, bold)))
    return Text(text, x, y, size, bold=bold, anchor="start", font=font)


def of_sounds() -> list[Item]:
    items, y = _card("What the sounds mean"), _PADDING + 5.0
    for heading, rows in _PARTS.items():
        y += _ROW + 2.2
        items.append(Text(heading, _PADDING, y, 3.2, bold=True, anchor="start"))
        across = 2 if rows[0].colour else 1
        for index, (sound, meaning, colour) in enumerate(rows):
            y += (_ROW + 0.3) * (index % across == 0)
            left = _PADDING + index % across * (WIDTH / 2 - _PADDING + 2)
            x = left + _SOUND_WIDTH + 3
            items.append(place(_notes(sound), left, y))
            if colour:
                items.append(circle(x + 1.4, y, 1.4, fill=colour, stroke=INK, width=0.15))
            items.append(Text(meaning, x + 4.2 * bool(colour), y, _SIZE, anchor="start"))
    return items


def _notes(sound: "Sound") -> Iterator[Item]:
    """From its first note. A long sound is drawn at a smaller scale."""
    while not sound[0][1]:
        sound = sound[1:]
    scale, x = min(_MM_A_MS, (_SOUND_WIDTH - 2) / sum(ms for ms, _, _ in sound)), 1.0
    yield box(0, -_ROW / 2, _SOUND_WIDTH, _ROW - 0.2, 0.8, fill=tint(MUTED, 0.9))
    for ms, hz, _ in sound:
        if hz:
            height = (hz - sounds.DO) / (sounds.TOP - sounds.DO)
            yield box(x, 0.8 - 2.7 * height, ms * scale - 0.1, 0.9, 0.3, fill=INK)
        x += ms * scale


def _key_cards(key: Key, font: FontChoice) -> Iterator[list[Item]]:
    for first in range(0, len(key.names), _KEY_ROWS):
        items, names = _card(key.title, font), key.names[first : first + _KEY_ROWS]
        step = min(8.5, (HEIGHT - 22) / len(names))
        for row, name in enumerate(names):
            y = 19 + row * step
            items.append(Text(str(first + row + 1), _PADDING + 6, y, 4, bold=True, anchor="end"))
            items.append(_fitted(name, _PADDING + 10, y, 4, False, font))
        yield items
