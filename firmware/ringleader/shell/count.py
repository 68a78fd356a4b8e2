"""A number as beeps: in threes, and past twelve with a long low tone for each ten."""

from ..kit.settings import MAX_COUNTED
from ..kit.sounds import DO, SO, TOP, tune

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..kit.sounds import Sound

BEAT_MS = 340  # each beep is a flash too, and there may be three of those a second
BEEP_MS = 150
GROUP = 3
_REST = tune(BEAT_MS - BEEP_MS, 0)
_SILENT_BEAT = tune(BEAT_MS, 0)
_TEN = _SILENT_BEAT + tune(500, DO)


def counted(number: int, hz: int = TOP) -> "Sound":
    tens = number // 10 if number > MAX_COUNTED else 0
    sound, ones = _TEN * tens, number - 10 * tens
    beat = tune(BEEP_MS, hz) + _REST
    for before in range(0, ones, GROUP):
        sound += _SILENT_BEAT + beat * min(GROUP, ones - before)
    return sound


def each_counted(numbers: "list[int]") -> "Sound":
    """With a longer rest between them, and every second one lower, so that two dice never run together."""
    sound = counted(numbers[0])
    for index in range(1, len(numbers)):
        sound += _SILENT_BEAT + counted(numbers[index], SO if index % 2 else TOP)
    return sound
