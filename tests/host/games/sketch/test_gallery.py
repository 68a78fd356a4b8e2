import errno
import os

from ringleader_host.games.sketch.drawings import Picture
from ringleader_host.games.sketch.printed.gallery import gallery
from tests.host.night.sketching import draw_all, whole_round
from tests.host.paper.pdfs import Pdf, ink, inked


def play_round(party):
    """Both guess right. Returns the captions that the gallery should have."""
    match = whole_round(party)
    letters = [answer for answer, _ in match.game.view().revealed]
    return [
        text
        for name, letter in zip(match.names, letters, strict=True)
        for text in (match.phrase_of(letter), f"By {name} · round {match.game.round} · guessed by 1")
    ]


def captions(path):
    return [text for page in Pdf(path.read_bytes()).pages for text in page.texts[2:-1]]


def test_it_has_every_round_of_every_game_of_the_evening_also_after_resuming(play, user_folder):
    party = play("sketch", "--names", "Al", "Bo", rules="[sketch]\nfinish = 5")
    expected = play_round(party)
    (party := play()).table.tap("Resume sketch").tap("Next round")
    expected += play_round(party)
    party.table.tap("See who won")
    (party := play()).table.tap("See the last sketch result").tap("Play again")
    (party := play()).table.tap("Resume sketch")
    expected += play_round(party)
    party.table.tap("Leave").tap("New sketch game").tap("Start").tap("Replace it")
    expected += play_round(party)
    for _ in range(2):
        party.table.tap("Save the drawings").tap("OK")
    (path,) = user_folder.glob("*.pdf")
    assert captions(path) == expected
    assert Pdf(path.read_bytes()).pages[2].texts[1].endswith("game 3 of 3")


def test_the_flag_saves_on_leaving_keeps_secrets_and_overwrites_nothing(play, tmp_path, capsys):
    (path := tmp_path / "art.pdf").write_text("mine")
    party = play("sketch", "--names", "Al", "Bo", "--gallery", path)
    expected = play_round(party)
    party.table.tap("Next round")
    draw_all(party)
    party.close()
    assert (path.read_text(), captions(tmp_path / "art-2.pdf")) == ("mine", expected)
    assert "art-2.pdf" in capsys.readouterr().out

    play("sketch", "--gallery", tmp_path).table.tap("Resume sketch").tap("Leave")
    assert [captions(each) for each in tmp_path.glob("ringleader-drawings-*.pdf")] == [expected]


def test_a_place_that_cannot_be_written_loses_no_drawing(play, tmp_path, user_folder, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "file").write_text("")
    party = play("sketch", "--names", "Al", "Bo", "--gallery", tmp_path / "file" / "art.pdf")
    expected = play_round(party)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        party.table.tap("Leave")
    assert not list(user_folder.glob("*.pdf"))
    party.table.tap("Stay").tap("Leave")
    assert [captions(path) for path in user_folder.glob("*.pdf")] == [expected]


def test_a_name_that_no_font_can_print_stops_no_gallery():
    picture = Picture("1", 1, 0, "Ana 🎉", "A cat", "M5,5 9,9", 0)
    assert "By Ana ? · round 1" in Pdf(gallery([picture], "today").pdf("a4")).pages[0].texts


def test_the_longest_words_stay_under_their_own_drawing_and_the_ink_is_there():
    doodle = "M6,6 634,434M320,20"
    long, blank = (Picture("1", 1, 0, "W" * 40, "<b>&amp; WWW " * 9 + "W", each, 5) for each in (doodle, ""))
    page, empty = (Pdf(gallery([each], "today").pdf("a4")).pages[0] for each in (long, blank))
    under = page.texts_in((17, 103, 97, 123))
    assert " ".join(under) == f"{long.phrase} By {long.artist} · round 1 · guessed by 5"
    assert ink([page]) - ink([empty]) > 0.5
    assert inked(page.picture((100, 46, 210, 270))) is None
