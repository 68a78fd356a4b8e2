"""What a face says. All tools share one, except those whose profile has marks of its own: the wheels."""

from typing import NamedTuple

from ringleader.kit.settings import Settings
from ringleader.shell.gestures import HOLD, TAP
from ringleader.shell.shelf import slots_of
from ringleader_host.art.typography import SYSTEM_FONTS, FontChoice
from ringleader_host.catalogue import presets, scales
from ringleader_host.catalogue.modes import Mark, Profile
from ringleader_host.catalogue.scales import Scales
from ringleader_host.catalogue.words import slot_name

Gestures = tuple[tuple[int, str], ...]  # each gesture, and what it does


class Face(NamedTuple):
    """The shared face. It is the same whichever of the shelf's tools is running."""

    slots: tuple[str, ...] = ()  # the games in each slot of the menu
    scales: Scales = Scales()
    font: FontChoice = SYSTEM_FONTS

    @property
    def title(self) -> str:
        return "The shelf's face"

    def texts(self) -> tuple[str, ...]:
        return self.slots


class WheelFace(NamedTuple):
    title: str = ""
    marks: tuple[Mark, ...] = ()
    gestures: Gestures = ()
    scales: Scales = Scales()  # for the time of the sand timer that it belongs to
    font: FontChoice = SYSTEM_FONTS

    def texts(self) -> tuple[str, ...]:
        return (self.title, *(mark.text for mark in self.marks))


AnyFace = Face | WheelFace


def first_face(settings: Settings, open_tool: str = "") -> Face:
    named = presets.named(settings)
    slots = (
        ", ".join(each.title for each in named if each.spec == slot)
        or slot_name(slot, settings, presets.profile)
        for slot in slots_of(settings.shelf)
    )
    return Face(tuple(slots), scales.of_shelf(settings, open_tool))


def face_of(profile: Profile) -> AnyFace:
    if not (marks := profile.marks()):
        return first_face(profile.settings, profile.mode.spec)
    tap, hold = profile.mode.state.actions[:2]
    gestures = tuple(
        (gesture, action.words)
        for gesture, action in ((TAP, tap), (HOLD, hold if hold is not tap else None))
        if action
    )
    return WheelFace(profile.label(), tuple(marks), gestures, scales.of_wheel(profile))
