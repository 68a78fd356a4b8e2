"""The mystery game's rules in words, as the house rules have them."""

from ringleader.modes import new_game, spinner
from ringleader.rules.dial import COLOURS, DEFAULT_DIAL, DEFENDER_WINS, MAX_PLAYERS, MIN_PLAYERS
from ringleader.rules.mystery import PIECES, Rules
from ringleader.rules.mystery.house import SHORT_COLOURS
from ringleader_host.paper.typeset import Section
from ringleader_host.tabletop.match import listed

STATES = (*spinner.Spinner.states, new_game.COUNTING)  # of the puck, for the table of gestures
DIE = 6
# The page's spinner has the usual dial and duels, so other house rules leave this out.
ON_A_SCREEN = "Or spin on a phone or laptop: run “ringleader web --lan” and choose Mystery spinner."


def aim(rules: Rules) -> str:
    return (
        f"For {MIN_PLAYERS} to {MAX_PLAYERS} detectives. "
        f"Be first to find the {rules.to_find} missing clue cards of your colour."
    )


def sections(rules: Rules) -> list[Section]:
    dial = f"The dial runs from 1 to {rules.dial}."
    changes = [f"dial={rules.dial}"] if rules.dial != DEFAULT_DIAL else []
    if rules.duel_tie == DEFENDER_WINS:
        changes.append("duel_tie=defender")
    if changes:
        dial += f" Set the puck to these rules: ringleader config --set {' '.join(changes)}"
    other_card = "Any other card goes into your hand, where nobody else may see it."
    if rules.discard_unplayed_colours:
        other_card = (
            "An opponent’s colour goes into your hand, where nobody else may see it. "
            "A colour that nobody plays is out of the game."
        )
    tie = "The defender wins a tie." if rules.duel_tie == DEFENDER_WINS else "On a tie, both spin again."
    no_duel = "your turn ends" if rules.no_duel_ends_turn else "use the square as usual"
    deal = f"shuffle all the cards and put {PIECES} face down on each of the six spaces."
    return [
        (
            "Set up",
            [
                "Stand each piece on a corner of its own; two players take opposite corners. "
                + ("Deal for the short game, as below." if rules.short_game else deal.capitalize()),
                "On the puck, open the menu and choose New game, then how many are playing. Each player "
                "taps for a colour, takes its marker, and taps again for a number. The highest starts; level "
                "leaders spin again. Turns go round the table the way the arrows point.",
                dial,
            ],
        ),
        ("No puck?", [_with_a_die(rules.dial), *[ON_A_SCREEN] * (not changes)]),
        ("The short game", [*_short_game(), *[f"For the full game, {deal}"] * rules.short_game]),
        (
            "Your turn",
            [
                "Spin, and move that many squares the way the arrows point. Take the top card of the pile "
                "that matches your square.",
                f"Your own colour goes face up in front of you, safe for good. {other_card}",
                "If the pile is empty, draw blind from an opponent of your choice. If none of them holds a "
                "card, your turn ends.",
            ],
        ),
        (
            "Drawing blind",
            [
                "They fan their hand with its backs to you, and you take one card. Lay your own colour face "
                "up, and keep another player’s in your hand. A colour that nobody plays is out of the game."
            ],
        ),
        (
            "Duels",
            [
                f"The challenger holds the button to spin, then the defender taps. "
                f"The higher number wins. {tie}"
            ],
        ),
        (
            "On a Quick Draw square",
            [
                "Either use the square like any other, or challenge an opponent who holds a card to a duel. "
                "Your own hand may be empty.",
                "The winner, whichever of you it is, names their own colour. If the loser holds any, one of "
                "them goes face up to the winner. That ends the turn.",
            ],
        ),
        (
            "On a square with other pieces",
            [
                "Instead of using the square, duel each piece there, in turn order from the player after "
                "you. Skip a duel if neither of you holds a card, and carry on even after you lose one.",
                "Each winner draws blind from the loser, if the loser holds a card.",
                f"If there was no duel at all, {no_duel}.",
            ],
        ),
        (
            "Winning",
            [
                "The moment your last card is face up, on anybody’s turn, you win. Fit your cards together, "
                "four above four, to see the mystery solved. The answer is on the back of your marker. "
                "Then everybody else may finish their picture too."
            ],
        ),
        (
            "What we assumed",
            [
                "The original rules don’t give the board’s layout, the numbers on the dial or the name of "
                "the sixth character. A house-rules file can change the board and the dial."
            ],
        ),
    ]


def _with_a_die(dial: int) -> str:
    die = "an ordinary die" if dial <= DIE else f"a die of {dial} sides or more"
    again = f", and again if it shows more than {dial}" * (dial != DIE)
    return f"Roll {die} for every spin{again}. For a colour, pick a marker with your eyes shut."


def _short_game() -> list[str]:
    short = Rules(short_game=True)
    corners = listed([str(piece + 1) for piece in short.given])
    return [
        "About a third as long, for young detectives. Once everybody has a colour, put away "
        f"{len(COLOURS) - SHORT_COLOURS} colours that nobody plays. Of the rest, take out the corner cards, "
        f"numbered {corners}, and lay your own face up. Shuffle the {short.cards_dealt} "
        f"middle cards and deal them round the six spaces. Find your {short.to_find} to win."
    ]
