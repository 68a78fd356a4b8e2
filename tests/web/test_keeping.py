"""What a reload, a second tab, the setting of the clock and a day away must leave alone."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

HOUR_MS = 3_600_000
SAME_LUCK = "crypto.getRandomValues = (numbers) => numbers;"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
SHOWN = """() => ["#stage", "#second"].map((part) => document.querySelector(part).innerText).join()"""


def set_clock(tab, by_ms):
    tab.context.clock.set_system_time((tab.page.evaluate("Date.now()") + by_ms) / 1000)
    return tab.wait(1)


@pytest.mark.parametrize(
    "game", ["bank:3x40s%2B2s:overtime", "sand:20s%2Bwheel:5:deck", "dice:d28:deck", "new-game", "hot-potato"]
)
def test_a_disturbed_game_is_the_same_as_one_left_alone(visit, game):
    chance = random.Random(game)
    calm, disturbed = (visit(f"#game={game}", script=SAME_LUCK) for _ in range(2))
    for step in range(14):
        pause, length = chance.choice([300, 2100, 7300, 24 * HOUR_MS + 300]), chance.choice([50, 50, 1200])
        upset = chance.choice(["reload", "second tab", "forward", "back"])
        calm.press(length).leap(pause).wait(1)
        disturbed.press(length)
        if upset == "reload":
            disturbed.reload(after_ms=pause).wait(1)
        elif upset == "second tab":
            first, disturbed = disturbed, disturbed.leap(pause).wait(1).second_tab("")
            first.page.close()
        else:
            set_clock(disturbed, HOUR_MS if upset == "forward" else -HOUR_MS).reload(after_ms=pause)
        assert disturbed.reload().page.evaluate(SHOWN) == calm.reload().page.evaluate(SHOWN), (step, upset)


def test_a_sleep_counts_although_the_pages_own_clock_stood_still(visit):
    tab = visit("#game=boggle").press()
    tab.page.evaluate(HIDE, True)
    set_clock(tab, 60_000).page.evaluate(HIDE, False)
    expect(tab.headline).to_have_text("2:00")


def test_two_tabs_have_one_game(visit):
    one = visit("#game=chess").press().leap(30_000)
    other = one.second_tab("#game=chess").click("Pause")
    expect(one.headline).to_have_text("Paused")
    assert one.leap(60_000).figures() == other.figures() == ["9:30", "10:00"]

    tabs, called = [tab.go("#game=dice:d6:deck") for tab in (one, other)], []
    for turn in range(6):
        expect(tabs[turn % 2].status).to_contain_text(f"{6 - turn} of 6 left")
        called.append(tabs[turn % 2].spin())
    assert sorted(called) == list("123456")


def test_the_bare_address_opens_the_game_last_played(visit):
    tab = visit("#game=chess").press().leap(30_000).go("#games")
    assert tab.second_tab("").figures() == ["9:30", "10:00"]


@pytest.mark.parametrize("junk", ["{}", "[null, 3]", "7", '"text"', "{"])
def test_it_starts_whatever_is_in_storage(visit, junk):
    keys = [f"ringleader/{n}/{key}" for n in (1, 2) for key in ("recent", "own", "shelf", "options", "clock")]
    tab = visit(script=f"for (const key of {keys}) localStorage[key] = {junk!r};")
    expect(tab.press().wait(200).status).to_contain_text("Get ready")
    tab.go("#games").go("#setup")


def test_a_browser_that_stores_nothing_still_plays(visit):
    tab = visit("#game=coin", script="Storage.prototype.setItem = () => { throw new Error('full'); };")
    expect(tab.alert).to_contain_text("keeps nothing")
    assert tab.spin() in ("Heads", "Tails")


@pytest.mark.parametrize("version", [1, 2])
def test_what_each_version_kept_opens(visit, version):
    kept = Path(__file__).with_name(f"storage-v{version}.json").read_text()
    fill = f"for (const [key, value] of Object.entries({kept})) localStorage[key] = JSON.stringify(value);"
    tab = visit("#setup", script=f"if (!localStorage.length) {{ {fill} }}").reload()
    expect(tab.page.locator("#order b")).to_have_text(["Boggle", "Supper", "Sound"])
    expect(tab.follow("Back to the game").status).to_contain_text("Paused")
    assert tab.figures() == ["9:30", "9:50"]
    expect(tab.page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    expect(tab.follow("Games").page.get_by_role("link", name="Supper")).to_be_visible()
    assert tab.page.evaluate("Object.keys(localStorage).filter((key) => key.includes('/1/'))") == []


def load_file(tab, path):
    with tab.page.expect_file_chooser() as chooser:
        tab.go("#games").click("Load a file")
    chooser.value.set_files(path)
    return tab


def test_own_games_move_to_another_browser_in_a_file(visit):
    old = visit("#game=wheel:3:deck&title=Class&label=Ines&label=Tobi&label=Lu")
    called = old.spin()
    old.go("#game=chess").press().leap(30_000).click("Pause")
    with old.page.expect_download() as download:
        old.go("#games").click("Save mine to a file")
    new = load_file(visit("#game=sand:7min").go("#game=chess").leap(35_000), download.value.path())
    expect(new.alert).to_have_text("Added 2 games.")
    assert new.go("#game=chess").figures() == ["9:30", "10:00"]
    expect(load_file(new, download.value.path()).alert).to_have_text(
        "Added 0 games. Kept yours for the other 2."
    )
    expect(new.page.get_by_role("button", name="Remove")).to_have_count(2)
    expect(new.follow("Class").leap(1500).status).to_have_text(f"{called}2 of 3 left.")


def test_version_1_of_the_file_opens_and_any_other_file_is_refused(visit, tmp_path):
    tab = load_file(visit(), Path(__file__).with_name("games-v1.json"))
    expect(tab.alert).to_have_text("Added 1 game.")
    for content, why in ((b"\xff\xd8", "no games in it"), (b"[]" * 3_000_000, "over 5 MB")):
        (tmp_path / "other.json").write_bytes(content)
        expect(load_file(tab, tmp_path / "other.json").alert).to_contain_text(why)
