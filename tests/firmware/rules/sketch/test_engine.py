import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ringleader.rules.chance import Chance
from ringleader.rules.sketch import Rules, score_round
from ringleader.rules.sketch import game as sg
from tests.firmware.rules.sketch import seeded_game


def dealt(players=3, cards=20, seed=1, **rules):
    source = random.Random(seed)
    return sg.DealtGame(players, Rules(**rules), cards, Chance(lambda: source.getrandbits(8)))


def draw(game):
    game.play((sg.COLOUR, 0))
    for seat in [(seat,) for seat in range(game.players)] if isinstance(game, sg.DealtGame) else [()]:
        game.play((sg.DING, *seat))
        game.play((sg.BUZZ, *seat))


def guess_nothing(game):
    for move in [(sg.DONE, 2), (sg.DONE, 0), (sg.DONE, 1), *[(sg.REVEAL,)] * 3, (sg.NEXT,)]:
        game.play(move)


def table_round(game, *right_by_artist):
    draw(game)
    for right in right_by_artist:
        game.play((sg.SCORE, right))
    return game.play((sg.NEXT,))


def state(game):
    return copy.deepcopy({key: value for key, value in vars(game).items() if key not in ("rules", "_chance")})


def test_the_chooser_rotates():
    game = sg.TableGame(3, Rules())
    assert game.chooser == 0
    choosers = [table_round(game, (), (), ())[-1] for _ in range(3)]
    assert choosers == [(sg.ROUND, 2, 1), (sg.ROUND, 3, 2), (sg.ROUND, 4, 0)]


def test_the_finish_is_checked_only_after_a_whole_round():
    game = sg.TableGame(3, Rules(finish=2))
    draw(game)
    game.play((sg.SCORE, (1,)))
    assert (game.scores, game.phase, game.winners) == ([1, 2, 0], sg.SCORING, ())
    game.play((sg.SCORE, (0,)))
    game.play((sg.SCORE, (0,)))
    assert game.play((sg.NEXT,)) == [(sg.WON, (0,))]
    assert game.legal_moves == []


def test_a_level_finish_is_shared():
    assert table_round(sg.TableGame(2, Rules(finish=3)), (1,), (0,)) == [(sg.WON, (0, 1))]


def test_a_level_finish_is_played_on_by_house_rule():
    game = sg.TableGame(2, Rules(finish=3, shared_win=False))
    assert table_round(game, (1,), (0,)) == [(sg.LEVEL,), (sg.ROUND, 2, 1)]
    assert table_round(game, (1,), ()) == [(sg.WON, (1,))]


@pytest.mark.parametrize(("own_token_scores", "expected"), [(False, [1, 2]), (True, [3, 2])])
def test_the_own_token_at_the_table(own_token_scores, expected):
    game = sg.TableGame(2, Rules(own_token_scores=own_token_scores))
    table_round(game, (0, 1), ())
    assert game.scores == expected


def test_a_cancel_before_the_ding_keeps_the_cards():
    game = sg.TableGame(3, Rules())
    game.play((sg.COLOUR, 1))
    before = state(game)
    assert game.play((sg.CANCEL,)) == [(sg.CANCEL,)]
    assert state(game) == before


def test_a_cancel_after_the_ding_deals_the_artist_a_new_card():
    game = dealt()
    game.play((sg.COLOUR, 1))
    game.play((sg.DING, 0))
    (seen, *others), top = game.hands, game.box[0]
    assert game.play((sg.CANCEL, 0)) == [(sg.CANCEL, 0), (sg.DEALT_AGAIN,)]
    assert (game.hands, game.box[-1]) == ([top, *others], seen)
    assert (game.stages[0], game.view(0).card, game.colour) == (sg.READY, None, 1)


def test_a_card_shows_only_from_its_own_ding():
    game = dealt()
    game.play((sg.COLOUR, 0))
    assert game.view(0).card is None
    game.play((sg.DING, 0))
    assert [game.view(seat).card for seat in (0, 1, 2, None)] == [game.hands[0], None, None, None]


def test_the_cards_are_lettered_with_a_decoy_and_go_to_the_back_of_the_box():
    game = dealt()
    expected = {*game.hands, game.box[0]}
    draw(game)
    assert game.letters == ("A", "B", "C", "D")
    assert set(game.view().lettered) == expected
    guess_nothing(game)
    assert set(game.box[-4:]) == expected
    assert game.scores == [0, 0, 0]


def test_any_letter_can_be_the_decoy():
    decoys = set()
    for seed in range(40):
        game = dealt(seed=seed)
        decoy = game.box[0]
        draw(game)
        decoys.add(game.lettered.index(decoy))
    assert decoys == {0, 1, 2, 3}


