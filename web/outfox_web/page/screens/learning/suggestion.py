"""Which lesson a player has most to gain from."""

from collections.abc import Iterable, Sequence

from outfox_web.page.model.editions.lesson import Lesson


def most_useful(
    lessons: Sequence[Lesson], losses: Iterable[tuple[str, float]]
) -> tuple[Lesson, float]:
    """The lesson whose kinds of decision lose most, with that loss. `losses` go by `Kind`."""
    lost = dict(losses)
    gains = ((lesson, sum(lost.get(kind, 0) for kind in lesson.kinds)) for lesson in lessons)
    return max(gains, key=lambda each: each[1])
