"""A game waits in its slot while another tool is used."""

import pytest

from ringleader.shell.shelf import MAX_GAMES
from tests.firmware.on_cells import Puck
from tests.firmware.table import MINUTE_MS, SPIN_MS, Table

CHESS = "bank:2x10min"


def tool(table):
    return table.device.mode.value(None)


def last_item(table):
    """The menu, at whatever follows the slots."""
    table.menu_to(table.device.front.menu.slots[-1])
    return table.tap()


@pytest.mark.parametrize("game", [CHESS, "turns:3x2min"])
def test_a_pause_that_is_held_too_long_leaves_the_game_there_and_paused(game):
    table = Table(game=game, shelf=f"timer,dice:2d6,{game}").tap().wait(MINUTE_MS).tap().press(3100).hold()
    (pause,) = table.heard("paused")
    table.tap().wait(5 * MINUTE_MS).menu_to(game).hold().wait(MINUTE_MS)
    assert table.heard("paused") == [pause, pause]
    assert table.tap().heard("resumed") == [("resumed", *pause[1:])]
    assert len(table.heard("started")) == 1


@pytest.mark.parametrize("game", ["wheel:6:deck", "sand:1min+wheel:6:deck"])
def test_a_deck_keeps_its_place_through_visits_to_other_tools(game):
    table = Table(game=game, shelf=f"timer,{game}")
    for _ in range(6):
        table.press(80 if game.startswith("wheel") else 1500).wait(SPIN_MS)
        result = table.frame()
        assert table.long_hold().hold().long_hold().hold().wait(500).frame() == result
    assert sorted(wedge for _, wedge, _ in table.heard("wheel")) == list(range(6))


def test_each_slot_keeps_its_own_game_and_choosing_the_open_one_ends_nothing():
    table = Table(game=CHESS, shelf=f"{CHESS},bank:2x5min").tap().wait(1000).hold()
    first = tool(table)
    second = tool(table.menu_to("bank:2x5min").hold().tap().wait(9000).hold())
    assert tool(table.menu_to("bank:2x5min").hold()) == second
    assert tool(table.menu_to(CHESS).hold()) == first


@pytest.mark.parametrize("is_paused", [False, True])
def test_a_sand_timer_waits_only_if_it_was_paused(is_paused):
    table = Table(game="sand:1min", shelf="family").tap().wait(9000)
    table = table.tap() if is_paused else table
    assert table.long_hold().hold().menu_to("sand:1min").hold().device.mode.has_game() == is_paused


def test_a_game_at_another_time_waits_in_the_slot_that_it_came_from_even_over_a_power_cut():
    shelf = f"timer,bank:2x15min,{CHESS},seconds"
    puck = Puck(game=CHESS, shelf=shelf).wait(500).menu_to("seconds").hold().long_hold().power_cycle()
    paused = tool(puck.tap().wait(9000).hold())
    puck = puck.wait(10_000).power_cycle()
    assert not puck.menu_to("bank:2x15min").hold().device.mode.has_game()
    assert tool(puck.power_cycle().menu_to(CHESS).hold()) == paused


def test_nor_does_it_go_when_a_computer_sets_the_slots_own_time_over_it():
    puck = Puck(game="bank:2x15min", slot=CHESS, shelf="family").wait(500).tap().wait(9000).hold()
    paused = tool(puck)
    puck = puck.wait(10_000).power_cycle(game=CHESS, slot="none").tap().hold().wait(10_000)
    assert tool(last_item(puck).hold()) == paused


def test_with_no_game_under_way_a_slot_gives_what_the_face_says():
    table = Table(game=CHESS, shelf="family").menu_to("seconds").hold().long_hold()
    assert (table.device.mode.spec, table.menu_to(CHESS).hold().device.mode.spec) == ("bank:2x15min", CHESS)


def test_a_game_that_isnt_on_the_shelf_follows_the_last_slot():
    puck = Puck(game=CHESS).wait(500).tap().wait(9000).hold()
    paused = tool(puck)
    puck = last_item(puck.menu_to("timer").hold().power_cycle())
    assert puck.heard("menu game") == [("menu game", CHESS, 0)]
    assert tool(puck.hold()) == tool(puck.power_cycle()) == paused
    assert last_item(puck).heard("menu item")[-1] == ("menu item", 0, 0)