def test_a_small_box_does_not_come_back_in_the_lettered_order():
    predictable = 0
    for seed in range(40):
        game = dealt(cards=4, seed=seed)
        draw(game)
        lettered = game.view().lettered
        guess_nothing(game)
        predictable += tuple(game.hands) == lettered[:3]
    assert predictable < 10


def test_each_letter_is_played_once_and_can_be_taken_back():
    game = dealt()
    draw(game)
    own = game.view(0).tokens[0]
    letter = next(letter for letter in game.letters if letter != own)
    game.play((sg.TOKEN, 0, 1, letter))
    for move in [(2, letter), (2, own), (2, "E"), (0, None), (3, letter)]:
        with pytest.raises(sg.IllegalMoveError):
            game.play((sg.TOKEN, 0, *move))
    game.play((sg.TOKEN, 0, 1, None))
    game.play((sg.TOKEN, 0, 2, letter))
    assert game.view(0).tokens == (own, None, letter)


def test_too_few_cards_are_refused():
    with pytest.raises(ValueError, match="need 4 cards"):
        dealt(cards=3)


def with_other_secrets(game, seat):
    """A game that differs in everything that `seat` may not know."""
    other = copy.copy(game)
    hidden = () if game.phase in (sg.SCORING, sg.SCORED, sg.OVER) else range(game.players)
    has_looked = seat is not None and game.stages[seat] != sg.READY
    other.box = []
    other.hands = [
        card if artist not in hidden or (artist == seat and has_looked) else -1
        for artist, card in enumerate(game.hands)
    ]
    other.tokens = [
        [token if owner == seat or artist not in hidden else "?" for artist, token in enumerate(tokens)]
        for owner, tokens in enumerate(game.tokens)
    ]
    return other


WRONG_MOVES = [(), None, "ding", (sg.COLOUR, 2), (sg.SCORE, ()), (sg.TOKEN, 0, 1, "A"), (sg.DONE, -1)]
WRONG_MOVES += [(kind, 1) for kind in (sg.DING, sg.BUZZ, sg.CANCEL, sg.DONE)] + [(sg.REVEAL,), (sg.NEXT,)]


@settings(max_examples=25)
@given(players=st.integers(2, 6), spare=st.integers(1, 12), seed=st.integers(0, 999), own=st.booleans())
def test_whole_games_keep_every_card_and_every_secret(players, spare, seed, own):
    game = dealt(players, players + spare, seed, finish=5, own_token_scores=own)
    choices, totals = random.Random(seed), [0] * players
    while game.phase != sg.OVER:
        legal, before = game.legal_moves, state(game)
        wrong = choices.choice([move for move in WRONG_MOVES if move not in legal])
        with pytest.raises(sg.IllegalMoveError):
            game.play(wrong)
        assert state(game) == before

        game.play(choices.choice([move for move in legal if move[0] != sg.REOPEN]))
        assert sorted(game.box + (game.lettered or game.hands)) == list(range(players + spare))
        for seat in (None, *range(players)):
            assert vars(game.view(seat)) == vars(with_other_secrets(game, seat).view(seat))
        if game.phase == sg.SCORED:
            points = score_round([answer for answer, _ in game.view().revealed], game.tokens, own)
            totals = [total + gain for total, gain in zip(totals, points, strict=True)]
            assert game.scores == totals
    assert game.winners == tuple(seat for seat in range(players) if totals[seat] == max(totals) >= 5)


def test_a_seed_gives_the_game_it_always_gave(capsys):
    """Saved games are replayed from their seed, so a change here needs a new version of the save."""
    seeded_game.main()
    assert capsys.readouterr().out.splitlines() == [
        "sketch dealt events=2404 digest=11996808 rounds=16 scores=[17, 31, 14, 20, 29, 27] winners=(1,)",
        "sketch table events=75 digest=682719 rounds=5 scores=[29, 30, 28, 32] winners=(3,)",
    ]


def test_a_card_that_is_read_before_the_ding_shows_to_its_artist_alone():
    game = dealt()
    game.play((sg.COLOUR, 0))
    game.play((sg.READ, 1))
    assert [game.view(seat).card for seat in range(3)] == [None, game.hands[1], None]


def test_guesses_can_be_changed_until_the_last_player_is_done():
    game = dealt(players=2)
    draw(game)
    game.play((sg.DONE, 1))
    assert [move for move in game.legal_moves if move[1] == 1] == [(sg.REOPEN, 1)]
    for move in [(sg.REOPEN, 1), (sg.DONE, 0), (sg.TOKEN, 1, 0, game.tokens[0][0]), (sg.DONE, 1)]:
        assert game.view().revealed == ()
        game.play(move)
    assert game.play((sg.REVEAL,))[-1] == (sg.POINTS, 0, (1, 2))
