"""Links, and the search."""

import random
from urllib.parse import quote

from playwright.sync_api import expect

WRONG = {
    "#game=bogle": "no game called “bogle”",
    "#game=": "incomplete",
    "#%E0%A4%A": "incomplete",
    "#constructor": "incomplete",
    "#edit/game=nothing:3": "incomplete or mistyped",
    "#game=sand:9h": "incomplete or mistyped",
    "#game=wheel:3&label=a": "incomplete or mistyped",
    "#game=dice:2d6&label=a&label=b": "incomplete or mistyped",
    "#game=timer&seconds=0": "incomplete or mistyped",
    "#game=dice:d100" + "&label=x" * 101: "incomplete or mistyped",
    "#game=boggle&title=" + "x" * 1_000_000: "over 50,000 characters",
}
SEARCHES = {
    "5 minutes": "Timer, 5 min",
    "5 min": "Timer, 5 min",
    "30 seconds": "Timer, 30 s",
    "1:30": "Timer, 90 s",
    "half an hour": "Timer, 30 min",
    "forty-five seconds": "Timer, 45 s",
    "timer": "Timer, 1 min",
    "chess 5 min": "2 × 5 min",
    "chess": "Chess Chess clock",
    "chess 15+10": "2 × 15 min + 10 s",
    "90 min + 30 s": "2 × 90 min + 30 s",
    "chess 5 min 3 s delay": "2 × 5 min + 3 s delay",
    "1 hour 30": "Timer, 90 min",
    "1-100": "Dice, d100",
    "2d6+3": "Dice, 2d6+3",
    "2d6 + 1d8": "Dice, 2d6+d8",
    "two dice": "Dice, 2d6",
    "roll a die": "Dice, d6",
    "1D20 + 4": "Dice, d20+4",
    "snakes & ladders": "Snakes and Ladders",
    "d&d": "Dungeons & Dragons",
    "5 second rule": "5 Second Rule",
    "flip a coin": "Coin toss",
    "pizza or soup?": "pizza or soup",
}
REFUSALS = """async (addresses) => {
  const [{ gameAt }, { reasonOf }] = [await import("./js/games.js"), await import("./js/dom.js")];
  const refusal = (address) => { try { return gameAt(address) && ""; } catch (e) { return reasonOf(e); } };
  return addresses.map(refusal);
}"""


def shared(tab):
    expect(tab.click("Share this game").alert).to_contain_text("copied")
    return tab.page.evaluate("navigator.clipboard.readText()").removeprefix(tab.address)


def test_a_link_that_is_cut_anywhere_is_refused(visit):
    tab = visit(permissions=["clipboard-read", "clipboard-write"])
    for address in ("#game=catan-deck", "#game=dice:d20%2B15", "#game=wheel:2&label=Crème&label=Tea+for+2."):
        link = shared(tab.go(address))
        assert (link[-1].isalnum(), tab.page.url) == (True, tab.address + link)
        *cut, whole = tab.page.evaluate(REFUSALS, [link[:end] for end in range(2, len(link) + 1)])
        assert (whole, {why[:23] for why in cut}) == ("", {"This link is incomplete"})


def test_a_wrong_link_says_why_and_is_not_kept(visit):
    tab = visit("#game=bogle")
    for address, why in WRONG.items():
        tab.go("#games").page.goto(tab.address + address)
        expect(tab.shows("wrong").page.locator("#why")).to_contain_text(why)
    expect(
        tab.follow("Choose a game").shows("games").page.get_by_role("button", name="Remove")
    ).to_have_count(0)


def test_version_1_of_the_links_plays(visit):
    tab = visit()
    typed = {
        "Boggle": "Boggle",
        "life": "Life",
        "D%26D": "Dragons",
        "bank:2x5min+3s": "+ 3 s",
        "DICE:2D6": "2d6",
        "timer&seconds=15": "15 s",
        "wheel:2&title=Supper&label=Soup&label=Pizza": "Supper",
        "boggle&seconds=15": "Timer, 15 s",
    }
    for game, words in typed.items():
        expect(tab.go(f"#game={game}").page.locator("hgroup")).to_contain_text(words)
    expect(tab.headline).to_have_text("0:15")


def test_labels_stay_text_in_any_script(visit):
    labels = ["<img src=x onerror=alert(1)>", "</text><b>&amp;", "שלום", "日本語", "😀 \\ \" '"]
    rest = f"&title={quote('<i>ours</i>')}" + "".join(f"&label={quote(label)}" for label in labels)
    tab = visit("#game=wheel:5:deck" + rest)
    assert sorted(tab.spin() for _ in labels) == sorted(labels)
    expect(tab.go("#game=wheel:5" + rest).page.locator("#picture")).to_contain_text("日本語")
    expect(tab.page.locator("#title")).to_have_text("<i>ours</i>")
    expect(tab.click("Change").shows("make").page.locator("section img[src=x], section i")).to_have_count(0)


def test_a_mangled_link_is_played_or_refused_in_plain_words(visit):
    chance, addresses = random.Random(1), []
    specs = [
        "sand:2min+dice:d6",
        "turns:5x2min",
        "bank:2x2min+3s:delay",
        "potato:20s-2min",
        "wheel:3/1:red/blue",
    ]
    for _ in range(600):
        letters = list(chance.choice([*specs, "dice:d20+5/2d6", "dice:2d6:deck"]))
        for _ in range(chance.randint(1, 3)):
            letters[chance.randrange(len(letters))] = chance.choice([*":+/-.xd09 \0٣é😀", "", "9" * 30])
        addresses.append(
            "#game=" + quote("".join(letters)) + chance.choice(["", "&seconds=20", "&seconds=x"])
        )
    starts = {why[:16] for why in visit().page.evaluate(REFUSALS, addresses)}
    assert starts == {"", "This link is inc", "There is no game"}


def test_the_search_offers_what_was_meant_first(visit):
    tab = visit("#games")
    search = tab.page.get_by_label("Search the games", exact=True)
    for typed, first in SEARCHES.items():
        search.fill(typed)
        expect(tab.page.locator("#list a").first).to_contain_text(first)
    search.fill("5 min")
    expect(tab.page.locator("#list")).not_to_contain_text("25 min")
    search.press("Enter")
    expect(tab.shows("play").headline).to_have_text("5:00")
