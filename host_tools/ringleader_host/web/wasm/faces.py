"""Which of the build's drawings make up a face, and what the browser letters on it."""

from ringleader.kit.sectors import led_degrees
from ringleader.kit.settings import SettingError, Settings
from ringleader.shell import settings_file
from ringleader_host.catalogue import scales
from ringleader_host.catalogue.modes import Mark, Profile

from .games import profile_among

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypedDict

    from ringleader_host.catalogue.scales import Piece

    from .games import Game

    class Plan(TypedDict):
        games: list[Game]
        settings: dict[str, str]

    Face = dict[str, object]


def of_tool(plan: "Plan", spec: str) -> "Face":
    return _of_profile(profile_among(plan["games"], spec, _settings(plan)))


def keys(plan: "Plan") -> "list[dict[str, object]]":
    """What the beeps of each game stand for, where that is more than a number."""
    return [
        {"title": profile.label(), "labels": names}
        for profile in _profiles(plan)
        if (names := profile.counted_names())
    ]


def of_shelf(plan: "Plan") -> "list[Face]":
    """The shared face, and then each wheel's."""
    settings = _settings(plan)
    faces = [_face(settings, scales.of_shelf(settings))]
    for profile in _profiles(plan):
        if profile.marks() and _of_profile(profile) not in faces:
            faces.append(_of_profile(profile))
    return faces


def _profiles(plan: "Plan") -> "Iterator[Profile]":
    settings = _settings(plan)
    for game in plan["games"]:
        try:
            yield profile_among([game], game["spec"], settings)
        except SettingError:  # a setting's place in the menu, or a tool that the page doesn't know
            continue


def _of_profile(profile: Profile) -> "Face":
    settings, marks = profile.settings, profile.marks()
    if not marks:
        return _face(settings, scales.of_shelf(settings, profile.mode.spec))
    wedges = [dict(mark.__dict__, edges=mark.degrees(settings.leds)) for mark in marks]
    wheel = {"kind": kind_of(profile), "title": profile.label(), "wedges": wedges}
    return dict(_face(settings, scales.of_wheel(profile)), wheel=wheel)


def outline(first: int, span: int, edges: "tuple[float, float]", leds: int, band: "list[float]") -> object:
    return Mark("", first, span, "", edges).outline(leds, *band)


def kind_of(profile: Profile) -> str:
    """Of a wheel's face, which names its gestures."""
    return "-".join([action.name for action in profile.mode.state.actions[:2] if action])


def name_of(piece: "Piece") -> str:
    return " ".join([piece[0]] + [str(number) for number in piece[1]])


def _face(settings: Settings, used: scales.Scales) -> "Face":
    lights = [led_degrees(led, settings.leds) for led in range(settings.leds)]
    return {"lights": lights, "dial": used.dial, "pieces": [name_of(piece) for piece in used.pieces()]}


def _settings(plan: "Plan") -> Settings:
    """As a puck reads them, so that a tool from another release costs only its own part of the face."""
    return settings_file.read("\n".join([f"{key}={text}" for key, text in plan["settings"].items()]).encode())