@pytest.mark.parametrize(
    ("game", "steps"),
    [
        (CHESS, lambda table: table.tap().hold()),
        ("turns:2x5s", lambda table: table.tap().wait(7000)),
        ("sand:1min+wheel:6:deck", lambda table: table.hold().wait(SPIN_MS).tap().tap()),
    ],
)
def test_starting_afresh_is_one_hold_in_the_menu_and_no_slot_brings_the_old_game_back(game, steps):
    table = steps(Table(game=game, shelf=f"timer,{game}")).long_hold().hold()
    assert tool(table) == tool(table.long_hold().hold().long_hold().hold()) == tool(Table(game=game))


@pytest.mark.parametrize(
    "slip",
    [lambda table: table.long_hold().hold(), lambda table: table.menu_to("seconds").hold().long_hold()],
)
def test_a_game_that_was_ended_by_a_slip_can_be_taken_back_and_so_can_that(slip):
    table = Table(game=CHESS, shelf="family").tap().wait(9000).hold()
    old = tool(table)
    new = tool(slip(table).tap().tap().hold())
    assert tool(last_item(table).hold()) == old != new
    assert tool(last_item(table).hold()) == new


@pytest.mark.parametrize("game", ["sand:3min", "sand:3min+dice:d6", "dice:d6:deck"])
def test_so_can_a_reset_a_roll_or_a_shuffle_by_a_tap_that_was_too_slow(game):
    table = Table(game=game, shelf=f"timer,{game}").spin().spin()
    before = tool(table)
    assert not table.press(1100).wait(10_000).device.mode.has_game()
    assert tool(last_item(table).hold()) == before


def test_two_more_slips_on_the_way_back_still_leave_the_first_game():
    table = Table(game=CHESS, shelf="family").tap().wait(200_000).hold()
    first = tool(table)
    for _ in range(3):
        table.long_hold().hold().tap().hold()
    assert tool(last_item(table).tap().tap().hold()) == first


def test_past_the_limit_the_oldest_game_that_isnt_on_the_shelf_goes():
    table = Table(game=CHESS, shelf="family").tap()
    others = [f"bank:2x{minutes}min" for minutes in range(20, 20 + MAX_GAMES)]
    for spec in others:
        table.send(f"open {spec}").tap()
    assert [spec for _, spec, _ in table.send("open timer").device.front.shelf.games] == [CHESS, *others[1:]]


@pytest.mark.parametrize("sound", ["loud", "off"])
def test_the_buzz_closes_the_menu_even_if_play_goes_on(sound):
    table = Table(game="bank:2x10s:overtime", sound=sound).tap().wait(1000).long_hold().wait(8000)
    assert table.times("mode")[-1] == table.times("buzz")[0]


def save(table, *changes):
    table.send(" ".join(("save", *changes)))
    return table.wait(100)


def with_a_stepped_game(shelf):
    """It is paused at 15 minutes, in the slot of 10."""
    return Table(game=CHESS, shelf=shelf).menu_to("seconds").hold().long_hold().tap().wait(5000).hold()


def test_a_save_that_switches_to_a_slot_finds_its_game():
    table = with_a_stepped_game(f"{CHESS},seconds,timer")
    game = tool(table)
    assert tool(save(table.menu_to("timer").hold(), f"shelf={CHESS},seconds", f"game={CHESS}")) == game


def test_a_game_that_another_time_is_set_over_takes_no_other_games_slot():
    table = with_a_stepped_game(f"{CHESS},seconds,bank:2x15min")
    first = tool(table)
    second = tool(table.menu_to("bank:2x15min").hold().tap().wait(9000).hold())
    save(table.menu_to(CHESS).hold(), f"game={CHESS}")
    assert tool(table.menu_to("bank:2x15min").hold()) == second
    assert tool(last_item(table.tap().hold()).hold()) == first


def test_a_save_leaves_a_slip_to_be_taken_back():
    table = Table(game=CHESS, shelf=f"{CHESS},timer").tap().wait(5000).hold()
    game = tool(table)
    save(table.long_hold().hold(), f"shelf=timer,{CHESS}")
    assert tool(last_item(table).hold()) == game
