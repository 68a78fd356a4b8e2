"""Game night in Chromium, on several touch screens that share one virtual clock."""

import contextlib

import pytest
from playwright.sync_api import expect

from ringleader.rules.sketch import game as engine
from ringleader_host.games.sketch.drawings import strokes_of
from tests.host.night.sleuthing import SHORT
from tests.host.usb.night import Line
from tests.web.test_screens import AXE, VIOLATIONS
from workbench.emulator import Pico, images
from workbench.night import hosting
from workbench.night_in_chromium import SIDEWAYS, UPRIGHT, Party
from workbench.pins import assert_whole_round, ready, tones_since

CORNERS = [[(10, 10), (630, 10), (630, 430), (10, 430)], [(320, 220)]]
PAST_THE_DING_MS = 3000  # after a tap on Start, which takes 500 itself
LAPTOP = {"width": 1280, "height": 680}
LONG = "Wolfgang Amadeus Mozart & Maria Theresia"
SOON = "(task) => Promise.resolve().then(task)"  # for axe, which would wait on the page's stopped clock
HIDE = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
OFF_SCREEN = """() => [...document.querySelectorAll("main :is(button, .sheet, .phrase), .board, #puck, nav")]
  .filter((each) => each.checkVisibility({ visibilityProperty: true }))
  .map((each) => [each.outerHTML.slice(0, 80), each.getBoundingClientRect()])
  .filter(([, { left, right }]) => left < -1 || right > innerWidth + 1)"""


@pytest.fixture
def night(chromium):
    """Any script error fails the test."""
    parties = []
    with contextlib.ExitStack() as stack:

        def start(*flags):
            parties.append(
                stack.enter_context(Party(chromium, stack.enter_context(hosting(*map(str, flags)))))
            )
            return parties[-1]

        yield start
    assert [fault for party in parties for fault in party.faults] == []


def match_of(party):
    return party.host.room.scene.match


def at_the_ding(night, *flags):
    party = night("sketch", "--lan", "--names", "Ana", "Ben", *flags)
    table, ana, ben = party.table(LAPTOP), party.phone("Ana"), party.phone("Ben", SIDEWAYS)
    party.tap(ana, "Purple")
    party.tap(ben, "Start the timer")
    party.wait(PAST_THE_DING_MS)
    return party, table, ana, ben


def is_near(doodle, strokes):
    drawn = [point for stroke in strokes_of(doodle) for point in stroke]
    wanted = [point for stroke in strokes for point in stroke]
    pairs = zip(drawn, wanted, strict=True)
    return all(abs(a - b) <= 3 for pair in pairs for a, b in zip(*pair, strict=True))


def check_screens(party):
    for page in party.pages:
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"(setTimeout => {{ {AXE.read_text()} }})({SOON})")
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
            assert page.evaluate(VIOLATIONS) == [], page.inner_text("body")
        assert page.evaluate(OFF_SCREEN) == []


def test_a_whole_sketch_game_with_the_emulated_puck(night, user_folder):
    user_folder.mkdir()
    (user_folder / "house-rules.toml").write_text("[sketch]\nfinish = 5")
    party = night()
    table = party.table()
    party.tap(table, "Invite phones")
    phones = [
        party.phone("Ana"),
        party.phone("<b>Ben", SIDEWAYS),
        party.phone("Cy", {"width": 820, "height": 1100}),
    ]
    with Pico(images.flashed()) as pico:
        line = Line(ready(pico), take_charge=True).run(500)
        party.host.room.puck.cable, party.host.beside = line.cable, line.run
        party.tap(table, "New sketch game")
        party.tap(table, "Start")
        party.tap(phones[0], "Orange")
        began = pico.now
        pico.press(80)
        party.wait(2750)
        assert not any(phone.locator(".secret").is_visible() for phone in phones)
        party.wait(750)
        match = match_of(party)
        for phone, card in zip(phones, match.game.hands, strict=True):
            expect(phone.locator(".secret")).to_have_text(match.phrase(card), use_inner_text=True)
            party.draw(phone, CORNERS)
            assert phone.evaluate("[scrollY, document.querySelector('main').scrollTop]") == [0, 0]
        party.wait(7250)
        assert_whole_round(tones_since(pico, began))
        line.cable.close()
        party.host.beside = lambda ms: None
    assert all(is_near(match.doodle(seat), CORNERS) for seat in match.seats), "whatever the screen's shape"
    for seat, phone in enumerate(phones):
        for artist in {0, 1, 2} - {seat}:
            party.tap(phone, match.phrase(match.game.hands[artist]))
        party.tap(phone, "Done")
    expect(table.locator(".reveal h2")).to_have_text("By Ana")
    expect(table.locator(".reveal path").last).to_have_css("animation-delay", "1.76s")  # after the first
    party.host.wait(30_000)
    party.tap(phones[1], "See who won")
    expect(phones[2].locator("h2")).to_have_text("Ana, <b>Ben and Cy share the win!")


