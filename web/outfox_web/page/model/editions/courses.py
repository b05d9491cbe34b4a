"""Each game's strategy course. It is apart from the editions, which the first board needs."""

from outfox_engine.rules import Rules
from outfox_solver.course.material import Material
from outfox_web.page.model.editions import clever_course, cubed_course, twice_course
from outfox_web.page.model.editions.lesson import Lesson

_COURSES = {each.RULES: each.lessons for each in (clever_course, twice_course, cubed_course)}


def lessons_of(rules: Rules, material: Material) -> list[Lesson]:
    """Their advice is the syllabus's in words, and tests/web/test_course.py holds the figures."""
    lessons: list[Lesson] = _COURSES[rules](material)
    return lessons
