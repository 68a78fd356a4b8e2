"""The sketch game under way: the step that it has reached, with the round and the track around it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from htpy import Node, b, bdi, div, i, li, span, ul

from ringleader import modes
from ringleader.rules.sketch import COLOURS
from ringleader.rules.sketch import game as engine
from ringleader_host.art.palette import MOVER_COLOURS
from ringleader_host.art.symbols import mover_symbol
from ringleader_host.paper.typeset import Section
from ringleader_host.puck.entries import Event
from ringleader_host.tabletop.dialogs import saved_dialog
from ringleader_host.tabletop.game import Game
from ringleader_host.tabletop.room import Room
from ringleader_host.tabletop.screen import Screen, painted, picture
from ringleader_host.tabletop.sitting import Sitting

from .. import drawings, rules_text
from ..match import LAPTOP, PAPER, TABLE, SketchMatch
from .choosing import Choosing
from .drawing import DrawDealtCards
from .guessing import Guessing
from .heats import go_of
from .results import Finish, RoundSummary
from .reveal import Reveal
from .step import Step
from .with_cards import DrawWithCards, EnterScore

Steps = dict[str, Callable[[Sitting, SketchMatch], Step]]  # by phase
_ANY_WAY: Steps = {engine.CHOOSING: Choosing, engine.SCORED: RoundSummary, engine.OVER: Finish}
_DEALT = _ANY_WAY | {engine.DRAWING: DrawDealtCards, engine.GUESSING: Guessing, engine.SCORING: Reveal}
_WITH_CARDS = _ANY_WAY | {
    engine.READY: DrawWithCards,
    engine.DRAWING: DrawWithCards,
    engine.SCORING: EnterScore,
}
PAST_THE_FINISH = 0.15  # of the track's length


class SketchSitting(Sitting):
    match: SketchMatch

    def __init__(self, room: Room, game: Game[Any], match: SketchMatch) -> None:
        super().__init__(room, game, match)
        self.puck.open(modes.TIMER, self._hear)
        self._step = self._next_step()

    def rules_text(self) -> list[Section]:
        return rules_text.sections(self.match.rules)

    def most_players(self) -> int:
        most = super().most_players()
        return min(most, len(self.match.cards) - 1) if self.match.cards else most

    def settle(self) -> None:
        if not self._step.is_over():
            self._step.settle()
        while self._step.is_over():
            self._step.end()
            self._step = self._next_step()
            self._step.settle()
        game = self.match.game
        if self._step.heat and not self.is_timed:
            self.room.close_dialogs()
        self.moment, self.is_timed = f"{self.match.id}/{game.round}", bool(self._step.heat)
        self.title = f"Round {game.round}" + ("" if game.colour is None else f" · {COLOURS[game.colour]}")

    def update(self) -> bool:
        return self._step.update()

    def controls(self, screen: Screen) -> Node:
        match = self.match
        can_undo = screen.is_table and match.can_undo()
        has_gallery = (
            screen.is_table and match.way == LAPTOP and match.game.phase in (engine.SCORED, engine.OVER)
        )
        return [
            can_undo and screen.button("Undo", match.undo, key="u", of=len(match.moves)),
            has_gallery and screen.button("Save the drawings", self._save_gallery, key="s"),
            super().controls(screen),
        ]

    def show(self, screen: Screen) -> Node:
        self._offer_late_drawings(screen)
        is_busy = isinstance(self._step, Guessing if screen.is_table else Guessing | DrawDealtCards)
        return [self.notes(screen), self._step.show(screen), not is_busy and self._track()]

    def keep(self) -> None:
        evening = self.match.evening
        if evening.output and evening.pictures() and not evening.saved_as():
            print(f"Wrote {evening.save(self.match.font)}", flush=True)
        super().keep()

    def _hear(self, event: Event) -> None:
        self._step.hear(event)
        self.settle()

    def _next_step(self) -> Step:
        self.puck.let_button_act(False)
        return (_WITH_CARDS if self.match.way == TABLE else _DEALT)[self.match.game.phase](self, self.match)

    def _offer_late_drawings(self, screen: Screen) -> None:
        """One that was made in time counts, even if the table has gone on without its artist."""
        match = self.match

        def hand_in(seat: int, sent: str) -> None:
            match.hand_in(seat, "" if match.way == PAPER else drawings.checked(sent))
            self.set_absent(seat, False)

        for seat in self.seats_at(screen.browser):
            is_awaited = match.game.phase == engine.GUESSING or (
                seat in match.absent and (engine.CANCEL, seat) in match.game.legal_moves
            )
            if is_awaited and match.doodle(seat) is None:
                screen.offer(go_of(match, seat), partial(hand_in, seat))

    def _save_gallery(self) -> None:
        evening = self.match.evening
        path = evening.save(self.match.font)
        self.room.table.ask(saved_dialog(f"{len(evening.pictures())} drawings are saved", path))

    def _track(self) -> Node:
        """A lane for each mover, so that level players never hide one another."""
        finish, scores = self.match.rules.finish, self.match.game.scores
        spaces = max(finish + max(2, round(finish * PAST_THE_FINISH)), *scores) + 1
        lanes = (
            li(style=f"{painted(MOVER_COLOURS[seat])};--at:{score}")[
                bdi[self.match.names[seat]], div[i, picture(mover_symbol(seat), "mover")], b[score]
            ]
            for seat, score in enumerate(scores)
        )
        return div("#track", style=f"--spaces:{spaces};--finish:{finish}")[
            ul[lanes], span(".small")[f"First to {finish}"]
        ]
