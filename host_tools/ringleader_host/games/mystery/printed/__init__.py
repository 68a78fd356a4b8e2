"""The mystery game's kit."""

from ringleader.rules.mystery import CARDS, CHARACTERS, SEAT_CHARACTERS, Rules
from ringleader_host.paper.guide import Piece, with_guide
from ringleader_host.paper.imposition import impose
from ringleader_host.paper.sheet import Kit
from ringleader_host.tabletop.rules_sheet import rules_sheet

from .. import rules_text
from ..art.emblems import EMBLEM_COLOURS, emblem
from . import board, cards, markers
from .board import ACCENT


def kit(rules: Rules, duplex: bool = True, save_ink: bool = False) -> Kit:
    game_board = board.board(rules)
    pieces = [Piece(CHARACTERS[who], emblem(who), EMBLEM_COLOURS[who]) for who in SEAT_CHARACTERS]
    all_markers = markers.parts()
    contents = (
        f"A board, {CARDS} clue cards, {len(all_markers)} colour markers, {len(pieces)} pieces "
        "and the rules. Add a spinner or a die."
    )
    emblems = [emblem(character) for character in range(len(CHARACTERS))]
    sheets = [
        rules_sheet(
            "Mystery", rules_text.aim(rules), ACCENT, emblems, rules_text.sections(rules), rules_text.STATES
        ),
        *game_board.sheets(),
        *impose("colour markers", all_markers, duplex),
        *impose("cards", cards.parts(bordered=not duplex, save_ink=save_ink), duplex),
    ]
    rest = Kit("Ringleader mystery", sheets, duplex)
    return with_guide(rest, "Make the mystery game", contents, ACCENT, game_board, pieces)
