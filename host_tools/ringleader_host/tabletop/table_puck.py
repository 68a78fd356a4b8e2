"""A game's timer or spinner. The game hears the puck on screen, and a real one is told to do the same.

So a pulled cable moves nothing: only the sound comes back to the screen.
"""

import contextlib
from collections.abc import Callable

from ringleader import modes
from ringleader.kit import events
from ringleader.kit.settings import SettingError, Settings
from ringleader.shell.settings import changed
from ringleader_host.puck import saved_settings, synth
from ringleader_host.puck.entries import Event, Tone
from ringleader_host.puck.simulation import Simulation
from ringleader_host.usb.cable import Cable, gist
from ringleader_host.usb.lines import Did
from ringleader_host.usb.session import Answer, Command, Session

TAP = "tap"  # an event: either puck was pressed while at rest. That may only have woken it
READY = "The real puck is ready."
JOINS_WHEN_STILL = "The real puck joins when both clocks are still."


class TablePuck:
    def __init__(self, port: str = "auto") -> None:
        self.cable: Cable | None = None
        self.sound: tuple[Tone, ...] = ()  # the latest that the screen should play
        self._port, self._now = port, 0
        self._unanswered: list[Command] = []
        self.put_down()

    def use_cable(self, is_wanted: bool) -> None:
        if self.cable:
            self.cable.close()
        self.cable = Cable(self._port, take_charge=True, option="--device").start() if is_wanted else None

    def open(self, spec: str, on_event: Callable[[Event], object], **settings: int | str) -> None:
        """Afresh, with the button off. Other settings stay as each puck's owner has them."""
        self._own = saved_settings.load()
        self._wanted = {key: str(value) for key, value in settings.items()}
        leds = max(self._own.ring_leds() or Settings.leds, 2 * int(settings.get("dial", 0)))
        ring = {"leds": str(leds), "shape": "ring"}  # a screen has room for one, whatever the simulator has
        self.screen = Simulation(changed(self._own, {**self._wanted, **ring, "game": spec}))
        self.screen.send("host", "on")
        self._on_event, self._opened_at = on_event, self._now
        self._joined: Session | None = None
        self._unfit: tuple[Session | None, str] = None, ""  # a puck that can't play this game, and why
        self._button_acts = self._is_tap = False
        self._sounds_heard = self.screen.device.voice.sounds_begun
        self._follow_cable()

    def put_down(self) -> None:
        """Between games."""
        self.open(modes.TIMER, lambda _: None)

    @property
    def at_rest(self) -> bool:
        return self.screen.device.at_rest and not (self._joined and self._unanswered)

    @property
    def is_silent(self) -> bool:
        return (self._joined or self.screen.device).settings.sound == "off"

    @property
    def notice(self) -> str:
        if not self.cable:
            return ""
        if self.cable.trouble:
            return gist(self.cable.trouble)
        if self._unfit[0] is self.cable.session:
            return f"The real puck can’t play this game. {self._unfit[1]}"
        return READY if self._joined else JOINS_WHEN_STILL

    def send(self, *command: object) -> None:
        """One of `ringleader.shell.commands`, to both pucks."""
        self._obey(*command)
        self._echo(*command)

    def set(self, key: str, value: int | str | None) -> None:
        """None is as each puck's owner has it."""
        if self._wanted.get(key) == (value and str(value)):
            return
        self._wanted.pop(key, None)
        self._wanted |= {key: str(value)} if value else {}
        self._obey("set", key, self._setting(key, self._own))
        if self._joined and self._joined.greeting:
            self._echo("set", key, self._setting(key, self._joined.greeting.settings))

    def mute(self, is_muted: bool) -> None:
        own = self._joined.greeting.settings if self._joined and self._joined.greeting else self._own
        self.set("sound", "off" if is_muted else "loud" if own.sound == "off" else None)

    def let_button_act(self, acts: bool) -> None:
        if acts != self._button_acts:
            self._button_acts = acts
            self.send("button", "on" if acts else "off")

    def move_button(self, is_down: bool) -> None:
        """The one on screen. It moves a real puck's, which then says what that did."""
        if self._joined:
            self._joined.send("press" if is_down else "release")
        else:
            self.screen.move_button(is_down, self.screen.now)

    def chime(self, sound: tuple[tuple[int, int, int], ...]) -> None:
        """A sound of the game's own, which only the screen can play."""
        self.sound = synth.tones_of(sound, self.screen.device.settings)

    def time_of(self, event: Event) -> int:
        return self._opened_at + event.ms

    def update(self, now: int) -> bool:
        """Returns whether the game heard anything."""
        self._now, voice = now, self.screen.device.voice
        heard = [entry for entry in self.screen.advance(now - self._opened_at) if isinstance(entry, Event)]
        if self._sounds_heard != voice.sounds_begun and not self._joined:
            self.chime(voice.sound)
        self._sounds_heard = voice.sounds_begun
        for event in (heard := heard + self._follow_cable()):
            if event.name == events.PRESS:
                self._is_tap = self.screen.device.at_rest
            self._on_event(
                event._replace(name=TAP) if event.name == events.RELEASE and self._is_tap else event
            )
        return bool(heard)

    def _follow_cable(self) -> list[Event]:
        """Returns the real button's presses and releases."""
        session = self.cable.session if self.cable else None
        if self._joined is not session:
            self._joined = None
        if not (session and session.in_charge):
            return []
        presses = []
        while session.inbox:
            match session.inbox.popleft():
                case Event(name=events.PRESS | events.RELEASE) as press:
                    presses.append(press)
                case Event(name=events.CRASHED):
                    self._part_from(session, "It has crashed. Run: ringleader doctor")
                case Did(action=action) if self._joined:
                    self._obey("do", action)
                case Answer(command=command, refusal=refusal) if command in self._unanswered:
                    self._unanswered.remove(command)
                    if refusal and command.words[0] in ("set", "open"):
                        self._part_from(session, refusal)
        if not self._joined and self._unfit[0] is not session and self._could_open_afresh():
            self._join(session)
        return presses

    def _could_open_afresh(self) -> bool:
        """Not in a round, a duel or the seating."""
        device = self.screen.device
        return device.mode.state is device.mode.states[0] and device.button.untouched()

    def _join(self, session: Session) -> None:
        assert session.greeting
        self._joined, self._unanswered = session, []
        self._echo("button", "off")
        for key in dict.fromkeys(("sound", "ticking", *self._wanted)):  # an earlier game may have changed two
            self._echo("set", key, self._setting(key, session.greeting.settings))
        self._echo("open", self.screen.device.mode.spec)
        self._echo("button", "on" if self._button_acts else "off")

    def _part_from(self, session: Session, why: str) -> None:
        self._echo("button", "off")
        self._joined, self._unfit = None, (session, why)

    def _setting(self, key: str, own: Settings) -> object:
        return self._wanted.get(key, getattr(own, key))

    def _obey(self, *command: object) -> None:
        with contextlib.suppress(SettingError):  # such as a cancel that has crossed with the buzz
            self.screen.send(*command)

    def _echo(self, *command: object) -> None:
        if self._joined:
            self._unanswered.append(self._joined.send(*command))
