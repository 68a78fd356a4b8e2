"""Each drawing draws itself again. Its tokens turn over one by one, then its card, and the movers move."""

from functools import partial

from htpy import Node, b, bdi, div, h2, li, p, span, ul

from ringleader.kit import sounds
from ringleader.kit.sounds import DO, MI, SO, TOP, tune
from ringleader.rules.sketch import game as engine
from ringleader_host.art.palette import MOVER_COLOURS
from ringleader_host.tabletop.screen import Screen, painted
from ringleader_host.tabletop.sitting import Sitting
from ringleader_host.tabletop.story import Beats, Story

from ..match import SketchMatch
from .step import Step

REPLAY_MS, LOOK_MS, TOKEN_MS, SUSPENSE_MS, ANSWER_MS = 2200, 600, 950, 500, 3800
SOME_RIGHT, ALL_RIGHT = tune(90, DO, MI, SO), tune(90, DO, MI, SO, TOP, 0, SO, TOP, TOP)


class Reveal(Step):
    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        super().__init__(sitting, match)
        self._artist, self._turned = self.game.turn, 0
        self._is_paused = False
        self._story = Story(self._tell())
        self._story.skip(sitting.room.now)

    def is_over(self) -> bool:
        return self._story.is_over

    def update(self) -> bool:
        room = self.sitting.room
        return not (self._is_paused or self.sitting.is_paused()) and self._story.update(room.now)

    def onward(self) -> None:
        """To the answer, or from there to the next drawing."""
        was_answered, self._is_paused = self._is_answered(), False
        self._story.skip(self.sitting.room.now)
        while not (was_answered or self._is_answered()):
            self._story.skip(self.sitting.room.now)

    def _tell(self) -> Beats:
        while self.game.phase == engine.SCORING:
            self._artist, self._turned = self.game.turn, 0
            if self.match.doodle(self._artist) is None:
                self.match.play(engine.REVEAL)
                continue
            yield REPLAY_MS + LOOK_MS
            for _ in self._guessers():
                self._turned += 1
                self.puck.chime(sounds.STEP)
                yield TOKEN_MS
            yield SUSPENSE_MS
            self.match.play(engine.REVEAL)
            right = self._rights()
            self.puck.chime(sounds.CANCEL if not any(right) else ALL_RIGHT if all(right) else SOME_RIGHT)
            yield ANSWER_MS

    def _guessers(self) -> list[int]:
        _, tokens = self.game.view().revealed[self._artist]
        seats = (seat for seat in self.match.seats if seat != self._artist)
        return [seat for seat in seats if tokens[seat] or seat not in self.match.absent]

    def _rights(self) -> list[bool]:
        """For each guesser."""
        answer, tokens = self.game.view().revealed[self._artist]
        return [tokens[seat] == answer for seat in self._guessers()]

    def _is_answered(self) -> bool:
        return len(self.game.points) > self._artist

    def show(self, screen: Screen) -> Node:
        artist, is_answered = self._artist, self._is_answered()
        (answer, _), right = self.game.view().revealed[artist], self._rights()
        verdict = "Nobody got it!"
        if any(right):
            verdict = "Everybody got it!" if all(right) else f"{sum(right)} got it"
        card = (
            self.card(self.match.phrase_of(answer), answer) if is_answered else self.card("What could it be?")
        )
        pause = partial(setattr, self, "_is_paused", not self._is_paused)
        return div(
            f"#reveal-{artist}", class_=["reveal", {"answered": is_answered}], style=f"--replay:{REPLAY_MS}ms"
        )[
            div[div(".answer")[card], div(".picked")[self.sheet(artist)]],
            div[
                h2[self.player(artist, f"By {self.names[artist]}"), self._points(artist)],
                ul(".tokens")[[self._token(seat, at) for at, seat in enumerate(self._guessers())]],
                p(".verdict", role="status")[verdict if is_answered else ""],
                self.may_lead(screen)
                and div(".row")[
                    screen.button("Go on" if self._is_paused else "Pause", pause, key="p"),
                    screen.button(
                        "Next" if is_answered else "Show the answer", self.onward, "primary", of=artist
                    ),
                ],
            ],
        ]

    def _token(self, seat: int, place: int) -> Node:
        answer, tokens = self.game.view().revealed[self._artist]
        letter, is_turned = tokens[seat], place < self._turned
        guess = (self.match.phrase_of(letter) if letter else "No guess") if is_turned else ""
        mark = self._is_answered() and ("right" if letter == answer else "wrong")
        return li(class_=[{"turned": is_turned}, mark])[
            b(".token", style=painted(MOVER_COLOURS[seat]))[(letter or "–") if is_turned else "?"],
            span[span(".small")[self.player(seat)], bdi[guess]],
            mark and b(".mark")["✓" if mark == "right" else "✗"],
            self._points(seat),
        ]

    def _points(self, seat: int) -> Node:
        points = self.game.points[self._artist][seat] if self._is_answered() else 0
        return b(".points")[f"+{points}"] if points else None
