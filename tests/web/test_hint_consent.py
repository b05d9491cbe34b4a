"""Help that was left on marks nobody who has not asked for it in this game."""

import pytest
from sample_games import random_game

from outfox_web.meta import Meta
from outfox_web.page.model.game import Game
from outfox_web.page.model.hindsight import has_asked, needs_warning
from outfox_web.page.model.inputs import Rewind
from outfox_web.storage import SavedGame


def game_of(players=(), events=1, **meta):
    return Game(SavedGame(random_game("1", players, events), Meta(**meta)))


def test_a_new_game_gets_no_help_until_its_player_asks():
    game = game_of()
    assert not has_asked(game)
    game.note_hint()
    assert has_asked(game)


def test_one_players_hint_brings_no_help_to_the_next():
    game = game_of(("Ada", "Bo"))
    game.note_hint(1)
    assert not has_asked(game)


def test_help_stays_while_the_computer_moves():
    game = game_of(("Robot", "Bo"), computers=["good", None])
    assert not has_asked(game)
    game.note_hint(1)
    assert has_asked(game)


def test_a_finished_game_that_is_taken_back_has_no_score_to_spoil():
    game = game_of(events=10_000, mode="daily")
    game.take(Rewind(1))
    assert (has_asked(game), needs_warning(game)) == (True, False)


@pytest.mark.parametrize(("mode", "warns"), [("daily", 1), ("challenge", 1), ("standard", 0)])
def test_shared_dice_warn_before_the_first_hint_only(mode, warns):
    game = game_of(mode=mode)
    assert needs_warning(game) == warns
    game.note_hint()
    assert not needs_warning(game)
