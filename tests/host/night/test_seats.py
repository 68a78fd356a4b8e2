"""Joining, leaving, losing the network, and a server that is killed."""

import contextlib
import os
import re
import subprocess
import sys
from types import SimpleNamespace

import aiohttp
import pytest
from anyio.from_thread import start_blocking_portal

from ringleader.rules.sketch import game as engine
from ringleader_host.base import network
from ringleader_host.base.errors import UserError
from ringleader_host.games.sketch.deck import shipped_deck
from ringleader_host.games.sketch.match import SketchMatch
from ringleader_host.tabletop import seats
from ringleader_host.tabletop.match import Player
from tests.host.night.party import Browser, Party
from tests.host.night.sketching import DOODLE, draw_all, guess_all, hand_in, pad, start_heat, whole_round
from tests.host.night.sleuthing import SHORT, answer, next_prompt

THREE = ("sketch", "--lan", "--names", "Ana", "Ben", "Cy")


def test_scan_type_a_name_and_you_are_in(play):
    party = play()
    party.table.tap("Invite phones")
    assert party.table.all("#link")[0].text == party.room.link()
    assert "You’re in, Ana!" in party.phone(" Ana ").text
    party.table.tap("New sketch game")
    party.phone("Ben", "Cy")
    party.table.tap("Add a player").tap("Start")
    assert party.match.names == ("Ana", "Ben", "Cy", "Green")


def test_the_suggested_bot_makes_way_for_a_second_person_but_a_chosen_one_stays(play):
    party = play("mystery", "--lan")
    party.phone("Ana")
    assert [bot for _, bot in party.room.scene.players] == [None, "random"]
    party.phone("Ben")
    party.table.tap("Add a player").send("Who plays seat 3", "Sharp bot")
    party.phone("Cy")
    assert party.room.scene.players == [("Ana", None), ("Ben", None), ("Cy", None), ("", "sharp")]


def test_two_people_with_one_name_never_count_as_one_even_while_the_first_is_away(play):
    party = play(*THREE)
    first = party.phone("Ana").drop()
    second = party.phone("ANA")
    assert "called ANA already. Add an initial" in second.text
    second.tap("OK").send("join", "Ana B")
    assert first.connect().offers("Purple")
    assert "Ana B can watch this game, and will have a seat in the next one" in second.text


def test_a_seat_that_has_been_played_at_the_table_moves_only_when_the_table_says_so(play):
    party = play(*THREE)
    draw_all(party)
    party.table.tap("Leave").tap("New mystery game").tap("Start").tap("Leave").tap("Resume sketch")
    phone = party.phone("Ana")
    assert "already" in phone.text
    party.table.tap("Players").tap("Move to a phone")
    phone.tap("OK").tap("I am Ana")
    assert phone.all(".own")
    party.table.tap("Move to this screen").tap("Done")
    assert (phone.all(".own"), party.table.offers("I’m Ana")) == ([], True)


def test_a_mystery_seat_is_free_through_the_seating_and_not_once_the_table_has_spun_a_turn_for_it(play):
    party = play(*SHORT, "--lan", "--names", "Ana", "Ben")
    phone = party.phone()
    while (prompt := next_prompt(party)) and not party.match.told:
        party.table.press_puck()
    assert (phone.offers("I am Ana"), phone.offers("I am Ben")) == (True, True)
    party.table.press_puck()
    assert [phone.offers(f"I am {name}") for name in ("Ana", "Ben")] == [prompt.seat == 1, prompt.seat == 0]


