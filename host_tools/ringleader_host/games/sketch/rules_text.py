"""The sketch game's rules in words, as the house rules have them."""

from collections.abc import Sequence

from ringleader.modes.timer import Timer
from ringleader.rules import DEFAULT_SECONDS
from ringleader.rules.sketch import ARTIST_POINTS, GUESS_POINTS, MAX_PLAYERS, MIN_PLAYERS, Rules
from ringleader_host.paper.typeset import Section
from ringleader_host.tabletop.match import listed

STATES = Timer.states  # of the puck, for the table of gestures


def aim(rules: Rules) -> str:
    players = f"For {MIN_PLAYERS} to {MAX_PLAYERS} artists."
    time = "against the clock" if rules.seconds_for else f"in {rules.seconds} seconds"
    return f"{players} Draw a phrase {time}, then guess what the others drew."


def longest(rules: Rules) -> int:
    """What the one timer at a table is set to."""
    return max([rules.seconds, *rules.seconds_for.values()])


def starts(rules: Rules, others: Sequence[str] = ("everybody else",)) -> dict[int, str]:
    """Who starts how many seconds after the ding, so that all can stop at the one buzz."""
    times = rules.seconds_for | dict.fromkeys(others, rules.seconds)
    return {
        longest(rules) - seconds: listed([name for name, own in times.items() if own == seconds])
        for seconds in sorted(set(times.values()), reverse=True)
    }


def _drawing(rules: Rules) -> list[str]:
    look = "turn your card over sideways, like a page, so that only you see it. Read the phrase nearest you"
    start = f"Tap the button. After three beeps comes the ding: {look}, hide it again, and draw it."
    if rules.read_first:
        start = (
            f"First {look}, for as long as you need, and hide it again. When everybody is ready, tap the "
            "button. After three beeps comes the ding: draw!"
        )
    reading = "" if rules.read_first else ", reading included"
    stop = f"The buzz comes {rules.seconds} seconds after the ding{reading}. Pencils down!"
    if len(waits := starts(rules)) > 1:
        times = "; ".join(f"{who} {longest(rules) - wait}" for wait, who in waits.items())
        ticks = "; ".join(f"{who} at tick {wait}" for wait, who in waits.items() if wait)
        stop = (
            f"Seconds to draw{reading}: {times}. When you share a timer, all stop at its buzz, so those "
            f"with less time count its ticks after the ding and start later: {ticks}."
        )
    return [start, stop, "If a round is cancelled after the ding, deal new cards."]


def _without_a_puck(rules: Rules) -> list[str]:
    seconds = longest(rules)
    change = f", then change it to {seconds} seconds" * (seconds != DEFAULT_SECONDS)
    ticks = " Either way, count the seconds aloud as the ticks." * (len(starts(rules)) > 1)
    return [
        f"Use a phone or laptop: run “ringleader web --lan” and choose Sketch timer{change}.",
        f"Or use a watch: call “Draw!” for the ding, and “Stop!” {seconds} seconds later.{ticks}",
    ]


def sections(rules: Rules) -> list[Section]:
    puck = "If the puck is a spinner just now, open its menu and choose Timer."
    ticking = " ticking=on" if len(starts(rules)) > 1 else ""
    if longest(rules) != DEFAULT_SECONDS or ticking:
        puck += f" Set its time to match: ringleader config --set seconds={longest(rules)}{ticking}"
    cards, colours = "cards", "purple is easier, orange harder"
    if rules.early_readers:
        cards, colours = "early readers’ cards", "purple is one thing, orange a little scene"
    own_token = "The token on your own drawing scores nothing."
    if rules.own_token_scores:
        own_token = f"The right token on your own drawing scores {GUESS_POINTS} as well."
    level = "Leaders who are level share the win."
    if not rules.shared_win:
        level = "If the leaders are level, everybody plays another round."
    return [
        (
            "Set up",
            [
                "Put your mover on Start, and take its seven tokens, a pencil and some paper. Shuffle the "
                f"{cards} into a face-down stack.",
                puck,
            ],
        ),
        ("No puck?", _without_a_puck(rules)),
        (
            "1  Choose a colour",
            [
                "Deal everyone a card, face down. No peeking!",
                f"One player chooses for the whole table: {colours}. The next player "
                "chooses next round. Everyone turns that end of their card towards them.",
            ],
        ),
        ("2  Draw", _drawing(rules)),
        (
            "3  Lay out the cards",
            [
                "The chooser gathers the cards face down, adds one from the stack as a decoy, and mixes "
                "them. They go face up under the board’s letters, from A, "
                "with only this round’s colour showing.",
                "Put the drawings where everyone can see them.",
            ],
        ),
        (
            "4  Guess",
            [
                "Without a word, put one token on each drawing, letter down, for the card that you think it "
                "shows. On your own drawing, put your card’s letter.",
                "You have each letter only once. A missing guess scores nothing.",
            ],
        ),
        (
            "5  Score",
            [
                "Take the drawings one by one. The artist shows their token, then the others are turned up. "
                "The answer is the card that the artist was dealt, even if they put down the wrong token.",
                f"A right guess on someone else’s drawing scores {GUESS_POINTS}. The artist scores "
                f"{ARTIST_POINTS} for each other player who guessed it. {own_token}",
                "Move one space for each point. Take back your tokens, and put the cards under the stack.",
            ],
        ),
        (
            "Winning",
            [
                f"The finish is {rules.finish} spaces from Start. Always score the whole round; if you pass "
                "the finish, count on from space 1. Whoever has then gone furthest, "
                f"at or past the finish, wins. {level}"
            ],
        ),
        (
            "What we assumed",
            ["The original rules don’t give the length of the track. A house-rules file can change it."],
        ),
    ]
