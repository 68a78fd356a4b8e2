"""The doctor's checks, in order."""

from ringleader import __version__
from ringleader.shell.settings import changed

from .. import build, config
from ..micropython.boards import wired_as
from . import button, cells, measures, piezo, ring
from .dialogue import Dialogue
from .probe import Probe


def examine(probe: Probe, talk: Dialogue, interactive: bool) -> None:
    talk.heading("Board")
    _describe(probe, talk)
    talk.heading("Power")
    cells.check(probe, talk)
    if interactive:
        lights = "Ring" if probe.settings.ring_leds() else "Lamp"
        for title, check in ((lights, ring.check), ("Piezo", piezo.check), ("Button", button.check)):
            talk.heading(title)
            _keep(probe, talk, check(probe, talk))  # at once, so that leaving early loses nothing
    else:
        talk.heading("Wiring")
        button.check_at_rest(probe, talk)
        talk.note("The LEDs, the piezo and a press were not checked: run `ringleader doctor` in a terminal.")
    talk.heading("Timer")
    measures.check_timer(probe, talk)
    talk.heading("Dial")
    measures.check_dial(probe, talk)


def _describe(probe: Probe, talk: Dialogue) -> None:
    talk.passed(f"{probe.board}.")
    if board := wired_as(probe.settings):
        talk.passed(f"It is wired as a {board.title}.")
    if probe.holds(build.make()):
        talk.passed(f"Ringleader {__version__}, the same as on this computer.")
    else:
        talk.note(
            f"Ringleader {__version__}, but its files differ from this computer's. "
            "`ringleader flash` installs those, and keeps the settings."
        )
    if probe.last_crash:
        talk.note("It has crashed, and started again by itself. The last time:")
        talk.quote(probe.last_crash)
    else:
        talk.passed("No crash on record.")
    for warning in config.warnings(probe.settings, probe.settings, probe.board):
        talk.note(warning)
    if probe.settings.sound == "off":  # the piezo's check would pass, and leave the silence unexplained
        talk.note("Its sound is off, so games are silent. `ringleader config sound=loud` turns it on.")


def _keep(probe: Probe, talk: Dialogue, learnt: dict[str, str]) -> None:
    new = changed(probe.settings, learnt)
    if differences := config.differences(probe.settings, new):
        probe.save(new)
        talk.say(f"Saved {', '.join(differences)}.")
