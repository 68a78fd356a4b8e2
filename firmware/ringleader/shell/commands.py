"""The commands that drive the device, be it simulated or on USB. docs/link.md describes each."""

from .. import modes
from ..kit.actions import TURNING
from ..kit.settings import SettingError
from .device import Device
from .loan import RETURNING
from .protocol import BUTTON_OFF, BUTTON_ON, HOST_ON, LAND, NOT_NOW
from .settings import changed
from .shelf import MAX_SLOTS, slots_of

LIVE_SETTINGS = ("game", "presets", "sound", "quiet", "light", "seconds", "ticking", "dial", "duel_tie")
# The rest are wiring. `counting` takes effect at the next start.
SAVED_SETTINGS = LIVE_SETTINGS + ("shelf", "own_seconds", "own_game", "pitch", "counting")


def obey(device: Device, command: "tuple[str, ...]", now: int) -> str:
    """Returns why not, and then nothing has changed. A ready-made command allocates nothing."""
    verb, count = command[0] if command else "", len(command)
    try:
        if verb == "do" and 2 <= count <= 3:
            return _do(device, command[1], command[2] if count == 3 else "", now)
        if verb == "open" and count == 2:
            device.open(modes.create(command[1], device.kit), now)
        elif verb == "set" and count == 3 and command[1] in LIVE_SETTINGS:
            key = command[1]
            device.kit.change(key, getattr(changed(device.settings, {key: command[2]}), key))
        elif verb == "save" and count > 1:
            _save(device, command[1:], now)
        elif command == HOST_ON:
            _lend(device, now)
        elif command == BUTTON_ON or command == BUTTON_OFF:  # noqa: SIM109
            device.loan.let_button_act(command == BUTTON_ON)
        elif command == LAND:
            if device.mode.state is TURNING:
                device.mode.interrupt(now)
        else:
            return "There is no such command."
    except SettingError as error:
        return str(error)
    return ""


def take_back(device: Device, now: int) -> bool:
    """Gives the table its own tool and settings again, if it is time to. Returns whether it was."""
    loan = device.loan
    if loan.state != RETURNING or not device.is_calm():
        return False
    for key, value in loan.own_settings.items():
        device.kit.change(key, value)
    device.restore(loan.own_tool, now)
    loan.end()
    return True


def _lend(device: Device, now: int) -> None:
    device.put_away(now)  # the power may go while it is lent
    device.loan.begin(device.mode.value(now), {key: getattr(device.settings, key) for key in LIVE_SETTINGS})
    device.open(modes.create(device.mode.spec, device.kit), now)


def _do(device: Device, name: str, draw: str, now: int) -> str:
    if draw and (draw.strip("0123456789") or len(draw) > 5):
        return "A draw is a whole number from 0."
    for action in device.front.shown.state.actions:
        if action and action.name == name:
            device.perform(action, now, int(draw) if draw else -1)
            return ""
    return NOT_NOW


def _save(device: Device, assignments: "tuple[str, ...]", now: int) -> None:
    if device.loan.is_lent():
        raise SettingError("Nothing is saved while a computer is in charge. Send `host off` first.")
    changes = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals or key not in SAVED_SETTINGS:
            raise SettingError(
                f"`save` takes KEY=VALUE, with one of these keys: {', '.join(SAVED_SETTINGS)}."
            )
        changes[key] = value
    for slot in slots_of(changes.get("shelf", ""))[:MAX_SLOTS]:
        if modes.name_in(slot) in modes.CATALOGUE:  # all at once, they would fill a small heap to its end
            modes.load(modes.name_in(slot))
            device.port.tidy()
    shelf = device.front.shelf
    for slot, spec, _ in shelf.games:  # as in the menu, another slot opens on the game that waits there
        if slot == changes.get("game") and slot != spec and slot != shelf.slot_of(device.mode.spec):
            changes["game"], changes["slot"] = spec, slot
            break
    new = changed(device.settings, changes)
    device.put_away(now)
    if not device.keeper.replace_settings(new):
        raise SettingError(
            "The settings could not be written: the filesystem is full, or the cells are flat."
        )
    device.power.commanded(now)
    device.front.open_game(now)  # again, so that it takes its new settings and its menu the new shelf
