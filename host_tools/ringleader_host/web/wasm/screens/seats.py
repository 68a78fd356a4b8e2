"""The turn clock and the chess clock."""

from ringleader.kit.seats import PAUSED, READY, RUNNING, TIME_UP, Seats
from ringleader.modes.bank import MINUTE_MS, Bank
from ringleader.rules.dial import COLOURS
from ringleader_host.catalogue.modes.clocks import figures

from . import control
from .shared import draining

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader_host.catalogue.modes.clocks import SeatClock

    from . import Notes, View


def screen(profile: "SeatClock", now: int, notes: "Notes") -> "View":
    mode = profile.mode
    tiles = [_tile(profile, seat, now) for seat in range(len(mode.fulls))]
    if len(tiles) == 1:
        alone = {"detail": "Paused." if mode.state is PAUSED else "", "second": control(mode, "pause")}
        over = {"headline": tiles[0]["text"], "detail": tiles[0]["note"]} if _minutes_over(mode, 0) else {}
        return draining(mode, now) | alone | over
    who, still_in = f"Player {mode.seat + 1}", [tile for tile in tiles if tile["mood"] != "lost"]
    if mode.state is READY:
        said, second = ("Ready", "Player 1 begins."), control(mode, "start")
    elif mode.state is RUNNING:
        said, second = (who, "Tap your clock after your turn."), control(mode, "pause")
    elif mode.state is PAUSED:
        said, second = ("Paused", f"It is player {mode.seat + 1}’s turn."), control(mode, "resume")
    elif isinstance(mode, Bank) and len(still_in) == 1:
        still_in[0].update({"mood": "won", "note": "Wins"})
        said, second = (
            (still_in[0]["name"] + " wins", f"{who} ran out of time."),
            control(mode, "", "Game over"),
        )
    else:
        said, second = ("Time’s up", f"{who} ran out of time."), control(mode, "pass", "Next player")
    shown = {"stage": "tiles", "tiles": tiles, "second": second, "main": None, "parts": []}
    return shown | {"headline": said[0], "detail": said[1]}


def _tile(profile: "SeatClock", seat: int, now: int) -> "View":
    mode, state = profile.mode, profile.mode.state
    text, note, mood = profile.time_of(seat, now), "", "waiting"
    if minutes := _minutes_over(mode, seat):
        text, note = "−" + figures(_ms_over(mode, seat, now) // 1000 * 1000), f"Minute {minutes} of overtime"
    elif not mode.lefts[seat]:
        note, mood = "Out of time", "lost"
    if seat == mode.seat and state in (RUNNING, PAUSED):
        mood = "running" if state is RUNNING else "paused"
    return {
        "name": f"Player {seat + 1}",
        "colour": COLOURS[seat].lower(),
        "text": text,
        "note": note,
        "mood": mood,
        # As on a real clock, only the player whose turn it is can end it.
        "presses": mood == "running" or state in (READY, PAUSED, TIME_UP),
    }


def _minutes_over(mode: Seats, seat: int) -> int:
    return mode.minutes_over[seat] if isinstance(mode, Bank) else 0


def _ms_over(mode: Seats, seat: int, now: int) -> int:
    assert isinstance(mode, Bank)
    to_next = mode.to_next_minute[seat]
    if seat == mode.seat and mode.next_minute.pending:
        to_next = min(to_next, mode.next_minute.wait(now))
    return mode.minutes_over[seat] * MINUTE_MS - to_next
