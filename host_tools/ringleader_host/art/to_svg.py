"""Drawings as SVG. Letters become outlines, so the file looks the same on a machine without the font."""

from collections.abc import Iterable, Iterator
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from fontTools.misc.transform import Transform  # type: ignore[import-untyped]

from . import fonts
from .drawing import Drawing, Group, Item, Outline, OutlinePen, Shape, Text
from .palette import Colour, css

if TYPE_CHECKING:
    from .typography.shaping import Glyph


def to_svg(drawing: Drawing, unit: str = "mm") -> str:
    """A whole document, in which one unit of the drawing is one `unit`."""
    width, height = _numbers([drawing.width]), _numbers([drawing.height])
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}{unit}" height="{height}{unit}" '
        f'viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round">\n'
        f"{_elements(drawing.items, [])}</svg>\n"
    )


def _elements(items: Iterable[Item], clips: list[Outline]) -> str:
    return "".join(_element(item, clips) + "\n" for item in items)


def _element(item: Item, clips: list[Outline]) -> str:
    match item:
        case Shape():
            return _shape(item)
        case Text():
            return _text(item)
        case Drawing():
            return _elements(item.items, clips)
        case Group(clip=None):
            return f"<g {_transform(item.transform)}>{_elements(item.items, clips)}</g>"
    assert item.clip is not None
    clips.append(item.clip)
    name = f"clip{len(clips)}"
    return (
        f'<g {_transform(item.transform)}><clipPath id="{name}"><path d="{_data(item.clip)}"/></clipPath>'
        f'<g clip-path="url(#{name})">{_elements(item.items, clips)}</g></g>'
    )


def _shape(shape: Shape) -> str:
    style = f'fill="{_colour(shape.fill)}"'
    if shape.stroke:
        style += f' stroke="{_colour(shape.stroke)}" stroke-width="{shape.width:g}"'
    if shape.dash:
        style += f' stroke-dasharray="{_numbers(shape.dash)}"'
    return f'<path d="{_data(shape.outline)}" {style}/>'


def _text(text: Text) -> str:
    origin, letters = text.origin(), []
    for data, em, x, y in _glyphs(text):
        if data:
            position = origin.translate(x, y).scale(text.size / em, -text.size / em)
            letters.append(f'<path {_transform(position)} d="{data}"/>')
    label = escape("".join(filter(str.isprintable, text.text)))
    return f'<g aria-label="{label}" fill="{_colour(text.colour)}">{"".join(letters)}</g>'


def _glyphs(text: Text) -> Iterator[tuple[str, float, float, float]]:
    """Each one's path, its units to the em, and its place."""
    if line := text.font.shaped(text.text, text.bold):
        for glyph, x, y in line.glyphs:
            yield _shaped_glyph(glyph), glyph.font.em, x * text.size, -y * text.size
        return
    along = 0.0
    for character in text.text:
        yield *_letter(character, text.bold), along, 0
        along += text.size * fonts.advance(character, text.bold)


@cache
def _letter(character: str, bold: bool) -> tuple[str, float]:
    pen = OutlinePen()
    em = fonts.draw_glyph(character, bold, pen)
    return _rounded(pen), em


@cache
def _shaped_glyph(glyph: "Glyph") -> str:
    pen = OutlinePen()
    glyph.draw(pen)
    return _rounded(pen)


def _rounded(pen: OutlinePen) -> str:
    return _data(tuple((kind, tuple(map(round, numbers))) for kind, numbers in pen.steps))


def _data(outline: Outline) -> str:
    return "".join(kind + _numbers(numbers) for kind, numbers in outline)


def _transform(transform: Transform) -> str:
    return f'transform="matrix({_numbers(transform, 7)})"'


def _numbers(numbers: Iterable[float], decimals: int = 3) -> str:
    return " ".join(f"{number:z.{decimals}f}".rstrip("0").rstrip(".") for number in numbers)


def _colour(colour: Colour | None) -> str:
    return css(colour) if colour else "none"
