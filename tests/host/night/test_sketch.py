import base64

import pytest
from markupsafe import escape

from ringleader.rules.sketch import game as engine
from ringleader_host.games.sketch.match import SketchMatch
from ringleader_host.tabletop import saves
from tests.host.night.sketching import (
    COUNT_IN_MS,
    DOODLE,
    draw_all,
    guess_all,
    hand_in,
    pad,
    reveal_all,
    start_heat,
    whole_round,
)

NAMES = ("Ana", "Ben", "Cy", "Dee")


@pytest.fixture
def sketch(play):
    return lambda *flags, names=NAMES, **rules: play(
        "sketch", "--lan", "--seed", 7, "--names", *names, *flags, **rules
    )


def phrases(party):
    return [party.match.phrase(card) for card in party.match.game.hands]


def test_a_seed_deals_the_cards_that_it_dealt_in_earlier_releases(sketch):
    party = sketch(names=NAMES[:3])
    party.table.tap("Purple")
    assert phrases(party) == ["A feather", "A doghouse", "A swing"]


@pytest.mark.parametrize("mode", ["laptop", "paper"])
@pytest.mark.parametrize("read_first", ["--read-first", "--no-read-first"])
@pytest.mark.parametrize(
    "seating", [[], [["Ana"], ["Ben"], ["Cy"], ["Dee"]], [["Ana", "Cy"], ["Dee"]]], ids=len
)
def test_a_whole_game_with_any_mix_of_screens_leaks_no_secret(sketch, mode, read_first, seating):
    party = sketch("--mode", mode, read_first, rules="[sketch]\nfinish = 10")
    seats = {party.phone(*names): list(map(NAMES.index, names)) for names in seating}
    seats[party.table] = [seat for seat in range(4) if not any(seat in own for own in seats.values())]
    seats[party.phone("Latecomer")] = []
    match, game, read, checked = party.match, party.match.game, dict.fromkeys(seats, 0), []

    def check_traffic():
        for browser, own in seats.items():
            sent = "".join(news.get("html", "") for news in browser.traffic[read[browser] :])
            read[browser] = len(browser.traffic)
            if game.phase == engine.DRAWING:
                allowed = {game.view(seat).card for seat in own}
                shown = {
                    card for card in {*game.hands, *game.box[:5]} if f">{escape(match.phrase(card))}<" in sent
                }
                assert shown <= allowed
                checked.extend(shown)
            elif game.phase == engine.GUESSING:  # nothing but a seat's own panel ties a letter to anybody
                assert len(browser.all(".own")) <= bool(own)
                assert browser.all(".own") or not browser.all(".on, .spent, .thumbs, .tokens")

    party.watch = check_traffic
    for label in ("Next round", "See who won"):
        whole_round(party)
        party.table.tap(label)
    assert (game.scores, len(set(checked))) == ([18] * 4, 8)
    assert all("Ana, Ben, Cy and Dee share the win!" in browser.text for browser in seats)


def test_what_a_phone_is_sent_while_guessing_does_not_depend_on_the_others_guesses(sketch):
    def sent_to_ana(choice):
        party = sketch()
        ana, *others = party.phones(*NAMES)
        draw_all(party)
        ana.traffic.clear()
        for phone in others:
            for _ in range(3):
                phone.move(phone.all(".cards button:not(.spent):has(.phrase)")[choice]["data-move"])
            phone.tap("Done")
        saves.path_of("sketch").unlink()
        return str(ana.traffic).replace(party.match.id, ""), party.match.game.tokens

    (first, tokens), (second, other_tokens) = sent_to_ana(0), sent_to_ana(-1)
    assert (first == second, tokens == other_tokens) == (True, False)


def test_one_press_gives_every_phone_its_phrase_the_same_ding_and_its_own_time(sketch):
    party = sketch("--seconds", "Cy=15")
    phones = party.phones(*NAMES)
    phones[0].tap("Orange")
    assert not phones[1].offers("Orange")
    pressed = party.host.now
    phones[2].tap("Start the timer")
    party.wait(1800)
    assert not any(map(pad, phones)), "nothing is sent before the last beep"
    party.wait(200)
    assert [phone.all(".secret")[0].text for phone in phones] == phrases(party)
    assert {int(pad(phone)["data-starts"]) - pressed for phone in phones} == {COUNT_IN_MS}
    assert [pad(phone)["data-ms"] for phone in phones] == ["6000", "6000", "15000", "6000"]


