"""The spinner, and the new game that leads to it."""

from ringleader.kit.actions import TURNING
from ringleader.kit.sectors import led_degrees
from ringleader.modes.new_game import COLOUR, COUNTING, NewGame
from ringleader.rules.dial import COLOURS, MAX_PLAYERS, MIN_PLAYERS

from . import NO_RESULT, control

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.spinner import Spinner

    from . import Notes, View


def screen(profile: "Spinner", now: int, notes: "Notes") -> "View":
    mode, settings = profile.mode, profile.settings
    colours, on_colours = notes.get("colours", []), False
    if isinstance(mode, NewGame):
        on_colours = mode.setup.needs_colour() or mode.showing == COLOUR
        is_on_its_way = on_colours and mode.state is TURNING
        colours = mode.setup.colours[: len(mode.setup.colours) - is_on_its_way]
    texts = COLOURS if on_colours else [str(number + 1) for number in range(settings.dial)]
    wedges = [
        {
            "text": text,
            "colour": text.lower() if on_colours else ("orange", "white")[place % 2],
            "edges": (360 * place / len(texts), 360 * (place + 1) / len(texts)),
        }
        for place, text in enumerate(texts)
    ]
    has_spun = bool(mode.state is TURNING or mode.spun or colours)
    shown: View = {
        "stage": "wheel",
        "wedges": wedges,
        "pointer": led_degrees(mode.to_led, settings.leds) if has_spun else None,
        "players": [COLOURS[colour] for colour in colours],
        "second": control(mode, "duel", "Start a duel"),
        "isNew": mode.state is COUNTING,
    }
    if mode.state is COUNTING:
        counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        choices = [{"value": count, "label": f"{count} players", "note": ""} for count in counts]
        return shown | {
            "headline": "New game",
            "detail": "How many are playing?",
            "main": "",
            "choices": choices,
        }
    if has_spun or isinstance(mode, NewGame):
        return shown
    return shown | {"headline": NO_RESULT, "detail": "New game deals the colours."}
