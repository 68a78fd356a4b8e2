"""Nothing but the players ends a game, and flash is written no more than that needs."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader.modes.bank import Bank
from ringleader.shell import kept, power
from ringleader.shell.power import SLEEPS_AFTER_MS
from ringleader.shell.shelf import MAX_GAMES
from ringleader.shell.supply import FLAT_MV, MAX_KEPT_BYTES
from ringleader_host.puck.cells import SimulatedCells
from tests.firmware.on_cells import Puck, paused_puck
from tests.firmware.table import MINUTE_MS, SPIN_MS, Table, settings_with
from tests.firmware.wired import Wired

CHESS = "bank:2x10min"
GAMES = [
    "sand:1min",
    "turns:30s/2min",
    "bank:3x5min+2s",
    "bank:2x5s:overtime",
    "wheel:3/1/1:deck",
    "dice:d6/d8",
]
ERASE_MS = 400


def tool(puck):
    return puck.device.mode.value(None)


def in_mid_game(game, **options):
    puck = Puck(game=game, **options).wait(500).tap().wait(7000)
    if game.startswith("sand"):
        return puck.tap()
    return puck.tap().wait(3000) if "deck" in game else puck.tap().wait(3000).hold()


# A power cut


@pytest.mark.parametrize("latched", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_has_rested_for_ten_seconds_outlasts_a_cut(game, latched):
    puck = in_mid_game(game, latched=latched)
    before = tool(puck)
    again = puck.wait(7000).power_cycle()
    assert (tool(again), again.device.mode.has_game(), again.tones) == (before, True, [(0, 0, 0)])


def test_the_clock_goes_on_from_the_same_millisecond():
    puck = paused_puck()
    left = puck.heard("paused")[-1][1]
    again = puck.wait(10_000).power_cycle().tap()
    resumed = again.ms
    assert again.wait(MINUTE_MS).times("buzz") == [resumed + left]


def test_a_cut_under_a_running_clock_goes_back_to_its_last_pause():
    puck = in_mid_game(CHESS).wait(10_000)
    paused = tool(puck)
    assert tool(puck.tap().wait(MINUTE_MS).power_cycle()) == paused


@pytest.mark.parametrize(
    ("game", "end"),
    [
        ("sand:1min", lambda puck: puck.tap().wait(54_100)),
        ("sand:1min", lambda puck: puck.hold().wait(300)),
        (CHESS, lambda puck: puck.long_hold().hold()),
        ("wheel:3/1/1:deck", lambda puck: puck.hold().wait(400)),
    ],
)
def test_a_game_that_has_ended_never_comes_back(game, end):
    puck = end(in_mid_game(game).wait(10_000))
    assert (puck.supply.flash, puck.power_cycle().device.mode.has_game()) == ([], False)


def test_a_game_that_is_set_aside_is_written_before_the_next_tool_can_start():
    puck = Puck(game=CHESS, shelf="family").wait(500).tap().wait(9000).long_hold().hold()
    left = puck.heard("paused")
    assert puck.power_cycle().menu_to(CHESS).hold().heard("paused") == left != []


# When it writes


@pytest.mark.parametrize("game", GAMES)
def test_it_writes_once_and_then_never_at_boot_in_the_menu_or_going_off(game):
    puck = in_mid_game(game)
    puck.writes.clear()
    puck.wait(10_000).long_hold().tap().wait(SLEEPS_AFTER_MS + MINUTE_MS)
    assert (puck.is_off, len(puck.writes)) == (True, 1)
    again = puck.power_cycle().wait(MINUTE_MS)
    assert (again.offs, again.tap().wait(500).long_hold().long_hold().wait(MINUTE_MS).writes) == (
        [power.BUMP],
        [],
    )


@pytest.mark.parametrize("game", ["timer", "spinner", "dice:2d6", "potato:5s-9s", "sand:5s", "turns:1x5s"])
def test_a_tool_with_no_game_to_keep_writes_nothing(game):
    assert Puck(game=game).wait(500).tap().wait(20_000).tap().wait(11 * MINUTE_MS).writes == []


def test_quick_draws_are_written_once_they_stop():
    puck = Puck(game="dice:d28:deck").wait(500)
    for _ in range(10):
        puck.spin().wait(2000)
    assert (len(puck.writes), len(puck.wait(5000).writes)) == (0, 1)


@pytest.mark.parametrize("before_buzz", [50, 200, ERASE_MS])
def test_no_erase_can_delay_the_buzz(before_buzz):
    table = Table(game="sand:30min", quiet="on").tap()
    buzz = table.ms + 30 * MINUTE_MS
    table.wait(buzz - before_buzz - table.ms).send("set light high").wait(5000)
    assert [ms for ms, _ in table.saves] == [buzz + 1000]


@settings(max_examples=60)
@given(
    st.sampled_from(GAMES),
    st.lists(st.tuples(st.sampled_from([60, 60, 1500, 3500]), st.integers(0, 12_000)), max_size=14),
)
def test_whatever_is_pressed_it_writes_in_silence_and_ends_up_with_its_games_on_flash(game, presses):
    puck = Puck(latched=False, game=game, shelf=",".join([*GAMES, "seconds"])).wait(500)
    for length, wait in presses:
        puck.press(length).wait(wait)
    if puck.wait(25_000).device.at_rest and puck.wait(10_000).device.mode.has_game():
        assert tool(puck.power_cycle()) == tool(puck)
    assert puck.supply.flash == kept.to_lines(puck.device.front.shelf.games)
    assert not any(begins <= ms < ends for ms in puck.writes for begins, ends in puck.sounds())


def test_a_write_that_fails_is_tried_again_after_the_next_move_and_no_sooner():
    puck, tries = paused_puck(), []
    puck.supply.keep = tries.append
    assert (puck.wait(MINUTE_MS).heard("kept"), len(tries)) == ([], 1)
    puck.tap().tap().wait(MINUTE_MS)
    assert len(tries) == 2


# Flat cells, Ctrl-C, a computer's game and a crash


@pytest.mark.parametrize("latched", [False, True])
def test_a_clock_that_is_paused_on_flat_cells_is_kept_at_once_for_the_new_ones(latched):
    puck = Puck(latched, game=CHESS).wait(500).tap().wait(MINUTE_MS).tap()
    puck.vsys = FLAT_MV - 100
    paused = tool(puck.wait(20_000).hold().wait(200))
    assert tool(puck.power_cycle()) == paused
    assert puck.wait(20_000).offs == [power.FLAT_CELLS] * latched


def test_on_flat_cells_no_slip_in_the_menu_can_end_a_game_since_it_could_not_be_taken_back():
    puck = Puck(game=CHESS, shelf=f"seconds,{CHESS}").wait(500).tap()
    puck.vsys = FLAT_MV - 100
    puck.wait(5000).long_hold().hold().wait(10_000).hold().wait(10_000)
    assert (puck.offs, puck.power_cycle().device.mode.has_game()) == ([power.FLAT_CELLS], True)


def test_a_press_as_the_power_dies_finds_what_a_later_one_would():
    puck = paused_puck()
    paused = tool(puck)
    assert tool(puck.wait(SLEEPS_AFTER_MS).tap().wait(500)) == paused
    spinner = Puck(game="spinner").wait(500).spin().wait(SLEEPS_AFTER_MS).tap().wait(500)
    assert spinner.frame() == spinner.power_cycle().frame()


def test_on_usb_waking_changes_nothing():
    puck = Puck(game="spinner", usb=True).wait(500).spin()
    result = puck.frame()
    assert puck.wait(SLEEPS_AFTER_MS).is_off
    assert puck.tap().wait(500).frame() == result


@pytest.mark.parametrize(
    ("game", "ms", "kept_state"),
    [
        (CHESS, 9000, "Paused"),
        ("bank:3x5s", 5500, "Time's up"),
        ("bank:2x5s:overtime", 70_000, "Paused"),
        ("sand:1min", 9000, "Paused"),
        ("dice:d28:deck", 700, "Dice as a deck"),
    ],
)
def test_putting_it_away_pauses_a_clock_lands_a_pointer_and_keeps_the_game(game, ms, kept_state):
    puck = Puck(game=game).wait(500).tap().wait(ms)
    puck.device.put_away(puck.clock.ticks)
    again = puck.power_cycle()
    assert (again.device.mode.state.title, again.device.mode.has_game()) == (kept_state, True)
    if game == CHESS:
        assert again.heard("paused") == [("paused", 591_000, 0)]


@pytest.mark.parametrize(("own_game", "presses"), [("sand:1min", 2), ("timer", 0)])
def test_while_a_computer_has_it_the_tables_own_game_is_what_is_kept(own_game, presses):
    cells = SimulatedCells(True, lambda: 0, lambda: True)
    puck = Wired(game=own_game, supply=cells).run(500)
    for _ in range(presses):
        puck.run(puck.press() - puck.now + 1000)
    own = tool(puck)
    puck.write(b"hello\nhost on\nset game dice:d6:deck\nopen dice:d6:deck\ndo roll\n")
    assert puck.run(2000).device.mode.has_game()
    puck.device.put_away(puck.now)
    assert (tool(Puck(kept=cells.flash, game=own_game)), len(cells.flash)) == (own, presses)


def test_a_crash_leaves_the_game_as_it_was_last_kept(monkeypatch):
    puck = in_mid_game(CHESS, shelf="family").wait(10_000)
    paused, puck.may_crash = tool(puck), True
    with monkeypatch.context() as patch:
        patch.setattr(Bank, "perform", lambda *_: 1 // 0)
        assert puck.tap().wait(20_000).device.mode.spec == "timer"
    assert tool(puck.power_cycle()) == tool(puck.menu_to(CHESS).hold()) == paused


# The file

VERSION_2 = Path(__file__).with_name("kept-v2.txt").read_bytes().splitlines()


def version_1(game, memory):
    return f"version=1\ngame={game}\nspec={game}\nmemory={memory}\n".encode().splitlines()


@pytest.mark.parametrize(
    ("game", "memory", "turns"),
    [
        ("bank:3x1min+2s", "1,55000,53000,0", [(0, 55_000), (1, 54_968)]),
        ("bank:3x1min", "1,55000,0,7000", [(2, 7000), (0, 55_000), (2, 6968)]),
        ("turns:2x45s", "0,9000,45000", [(1, 45_000), (0, 45_000)]),
    ],
)
def test_version_1_of_a_clock_opens(game, memory, turns):
    puck = Puck(kept=version_1(game, memory), game=game).wait(500)
    assert [turn[1:] for turn in puck.tap().tap().tap().heard("turn")] == turns


def test_version_1_of_overtime_a_sand_timer_decks_and_a_set_opens():
    def opened(game, memory):
        puck = Puck(kept=version_1(game, memory), game=game).wait(20_000)
        assert puck.writes == []
        return puck

    overtime = opened("bank:2x1min:overtime", "0,0,5000,0,3,0,7000,0").tap()
    assert overtime.wait(8000).events[-1] == (overtime.ms - 1000, "overtime", 0, 4)
    assert opened("sand:1min", "39888").tap().heard("resumed") == [("resumed", 39_888, 0)]
    assert sorted(opened("wheel:8:deck", "7,2").spin().spin().heard("wheel")) == [
        ("wheel", 2, 0),
        ("wheel", 7, 0),
    ]
    assert opened("sand:3min+wheel:20:deck", "0,13").hold().wait(SPIN_MS).heard("wheel") == [("wheel", 13, 0)]
    assert opened("dice:d20/d4/2d6", "2").heard("dice chosen") == [("dice chosen", 2, 6)]


def test_version_2_opens():
    def opened(game, **changes):
        return Puck(kept=VERSION_2, game=game, **changes).wait(500)

    chess = opened("bank:2x15min", slot=CHESS).tap().tap()
    assert chess.heard("paused", "turn") == [("paused", 897_000, 1), ("turn", 0, 893_000)]
    assert opened("turns:2x5s").tap().heard("turn") == [("turn", 1, 5000)]
    assert opened("bank:2x5s:overtime").tap().wait(MINUTE_MS).heard("overtime") == [("overtime", 0, 3)]
    assert opened("dice:d6/d8").heard("dice chosen") == [("dice chosen", 1, 8)]
    sand = opened("sand:1min+wheel:2:deck")
    assert sand.tap().hold().wait(SPIN_MS).heard("resumed", "wheel") == [
        ("resumed", 53_000, 0),
        ("wheel", 1, 0),
    ]


def test_a_smaller_ring_shows_the_same_game():
    assert (
        in_mid_game(CHESS).wait(9000).power_cycle(leds=12).frame()
        == in_mid_game(CHESS, leds=12).wait(500).frame()
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"version=2", b"version=3"),
        (b"version=2", b"version=1"),
        (b"}", b""),
        (b"Paused", b"P\xffused"),
        (b"Paused", b"Gone"),
        (b'"left": ', b'"left": "a", "b": '),
        (b" ", b""),
    ],
)
def test_a_damaged_or_newer_one_gives_a_new_game(old, new):
    lines = [line.replace(old, new) for line in paused_puck().wait(9000).supply.flash]
    assert Puck(kept=lines, game="sand:1min").wait(500).tap().heard("started") == [("started", 60_000, 0)]


def test_as_many_games_as_can_be_kept_fit_the_file():
    spec = "sand:10799999ms+dice:4d4:deck"
    game = spec, spec, modes.specimen(spec, settings_with()).value(None)
    assert len(b"\n".join(kept.to_lines([game] * MAX_GAMES))) < MAX_KEPT_BYTES
