from ringleader.modes.bank import MAX_BANK_MS
from tests.firmware.table import MINUTE_MS, Bench


def turns(bench):
    return [turn[1:] for turn in bench.heard("turn")]


def test_each_bank_runs_only_in_its_own_turn_and_gains_the_increment_as_that_ends():
    bench = Bench("bank:2x5min+5s").tap().wait(20_000).tap().wait(1000).tap().wait(7).tap()
    assert turns(bench) == [(0, 300_000), (1, 300_000), (0, 285_000), (1, 304_000)]


def test_a_pause_costs_nobody_anything_and_earns_no_increment():
    bench = Bench("bank:2x1min+5s").tap().wait(10_000).hold().wait(9 * MINUTE_MS).hold().tap().tap()
    assert turns(bench)[-1] == (0, 55_000)


def test_a_player_is_warned_once_over_all_their_turns():
    bench = Bench("bank:30s/10min").tap()
    for _ in range(9):
        bench.wait(3000).tap().tap()
    assert bench.wait(MINUTE_MS).heard("warning", "buzz") == [("warning", 10_000, 0), ("buzz", 0, 0)]


def test_whose_time_runs_out_is_out_and_the_last_flag_ends_the_game():
    bench = Bench("bank:3x10s+1s").tap().wait(11_000).tap().tap().tap()
    assert turns(bench)[1:] == [(1, 10_000), (2, 10_000), (1, 11_000)]
    assert turns(bench.wait(11_500).tap())[-1] == (1, 11_000)  # still buzzing
    lost = bench.wait(500).frame()
    assert (bench.tap().frame(), len(bench.heard("started"))) == (lost, 1)
    assert turns(bench.hold())[-1] == (0, 10_000)
    assert len(bench.heard("started")) == 2


def test_increments_cant_outgrow_the_clock():
    bench = Bench("bank:1x60min+60min")
    for _ in range(200):
        bench.tap()
    assert turns(bench)[-1] == (0, MAX_BANK_MS)


def test_a_paused_game_is_remembered_whole():
    bench = Bench("bank:3x1min").tap().wait(5000).tap().wait(7000).hold()
    later = bench.later()
    assert later.frame() == bench.frame()
    assert turns(later.hold().tap().tap().tap()) == [(2, 60_000), (0, 55_000), (1, 53_000)]


def test_a_long_game_is_exact():
    bench = Bench("bank:2x90min+30s").tap().wait(MINUTE_MS).tap().wait(200 * MINUTE_MS)
    assert bench.times("warning", "buzz") == [91 * MINUTE_MS - 30_000, 91 * MINUTE_MS]


def test_with_a_delay_the_bank_runs_only_after_it_and_never_grows():
    bench = Bench("bank:2x5min+3s:delay").tap().wait(2000).tap().wait(3001).tap().wait(10_000).tap().tap()
    assert turns(bench) == [(0, 300_000), (1, 300_000), (0, 300_000), (1, 299_999), (0, 293_000)]
    start = bench.ms
    assert bench.wait(10 * MINUTE_MS).times("warning", "buzz") == [start + 266_000, start + 296_000]


def test_a_pause_keeps_what_is_left_of_the_delay_even_over_a_switch_off():
    bench = Bench("bank:2x10s+3s:delay").tap().wait(1000).hold()
    assert bench.heard("paused") == [("paused", 10_000, 0)]
    for each in (bench, bench.later()):
        start = each.wait(5000).tap().ms
        assert each.wait(MINUTE_MS).times("buzz") == [start + 12_000]


def test_in_overtime_the_flag_buzzes_once_and_each_minute_begun_is_counted():
    bench = Bench("bank:2x1min:overtime").tap().wait(100_000).tap().wait(70_000).tap().wait(85_000)
    assert bench.times("buzz") == [60_000, 160_000]
    assert [event for event in bench.events if event.name == "overtime"] == [
        (60_000, "overtime", 0, 1),
        (160_000, "overtime", 1, 1),
        (190_000, "overtime", 0, 2),
        (250_000, "overtime", 0, 3),
    ]
    assert turns(bench) == [(0, 60_000), (1, 60_000), (0, 0)]


def test_overtime_loses_nothing_to_a_late_update_a_pause_or_a_switch_off():
    bench = Bench("bank:2x1min+5s:overtime").tap().wait(59_000).stall(31_000).hold().wait(9 * MINUTE_MS)
    later = bench.later()
    assert later.tap().tap().tap().wait(31_000).events[-1] == (30_000, "overtime", 0, 2)


def test_a_clock_forgotten_in_overtime_pauses_itself_after_an_hour():
    bench = Bench("bank:2x1min:overtime").tap().wait(300 * MINUTE_MS)
    assert (bench.times("paused"), bench.mode.state.awake) == ([60 * MINUTE_MS], False)
    assert bench.tap().wait(MINUTE_MS).heard("overtime")[-1] == ("overtime", 0, 61)


def test_the_delay_holds_in_overtime_and_through_a_pause_in_it():
    bench = Bench("bank:2x10s+3s:delay:overtime").tap().wait(20_000).tap().tap()  # 7 s over
    for _ in range(30):
        bench.wait(2999).tap().tap()
    start = bench.wait(1000).hold().wait(5000).tap().ms
    assert bench.wait(MINUTE_MS).times("overtime") == [13_000, start + 2000 + 53_000]
