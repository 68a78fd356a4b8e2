"""Changing a game: what its form is filled in with, and what is carried over to the changed game."""

import json

from ringleader import modes

from . import games

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .games import Game
    from .play import State


def fields(game: "Game") -> "dict[str, object]":
    """By the names in index.html. Times are in seconds."""
    profile: Any = games.specimen(game)
    mode, kind = profile.mode, modes.name_in(game["spec"])
    if games.is_picker(profile):
        return {"kind": "names", "names": game["labels"] or _numbers(mode.outcomes)}
    if kind == "sand":
        return {"kind": kind, "times": [mode.full / 1000], "die": mode.lottery.spec if mode.lottery else ""}
    if kind in ("turns", "bank"):
        times = [full / 1000 for full in mode.fulls]
        seats = {"kind": kind, "times": times, "players": len(times), "uneven": len(set(times)) > 1}
        if kind == "turns":
            return seats
        extra = {"extra": mode.extra / 1000, "delay": ":delay" * mode.delays, "overtime": mode.has_overtime}
        return seats | extra
    if kind == "potato":
        return {"kind": kind, "times": [mode.longest / 1000], "shortest": mode.shortest / 1000}
    if kind == "dice":
        return {"kind": kind, "dice": ", ".join(profile.names()), "deck": bool(mode.cards)}
    if kind == "wheel":
        return {
            "kind": kind,
            "names": game["labels"] or (_numbers(mode.number) if max(mode.weights) > 1 else []),
            "weights": mode.weights,
            "wedges": mode.number,
            "colours": "/".join(mode.colours),
            "deck": bool(mode.cards),
        }
    return {"kind": modes.TIMER, "seconds": profile.settings.seconds}


def carried(states: "list[State]", old: "Game", new: "Game") -> "list[State]":
    """A picker keeps who was called. Any other game goes on only if no more than its title has changed."""
    if (old["spec"], old["labels"]) == (new["spec"], new["labels"]):
        return states[-1:]
    before, after = games.specimen(old), games.specimen(new)
    if not (games.is_picker(before) and games.is_picker(after)):
        return []
    state, fresh = states[-1], after.mode.plain(None)
    deck = json.loads(state["tool"])
    places = _places(old["labels"] or _numbers(len(deck["cards"])), new["labels"])
    called = [places[card] for card in deck["cards"][deck["cards_left"] :] if card in places]
    to_come = [card for card in fresh["cards"] if card not in called]
    fresh.update({"cards": to_come + called, "cards_left": len(to_come)})
    fresh["result"] = places.get(deck["result"], -1)
    away = [places[card] for card in state["notes"].get("away", ()) if card in places]
    return [
        {"seed": state["seed"], "drawn": state["drawn"], "tool": json.dumps(fresh), "notes": {"away": away}}
    ]


def _places(old: "list[str]", new: "list[str]") -> "dict[int, int]":
    """Where each name has gone. One that is spelt anew in its place, with the same start, is the same."""
    places, free = {}, dict(enumerate(new))
    for card, name in enumerate(old):
        if same := [place for place in sorted(free) if free[place] == name]:
            places[card] = same[0]
            del free[same[0]]
    for card, name in enumerate(old):
        shift = max([(other, places[other] - other) for other in places if other < card] or [(0, 0)])[1]
        if card not in places and free.get(card + shift, "")[:1].lower() == name[:1].lower():
            places[card] = card + shift
            del free[card + shift]
    return places


def _numbers(count: int) -> "list[str]":
    return [str(number + 1) for number in range(count)]
