"""Games as the page knows them: a spec, a title and any labels."""

from ringleader import modes
from ringleader.kit.mode import Mode
from ringleader.kit.settings import SettingError, Settings
from ringleader.shell.settings import changed
from ringleader_host.catalogue.modes import Profile, profile_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NotRequired, TypedDict

    class Game(TypedDict):
        name: str  # empty for one's own
        title: str
        spec: str
        labels: list[str]
        settings: NotRequired[dict[str, str]]


def named(mode: Mode, game: "Game") -> Profile:
    profile = profile_of(mode)
    profile.title, profile.labels = game["title"], game["labels"]
    return profile


def profile_among(games: "list[Game]", spec: str, settings: Settings) -> Profile:
    mode, sharing = modes.specimen(spec, settings), [game for game in games if game["spec"] == spec]
    return named(mode, sharing[0]) if sharing else profile_of(mode)


def specimen(game: "Game") -> Profile:
    """Raises SettingError if it can't be played."""
    return named(modes.specimen(game["spec"], changed(Settings(), game.get("settings", {}))), game)


def is_picker(profile: "Any") -> bool:  # noqa: ANN401
    """A deck with one card for each name, or for each side of one die."""
    mode, name = profile.mode, modes.name_in(profile.mode.spec)
    if name == "wheel":
        return bool(len(mode.cards) == mode.number == len(profile.labels))
    return name == "dice" and bool(mode.cards and profile.label_count())


def describe(game: "Game") -> str:
    """Its tool in the table's words. Raises SettingError if it can't be played."""
    profile = specimen(game)
    takes = profile_of(profile.mode).label_count()
    if game["labels"] and len(game["labels"]) != takes:
        raise SettingError(f"It needs {takes} names, and has {len(game['labels'])}.")
    return _about(profile)


def with_seconds(spec: str, seconds: str) -> str:
    """A clock of that time. Any other tool stays as it is."""
    mode, name = modes.specimen(spec, Settings()), modes.name_in(spec)
    if not mode.runs_behind_menu:
        return spec
    if not seconds.isdigit():
        raise SettingError("Its time is no number.")
    return f"{name}:{mode.stepped(int(seconds))}"


def _about(profile: "Any") -> str:  # noqa: ANN401
    mode, name = profile.mode, modes.name_in(profile.mode.spec)
    if name == modes.TIMER:
        return f"Drawing timer, {profile.settings.seconds} s"
    if name in (modes.SPINNER, modes.NEW_GAME):
        return "Spins and duels" if name == modes.SPINNER else "Colours, and who starts"
    if is_picker(profile):
        return f"Picker of {mode.outcomes}"
    if name in ("dice", "wheel"):
        lots = f"Wheel of {mode.number}" if name == "wheel" else "Dice, " + " ".join(profile.names())
        return lots + ", no repeats" * bool(mode.cards)
    from ringleader_host.catalogue.modes.clocks import spoken  # the first frame seldom needs a clock

    if name == "sand":
        other = "dice" if "+dice" in mode.spec else "a wheel"
        return f"Timer, {spoken(mode.full)}" + f", with {other}" * bool(mode.lottery)
    if name == "potato":
        return f"Hot potato, {spoken(mode.shortest)} to {spoken(mode.longest)}"
    if name in ("turns", "bank"):
        return f"{mode.title}, {profile.describe().partition(' ')[2]}"
    return str(profile.describe())
