"""With no ring, or with `counting=on`: what a listener hears, and what the lamp shows."""

from itertools import pairwise

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ringleader import modes
from ringleader.kit import ring, sounds, tunes
from ringleader.kit.settings import MAX_COUNTED, MIN_RING, SettingError
from ringleader.modes import new_game, spinner
from ringleader.shell import count, teller
from ringleader.shell.shelf import SHELVES
from tests.firmware.table import MINUTE_MS, Table, dial_bytes, settings_with
from tests.firmware.test_pictures import human_ms, most_flashes_in_a_second

COUNT_MS = 8000  # a spin and the longest count


def notes(table, since=0):
    """(start, milliseconds, hertz) of each, without the pointer's clicks."""
    steps = pairwise(table.tones)
    heard = [(ms, end - ms, hz) for (ms, hz, _), (end, _, _) in steps if hz and ms >= since]
    return [note for note in heard if note[1] > sounds.CLICK[0][0]]


def groups(table, since=0):
    """The beeps between pauses, as a listener counts them."""
    found, last = [], -1000
    for ms, length, _ in notes(table, since):
        if length == count.BEEP_MS:
            found += [0] * (ms - last > count.BEAT_MS)
            found[-1] += 1
            last = ms
    return found


def has_played(table, sound, since=0):
    wanted = [hz for _, hz, _ in sound]
    wanted = [hz for index, hz in enumerate(wanted) if hz and wanted[index - 1 : index] != [hz]]
    return str(wanted)[1:-1] in str([hz for _, _, hz in notes(table, since)])


def ink(table):
    (shown,) = set(table.device.ring.inks)
    return shown


def hues_over(table, ms):
    """Each hue that the lamp shows in turn."""
    seen = []
    for _ in range(0, ms, 50):
        if (lit := ink(table.wait(50))) and seen[-1:] != [lit & ~ring.BRIGHT]:
            seen.append(lit & ~ring.BRIGHT)
    return seen


def flashes(table, since, until):
    frames = [(ms, any(pixels[0])) for ms, pixels in table.frames if since <= ms < until]
    return [ms for (_, was_lit), (ms, is_lit) in pairwise(frames) if is_lit > was_lit]


