"""Drawing a dealt card: on each browser's screen, or with pencils.

A phrase is sent at the last beep, with the moment to show it. From then on the browser counts that player's
time itself, so neither its clock nor the network can shorten it, and it hands the drawing in afterwards.
People who share a screen draw on it in turn, a heat each; with pencils they peek first, and draw together.
"""

from functools import partial

from htpy import Node, b, button, div, h2, p, svg

from ringleader.rules.sketch import game as engine
from ringleader_host.tabletop.match import listed
from ringleader_host.tabletop.screen import Screen
from ringleader_host.tabletop.sitting import Sitting

from .. import drawings
from ..match import PAPER, SketchMatch
from .step import SHEET
from .timed import Timed

_STAGES = {
    engine.READY: "waiting",
    engine.READING: "ready",
    engine.DRAWING: "drawing",
    engine.DRAWN: "✓ done",
}


class DrawDealtCards(Timed):
    game: engine.DealtGame

    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        super().__init__(sitting, match)
        self._on_paper = match.way == PAPER
        self._starts: dict[int, int] = {}  # by seat, on the room's clock
        self._blank: set[int] = set()  # who drew nothing, and may try again

    def next_heat(self) -> list[int]:
        tokens: dict[str, int] = {}
        for seat in self._to_draw():
            tokens.setdefault(self.sitting.token_of(seat), seat)
        seats = self._to_draw() if self._on_paper else list(tokens.values())
        heat = [
            s for s in seats if self.sitting.room.is_here(self.names[s]) and self._stage(s) != engine.DRAWING
        ]
        return [] if any(map(self._must_read, heat)) else heat

    def wait_of(self, seat: int) -> int:
        return super().wait_of(seat) if self._on_paper else 0

    def deal(self) -> None:
        for seat in self.heat:
            if (engine.DING, seat) in self.game.legal_moves:
                self._starts[seat] = self.ding_at + 1000 * self.wait_of(seat)
                self.sitting.claim(seat)
                self.match.apply((engine.DING, seat))
        self.match.save()

    def buzz(self) -> None:
        for seat in filter(self._peeks, self.heat):
            if self._stage(seat) == engine.DRAWING:
                self.match.hand_in(seat, "")
                self.match.save()

    def cancelled(self) -> None:
        for seat in self.heat:
            if self._stage(seat) == engine.DRAWING:
                self._deal_again(seat)

    def settle(self) -> None:
        for seat in self._to_draw():
            if self._peeks(seat) and self._stage(seat) == engine.DRAWING and seat not in self.heat:
                self._deal_again(seat)  # the server stopped under the timer
        if not {*self.heat} & {*self._to_draw()} - self._blank:
            self.end()
        if not self._to_draw():
            for seat in sorted(self.match.absent):
                if self._stage(seat) != engine.DRAWN:
                    self.match.play(engine.BUZZ, seat)
        super().settle()

    def show(self, screen: Screen) -> Node:
        own = [seat for seat in self._to_draw() if self.sitting.token_of(seat) == screen.browser.token]
        if own and self._peeks(own[0]):
            content = self._peeking(screen, own)
        else:
            content = own and self._own_turn(screen, own[0])
        return self.with_puck(screen, content or self._everybody(screen))

    def _stage(self, seat: int) -> str:
        return self.game.stages[seat]

    def _to_draw(self) -> list[int]:
        """Those who have begun come first."""
        seats = self.playing(seat for seat in self.match.seats if self._stage(seat) != engine.DRAWN)
        return sorted(seats, key=lambda seat: (seat not in self.heat, self._stage(seat) != engine.DRAWING))

    def _peeks(self, seat: int) -> bool:
        return self._on_paper and not self.sitting.is_private(seat)

    def _must_read(self, seat: int) -> bool:
        return (self.match.rules.read_first or self._peeks(seat)) and self._stage(seat) == engine.READY

    def _phrase(self, seat: int) -> Node:
        card = self.game.view(seat).card
        return self.card("Your phrase shows at the ding" if card is None else self.match.phrase(card))

    def _read(self, screen: Screen, seat: int) -> None:
        self.sitting.claim(seat)
        if self._stage(seat) == engine.READY:
            self.match.play(engine.READ, seat)
        screen.browser.uncover((engine.READ, self.game.round, seat))

    def _is_reading(self, screen: Screen, seat: int) -> bool:
        is_open = self.sitting.is_private(seat) or screen.browser.uncovered == (
            engine.READ,
            self.game.round,
            seat,
        )
        return is_open and self._stage(seat) == engine.READING

    def _deal_again(self, seat: int) -> None:
        self._blank.discard(seat)
        self.match.play(engine.CANCEL, seat)

    def _peeking(self, screen: Screen, seats: list[int]) -> Node:
        for seat in seats if not self.heat else ():
            if self._is_reading(screen, seat):
                hide = screen.button(
                    "Got it: hide it", partial(screen.browser.uncover, None), "primary large"
                )
                return div(".middle")[
                    h2[self.player(seat)], p["Remember your phrase:"], self._phrase(seat), hide
                ]
        for seat in filter(self._must_read, seats):
            return self.cover(screen, seat, "Peek at your phrase.", partial(self._read, screen, seat))
        again = [
            screen.button(f"Remind {self.names[seat]}", partial(self._read, screen, seat), "quiet")
            for seat in seats
            if not self.heat
        ]
        return self._everybody(screen, div(".row")[again])

    def _own_turn(self, screen: Screen, seat: int) -> Node:
        name, stage = self.names[seat], self._stage(seat)
        if seat in self._blank:
            return div(".middle")[
                h2["Nothing was drawn"],
                p["Keep your finger, or the mouse button, down to draw. Try again with a new card?"],
                div(".row")[
                    screen.button("Try again", partial(self._deal_again, seat), "primary large"),
                    screen.button("Pass anyway", partial(self._pass, seat)),
                ],
            ]
        if stage == engine.DRAWING or seat in self.heat:
            return self._pad(screen, seat)
        if self._must_read(seat) or (stage == engine.READING and not self._is_reading(screen, seat)):
            read = partial(self._read, screen, seat)
            if not self.sitting.is_private(seat):
                return self.cover(screen, seat, "Read your phrase for as long as you need.", read)
            return div(".middle")[h2["Read first"], screen.button("Show my phrase", read, "primary large")]
        is_shared = not self.sitting.is_private(seat)
        heading = (
            f"Pass the {'laptop' if screen.is_table else 'phone'} to {name}" if is_shared else "Get ready"
        )
        how = (
            "on paper"
            if self._on_paper
            else "here. Or steer with the arrow keys"
            if screen.is_table
            else "here"
        )
        return div(".middle")[
            h2[self.player(seat, heading)],
            self._phrase(seat),
            p[f"From the ding you have {self.seconds_of(seat)} seconds to draw it {how}."],
            is_shared and p["Everybody else, look away!"],
            self._start(screen),
            screen.is_table and div(".row")[self.sitting.waiting_for(screen, self._to_draw())],
        ]

    def _pad(self, screen: Screen, seat: int) -> Node:
        """web/night/js/pad.js runs it, once it has `data-hands-in`."""
        has_begun, go = self._stage(seat) == engine.DRAWING, go_of(self.match, seat)
        pad = div(
            "#pad",
            class_={"pencil": self._on_paper},
            data_hands_in=has_begun and screen.offer(go, partial(self._hand_in, seat)),
            data_starts=self._starts.get(seat, 0),
            data_ms=1000 * self.seconds_of(seat),
            data_most=f"{drawings.MOST_STROKES} {drawings.MOST_POINTS}",
        )
        again = has_begun and screen.button(
            "Have my go now", partial(self._deal_again, seat), "primary", of=go
        )
        return pad[
            div(".secret")[has_begun and self._phrase(seat)],
            div(".easel")[
                svg("#ink.sheet", viewBox=SHEET, data_keep=True, role="img", aria_label="Draw here"),
                b(".before")[self.count() if self.heat and self.sitting.room.now < self.ding_at else "Wait…"],
                b(".during")["Draw it on paper!"],
                b(".after")["Time’s up!"],
                div(".missed")[p["You missed the ding, so you get a new card."], again],
            ],
            div(".time")[div("#time-left", data_keep=True), button("#done")["Done"]],
        ]

    def _hand_in(self, seat: int, sent: str) -> None:
        doodle = "" if self._on_paper else drawings.checked(sent)
        if drawings.is_blank(doodle) and not self._on_paper:
            self._blank.add(seat)
        else:
            self.match.hand_in(seat, doodle)
            self.match.save()

    def _pass(self, seat: int) -> None:
        self.match.hand_in(seat, "")
        self.match.save()

    def _start(self, screen: Screen) -> Node:
        here = [seat for seat in self._to_draw() if self.sitting.room.is_here(self.names[seat])]
        readers = [self.names[seat] for seat in here if self._must_read(seat)]
        if readers:
            return p[f"Waiting for {listed(readers)} to read."]
        return (
            p["You’re next, after this go."] if self.heat else self.next_heat() and self.start_button(screen)
        )

    def _everybody(self, screen: Screen, more: Node = None) -> Node:
        room, states = self.sitting.room, {}
        for seat in self.match.seats:
            is_away = seat in self._to_draw() and not room.is_here(self.names[seat])
            states[seat] = "phone is away; can draw afterwards" if is_away else _STAGES[self._stage(seat)]
        if self.heat:
            return div(".middle")[self.clock(), self.roll_call(screen, states, ())]
        heading = "Waiting for the drawings"
        if self.next_heat() or any(map(self._must_read, self._to_draw())):
            heading = "Pencils ready?" if self._on_paper else "Fingers ready?"
        return div(".middle")[
            h2[heading], self._start(screen), more, self.roll_call(screen, states, self._to_draw())
        ]


def go_of(match: SketchMatch, seat: int) -> str:
    """The name of the move that hands a drawing in. Each new card has its own."""
    return f"drawing {seat}.{match.moves.count((engine.CANCEL, seat))}"
