"""Taking moves back after a verdict on them: what is marked, and what stays in the history."""

import pytest
from page_rig import Tab, run

from outfox_engine import Move
from outfox_engine.games import FIRST_GAME
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.meta import Meta
from outfox_web.page.model.coach.digest import make_digest, read_digest, undigested
from outfox_web.page.model.coach.history import results_of
from outfox_web.page.model.hindsight import note_hint, note_verdicts
from outfox_web.page.model.inputs import Rewind
from outfox_web.sharing.daily_history import counts_for_streak
from outfox_web.sharing.same_dice import knew_dice
from outfox_web.storage import SavedGame


@pytest.fixture(scope="module")
def record():
    return play_game("hindsight", [Level.BEGINNER], FIRST_GAME)


@pytest.fixture(scope="module")
def digest(record):
    return make_digest(record, {0: review_seat(record, 0)})


async def on_the_board(record, **meta):
    tab = await Tab.open()
    tab.referee.start(record, meta)
    return tab.referee


async def in_progress(referee):
    summaries = await referee.store.summaries()
    return [(each.total, each.caveats) for summary in summaries for each in results_of(summary)]


def take_back_a_decision(referee):
    while len(referee.game.position.legal_moves()) < 2 or not referee.game.undone:
        referee.undo()


def play_another_move(referee):
    game = referee.game
    referee.play(next(move for move in game.position.legal_moves() if move != game.undone[0]))


@pytest.mark.parametrize("is_reviewed", [False, True])
@run
async def test_undoing_and_replaying_a_finished_game_changes_nothing(record, digest, is_reviewed):
    referee = await on_the_board(record, mode="daily", **{"review": digest} if is_reviewed else {})
    result = [(record.position.sheet.score().total, [])]
    take_back_a_decision(referee)
    note_hint(referee.game)
    summary = referee.game.saved.summary()
    assert await in_progress(referee) == result
    assert (counts_for_streak(summary), bool(read_digest(summary))) == (True, is_reviewed)
    referee.play(*referee.game.undone)
    assert await in_progress(referee) == result


def test_an_older_summary_of_a_game_that_was_taken_back_keeps_its_result(record, digest):
    meta = Meta(review=digest, undone=[str(event) for event in record.events[-3:]])
    summary = SavedGame(record.until(len(record.events) - 3)).summary()._replace(meta=meta)
    assert [each.total for each in results_of(summary)] == [record.position.sheet.score().total]


@pytest.mark.parametrize("help_seen", ["none", "review", "hint"])
@run
async def test_another_move_in_a_finished_game_starts_a_copy(record, help_seen):
    referee = await on_the_board(record, mode="daily")
    game, first_id = referee.game, referee.game.id
    if help_seen == "review":
        note_verdicts(game.meta, record)
    take_back_a_decision(referee)
    if help_seen == "hint":
        note_hint(game)
    event = len(game.record.events)
    play_another_move(referee)
    kept = await referee.store.load(first_id)
    assert (kept.record, kept.meta.mode, kept.meta.undone) == (record, "daily", [])
    assert (record.position.sheet.score().total, []) in await in_progress(referee)
    assert (game.meta.played_on, game.mode) == (event, "standard")
    assert (await referee.store.resume()).id == game.id != first_id


@run
async def test_a_copy_is_shared_with_the_help_that_its_player_had(record):
    referee = await on_the_board(record, hinted=True)
    take_back_a_decision(referee)
    play_another_move(referee)
    assert referee.game.meta.was_hinted(0)
    assert knew_dice(referee.game.meta)


def test_mistakes_for_the_aim_are_sought_anew_if_they_lack_those_of_a_decided_game(record, digest):
    older = digest | {"aimed": {"400": {"0": []}}}
    summary = SavedGame(record, Meta(target=400, review=older)).summary()
    assert (read_digest(summary).aimed, undigested([summary])) == (None, [summary])
    assert read_digest(summary).seats[0].lost > 0


@run
async def test_changing_a_judged_move_marks_only_the_player_who_made_it():
    record = play_game("hindsight", [Level.BEGINNER] * 2, FIRST_GAME)
    event = next(
        index
        for index, (position, move) in enumerate(
            zip(record.positions(), record.events, strict=False)
        )
        if isinstance(move, Move) and position.mover == 1
    )
    referee = await on_the_board(record.until(event + 1))
    game = referee.game
    note_verdicts(game.meta, game.record)
    referee.enter(Rewind(event))
    assert not game.meta.was_hinted(1)
    play_another_move(referee)
    assert [game.meta.was_hinted(seat) for seat in game.seats] == [False, True]
    assert game.meta.reviewed == event
