"""Where things are on the ring: the one definition behind the LEDs, the window and the faceplate.

LEDs are counted clockwise from twelve o'clock, which lies between the last LED and LED 0.
Sector n belongs to `rules.dial.COLOURS[n]` and to the menu's slot n.
"""

SECTORS = 6
MINUTES, SECONDS, DOUBLES = 3, 4, 5  # the sectors beside which these words are printed
TOP_NUMBER = 100


def sector_start(sector: int, leds: int, sectors: int = SECTORS) -> int:
    """The first LED of a sector, which runs up to the start of the next."""
    return (2 * sector * leds + sectors) // (2 * sectors)


def sector_middle(sector: int, leds: int, sectors: int = SECTORS) -> int:
    return (sector_start(sector, leds, sectors) + sector_start(sector + 1, leds, sectors) - 1) // 2


def first_post(sector: int, leds: int) -> int:
    """The menu's second lap lights this LED and the sector's last: two with a gap between them."""
    first = sector_start(sector, leds)
    return first - (sector_start(sector + 1, leds) - first < 4)


def number_led(number: int, leds: int, dial: int) -> int:
    """The LED that points at a number of the dial."""
    return sector_middle(number - 1, leds, dial)


def units(leds: int) -> int:
    """Every number up to this one is printed at an LED of its own."""
    return 20 if leds >= 24 else 10


def printed_numbers(leds: int) -> bytearray:
    """The face's number at each LED, or 0: the `units`, and then as many of their multiples as fit."""
    step, printed = units(leds), bytearray(leds)
    numbers = (list(range(1, step)) + list(range(step, TOP_NUMBER + 1, step)))[:leds]
    for index, number in enumerate(numbers):
        printed[sector_start(index, leds, len(numbers))] = number
    return printed


def reach(printed: bytearray) -> int:
    """Every number up to this one is the sum of three printed numbers at most."""
    return 2 * max(printed) - 1 if printed else 0


def led_degrees(led: float, leds: int) -> float:
    """Clockwise from twelve o'clock. For drawings only: floats allocate on the board."""
    return (led + 0.5) * 360 / leds
