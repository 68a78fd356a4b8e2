"""The press under way: whether it counts, and what it will do."""

from micropython import const

from ..kit.actions import MENU, Action, State
from .gestures import HOLD, LENGTHENED, TAP, Gestures
from .loan import LENT, OWN, Loan

_AWAITED = const(0)  # the next press will count
_COUNTS = const(1)
_SPENT = const(2)  # it has done its one thing, or it began while nothing was listening


class Press:
    def __init__(self, loan: Loan) -> None:
        self.button = Gestures()
        self._loan = loan
        self._state = _SPENT  # as is a button held through power-on

    def await_next(self, is_heard: bool) -> None:
        """While the button is untouched: a press is judged at its first contact, not when it is believed."""
        self._state = _AWAITED if is_heard else _SPENT

    def begin(self) -> bool:
        """The button is down. Returns whether that counts."""
        if self._state == _AWAITED:
            self._state = _COUNTS
        return self._state == _COUNTS

    def spend(self) -> None:
        self._state = _SPENT

    def began(self) -> "int | None":
        """The first contact of a press that is acting as a tap or a hold, or may yet."""
        button = self.button
        if self._state == _SPENT or self._loan.state == LENT:
            return None
        if self._state == _AWAITED:
            return None if button.untouched() else button.began
        return button.began if button.gesture <= HOLD else None

    def action(self, state: State, gesture: int) -> "Action | None":
        """What a gesture would do. While the button is down, that is for the press under way."""
        action, loan = state.actions[gesture], self._loan.state
        if loan == LENT or (loan != OWN and action is MENU):
            return None
        return (
            None if action and self.button.down and self._state == _SPENT and not action.at_once else action
        )

    def ahead(self, state: State) -> "Action | None":
        """What the press is heading for: in a round a tap does nothing, but it may become a hold."""
        if not self.button.down:
            return None
        gesture = self.button.gesture
        return self.action(state, gesture) or (self.action(state, HOLD) if gesture == TAP else None)

    def due(self, change: int, state: State) -> "Action | None":
        """What is to be done now that the press has lengthened or ended. `spend` it afterwards."""
        action = self.action(state, self.button.gesture)
        is_due = action and (action.at_once if change == LENGTHENED else self._state != _SPENT)
        return action if is_due else None
