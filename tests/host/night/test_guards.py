"""Who may connect, what a phone may do, and the limits. Everything here is aimed at our own test server."""

import asyncio
import json
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from ringleader_host.games.sketch import drawings
from ringleader_host.tabletop.seats import MOST_GUESTS
from ringleader_host.web import server as plain_server
from ringleader_host.web.night import server, tab
from tests.host.night.party import Browser
from tests.host.night.sketching import draw_all, guess_all, hand_in, start_heat, whole_round

TWO = ("sketch", "--lan", "--names", "Ana", "Ben")


def status(party, path, **headers):
    async def get():
        async with party.session.get(party.host.address + path, headers=headers) as answer:
            return answer.status

    return party.call(get)


def test_it_listens_on_loopback_until_phones_are_invited(play, monkeypatch):
    hosts, site = [], web.TCPSite
    monkeypatch.setattr(
        web, "TCPSite", lambda runner, host, port: hosts.append(host) or site(runner, "127.0.0.1", port)
    )
    party = play()
    assert status(party, f"join/{party.room.seats.code}/") == 404
    plain_server.EVERY_ADDRESS = "every address"  # `hosting` puts it back
    party.table.tap("Invite phones")
    party.call(asyncio.sleep, 5 * server.TICK_S)
    assert hosts == ["127.0.0.1", "every address"]
    assert "Here: Ana" in party.phone("Ana").party.table.text


def test_a_wrong_code_host_or_origin_is_refused_and_no_other_file_is_served(play):
    party = play("--lan")
    join, port = f"join/{party.room.seats.code}/", party.room.port
    assert len(party.room.seats.code) >= 12
    assert [status(party, path) for path in ("", join, "night/js/pad.js", "page/fonts/bold.woff")] == [
        200
    ] * 4
    assert {
        status(party, path) for path in ("join/guess/", "join/é/", "night/server.py", "page/js/app.js")
    } == {404}
    for path in ("", "socket", join, f"{join}socket"):
        assert status(party, path, Host=f"rebound.example:{port}") == 403
        assert status(party, path, Origin="http://other.example") == 403
        assert status(party, path, Origin=f"http://127.0.0.1:{port + 1}") == 403
    assert "not tonight’s" in Browser(party, "join/guess/").connect().refusal


@pytest.mark.parametrize(
    ("host", "peer"),
    [("192.168.1.5", "192.168.1.9"), ("127.0.0.1", "192.168.1.9"), ("192.168.1.5", "127.0.0.1")],
)
def test_only_this_computer_is_the_table(host, peer):
    with pytest.raises(web.HTTPForbidden):
        server._refuse_all_but_this_computer(SimpleNamespace(host=f"{host}:8643", remote=peer))


def test_a_phone_cannot_pass_for_the_table_or_make_its_moves(play):
    party = play("sketch", "--lan")
    ana, _ = party.phones("Ana", "Ben")
    impostor = Browser(party, ana.path)
    impostor.cookies = {server.COOKIE: "table"}
    assert impostor.connect().offers("Just watch")
    for label in ("Start", "Players"):
        before = party.table.html
        for element in party.table.all("[data-move], [data-sends], [data-drops]"):
            move = next(
                element[key] for key in ("data-move", "data-sends", "data-drops") if key in element.attrs
            )
            is_for_all = move.endswith(("How to play", "Purple", "Orange"))
            assert is_for_all or ana.move(move, "x").was_late, move
        assert party.table.html == before
        party.table.tap(label)


def test_names_stay_text_on_every_screen(play):
    names = ['<img src=x onerror="a()">', "</svg>&amp;'{0} 🎉"]
    party = play("sketch", "--lan", rules="[sketch]\nown_token_scores = true\nfinish = 5")
    party.phones(*names)
    party.table.tap("Start")
    whole_round(party)
    party.table.tap("See who won").tap("Players")
    for browser in party.browsers:
        assert all(name in browser.text for name in names)
        assert not [news for news in browser.traffic if any(name in news.get("html", "") for name in names)]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("  ", "Type your name"),
        ("x" * 41, "too long"),
        ("A\u202eb", "control code"),
        ("\ud800", "control code"),
    ],
)
def test_a_name_that_cannot_be_used_is_explained(play, name, cause):
    party = play("--lan")
    assert (cause in party.phone(name).text, party.room.seats.guests()) == (True, [])


@pytest.mark.parametrize(
    ("doodle", "cause"),
    [
        ("M1,1" * (drawings.MOST_STROKES + 1), "300 strokes"),
        ("M1,1" + " 2,2" * drawings.MOST_POINTS, "5,000 points"),
        ('M1,1"/><script>', "not a drawing"),
    ],
    ids=range(3),
)
def test_a_drawing_past_the_limits_is_refused_and_the_largest_is_taken(play, doodle, cause):
    party = play(*TWO)
    ana, _ = party.phones("Ana", "Ben")
    party.table.tap("Purple")
    start_heat(party)
    assert cause in hand_in(ana, doodle).text
    hand_in(ana, largest := "M600,400" + " 601,401" * (drawings.MOST_POINTS - 1))
    assert party.match.doodle(0) == largest


NONSENSE = [
    "",
    "[" * 50_000,
    "[]",
    '{"ping": "x"}',
    '{"serial": 1, "move": "", "text": ""}',
    "x" * (tab.PHONE_BYTES + 1),
]


@pytest.mark.parametrize("message", [*NONSENSE, "flood"], ids=range(7))
def test_a_phone_that_breaks_a_limit_is_cut_off_and_comes_back_to_the_same_game(play, message):
    party = play(*TWO)
    ana, ben = party.phones("Ana", "Ben")
    draw_all(party)
    before = ben.html
    for _ in range(tab.BURST + 1 if message == "flood" else 1):
        if not ana.refusal:
            ana.say(json.dumps({"ping": 0}) if message == "flood" else message)
    assert ana.refusal == aiohttp.WSCloseCode.MESSAGE_TOO_BIG or ana.refusal.endswith(".")
    assert ben.html == before
    ana.connect()
    guess_all(party)


def test_too_many_tabs_strangers_or_guests_keep_no_player_out(play):
    party = play(*TWO)
    ana = party.phone("Ana").drop()
    strangers = [party.phone() for _ in range(server.MOST_STRANGERS + 1)]
    assert [bool(each.refusal) for each in strangers[-2:]] == [False, True]
    tabs = [Browser(party, ana.path) for _ in range(server.MOST_TABS + 1)]
    for each in tabs:
        each.cookies = ana.cookies
        each.connect()
    assert (tabs[-2].offers("Purple"), "too many tabs" in tabs[-1].refusal) == (True, True)
    for number, stranger in enumerate(strangers[:MOST_GUESTS]):
        stranger.send("join", f"Guest {number}")
    assert "16 people here already" in stranger.text
