"""Plays the sketch game through its screens, with any mix of browsers."""

from ringleader.rules.sketch import game as engine

DOODLE = "M10,20 300,40M5,5"
COUNT_IN_MS = 3000


def holder(party, seat):
    token = party.room.seats.token_of(party.match.names[seat])
    return next((each for each in party.browsers if token in each.cookies.values()), party.table)


def pad(browser):
    return next(iter(browser.all("#pad[data-hands-in]")), None)


def hand_in(browser, doodle=DOODLE):
    return browser.move(pad(browser)["data-hands-in"], doodle)


def start_heat(party):
    """Whoever must read does, and the table's puck is tapped. It is then just past the ding."""
    for browser in party.browsers:
        while label := next(filter(browser.offers, ("I’m ", "Show my phrase", "Got it: hide")), None):
            browser.tap(label)
    party.until(lambda: party.room.puck.at_rest)
    assert any(browser.offers("Start the timer") for browser in party.browsers)
    party.table.press_puck()
    party.wait(COUNT_IN_MS)


def draw_all(party):
    if party.match.game.phase == engine.CHOOSING:
        party.table.tap("Purple")
    while party.match.game.phase == engine.DRAWING:
        start_heat(party)
        party.until(lambda: not party.room.scene.is_timed, 61_000)
        for browser in list(filter(pad, party.browsers)):
            hand_in(browser)


def guess_all(party):
    """Everybody is right about every drawing."""
    game = party.match.game
    for seat in party.match.seats:
        if seat in party.match.absent:
            continue
        browser = holder(party, seat)
        if browser.offers(cover := f"I’m {party.match.names[seat]}:"):
            browser.tap(cover)
        for artist in party.match.seats:
            if artist != seat and party.match.doodle(artist) is not None:
                browser.tap_first(f'.cards [data-key="{game.tokens[artist][artist].lower()}"]')
        browser.tap("Done")


def reveal_all(party):
    while not party.table.all(".summary"):
        party.wait(1000)


def whole_round(party):
    draw_all(party)
    guess_all(party)
    reveal_all(party)
    return party.match
