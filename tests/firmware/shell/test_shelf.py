import pytest

from ringleader.kit.settings import SettingError
from ringleader.shell.settings import changed, from_bytes
from tests.firmware.table import MINUTE_MS, RINGS, Table, sector, settings_with

SHELF = "timer,spinner,sand:3min,dice:2d6,seconds,sound"


def stepped(table, times):
    table.menu_to("seconds")
    return [table.hold().heard("setting")[-1][2] for _ in range(times)]


def test_choosing_a_tool_opens_it_and_power_on_resumes_it():
    table = Table(shelf=SHELF).menu_to("dice:2d6").hold().spin()
    assert (len(table.heard("roll")), from_bytes(table.saves[-1][1].encode()).game) == (1, "dice:2d6")


@pytest.mark.parametrize(
    ("shelf", "game", "item"),
    [
        (SHELF, "timer", 1),
        (SHELF, "sand:3min", 0),
        ("sound,sand:3min,new-game,sand:1min", "sand:3min", 3),
        ("sound,timer", "timer", 0),
        ("classic", "dice:d6", 0),
    ],
)
def test_it_opens_on_the_first_game_that_isnt_running(shelf, game, item):
    assert Table(shelf=shelf, game=game).long_hold().heard("menu item") == [("menu item", item, 0)]


def test_a_stepped_tool_still_counts_as_running():
    table = Table(shelf="sand:3min,timer,seconds", game="sand:3min").menu_to("seconds").hold().long_hold()
    assert table.long_hold().heard("menu item")[-1] == ("menu item", 1, 0)


@pytest.mark.parametrize("leds", RINGS)
@pytest.mark.parametrize("shelf", ["family", "seconds,sound,light,timer,spinner,dice:d6," * 2])
def test_both_laps_and_every_level_differ_without_colour(leds, shelf):
    table, shown = Table(shelf=shelf, game="sand:1min", leds=leds).send("do menu"), []
    for _ in range(12):
        slot = table.device.front.menu.slots[table.send("do next").device.front.menu.item]
        levels = {"seconds": 6, "sound": 3, "light": 3}.get(slot)
        for _ in range(levels or 1):
            inks = (table.send("do choose") if levels else table).wait(400).device.ring.inks
            shown.append(bytes(ink % 16 for ink in inks))
    assert len(set(shown)) == len(shown)


def test_thirteen_slots_are_refused():
    with pytest.raises(SettingError, match="12 slots, not 13"):
        settings_with(shelf="timer," * 13)


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        ("sand:3min", "5min 10min 30s 1min 2min 3min"),
        ("sand:4min", "5min 10min 30s 1min 2min 3min 4min"),
        (
            "turns:45s/45s/90s",
            "1min/1min/2min 90s/90s/3min 2min/2min/4min 15s/15s/30s 30s/30s/1min 45s/45s/90s",
        ),
        ("bank:2x25min+5s", "2x30min+5s 2x1min+5s 2x3min+5s 2x5min+5s 2x10min+5s 2x15min+5s 2x25min+5s"),
        ("potato:20s-60s", "30s-90s 40s-2min 1min-3min 5s-15s 10s-30s 20s-60s"),
        ("dice:2d8:deck", "1d8:deck 2d8:deck"),
        (
            "bank:2x15min+3s:delay:overtime",
            " ".join(f"2x{n}min+3s:delay:overtime" for n in (30, 1, 3, 5, 10, 15)),
        ),
        (
            "sand:5min+dice:d6",
            " ".join(f"{time}+dice:d6" for time in ("10min", "30s", "1min", "2min", "3min", "5min")),
        ),
        ("wheel:3/1/1", "4 6 8 10 2 3/1/1"),
    ],
)
def test_seconds_steps_the_tool_s_own_number_and_comes_back_to_what_was_set(game, arguments):
    specs = [f"{game.partition(':')[0]}:{argument}" for argument in arguments.split()]
    table = Table(game=game)
    assert stepped(table, len(specs)) == specs
    assert table.long_hold().device.front.shown.spec == game


