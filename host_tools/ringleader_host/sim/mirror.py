"""The window of `ringleader sim --device`: a real puck in large, for a television. It only listens."""

from ringleader.kit import events
from ringleader.kit.settings import Settings
from ringleader_host.catalogue import presets
from ringleader_host.catalogue.modes import Words
from ringleader_host.catalogue.words import Narrator
from ringleader_host.puck.entries import Event
from ringleader_host.ui import App, Canvas, Rect, Scene, theme
from ringleader_host.usb.cable import Cable, gist
from ringleader_host.usb.lines import Tool
from ringleader_host.usb.narrator import RemoteNarrator
from ringleader_host.usb.session import Session

from .picture import draw_device
from .readout import draw_words

DEVICE = Rect(16, 50, 700, 700)
_WORDS = Rect(732, 150, 452, 500)
_FOOTNOTE = Rect(732, 750, 452, 30)


class MirrorScene(Scene):
    def __init__(self, cable: Cable) -> None:
        self.words = Words("")
        self._cable = cable
        self._session: Session | None = None
        self._narrator: RemoteNarrator | None = None
        self._face = Narrator(Settings(), presets.profile).profile
        self._pressed = False
        self._stamp = self._stamped_at = 0  # the puck's clock when it last spoke, and ours

    def update(self, now: int) -> int:
        if (session := self._cable.session) is not self._session:
            self._session, self._pressed = session, False
            self._narrator = RemoteNarrator(session.greeting) if session and session.greeting else None
            self.redraw()
        if session and self._narrator:
            words = self._follow(session, self._narrator, now)
        else:
            words = Words("No puck", gist(self._cable.trouble or ""))
        if words != self.words:
            self.words = words
            self.redraw()
        return App.FRAME_MS

    def draw(self, canvas: Canvas) -> None:
        pixels = self._session.frame.pixels if self._session else ()
        draw_device(canvas, DEVICE, self._face, pixels, self._pressed)
        draw_words(canvas, _WORDS, self.words, 40 if self._session else 26)
        canvas.text("F11 fills the screen.", _FOOTNOTE, theme.SMALL, theme.DISABLED)

    def _follow(self, session: Session, narrator: RemoteNarrator, now: int) -> Words:
        while session.inbox:
            if isinstance(entry := session.inbox.popleft(), Event):
                narrator.hear(entry)
                self._pressed = entry.name == events.PRESS or (self._pressed and entry.name != events.RELEASE)
            elif isinstance(entry, Tool):
                narrator.see(entry)
            self.redraw()
        self._face = narrator.profile
        if session.ms != self._stamp:
            self._stamp, self._stamped_at = session.ms, now
        return narrator.latest_words(self._stamp + now - self._stamped_at)