def test_a_round_takes_each_of_four_players_at_most_eight_taps(sketch):
    party = sketch()
    ana, *_ = party.phones(*NAMES)
    ana.traffic.clear()
    ana.tap("Purple").tap("Start the timer")
    party.wait(9000)
    for phone in filter(pad, party.browsers):
        hand_in(phone)
    guess_all(party)
    reveal_all(party)
    ana.tap("Next round")
    assert (party.match.game.round, sum("heard" in news for news in ana.traffic) - 1) == (2, 7)


def test_a_drawing_that_arrives_late_counts_even_after_the_table_has_gone_on(sketch):
    party = sketch()
    ana, *others = party.phones(*NAMES)
    party.table.tap("Purple")
    start_heat(party)
    go = pad(ana.drop())["data-hands-in"]
    party.wait(20_000)
    for phone in others:
        hand_in(phone)
    party.table.tap("Go on without Ana")
    assert (party.match.game.phase, len(others[0].all(".thumbs button"))) == (engine.GUESSING, 2)
    ana.connect().move(go, "M1,1 2,2")
    assert (party.match.doodle(0), len(others[0].all(".thumbs button"))) == ("M1,1 2,2", 3)
    guess_all(party)
    reveal_all(party)
    assert party.match.game.scores == [9] * 4


def test_a_phone_that_is_away_at_the_press_gets_its_own_go_with_the_same_card(sketch):
    party = sketch(names=NAMES[:2])
    ana, ben = party.phones(*NAMES[:2])
    party.table.tap("Purple")
    dealt = phrases(party)
    ben.drop()
    assert "Ben phone is away" in party.table.text
    start_heat(party)
    hand_in(ana)
    party.wait(2000)
    ben.connect().tap("Start the timer")
    party.wait(COUNT_IN_MS)
    assert (ben.all(".secret")[0].text, pad(ana)) == (dealt[1], None)


@pytest.mark.parametrize("how", ["Have my go now", "Try again", "Cancel", "hold"])
def test_a_card_that_was_seen_in_vain_is_replaced_and_its_drawing_is_not_taken(sketch, how):
    party = sketch(names=NAMES[:2])
    ana, _ = party.phones(*NAMES[:2])
    party.table.tap("Purple")
    start_heat(party)
    seen, go = phrases(party)[0], pad(ana)["data-hands-in"]
    if how == "Try again":
        hand_in(ana, "M5,5")
    party.table.press_puck(1200) if how == "hold" else (party.table if how == "Cancel" else ana).tap(how)
    party.wait(7000)
    assert "you have a new card" in ana.text
    start_heat(party)
    assert ana.all(".secret")[0].text not in (seen, "")
    assert (ana.move(go, DOODLE).was_late, party.match.doodle(0)) == (True, None)


def test_the_timer_stops_when_all_are_done_but_not_just_before_its_buzz(sketch):
    for drawing_ms, sounded_ms in ((1000, 270), (5500, 1000)):
        party = sketch(names=NAMES[:2])
        phones = party.phones(*NAMES[:2])
        party.table.tap("Purple")
        start_heat(party)
        party.wait(drawing_ms)
        for phone in phones:
            hand_in(phone)
        party.wait(1000)
        assert [news["sound"] for news in party.table.traffic if "sound" in news][-1][-1][0] == sounded_ms
        saves.path_of("sketch").unlink()


def test_a_token_moves_comes_back_and_can_be_changed_after_done(sketch):
    party = sketch(names=NAMES[:3])
    ana, *_ = party.phones(*NAMES[:3])
    draw_all(party)
    tokens = party.match.game.tokens[0]
    first, second, _ = (letter for letter in "ABCD" if letter != tokens[0])

    def put(letter):
        ana.tap_first(f'.cards [data-key="{letter.lower()}"]')
        return tokens[1:]

    assert [put(first), put(first), put(second)] == [[first, None], [None, first], [second, first]]
    assert put(second) == [None, first]
    assert "what Ben drew" in ana.tap("Done, with 1 not guessed").text
    ana.tap("I’m done").tap("Change Ana’s guesses")
    put(second)
    ana.tap("Done")
    assert (tokens[1:], party.match.game.done[0]) == ([second, first], True)