@pytest.mark.parametrize(("key", "own"), [("game", "sand:4min"), ("seconds", 8), ("seconds", 45)])
def test_a_value_from_a_computer_outlasts_steps_and_power_cycles(key, own):
    changes, values = {key: own}, []
    for _ in range(7):
        table = Table(**changes)
        values += stepped(table, 1)
        changes = dict(line.split("=") for line in table.wait(1000).saves[-1][1].split()[1:])
    assert own in values


def test_a_clock_runs_on_behind_the_menu_and_its_buzz_closes_it():
    table = Table(game="sand:12s").tap()
    start = table.ms
    table.long_hold().tap().wait(7700).hold().wait(3000)  # a choice that the buzz overtakes
    assert (table.times("buzz"), table.sounds(start)[-1]) == ([start + 12_000], (12_000, 13_000))
    assert (table.device.front.shown.spec, len(table.heard("started"))) == ("sand:12s", 1)


def test_a_clock_that_is_left_for_another_tool_never_buzzes():
    assert Table(game="sand:12s").tap().long_hold().hold().wait(MINUTE_MS).heard("buzz") == []


@pytest.mark.parametrize("game", ["sand:25min", "turns:2x25min", "bank:2x25min", "potato:24min-25min"])
def test_a_running_clock_keeps_the_device_awake_until_ten_minutes_after_it_ends(game):
    table = Table(game=game).tap().wait(40 * MINUTE_MS)
    assert table.times("sleep") == [table.times("buzz")[0] + 10 * MINUTE_MS]


def test_a_paused_clock_sleeps_and_is_there_on_waking():
    table = Table(game="turns:2x1min").tap().tap().hold().wait(MINUTE_MS * 11).tap().wait(500)
    assert (len(table.heard("sleep")), table.brightest()) == (1, sector(1))
    assert table.hold().heard("resumed") == [("resumed", *table.heard("paused")[0][1:])]


@pytest.mark.parametrize("game", ["timer", "sand:5s", "potato:5s-6s"])
def test_quiet_leaves_only_the_end_signal(game):
    table = Table(game=game, quiet="on", ticking="on").tap().wait(20_000).long_hold().tap().wait(500)
    assert table.sounds(table.times("buzz")[0]) == [(0, 1000)]


def test_a_tool_from_a_computer_is_still_among_the_steps_after_other_games_were_stepped():
    table = Table(shelf="family", game="sand:45s").menu_to("dice:2d6").hold()
    assert stepped(table, 1) == ["dice:3d6"]
    assert "sand:45s" in stepped(table.long_hold().menu_to("sand:1min").hold(), 7)


@pytest.mark.parametrize(("slot", "following"), [("sand:4min", "sand:4min"), ("sand:1min", "sand:5min")])
def test_the_steps_are_those_of_the_slot_that_the_tool_came_from(slot, following):
    table = Table(shelf="sand:4min,sand:1min,seconds", game="sand:3min", slot=slot)
    assert stepped(table, 1) == [following]


def test_a_tool_that_is_set_from_a_computer_comes_from_no_slot():
    was_stepped = settings_with(game="sand:3min", slot="sand:4min")
    assert changed(was_stepped, {"light": "low"}).slot == "sand:4min"
    assert changed(was_stepped, {"game": "sand:2min"}).slot == "none"


@pytest.mark.parametrize(
    ("shelf", "specs"),
    [
        ("wheel:2,wheel:3/2/1", "wheel:3 wheel:4"),
        ("wheel:10,wheel:16", "wheel:2"),
        ("sand:2min,sand:4min", "sand:3min sand:5min"),
        ("sand:4min,sand:2min", "sand:5min sand:10min"),
    ],
)
def test_seconds_never_steps_into_another_slot_s_tool(shelf, specs):
    table = Table(shelf=shelf + ",seconds", game=shelf.split(",")[0])
    assert stepped(table, len(specs.split())) == specs.split()


@pytest.mark.parametrize("game", ["wheel:16:red/yellow/blue/green", "dice:3d6/2d6/d6", "dice:d28:deck"])
def test_seconds_leaves_a_tool_with_no_other_step_alone(game):
    table = Table(game=game)
    mode = table.device.mode
    assert (table.menu_to("seconds").hold().heard("setting"), table.device.mode) == ([], mode)
