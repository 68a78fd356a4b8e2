"""Everybody puts lettered tokens on the drawings, in secret and all at once."""

from functools import partial

from htpy import Node, b, div, h2, li, span, ul

from ringleader.rules.sketch import game as engine
from ringleader_host.art.palette import MOVER_COLOURS
from ringleader_host.tabletop.match import listed
from ringleader_host.tabletop.screen import Dialog, Screen, painted, pressed
from ringleader_host.tabletop.sitting import Sitting

from ..match import PAPER, SketchMatch
from .step import Step


class Guessing(Step):
    """One drawing is picked out. Choosing a card puts its token there, and picks out the next bare one."""

    game: engine.DealtGame

    def __init__(self, sitting: Sitting, match: SketchMatch) -> None:
        super().__init__(sitting, match)
        self._picked: dict[int, int] = {}  # by seat

    def settle(self) -> None:
        if not self._to_guess():
            for seat in sorted(self.match.absent):
                if not self.game.done[seat]:
                    self.match.play(engine.DONE, seat)

    def show(self, screen: Screen) -> Node:
        own = self.playing(self.sitting.seats_at(screen.browser))
        guessers = [seat for seat in own if seat in self._to_guess()]
        for seat in guessers:
            if self.sitting.is_private(seat) or screen.browser.uncovered == (self.game.round, seat):
                return self._guess(screen, seat)
        changes = [
            screen.button(f"Change {self.names[seat]}’s guesses", partial(self._reopen, screen, seat))
            for seat in own
            if seat not in guessers
        ]
        if not guessers:
            return self._everybody(screen, div(".row")[changes])
        why = (
            "Pencils down! Lay the drawings out, and guess." if self.match.way == PAPER else "Time to guess."
        )
        cover = self.cover(screen, guessers[0], why, partial(self._open, screen, guessers[0]))
        return div(".middle")[cover, self._sheets(), div(".row")[changes]]

    def _to_guess(self) -> list[int]:
        return self.playing(seat for seat in self.match.seats if not self.game.done[seat])

    def _artists(self, but: int | None = None) -> list[int]:
        return [seat for seat in self.match.seats if seat != but and self.match.doodle(seat) is not None]

    def _bare(self, seat: int) -> list[int]:
        return [artist for artist in self._artists(seat) if self.game.view(seat).tokens[artist] is None]

    def _open(self, screen: Screen, seat: int) -> None:
        self.sitting.claim(seat)
        screen.browser.uncover((self.game.round, seat))

    def _reopen(self, screen: Screen, seat: int) -> None:
        screen.browser.uncover(None)  # on a shared screen, it may be another player who has asked
        self.match.play(engine.REOPEN, seat)

    def _sheets(self) -> Node:
        return ul(".sheets")[(li[self.sheet(artist), self.player(artist)] for artist in self._artists())]

    def _everybody(self, screen: Screen, changes: Node) -> Node:
        roll = self.roll_call(lambda seat: "done" if self.game.done[seat] else "guessing…")
        skips = self.sitting.waiting_for(screen, self._to_guess())
        cards = (li[self.card(self.match.phrase_of(letter), letter)] for letter in self.game.letters)
        return div(".guessing")[
            div[h2["Who drew what?"], roll, changes, self._sheets(), skips], ul(".cards")[cards]
        ]

    def _guess(self, screen: Screen, seat: int) -> Node:
        tokens, bare, artists = self.game.view(seat).tokens, self._bare(seat), self._artists(seat)
        label = f"Done, with {len(bare)} not guessed" if bare else "Done"
        done = screen.button(label, partial(self._done, screen, seat), "" if bare else "primary", of=seat)
        if not artists:
            return div(".middle")[h2["Nobody else has drawn"], done]
        picked = self._picked.get(seat, (bare or artists)[0])
        question = f"{self.names[seat]}, what did {self.names[picked]} draw?"
        question = question if bare else "Happy? To change one, pick its drawing."
        thumbs = [
            screen.control(
                f"pick {seat} {artist}",
                partial(self._picked.update, {seat: artist}),
                aria_pressed=pressed(artist == picked),
                data_key=str(artist + 1),
            )[
                self.sheet(artist),
                self.player(artist),
                tokens[artist] and b(".token", style=painted(MOVER_COLOURS[seat]))[tokens[artist]],
            ]
            for artist in artists
        ]
        cards = [
            screen.control(
                f"token {seat} {picked} {letter}",
                None if letter == tokens[seat] else partial(self._put, seat, picked, letter),
                "spent" if letter in tokens else "",
                aria_pressed=pressed(letter == tokens[picked]),
                data_key=letter.lower(),
            )[
                self.card(self.match.phrase_of(letter), letter),
                letter in tokens and span(".on")[self.player(tokens.index(letter))],
            ]
            for letter in self.game.letters
        ]
        return div(".guessing.own")[
            div[h2[question], div(".picked")[self.sheet(picked)], div(".thumbs")[thumbs]],
            div(".cards")[cards, done],
        ]

    def _put(self, seat: int, artist: int, letter: str) -> None:
        """A token that is already down moves here, or comes back if it was here."""
        tokens, after = self.game.view(seat).tokens, []
        if letter in tokens:
            self.match.apply((engine.TOKEN, seat, tokens.index(letter), None))
        if tokens[artist] != letter:
            self.match.apply((engine.TOKEN, seat, artist, letter))
            after = sorted(self._bare(seat), key=lambda other: other < artist)
        self._picked[seat] = [*after, artist][0]
        self.match.save()

    def _done(self, screen: Screen, seat: int) -> None:
        if not (bare := self._bare(seat)):
            self.match.play(engine.DONE, seat)
            return
        self._picked[seat] = bare[0]
        message = (
            f"You have not guessed what {listed([self.names[artist] for artist in bare])} drew. "
            "A wrong guess costs nothing."
        )
        answers = {"Keep guessing": None, "I’m done": self.move(engine.DONE, seat)}
        screen.browser.ask(Dialog("Have another look?", message, answers))
