"""The game's events and moves in plain words."""

from collections.abc import Sequence

from ringleader.rules.dial import COLOURS
from ringleader.rules.mystery import QUICK_DRAW, Rules, colour_of, events, moves

from ..art.emblems import EMBLEM_NAMES
from ..bots import Move
from .tableau import FROM_HAND, FROM_PILE, Event

LONG_NAME = 14
_SENTENCES = {
    events.COLOUR: "{who} will search for {colour}.",
    events.HIGH_SPIN: "{who} spins {value} for the first turn.",
    events.STARTS: "{who} goes first.",
    events.MOVED: "{who} spins {value} and stops on the {square}.",
    events.NO_DUEL: "Nobody there has a card to duel for.",
    events.PILE_EMPTY: "The {pile} pile is empty.",
    events.NO_CARD: "There is no card for {who} to draw.",
    events.WON: "{who} solves the mystery!",
    events.CHALLENGED: "{who} challenges {other}!",
    events.BUMPED: "{who} bumps into {other}: a duel!",
    events.DUEL_SPIN: "{who} spins {value}.",
    events.TIED: "A tie! Both spin again.",
    events.BEAT: "{who} wins the duel.",
    events.DEMAND_MET: "{other} must give {who} a {colour} clue!",
    events.DEMAND_FAILED: "{other} has no clue for {who}.",
    events.PILE_FOUND: "{who} finds a {colour} clue!",
    events.PILE_KEPT: "{who} keeps {card}.",
    events.PILE_OUT: "{who} takes {card}. It’s out.",
    events.BLIND_FOUND: "{who} draws a {colour} clue from {other}!",
    events.BLIND_KEPT: "{who} draws {card} from {other}.",
    events.BLIND_OUT: "{who} draws {card} from {other}. It’s out.",
}


def sentence(event: Event, names: Sequence[str], rules: Rules) -> str:
    """Squares and piles go by their emblems, which children can see and which are nobody's name."""
    kind, seat, other, value = event
    blanks = {"who": names[seat], "value": str(value), "card": "a card"}
    if kind == events.MOVED:
        blanks["square"] = EMBLEM_NAMES[rules.board[other]]
    elif kind in (events.PILE_EMPTY, *FROM_PILE):
        blanks["pile"] = EMBLEM_NAMES[other]
    elif other != events.NONE:
        blanks["other"] = names[other]
    if kind == events.COLOUR:
        blanks["colour"] = COLOURS[value]
    elif kind in FROM_PILE + FROM_HAND and value != events.HIDDEN:
        blanks["colour"] = COLOURS[colour_of(value)]
        blanks["card"] = f"a {blanks['colour']} card"
    return _SENTENCES[kind].format_map(blanks)


def move_label(move: Move, names: Sequence[str], pile_sizes: Sequence[int]) -> str:
    kind, target = move
    if kind == moves.TAKE:
        return "Take from the pile" if pile_sizes[QUICK_DRAW] else "Draw blind"
    return f"Challenge {names[target]}" if kind == moves.CHALLENGE else f"Draw from {names[target]}"


def short_names(names: Sequence[str]) -> list[str]:
    """Names that leave room for a sentence round them, unless two would then be alike."""
    short = [_shortened(name) for name in names]
    return [cut if short.count(cut) == 1 else name for name, cut in zip(names, short, strict=True)]


def _shortened(name: str) -> str:
    if len(name) <= LONG_NAME:
        return name
    first = name.partition(" ")[0]
    return first if 3 < len(first) <= LONG_NAME else name[: LONG_NAME - 1] + "…"  # "The" or "Dr" won't do


def cards(count: int) -> str:
    return f"{count} card{'s' * (count != 1)}"