def test_somebody_who_goes_home_is_left_out_and_somebody_who_only_sat_out_is_not(play):
    party = play(*THREE, "Dee", rules="[sketch]\nfinish = 5\nown_token_scores = true")
    ana, *_ = party.phones("Ana", "Ben", "Cy", "Dee")
    ana.tap("Seats").tap("Take Ana off")
    ana.tap("I am Ana")
    assert party.match.absent == set()
    ana.tap("Seats").tap("Take Ana off")
    assert "Ana has gone home" in party.table.tap("Players").text
    party.table.tap("Go on without Ben").tap("Done")
    whole_round(party)
    party.table.tap("See who won").tap("Play again")
    assert party.match.names == ("Ben", "Cy", "Dee")
    party.table.tap("Leave").tap("New sketch game")
    assert [name for name, _ in party.room.scene.players] == ["Ben", "Cy", "Dee"]


def test_a_latecomer_is_seated_for_the_next_game_and_somebody_who_has_gone_is_not(play):
    party = play(*THREE, rules="[sketch]\nfinish = 5\nown_token_scores = true")
    ana, *_ = party.phones("Ana", "Ben", "Cy")
    dee = party.phone("Dee")
    ana.drop()
    party.table.tap("Players").tap("Go on without Ana").tap("Done")
    assert "Ben chooses the colour" in party.table.text
    assert whole_round(party).game.scores[1:] == [5, 5]
    party.table.tap("See who won").tap("Play again")
    assert (party.match.names, "can watch" in dee.text) == (("Ben", "Cy", "Dee"), False)


def test_a_seventh_person_is_told_so_and_gets_the_first_free_seat(play):
    party = play("sketch", "--lan")
    first, *_, last = party.phones(*"ABCDEFG")
    assert "Every seat is taken, so G can watch." in last.text
    party.table.tap("×")
    assert ([name for name, _ in party.room.scene.players], first.offers("Just watch")) == (
        list("BCDEFG"),
        True,
    )


def test_every_move_may_be_sent_twice_with_a_drop_in_between(play, monkeypatch):
    once = Browser.move

    def twice(browser, *move):
        once(browser, *move)
        if browser is not browser.party.table:
            browser.drop().connect()
        return once(browser, *browser.last)

    party = play(*THREE)
    party.phones("Ana", "Ben", "Cy")
    monkeypatch.setattr(Browser, "move", twice)
    assert whole_round(party).game.scores == [6, 6, 6]
    assert not [news for browser in party.browsers for news in browser.traffic if "late" in news]


def test_a_move_that_comes_too_late_does_nothing_and_the_phone_is_told(play):
    party = play(*SHORT, "--lan", "--names", "Ana", "Ben")
    ana, _ = party.phones("Ana", "Ben")
    next_prompt(party)
    first_spin = ana.move_of("Spin")
    for _ in range(2):
        answer(party, next_prompt(party))
    prompt = next_prompt(party)
    assert (prompt.seat, ana.move(first_spin).was_late, next_prompt(party)) == (0, True, prompt)


def restarted(party, play, *flags):
    """Its phones find it again by themselves."""
    phones = [browser for browser in party.browsers if browser is not party.table]
    party.close()
    again = play(*flags, "--port", party.room.port)
    for phone in phones:
        phone.party = again
        phone.connect()
    return again


@pytest.fixture
def port(play):
    (party := play()).close()
    return party.room.port


def test_a_restart_in_the_middle_of_drawing_loses_no_stroke(play, port):
    party = play(*THREE, "--port", port)
    phones = party.phones("Ana", "Ben", "Cy")
    party.table.tap("Purple")
    start_heat(party)
    goes = [pad(phone)["data-hands-in"] for phone in phones]
    again = restarted(party, play)
    for phone, go in zip(phones, goes, strict=True):
        phone.move(go, DOODLE)
    guess_all(again)
    assert (again.match.game.phase, again.match.doodle(2)) == (engine.SCORING, DOODLE)


def test_other_flags_ask_before_they_replace_the_game_and_keep_the_seats(play, port):
    party = play(*THREE, "--port", port)
    ana = party.phone("Ana")
    again = restarted(party, play, *THREE, "--seconds", 10)
    again.table.tap("Replace it")
    assert (again.match.rules.seconds, ana.offers("Purple")) == (10, True)


