"""Opens version 1 of what is kept, which was a list of numbers for one tool: its memory."""

import json

from .. import modes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Plain
    from ..kit.settings import Settings
    from .shelf import Game


def games_in(lines: "list[bytes]", settings: "Settings") -> "list[Game]":
    try:
        _, game, spec, memory = [line.decode().strip().partition("=")[2] for line in lines]
        value = value_from(spec, [int(number) for number in memory.split(",")], settings)
    except (ValueError, LookupError):
        return []
    return [(spec, spec, value)] if spec == game else []  # or else it was a computer's game


def value_from(spec: str, memory: "list[int]", settings: "Settings") -> str:
    plain, name = modes.specimen(spec, settings).plain(None), modes.name_in(spec)
    if name == "sand":
        if memory[0]:
            plain["state"], plain["left"] = "Paused", memory[0]
        if memory[1:]:
            _deal(plain["lottery"], memory[1:])
    elif name in ("turns", "bank"):
        _seat(plain, memory, ":overtime" in spec)
    elif plain["cards"]:
        _deal(plain, memory)
    else:
        plain["kind"] = memory[0]  # of a set of dice
    return json.dumps(plain)


def _deal(plain: "Plain", to_come: "list[int]") -> None:
    plain["cards"] = to_come + [card for card in plain["cards"] if card not in to_come]
    plain["cards_left"] = len(to_come)


def _seat(plain: "Plain", memory: "list[int]", has_overtime: bool) -> None:
    """The seat and each one's time; then, with a delay or overtime, the delay and two more for each seat."""
    seats = len(plain["lefts"])
    plain["seat"], plain["lefts"], more = memory[0], memory[1 : seats + 1], memory[seats + 1 :]
    plain["left"] = plain["lefts"][memory[0]]
    plain["state"] = "Paused" if plain["left"] or has_overtime else "Time's up"
    if more:
        plain["delay"], plain["minutes_over"], plain["to_next_minute"] = (
            more[0],
            more[1:-seats],
            more[-seats:],
        )
