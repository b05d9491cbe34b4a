"""The adviser's games bear out each piece of advice in the course, and its drills are sound.

If one of these fails after `outfox course` has been run anew, the lesson must be rewritten.
"""

import pytest

from outfox_engine import Area, Bonus, parse_record
from outfox_engine.copied_sheet import parse_sheet
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import FIRST_GUESS, advise
from outfox_solver.coach.grades import INACCURACY, MISTAKE, Kind
from outfox_solver.course.games import study_game
from outfox_solver.course.material import Topic, format_material, parse_material, shipped_material
from outfox_solver.course.survey import survey
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.page.model.editions.clever_course import RARE_FOX, RARE_SUMS, USUAL_FOXES, lessons
from outfox_web.page.screens.learning.suggestion import most_useful

MATERIAL = shipped_material(FIRST_GAME)
LESSONS = lessons(MATERIAL)
MOST, NEARLY_ALL, HARDLY_ANY = 0.55, 0.85, 0.1


def test_the_plan():
    sheets = MATERIAL.sheets
    assert 295 < sheets.total < 310
    assert sheets.fox_points > 1.5 * max(sheets.points)
    assert min(sheets.prizes[name] for name in USUAL_FOXES) > NEARLY_ALL
    assert sheets.prizes[RARE_FOX] < HARDLY_ANY
    foxes = {prize.name for prize in FIRST_GAME.prizes if prize.bonus.is_fox}
    assert foxes == {*USUAL_FOXES, RARE_FOX}
    assert sheets.before_last_round < sheets.total / 2


def test_where_to_cross():
    sheets, crosses = MATERIAL.sheets, MATERIAL.crosses
    typical = parse_sheet(sheets.typical, FIRST_GAME)
    assert sheets.typical.startswith("yellow r1c1 r1c2 r1c3 r2c2 r3c3 r4c2 r4c3 r4c4,")
    assert typical.score().yellow == 30
    earned = (p for p in FIRST_GAME.prizes if p.area is Area.YELLOW and typical.has_earned(p))
    assert {prize.bonus for prize in earned} == {Bonus.BLUE_CROSS, Bonus.EXTRA_DIE, Bonus.FOX}
    assert sheets.like_typical[Area.YELLOW] > NEARLY_ALL
    assert sheets.full[Area.BLUE] > MOST
    assert sum(crosses.boxes[Area.BLUE][name] for name in RARE_SUMS) > MOST
    assert crosses.choice[Area.BLUE] > MOST


def test_openings():
    picks = MATERIAL.picks
    assert picks.faces == sorted(picks.faces)
    assert picks.low_first > MOST
    assert picks.sent_by_first < 1
    assert picks.ended_early < 0.01
    assert picks.highest_first_loss > MISTAKE
    assert picks.first_round[Area.BLUE] == max(picks.first_round)


def test_rerolls():
    rerolls = MATERIAL.rerolls
    assert sum(rerolls.by_round[:2]) < HARDLY_ANY
    assert sum(rerolls.by_round[-2:]) > MOST
    assert rerolls.unspent > 0.5


def test_extra_dice():
    extras = MATERIAL.extra_dice
    assert min(sum(extras.by_round[-2:]), extras.high, extras.with_bonus, extras.passive) > MOST


def test_passive_picks():
    picks = MATERIAL.passive_picks
    assert picks.taken > NEARLY_ALL
    assert picks.gain > MISTAKE
    by_size = sorted(Area, key=picks.by_area.__getitem__)
    assert set(by_size[2:]) == {Area.YELLOW, Area.BLUE, Area.GREEN}
    assert picks.wild > 0.5


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.topic)
def test_each_drill_has_one_answer_and_a_real_mistake_of_the_lessons_kind(lesson):
    assert len(MATERIAL.drills[lesson.topic]) == 4
    for text in MATERIAL.drills[lesson.topic]:
        record = parse_record(text)
        assert record.seed is None
        *earlier, tempting = record.events
        position = record.until(len(earlier)).position
        best, *others = advise(position, FIRST_GUESS).options
        assert advise(position).options[0].move == best.move
        losses = {other.move: best.expected - other.expected for other in others}
        assert losses[tempting] >= MISTAKE
        assert min(losses.values()) >= INACCURACY
        assert Kind.of(position, tempting, best.move) in lesson.kinds


def test_every_kind_of_decision_has_one_lesson():
    in_first_game = set(Kind) - {Kind.RETURN, Kind.JOKER}
    assert sorted(kind for lesson in LESSONS for kind in lesson.kinds) == sorted(in_first_game)


def test_the_suggested_lesson_covers_the_largest_loss():
    losses = [(Kind.REROLL, 5.0), (Kind.CROSS, 4.0), (Kind.CHOICE, 2.0)]
    lesson, lost = most_useful(LESSONS, losses)
    assert (lesson.topic, lost) == (Topic.CROSSES, 6.0)


def test_a_survey_counts_the_advisers_own_game_and_reads_back():
    game = study_game("survey")
    played = play_game("survey", [Level.FULL], FIRST_GAME, effort=FIRST_GUESS)
    assert game.end.sheets == played.position.sheets
    material = survey([game], "survey")
    score = game.end.sheet.score()
    assert (material.sheets.total, material.sheets.points) == (score.total, list(score.areas))
    assert material.rerolls.unspent == game.end.sheet.rerolls
    assert sum(material.extra_dice.by_round) == pytest.approx(1, abs=0.01)
    assert parse_material(format_material(material)) == material
