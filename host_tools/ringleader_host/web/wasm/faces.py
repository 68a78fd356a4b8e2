"""What the browser letters on a face."""

from ringleader.kit.sectors import led_degrees
from ringleader.kit.settings import Settings
from ringleader_host.puck.modes import Profile

from .games import profile_among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .games import Game


def face_of(game: "Game") -> object:
    return face(profile_among([game], game["spec"], Settings()))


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
