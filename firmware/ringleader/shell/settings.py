"""Settings with every check, that of each spec included. Checking a spec loads its mode."""

from .. import modes
from ..kit.settings import ALLOWED, SettingError, Settings
from . import settings_file, shelf
from .settings_file import checked_value, to_text


def allowed_in_words(key: str) -> str:
    allowed = ALLOWED[key]
    if key == "shelf":
        return f"{', '.join(shelf.SHELVES)} or up to {shelf.MAX_SLOTS} slots"
    if not allowed:
        return "names" if key == "presets" else "a tool"
    return settings_file.in_words(allowed)


def from_bytes(saved: bytes) -> Settings:
    """Never fails: a wrong setting takes its default, leaves the others, and is noted in `mistakes`."""
    settings = settings_file.read(saved)
    settings_file.give_up(settings, _wrong_specs(settings, ["game"]))
    return settings


def changed(settings: Settings, changes: "dict[str, str]") -> Settings:
    """A copy with the changes made, or SettingError if any of them is wrong."""
    result = settings_file.read(to_text(settings).encode())
    settings_file.give_up(result, _wrong_specs(result, ["game"]))
    for key, text in changes.items():
        setattr(result, key, checked_value(key, text))
    if result.game != settings.game and "slot" not in changes:
        result.slot = Settings.slot
    # These two are checked only as they are set: one that a smaller ring has no room for does no harm.
    tools = [key for key in ("own_game", "slot") if key in changes and changes[key] != getattr(Settings, key)]
    for _, why in settings_file.clashes(result) + _wrong_specs(result, ["game"] + tools):
        raise SettingError(why)
    return result


def game_among(games: "list[str]", old: Settings) -> str:
    """What a puck starts in once these are its games: the tool in use, if it came from one of them."""
    return old.game if old.game in games or old.slot in games else games[0]


def _wrong_specs(settings: Settings, tools: "list[str]") -> "list[tuple[tuple[str, ...], str]]":
    """As `settings_file.clashes`, for the shelf and for these keys, which each name a tool."""
    wrong: dict[str, str] = {}  # by key
    game, slots = settings.game, shelf.slots_of(settings.shelf)
    if game in modes.LEADS_TO:
        wrong["game"] = f"{game} only sets a game up. Use game={modes.LEADS_TO[game]}."
    if len(slots) > shelf.MAX_SLOTS:
        wrong["shelf"] = f"A shelf holds {shelf.MAX_SLOTS} slots, not {len(slots)}. Leave some out."
    specs = [(key, getattr(settings, key)) for key in tools]
    for key, spec in specs + [("shelf", slot) for slot in slots if slot not in shelf.SETTING_SLOTS]:
        try:
            if key not in wrong:
                modes.specimen(spec, settings)
        except SettingError as error:
            refusal = "shelf can't hold" if key == "shelf" else f"{key} can't be"
            wrong[key] = f"{refusal} '{spec[:40]}'. {error}"
    return [((key,), wrong[key]) for key in sorted(wrong)]
