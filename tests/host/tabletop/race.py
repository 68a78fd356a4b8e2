"""A whole third game, as small as one can be: take turns to spin, and be first past the goal."""

from functools import cache
from types import SimpleNamespace

from ringleader_host.art.drawing import Drawing, Text
from ringleader_host.art.palette import ORANGE
from ringleader_host.paper.sheet import Kit
from ringleader_host.tabletop.game import COVER_HEIGHT, COVER_WIDTH, Game
from ringleader_host.tabletop.house_rules.tables import Rule, Table
from ringleader_host.tabletop.match import Match
from ringleader_host.tabletop.plan import Plan
from ringleader_host.tabletop.rules_sheet import rules_sheet
from ringleader_host.tabletop.setup import Setup
from ringleader_host.tabletop.sitting import Sitting


class Engine:
    def __init__(self, players, chance):
        self.places, self.turn, self.chance = [0] * players, 0, chance

    def play(self, move):
        self.places[self.turn] += self.chance.spin(6)
        self.turn = (self.turn + 1) % len(self.places)
        return [move]


class RaceMatch(Match):
    house_rules = Table("race", {"goal": Rule(20, "The spaces to the goal.", range(5, 51))})

    def begin(self, chance):
        self.game = Engine(len(self.players), chance)

    def is_over(self):
        return max(self.game.places) >= self.table["goal"]


class RaceSitting(Sitting):
    def show(self, screen):
        if self.match.is_over():
            return self.ending(screen, "Done")
        return screen.button("Spin", lambda: self.match.play("spin"), of=len(self.match.moves))


@cache
def cover():
    return Drawing(COVER_WIDTH, COVER_HEIGHT, [Text("1 2 3", COVER_WIDTH / 2, COVER_HEIGHT / 2, 120, ORANGE)])


class Race(Game):
    blurb = "Spin, and be first past the goal."
    player_counts = range(2, 4)
    seat_names = ("Hare", "Tortoise", "Snail")
    match_type = RaceMatch
    plan_type = Plan

    def screens(self):
        return SimpleNamespace(cover=cover, setup=Setup, sitting=RaceSitting)

    def rules_text(self, house):
        return [("Your turn", ["Spin and move."]), ("Winning", [f"Reach space {house['race']['goal']}."])]

    def kit(self, house, args):
        sheet = rules_sheet(self.title, self.blurb, ORANGE, [], self.rules_text(house), [])
        return Kit(self.title, [sheet], not args.single_sided)
