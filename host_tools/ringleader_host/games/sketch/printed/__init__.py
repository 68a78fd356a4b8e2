"""The sketch game's kit."""

from collections.abc import Sequence

from ringleader.rules.sketch import LETTERS, Rules
from ringleader_host.art.palette import MOVER_COLOURS, MOVER_NAMES, PURPLE
from ringleader_host.art.symbols import mover_symbol
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice
from ringleader_host.paper.guide import Piece, with_guide
from ringleader_host.paper.imposition import impose
from ringleader_host.paper.sheet import Kit
from ringleader_host.tabletop.rules_sheet import rules_sheet

from .. import rules_text
from ..deck import Card
from . import board, cards, tokens

SMALL_DECK = 48  # whole sheets; a table that gets two guesses in three right sees no card twice in a game


def kit(
    rules: Rules,
    deck: Sequence[Card],
    font: FontChoice = SYSTEM_FONTS,
    duplex: bool = True,
    save_ink: bool = False,
) -> Kit:
    font = font.suited_to("".join(phrase for card in deck for phrase in card))
    for name in rules.seconds_for:
        font.check(name)
    track = board.board(rules)
    movers = [
        Piece(name, mover_symbol(mover), MOVER_COLOURS[mover]) for mover, name in enumerate(MOVER_NAMES)
    ]
    all_tokens = tokens.parts(save_ink)
    contents = (
        f"A board, {len(deck):,} cards, {len(movers)} movers, {len(all_tokens)} tokens and the rules. "
        "Add pencils, paper and a timer."
    )
    symbols = [mover.art for mover in movers]
    sheets = [
        rules_sheet(
            "Sketch",
            rules_text.aim(rules),
            PURPLE,
            symbols,
            rules_text.sections(rules),
            rules_text.STATES,
            font,
        ),
        *track.sheets(),
        *impose("tokens", all_tokens, duplex, most_columns=len(LETTERS)),
        *impose("cards", cards.parts(deck, font, save_ink), duplex),
    ]
    small = kit(rules, deck[:SMALL_DECK], font, duplex, save_ink) if len(deck) > SMALL_DECK else None
    rest = Kit("Ringleader sketch", sheets, duplex, small)
    return with_guide(rest, "Make the sketch game", contents, PURPLE, track, movers)
