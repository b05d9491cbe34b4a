"""Each lesson gains points, the adviser's games bear out its words, and its drills are sound.

If one of these fails after `outfox course` has been run anew, the lesson must be rewritten.
"""

import pytest

from outfox_engine import GAMES, Bonus, parse_record
from outfox_engine.games import FIRST_GAME, clever, cubed, twice
from outfox_solver.adviser import advise
from outfox_solver.coach.grades import INACCURACY
from outfox_solver.coach.habits import habits_of
from outfox_solver.course.drills import DRILLS_PER_LESSON, advised
from outfox_solver.course.games import losses_in, study_game
from outfox_solver.course.material import (
    Material,
    format_material,
    parse_material,
    shipped_material,
)
from outfox_solver.course.survey import survey
from outfox_solver.course.syllabus import syllabus_of
from outfox_solver.course.trials import PUPIL, sum_up, try_lessons
from outfox_solver.selfplay import play_game
from outfox_web.page.model.editions import clever_course, cubed_course, twice_course
from outfox_web.page.model.editions.courses import lessons_of
from outfox_web.page.model.train.lessons import result_setting, warned_setting

FULL_SEARCH = True
MOST, HARDLY_ANY = 0.55, 0.1
each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)


def planned_bonuses(rules, area):
    plan = syllabus_of(rules).plan
    return [p.bonus for p in rules.prizes if p.area is area and plan.has_earned(p)]


@each_game
def test_every_lesson_has_its_words_and_its_trial(rules):
    material, topics = shipped_material(rules), list(syllabus_of(rules).lessons)
    assert [lesson.topic for lesson in lessons_of(rules, material.survey)] == topics
    assert list(material.trials.gains) == topics


@each_game
def test_every_lesson_clearly_gains_points(rules):
    gains = shipped_material(rules).trials.gains
    assert [topic for topic, (points, error) in gains.items() if points < 2 * error] == []


@pytest.mark.slow
@each_game
def test_a_drill_is_solved_by_what_its_lesson_advises_and_by_nothing_that_it_warns_of(rules):
    for topic, drills in shipped_material(rules).drills.items():
        assert len(drills) == DRILLS_PER_LESSON, topic
        for record in map(parse_record, drills):
            position = record.until(len(record.events) - 1).position
            losses = losses_in(advise(position))
            right = {move for move, loss in losses.items() if loss < INACCURACY}
            votes = {move: syllabus_of(rules).vote(topic, position, move) for move in losses}
            allowed = set(advised(topic, position))
            assert right <= allowed, (topic, str(record))
            assert all(votes[move] <= 0 for move in allowed - right), (topic, str(record))
            assert min(losses[move] for move in losses.keys() - right) >= 1.5 * INACCURACY
            assert record.events[-1] not in right


@each_game
def test_what_every_course_says(rules):
    material, plan = shipped_material(rules), syllabus_of(rules).plan
    sheets = material.survey
    assert sheets.fox_points > 1.5 * max(sheets.points)
    assert sheets.before_last_round < sheets.total / 2
    assert min(sheets.on_plan) > 0.8
    assert plan.score().total == pytest.approx(sheets.total, rel=0.1)
    assert material.survey.ended_early < 0.03
    assert sum(material.survey.rerolls_by_round[-2:]) > 2 * sum(
        material.survey.rerolls_by_round[:2]
    )
    assert sum(material.survey.extras_by_round[-2:]) > 0.5


@each_game
def test_the_usual_foxes(rules):
    course = {"clever": clever_course, "twice": twice_course, "cubed": cubed_course}[rules.key]
    foxes = {prize.name for prize in rules.prizes if prize.bonus.is_fox}
    shares = shipped_material(rules).survey.prizes
    assert set(course.USUAL_FOXES) == {name for name in foxes if shares[name] > 0.7}


def test_what_the_first_games_course_says():
    material, area = shipped_material(FIRST_GAME), clever.Area
    assert syllabus_of(FIRST_GAME).plan.score().yellow == 30
    bonuses = {Bonus.BLUE_CROSS, Bonus.EXTRA_DIE, Bonus.FOX}
    assert set(planned_bonuses(FIRST_GAME, area.YELLOW)) == bonuses
    assert material.survey.prizes[clever_course.RARE_FOX] < HARDLY_ANY
    assert material.survey.full[area.BLUE] > MOST
    assert material.survey.faces_by_pick == sorted(material.survey.faces_by_pick)
    assert min(material.survey.low_first, material.survey.extras_when_passive) > MOST


def test_what_twices_course_says():
    sheets, bonuses = shipped_material(twice.RULES).survey, twice.Bonus
    yellow = [bonuses.BLUE, bonuses.YELLOW, bonuses.PINK, bonuses.EXTRA_DIE, bonuses.FOX]
    assert planned_bonuses(twice.RULES, twice.Area.YELLOW) == yellow
    assert len(planned_bonuses(twice.RULES, twice.Area.GREEN)) == 8
    assert sheets.full[twice.Area.GREEN] > MOST
    assert min(sheets.points) == pytest.approx(40, abs=5)


def test_what_cubeds_course_says():
    rules, area = cubed.RULES, cubed.Area
    plan, sheets = syllabus_of(rules).plan, shipped_material(rules).survey
    assert (plan.score().yellow, len(planned_bonuses(rules, area.YELLOW))) == (60, 8)
    assert plan.marked(area.TURQUOISE) == area.TURQUOISE.kind.tinted
    assert (plan.filled(area.TURQUOISE), len(planned_bonuses(rules, area.TURQUOISE))) == (17, 10)
    assert sheets.points == pytest.approx([53] * len(area), abs=8)


@each_game
def test_each_habit_of_the_coach_has_one_piece_of_advice_that_speaks_of_it(rules):
    points = [p for each in lessons_of(rules, shipped_material(rules).survey) for p in each.points]
    assert sorted(key for point in points for key in point.habits) == sorted(habits_of(rules))


def test_the_first_games_progress_is_read_from_where_it_was_stored():
    assert result_setting(FIRST_GAME, "plan") == "lesson_plan"
    assert warned_setting(FIRST_GAME) == "course_warned"
    assert result_setting(twice.RULES, "plan") != result_setting(cubed.RULES, "plan")


@pytest.mark.slow
def test_a_survey_counts_the_games_that_were_played_and_reads_back():
    totals = [try_lessons(FIRST_GAME, seed) for seed in ("a", "b")]
    assert totals[0][None] == play_game("a", [PUPIL], FIRST_GAME).position.sheet.score().total
    game = study_game(FIRST_GAME, "survey")
    material = Material("survey", survey([game]), sum_up(totals), {"plan": []})
    score = game.end.sheet.score()
    assert (material.survey.total, material.survey.points) == (score.total, list(score.areas))
    assert material.trials.gains["plan"].points == sum(t["plan"] - t[None] for t in totals) / 2
    assert parse_material(format_material(material).encode()) == material
