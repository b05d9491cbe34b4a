"""Which lesson cures a habit, and under which settings a course's progress is kept."""

from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_solver.coach.habits import habits_of
from outfox_solver.course.syllabus import syllabus_of
from outfox_solver.course.syllabus.lesson import Topic

_TOPICS = {
    Topic.OPENINGS: ("keep-dice", "keep-white", "low-dice", "passing", "sweeps"),
    Topic.CROSSES: ("bonuses", "lines", "free-marks", "plan", "rare-sums"),
    Topic.PASSIVE_PICKS: ("passive-picks",),
    Topic.REROLLS: ("use-rerolls", "save-rerolls"),
    Topic.EXTRA_DICE: ("use-extras", "save-extras"),
    Topic.ACTIONS: (
        *("bonuses", "lines", "free-marks", "keep-dice", "passing"),
        *("use-rerolls", "save-rerolls", "use-extras", "save-extras"),
        *("use-returns", "save-returns", "use-jokers", "save-jokers"),
    ),
}
"""The habits that each topic speaks to, in whichever course has it."""


def topic_for(rules: Rules, habit_key: str) -> str:
    """Any other habit leads to its colour's lesson or else to the plan, which shows them all."""
    habit, taught = habits_of(rules).get(habit_key), syllabus_of(rules).lessons
    topics: list[str] = [topic for topic, habits in _TOPICS.items() if habit_key in habits]
    if habit and habit.area is not None:
        topics += [topic for topic in taught if habit.area.key in topic.split("-")]
    return next((topic for topic in topics if topic in taught), Topic.PLAN)


def result_setting(rules: Rules, topic: str) -> str:
    """It holds the number of drills that were right at the first try, in the latest go."""
    return _setting(rules, f"lesson_{topic}")


def warned_setting(rules: Rules) -> str:
    return _setting(rules, "course_warned")


def _setting(rules: Rules, name: str) -> str:
    """The first game's were stored before there were other courses."""
    return name if rules is FIRST_GAME else f"{rules.key}_{name}"
