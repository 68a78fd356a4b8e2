"""Plays a seeded sketch game each way and prints a digest. MicroPython must print what CPython does."""

from ringleader.rules.chance import Chance
from ringleader.rules.sketch import Rules, score_round
from ringleader.rules.sketch.game import OVER, REOPEN, SCORED, DealtGame, TableGame


class Bytes:
    """A generator small enough to stay within MicroPython's small integers."""

    def __init__(self, seed):
        self.state = seed

    def next(self):
        self.state = (self.state * 75 + 74) % 65537
        return self.state & 255


def play(game, chance):
    digest = count = 0
    while game.phase != OVER:
        moves = game.legal_moves
        moves = [move for move in moves if move[0] != REOPEN]  # or six would hardly ever all be done
        events = game.play(moves[chance.below(len(moves))])
        if game.phase == SCORED and isinstance(game, DealtGame):
            events.append(score_round([answer for answer, _ in game.view().revealed], game.tokens))
        for event in events:
            count += 1
            for byte in repr(event).encode():
                digest = (digest * 31 + byte) % 16777213
    return f"events={count} digest={digest} rounds={game.round} scores={game.scores} winners={game.winners}"


def main():
    chance = Chance(Bytes(2024).next)
    print("sketch dealt", play(DealtGame(6, Rules(), 250, chance), chance))
    print("sketch table", play(TableGame(4, Rules(own_token_scores=True, shared_win=False)), chance))


if __name__ == "__main__":
    main()
