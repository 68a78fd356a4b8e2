"""The shelf: its slots, and the game that waits in each."""

from .. import modes
from ..kit.settings import SettingError, Settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.mode import Kit, Mode

    Game = tuple[str, str, str]  # the slot that it was begun from; its tool's spec and value

MAX_SLOTS = 12
MAX_GAMES = 16  # one for each slot, and a few of tools that are not on the shelf
MAX_DISCARDED = 3
SETTING_SLOTS = ("sound", "light", "seconds")
SHELVES = {
    "classic": "timer,spinner,new-game,sound,light,seconds",
    "family": "timer,spinner,sand:1min,dice:2d6,turns:1x1min,seconds,"
    "bank:2x10min,potato:20s-60s,wheel:10,new-game,sound,light",
}


class Shelf:
    """Takes the tool that is being left, and gives the one to open. A tool that was set from a computer
    counts as a slot of its own."""

    def __init__(self, kit: "Kit", games: "list[Game]") -> None:
        self.games = games  # oldest first. The open tool's is as it was last noted
        self.discarded: list[Game] = []  # the last few that the players ended, in case of a slip
        self._kit = kit

    def slots(self) -> "list[str]":
        return slots_of(self._kit.settings.shelf)[:MAX_SLOTS]

    def slot_of(self, spec: str) -> str:
        settings = self._kit.settings
        is_chosen = spec == settings.game and modes.name_in(settings.slot) == modes.name_in(spec)
        return settings.slot if is_chosen else spec

    def strays(self, mode: "Mode") -> "list[Game]":
        """The games that no slot leads back to from this tool, the latest first."""
        slots = self.slots() + [self.slot_of(mode.spec)]
        return [game for game in reversed(self.games) if game[0] not in slots]

    def note(self, mode: "Mode") -> None:
        """Brings `games` up to date with the open tool, which must be at rest."""
        if self._kit.is_lent():
            return
        slot, spec = self.slot_of(mode.spec), mode.spec
        if mode.has_game():
            self._add((slot, spec, mode.value(None)))
        elif self.games:
            self.games = [game for game in self.games if game[:2] != (slot, spec)]

    def discard(self, mode: "Mode") -> None:
        """Before its game, if it has one, is ended."""
        if mode.has_game() and not self._kit.is_lent():
            game = self.slot_of(mode.spec), mode.spec, mode.value(None)
            self.discarded = [game] + self.discarded[: MAX_DISCARDED - 1]

    def forget_discarded(self) -> None:
        self.discarded = []

    def put_down(self, mode: "Mode", now: int) -> None:
        mode.leave(now)
        self._kit.voice.stop()
        self.note(mode)

    def first_tool(self, now: int) -> "Mode":
        """The one that `game` names, as it was left. A wrong spec raises SettingError."""
        spec = self._kit.settings.game
        slot = self.slot_of(spec)
        for game in self._games_in(slot):
            if game[1] != spec:  # a computer has set another time over it, so it moves to a slot of its own
                own = game[1]
                while self._games_in(own):  # a slot holds only one
                    own += ":aside"
                self.games = [(own, game[1], game[2]) if other is game else other for other in self.games]
        found = [game for game in self._games_in(slot) if game[1] == spec]
        return self._restore(found, now) or modes.create(spec, self._kit)

    def take(self, slot: str, old: "Mode", now: int) -> "Mode":
        """The slot's game, or else its tool afresh. A wrong spec raises SettingError, and changes nothing."""
        fresh = modes.create(slot, self._kit)
        self.put_down(old, now)
        if self.slot_of(old.spec) not in self.slots():
            from .steps import keep_own_game

            keep_own_game(old, self.slot_of(old.spec))
        return self._choose(slot, self._restore(self._games_in(slot), now) or fresh)

    def take_stray(self, game: "Game", old: "Mode", now: int) -> "Mode":
        """Any other game in its slot is discarded in turn. It raises as `take` does."""
        mode = self._restore([game], now) or modes.create(game[1], self._kit)
        self.put_down(old, now)
        if game in self.discarded:
            self.discarded.remove(game)
            self.discarded = self._games_in(game[0]) + self.discarded
            self._add(game)
        return self._choose(game[0], mode)

    def afresh(self, spec: str, old: "Mode", now: int) -> "Mode":
        """In the same slot. It raises as `take` does."""
        mode, slot = modes.create(spec, self._kit), self.slot_of(old.spec)
        self.put_down(old, now)
        self.discard(old)
        self.games = [game for game in self.games if game[0] != slot]
        return self._choose(slot, mode)

    def step(self, mode: "Mode", now: int) -> "Mode":
        """The tool at the next of its steps, or else as it is."""
        from . import steps  # start-up needn't wait for it

        if not mode.number:
            steps.step_seconds(self._kit)
        for spec in steps.following(mode, self.slot_of(mode.spec)):
            try:
                return self.afresh(spec, mode, now)
            except SettingError:  # too much for the ring
                continue
        return mode

    def _games_in(self, slot: str) -> "list[Game]":
        """One or none."""
        return [game for game in self.games if game[0] == slot]

    def _choose(self, slot: str, mode: "Mode") -> "Mode":
        self._kit.change("slot", Settings.slot if slot == mode.spec else slot)
        self._kit.change("game", modes.LEADS_TO.get(mode.spec, mode.spec))
        return mode

    def _restore(self, games: "list[Game]", now: int) -> "Mode | None":
        try:
            return modes.restore(games[0][2], self._kit, now) if games else None
        except ValueError:  # its line of the file was damaged
            return None

    def _add(self, game: "Game") -> None:
        if game in self.games:
            return
        games, slots = [other for other in self.games if other[0] != game[0]] + [game], self.slots()
        while len(games) > MAX_GAMES:
            games.remove(next(other for other in games if other[0] not in slots))
        self.games = games


def slots_of(shelf: str) -> "list[str]":
    return SHELVES.get(shelf, shelf).split(",")


def is_game(slot: str) -> bool:
    return slot not in SETTING_SLOTS and slot not in modes.LEADS_TO
