"""Each game's strategy course. It is apart from the editions, which the first board needs."""

from outfox_engine.rules import Rules
from outfox_solver.course.material import Survey
from outfox_web.page.model.editions import clever_course, cubed_course, twice_course
from outfox_web.page.model.editions.lesson import Lesson
from outfox_web.page.model.editions.lesson_parts import Parts

_COURSES = {"clever": clever_course, "twice": twice_course, "cubed": cubed_course}


def lessons_of(rules: Rules, survey: Survey) -> list[Lesson]:
    """Their advice is the syllabus's in words, and tests/web/test_course.py holds the figures."""
    lessons: list[Lesson] = _COURSES[rules.key].lessons(Parts(rules, survey))
    return lessons
