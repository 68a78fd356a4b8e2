"""The colours of the games. Wherever one carries meaning, its name or symbol goes with it."""

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


INK = rgb(0x22263A)
MUTED = rgb(0x62677B)
PAPER = rgb(0xFFFFFF)

# In the order of `ringleader.rules.dial.COLOURS`: Blue, Pink, Yellow, Gray, White, Green.
MYSTERY_COLOURS = tuple(map(rgb, (0x2F6FD0, 0xF58BB8, 0xFFD23F, 0x8A909C, 0xFFFFFF, 0x23803F)))

PURPLE = rgb(0x6B3FB5)
ORANGE = rgb(0xF99A2E)

MOVER_NAMES = ("Red", "Blue", "Yellow", "Green", "Pink", "Teal")
MOVER_COLOURS = tuple(map(rgb, (0xD63A34, 0x2F6FD0, 0xFFD23F, 0x23803F, 0xF58BB8, 0x3CC3C0)))


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def mix(colour: Colour, other: Colour, amount: float) -> Colour:
    """`colour` moved towards `other` by `amount`, from 0 to 1."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def tint(colour: Colour, amount: float) -> Colour:
    return mix(colour, PAPER, amount)


def ink_on(colour: Colour, dark: Colour = INK, light: Colour = PAPER) -> Colour:
    """Whichever reads better on `colour`."""
    red, green, blue = colour
    return dark if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else light
