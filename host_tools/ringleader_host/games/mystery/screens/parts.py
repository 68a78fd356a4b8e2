"""What lies on the table, as parts of a screen. Only `hand` and `card` can be given a secret."""

from collections.abc import Sequence

from htpy import Node, b, bdi, div, i, li, p, span, ul

from ringleader.rules.dial import COLOURS
from ringleader.rules.mystery import CHARACTERS, PIECES, colour_of, piece_of
from ringleader.rules.mystery.events import HIDDEN
from ringleader_host.art.palette import MYSTERY_COLOURS, tint
from ringleader_host.art.symbols import colour_symbol
from ringleader_host.tabletop.screen import address_of, painted, picture

from ..art import board as board_art
from ..art import pictures
from ..art.emblems import EMBLEM_COLOURS, emblem
from ..art.pieces import card_back, mark, pawn
from . import words
from .director import HOP_MS, Director
from .tableau import Event


def card(number: int) -> Node:
    if number == HIDDEN:
        return picture(card_back(), "clue")
    colour = colour_of(number)
    band = b(style=painted(MYSTERY_COLOURS[colour]))[picture(mark(colour)), COLOURS[colour]]
    return span(".clue")[band, i(style=_piece(number))]


def hand(cards: Sequence[int]) -> Node:
    return div(".hand")[map(card, cards)]


def player(director: Director, seat: int, note: str, has_question: bool) -> Node:
    tableau = director.tableau
    colour, found, held = tableau.colours[seat], tableau.found[seat], tableau.hand_sizes[seat]
    pieces = {piece_of(each): _piece(each) for each in found}
    facts = [f"{COLOURS[colour]} {len(found)}/{PIECES}"] if colour is not None else []
    return div(class_=["seat", {"active": seat == director.active}])[
        div[
            picture(pawn(seat, colour), "mover"),
            span[bdi[director.names[seat]], span(".small")[" · ".join([*facts, *filter(None, [note])])]],
            span(f"#hand-{seat}.stack", aria_label=words.cards(held), role="img")[card(HIDDEN), b[held]],
        ],
        has_question and colour is not None and p(".small")[pictures.QUESTIONS[colour]],
        div(".jigsaw")[(i(f"#piece-{seat}-{at}", style=pieces.get(at)) for at in range(PIECES))],
    ]


def board(director: Director, middle: Node) -> Node:
    tableau, rules = director.tableau, director.tableau.rules
    piles = [
        div(".pile")[
            span(style=painted(tint(EMBLEM_COLOURS[pile], 0.72)))[picture(emblem(pile))],
            span(f"#pile-{pile}", class_=["stack", {"empty": not size}])[card(HIDDEN), b[size]],
            b[CHARACTERS[pile]],
        ]
        for pile, size in enumerate(tableau.pile_sizes)
    ]
    pawns = []
    for seat, square in enumerate(tableau.squares):
        x, y, *_ = board_art.square_of(rules, square)
        sharing = [other for other, at in enumerate(tableau.squares) if at == square]
        aside = sharing.index(seat) - (len(sharing) - 1) / 2  # in a huddle
        place = f"left:{x + aside * 12 / len(sharing):.1f}%;top:{y + aside - 1.4:.1f}%"
        standing = span(f"#pawn-{seat}", class_=["pawn", {"active": seat == director.active}], style=place)
        pawns.append(
            standing[picture(pawn(seat, tableau.colours[seat]), alt=f"{director.names[seat]}’s piece")]
        )
    return div(".board", style=f"--hop:{director.paced(HOP_MS)}ms")[
        picture(board_art.board(rules.sides), alt="The board"),
        div(".felt")[piles[:3], middle, piles[3:]],
        pawns,
    ]


def duel(director: Director) -> Node:
    if not (fight := director.duel):
        return None
    sides = []
    for seat, number in fight.numbers.items():
        piece, side = (
            pawn(seat, director.tableau.colours[seat]),
            span(class_={"active": seat == fight.winner}),
        )
        sides.append(side[picture(piece), b[number or "?"], bdi[director.names[seat]]])
    return div(".duel")[sides]


def log(director: Director, seen: Sequence[Event]) -> Node:
    """The newest first."""
    lines = []
    for event in reversed(seen):
        colour = director.tableau.colours[event[1]]
        symbol = colour is not None and picture(colour_symbol(colour))
        lines.append(li[symbol, words.sentence(event, director.names, director.tableau.rules)])
    return ul(".log", tabindex=0, aria_label="What has happened, newest first")[lines]


def solved(colour: int) -> Node:
    answer = pictures.ANSWERS[colour]
    return [p[pictures.QUESTIONS[colour]], picture(pictures.picture(colour), "solved", answer), b[answer]]


def _piece(number: int) -> str:
    """Cut from the whole picture by a style, so that a phone fetches each picture once."""
    row, column = divmod(piece_of(number), pictures.COLUMNS)
    return f"--picture:url({address_of(pictures.picture(colour_of(number)))});--column:{column};--row:{row}"