def test_the_next_night_has_a_new_link_and_lets_nobody_in_unasked(play, port, user_folder):
    party = play(*THREE, "--port", port)
    ana = party.phone("Ana")
    kept = user_folder / "seats" / f"{port}.json"
    os.utime(kept, (0, kept.stat().st_mtime - seats.ONE_NIGHT_S))
    again = restarted(party, play)
    assert (again.room.addresses, again.table.offers("Resume sketch")) == ([], True)
    assert "not tonight’s" in ana.refusal


def test_seats_of_version_1_open(tmp_path):
    (path := tmp_path / "8643.json").write_text(
        '{"version": 1, "code": "abc", "playing": ["5a3c9e01", "f00d"], "holders": [["Zo\\u00eb", "t1"]]}'
    )
    kept = seats.Seats(path)
    assert (kept.code, kept.token_of("ZOË"), kept.playing[0]) == ("abc", "t1", "5a3c9e01")


class RealServer(contextlib.ExitStack):
    """The real command in a process of its own, which stands in for a `Party`."""

    settle, watch = Party.settle, lambda _: None

    def __init__(self, *flags):
        super().__init__()
        command = [sys.executable, "-m", "workbench.night", *map(str, flags)]
        self.process = self.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
        self.callback(self.process.kill)
        self.said = "".join(iter(self.process.stdout.readline, "Ctrl-C stops it.\n"))
        address, link = re.findall(r"http://\S+", self.said)
        self.host, self.path = SimpleNamespace(address=address), link.removeprefix(address)
        self.call = self.enter_context(start_blocking_portal()).call
        self.session = self.call(lambda: aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
        self.callback(self.call, self.session.close)
        self.browsers = []

    def wait(self, ms):
        self.settle()


def test_a_killed_server_gives_every_seat_back_with_every_move_that_it_had_heard(port, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")

    match = SketchMatch([Player("Ana"), Player("Ben")], {}, "1", "laptop", shipped_deck())
    for move in [(engine.COLOUR, 0), (engine.DING, 0), (engine.DING, 1)]:
        match.play(*move)
    with RealServer("--lan", "--port", port) as server:
        assert "█" in server.said.partition("/join/")[2], (
            "the table's address, the phones', and then its code"
        )
        Browser(server, "").connect().tap("Resume sketch")
        ana, ben = (Browser(server, server.path).connect().tap(f"I am {name}") for name in match.names)
        hand_in(ana)
    with RealServer("--port", port) as server:
        ana.party = ben.party = server
        hand_in(ben.connect(), "M7,7 8,8")
        assert 'd="M7,7 8,8' in ana.connect().html
        assert 'd="M10,20 300,40' in ben.html
        server.process.terminate()
        assert server.process.wait(20) == 0


def adapter(name, ip, prefix=24):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True, network_prefix=prefix)])


def test_the_homes_address_comes_before_a_vpns_and_a_containers(monkeypatch):
    adapters = [adapter("lo", "127.0.0.1"), adapter("en5", "169.254.3.4")]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    with pytest.raises(UserError, match="no network"):
        network.lan_addresses()
    adapters += [
        adapter("utun3", "10.8.0.2"),
        adapter("docker0", "172.17.0.1"),
        adapter("work", "10.1.1.1", 32),
    ]
    adapters += [adapter("VirtualBox Host-Only", "192.168.56.1"), adapter("Wi-Fi", "10.0.0.23")]
    assert network.lan_addresses()[0] == "10.0.0.23"


def test_the_table_can_show_each_of_the_computers_addresses(play):
    table = play().table
    network.lan_addresses.return_value = ["127.0.0.1", "127.0.0.2"]
    table.tap("Invite phones")
    shown = [table.tap("Try another address").all("#link")[0].text.split(":")[1] for _ in range(2)]
    assert shown == ["//127.0.0.2", "//127.0.0.1"]
