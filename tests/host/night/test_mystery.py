import re

import pytest

from ringleader.rules.dial import COLOURS
from ringleader.rules.mystery import colour_of, events, piece_of
from ringleader_host.games.mystery.art import pictures
from ringleader_host.games.mystery.match import MysteryMatch
from ringleader_host.tabletop.screen import address_of
from tests.host.night.sleuthing import SHORT, answer, next_prompt, play_mystery, set_pace


def cards_in(html):
    colours = {address_of(pictures.picture(colour)): colour for colour in range(len(COLOURS))}
    found = re.findall(r"url\(([^)]+)\);--column:(\d);--row:(\d)", html)
    return {
        colours[address] * 8 + int(row) * pictures.COLUMNS + int(column) for address, column, row in found
    }


@pytest.fixture
def mystery(play):
    def start(*flags):
        party = play(*SHORT, "--lan", *flags)
        set_pace(party, "Fast")
        return party

    return start


def test_a_whole_game_sends_nobody_a_card_or_its_colour_that_they_may_not_know(mystery):
    party = mystery("--names", "Ana", "Ben", "Cy", "--bots", "sharp")
    seats = dict(zip(party.phones("Ana", "Ben", "Cy", "Latecomer"), (0, 1, 2, None), strict=True))
    seats[party.table] = None
    game, read, secrets_sent = party.match.game, dict.fromkeys(seats, 0), set()

    def check_traffic():
        public = {card for found in game.found for card in found} | {*game.out}
        for browser, seat in seats.items():
            sent = "".join(news.get("html", "") for news in browser.traffic[read[browser] :])
            read[browser] = len(browser.traffic)
            kept = [
                each for each in game.view(seat).events if each[0] in (events.PILE_KEPT, events.BLIND_KEPT)
            ]
            assert cards_in(sent) <= public | {card for *_, card in kept}
            secrets_sent.update(cards_in(sent) - public)
            named = {
                (party.room.scene.director.names[by], COLOURS[colour_of(card)])
                for _, by, _, card in kept
                if card >= 0
            }
            assert set(re.findall(r"(\w+) (?:keeps|draws) a (\w+) card(?: from \w+)?\.<", sent)) <= named

    party.watch = check_traffic
    match = play_mystery(party)
    assert len(secrets_sent) > 5
    assert all(f"{match.names[game.winner]} wins!" in browser.text for browser in seats)
    assert pictures.ANSWERS[game.colours[3]] in party.table.tap("Biscuit").text


def test_a_fan_of_one_is_picked_for_you_and_your_own_spin_never_is(mystery):
    party, asked = mystery("--names", "Ana", "Ben", "Cy"), []
    match = play_mystery(party, meanwhile=lambda: asked.append(party.room.scene.director.prompt.moves))
    spun = [event for event in match.game.events if event[0] in ("colour", "high spin", "moved", "duel spin")]
    assert [moves for moves in asked if len(moves) == 1] == [(("spin", 0),)] * len(spun)
    assert sum(move[0] == "pick" for move in match.moves) > sum(moves[0][0] == "pick" for moves in asked) > 0


def test_people_who_share_a_screen_see_a_hand_only_by_asking_and_until_they_move(mystery):
    party = mystery("--names", "Ana", "Ben")
    table = party.table
    while (prompt := next_prompt(party)) and not table.offers("Show my hand"):
        answer(party, prompt)
    assert cards_in(str(table.all(".held"))) == set()
    table.tap("Show my hand")
    assert cards_in(str(table.all(".held"))) == set(party.match.game.hands[prompt.seat])
    answer(party, prompt)
    assert cards_in(str(table.all(".held"))) == set()


def test_the_only_person_among_bots_always_sees_their_hand(mystery):
    party = mystery("--names", "Ana", "--bots", "random")
    while not party.match.game.hands[0]:
        answer(party, next_prompt(party))
    next_prompt(party)
    card = party.match.game.hands[0][0]
    assert f"--column:{piece_of(card) % 4}" in str(party.table.all(".held"))
    assert f"Ana keeps a {COLOURS[colour_of(card)]} card." in party.table.text


def test_a_choice_is_for_its_own_phone_and_a_bot_stands_in_for_one_that_has_gone(mystery):
    party = mystery("--names", "Ana", "Ben")
    phones = party.phones("Ana", "Ben")
    while (prompt := next_prompt(party)).moves[0][0] == "spin":
        party.table.press_puck()
    own, other = phones[prompt.seat], phones[1 - prompt.seat]
    move = own.all(".stage [data-move]")[0]["data-move"]
    assert (other.move(move).was_late, party.table.move(move).was_late) == (True, True)
    own.drop()
    party.table.tap("Go on without")
    for _ in range(4):
        asked = next_prompt(party)
        assert asked.seat != prompt.seat
        answer(party, asked)
    own.connect().tap("I’m back")
    assert play_mystery(party).absent == set()


def test_a_game_resumed_at_every_question_is_the_same_game_and_skips_no_duel(play, mystery):
    expected = play_mystery(unbroken := mystery("--names", "Ana", "--bots", "sharp")).moves
    unbroken.table.tap("Done")
    party, resumed_at, duels = mystery("--names", "Ana", "--bots", "sharp"), set(), 0
    while prompt := next_prompt(party):
        if prompt.name not in resumed_at:
            resumed_at.add(prompt.name)
            was_duel = bool(party.table.all(".duel"))
            party.table.tap("Leave").tap("Resume mystery")
            prompt = next_prompt(party)
            duels += was_duel
            assert bool(party.table.all(".duel")) == was_duel
        answer(party, prompt)
    assert (party.match.moves, duels > 0) == (expected, True)


def test_the_game_waits_behind_the_log_and_keeps_its_pace_and_mute(mystery):
    party = mystery("--bots", "random", "sharp")
    table = party.table.tap("Mute").tap("Log")
    beat, table.traffic = party.room.scene.director.story.beat, []
    party.wait(10_000)
    assert party.room.scene.director.story.beat == beat
    table.tap("Back to the game")
    play_mystery(party)
    assert not [hz for news in table.traffic for _, hz, _ in news.get("sound", ()) if hz]
    table.tap("Play again")
    assert (MysteryMatch.load().pace, MysteryMatch.load().muted, table.offers("Unmute")) == (
        "Fast",
        True,
        True,
    )
