"""Seats, simultaneous moves, undo and races between devices."""

from collections import Counter

import pytest
from live_tables import device, invitation, play, play_until, seated, share, told

from outfox_engine import IllegalMoveError, Phase, Position
from outfox_web.live import rematches
from outfox_web.live.invitation import Seat
from outfox_web.live.log import Word
from outfox_web.live.session import NAMELESS, Session, fresh_roll

ROLL = "roll y1 b2 g3 o6 p4 w5"
PICKED = f"{ROLL}; take o orange"
COMPUTER = Seat("Fox", "good")


def lines(session):
    return "; ".join(map(str, session.record.events))


def test_nobody_moves_until_the_opener_has_filled_every_seat():
    ada, bo = (Session(invitation(None), device(name)) for name in ("Ada", "Bo"))
    bo.ask_for_seat("Ada")
    share(ada, bo)
    bo.admit_guests()
    assert (ada.waiting_for, bo.seat) == ((), None)
    with pytest.raises(IllegalMoveError):
        play(ada, ROLL)
    ada.admit_guests()
    share(ada, bo)
    assert (bo.seat, bo.record.players, bo.waiting_for) == (1, ("Ada", "Ada 2"), (0,))


def test_a_fifth_player_changes_nothing():
    table = seated(None, None, None)
    fifth = Session(table[0].invitation, device("Eve"))
    fifth.ask_for_seat("Eve")
    share(*table, fifth)
    table[0].admit_guests()
    assert (fifth.seat, fifth.requests, table[0].stage.seats) == (None, {}, fifth.stage.seats)


def test_passive_players_choose_at_once_and_the_record_keeps_seat_order():
    ada, bo, cy = table = seated(None, None)
    play(ada, PICKED)
    share(*table)
    play(cy, "take g green; done")
    play(bo, "take p purple; done")
    share(*table)
    assert bo.waiting_for == (0,)
    play(ada, "done")
    share(*table)
    assert lines(cy) == f"{PICKED}; done; take p purple; done; take g green; done"


def test_everyone_chooses_the_bonus_of_round_4_at_once():
    _ada, _bo, cy = table = seated(None, None)
    play_until(table, lambda position: position.phase is Phase.CHOICE)
    assert cy.waiting_for == (0, 1, 2)
    cy.move(2, bonus := cy.play.seen_from(2).legal_moves()[-1])
    share(*table)
    assert table[0].play.ahead == ((), (), (bonus,))


def test_undo_reaches_only_own_moves_since_the_last_throw():
    ada, bo = table = seated(None)
    play(ada, f"{ROLL}; take b blue")
    share(*table)
    assert (ada.can_take_back, bo.can_take_back) == (True, False)
    play(ada, "roll g1 o1 p1 w1")
    assert (ada.can_take_back, ada.can_withdraw) == (False, False)


@pytest.mark.parametrize(("again", "kept"), [("take w orange", 1), ("take o orange", 0)])
def test_a_passive_pick_lapses_if_an_undo_changes_the_platter(again, kept):
    ada, bo = table = seated(None)
    play(ada, f"{ROLL}; take g green; roll o2 p2 w2; take p purple; roll o3 w3; take w green")
    share(*table)
    play(bo, "take b blue")
    ada.take_back(1)
    assert told(bo, ada) == ["Another player took a move back, so you will choose again."]
    play(ada, again)
    share(*table)
    assert len(bo.own_moves) == kept


def test_a_throw_prevails_over_an_undo_that_it_had_not_heard_of():
    ada, bo = table = seated(None)
    play(ada, f"{PICKED}; done")
    share(*table)
    play(bo, f"take g green; done; {ROLL}")
    ada.take_back(2)
    assert told(ada, bo) == ["The game had already gone on, so your last change does not count."]
    share(*table)
    assert lines(ada) == lines(bo) == f"{PICKED}; done; take g green; done; {ROLL}"


def test_the_end_of_the_last_turn_cannot_be_undone():
    table = seated(None)
    play_until(table, lambda position: position.over)
    assert [session.can_take_back for session in table] == [False, False]


def test_real_dice_can_be_entered_again_but_the_moves_before_them_stay():
    ada, bo = table = seated(None, real_dice=True)
    play(ada, f"{ROLL}; take b blue; roll g1 o1 p1 w1")
    share(*table)
    assert not bo.can_withdraw
    ada.withdraw()
    assert (ada.can_take_back, ada.can_withdraw) == (False, False)
    play(ada, "roll g1 o1 p1 w6")
    share(*table)
    assert lines(bo) == f"{ROLL}; take b blue; roll g1 o1 p1 w6"


def test_a_throw_is_drawn_when_it_is_made_and_every_face_comes_up():
    faces = Counter(face for _ in range(200) for face in fresh_roll(Position.start()).values)
    assert set(faces) == {1, 2, 3, 4, 5, 6}


