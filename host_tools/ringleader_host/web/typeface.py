"""The faces' typeface for the page's own words, cut down to Latin. The browser has the other scripts."""

import io

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from ringleader_host.base.files import DATA

_LETTERS = [*range(0x20, 0x180), *map(ord, "–—‘’“”…")]  # noqa: RUF001
_NOTICES = [0, 13, 14]  # of a font's names: its copyright, its licence and the licence's address
_FAMILY, _POSTSCRIPT_NAME = 1, 6


def files() -> dict[str, bytes]:
    return {f"fonts/{weight.lower()}.woff": cut_down(weight) for weight in ("Regular", "Bold")}


def cut_down(weight: str) -> bytes:
    """Lato's licence keeps its name for the whole font, so this one has another."""
    font = TTFont(DATA / f"fonts/Lato-{weight}.ttf", recalcTimestamp=False)
    cutter = subset.Subsetter(
        subset.Options(hinting=False, name_IDs=_NOTICES, layout_features=["kern", "tnum"])
    )
    cutter.populate(unicodes=_LETTERS)
    cutter.subset(font)
    for name in (_FAMILY, _POSTSCRIPT_NAME):
        font["name"].setName(f"Ringleader-{weight}", name, platformID=3, platEncID=1, langID=0x409)
    font.flavor, file = "woff", io.BytesIO()
    font.save(file)
    return file.getvalue()
