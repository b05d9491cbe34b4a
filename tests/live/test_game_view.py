"""What the playing screen is given of a live game, and what is saved of it."""

import pytest
from live_tables import device, play, play_until, seated, share

from outfox_engine import IllegalMoveError, parse_event
from outfox_web.live.session import Session
from outfox_web.meta import Computer, Person, Remote
from outfox_web.page.features.live.game import LiveGame, write_down
from outfox_web.sharing.arrivals import imported_game
from outfox_web.storage import SavedGame
from outfox_web.storage.merging import join_saves

ROLL = "roll y1 b2 g3 o6 p4 w5"
PICKED = f"{ROLL}; take o orange"


def game_of(session):
    saved = SavedGame(session.record)
    write_down(session, saved)
    return LiveGame(saved, session)


def catch_up(game, table):
    share(*table)
    write_down(game.session, game.saved)
    game.catch_up()


def test_a_passive_players_decision_stays_the_same_while_the_others_move():
    ada, bo, cy = table = seated(None, None)
    game = game_of(cy)
    assert (game.awaits_person, game.waiting) == (False, "Waiting for Ada.")
    play(ada, PICKED)
    catch_up(game, table)
    decision = game.record
    assert (game.awaits_person, game.position.mover, game.movers) == (True, 2, (0, 1, 2))
    play(bo, "take p purple")
    catch_up(game, table)
    assert game.record is decision
    assert (game.sheets[1].score().total, len(game.shared.record.events)) == (4, 2)


def test_undo_and_redo_reach_a_move_that_is_ahead_of_the_record():
    ada, _bo, cy = table = seated(None, None)
    play(ada, PICKED)
    share(*table)
    game, moves = game_of(cy), [parse_event("take p purple"), parse_event("done")]
    game.play(*moves)
    assert (game.waiting, game.seat_in_view) == ("Waiting for Ada and Bo.", 2)
    assert game.meta.live.is_my_turn is False
    game.rewind(game.undo_point())
    assert (cy.own_moves, game.undo_point(), game.redo_events()) == ((), None, moves)
    assert game.meta.live.is_my_turn is True


def test_a_device_cannot_throw_for_another():
    game = game_of(seated(None)[1])
    with pytest.raises(IllegalMoveError, match="not your move"):
        game.play(*game.seeded_throw())


def test_the_save_is_an_ordinary_game_without_the_key():
    ada, _bo = seated(None, "good")
    game = game_of(ada)
    game.play(*game.seeded_throw())
    assert [game.controller(seat) for seat in game.seats] == [Person(), Remote(), Computer("good")]
    assert (game.record.seed, game.allows_advice) == (None, False)
    assert ada.invitation.key not in game.saved.snapshot().encode()
    assert imported_game(game.saved.record).meta.mode == "standard"


def test_a_restored_game_is_kept_until_its_new_device_has_caught_up():
    ada, _bo = table = seated(None)
    play(ada, PICKED)
    saved, new_device = game_of(ada).saved, Session(ada.invitation, device("new"))
    write_down(new_device, saved)
    assert (saved.record, saved.meta.live.seat) == (ada.record, None)
    play_until(table, lambda position: position.over)
    saved = game_of(ada).saved
    write_down(new_device, saved)
    assert (saved.record, saved.meta.live.seat) == (ada.record, 0)


def test_everyone_learns_who_had_hints():
    ada, bo = table = seated(None, hints=True)
    game_of(ada).note_hint()
    share(*table)
    assert [game_of(bo).meta.was_hinted(seat) for seat in (0, 1)] == [True, False]


def test_two_tabs_never_make_two_games_of_one_table():
    saves = []
    for line in (ROLL, "roll y6 b6 g6 o6 p6 w6"):
        game = game_of(seated(None)[0])
        game.play(parse_event(line))
        saves.append(game.saved.snapshot())
    assert join_saves(None, *saves).record == saves[0].record
