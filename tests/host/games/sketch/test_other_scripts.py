"""A deck and names in other scripts, by the real commands."""

import subprocess
import sys

import pytest

from ringleader_host import cli
from ringleader_host.art import typography
from ringleader_host.art.typography import named_font, typefaces
from ringleader_host.games.sketch import phrase_fit
from ringleader_host.games.sketch.match import SketchMatch
from tests.host.art.tiny_fonts import ARABIC, CHINESE, HEBREW, build, save
from tests.host.games.sketch.reading import read_cards
from tests.host.paper.pdfs import print_kit

LETTERS = CHINESE + HEBREW + ARABIC
PHRASES = [f"{first}{second}" for first in "猫狗" for second in "鱼鸟马牛羊兔"] + [HEBREW, ARABIC]


@pytest.fixture
def deck(tmp_path):
    (tmp_path / "deck.txt").write_text("、".join(PHRASES), encoding="utf-8")
    return tmp_path / "deck.txt"


@pytest.fixture
def font(tmp_path):
    return save(tmp_path / "fonts" / "ours.otf", build(LETTERS, cff=True))


def start_afresh():
    """As a new process does."""
    typography._shaper.cache_clear()
    typefaces.installed.cache_clear()


def test_a_deck_is_printed_in_a_named_font(tmp_path, deck, font, capsys):
    front = print_kit(tmp_path, "sketch", "--phrases", deck, "--font", font).sheets("cards")[0]
    assert set(PHRASES[:12]) <= {text for text, _ in front.lines}
    assert capsys.readouterr().err == ""


def test_without_a_font_the_refusal_names_the_flag(tmp_path, deck, capsys):
    assert cli.main(["print", "sketch", "--phrases", str(deck), "-o", str(tmp_path / "a.pdf")]) != 0
    assert "name one with --font" in capsys.readouterr().err


def test_a_named_font_that_falls_short_or_is_idle_gets_a_warning(tmp_path, deck, system_fonts, capsys):
    save(system_fonts / "a.ttf", build(LETTERS, "Installed"))
    font = save(tmp_path / "a.ttf", build(HEBREW))
    print_kit(tmp_path, "sketch", "--phrases", deck, "--font", font)
    assert "lacks letters, which are drawn in Installed" in capsys.readouterr().err
    deck.write_text("a,b,c,d,e,f")
    print_kit(tmp_path, "sketch", "--phrases", deck, "--font", font)
    assert "--font changes no phrase" in capsys.readouterr().err


def test_a_long_phrase_without_spaces_fits_its_card(font):
    setting = phrase_fit.fit("猫狗鱼鸟。" * 12, named_font(str(font)))
    assert "".join(setting.lines) == "猫狗鱼鸟。" * 12
    assert max(map(len, setting.lines)) * setting.size <= phrase_fit.WIDTH
    assert len(setting.lines) * setting.step <= phrase_fit.HEIGHT


def test_a_non_joiner_stays_in_persian_only(deck, font):
    persian = f"{ARABIC}\u200c{ARABIC}"
    deck.write_text(f"{persian},a\u200cb,c,d,e,f", encoding="utf-8")
    assert read_cards(deck, font=named_font(str(font))).cards[0] == (persian, "ab")


def test_a_saved_game_keeps_its_font_and_goes_on_without_it(play, deck, font, monkeypatch):
    monkeypatch.chdir(font.parent)
    play("sketch", "--names", HEBREW, "猫", "--phrases", deck, "--font", font.name).table.tap("Purple")
    monkeypatch.chdir(deck.parent)
    start_afresh()
    assert SketchMatch.load().font.name == str(font)
    moved = font.rename(font.with_name("moved.otf"))
    start_afresh()
    assert HEBREW in play().table.tap("Resume sketch").text
    play("--font", moved).table.tap("Resume sketch")
    assert SketchMatch.load().font.name == str(moved)


def test_a_latin_deck_loads_none_of_the_libraries():
    code = (
        "import sys; from ringleader_host.games.sketch import phrase_fit;"
        "from ringleader_host.art.typography import SYSTEM_FONTS; phrase_fit.fit('Zoë’s Жук', SYSTEM_FONTS);"
        "sys.exit(bool({'uharfbuzz', 'bidi', 'budoux'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
