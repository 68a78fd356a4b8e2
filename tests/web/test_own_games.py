"""Making, changing and removing one's own games."""

from urllib.parse import unquote

from playwright.sync_api import expect

FORMS = [
    ("Timer", {"time0-minutes": "1", "time0-seconds": "30"}, "sand:90s"),
    ("Timer", {"die": "One die"}, "sand:2min+dice:d6"),
    ("Turn clock", {"players": "5"}, "turns:5x2min"),
    ("Turn clock", {"uneven": True, "time1-minutes": "3"}, "turns:2min/3min"),
    ("Chess clock", {"extra": "3", "delay": "A delay"}, "bank:2x2min+3s:delay"),
    ("Chess clock", {"overtime": True}, "bank:2x2min:overtime"),
    ("Hot potato", {}, "potato:20s-2min"),
    ("Sketch round", {"seconds": "15"}, "timer&seconds=15"),
    ("Dice", {"dice": "D20, d6 d100"}, "dice:d20/d6/d100"),
    ("Dice", {"dice": "5d6; 3d10, 1D20 + 4, 2d6+d8, 2 d6"}, "dice:5d6/3d10/d20+4/2d6+d8/2d6"),
    ("Dice", {"deck": True}, "dice:2d6:deck"),
    ("Wheel", {"colours": "Red, blue"}, "wheel:8:red/blue"),
    ("Wheel", {"names": "Tea, Rice & peas"}, "wheel:2&label=Tea&label=Rice+&+peas"),
    ("Name picker", {"names": "Ines\nLu", "title": "Class"}, "wheel:2:deck&title=Class&label=Ines&label=Lu"),
]
MISTAKES = [
    ("Timer", {"time0-minutes": "0"}, "from 5 seconds to 3 hours"),
    ("Hot potato", {"shortest-minutes": "3"}, "first time the shorter"),
    ("Sketch round", {"seconds": "0"}, "seconds to draw"),
    ("Dice", {"dice": "many"}, "such as 2d6"),
    ("Dice", {"dice": "13d6"}, "from 1 to 12"),
    ("Dice", {"dice": "5d6", "deck": True}, "Untick No repeats"),
    ("Wheel", {"names": ",".join("n" * 25)}, "choose Name picker"),
    ("Name picker", {"names": ",".join("n" * 101)}, "room for 100"),
    ("Name picker", {"names": "a\n" + "b" * 41}, "Shorten it to 40"),
    ("Name picker", {"names": "a" * 20_001}, "over 20,000 characters"),
]
THREE = ["Ines Marsh", "Tobi Okoro", "Lu Vance"]
INVERTED = ["Marsh, Ines", "Okoro, Tobi", "Vance, Lu"]
SIX = ["Ines", "Tobi", "Lu", "Pia", "Omar", "Wren"]
PASTED = {
    "Ines\tMarsh\r\nTobi\tOkoro\r\nLu\tVance\r\n": THREE,
    "1.\tInes Marsh\n2.\tTobi Okoro\n3.\tLu Vance": THREE,
    "1. Ines Marsh \n\n2) Tobi Okoro\n• Lu Vance\n": THREE,
    "No.\tPupil\n1\tInes Marsh\n2\tTobi Okoro\n3\tLu Vance": THREE,
    "First\tLast\nInes\tMarsh\nTobi\tOkoro\nLu\tVance": THREE,
    "No.,Name,Note\n1,Ines Marsh,late; ill\n2,Tobi Okoro,\n3,Lu Vance,": THREE,
    "Ines Marsh\tF\nTobi Okoro\tM\nLu Vance\tF\nTotal\t3": THREE,
    "Ines Marsh <im@example.org>; Tobi Okoro <to@example.org>; Lu Vance": THREE,
    "Name\nInes Marsh\nTobi Okoro\nLu Vance": THREE,
    "Class 4\n\nFirst name;Last name;House\nInes;Marsh;Oak\nTobi;Okoro;Elm\n;;\nLu;Vance;Oak": THREE,
    "Marsh, Ines; Okoro, Tobi; Vance, Lu": INVERTED,
    "Marsh, Ines\nOkoro, Tobi\nVance, Lu": INVERTED,
    'id,name\nk41,"Marsh, Ines"\nk42,"Okoro, Tobi"\nk43,"Vance, Lu"': INVERTED,
    "Ines, Tobi, Lu,\nPia, Omar, Wren": SIX,
    "Ines, Tobi, Lu\nPia, Omar, Wren": SIX,
    "Soup\nRice, peas\nPie": ["Soup", "Rice, peas", "Pie"],
}
SUPPER = "#game=wheel:2&title=Supper&label=Soup&label=Pizza"


