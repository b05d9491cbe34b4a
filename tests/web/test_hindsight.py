"""Taking moves back after a verdict on them: what is marked, and what stays in the history."""

import pytest

from outfox_engine import Move
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.meta import Meta
from outfox_web.page.features.progress.history import results_of
from outfox_web.page.game import Game
from outfox_web.page.review.digest import make_digest
from outfox_web.page.review.hindsight import leave_line, note_hint, note_verdicts
from outfox_web.sharing.daily_history import counts_for_streak
from outfox_web.sharing.same_dice import knew_dice
from outfox_web.storage import SavedGame, Summary


@pytest.fixture(scope="module")
def record():
    return play_game("hindsight", [Level.BEGINNER])


@pytest.fixture(scope="module")
def digest(record):
    return make_digest(record, {0: review_seat(record, 0)})


@pytest.fixture
def finished(record, digest):
    return Game(SavedGame(record, Meta(mode="daily", review=digest)))


def in_progress(saved):
    results = results_of(Summary.of(saved.id, saved.snapshot(), saved.record))
    return [(result.total, result.caveats) for result in results]


def take_back_a_decision(game):
    while len(game.position.legal_moves()) < 2 or not game.undone:
        game.rewind(len(game.record.events) - 1)


def play_another_move(game):
    other = next(move for move in game.position.legal_moves() if move != game.undone[0])
    return leave_line(game, *game.play(other))


def test_undoing_and_replaying_a_reviewed_game_changes_nothing(finished, record):
    result = [(record.position.sheet.score().total, [])]
    note_verdicts(finished.meta, record)
    take_back_a_decision(finished)
    note_hint(finished)
    assert in_progress(finished.saved) == result
    assert counts_for_streak(finished.saved.summary())
    assert finished.play(*finished.undone) is None
    assert in_progress(finished.saved) == result


@pytest.mark.parametrize("help_seen", ["review", "hint"])
def test_another_move_in_a_judged_finished_game_starts_a_copy(finished, record, help_seen):
    if help_seen == "review":
        note_verdicts(finished.meta, record)
    take_back_a_decision(finished)
    if help_seen == "hint":
        note_hint(finished)
    event = len(finished.record.events)
    kept = play_another_move(finished)
    assert (kept.record, kept.meta.mode) == (record, "daily")
    assert in_progress(kept) == [(record.position.sheet.score().total, [])]
    assert (finished.meta.played_on, finished.mode) == (event, "standard")


def test_a_copy_is_shared_with_the_help_that_its_player_had(finished, record):
    finished.note_hint(0)
    note_verdicts(finished.meta, record)
    take_back_a_decision(finished)
    play_another_move(finished)
    assert finished.meta.was_hinted(0)
    assert knew_dice(finished.meta)


def test_a_slip_in_the_last_move_is_mended_without_a_mark(finished):
    take_back_a_decision(finished)
    assert play_another_move(finished) is None
    assert finished.meta == {"mode": "daily"}


def test_changing_a_judged_move_marks_only_the_player_who_made_it():
    record = play_game("hindsight", [Level.BEGINNER] * 2)
    event = next(
        index
        for index, (position, move) in enumerate(
            zip(record.positions(), record.events, strict=False)
        )
        if isinstance(move, Move) and position.mover == 1
    )
    game = Game(SavedGame(record.until(event + 1)))
    note_verdicts(game.meta, game.record)
    game.rewind(event)
    assert not game.meta.was_hinted(1)
    assert play_another_move(game) is None
    assert [game.meta.was_hinted(seat) for seat in game.seats] == [False, True]
    assert game.meta.reviewed == event
