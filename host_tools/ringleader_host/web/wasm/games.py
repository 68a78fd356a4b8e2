"""Games as the page knows them: a spec, a title and any labels."""

from ringleader import modes
from ringleader.kit.settings import SettingError, Settings
from ringleader.modes.dice import Dice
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
    is_one_die = isinstance(mode, Dice) and [kind[:2] for kind in mode.kinds] == [([labels], 0)]
    if labels and labels != len(profile.marks()) and not is_one_die:
        raise SettingError(
            f"Each label needs a wedge of a wheel, or a side of one die, and there are {labels}."
        )
    return profile.describe()