def fill_in(tab, fields):
    for name, value in fields.items():
        field = tab.page.locator(f"form [name={name}]")
        if value is True:
            field.check()
        elif field.evaluate("(field) => field.tagName") == "SELECT":
            field.select_option(label=value)
        else:
            field.fill(value)
    return tab


def make(tab, kind, fields):
    tab.go("#make").page.get_by_role("radio", name=kind, exact=True).check()
    return fill_in(tab, fields)


def change(tab, fields):
    return fill_in(tab.click("Change").shows("make"), fields).click("Save").shows("play")


def playing(tab):
    return unquote(tab.page.url).partition("game=")[2]


def undo(tab):
    return tab.wait(500).click("Undo").page.locator("#title")


def own(tab):
    return tab.go("#games").page.locator("#list li:has(button) b").all_inner_texts()


def test_the_form_makes_each_kind_and_opens_on_it_again_unchanged(visit):
    tab = visit()
    for kind, fields, game in FORMS:
        assert playing(make(tab, kind, fields).click("Play it").shows("play")) == game
        assert playing(change(tab, {})) == game
    assert len(own(tab.reload())) == len(FORMS)
    assert "title" not in playing(make(tab, "Timer", {}).click("Play it").shows("play"))


def test_the_form_opens_on_every_listed_game_unchanged(visit):
    tab = visit("#games")
    links = tab.page.locator("#list a").evaluate_all("(links) => links.map((link) => link.hash)")
    for link in links[:1] + links[3:]:  # the mystery has nothing to change
        tab.go("#edit/" + link.partition("&")[2]).page.evaluate("document.forms[0].requestSubmit()")
        expect(tab.shows("play").page).to_have_url(tab.address + link)


def test_the_form_says_what_is_wrong(visit):
    tab = visit()
    for kind, fields, why in MISTAKES:
        tab.go("#games").page.evaluate("localStorage.clear()")
        make(tab, kind, fields).click("Play it")
        expect(tab.page.locator("#make-verdict")).to_contain_text(why)
        expect(tab.page).to_have_url(tab.address + "#make")


def test_a_pasted_list_is_shown_as_it_was_understood(visit):
    tab = make(visit(), "Name picker", {})
    names = tab.page.locator("#name-list li")
    for pasted, expected in PASTED.items():
        fill_in(tab, {"names": pasted})
        expect(names).to_have_text(expected)
    fill_in(tab, {"names": "Ines\nTobi\nines\nLu"})
    expect(tab.page.locator("#name-count")).to_contain_text("4 names. More than once: ines")
    fill_in(tab, {"names": "Ines\tOak\nTobi\tElm"}).page.get_by_label("Read as").select_option("Column 1")
    assert playing(tab.click("Play it").shows("play")) == "wheel:2:deck&label=Ines&label=Tobi"


def test_scrabble_for_four(visit):
    tab = change(visit("#game=scrabble"), {"players": "4"})
    assert (tab.figures(), tab.page.inner_text("#title")) == (["25:00"] * 4, "Scrabble")


def test_pizza_is_made_twice_as_likely_and_the_change_is_undone(visit):
    tab = visit(SUPPER).click("Change").click("Make Pizza more likely")
    expect(tab.page.locator("#name-list li")).to_have_text(["Soup1 in 3", "Pizza2 in 3"])
    assert playing(fill_in(tab, {"title": "Tea"}).click("Save").shows("play")).startswith(
        "wheel:1/2&title=Tea"
    )
    tab.spin()
    title = tab.page.locator("#title")
    tab.reload(after_ms=86_400_000).page.get_by_role("button", name="Undo").dblclick()
    expect(title).to_have_text("Tea")
    expect(undo(tab)).to_have_text("Supper")
    tab.click("Redo")
    expect(title).to_have_text("Tea")
    expect(undo(tab)).to_have_text("Supper")
    assert own(tab) == ["Supper"]


