"""Plays the mystery through its screens, always taking the first choice."""

from tests.host.night.sketching import holder

SHORT = ("mystery", "--short", "--seed", 4)


def set_pace(party, pace):
    while party.match.pace != pace:
        party.table.tap("Pace")


def next_prompt(party):
    """Or None once the game is over."""
    director = party.room.scene.director
    for _ in range(3000):
        if director.prompt or party.match.is_over():
            return director.prompt
        party.wait(200, lambda: director.prompt)
    raise AssertionError("the game is stuck")


def answer(party, prompt):
    holder(party, prompt.seat).tap_first(".stage button:not(.quiet)")


def play_mystery(party, spin=None, meanwhile=lambda: None):
    while prompt := next_prompt(party):
        meanwhile()
        spin() if spin and prompt.moves[0][0] == "spin" else answer(party, prompt)
    return party.match


def spins_of(match):
    """The numbers that the engine drew, in order."""
    numbered = ("high spin", "moved", "duel spin")
    return [event[3] for event in match.game.view(None).events if event[0] in numbered]


def spins_shown(heard):
    """The numbers that a puck's events announce, in order."""
    in_a, in_b = ("number", "challenge"), ("high spin", "challenger wins", "defender wins", "tie")
    return [a if name in in_a else b for name, a, b in heard if name in in_a + in_b]
