"""The committed face prints at its true size. tests/host/faceplate holds its labels to the lights."""

import pdfplumber
import pytest

from hardware import GENERATED
from hardware.sizes import Sizes

MM = 25.4 / 72


def test_the_committed_pdf_is_true_to_size():
    with pdfplumber.open(GENERATED / "faceplate.pdf") as pdf:
        (page,) = pdf.pages
        strokes = [(shape["width"] * MM, shape["height"] * MM) for shape in page.lines + page.curves]
        assert page.width * MM <= 210.01  # A4
        assert page.height * MM <= 279.4  # Letter
    sizes = Sizes()
    assert pytest.approx((100, 0), abs=0.01) in strokes  # the ruler
    for diameter in (sizes.button_hole, *(2 * radius for radius in sizes.faceplate.window)):
        assert pytest.approx((diameter, diameter), abs=0.01) in strokes


def test_the_committed_svg_is_in_millimetres():
    assert 'width="210mm" height="279mm" viewBox="0 0 210 279"' in (GENERATED / "faceplate.svg").read_text()