def test_on_a_shared_screen_guesses_are_changed_behind_the_cover(sketch):
    party = sketch(names=NAMES[:3])
    draw_all(party)
    table = party.table.tap("I’m Ana").tap("Done").tap("I’m done").tap("Change Ana’s guesses")
    assert (table.all(".own"), table.offers("I’m Ana"), party.match.game.done[0]) == ([], True, False)


def test_the_reveal_turns_the_tokens_one_by_one_before_the_card_and_the_movers(sketch):
    party = sketch(names=NAMES[:3])
    party.phones(*NAMES[:3])
    draw_all(party)
    guess_all(party)
    table, seen = party.table, []
    while "By Ana" in table.text:
        seen.append((len(table.all(".turned")), bool(table.all(".answered")), table.all("#track b")[0].text))
        party.wait(200)
    assert list(dict.fromkeys(seen)) == [(0, False, "0"), (1, False, "0"), (2, False, "0"), (2, True, "2")]
    table.tap("Pause")
    party.wait(20_000)
    assert "What could it be?" in table.text
    assert "Everybody got it!" in table.tap("Show the answer").text
    assert "By Cy" in table.tap("Next").text


def test_with_pencils_and_no_phones_each_peeks_and_all_draw_at_once(sketch):
    party = sketch("--mode", "paper", "--seconds", "Cy=10", names=NAMES[:3])
    table = party.table.tap("Purple")
    for name, phrase in zip(NAMES, phrases(party), strict=False):
        assert not table.press_puck().party.room.scene.is_timed
        assert phrase in table.tap(f"I’m {name}").text
        assert phrase not in table.tap("Got it").text
    assert phrases(party)[1] in table.tap("Remind Ben").text
    table.tap("Got it").tap("Start the timer")
    party.wait(COUNT_IN_MS + 1000)
    assert [cue.get_text(" ") for cue in table.all(".cues li")] == ["Cy Draw!", "Ana and Ben Wait 3"]
    assert not table.offers("We’re all done")
    party.wait(3000)
    assert "Pencils down!" in table.tap("We’re all done").text


def test_with_printed_cards_the_table_times_scores_and_undoes_even_from_the_finish(sketch):
    party = sketch("--mode", "table", names=NAMES[:3], rules="[sketch]\nfinish = 5")
    table = party.table.tap("Orange")
    table.press_puck()
    party.wait(COUNT_IN_MS)
    assert "Deal again" in table.tap("Cancel").text
    table.tap("Start the timer")
    party.wait(COUNT_IN_MS)
    table.tap("We’re all done").tap("Score the drawings").tap("Ben").tap("Score it")
    for _ in range(2):
        table.tap("Everybody did").tap("Score it")
    assert "Ben wins!" in table.tap("See who won").text
    for _ in range(4):
        table.tap("Undo")
    assert [tile["aria-pressed"] for tile in table.all(".tiles button")] == ["false", "true", "false"]
    assert table.tap("Undo").offers("Start the timer")
    table.tap("Undo")
    assert SketchMatch.load().moves == []


def test_the_colour_can_be_undone_until_a_card_has_been_seen(sketch):
    party = sketch()
    party.table.tap("Purple").tap("Undo").tap("Orange")
    start_heat(party)
    assert (party.match.game.colour, party.table.tap("Cancel").offers("Undo")) == (1, False)


def test_own_phrases_are_pasted_or_loaded_and_shown_as_they_were_read(play):
    table = play("sketch").table.tap("Your own")
    table.send("paste", "purple\torange\n" + "".join(f"A <b>{n}\tZoë’s {n}\n" for n in range(8)))
    assert [cell.text for cell in table.all(".read td")[:2]] == ["A <b>0", "Zoë’s 0"]
    assert "There are too few phrases" in table.send("paste", "one\ntwo").text
    assert (table.all("textarea")[0].text, table.offers("Done")) == ("one\ntwo", False)
    assert "8 cards from your list" in table.text, "a bad list replaces no good one"
    table.tap("Close anyway").tap("Back").tap("New sketch game").tap("Your own")
    assert "Zoë’s 7" in table.all("textarea")[0].text, "so that it can be added to"
    content = base64.b64encode("\n".join("abcdefgh").encode("utf-16")).decode()
    assert "Read 4 cards from _.._our list.txt" in table.send("file", f"../../our list.txt\n{content}").text
    assert "4 players need 5" in table.tap("Done").tap("Add a player").tap("Start").text
    table.tap("OK").tap("×").tap("Start")
    assert table.party.match.cards[0] == ("a", "b")
