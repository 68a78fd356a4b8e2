"""Presets on a shelf. A puck holds only their specs and names; titles and labels stay on the computer."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy

from ringleader import modes
from ringleader.kit.settings import MAX_COUNTED, MAX_LEDS, SettingError, Settings
from ringleader.shell.settings import changed, game_among
from ringleader.shell.settings_file import checked_value
from ringleader.shell.shelf import SETTING_SLOTS, SHELVES, is_game, slots_of
from ringleader_host.base.errors import UserError
from ringleader_host.base.wording import closest, shown

from . import preset_file
from .modes import Profile, profile_of
from .preset_file import RESERVED, Preset, name_of

__all__ = ["Preset", "applied", "changes", "find", "fitted", "named", "profile", "profiles", "spelled_out"]
_IS_ON_THE_SHELF = "It is on the shelf from before: to start afresh, also set shelf=classic game=timer."


def find(word: str) -> Preset:
    """By its name, or else by a title, another name or a near spelling that fits only one."""
    known = preset_file.load()
    if exact := known.get(name_of(word)):
        return exact
    spellings = {each: (each.name, each.title, *each.also) for each in known.values()}
    for form in (name_of, _loosely):
        fitting = [each for each, texts in spellings.items() if form(word) in map(form, texts)]
        if len(fitting) == 1:
            return fitting[0]
        if fitting:
            names = " or ".join(each.name for each in fitting)
            raise UserError(f"{shown(word)} could be {names}. Use one of those names.")
    meanings = {text: each.name for each, texts in spellings.items() for text in texts}
    likely = [name for name in known if f"-{name_of(word)}-" in f"-{name}-"]
    if not likely and (near := closest(word, [*meanings, *RESERVED])):
        likely = [meanings.get(near, near)]
    guess = f"Did you mean {' or '.join(likely[:3])}? " if likely else ""
    raise UserError(f"There is no game or tool called {shown(word)}. {guess}`ringleader shelf` lists them.")


def _loosely(text: str) -> str:
    """Without "the" and dashes, except between digits: Round 1.5 is not Round 15."""
    name = name_of(unicodedata.normalize("NFC", text).replace("&", " and ")).removeprefix("the-")
    return re.sub(r"(?<!\d)-|-(?!\d)", "", name)


def _meaning(word: str, leds: int | str) -> Preset | str:
    """The preset that a word names. A spec, a slot or a shelf is left for the puck's own checks."""
    tight = "".join(word.lower().split()).strip("\"'")
    if modes.name_in(tight) in modes.CATALOGUE or not tight:
        return tight
    if name_of(word) in RESERVED:
        return name_of(word)
    preset = find(word)
    is_better_as_it_was = preset.was and not _fits(preset.spec, leds) and _fits(preset.was, leds)
    return preset.as_it_was() if is_better_as_it_was else preset


def _fits(spec: str, leds: int | str) -> bool:
    try:
        changed(Settings(), {"leds": str(leds), "game": spec})
    except SettingError:
        return False
    return True


def changes(words: Iterable[str], leds: int | str = MAX_LEDS) -> dict[str, str]:
    """The settings that make a shelf of these presets, specs, slots and shelves."""
    meanings = [each for word in words for each in _meanings(word, leds) if each]
    specs = [each.spec if isinstance(each, Preset) else each for each in meanings]
    slots = dict.fromkeys(slot for spec in specs for slot in slots_of(spec))
    shelf = specs[0] if len(specs) == 1 and specs[0] in SHELVES else ",".join(slots)
    return {"shelf": shelf, "presets": _names(each for each in meanings if isinstance(each, Preset))}


def _meanings(words: str, leds: int | str) -> list[Preset | str]:
    """Commas part the words, unless they belong to a title such as "Ready, steady, go"."""
    try:
        return [_meaning(word, leds) for word in words.split(",")]
    except UserError:
        with suppress(UserError):
            return [_meaning(name_of(words), leds)]
        raise


def _names(presets: Iterable[Preset]) -> str:
    return ",".join(dict.fromkeys(preset.name for preset in presets)) or Settings.presets


