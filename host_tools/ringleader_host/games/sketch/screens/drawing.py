"""What each screen shows from the choice of a colour until the last drawing is in."""

from functools import partial

from htpy import Node, b, button, div, h2, p, svg

from ringleader.rules.sketch import game as engine
from ringleader_host.tabletop.match import listed
from ringleader_host.tabletop.screen import Screen

from .. import drawings
from .heats import Heats, go_of
from .step import SHEET

_STAGES = {engine.READY: "ready", engine.READING: "ready", engine.DRAWING: "drawing", engine.DRAWN: "done"}


class DrawDealtCards(Heats):
    def show(self, screen: Screen) -> Node:
        own = [seat for seat in self.to_draw() if seat in self.sitting.seats_at(screen.browser)]
        if not own:
            return self.with_puck(screen, self._everybody(screen))
        content = self._peeking(screen, own) if self.peeks(own[0]) else self._own_turn(screen, own[0])
        return self.with_puck(screen, content)

    def _phrase(self, seat: int) -> Node:
        card = self.game.view(seat).card
        return self.card("Your phrase will show here" if card is None else self.match.phrase(card))

    def _read(self, screen: Screen, seat: int) -> None:
        self.sitting.claim(seat)
        if self.stages[seat] == engine.READY:
            self.match.play(engine.READ, seat)
        screen.browser.uncover(self._card_of(seat))

    def _card_of(self, seat: int) -> str:
        return f"{self.game.round} {go_of(self.match, seat)}"

    def _is_reading(self, screen: Screen, seat: int) -> bool:
        is_open = self.sitting.is_private(seat) or screen.browser.uncovered == self._card_of(seat)
        return is_open and self.stages[seat] == engine.READING

    def _peeking(self, screen: Screen, seats: list[int]) -> Node:
        if self.heat:
            return self._everybody(screen, self.all_done_button(screen))
        if readers := [seat for seat in seats if self._is_reading(screen, seat)]:
            hide = screen.button("Got it: hide it", partial(screen.browser.uncover, None), "primary large")
            return div(".middle")[
                h2[self.player(readers[0])], p["Remember it:"], self._phrase(readers[0]), hide
            ]
        if unread := [seat for seat in seats if self.must_read(seat)]:
            return self.cover(
                screen,
                unread[0],
                f"{self._news(unread[0])}Peek at your phrase.",
                partial(self._read, screen, unread[0]),
            )
        again = [
            screen.button(f"Remind {self.names[seat]}", partial(self._read, screen, seat), "quiet")
            for seat in seats
        ]
        return self._everybody(screen, div(".row")[again])

    def _own_turn(self, screen: Screen, seat: int) -> Node:
        name, stage, is_shared = self.names[seat], self.stages[seat], not self.sitting.is_private(seat)
        if seat in self.blank:
            again = screen.button("Try again", partial(self.deal_again, seat), "primary large")
            return div(".middle")[
                h2[self.player(seat, f"{name} drew nothing")],
                p["Keep your finger, or the mouse button, down to draw. Try again with a new card?"],
                div(".row")[again, screen.button("Pass anyway", partial(self.match.hand_in, seat, ""))],
            ]
        if stage == engine.DRAWING or seat in self.heat:
            return self._pad(screen, seat)
        read, hide = partial(self._read, screen, seat), partial(screen.browser.uncover, None)
        if self.must_read(seat) and is_shared:
            return self.cover(screen, seat, f"{self._news(seat)}Read your phrase, and take your time.", read)
        heading, card = self.pass_to(screen, seat) if is_shared else "Get ready", [self._phrase(seat)]
        if self._is_reading(screen, seat):
            heading = f"Take your time, {name}"
            card.append(is_shared and screen.button("Hide it", hide))
        elif self.must_read(seat) or stage == engine.READING:
            card = [screen.button("Show my phrase", read, "primary large" if self.must_read(seat) else "")]
        tip = "Drag the mouse, or use the arrow keys." if screen.is_table else "Sideways gives more room."
        time = f"{self._news(seat)}You will have {self.seconds_of(seat)} seconds. "
        return div(".middle")[
            h2[self.player(seat, heading)],
            card,
            p[time, "Draw on paper." if self.on_paper else tip],
            is_shared and p["Everybody else, look away!"],
            self._start(screen),
            self._skips(screen),
        ]

    def _news(self, seat: int) -> str:
        return "Draw again: you have a new card. " if seat in self.dealt_again else ""

    def _pad(self, screen: Screen, seat: int) -> Node:
        """web/night/js/pad.js runs it, once it has `data-hands-in`."""
        has_begun, go = self.stages[seat] == engine.DRAWING, go_of(self.match, seat)
        pad = div(
            "#pad",
            class_={"pencil": self.on_paper},
            data_hands_in=has_begun and screen.offer(go, partial(self.hand_in, seat)),
            data_starts=self.starts.get(seat, 0),
            data_ms=1000 * self.seconds_of(seat),
            data_most=f"{drawings.MOST_STROKES} {drawings.MOST_POINTS}",
        )
        again = has_begun and screen.button(
            "Have my go now", partial(self.deal_again, seat), "primary", of=go
        )
        return pad[
            div(".secret")[has_begun and self._phrase(seat)],
            div(".easel")[
                svg("#ink.sheet", viewBox=SHEET, data_keep=True, role="img", aria_label="Draw here"),
                b(".before")[max(0, self.seconds_to_wait(seat)) or "Wait…"],
                b(".during")["Draw it on paper!"],
                b(".after")["Time’s up!"],
                div(".missed")[p[f"{self.names[seat]}, you missed the ding, and get a new card."], again],
            ],
            div(".time")[div("#time-left", data_keep=True), button("#done")["Done"]],
        ]

    def _start(self, screen: Screen) -> Node:
        if self.heat:
            return p["You’re next, after this go."]
        if readers := [self.names[seat] for seat in self.up_next() if self.must_read(seat)]:
            return p[f"Waiting for {listed(readers)} to read."]
        return self.up_next() and self.start_button(screen)

    def _skips(self, screen: Screen) -> Node:
        """Nobody is waiting for those who only need the next press."""
        ready = [seat for seat in self.up_next() if not self.must_read(seat)]
        return self.sitting.waiting_for(screen, [seat for seat in self.to_draw() if seat not in ready])

    def _state(self, seat: int) -> str:
        if seat in self.to_draw() and not self.sitting.is_here(seat):
            return "phone is away; can draw afterwards"
        if seat in self.blank and seat in self.to_draw():
            return "drew nothing"
        return "to read" if self.must_read(seat) else _STAGES[self.stages[seat]]

    def _everybody(self, screen: Screen, more: Node = None) -> Node:
        roll = self.roll_call(self._state)
        if self.heat:
            return div(".middle")[self.clock(), more, not self.on_paper and roll]
        ready = "Pencils ready?" if self.on_paper else "Fingers ready?"
        heading = ready if self.up_next() and screen.is_table else "Waiting for the drawings"
        return div(".middle")[h2[heading], self._start(screen), more, roll, self._skips(screen)]