def test_any_device_plays_for_a_computer_and_the_one_that_did_is_first_in_line():
    ada, bo = table = seated("good", None)
    play(ada, f"{PICKED}; done")
    share(*table)
    assert (ada.runner_rank, bo.runner_rank) == (0, 1)
    play(bo, "pass", seat=1)
    share(*table)
    assert (ada.runner_rank, bo.runner_rank) == (1, 0)


def test_a_new_device_takes_over_a_seat_once_a_player_allows_it():
    ada, bo, cy = table = seated(None, None)
    play(ada, PICKED)
    laptop = Session(ada.invitation, device("laptop"))
    share(*table, laptop)
    laptop.ask_for_seat("Ada", 0)
    share(*table, laptop)
    assert (laptop.seat, list(bo.requests)) == (None, [laptop.device])
    bo.hand_over(0, Seat("Ada", laptop.device))
    assert told(cy, bo) == ["Bo has let another device take over Ada’s seat."]
    play(ada, "done")  # The lost device has not heard, and its move does not count.
    share(*table, laptop)
    assert (laptop.seat, ada.seat, lines(cy), bo.requests) == (0, None, PICKED, {})


def test_a_seat_goes_to_the_computer_but_not_the_last_persons():
    ada, bo = seated(None)
    bo.hand_over(0, COMPUTER)
    assert told(ada, bo) == ["Bo has given Ada’s seat to the computer."]
    assert ada.stage.seats[0] == Seat("Ada", "good")
    with pytest.raises(IllegalMoveError):
        bo.hand_over(1, COMPUTER)


def test_a_replaced_device_overturns_nothing_with_what_it_had_not_sent():
    ada, bo = table = seated(None, "good")
    play_until(table, lambda position: position.active == 2)
    play(ada, ROLL, seat=2)
    play(bo, "roll y6 b6 g6 o6 p6 w6", seat=2)
    bo.hand_over(0, COMPUTER)
    played = bo.record
    share(*table)
    assert ada.record == bo.record == played


def test_a_rematch_is_the_same_table_whoever_asks_and_the_next_player_starts():
    ada, bo = table = seated(None, "good")
    ada.say(Word.REMATCH)
    share(*table)
    assert bo.seats_that_said(Word.REMATCH) == [0]
    (again,) = {each.invitation.rematch(each.stage.seats) for each in table}
    session = Session(again, bo.device)
    assert again.topic != ada.invitation.topic
    assert (session.record.players, session.waiting_for) == (("Bo", "Fox 1", "Ada"), (0,))


def test_nameless_guests_are_called_after_their_seats():
    ada, *guests = (Session(invitation(None, None), device(name)) for name in ("Ada", "Bo", "Cy"))
    for guest in guests:
        guest.ask_for_seat(NAMELESS)
    share(ada, *guests)
    ada.admit_guests()
    assert ada.record.players == ("Ada", "Player 2", "Player 3")


def test_a_request_to_take_over_can_be_refused_made_again_and_withdrawn():
    ada, _bo, cy = table = seated(None, None)
    laptop = Session(ada.invitation, device("laptop"))
    share(*table, laptop)
    laptop.ask_for_seat("Bo", 1)
    share(*table, laptop)
    cy.refuse(laptop.device)
    share(*table, laptop)
    assert (ada.requests, laptop.requests, laptop.refuser_of(laptop.device)) == ({}, {}, 2)
    laptop.ask_for_seat("Bo", 1)
    share(*table, laptop)
    assert (list(ada.requests), laptop.refuser_of(laptop.device)) == ([laptop.device], None)
    laptop.retract()
    share(*table, laptop)
    assert ada.requests == {}


def test_a_player_whose_seat_a_computer_held_is_invited_to_the_rematch():
    ada, bo, cy = table = seated(None, None)
    laptop = Session(ada.invitation, device("laptop"))
    ada.hand_over(1, COMPUTER)
    ada.hand_over(2, Seat("Cy", laptop.device))
    share(*table, laptop)
    play_until([*table, laptop], lambda position: position.over)
    ada.say(Word.REMATCH)
    share(*table, laptop)
    assert [rematches.is_invited(each) for each in (*table, laptop)] == [False, True, False, True]
    assert rematches.rematch_of(bo).seats[rematches.seat_in_rematch(bo)] == Seat("Bo", "good")
    assert rematches.seat_in_rematch(cy) is None


def test_by_links_a_rematch_waits_until_the_friend_has_seen_the_end():
    ada, bo = table = seated(None)
    play_until(table, lambda position: position.over)
    ada.say(Word.REMATCH)
    share(*table)
    assert [rematches.must_send_the_end(each) for each in (ada, bo)] == [True, False]
