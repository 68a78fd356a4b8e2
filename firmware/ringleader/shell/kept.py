"""The format of the games that are kept on flash. docs/formats.md describes it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.settings import Settings
    from .shelf import Game

_HEADING = b"version=2"


def to_lines(games: "list[Game]") -> "list[bytes]":
    return [_HEADING] + [" ".join(game).encode() for game in games] if games else []


def games_in(lines: "list[bytes]", settings: "Settings") -> "list[Game]":
    """Without any damaged line, and nothing from a later version. A value is read only when it is opened."""
    heading = lines[0].strip() if lines else b""
    if heading == b"version=1":
        from . import kept_v1  # only until the file is next written

        return kept_v1.games_in(lines, settings)
    games = []
    for line in lines[1:] if heading == _HEADING else ():
        try:
            slot, spec, value = line.decode().strip().split(" ", 2)
        except ValueError:
            continue
        games.append((slot, spec, value))
    return games
