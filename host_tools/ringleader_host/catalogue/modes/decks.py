"""What the profiles of dice and wheels share."""

from ringleader.kit.actions import TURNING
from ringleader.kit.lottery import Lottery

from . import SPINNING, Profile, Words


class Dealer(Profile):
    mode: Lottery

    def result(self) -> Words:
        """What the screen says of the last one."""
        raise NotImplementedError

    def can_wait(self) -> bool:
        return bool(self.mode.cards)

    def words(self, now: int) -> Words:
        mode = self.mode
        if mode.state is TURNING:
            return SPINNING
        if mode.result >= 0:
            return self.with_deck(self.result())
        if mode.was_shuffled:
            return Words("Shuffled", f"All {mode.outcomes} are in the deck.")
        return self.with_deck(self.ready())

    def progress(self) -> str:
        return f"{self.mode.cards_left} of {self.mode.outcomes} left"

    def with_deck(self, said: Words) -> Words:
        if not (self.mode.cards and self.mode.has_game()):
            return said
        left = f"Deck: {self.progress()}."
        if said.detail == self.title:
            return Words(said.headline, left, said.parts)
        return Words(
            said.headline, said.detail + "." * (said.detail[-1] not in ".!") + " " + left, said.parts
        )
