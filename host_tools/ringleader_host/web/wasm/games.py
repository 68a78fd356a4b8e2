"""Games as the page knows them: a spec, a title and any labels."""

from ringleader import modes
from ringleader.kit.sectors import led_degrees
from ringleader.kit.settings import SettingError, Settings
from ringleader.modes.dice import Dice
from ringleader.shell.settings import changed, game_among
from ringleader.shell.settings_file import read
from ringleader.shell.shelf import is_game
from ringleader_host.puck.modes import Profile, profile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NotRequired, TypedDict

    class Game(TypedDict):
        name: str  # empty for one's own
        title: str
        spec: str
        labels: list[str]
        settings: NotRequired[dict[str, str]]


def profile_among(games: "list[Game]", spec: str, settings: Settings) -> Profile:
    profile = profile_of(modes.specimen(spec, settings))
    for game in reversed(games):
        if game["spec"] == spec:
            profile.title, profile.labels = game["title"], game["labels"]
    return profile


def describe(game: "Game") -> str:
    """Its tool in words. Raises SettingError if it can't be played."""
    profile = profile_among([], game["spec"], Settings())
    labels, mode = len(game["labels"]), profile.mode
    is_one_die = isinstance(mode, Dice) and list(mode.kinds) == [(1, labels)]
    if labels and labels != len(profile.marks()) and not is_one_die:
        raise SettingError(
            f"Each label needs a wedge of a wheel, or a side of one die, and there are {labels}."
        )
    return profile.describe()


def kind_of(profile: Profile) -> str:
    """Of a wheel's face, which names its gestures."""
    return "-".join([action.name for action in profile.mode.state.actions[:2] if action])


def face(profile: Profile) -> "dict[str, object]":
    """What the browser letters: nothing on the shared face, and on a wheel's its title and wedges."""
    wedges, leds = [], profile.settings.leds
    for mark in profile.marks():
        lit = led_degrees(mark.first - 0.5, leds), led_degrees(mark.first + mark.span - 0.5, leds)
        wedges.append({"text": mark.text, "colour": mark.colour, "edges": mark.edges or lit, "lit": lit})
    return {"title": profile.label(), "kind": kind_of(profile), "wedges": wedges}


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