def test_a_whole_mystery_on_two_phones_and_the_table(night):
    party = night(*SHORT, "--lan", "--names", "Ana", "Ben", "Cy")
    table = party.table(LAPTOP)
    pages = [party.phone("Ana"), party.phone("Ben", SIDEWAYS), table]
    party.tap(table, "Pace")
    director, kinds = party.host.room.scene.director, set()
    while not match_of(party).is_over():
        party.host.wait(5000, lambda: director.prompt)
        if prompt := director.prompt:
            page = pages[prompt.seat]
            page.clock.run_for(501)
            page.locator(f'.stage [data-move*="{prompt.name}"]').last.tap()
            party.heard(page)
            kinds.add(prompt.moves[0][0])
    assert kinds == {"spin", "take", "draw from", "pick"}
    for page in pages:
        expect(page.locator("h2")).to_have_text(f"{match_of(party).names[match_of(party).game.winner]} wins!")


def test_a_reload_and_a_pocket_cost_no_stroke_and_no_time(night):
    party, _, ana, ben = at_the_ding(night)
    for phone in (ana, ben):
        party.draw(phone, CORNERS[:1])
    party.wait(1500)
    ana.reload()
    ben.evaluate(HIDE, True)
    expect(ana.locator("#ink path")).to_have_count(1)
    party.wait(3500)
    party.draw(ana, CORNERS[1:])
    party.wait(6000)
    ben.evaluate(HIDE, False)
    party.wait(3500)
    party.draw(ben, CORNERS[1:])
    party.wait(1000)
    expect(ana.locator(".own")).to_be_visible()
    assert all(is_near(match_of(party).doodle(seat), CORNERS) for seat in (0, 1))


def test_a_drawing_made_with_no_network_arrives_and_nothing_after_the_buzz_counts(night):
    party = night("sketch", "--lan", "--names", "Ana", "Ben")
    table, ana, is_cut = party.table(LAPTOP), party.phone(), []

    def relay(socket):
        server, lost = socket.connect_to_server(), []

        def carry(message, to):
            lost.extend(is_cut)  # as with TCP, nothing gets past a message that was lost
            if not lost:
                to.send(message)

        socket.on_message(lambda message: carry(message, server))
        server.on_message(lambda message: carry(message, socket))

    ana.route_web_socket("**/socket", relay)
    ana.reload()
    party.tap(ana, "I am Ana")
    party.tap(table, "Purple")
    party.tap(table, "Start the timer")
    party.wait(PAST_THE_DING_MS)
    expect(ana.locator(".secret")).to_be_visible()
    is_cut.append(True)
    party.draw(table, CORNERS)
    party.draw(ana, CORNERS)
    party.wait(6000)
    party.draw(ana, [[(1, 1), (99, 99)]])
    party.wait(2000)
    expect(ana.locator("#link-state")).to_contain_text("Your last move is on its way")
    assert match_of(party).doodle(0) is None
    is_cut.clear()
    party.wait(8000)
    expect(ana.locator(".own")).to_be_visible()
    assert is_near(match_of(party).doodle(0), CORNERS)


def test_a_phone_that_slept_through_the_ding_is_offered_its_own_go(night):
    party, _, ana, _ = at_the_ding(night)
    party.pages.remove(ana)
    ana.evaluate("() => { sessionStorage.clear(); Storage.prototype.setItem = () => {}; }")
    party.wait(8000)
    ana.reload()
    party.pages.append(ana)
    party.wait(250)
    expect(ana.locator(".secret")).to_be_hidden()
    party.tap(ana, "Have my go now")
    party.tap(ana, "Start the timer")
    party.wait(PAST_THE_DING_MS)
    expect(ana.locator(".secret")).to_be_visible()


def test_the_laptop_alone_needs_only_the_keyboard(night):
    party = night()
    table = party.table(LAPTOP)

    def press(*keys):
        for key in keys:
            table.keyboard.press(key)
            party.heard(table)
            party.wait(500)

    press("Enter")
    for name in ("Ana", "Ben"):
        table.keyboard.type(name)
        press("Enter")
    press("Enter", "Enter", "o", "u", "p")
    for _ in range(3):
        press(" ")
        party.wait(PAST_THE_DING_MS)
        table.keyboard.down("ArrowRight")
        party.wait(500)
        table.keyboard.up("ArrowRight")
        press("Enter")
    match = match_of(party)
    assert (match.names, match.game.phase) == (("Ana", "Ben", "Yellow"), engine.GUESSING)
    assert strokes_of(match.doodle(0))[0][-1] == pytest.approx((480, 220), abs=12)
    press("Enter", "3", match.game.tokens[2][2].lower(), "F1")
    expect(table.get_by_role("dialog")).to_contain_text("Lay out the cards")
    press("Escape", "Escape")
    assert match.game.tokens[0][2] == match.game.tokens[2][2]
    expect(table.get_by_role("button", name="Resume sketch")).to_be_focused()


