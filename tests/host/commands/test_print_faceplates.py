import pdfplumber
import pytest

from ringleader_host.catalogue import preset_file
from ringleader_host.cli import main
from ringleader_host.puck import saved_settings
from tests.firmware.table import settings_with

MM = 25.4 / 72
SHARED = "The shelf's face"


@pytest.fixture
def printed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        assert main(["print", "faceplates", *words.split()]) == status
        out, err = capsys.readouterr()
        return [line.strip() for line in out.splitlines() if line.startswith("  ")], out + err

    return run


def pages(name="ringleader-faceplates.pdf"):
    """Each one's size, its letters, and the diameters of its circles."""
    with pdfplumber.open(name) as pdf:
        return [
            (
                (round(page.width * MM), round(page.height * MM)),
                "".join(char["text"] for char in page.chars).replace(" ", ""),
                {round(c["width"] * MM, 1) for c in page.curves if abs(c["width"] - c["height"]) < 0.01},
            )
            for page in pdf.pages
        ]


def own_presets(text):
    preset_file.own_file().parent.mkdir(parents=True, exist_ok=True)
    preset_file.own_file().write_text(text, encoding="utf-8")


def test_the_default_is_the_classic_face_of_the_carrier_puck_at_true_size(printed):
    assert printed("")[0] == [SHARED]
    ((size, _, circles),) = pages()
    assert size == (210, 297)
    assert circles >= {30, 43, 57, 99.7}  # the last is to the middle of the outline


def test_a_shelf_gets_one_face_and_one_for_each_wheel_two_to_a_page(printed):
    assert printed("--set shelf=family --paper letter -o shelf.pdf")[0] == [SHARED, "Wheel 10"]
    assert [size for size, _, _ in pages("shelf.pdf")] == [(216, 279)]


def test_it_follows_the_simulator_s_saved_shelf_and_ring(printed):
    saved_settings.save(settings_with(shelf="sand:3min,dice:d20", presets="boggle", game="dice:d20", leds=20))
    assert "20 LEDs" in printed("")[1]
    assert "BoggleDied20" in pages()[0][1]
    printed("--set shelf=sand:3min leds=12")
    assert "Sand3min" in pages()[0][1]


def test_games_that_share_a_slot_are_all_named(printed):
    assert printed("--build carrier catan monopoly twister sound")[0] == [SHARED, "Twister"]
    assert all(words in pages()[0][1] for words in ("Catan,Monopoly", "Leftfootyellow"))


def test_a_crowded_slot_is_named_with_the_fix(printed):
    said = printed("catan monopoly backgammon clue timer spinner new-game sound light seconds")[1]
    assert "'Catan, Monopoly, Backgammon, Clue' is in small type. Put fewer" in said


def test_names_beside_a_shelf_get_that_shelf_s_menu(printed):
    assert printed("wheel:4 --set shelf=family")[0] == [SHARED, "Wheel 4"]
    assert "Hotpotato" in pages()[0][1]


def test_steps_adds_only_the_wheels_that_seconds_steps_to(printed):
    assert printed("dice:2d6 sand:1min twister seconds --steps")[0] == [SHARED, "Twister"]
    assert "--steps" in printed("wheel:6 seconds")[1]
    assert printed("wheel:6 seconds --steps")[0] == [SHARED, *(f"Wheel {n}" for n in (6, 2, 3, 4, 8, 10))]


@pytest.mark.parametrize(
    ("words", "circles"),
    [
        ("--build hand-wired", {30, 51.9, 65.9}),
        ("--ring 86 72mm --button 24", {24, 72, 86}),
        ("--set leds=12", {16, 23, 37}),
        ("--set leds=32 --ring 112 96", {30, 97, 111}),
    ],
)
def test_a_bought_ring_is_true_to_size(printed, words, circles):
    printed(words)
    assert all(pytest.approx(circle, abs=0.11) in list(pages()[0][2]) for circle in circles)


@pytest.mark.parametrize("leds", range(12, 33))
def test_every_ring_has_a_usual_size(printed, leds):
    assert f"{leds} LEDs" in printed(f"--build breadboard --set leds={leds}")[1]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("bogle", "Did you mean boggle?"),
        ("dice:6d20 --set leds=12", "add up to 105"),
        ("--build carrier --set leds=16", "leave out --build"),
        ("--ring 37 23", "That many LEDs don't fit"),
        ("--set leds=12 --button 30", "as in --button 12."),
        ("--ring 158 145", "Use a smaller ring"),
        ("--save-ink", "only for a game's kit"),
    ],
)
def test_what_can_t_be_made_is_refused_with_the_reason(printed, tmp_path, words, reason):
    assert reason in printed(words, status=1)[1]
    assert not list(tmp_path.glob("*.pdf"))


def test_a_game_s_kit_takes_none_of_its_flags(capsys):
    assert main(["print", "mystery", "--ring", "66", "52"]) == 1
    assert "--ring is only for `print faceplates`" in capsys.readouterr().err


def test_a_label_that_is_cut_short_is_named(printed):
    labels = ["Unload the dishwasher, then feed the cat", *"BCDEFGHIJKLMNOPQRSTUVWX"]
    own_presets(f"[chores]\nlabels = {labels}")
    assert "'Unload the dishwasher, then feed the cat' is cut short" in printed("chores")[1]


def test_a_label_that_no_font_has_is_refused(printed):
    own_presets('[chores]\nlabels = ["洗碗", "Cook"]')
    assert "'洗' in '洗碗'. Install a font" in printed("chores", status=1)[1]


@pytest.mark.parametrize("puck", ["--set leds=0", "--board bitdoglab"])
def test_with_no_ring_there_are_cards_of_the_sounds_the_menu_and_each_games_labels(printed, puck):
    printed(f"timer coin {puck}")
    ((_, letters, _),) = pages()
    for text in ("Whatthesoundsmean", "Thedefenderwins", "Themenu1Timer2Cointoss", "1Heads2Tails"):
        assert text in letters
    assert "Twister needs a ring" in printed(f"twister {puck}", 1)[1]
    assert "has none" in printed(f"--button 12 {puck}", 1)[1]


def test_a_ring_that_counts_gets_its_face_and_the_cards(printed):
    printed("--set counting=on")
    assert ["Whatthesoundsmean" in letters for _, letters, _ in pages()] == [False, True]


def test_a_game_from_the_simulators_shelf_is_named_with_a_way_out_that_works(printed):
    assert main(["shelf", "twister", "--sim"]) == 0
    advice = printed("--set leds=2", 1)[1].rpartition("also set ")[2].strip().removesuffix(".")
    assert "cards" in printed(f"--set leds=2 {advice}")[1]
