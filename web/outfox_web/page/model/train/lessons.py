"""Under which settings a course's progress is kept."""

from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules


def result_setting(rules: Rules, topic: str) -> str:
    """It holds the number of drills that were right at the first try, in the latest go."""
    return _setting(rules, f"lesson_{topic}")


def warned_setting(rules: Rules) -> str:
    return _setting(rules, "course_warned")


def _setting(rules: Rules, name: str) -> str:
    """The first game's were stored before there were other courses."""
    return name if rules is FIRST_GAME else f"{rules.key}_{name}"
