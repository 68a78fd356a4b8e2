"""A game's timer or spinner: on the screen, or the real puck whenever one is chosen and plugged in."""

from collections.abc import Callable

from ringleader.kit import events
from ringleader.shell.loan import LENT_WITH_BUTTON
from ringleader_host.ui import App, Canvas, Rect, Scene

from . import presets
from .entries import Event
from .modes import Profile
from .picture import draw_device
from .remote.choice import PuckChoice
from .remote.session import Session
from .remote.twin import Twin
from .view import DeviceView

_LOOKS_EVERY_MS = 100
JOINED = "The real puck is playing. Use its button."
JOINS_WHEN_STILL = "The puck joins when its own clock stops."
JOINS_SOON = "The puck is back, and joins in a moment."


class GameView(DeviceView):
    """A game is in charge, so there is no menu and nothing is saved.

    With a real puck, a command takes effect a few milliseconds after `send`: wait for `at_rest`.
    """

    has_menu = False  # so its face names none of the shelf's games

    def __init__(
        self,
        scene: Scene,
        rect: Rect,
        puck: PuckChoice,
        *,
        on_event: Callable[[Event], object] | None = None,
        on_press: Callable[[], object] | None = None,
        **overrides: int | str,
    ) -> None:
        super().__init__(
            scene,
            rect,
            on_event=on_event,
            on_press=on_press,
            chance=None,
            settings=None,
            remember=False,
            **overrides,
        )
        self.live.send(
            "host", "on"
        )  # the button is off until the first update, once the game has set `enabled`
        self._puck = puck
        self._shared = {key: value for key, value in overrides.items() if key != "game"}
        self._twin: Twin | None = None
        self._session: Session | None = None  # the one whose inbox is ours
        self._problem = ""  # why that session's puck can't play
        self._is_covered = True
        self._puck_is_pressed = False
        self._shown_notice = ""
        self._face: Profile | None = None  # of the real puck, whose ring may differ from ours
        self._follow_puck()

    @property
    def at_rest(self) -> bool:
        return self.device.at_rest and not (self._twin and self._twin.is_waiting)

    @property
    def notice(self) -> str:
        cable = self._puck.cable
        if cable is None:
            return super().notice
        if self._twin:
            return JOINED
        if trouble := cable.trouble:
            return trouble.brief
        return self._problem or (JOINS_SOON if self._session else JOINS_WHEN_STILL)

    def send(self, *command: object) -> None:
        if command[0] == "set":
            self._shared[str(command[1])] = str(command[2])
        if not self._twin:
            self._sync()  # which may let the puck join
        (self._twin or self.live).send(*command)

    def update(self, now: int) -> int:
        self._follow_puck()
        self._is_covered = False
        if self._twin and self._epoch is None:
            self._epoch = now - self.live.now
        self._let_button_act(self.enabled and self.on_press is None)
        wait = App.FRAME_MS // 2 if self._twin else super().update(now)
        if self._shown_notice != self.notice:
            self._shown_notice = self.notice
            self.scene.redraw()
        return min(wait, _LOOKS_EVERY_MS) if self._puck.cable else wait

    def draw(self, canvas: Canvas) -> None:
        if self._twin:
            session, pressed = self._twin.session, self._puck_is_pressed or bool(self._holders)
            spec = self.device.mode.spec
            if self._face is None or self._face.mode.spec != spec:
                self._face = presets.profile(spec, session.settings)
            draw_device(canvas, self.rect, self._face, session.frame.pixels, pressed, self.has_menu)
        else:
            super().draw(canvas)

    def leave(self) -> None:
        """A real puck's clock runs on."""
        if self._twin and self._twin.session.user is not self:  # the next screen has it already
            self._part_from(self._twin)
        self._let_button_act(False)
        super().leave()
        self._is_covered = True

    def _move_button(self, pressed: bool) -> None:
        if self._twin:
            self._twin.send("press" if pressed else "release")
        else:
            super()._move_button(pressed)

    def _let_button_act(self, acts: bool) -> None:
        if acts != (self.device.loan.state == LENT_WITH_BUTTON):
            (self._twin or self.live).send("button", "on" if acts else "off")

    def _follow_puck(self) -> None:
        if twin := self._twin:
            is_over, before = twin.session.is_over, self.live.now  # first, so that its last words are heard
            if twin.session.user is self and twin.follow():
                self.scene.redraw()
            if self.live.now != before:
                self._epoch = None
            if is_over or twin.problem or twin.session.user is not self:
                self._part_from(twin)
        if not self._twin:
            self._look_for_puck()

    def _part_from(self, twin: Twin) -> None:
        self._twin, self._puck_is_pressed, self.live.is_heard = None, False, True
        if twin.problem:
            self._problem = f"The puck can’t play this game. {twin.problem}"
            twin.session.send("button", "off")
        twin.carry_on_alone()
        self.scene.redraw()

    def _look_for_puck(self) -> None:
        session = self._puck.cable.session if self._puck.cable else None
        if not (session and session.in_charge):
            self._session = None
            return
        if session is not self._session or session.user is not self:
            self._session, self._problem, session.user = session, "", self
            session.inbox.clear()
        if self._can_start_afresh() and not self._problem:
            if "sound" not in self._shared:  # so that Mute shows what the table hears
                self.live.send("set", "sound", session.settings.sound)
            self._twin = Twin(self.live, session, self._shared, self._hear_puck)
            self.live.is_heard, self._face = False, None
            return
        while session.inbox:  # meanwhile its button works
            if isinstance(message := session.inbox.popleft(), Event):
                self._hear_puck(message)

    def _can_start_afresh(self) -> bool:
        """Whether opening the mode again would lose nothing: not in a round, a duel or the seating."""
        device, live = self.device, self.live
        is_touched = self._holders or live.edges or not device.button.untouched()
        return device.mode.state is device.mode.states[0] and not (is_touched or device.voice.playing())

    def _hear_puck(self, event: Event) -> None:
        if event.name == events.PRESS:
            self._puck_is_pressed = not self._is_covered
        elif event.name == events.RELEASE and self._puck_is_pressed:
            self._puck_is_pressed = False
            if self.on_press and self.enabled:
                self.on_press()
