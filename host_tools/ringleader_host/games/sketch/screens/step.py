"""One step of a round, and the pieces that the steps' screens share."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from htpy import Node, b, bdi, div, h2, li, p, span, ul
from markupsafe import Markup

from ringleader_host.art import palette
from ringleader_host.art.symbols import mover_symbol, orange_symbol, purple_symbol
from ringleader_host.puck.entries import Event
from ringleader_host.tabletop.screen import Action, Screen, painted, picture
from ringleader_host.tabletop.sitting import Sitting
from ringleader_host.tabletop.table_puck import TAP

from ..drawings import HEIGHT, WIDTH, Doodle, strokes_of
from ..match import PAPER, SketchMatch

CARD_COLOURS = (palette.PURPLE, palette.ORANGE)
CARD_SYMBOLS = (purple_symbol(palette.PAPER), orange_symbol())
SHEET = f"0 0 {WIDTH} {HEIGHT}"


class Step:
    """It is made as its phase begins, and is replaced once it `is_over`."""

    heat: tuple[int, ...] = ()  # the seats that a running timer is for

    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        self.sitting, self.match, self.names, self.puck = sitting, match, match.names, sitting.puck
        self.game, self.phase = match.game, match.game.phase

    def show(self, screen: Screen) -> Node:
        raise NotImplementedError

    def is_over(self) -> bool:
        return self.match.game is not self.game or self.game.phase != self.phase  # Undo makes a new engine

    def settle(self) -> None:
        """After any change."""

    def end(self) -> None:
        """As it is replaced."""

    def update(self) -> bool:
        return False

    def onward(self) -> None:
        """What a tap of the puck does."""

    def hear(self, event: Event) -> None:
        if event.name == TAP:
            self.onward()

    def playing(self, seats: Iterable[int]) -> list[int]:
        return [seat for seat in seats if seat not in self.match.absent]

    def may_lead(self, screen: Screen) -> bool:
        """Whether this browser may move the game on for everybody."""
        return screen.is_table or bool(self.playing(self.sitting.seats_at(screen.browser)))

    def lead(self, screen: Screen, label: str, action: Action | None, of: object = "") -> Node:
        return self.may_lead(screen) and screen.button(label, action, "primary large", of=of)

    def player(self, seat: int, words: str = "") -> Node:
        """A mover, then `words` or else its player's name."""
        return span(".player")[picture(mover_symbol(seat), "mover"), words or bdi[self.names[seat]]]

    def card(self, phrase: str, letter: str = "") -> Node:
        colour = CARD_COLOURS[self.game.colour or 0]
        return span(".phrase", style=painted(colour))[letter and b(".token")[letter], bdi[phrase]]

    def sheet(self, artist: int) -> Node:
        if self.match.way == PAPER:
            return span(".sheet.paper")[picture(mover_symbol(artist))]
        return sheet(self.match.doodle(artist) or "", f"{self.names[artist]}’s drawing")

    def pass_to(self, screen: Screen, seat: int) -> str:
        return f"Pass the {'laptop' if screen.is_table else 'phone'} to {self.names[seat]}"

    def cover(self, screen: Screen, seat: int, why: str, show: Action) -> Node:
        """Between the secrets of people who share a screen."""
        return div(".middle")[
            h2[self.player(seat, self.pass_to(screen, seat))],
            p[f"{why} Everybody else, look away!"],
            screen.button(f"I’m {self.names[seat]}: show me", show, "primary large"),
        ]

    def roll_call(self, state_of: Callable[[int], str]) -> Node:
        states = ("not playing" if seat in self.match.absent else state_of(seat) for seat in self.match.seats)
        return ul(".roll")[
            (li[self.player(seat), span(".small")[state]] for seat, state in enumerate(states))
        ]

    def move(self, *move: object) -> Action:
        return partial(self.match.play, *move)


@lru_cache(maxsize=16)
def sheet(doodle: Doodle, label: str) -> Markup:
    """Each stroke says which share of the drawing it is, so that a style can replay them in order."""
    strokes, paths, before = strokes_of(doodle), [], 0
    total = sum(map(len, strokes))
    for stroke in strokes:
        points = " ".join(f"{x},{y}" for x, y in stroke)
        timing = f"--after:{before / total:.3f};--share:{len(stroke) / total:.3f}"
        paths.append(Markup('<path d="M{}h.1" pathLength="1" style="{}"/>').format(points, timing))
        before += len(stroke)
    frame = Markup('<svg class="sheet" viewBox="{}" role="img" aria-label="{}">{}</svg>')
    return frame.format(SHEET, label, Markup().join(paths))