def ring_after(given: Mapping[str, str], old: Settings) -> int | str:
    """The LEDs that games must fit once these changes are made."""
    return given.get("leds", old.leds) if given.get("shape", old.shape) == "ring" else 0


def spelled_out(given: Mapping[str, str], old: Settings) -> dict[str, str]:
    """Changes to `old`, with a spec for each game's name. `presets` gains the names, for their labels."""
    plain, leds = dict(given), ring_after(given, old)
    if "shelf" in given and (shelf := changes([given["shelf"]], leds))["presets"] != Settings.presets:
        games = [slot for slot in slots_of(shelf["shelf"]) if is_game(slot)]
        plain = {"game": game_among(games, old)} | shelf | plain
        plain["shelf"] = shelf["shelf"]
    for key in ("own_game", "game"):
        if isinstance(preset := _meaning(given.get(key, ""), leds), Preset):
            slots = slots_of(plain.get("shelf", old.shelf))
            shelved = _as_held(plain.get("presets", old.presets), slots)
            plain[key] = preset.spec
            plain["presets"] = _names([preset, *(each for each in shelved if each.spec in slots)])
    return plain


def applied(old: Settings, given: Mapping[str, str]) -> Settings:
    """As the puck's own `changed`, but a game's name works wherever a spec does."""
    return fitted(old, spelled_out(given, old))


def fitted(old: Settings, plain: Mapping[str, str]) -> Settings:
    """As `changed`, but a game that is too much for the ring is refused by its name."""
    try:
        return changed(old, dict(plain))
    except SettingError:
        wanted = copy(old)
        for key, text in plain.items():
            setattr(wanted, key, checked_value(key, text))
        specs = [wanted.game, *slots_of(wanted.shelf)]
        for preset in (each for each in named(wanted) if each.spec in specs):
            rings = (leds for leds in range(wanted.ring_leds(), MAX_LEDS + 1) if _fits(preset.spec, leds))
            if (needed := next(rings, 0)) > wanted.ring_leds():
                is_named_now = "shelf" in plain or plain.get("game") == preset.spec
                fix = "Leave that game out." if is_named_now else _IS_ON_THE_SHELF
                raise UserError(f"{preset.title} {_need(needed, wanted)} {fix}") from None
        raise


def _need(leds: int, settings: Settings) -> str:
    if settings.ring_leds():
        return f"needs {leds} LEDs, and the ring has {settings.leds}."
    return f"needs a ring of {leds} LEDs. With no ring, results are counted in beeps, up to {MAX_COUNTED}."


def named(settings: Settings) -> list[Preset]:
    """Those that the settings name, each with the spec that the settings have for it."""
    return _as_held(settings.presets, [settings.game, *slots_of(settings.shelf)])


def _as_held(names: str, specs: list[str]) -> list[Preset]:
    """A mistake in the user's file costs only its labels here."""
    if names == Settings.presets:
        return []
    known = preset_file.shipped()
    with suppress(UserError):
        known = preset_file.load()
    # Earlier releases stored a name with a dash for each mark.
    known = {re.sub(r"\W+", "-", name).strip("-"): each for name, each in known.items()} | known
    return [
        each.as_it_was() if each.was in specs and each.spec not in specs else each
        for name in names.split(",")
        if (each := known.get(name))
    ]


def profile(spec: str, settings: Settings, preset: Preset | None = None) -> Profile:
    found = profile_of(modes.specimen(spec, settings))
    if sharing := [preset] if preset else [each for each in named(settings) if each.spec == spec]:
        found.labels = sharing[0].labels
        found.title = ", ".join(each.title for each in sharing if each.labels == found.labels)
    return found


def profiles(settings: Settings) -> list[Profile]:
    """One for each tool on the shelf, or for each preset where several share a tool."""
    presets = named(settings)
    return [
        profile(slot, settings, preset)
        for slot in dict.fromkeys(slots_of(settings.shelf))
        if slot not in SETTING_SLOTS
        for preset in [each for each in presets if each.spec == slot] or [None]  # type: ignore[list-item]
    ]
