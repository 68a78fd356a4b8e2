"""Every ink is within the current, and lands where the wiring says."""

import pytest

from ringleader.kit.ring import BRIGHT, VIOLET, Ring
from ringleader.kit.settings import Settings
from ringleader.shell.settings import changed
from tests.firmware.table import RINGS


def make_ring(**settings):
    return Ring(changed(Settings(), {key: str(value) for key, value in settings.items()}))


@pytest.mark.parametrize("leds", RINGS)
def test_no_ink_on_every_led_draws_over_200_ma(leds):
    ring = make_ring(leds=leds, light="high")
    draws = []
    for ink in range(VIOLET + BRIGHT + 1):
        ring.fill(ink)
        ring.commit()
        draws.append(leds + sum(ring.buffer) * 20 / 255)
        assert ring.milliamps() == pytest.approx(draws[-1])
    assert 190 < max(draws) <= 200


@pytest.mark.parametrize(
    ("wiring", "at", "expected"),
    [
        ({}, 3, [2, 1, 3]),
        ({"pixel_order": "RGB"}, 3, [1, 2, 3]),
        ({"pixel_order": "GRBW"}, 4, [2, 1, 3, 0]),
        ({"first_led": 23}, 0, [2, 1, 3]),
        ({"first_led": 5, "direction": "anticlockwise"}, 12, [2, 1, 3]),
    ],
)
def test_the_wiring_settings_place_a_pixel_s_bytes(wiring, at, expected):
    ring = make_ring(**wiring)
    ring.inks[1] = 16 + BRIGHT  # pink: three different channels
    ring.commit()
    channels = (0, *ring.pixel(1))
    assert len(set(channels)) == 4
    wanted = bytes(at) + bytes(channels[index] for index in expected)
    assert ring.buffer == wanted.ljust(len(ring.buffer), b"\0")
