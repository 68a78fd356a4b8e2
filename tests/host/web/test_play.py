"""The page's own Python, here on CPython."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader_host.web.wasm import editing, journal_v1
from ringleader_host.web.wasm.play import Play
from ringleader_host.web.wasm.trial import Trial

SPECS = [
    *(modes.load(name).example or name for name in modes.CATALOGUE),
    "sand:20s+wheel:4:deck",
    "turns:3x5s",
    "turns:1x5s",
    "bank:2x10s+2s",
    "bank:3x6s+2s:delay",
    "bank:2x5s:overtime",
    "dice:d20+5/8d6",
    "dice:d3:deck",
    "wheel:3/1:deck",
]
MOVES = st.lists(
    st.tuples(
        st.sampled_from([100, 700, 1400, 3100, 9000, 70_000]),
        st.sampled_from(["tap", "tap", "slow tap", "hold", "second", "choose", "undo", "start_over"]),
    ),
    max_size=12,
)
SPIN_MS = 1500


def game(spec, labels=()):
    return {"name": "", "spec": spec, "title": "", "labels": list(labels)}


class Phone:
    """As the JavaScript drives a game: it stores after each move, and a reload opens only that."""

    def __init__(self, what, kind=Play, states=()):
        self.what, self.kind, self.now, self.at, self.states = what, kind, 0, 0, list(states)
        self.reload()

    def reload(self):
        self.opened = self.at if self.states else self.now
        self.open, self.moves = self.kind(self.what, "seed", json.loads(json.dumps(self.states))), 0
        return self

    def move(self, name, *values):
        self.open.catch_up(self.now - self.opened)
        getattr(self.open, name)(*values)
        if self.open.view(self.now - self.opened)["moves"] != self.moves:
            stored, self.moves = self.open.stored(), self.open.view(0)["moves"]
            self.at, self.states = self.opened + stored["ms"], stored["states"]
        return self

    def wait(self, ms):
        self.now += ms
        return self

    def watch(self, ms):
        self.open.run_to(self.wait(ms).now - self.opened)
        return self

    def press(self, ms=80):
        return self.move("button", True).wait(ms).move("button", False).wait(50)

    def spin(self):
        return self.press().wait(SPIN_MS).view["headline"]

    def make(self, move):
        view = self.view
        if move in ("tap", "slow tap"):
            self.press(80 if move == "tap" else 1400)
        elif move == "hold":
            self.move("button", True).wait(2500).move("hold").wait(50)
        elif move == "second":
            self.move("do", view.get("second", {}).get("action"))
        elif move == "choose":
            self.move("choose", view.get("choices", [{"value": 0}])[-1]["value"])
        else:
            self.move(move)

    @property
    def view(self):
        view = self.open.view(self.now - self.opened)
        return {key: value for key, value in view.items() if key not in ("wait", "moves")}

    def tiles(self, key="text"):
        return [tile[key] for tile in self.view["tiles"]]


def played(spec, moves):
    phone = Phone(game(spec))
    for pause, move in moves:
        phone.wait(pause).make(move)
    return phone


@pytest.mark.parametrize("spec", SPECS)
@settings(max_examples=20)
@given(MOVES)
def test_a_reload_changes_nothing_that_is_shown_or_still_to_come(spec, moves):
    watched, reloaded = Phone(game(spec)), Phone(game(spec))
    for pause, move in moves:
        assert reloaded.wait(pause).reload().view == watched.watch(pause).view
        watched.make(move)
        reloaded.make(move)
    assert reloaded.wait(86_400_000).reload().view == watched.watch(600_000).wait(85_800_000).view


@pytest.mark.parametrize("spec", SPECS)
@settings(max_examples=10)
@given(MOVES)
def test_starting_over_can_be_undone_even_after_a_reload(spec, moves):
    phone = played(spec, moves)
    before = phone.wait(100).view
    after = phone.move("start_over").wait(5000).reload().move("undo").view
    undos = {"canUndo": None, "undosAreFull": None}
    assert after | undos == before | undos


@pytest.mark.parametrize("spec", SPECS)
@settings(max_examples=10)
@given(MOVES)
def test_the_tones_foreseen_are_those_that_come(spec, moves):
    phone = played(spec, moves)
    foreseen = list(phone.open.foresee(30_000))
    phone.open.run_to(phone.open.now + 29_999)
    assert phone.open.tones == foreseen


def test_no_buzz_is_foreseen_under_a_press_that_may_beat_it():
    phone = Phone(game("bank:2x10s+5s")).press().wait(9600).move("button", True)
    assert max(ms for ms, _, _ in phone.open.foresee(5000)) < 10_000


def test_a_press_that_beat_the_flag_still_does():
    phone = Phone(game("bank:2x10s+5s")).press().wait(9600).press(900).wait(9450).reload()
    assert phone.tiles() == ["0:06", "0:01"]


@pytest.mark.parametrize("spec", ["sand:1min", "sand:1min+dice:d6", "bank:2x1min", "spinner"])
def test_a_slow_press_is_a_tap(spec):
    quick, slow = (Phone(game(spec)).press().wait(5000).press(ms).wait(3000).view for ms in (80, 1400))
    assert slow == quick


def test_a_slipped_press_does_nothing():
    phone = Phone(game("sand:1min")).move("button", True).wait(200).move("slip").wait(2000)
    assert phone.view["headline"] == "1:00"


def test_a_hundred_moves_and_two_pauses_keep_both_times():
    phone = Phone(game("bank:2x10min"))
    for _ in range(101):
        phone.press().wait(880)
    phone.move("do", "pause").move("do", "resume").move("do", "pause").reload()
    assert phone.tiles() == ["9:13", "9:14"]


def test_a_day_later_it_says_who_won():
    phone = Phone(game("bank:2x10min")).press().wait(86_400_000).reload()
    assert (phone.view["headline"], phone.tiles("mood")) == ("Player 2 wins", ["lost", "won"])


def test_overtime_runs_by_the_second():
    phone = Phone(game("bank:2x5s:overtime")).press().wait(5000 + 72_000)
    assert (phone.tiles()[0], phone.tiles("note")[0]) == ("−1:12", "Minute 2 of overtime")


def test_the_letter_stays_while_the_time_runs():
    phone = Phone(game("sand:1min+wheel:3:deck", "XYZ")).move("do", "spin").wait(SPIN_MS)
    letter = phone.view["headline"]
    assert [phone.press().wait(ms).view["parts"] for ms in (1000, 10, 70_000)] == [[letter]] * 3


def test_each_die_of_a_set_is_one_tap_and_keeps_its_last_roll():
    phone = Phone(game("dice:d20/d12/3d6"))
    rolled = [phone.move("choose", kind).wait(SPIN_MS).view for kind in (1, 2, 0)]
    notes = [choice["note"] for choice in phone.view["choices"]]
    assert notes == [
        rolled[2]["headline"],
        rolled[0]["headline"],
        " · ".join(sorted(rolled[1]["parts"], reverse=True)),
    ]


def test_a_new_mystery_game_lists_the_colours_to_its_end():
    phone = Phone(game("spinner")).move("start_over").move("choose", 3)
    dealt = [phone.spin().split()[-1] for _ in range(3)]
    while not phone.view["headline"].endswith("starts"):
        phone.press().wait(3000).reload()
    phone.spin()
    assert phone.reload().view["players"] == dealt
    assert phone.move("start_over").view["players"] == []


@pytest.mark.parametrize("spec", ["wheel:24:deck", "dice:d28:deck", "dice:d100:deck"])
def test_a_picker_calls_everyone_who_is_here_once_and_then_stops(spec):
    names = [f"Pupil {number}" for number in range(int(spec.split(":")[1].lstrip("d")))]
    phone = Phone(game(spec, names)).move("leave_out", 0)
    called = [phone.reload().press(1100).wait(SPIN_MS).view["headline"] for _ in names[1:]]
    assert sorted(called) == sorted(names[1:])
    assert phone.spin() == called[-1]
    assert phone.view["detail"] == f"All {len(called)} have been called. 1 left out."
    assert phone.move("leave_out", 0).spin() == names[0]


def test_a_changed_picker_keeps_who_was_called_and_who_is_away():
    old = game("wheel:24:deck", [f"Pupil {number}" for number in range(24)])
    phone = Phone(old).move("leave_out", 23)
    called = [phone.spin() for _ in range(5)]
    names = ["Wren", "Omar", *(name for name in old["labels"] if name != called[0])]
    names[names.index(called[1])] += "a"  # a spelling is put right
    new = game("dice:d25:deck", names)
    shown = Phone(new, states=editing.carried(phone.states, old, new)).wait(SPIN_MS).view
    assert {name["text"] for name in shown["names"] if name["called"]} == {called[1] + "a", *called[2:]}
    assert [name["text"] for name in shown["names"] if name["away"]] == ["Pupil 23"]
    assert shown["headline"] == called[-1]


def test_a_trial_comes_back_with_its_settings_and_the_games_that_wait():
    plan = {"games": [], "settings": {"game": "bank:2x10min", "shelf": "bank:2x10min,timer,seconds"}}
    phone = Phone(plan, Trial).press().wait(30_000).press(3500).press(1500)
    phone.press(3500).press().press().press(1500).press(3500).reload()
    assert phone.view["detail"].startswith("10 seconds")
    assert phone.press(3500).press(1500).view["headline"] == "9:25"


def test_a_trials_game_outlasts_a_change_of_its_menu():
    plan = {"games": [], "settings": {"game": "bank:2x10min", "shelf": "bank:2x10min"}}
    phone = Phone(plan, Trial).press().wait(30_000).press(1500)
    plan["settings"] = {"game": "timer", "shelf": "timer,bank:2x10min"}
    assert phone.reload().view["headline"] == "9:30"
    assert phone.press(3500).press().view["headline"] == "Timer"


def test_it_never_stays_asleep():
    assert Phone(game("sand:1min")).wait(3_600_000).press().wait(1000).view["headline"] == "0:59"


def test_version_1_of_the_journal_opens():
    journal = json.loads(Path(__file__).with_name("journal-v1.json").read_text())
    states = journal_v1.replayed(game(journal["spec"]), journal)["states"]
    shown = Phone(game(journal["spec"]), states=states).wait(5000).view
    assert (shown["headline"], shown["detail"]) == ("6", "4 of 8 left.")
