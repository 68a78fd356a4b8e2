from tests.firmware.table import Bench, dial_bytes, sector


def test_a_new_game_deals_free_colours_and_settles_tied_leaders():
    bench = Bench("new-game", [2, 2, 2, *dial_bytes(5, 1, 5, 2, 6, 3)])
    assert [bench.tap().heard("players")[-1][1] for _ in range(4)] == [3, 4, 2, 3]
    bench.hold()
    assert [bench.spin().brightest() for _ in range(3)] == [sector(2), sector(3), sector(4)]
    assert bench.spin().spin().spin().wait(1500).lit() == sector(2) | sector(4)
    bench.spin().spin().wait(1500)
    assert bench.heard("high spin", "spin again", "starter") == [
        ("high spin", 0, 5),
        ("high spin", 1, 1),
        ("high spin", 2, 5),
        ("spin again", 2, 0),
        ("high spin", 0, 2),
        ("high spin", 2, 6),
        ("starter", 2, 4),
    ]
    assert bench.opened == [("spinner", {"showing": "starter", "starter": 2, "colour": 4, "to_led": 21})]


def test_each_colour_has_its_own_tune():
    tunes = set()
    for colour in range(6):
        bench = Bench("new-game", [colour]).hold().spin().wait(1000)
        [landed] = bench.times("colour")
        tunes.add(tuple(hz for ms, hz, _ in bench.tones if ms >= landed))
    assert len(tunes) == 6
