"""Saves of versions 1 and 2, in which the players took turns: so no move named its seat."""

from typing import Any

from ringleader.rules.sketch import game as engine

from .drawings import Doodle


def migrated(state: dict[str, Any]) -> dict[str, Any]:
    players, doodles = len(state["names"]), state["doodles"]
    if state["mode"] != "table" and len(doodles) != state["moves"].count([engine.BUZZ]):
        raise ValueError("A drawing is missing.")
    return state | {
        "moves": state["moves"] if state["mode"] == "table" else _with_seats(state["moves"], players),
        "doodles": {f"{at // players + 1}/{at % players}": _path(each) for at, each in enumerate(doodles)},
        "earlier": [[*words, _path(each), right] for *words, each, right in state.get("earlier", [])],
    }


def _with_seats(moves: list[list[Any]], players: int) -> list[list[Any]]:
    """Reading changed nothing that lasts, and neither did a cancel before the ding."""
    named: list[list[Any]] = []
    seat = 0
    for kind, *rest in moves:
        if kind in (engine.COLOUR, engine.REVEAL, engine.NEXT):
            named.append([kind, *rest])
        elif kind != engine.READ and (kind != engine.CANCEL or named[-1][0] == engine.DING):
            named.append([kind, seat, *rest])
        if kind in (engine.BUZZ, engine.DONE):
            seat = (seat + 1) % players
    return [*named, [engine.CANCEL, seat]] if named[-1:] == [[engine.DING, seat]] else named


def _path(strokes: list[list[list[int]]]) -> Doodle:
    return "".join("M" + " ".join(f"{x},{y}" for x, y in stroke) for stroke in strokes)
