"""Set up a puck: the list, what a save changes, and what goes wrong on the cable."""

import io
import re
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from playwright.sync_api import expect

from ringleader import __version__
from ringleader_host.faceplate import pages
from ringleader_host.usb import ports
from tests.web.setting_up import (
    CLASSIC,
    QuickPuck,
    box,
    choose_ours,
    connect,
    menu,
    outcome,
    plan,
    plugged_in,
    review,
    save,
    tick,
)

AXE = Path(__file__).parent / "node_modules/axe-core/axe.min.js"
FOUR = {
    "shelf": "dice:2d6,bank:2x10min,sand:1min,wheel:10",
    "presets": "catan,chess,taboo,game-of-life",
    "game": "dice:2d6",
}
FOUR_TITLES = ["Catan", "Chess", "Taboo", "The Game of Life"]
WHEELS = [f"#game=wheel:3&title={title}&label=A&label=B&label={title}" for title in ("Chores", "Supper")]
TIMERS = [f"#game=timer&seconds={seconds}&title={title}" for seconds, title in ((15, "Quick"), (30, "Slow"))]
NO_PRINTER = "window.print = () => { window.printed = true; };"


def test_games_are_ticked_ordered_kept_and_tried(visit):
    tab = choose_ours(visit("#setup")).reload()
    assert menu(tab) == ["Boggle", "Twister", "Sound"]
    expect(tab.click("Try it on screen").shows("try").headline).to_have_text("3:00")
    expect(tab.page.locator("#face")).to_contain_text("Twister")
    expect(tab.press(3500).status).to_contain_text("Menu")
    expect(tab.headline).to_have_text("Twister")
    assert tab.press(1500).spin().startswith(("Left", "Right"))


def test_a_double_tap_removes_one_game_which_can_be_put_back(visit):
    tab = visit("#setup")
    tab.page.get_by_role("button", name="Remove Mystery spinner").dblclick()
    assert menu(tab) == [CLASSIC[0], *CLASSIC[2:]]
    tab.page.get_by_role("button", name="Put back Mystery spinner").dblclick()
    assert menu(tab) == CLASSIC


def test_a_game_ticked_before_connecting_joins_the_pucks_own_and_can_be_undone(visit):
    puck = QuickPuck(**FOUR)
    tab = connect(tick(plugged_in(visit, puck), "Boggle"))
    expect(box(tab, "Boggle")).to_be_checked()
    assert (menu(tab), review(tab), puck.saves) == ([*FOUR_TITLES, "Boggle"], {"Add": "Boggle"}, [])
    save(tab)
    assert puck.saves == [{"shelf": FOUR["shelf"] + ",sand:3min", "presets": FOUR["presets"] + ",boggle"}]
    assert review(tab) == {}
    assert "Undone" in outcome(tab, "Undo")
    assert (menu(tab), vars(puck.settings)) == (FOUR_TITLES, vars(puck.settings) | FOUR)
    assert len(tab.page.evaluate("pickers")) == 1


def test_every_change_is_told_first(visit):
    puck = QuickPuck(**FOUR)
    tab = tick(connect(plugged_in(visit, puck)).click("Remove Catan"), "Ludo")
    tab.page.get_by_label("Place of Taboo").select_option("1")
    tab.page.locator("#dial-size").select_option("8")
    assert review(tab) == {
        "Add": "Ludo",
        "Remove": "Catan",
        "Reorder": "The menu, as in step 3",
        "Switch to": "Taboo",
        "Spinner": "1 to 8 instead of 1 to 6",
    }
    save(tab)
    assert (puck.settings.game, puck.settings.dial, puck.settings.presets) == (
        "sand:1min",
        8,
        "chess,taboo,game-of-life,ludo",
    )
    outcome(tab, "Undo")
    assert (puck.settings.game, puck.settings.dial, menu(tab)) == ("dice:2d6", 6, FOUR_TITLES)