def test_a_name_being_typed_at_the_table_stays_while_guests_come_and_go(night):
    party = night("sketch", "--lan")
    table = party.table(LAPTOP)
    table.get_by_label("Name of player 3").press_sequentially("Gra")
    party.heard(table)
    ana, _ = party.phone("Ana"), party.phone("Ben")
    for label in ("Seats", "Take Ana off"):
        party.tap(ana, label)
    expect(table.get_by_role("textbox")).to_have_count(2)
    table.keyboard.type("ndma")
    party.tap(table, "Start")
    assert match_of(party).names == ("Grandma", "Ben")


def test_a_double_click_acts_once(night):
    party = night("sketch", "--mode", "table", "--names", "Ana", "Ben", "Cy")
    table = party.table(LAPTOP)
    for label in ("Purple", "We used our own timer", "Score the drawings"):
        party.tap(table, label)
    table.get_by_role("button", name="Score it").click()
    party.heard(table)
    table.get_by_role("button", name="Score it").click()
    party.heard(table)
    assert match_of(party).game.turn == 1


def test_a_file_of_phrases_is_loaded_at_the_table(night):
    party = night("sketch")
    table = party.table(LAPTOP)
    party.tap(table, "Your own")
    table.get_by_role("textbox").last.fill("\n".join("abcdefgh"))
    party.tap(table, "Done")
    expect(table.get_by_role("dialog")).to_contain_text("Read 4 cards from your list")
    table.get_by_role("textbox").last.fill("\n".join("abcdefghij"))
    table.keyboard.press("Escape")
    party.tap(table, "Usual")
    party.tap(table, "Your own")
    expect(table.get_by_role("dialog")).to_contain_text("Read 5 cards from your list")
    content = "\n".join(f"Zoë’s <i>{number}" for number in range(14)).encode("utf-16")
    table.locator("[type=file]").set_input_files(
        {"name": "ours.txt", "mimeType": "text/plain", "buffer": content}
    )
    expect(table.locator(".read td").first).to_have_text("Zoë’s <i>0")
    table.locator("[type=file]").set_input_files(
        {"name": "big.txt", "mimeType": "text/plain", "buffer": bytes(5_000_001)}
    )
    expect(table.locator("#notice")).to_contain_text("big.txt is over 5 MB")


def test_the_table_plays_the_rounds_tones_and_a_phone_is_silent(night):
    party = night("sketch", "--lan", "--names", "Ana", "Ben")
    table, ana = party.table(LAPTOP), party.phone("Ana")
    for page in party.pages:
        page.evaluate(
            "() => { window.pitches = []; AudioParam.prototype.setValueAtTime = (hz) => pitches.push(hz); }"
        )
    party.tap(table, "Purple")
    party.tap(table, "Start the timer")
    party.wait(9000)
    pitches = table.evaluate("pitches")
    assert (pitches[:4], len(pitches), ana.evaluate("pitches")) == (
        [2000, 2000, 2000, 4000],
        3 + 30 + 100,
        [],
    )


def test_every_screen_of_the_sketch_game_passes_axe_and_fits(night, user_folder):
    user_folder.mkdir()
    (user_folder / "house-rules.toml").write_text("[sketch]\nfinish = 5")
    party = night("--lan")
    table, phones = party.table(LAPTOP), [party.phone(LONG, UPRIGHT), party.phone("Ben", SIDEWAYS)]
    party.phone()
    check_screens(party)
    party.pages.pop()
    for label in (
        "New sketch game",
        "Your own",
        "Done",
        "Add a player",
        "Start",
        "Players",
        "Done",
        "Orange",
    ):
        party.tap(table, label)
        check_screens(party)
    party.tap(table, "Start the timer")
    party.wait(PAST_THE_DING_MS)
    for page in party.pages:
        party.draw(page, CORNERS)
    check_screens(party)
    party.wait(6500)
    check_screens(party)
    party.tap(table, "I’m Yellow")
    match = match_of(party)
    for seat, page in enumerate([*phones, table]):
        for artist in {0, 1, 2} - {seat}:
            party.tap(page, match.phrase(match.game.hands[artist]))
        check_screens(party)
        party.tap(page, "Done")
    party.tap(table, "Show the answer")
    check_screens(party)
    party.host.wait(30_000)
    expect(table.locator(".summary")).to_be_visible()
    check_screens(party)
    party.tap(table, "See who won")
    check_screens(party)


def test_every_screen_of_the_mystery_passes_axe_and_fits(night):
    party = night(*SHORT, "--lan", "--names", LONG, "Ben", "Cy")
    table = party.table(LAPTOP)
    party.phone(LONG), party.phone("Ben", SIDEWAYS), party.phone("Latecomer")
    party.tap(table, "Pace")
    director, checked = party.host.room.scene.director, set()
    while not match_of(party).is_over():
        party.host.wait(5000, lambda: director.prompt)
        if prompt := director.prompt:
            if (kind := (prompt.moves[0][0], bool(director.duel))) not in checked:
                checked.add(kind)
                check_screens(party)
            party.host.portal.call(director.answer, prompt.moves[-1])
    assert len(checked) == 5
    expect(table.locator(".solved")).to_be_visible()
    check_screens(party)
