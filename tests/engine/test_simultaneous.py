"""Passive players who choose at the same time."""

import random
from collections import deque

import pytest
from engine_cases import TABLES, legal, random_games, read, table_name
from sheets import numbers

from outfox_engine import DONE, PASS, IllegalMoveError, parse_event
from outfox_engine.simultaneous import SimultaneousPlay

THREE = "format: 2; player: A; player: B; player: C"
EMPTY_SHEETS = "sheet:; sheet:; sheet:"
PICKED = "roll y1 b2 g3 o6 p4 w5; take o orange"


def game_of(lines, *moves):
    game = SimultaneousPlay.of(read(lines))
    for seat, line in moves:
        game = game.play(seat, parse_event(line))
    return game


@pytest.mark.parametrize("table", TABLES, ids=table_name)
def test_the_record_is_the_same_in_whatever_order_the_seats_act(table):
    rng, moves_ahead = random.Random(1), 0
    for record in random_games(table)[:2]:
        to_play = [deque() for _ in range(table.sheets)]
        for position, event in zip(record.positions(), record.events, strict=False):
            to_play[position.mover].append((event, position))
        game = SimultaneousPlay.of(record.until(0))
        while seats := game.waiting_for:
            seat = rng.choice(seats)
            event, in_order = to_play[seat].popleft()
            seen = game.seen_from(seat)
            assert (seen.mover, seen.legal_moves()) == (seat, in_order.legal_moves())
            assert game.sheets[seat] == seen.sheet == in_order.sheet
            for_advice = game.record_for(seat).position
            assert (for_advice.sheet, for_advice.legal_moves()) == (seen.sheet, seen.legal_moves())
            game = game.play(seat, event)
            moves_ahead += bool(game.ahead[seat])
        assert game == SimultaneousPlay.of(record)
    assert bool(moves_ahead) == (table.sheets > 1)


def test_the_passive_players_wait_for_the_last_pick_and_not_for_extra_dice():
    assert game_of(f"{THREE}; roll y1 b2 g3 o6 p4 w5; take p purple").waiting_for == (0,)
    assert game_of(f"{THREE}; {PICKED}").waiting_for == (0, 1, 2)


def test_they_wait_while_a_return_could_still_change_the_platter():
    start = f"{THREE}; game: twice; start: round 1 turn 1; sheet: returns 1; sheet:; sheet:"
    picked = f"{start}; roll s1 y2 b3 g4 p6 w5; take p pink"
    assert game_of(picked).waiting_for == (0,)
    assert game_of(f"{picked}; ready").waiting_for == (0, 1, 2)


def test_everyone_chooses_the_bonus_of_round_4_at_once():
    choice = f"{THREE}; start: round 4 turn 1 choice; {EMPTY_SHEETS}"
    assert game_of(choice).waiting_for == (0, 1, 2)
    assert game_of(choice, (2, "bonus green"), (0, "bonus orange")).waiting_for == (1,)


def test_a_move_ahead_is_on_its_own_sheet_and_not_in_the_record_or_the_others_view():
    before = game_of(f"{THREE}; {PICKED}")
    game = before.play(2, parse_event("take p purple"))
    assert (game.record, game.seen_from(1)) == (before.record, before.seen_from(1))
    assert (numbers(game.sheets[2], "purple"), legal(game.seen_from(2))) == ((4,), ["done"])


def test_a_seat_that_is_done_ahead_does_not_get_the_next_rounds_bonus_early():
    last_turn = f"{THREE}; start: round 1 turn 3; {EMPTY_SHEETS}; {PICKED}"
    assert game_of(last_turn, (1, "pass"), (1, "done")).sheets[1].extras == 0


def test_a_move_ahead_is_held_to_the_rules():
    with pytest.raises(IllegalMoveError, match="choose from the platter"):
        game_of(f"{THREE}; {PICKED}", (2, "take o orange"))


@pytest.mark.parametrize("seat", [0, 2, 3, -1])
def test_a_seat_that_is_done_or_not_there_cannot_move(seat):
    game = game_of(f"{THREE}; {PICKED}", (2, "pass"), (2, "done"), (0, "done"))
    with pytest.raises(IllegalMoveError, match="not your move"):
        game.play(seat, PASS)


def test_nobody_moves_after_the_end():
    with pytest.raises(IllegalMoveError, match="over"):
        SimultaneousPlay.of(random_games(TABLES[1])[0]).play(0, DONE)
