"""What the playing screen is given of a live game, and what is saved of it."""

from types import SimpleNamespace

import pytest
from live_tables import device, play, play_until, seated, share, told

from outfox_engine import GAMES, PASS, READY, IllegalMoveError, Phase, parse_event
from outfox_web.live.invitation import Seat
from outfox_web.live.session import Session
from outfox_web.meta import Computer, Person, Remote
from outfox_web.page.model.coach import history
from outfox_web.page.model.coach.history import head_to_head
from outfox_web.page.model.inputs import Hear, Play, Rewind
from outfox_web.page.model.live_game import LiveGame, write_down
from outfox_web.people import People
from outfox_web.sharing.arrivals import imported
from outfox_web.storage import SavedGame
from outfox_web.storage.merging import join_saves

ROLL = "roll y1 b2 g3 o6 p4 w5"
PICKED = f"{ROLL}; take o orange"


def game_of(session):
    game = LiveGame(SavedGame(session.record))
    game.table = SimpleNamespace(session=session, send=lambda: None)
    game.take(Hear())
    return game


def enter(game, *events):
    game.take(Play(events))


def catch_up(game, table):
    share(*table)
    game.take(Hear())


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
    enter(game, *moves)
    assert (game.waiting, game.seat_in_view) == ("Waiting for Ada and Bo.", 2)
    assert game.meta.live.is_my_turn is False
    game.take(Rewind(game.undo_point()))
    assert (cy.own_moves, game.undo_point(), game.redo_events()) == ((), None, (*moves,))
    assert game.meta.live.is_my_turn is True


def test_a_device_cannot_throw_for_another():
    game = game_of(seated(None)[1])
    with pytest.raises(IllegalMoveError, match="not your move"):
        enter(game, *game.throw(game.position))


def test_the_save_is_an_ordinary_game_without_the_key():
    ada, _bo = seated(None, "good")
    game = game_of(ada)
    enter(game, *game.throw(game.position))
    assert [game.controller(seat) for seat in game.seats] == [Person(), Remote(), Computer("good")]
    assert (game.record.seed, game.allows_advice) == (None, False)
    assert ada.invitation.key not in game.saved.snapshot().encode()
    assert imported(game.saved.record).meta.mode == "standard"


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
    ada, bo = seated(None, hints=True)
    game_of(ada).note_hint()
    assert told(bo, ada) == ["Ada has used a hint."]
    assert [game_of(bo).meta.was_hinted(seat) for seat in (0, 1)] == [True, False]


def test_a_guest_who_waits_for_a_seat_is_told_so():
    guest = Session(seated(None)[0].invitation, device("Eve"))
    guest.ask_for_seat("Eve")
    assert game_of(guest).waiting == "You have asked for a seat."


@pytest.mark.parametrize(("computer_moves", "best", "rivals"), [(False, True, 2), (True, False, 0)])
def test_what_a_computer_made_in_a_seat_is_no_best_and_no_win(computer_moves, best, rivals):
    ada, bo = table = seated(None, "good")
    bo.hand_over(0, Seat("Fox", "good"))
    if computer_moves:
        play(bo, PICKED, seat=0)
    bo.hand_over(0, Seat("Ada", ada.device))
    share(*table)
    play_until(table, lambda position: position.over)
    results = history.results_of(game_of(ada).saved.summary())
    assert bool(history.best(results, lambda each: each.total)) is best
    assert (len(results), len(head_to_head(results, People()))) == (1, rivals)
    assert history.results_of(game_of(bo).saved.summary())[0].caveats == []


def test_two_tabs_never_make_two_games_of_one_table():
    saves = []
    for line in (ROLL, "roll y6 b6 g6 o6 p6 w6"):
        game = game_of(seated(None)[0])
        enter(game, parse_event(line))
        saves.append(game.saved.snapshot())
    assert join_saves(None, *saves).record == saves[0].record


def twice_in_round_3():
    """The games of both players, when Ada has made the first pick of the round of the return."""
    ada, _bo = table = seated(None, rules=GAMES["twice"])
    play_until(table, lambda position: position.round == 3)
    play(ada, "roll s1 y1 b1 g6 p1 w1; take g green")
    while ada.record.position.phase is Phase.CROSS:
        ada.move(0, ada.record.position.legal_moves()[0])
    share(*table)
    return table, *map(game_of, table)


def test_the_others_wait_while_a_die_may_still_be_returned():
    table, ada, bo = twice_in_round_3()
    assert (ada.position.phase, ada.position.hand) == (Phase.RETURN, ())
    assert bo.waiting == "Waiting for Ada."
    enter(ada, READY)
    catch_up(bo, table)
    assert (bo.awaits_person, len(bo.position.platter)) == (True, 5)


def test_a_pick_from_the_platter_lapses_when_a_die_is_returned_after_all():
    table, ada, bo = twice_in_round_3()
    enter(ada, READY)
    catch_up(bo, table)
    enter(bo, bo.position.legal_moves()[0])
    catch_up(ada, table)
    while ada.position.phase is not Phase.RETURN:
        ada.take(Rewind(ada.undo_point()))
    enter(ada, parse_event("return p", ada.record.rules))
    assert told(table[1], table[0]) == [
        "Another player took a move back, so you will choose again."
    ]
    catch_up(bo, table)
    assert (bo.waiting, table[1].own_moves) == ("Waiting for Ada.", ())
    assert [die.letter for die in bo.position.hand] == ["p"]


def test_the_active_player_may_pass_a_throw_that_fits():
    table = seated(None, rules=GAMES["twice"])
    ada, bo = map(game_of, table)
    enter(ada, *ada.throw(ada.position), PASS)
    enter(ada, *ada.throw(ada.position))
    catch_up(bo, table)
    assert (bo.record, bo.position.picks, len(bo.position.hand)) == (ada.record, (None,), 6)
