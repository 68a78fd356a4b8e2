"""The base of the tools that draw by chance: afresh each time, or as from a deck of every outcome."""

from . import events, pictures
from .actions import Action
from .pointer import PointerMode
from .ring import BLUE, HALF, Ring
from .settings import MAX_COUNTED, SettingError
from .sounds import LA, MI, SO, tune
from .spec import take_option

DECK = ":deck"
MAX_CARDS = 256
_RIFFLE = tune(18, MI, 0, SO, 0, LA, 0) * 3


def _shuffle_ahead(ring: Ring) -> None:
    pictures.dashes(ring, BLUE + HALF)


SHUFFLE = Action("shuffle", "shuffle", preview=_shuffle_ahead)


class Lottery(PointerMode):
    """A subclass writes `read` and `head_for_result`, and a PointerMode's `landed` and `draw_at_rest`.

    Its first two `states` are those at rest, without a deck and with one. SHUFFLE shuffles the deck, and
    any other action draws a result.
    """

    fields: "tuple[str, ...]" = PointerMode.fields + ("result", "cards", "cards_left", "was_shuffled")

    def read(self, argument: str) -> int:
        """In place of `configure`. Returns how many equally likely outcomes there are.

        `:deck` has been taken out of the argument, and is in `suffix`.
        """
        raise NotImplementedError

    def head_for_result(self, now: int) -> None:
        """`result` has just been drawn, from 0 to `outcomes` - 1. Call `turn_to` with its LED."""
        raise NotImplementedError

    def check_countable(self, lowest: int, highest: int) -> None:
        """Of its results, from `read`."""
        if not (self.kit.settings.ring_leds() or (lowest >= 1 and highest <= MAX_COUNTED)):
            rule = f"With no ring, results are counted in beeps, from 1 to {MAX_COUNTED}"
            raise SettingError(f"{rule}, and this can give {lowest if lowest < 1 else highest}.")

    def configure(self, argument: str) -> None:
        argument, is_deck = take_option(argument, DECK)
        self.suffix = DECK if is_deck else ""
        self.state = self.at_rest = self.states[is_deck]
        self.result = -1  # none yet
        self.outcomes = outcomes = self.read(argument)
        if is_deck and outcomes > MAX_CARDS:
            raise SettingError(f"That has over {MAX_CARDS} outcomes, too many to deal without repeats.")
        self.cards = list(range(outcomes if is_deck else 0))
        self.cards_left = len(self.cards)  # those before this place are still to come
        self.was_shuffled = False

    def has_game(self) -> bool:
        return self.cards_left < len(self.cards)

    def would_end_game(self, action: Action) -> bool:
        return action is SHUFFLE

    def perform(self, action: Action, now: int) -> None:
        if action is SHUFFLE:
            self.kit.voice.play(_RIFFLE, now)
            self._shuffle()
        else:
            self.result = self._next_card() if self.cards else self.kit.chance.below(self.outcomes)
            self.head_for_result(now)

    def _shuffle(self) -> None:
        self.cards_left, self.result, self.was_shuffled = len(self.cards), -1, True
        self.kit.report(events.SHUFFLED, self.cards_left, 0)

    def _next_card(self) -> int:
        if not self.cards_left:
            self._shuffle()
        cards, drawn = self.cards, self.kit.chance.below(self.cards_left)
        self.cards_left = last = self.cards_left - 1
        cards[drawn], cards[last] = cards[last], cards[drawn]
        return cards[last]
