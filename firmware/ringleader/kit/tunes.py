"""The tune of each of the players' colours. They differ in shape, so no ear for pitch is needed."""

from .sounds import DO, LA, MI, RE, SO, TOP, tune

BY_COLOUR = (
    tune(130, DO, SO),
    tune(130, LA, RE),
    tune(100, MI, TOP, MI),
    tune(80, DO, 0, DO, 0, DO),
    tune(400, LA),
    tune(100, SO, DO, SO),
)