@pytest.mark.parametrize(
    ("settings", "titles"),
    [
        (
            {"leds": 32, "shelf": "wheel:30,dice:d6", "presets": "bingo,ludo", "game": "wheel:30"},
            ["Wheel of 30", "Ludo"],
        ),
        (
            {
                "leds": 16,
                "shelf": "dice:d20,wheel:16",
                "presets": "dungeons-and-dragons,twister",
                "game": "sand:7s",
            },
            ["Dungeons & Dragons", "Twister"],
        ),
        (
            {
                "shelf": "bank:2x10min",
                "presets": "chess,taboo",
                "game": "bank:2x15min",
                "slot": "bank:2x10min",
            },
            ["Chess"],
        ),
    ],
)
def test_what_the_page_would_not_have_chosen_stays(visit, settings, titles):
    puck = QuickPuck(**settings)
    tab = connect(plugged_in(visit, puck))
    assert (menu(tab), review(tab)) == (titles, {})
    assert review(connect(tick(tab, "Boggle").reload())) == {"Add": "Boggle"}
    save(tab)
    assert puck.saves == [
        {"shelf": settings["shelf"] + ",sand:3min", "presets": settings["presets"] + ",boggle"}
    ]


def test_a_switch_of_game_is_listed_first_even_if_the_puck_was_played_meanwhile(visit):
    puck = QuickPuck(**FOUR)
    tab = connect(plugged_in(visit, puck)).click("Remove Chess")
    puck.settings.game, puck.settings.slot = "bank:2x15min", "bank:2x10min"
    assert "has been played since" in outcome(tab, "Save to puck")
    assert (puck.saves, review(tab)) == ([], {"Remove": "Chess", "Switch to": "Catan"})
    save(tab)
    outcome(tab, "Undo")
    assert [each["game"] for each in puck.saves] == ["dice:2d6", "bank:2x10min"]


def test_a_changed_game_keeps_its_name_and_stays_in_use(visit):
    puck = QuickPuck(**FOUR)
    tab = plugged_in(visit, puck, own=["#game=wheel:2:deck&title=Class&label=Ines&label=Lu"])
    save(tick(connect(tab), "Class"))
    puck.settings.game = "wheel:2:deck"
    tab.go("#games").click("Change Class").page.fill("#names", "Ines\nLu\nPia")
    tab.click("Save").shows("play").go("#setup").reload()
    assert review(connect(tab)) == {"Change": "Class (Picker of 3)", "Switch to": "Class"}


def test_names_that_the_line_cant_carry_stay(visit):
    puck = QuickPuck(shelf="wheel:4", presets="\u00fcbung", game="wheel:4")
    save(tick(connect(plugged_in(visit, puck)), "Boggle"))
    assert puck.saves == [{"shelf": "wheel:4,sand:3min"}]


def test_a_small_ring_names_the_game_that_needs_more(visit):
    puck = QuickPuck(leds=12)
    tab = tick(connect(plugged_in(visit, puck)), "Twister")
    expect(tab.page.locator("#review-summary")).to_contain_text(
        "Twister needs 16 lights, and this ring has 12"
    )
    expect(tab.page.get_by_role("button", name="Save to puck")).to_be_disabled()
    tab.page.locator("#ring-size").select_option("16")
    expect(tab.page.locator("#review-summary")).to_contain_text("This puck is set for 12 lights")


def test_a_small_ring_takes_a_games_earlier_tool_if_that_fits(visit):
    tab = tick(visit("#setup"), "Scattergories")
    for leds, spec, labels in (("12", "sand:3min", 0), ("24", "sand:3min+wheel:20:deck", 20)):
        tab.page.locator("#ring-size").select_option(leds)
        game = plan(tab)["games"][3]
        assert (game["spec"], len(game["labels"])) == (spec, labels)
        assert tab.page.locator("#order li").count() == len(CLASSIC) + 1


def test_a_game_for_a_larger_ring_than_the_pages_can_be_tried(visit):
    tab = connect(plugged_in(visit, QuickPuck(leds=32, shelf="wheel:30,sound", game="wheel:30")))
    expect(tab.click("Try it on screen").page.locator("#ring i")).to_have_count(32)
    expect(tab.page.locator("#face")).to_contain_text("30")


@pytest.mark.parametrize("title", ["Chores", "Supper"])
def test_of_two_like_wheels_the_one_that_was_sent_is_read(visit, title):
    tab = save(tick(connect(plugged_in(visit, QuickPuck(**FOUR), own=WHEELS)), title))
    tab.page.evaluate("for (const key of ['shelf', 'puck']) localStorage.removeItem(`ringleader/1/${key}`)")
    assert menu(connect(tab.reload())) == [*FOUR_TITLES, title]


def test_a_puck_has_one_sketch_time_which_goes_with_its_game(visit):
    puck = QuickPuck()
    tab = tick(connect(plugged_in(visit, puck, own=TIMERS)), "Quick", "Slow")
    expect(tab.page.locator("#review-summary")).to_contain_text("A puck has one time")
    box(tab, "Slow").uncheck()
    assert review(tab) == {"Add": "Quick", "Sketch timer": "15 s instead of 6 s"}
    box(connect(save(tab).reload()), "Quick").uncheck()
    save(tab)
    assert puck.saves == [{"seconds": "15"}, {"seconds": "6"}]