def test_a_changed_list_keeps_who_was_called_and_leaves_no_twin(visit):
    tab = make(visit(), "Name picker", {"names": "\n".join(SIX[:4]), "title": "Class"}).click("Play it")
    called = [tab.shows("play").spin(), tab.spin()]
    change(tab, {"names": "\n".join(reversed(SIX))})
    assert sorted(called + [tab.spin() for _ in range(4)]) == sorted(SIX)
    tab.page.go_back()
    assert own(tab) == ["Class"]


def test_a_copy_leaves_the_first_and_a_draft_outlasts_a_reload(visit):
    tab = fill_in(visit(SUPPER).click("Change").click("Make Soup more likely"), {"title": "Lunch"})
    assert playing(tab.reload().click("Save a copy").shows("play")).startswith("wheel:2/1&title=Lunch")
    assert own(tab) == ["Lunch", "Supper"]


def test_several_changes_are_undone_in_turn(visit):
    tab = change(change(visit(SUPPER), {"names": "Pie\nRice"}), {"title": "Tea"})
    expect(undo(tab)).to_have_text("Supper")
    undo(tab)
    expect(tab.page.locator("#picture")).to_contain_text("Pizza")


def test_a_change_or_a_copy_never_takes_another_games_place(visit):
    tab = visit("#game=sand:1min&title=Eggs").press().leap(10_000).press().go("#game=sand:2min&title=Eggs")
    expect(change(tab, {"time0-minutes": "1"}).headline).to_have_text("1:00")
    tab.click("Change").click("Save a copy").shows("play")
    assert sorted(own(tab)) == ["Eggs", "Eggs (2)", "Eggs (3)"]
    expect(tab.go("#game=sand:1min&title=Eggs").headline).to_have_text("0:50")


def test_the_same_change_of_a_listed_game_starts_afresh(visit):
    tab = change(visit("#game=chess"), {"time0-minutes": "5"}).press().leap(400_000)
    assert change(tab.go("#game=chess"), {"time0-minutes": "5"}).figures() == ["5:00", "5:00"]
    assert own(tab) == ["Chess"]


def test_another_tab_and_an_old_link_follow_a_change(visit):
    old = "#game=wheel:3:deck&title=Class&label=Ines&label=Tobi&label=Lu"
    tab = visit(old)
    tab.spin()
    change(tab.second_tab(""), {"names": "\n".join(SIX)})
    expect(tab.status).to_contain_text("5 of 6 left")
    expect(tab.go("#game=chess").go(old).status).to_contain_text("5 of 6 left")
    assert own(tab) == ["Class"]


def test_what_was_typed_waits_until_it_is_saved_or_discarded(visit):
    tab = make(visit(SUPPER), "Name picker", {"title": "Class"}).go(SUPPER)
    title = tab.page.get_by_label("Title")
    fill_in(tab.click("Change"), {"title": "Tea"}).go(SUPPER).click("Change").shows("make")
    expect(title).to_have_value("Tea")
    tab.click("Discard").reload()
    expect(title).to_have_value("Supper")
    tab.click("Save").shows("play").go("#make")
    expect(title).to_have_value("Class")


def test_a_new_title_leaves_a_clock_running(visit):
    tab = change(visit("#game=sand:1min").press().leap(10_000), {"title": "Eggs"})
    expect(tab.leap(10_000).headline).to_have_text("0:40")


def test_a_removed_game_is_gone_even_after_back(visit):
    tab = visit(SUPPER)
    tab.spin()
    tab.go("#games").click("Remove Supper").page.go_back()
    expect(tab.shows("play").page.locator("#title")).to_have_text("Sketch timer")
    assert (own(tab), "Pizza" in tab.page.evaluate("JSON.stringify(localStorage)")) == ([], False)


def test_a_double_tap_removes_one_game_and_each_removal_can_be_undone(visit):
    tab = visit("#game=sand:1min&title=Eggs").press().leap(10_000).press().go(SUPPER).go("#games")
    tab.page.get_by_role("button", name="Remove Supper").dblclick()
    expect(tab.page.get_by_role("link", name="Eggs").last).to_be_visible()
    tab.click("Remove Eggs").click("Undo removing Supper").click("Undo removing Eggs")
    assert sorted(own(tab.reload())) == ["Eggs", "Supper"]
    expect(tab.follow("Eggs").shows("play").headline).to_have_text("0:50")
