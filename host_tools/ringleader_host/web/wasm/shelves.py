"""A puck's shelf, as the page sets it up. A puck's settings come and go as text, by key."""

from ringleader import modes
from ringleader.kit.settings import MAX_COUNTED, MAX_LEDS, SettingError, Settings
from ringleader.shell.settings import changed
from ringleader.shell.settings_file import MAX_TEXT, to_text
from ringleader.shell.shelf import MAX_SLOTS, SETTING_SLOTS, is_game, slots_of

from .games import profile_among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .games import Game


def defaults(keys: "list[str]") -> "dict[str, str]":
    return {key: str(getattr(Settings, key)) for key in keys}


def slots(shelf: str) -> "list[str]":
    return _distinct(slots_of(shelf))


def settings_text(changes: "dict[str, str]") -> str:
    return to_text(changed(Settings(), changes))


def ring_of(settings: "dict[str, str]") -> int:
    """Its LEDs, or 0 if they are no ring."""
    puck = _ring(int(settings["leds"]))
    puck.shape = settings.get("shape", Settings.shape)
    return puck.ring_leds()


def leds_needed(spec: str, leds: int) -> int:
    """The smallest ring from this one up that can play it, or -1 if none can. 0 is no ring."""
    for size in range(leds, MAX_LEDS + 1):
        try:
            if spec not in SETTING_SLOTS:
                modes.specimen(spec, _ring(size))
            return size
        except SettingError:
            continue
    return -1


def title_of(spec: str) -> str:
    """For a tool that is too much for the page's own ring."""
    if leds_needed(spec, MAX_LEDS) < 0:
        return "An unknown game"
    profile = profile_among([], spec, _ring(MAX_LEDS))
    return f"Wheel of {len(profile.marks())}" if modes.name_in(spec) == "wheel" else profile.describe()


def results_of(spec: str) -> int:
    return len(profile_among([], spec, _ring(MAX_LEDS)).marks())


def changes(games: "list[Game]", held: "list[Game]", old: "dict[str, str]") -> "dict[str, str]":
    """What turns a puck with the settings `old`, which holds `held`, into one with `games`. All else stays
    as it is, whether the page knows it or not. Raises SettingError if the games won't do."""
    new_slots, old_slots = _distinct([game["spec"] for game in games]), slots(old["shelf"])
    _check(games, new_slots, ring_of(old))
    new = {"presets": _presets(games, held, old["presets"])}
    if new_slots != old_slots:
        new["shelf"] = ",".join(new_slots)
    in_use = old["game"] if old["slot"] == Settings.slot else old["slot"]
    if in_use in old_slots and in_use not in new_slots:
        titles = [game["title"] for game in held if game["spec"] == in_use]  # it may only have been changed
        new["game"] = first_game([game for game in games if game["title"] in titles] + games)
    if timed := _timed(games):
        new["seconds"] = _seconds(timed[0])
    elif _timed(held):  # its time goes with it
        new["seconds"] = str(Settings.seconds)
    if max([len(value) for value in new.values()]) > MAX_TEXT:
        raise SettingError("That is more than a puck can remember. Remove a game or two.")
    return {key: value for key, value in new.items() if value != old[key]}


def first_game(games: "list[Game]") -> str:
    return next(game["spec"] for game in games if is_game(game["spec"]))


def _check(games: "list[Game]", new_slots: "list[str]", leds: int) -> None:
    if not any(is_game(slot) for slot in new_slots):
        raise SettingError("Tick at least one game.")
    if (over := len(new_slots) - MAX_SLOTS) > 0:
        raise SettingError(f"A puck’s menu has {MAX_SLOTS} places. Remove {over} from it.")
    for game in games:
        if (needed := leds_needed(game["spec"], leds)) != leds:
            raise SettingError(f"{game['title']} {_why_not(needed, leds)}. Remove it from the menu.")
    decks = [game for game in games if ":deck" in game["spec"] and game["labels"]]
    for one in decks:
        for other in decks:
            if one["spec"] == other["spec"] and one["labels"] != other["labels"]:
                raise SettingError(
                    f"A puck can’t tell “{one['title']}” from “{other['title']}”, since they have equally "
                    "many names. Untick one, or add a spare name to it."
                )
    timed = _timed(games)
    for game in timed:
        if _seconds(game) != _seconds(timed[0]):
            first, second = [f"“{each['title']}” has {_seconds(each)} s" for each in (timed[0], game)]
            raise SettingError(
                f"A puck has one time for its sketch timer, but {first} and {second}. Untick one."
            )


def _why_not(needed: int, leds: int) -> str:
    if needed < 0:
        return "can’t be played"
    if leds:
        return f"needs {needed} lights, and this ring has {leds}"
    return f"needs a ring: a puck without one counts in beeps, and only from 1 to {MAX_COUNTED}"


def _presets(games: "list[Game]", held: "list[Game]", old: str) -> str:
    if not _can_be_sent(old):
        return old
    wanted = _names(games)
    gone = [name for name in _names(held) if name not in wanted] + [Settings.presets]
    names = [name for name in old.split(",") if name not in gone] + list(filter(_can_be_sent, wanted))
    return ",".join(_distinct(names)) or Settings.presets


def _names(games: "list[Game]") -> "list[str]":
    return [game["name"] for game in games if game["name"] not in ("", game["spec"])]


def _can_be_sent(text: str) -> bool:
    """The line to a puck carries only ASCII."""
    return len(text.encode()) == len(text)


def _timed(games: "list[Game]") -> "list[Game]":
    return [game for game in games if _seconds(game)]


def _seconds(game: "Game") -> str:
    return game.get("settings", {}).get("seconds", "")


def _ring(leds: int) -> Settings:
    settings = Settings()
    settings.leds = leds
    return settings


def _distinct(texts: "list[str]") -> "list[str]":
    """In order, which MicroPython's dict.fromkeys wouldn't keep."""
    return [text for place, text in enumerate(texts) if text not in texts[:place]]