def test_another_tabs_choice_is_shown_and_what_is_shown_is_saved(visit):
    puck = QuickPuck(**FOUR)
    tab = tick(connect(plugged_in(visit, puck)), "Boggle")
    tick(tab.second_tab("#setup"), "Twister")
    expect(tab.page.locator("#review")).to_contain_text("Boggle, Twister")
    save(tab)
    assert puck.settings.presets == FOUR["presets"] + ",boggle,twister"


def test_a_save_can_be_undone_after_a_reload(visit):
    puck = QuickPuck(**FOUR)
    tab = connect(plugged_in(visit, puck)).click("Remove Chess")
    save(tab)
    assert "Undone" in outcome(connect(tab.reload()), "Undo")
    assert puck.settings.shelf == FOUR["shelf"]


def test_a_slip_on_the_ring_leaves_the_build(visit):
    page = visit("#setup").page
    for leds in ("16", "24"):
        page.locator("#ring-size").select_option(leds)
    expect(page.locator("#build")).to_have_value("Carrier puck")


def test_a_large_picker_prints_its_names_and_shares_its_deck_with_no_other(visit):
    names = "".join(f"&label=Pupil+{number}" for number in range(25))
    classes = [f"#game=dice:d26:deck&title={title}{names}&label={title}" for title in ("Oak", "Elm")]
    tab = tick(plugged_in(visit, QuickPuck(), own=classes, script=NO_PRINTER), "Oak")
    outcome(tab, "Print the faces")
    assert "26. Oak" in list(pypdfium2.PdfDocument(tab.page.pdf()))[-1].get_textpage().get_text_bounded()
    expect(tick(tab, "Elm").page.locator("#menu-problem")).to_contain_text("can’t tell “Oak” from “Elm”")


def test_the_trial_and_the_faces_have_the_pucks_ring_and_dial(visit):
    tab = connect(plugged_in(visit, QuickPuck(leds=16, dial=8), script=NO_PRINTER))
    assert [plan(tab)["settings"][key] for key in ("leds", "dial")] == ["16", "8"]
    outcome(tab, "Print the faces")
    printed = tab.page.locator("#sheets").inner_html()
    for select, value in (("#dial-size", "6"), ("#ring-size", "24")):
        tab.page.locator(select).select_option(value)
        assert "One face" in outcome(tab, "Print the faces")
        assert printed != (printed := tab.page.locator("#sheets").inner_html())
    connect(tab).click("Try it on screen")
    expect(tab.page.locator("#ring i")).to_have_count(16)


def test_a_puck_with_no_ring_gets_cards_and_keeps_its_dial(visit):
    tab = connect(plugged_in(visit, QuickPuck(leds=25, shape="lamp", dial=12), script=NO_PRINTER))
    expect(tab.page.locator("#ticks label", has_text="Twister")).to_contain_text("Needs a ring")
    assert "A card of its sounds" in outcome(tick(tab, "Coin toss"), "Print the cards")
    assert tab.page.locator("#sheets .key").last.text_content() == "Coin tossHeadsTails"
    assert (tab.page.locator("#sheets svg").count(), plan(save(tab))["settings"]["dial"]) == (1, "12")


def test_counting_is_saved_to_a_puck_with_a_ring_and_adds_the_cards(visit):
    tab = connect(plugged_in(visit, puck := QuickPuck(), script=NO_PRINTER))
    tab.page.get_by_label("count results in beeps").check()
    assert list(review(tab)) == ["Counting in beeps"]
    outcome(save(tab), "Print the faces")
    assert (puck.saves, tab.page.locator("#sheets > svg").count()) == ([{"counting": "on"}], 2)
    assert "Undone" in outcome(tab, "Undo")
    expect(tab.page.get_by_label("count results in beeps")).not_to_be_checked()


