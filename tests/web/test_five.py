"""Today's five: what it holds, how its difficulty moves, and its days."""

import json
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from outfox_engine import GAMES
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import FIRST_GUESS, advise, last_of
from outfox_solver.coach.grades import MISTAKE
from outfox_solver.coach.reasons import habits_shown, reason
from outfox_solver.course.fresh import LADDER, search_for_error
from outfox_solver.course.games import losses_in
from outfox_web.page.model.coach.deck import Card
from outfox_web.page.model.train import five
from outfox_web.page.model.train.five import Answer, Log, Task
from outfox_web.page.model.train.standing import Standing
from outfox_web.storage.merging import join_documents

NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)
DAY = timedelta(days=1)
AUCKLAND, HONOLULU = timezone(timedelta(hours=13)), timezone(timedelta(hours=-10))


def log_of(document):
    return Log.read(json.loads(json.dumps(document)), FIRST_GAME)


def answer(document, now, *rights):
    """Each answer is given as after a reload."""
    for right in rights:
        sitting = log_of(document).sitting_for(now)
        given = Answer(sitting.next_task(has_due_mistake=False), right, now.timestamp())
        five.note_answer(document, FIRST_GAME, sitting._replace(answers=(*sitting.answers, given)))
    return log_of(document)


def sit(document, now, right=True):
    return answer(document, now, *[right] * five.LENGTH)


@pytest.mark.parametrize(("due", "mistakes"), [(0, 0), (1, 1), (40, 2)])
def test_what_needs_no_making_comes_first(due, mistakes):
    sitting = log_of({}).sitting_for(NOON)
    while not sitting.is_finished:
        task = sitting.next_task(has_due_mistake=due > sitting.count(Task.MISTAKE))
        sitting = sitting._replace(answers=(*sitting.answers, Answer(task, True, 0)))
    tasks = [each.task for each in sitting.answers]
    assert tasks == [Task.MISTAKE] * mistakes + [Task.PUZZLE] + [Task.NEW] * (4 - mistakes)


def test_a_missed_mistake_waits_for_the_next_day():
    missed, other = cards = [Card("game", 1), Card("game", 2)]
    given = Answer(Task.MISTAKE, False, NOON.timestamp(), missed.key)
    log = Log((log_of({}).sitting_for(NOON)._replace(answers=(given,)),))
    standing = Standing(log, [], cards, {missed.key: {"streak": 0, "due": given.at}})
    assert standing.due_on(NOON.date()) == [other]
    assert standing.due_on((NOON + DAY).date()) == cards


def test_the_difficulty_follows_the_answers_and_stays_on_the_ladder():
    document = {}
    rising = [sit(document, NOON + day * DAY).step for day in range(8)]
    assert rising == sorted(rising)
    assert log_of({}).step < rising[0] < rising[-1] == five.STEPS - 1 == len(LADDER) - 2
    falling = [sit(document, NOON + day * DAY, right=False).step for day in range(8, 12)]
    assert falling == sorted(falling, reverse=True)
    assert falling[-1] == 0


def test_a_sitting_goes_on_across_midnight_and_leaves_the_new_day_its_own():
    document, late = {}, NOON.replace(hour=23, minute=58)
    answer(document, late, True, True)
    log = answer(document, after := late + timedelta(minutes=4), True, True, True)
    assert log.is_done(late.date())
    assert not log.is_done(after.date())
    assert log.sitting_for(after).key == "2026-03-02 1"


def test_yesterdays_unfinished_sitting_gives_way_to_todays():
    log = answer({}, NOON, True)
    assert len(log.sitting_for(NOON + timedelta(hours=9)).answers) == 1
    assert log.sitting_for(NOON + DAY) == (date(2026, 3, 2), 1, ())


@pytest.mark.parametrize("zones", [(AUCKLAND, HONOLULU), (HONOLULU, AUCKLAND)])
def test_a_journey_repeats_no_sitting_and_breaks_no_streak(zones):
    home, abroad = zones
    document, times = {}, [NOON.astimezone(home), (NOON + DAY).astimezone(home)]
    times += [(NOON + days * DAY).astimezone(abroad) for days in (2, 3)]
    for now in times:
        log = sit(document, now)
    assert len({sitting.key for sitting in log.sittings}) == len(times)
    assert log.streak(times[-1]) == len({now.date() for now in times})
    assert log.streak(times[-1] + 2 * DAY) == 0


def test_a_backup_joins_two_devices_days():
    phone, laptop = {}, {}
    sit(phone, NOON)
    sit(laptop, NOON + DAY)
    join_documents(five.DOCUMENT, phone, laptop)
    assert log_of(phone).streak(NOON + DAY) == 2
    assert Log.read(phone, GAMES["twice"]).sittings == ()


@pytest.mark.parametrize(
    "stored", [7, {"soon": {}}, {"2026-03-01 1": []}, {"2026-03-01 1": {"1": {"task": 3}}}]
)
def test_a_damaged_log_is_passed_over_and_can_be_added_to(stored):
    document = {FIRST_GAME.key: stored}
    assert log_of(document).sittings == ()
    assert sit(document, NOON).is_done(NOON.date())


@pytest.mark.slow
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_new_positions_are_clear_errors_of_the_habit_and_differ(rules):
    found = [last_of(search_for_error(rules, seed, 1, "quick-points")) for seed in "ab"]
    assert found[0] != found[1]
    for record, habit in found:
        position, move = record.until(len(record.events) - 1).position, record.events[-1]
        assert losses_in(advise(position))[move] >= MISTAKE
        assert reason(position, advise(position), move).causes
        assert habit in habits_shown(position, advise(position, FIRST_GUESS), move)
