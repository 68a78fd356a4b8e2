"""A deck of names, be it a wheel's or a die's. Unlike the puck's, it stops when all have been called."""

from ringleader.kit.actions import TURNING

from . import NO_RESULT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ringleader.kit.lottery import Lottery
    from ringleader_host.catalogue.modes.decks import Dealer

    from . import Notes, View


def screen(profile: "Dealer", now: int, notes: "Notes") -> "View":
    mode, away = profile.mode, notes.get("away", ())
    is_turning = mode.state is TURNING
    called = mode.cards[mode.cards_left + is_turning :]  # the one on its way is still a secret
    texts = profile.labels or [str(card + 1) for card in range(mode.outcomes)]
    left, here = len(still_to_call(mode, notes)) + is_turning, mode.outcomes - len(away)
    detail = f"{left} of {here} left." if left else f"All {here} have been called."
    shown = {
        "stage": "picker",
        "detail": detail + f" {len(away)} left out." * bool(away) if here else "Everyone is left out.",
        "main": "Pick" if left and not is_turning else "",
        "names": [
            {"text": text, "called": card in called, "away": card in away} for card, text in enumerate(texts)
        ],
        "idle": "Pick" if left else "All called",
        "isNew": not mode.has_game(),
    }
    return (
        shown if is_turning else shown | {"headline": texts[mode.result] if mode.result >= 0 else NO_RESULT}
    )


def still_to_call(deck: "Lottery", notes: "Notes") -> "list[int]":
    """Their places in the deck."""
    return [place for place in range(deck.cards_left) if deck.cards[place] not in notes.get("away", ())]
