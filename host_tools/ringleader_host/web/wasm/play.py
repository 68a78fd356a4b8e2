"""A game on the play screen: the moves that its controls make, and the state that is stored after each."""

from ringleader import modes
from ringleader.kit.actions import NOTHING, Action
from ringleader.kit.settings import Settings
from ringleader.shell.gestures import HOLD, TAP
from ringleader.shell.settings import changed

from . import games, screens
from .driver import Driver, SeededChance
from .screens.dice import rolls
from .screens.picker import still_to_call

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from .games import Game

    class State(TypedDict):
        seed: str
        drawn: int  # random bytes used
        tool: str  # its value
        # What only a screen keeps: a picker's names that are `away`, the mystery players' `colours`, and
        # the last of a set's `rolls` with each of its dice.
        notes: dict[str, Any]


UNDOS = 10
_LOTTERIES = ("dice", "wheel")


class Play(Driver):
    def __init__(self, game: "Game", seed: str, states: "list[State]") -> None:
        """The last of the `states` is the present one, and Undo goes back to the others."""
        super().__init__(changed(Settings(), game.get("settings", {})), SeededChance(seed, 0))
        self.obey("host", "on")  # a puck that is lent has no menu
        self.obey("button", "on")
        self._game, self._earlier = game, states[:-1]
        self._notes: dict[str, Any] = {}
        self._moves = 0
        if states:
            self._take(states[-1])
        else:
            self.obey("open", game["spec"])

    def stored(self) -> "dict[str, object]":
        return {"ms": self.now, "states": self._earlier + [self._state()]}

    def view(self, now: int) -> "dict[str, Any]":
        self.catch_up(now)
        view = screens.view(self._profile(), self.ticks, self._notes)
        view["wait"] = view.get("landsIn") or self.due - self.now
        view["moves"], view["down"], view["canUndo"] = self._moves, self.pressed, bool(self._earlier)
        view["undosAreFull"] = len(self._earlier) == UNDOS
        return view

    def button(self, is_down: bool) -> None:
        """However slow, it is a tap, and counts from its first contact. A hold has to be asked for."""
        button, tap = self.device.button, self.device.action(TAP)
        if modes.name_in(self.device.mode.spec) in _LOTTERIES:
            if not is_down:
                self._draw_lot()
        elif tap and not is_down and button.down and button.gesture == HOLD:
            self._perform(tap)
            self.slip()
        else:
            self.move_button(is_down)

    def hold(self) -> None:
        """Ends a long press. On dice and wheels even that is a tap, and not a shuffle."""
        if self.pressed:
            self.move_button(False)
        else:
            self.button(False)

    def do(self, name: str) -> None:
        if action := screens.action_named(self.device.mode, name):
            self._perform(action)

    def choose(self, choice: int) -> None:
        """Rolls one of a set of dice, or begins a mystery game with that many players."""
        mode: Any = self.device.mode
        if (
            not any(choice == each["value"] for each in self.view(self.now).get("choices", ()))
            or mode.state.deaf
        ):
            return
        self._note_move()
        if mode.spec == modes.NEW_GAME:
            while mode.setup.players != choice:
                self.obey("do", "next")
            self.obey("do", "choose")
            return
        self._notes = self._notes | {"rolls": rolls(self._profile(), self._notes)}
        while mode.kind != choice:
            self.obey("do", "next")
        self.obey("do", "roll")

    def leave_out(self, card: int) -> None:
        """Or brings it back."""
        away = set(self._notes.get("away", ())) ^ {card}
        self._note_move()
        self._notes = {"away": sorted(away)}

    def start_over(self) -> None:
        """Whoever is left out stays so. On the spinner it sets up a new game."""
        spec = self._game["spec"]
        self._note_move()
        self._notes = {"away": self._notes.get("away", [])}
        self.obey("open", modes.NEW_GAME if spec == modes.SPINNER else spec)

    def undo(self) -> None:
        if self._earlier:
            self._moves += 1
            self._take(self._earlier.pop())

    def pressed_for(self, action: Action) -> None:
        if action is not NOTHING:
            self._note_move()

    def _draw_lot(self) -> None:
        mode: Any = self.device.mode
        action = mode.state.actions[0]
        if action and not games.is_picker(self._profile()):
            self._perform(action)
        elif action and (places := still_to_call(mode, self._notes)):
            self._perform(action, places[self.chance.below(len(places))])

    def _perform(self, action: Action, draw: int = -1) -> None:
        self.pressed_for(action)
        self.device.perform(action, self.ticks, draw)
        self.due = self.now

    def _note_move(self) -> None:
        """Before it is made."""
        mode: Any = self.device.mode
        self._moves += 1
        self._earlier = self._earlier[1 - UNDOS :] + [self._state()]
        if mode.spec == modes.NEW_GAME:  # the spinner that it hands over to knows only who starts
            self._notes = {"colours": mode.setup.colours[:]}

    def _profile(self) -> "Any":  # noqa: ANN401
        return games.named(self.device.mode, self._game)

    def _state(self) -> "State":
        chance, tool = self.chance, self.device.mode.value(self.ticks)
        return {"seed": chance.seed, "drawn": chance.drawn, "tool": tool, "notes": self._notes}

    def _take(self, state: "State") -> None:
        self.chance.seed, self.chance.drawn, self._notes = state["seed"], state["drawn"], state["notes"]
        self.restore(state["tool"])