def test_a_smaller_ring_takes_a_smaller_dial_and_says_if_it_has_no_face(visit):
    tab = visit("#setup")
    tab.page.locator("#dial-size").select_option("12")
    tab.page.locator("#ring-size").select_option("13")
    assert plan(tab)["settings"]["dial"] == "6"
    expect(tab.page.locator("#faces-for")).to_contain_text("but not 13")


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        ("1\thello\t1\t1.2.0\n", f"has Ringleader 1.2.0, and the page needs {__version__}"),
        ("", "Nothing answered"),
        (None, "The cable came out, and nothing on the puck has changed"),
    ],
)
def test_other_pucks_and_a_cable_pulled_while_reading_are_explained(visit, answer, why):
    tab = plugged_in(visit, lambda text: answer if "hello" in text else "")
    tab.patience_step = 1000 if answer == "" else 0
    for _ in range(2):  # so the port was freed
        assert why in outcome(tab, "Connect a puck")
    assert menu(tab) == CLASSIC


def test_connecting_during_a_save_and_a_cable_pulled_then_are_explained(visit):
    puck, cable = QuickPuck(), {"is in": True, "is slow": True}

    def exchange(text):
        if not cable["is in"]:
            return None
        return "" if "save" in text and cable["is slow"] else puck(text)

    tab = tick(connect(plugged_in(visit, exchange)), "Boggle").click("Save to puck")
    assert "still saving" in outcome(tab, "Connect a puck")
    cable["is in"] = False
    expect(tab.page.get_by_text("either its old games or all the new")).to_be_visible()
    cable |= {"is in": True, "is slow": False}
    save(tab)
    assert puck.settings.presets == "boggle"


def test_the_picker_lists_micropythons_boards_or_else_every_port(visit):
    tab = plugged_in(visit, QuickPuck())
    for fault, whys in (("pick", ["No puck was picked"]), ("open", ["else is using it", "dialout"])):
        tab.page.evaluate("(fault) => { window.serialFault = fault; }", fault)
        assert all(why in outcome(tab, "Connect a puck") for why in whys)
    tab.page.evaluate("window.serialFault = ''")
    assert "Connected" in outcome(tab, "Not listed? Show every port")
    first, *_, last = tab.page.evaluate("pickers")
    assert {each["usbVendorId"] for each in first["filters"]} == set(ports.MICROPYTHON_IDS)
    assert ({"usbVendorId": 0x2E8A, "usbProductId": 5} in first["filters"], last) == (True, {})


def test_a_browser_without_serial_ports_is_told_which_have_them(visit):
    tab = visit("#setup", script="delete Navigator.prototype.serial")
    expect(tab.page.locator("#no-serial")).to_contain_text(re.compile("Chrome and Edge.*Firefox.*Android"))
    expect(tab.page.get_by_role("button", name=re.compile("Connect|Save to"))).to_have_count(0)
    assert menu(choose_ours(tab)) == ["Boggle", "Twister", "Sound"]


@pytest.mark.parametrize(
    ("width", "height", "scheme"), [(360, 640, "light"), (640, 360, "dark"), (1366, 768, "light")]
)
def test_no_control_moves_and_axe_finds_nothing(visit, width, height, scheme):
    look = {"viewport": {"width": width, "height": height}, "color_scheme": scheme}
    tab = plugged_in(visit, QuickPuck(**FOUR), script=AXE.read_text(), **look)
    tab.context.clock.resume()  # axe waits on timers
    for name in ("Connect a puck", "Boggle", "Remove Catan", "Save to puck", "Undo"):
        control = box(tab, name) if name == "Boggle" else tab.page.get_by_role("button", name=name)
        control.click(trial=True)  # any scrolling that Playwright needs comes before the measuring
        watched = tab.page.get_by_role("button", name="Remove Chess") if "Remove" in name else control
        before = watched.bounding_box()
        control.click()
        expect(tab.page.locator(".busy")).to_have_count(0)
        assert watched.bounding_box() == before, name
        if name in ("Remove Catan", "Undo"):
            assert tab.page.evaluate("async () => (await axe.run()).violations") == []
        assert not re.search(r"\w:\w|\b(spec|slot|wedge)", tab.page.locator("#setup").inner_text())


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_faces_print_at_true_size(visit, paper):
    tab = choose_ours(visit("#setup", script=NO_PRINTER))
    assert "2 faces" in outcome(tab, "Print the faces")
    assert tab.page.evaluate("printed")
    pdf = tab.page.pdf(format=paper)
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        assert len(document.pages) == 2
        for page in document.pages:
            lengths = [line["width"] * 25.4 / 72 for line in page.lines]
            assert max(lengths) == pytest.approx(pages.RULER, abs=0.1)
    shared, wheel = (
        "".join(page.get_textpage().get_text_bounded().split()) for page in pypdfium2.PdfDocument(pdf)
    )
    assert ("Boggle" in shared, "green" in wheel) == (True, True)
