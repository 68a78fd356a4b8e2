"""A puck's shelf, as the page sets it up."""

from ringleader.kit.settings import SettingError, Settings
from ringleader.shell.settings import changed, game_among
from ringleader.shell.settings_file import read, to_text
from ringleader.shell.shelf import is_game, slots_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .games import Game


def slots(shelf: str) -> "list[str]":
    return slots_of(shelf)


def settings_text(changes: "dict[str, str]") -> str:
    return to_text(changed(Settings(), changes))


def shelf_changes(games: "list[Game]", old: "dict[str, str]") -> "dict[str, str]":
    """What gives a puck these games, if its settings are `old`. Raises SettingError if they won't do."""
    slots = _distinct([game["spec"] for game in games])
    playable = [slot for slot in slots if is_game(slot)]
    if not playable:
        raise SettingError("Tick at least one game.")
    names = [game["name"] for game in games if game["name"] not in ("", game["spec"])]
    had = read("\n".join([f"{key}={value}" for key, value in old.items()]).encode())
    changes = {
        "shelf": ",".join(slots),
        "presets": ",".join(names) or Settings.presets,
        "game": game_among(playable, had) if old else playable[0],
    }
    for game in games:
        changes.update(game.get("settings", {}))
    ring = {key: old[key] for key in ("leds", "dial") if key in old}
    changed(Settings(), ring | changes)
    return changes


def _distinct(specs: "list[str]") -> "list[str]":
    """In order, which MicroPython's dict.fromkeys wouldn't keep."""
    return [spec for place, spec in enumerate(specs) if spec not in specs[:place]]
