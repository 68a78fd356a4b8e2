import pytest

from ringleader_host.base.errors import UserError
from ringleader_host.base.text_files import read_text

TEXT = "Zoë’s café\n„Fuß“ €5\n"
UNICODE = ("utf-8", "utf-16-le", "utf-16-be")


def read(tmp_path, content, max_bytes=1000):
    (tmp_path / "file").write_bytes(content)
    return read_text(tmp_path / "file", max_bytes)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "cp1252"), ("\ufeff", "utf-32-le"), ("", "utf-8"), *(("\ufeff", name) for name in UNICODE)],
)
def test_every_way_of_saving_reads_alike(tmp_path, mark, encoding, line_end):
    assert read(tmp_path, (mark + TEXT.replace("\n", line_end)).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", UNICODE)
def test_another_alphabet_is_read(tmp_path, encoding):
    assert read(tmp_path, "\ufeff Жираф \n Кошка \n Слон \n".encode(encoding)) == " Жираф \n Кошка \n Слон \n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("one\ntwo".encode("utf-16-le"), "Save it as plain text in UTF-8"),
        ("one\ntwo".encode("utf-16")[:-1], "is damaged"),
        (b"one\r\ntwo\0three\n", "is damaged"),
        (b"one\n\x1b[31mtwo", "is damaged"),
        (b"{\\rtf1 one}", "rich text"),
        (b"%PDF-1.4", "a PDF"),
        (b"x" * 1001, "over the limit of 1 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_isnt_text_is_refused_with_the_cause(tmp_path, content, message):
    with pytest.raises(UserError, match=message):
        read(tmp_path, content)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["Brick™\ndéjà vu\n", "½ moon\n20°C\n£1 coin\n", "# coding: latin-1\ncafé"])
def test_symbols_never_garble_a_short_text(tmp_path, text, encoding):
    assert read(tmp_path, text.encode(encoding)) == text


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf"])
def test_an_empty_file_is_read_without_a_word(tmp_path, content, caplog):
    assert (read(tmp_path, content), caplog.text) == ("", "")


def test_a_file_at_the_limit_is_read(tmp_path):
    assert read(tmp_path, b"\r" * 1000) == "\n" * 1000


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(UserError, match="is a folder"):
        read_text(tmp_path, 1000)