@pytest.mark.parametrize(
    "puck", [{"leds": 0}, {"leds": 2}, {"leds": 25, "shape": "lamp"}, {"counting": "on"}]
)
@pytest.mark.parametrize("number", range(1, MAX_COUNTED + 1))
def test_a_spin_is_counted_in_threes_and_nothing_else_passes_for_a_beep(puck, number):
    table = Table(dial_bytes(number), game="spinner", dial=12, **puck).tap().wait(COUNT_MS)
    assert groups(table) == [3] * (number // 3) + [number % 3] * (number % 3 > 0)
    assert len(notes(table)) == number


def test_a_ring_counts_only_if_asked_and_shows_the_same_pictures():
    plain, counting = (Table(game="spinner", counting=each).tap().wait(COUNT_MS) for each in ("off", "on"))
    assert groups(plain) == []
    assert plain.frames == counting.frames


@pytest.mark.parametrize("muted", [{}, {"sound": "off"}, {"quiet": "on"}])
def test_each_beep_is_a_flash_even_in_silence_and_the_flashes_repeat(muted):
    table = Table(dial_bytes(5), game="spinner", leds=2, **muted).tap().wait(20_000)
    landed = table.times("number")[0]
    first = flashes(table, landed, landed + 3000)
    assert [ms - first[0] for ms in first] == [0, 340, 680, 1360, 1700]
    assert [ms for ms, _, _ in notes(table)] == ([] if muted else first)
    assert len(flashes(table, landed, table.ms)) >= 4 * 5


@pytest.mark.parametrize("puck", [{"leds": 2}, {"counting": "on"}])
def test_a_tap_during_the_count_loses_no_result(puck):
    table = Table(dial_bytes(6, 1), game="spinner", **puck).tap().wait(2000).tap().wait(COUNT_MS)
    assert (table.heard("number"), groups(table)) == ([("number", 6, 0)], [3, 3])
    assert len(table.tap().wait(COUNT_MS).heard("number")) == 2


def test_a_silent_ring_has_nothing_to_wait_for():
    assert len(Table(game="spinner", counting="on", sound="off").spin().spin().heard("number")) == 2


@pytest.mark.parametrize(
    ("spins", "outcome", "hue"), [((5, 2), 0, ring.GREEN), ((2, 5), 1, ring.RED), ((4, 4), 2, ring.AMBER)]
)
def test_a_duel_is_two_counts_and_then_who_won(spins, outcome, hue):
    table = Table(dial_bytes(*spins), game="spinner", leds=1).hold().wait(COUNT_MS)
    assert (sum(groups(table)), has_played(table, teller.DEFENDER_IS_NEXT)) == (spins[0], True)
    since = table.tap().wait(1400).ms
    assert hues_over(table, COUNT_MS) == [hue]
    assert sum(groups(table, since)) == spins[1]
    last_beep = notes(table, since)[spins[1] - 1][0]
    played = [has_played(table, sound, last_beep + 1) for sound in spinner.OUTCOME_SOUNDS]
    assert played == [each == outcome for each in range(3)]


def test_a_new_game_is_set_up_by_ear():
    table = Table([3, 0, *dial_bytes(2, 6)], leds=2).send("open new-game").wait(3000)
    assert (groups(table), groups(table.tap().wait(3000), 3000)) == ([2], [3])
    table.tap().tap().hold()
    for _ in range(2):
        since = table.ms
        colour = table.tap().wait(1350).tap().wait(3000).heard("colour")[-1][2]
        assert has_played(table, tunes.BY_COLOUR[colour], since)
        assert ink(table) == ring.hue_of(colour) + ring.DIM
    since = table.tap().wait(COUNT_MS).ms
    assert groups(table.tap().wait(COUNT_MS), since) == [3, 3], "the verdict waits for the count"
    assert table.heard("starter") == [("starter", 1, colour)]
    assert has_played(table, new_game.FANFARE + tunes.BY_COLOUR[colour], notes(table, since)[5][0] + 1)
    assert ink(table) == ring.hue_of(colour) + ring.DIM


def test_no_two_signs_sound_alike():
    signs = [*tunes.BY_COLOUR, *spinner.OUTCOME_SOUNDS, new_game.FANFARE, sounds.CANCEL]
    signs += [teller.MENU_OPENS, teller.MENU_CLOSES, teller.START_AFRESH, teller.EARLIER_GAME]
    signs += [teller.DEFENDER_IS_NEXT, teller.PAUSES]
    assert len({tuple(hz for _, hz, _ in sound) for sound in signs}) == len(signs)
    assert all(ms != count.BEEP_MS for sound in signs for ms, _, _ in sound)


def test_a_round_is_as_exact_and_its_lamp_drains_from_green_to_red():
    lamp, with_ring = Table(leds=2).tap(), Table().tap().wait(11_000)
    assert hues_over(lamp, 11_000) == [ring.AMBER, ring.GREEN, ring.YELLOW, ring.AMBER, ring.RED]
    assert lamp.tones == with_ring.tones
    buzz = lamp.times("buzz")[0]
    assert len(flashes(lamp, buzz, buzz + 1100)) == 3, "which tells it from the last second"


def test_a_clock_shows_and_plays_whose_turn_it_is():
    table = Table(game="turns:3x30s", leds=2)
    for seat in (0, 1, 2, 0):
        since = table.ms
        assert ink(table.tap().wait(1000)) == ring.hue_of(seat) + ring.BRIGHT
        assert has_played(table, tunes.BY_COLOUR[seat], since)
    since = table.tap().wait(1000).hold().ms
    assert (ink(table.wait(1000)), has_played(table, teller.PAUSES, since)) == (ring.PINK + ring.DIM, True)
    since = table.ms
    assert has_played(table.tap().wait(1000), tunes.BY_COLOUR[1], since)
    assert ink(table.wait(35_000)) == ring.RED + ring.BRIGHT
    assert has_played(table, tunes.BY_COLOUR[1], table.times("buzz")[0] + sounds.BUZZ_MS), "who ran out"


def test_a_tie_for_the_start_names_who_spins_again():
    table = Table([0, 0, 0, *dial_bytes(4, 3, 4)], leds=0).send("open new-game").tap().hold()
    for _ in range(6):
        table.tap().wait(COUNT_MS)
    assert has_played(
        table, sounds.TIE + tunes.BY_COLOUR[0] + tunes.BY_COLOUR[2], table.times("spin again")[0]
    )


def test_a_duel_that_lapses_is_heard():
    table = Table(game="spinner", leds=0).hold().wait(2 * MINUTE_MS)
    assert has_played(table, sounds.CANCEL, table.times("lapsed")[0])


@pytest.mark.parametrize(("slot", "level"), [("light", 3), ("sound", 2)])
def test_the_menu_is_always_violet_and_flashes_a_new_level(slot, level):
    table = Table(leds=2).menu_to(slot)
    assert hues_over(table, 3000) == [ring.VIOLET]
    since = table.hold().wait(100).ms
    assert len(flashes(table.wait(1500), since, table.ms)) == level


def test_a_pause_tells_who_is_over_and_by_how_many_minutes():
    table = Table(game="bank:2x10s:overtime", leds=2).tap().wait(500).tap().wait(3 * MINUTE_MS + 20_000)
    assert ink(table) == ring.PINK + ring.BRIGHT
    since = table.hold().ms
    assert groups(table.wait(1000).tap().wait(COUNT_MS), since) == [3, 1]
    assert has_played(table, tunes.BY_COLOUR[1], since)


@pytest.mark.parametrize(
    ("game", "draw", "heard"),
    [
        ("dice:2d6", 3 + 6 * 1, [3, 1, 2]),
        ("dice:d6+2", 4, [3, 3, 1]),
        ("wheel:12", 11, [3] * 4),
        ("wheel:100/1", 100, [2]),
        ("sand:1min+dice:d6", 1, [2]),
    ],
)
def test_dice_and_wheels_are_counted(game, draw, heard):
    assert groups(Table([draw], game=game, leds=2).hold().wait(COUNT_MS)) == heard


def test_the_second_die_is_lower():
    table = Table([1], game="dice:2d6", leds=0).tap().wait(COUNT_MS)
    assert [hz for _, _, hz in notes(table)] == [sounds.TOP, sounds.TOP, sounds.SO]


def test_a_wheels_colour_is_the_lamps():
    table = Table([2], game="wheel:4:red/yellow/blue/green", leds=2).tap().wait(1400)
    assert hues_over(table, COUNT_MS) == [ring.BLUE]


def test_beside_a_ring_larger_results_are_counted_in_tens():
    table = Table([46], game="dice:d100", counting="on").tap().wait(12_000)
    assert ([length for _, length, _ in notes(table)[:4]], groups(table)) == ([500] * 4, [3, 3, 1])


@pytest.mark.parametrize(
    ("game", "result"), [("dice:d20", 20), ("dice:d6/3d6", 18), ("dice:d6-3", -2), ("sand:1min+wheel:13", 13)]
)
def test_with_no_ring_what_cant_be_counted_is_refused(game, result):
    with pytest.raises(SettingError, match=f"counted in beeps, from 1 to 12, and this can give {result}\\."):
        settings_with(leds=MIN_RING - 1, game=game)


@pytest.mark.parametrize("leds", range(MIN_RING))
def test_every_tool_and_shelf_plays_with_any_lamp(leds):
    for name in modes.CATALOGUE:
        table = Table(leds=leds).send(f"open {modes.load(name).example or name}")
        table.tap().wait(5000).hold().wait(COUNT_MS).long_hold().tap().wait(15 * MINUTE_MS).tap()
        assert all(len(set(frame.pixels)) == 1 == len(frame.pixels) / leds for frame in table.frames)
        assert table.sounds()
    assert all(settings_with(leds=leds, shelf=shelf) for shelf in SHELVES)


def test_the_menu_is_found_walked_and_left_by_ear():
    table = Table(leds=0, shelf="family").long_hold()
    assert [hz for _, _, hz in notes(table)[:2]] == [teller.HOLD_TICK[0][1]] * 2
    assert has_played(table.wait(3000), teller.MENU_OPENS)
    for slot in (*range(3, 13), 1, 2):
        since = table.ms
        assert sum(groups(table.tap().wait(6000), since)) == slot
    since = table.ms
    assert has_played(table.hold().wait(1000), teller.MENU_CLOSES, since)
    assert (table.device.mode.spec, len(table.saves)) == ("spinner", 1)


def test_the_menu_tells_a_paused_game_and_a_discarded_one():
    table = Table(leds=0, game="sand:1min+dice:d6", shelf="sand:1min+dice:d6,timer").tap().wait(1000).tap()
    assert has_played(table.long_hold().wait(2000), teller.START_AFRESH)
    since = table.hold().long_hold().ms
    assert has_played(table.tap().wait(2000), teller.EARLIER_GAME, since)


@pytest.mark.parametrize(
    ("game", "tens", "ones"), [("timer", 0, 10), ("sand:1min", 0, 2), ("turns:2x30s", 4, 5)]
)
def test_the_menus_seconds_tells_the_new_time(game, tens, ones):
    table = Table(leds=2, game=game).menu_to("seconds")
    since = table.hold().ms
    assert sum(groups(table.wait(9000), since)) == ones
    assert sum(length == 500 for _, length, _ in notes(table, since)) == tens


def test_with_no_led_the_menu_never_turns_the_sound_off():
    table = Table(leds=0).menu_to("sound")
    assert [table.hold().device.settings.sound for _ in range(3)] == ["soft", "loud", "soft"]


def test_the_buzz_cuts_into_a_count_and_is_whole():
    table = (
        Table(leds=2, game="sand:5s", shelf="sound,light,seconds,new-game,timer").tap().long_hold().wait(4000)
    )
    buzz = table.times("buzz")[0]
    assert (buzz, buzz + sounds.BUZZ_MS) == table.sounds()[-1]


@pytest.mark.parametrize("state", ["timer", "spinner", "menu", "new-game", "sand:9s+dice:d6", "turns:4x9s"])
@settings(max_examples=25)
@example([(25, 25)] * 120)
@example([(100, 140)] * 40)
@example([(60, 1250)] * 20)
@given(presses=st.lists(st.tuples(human_ms, human_ms), min_size=10, max_size=25))
def test_no_way_of_pressing_flashes_the_lamp_more_than_three_times_a_second(state, presses):
    table = Table(leds=1, light="high")
    table.send("do menu" if state == "menu" else f"open {state}")
    for down, up in presses:
        table.wait(up).button(True).wait(down).button(False)
    light = [(ms, sum(pixel)) for ms, (pixel,) in table.wait(5000).frames]
    assert most_flashes_in_a_second(light, 20) <= 3


@pytest.mark.parametrize("leds", [1, 11, 25, 32])
def test_a_lamp_keeps_to_the_current_limit(leds):
    table = Table(leds=leds, shape="lamp", light="high").tap().wait(4000)
    assert leds < table.device.ring.milliamps() <= ring.MAX_MILLIAMPS
