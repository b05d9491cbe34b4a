"""The strategy course: a spoiler warning, the list of lessons, and each lesson's screen."""

from collections.abc import Callable, Iterable
from functools import partial

from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_solver.course.material import shipped_material
from outfox_web.page.board import pictures
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.bars import bar
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.editions.clever_course import lessons
from outfox_web.page.model.editions.lesson import Areas, Chart, Lesson, Point
from outfox_web.page.model.words import tenths
from outfox_web.page.parts.app import App
from outfox_web.page.screens.learning.drills import Drills
from outfox_web.page.screens.learning.items import item
from outfox_web.page.screens.learning.suggestion import most_useful

_WARNED = "course_warned"
_NOT_TRIED = -1


class Course:
    def __init__(self, app: App) -> None:
        self._app = app
        self._material = shipped_material(FIRST_GAME)
        self._lessons = lessons(self._material)
        self._list: Node = None

    def open(self) -> None:
        self._after_warning(self._show_list)

    def suggestion(self, losses: Iterable[tuple[str, float]]) -> Node:
        """A way to the lesson that would gain most, given the points lost per game by kind."""
        lesson, lost = most_useful(self._lessons, losses)
        if not round(lost, 1):
            return None
        title = _("Lesson: {title}").format(title=lesson.title)
        detail = _("You have most to gain here: up to {points} points a game.")
        show = partial(self._after_warning, partial(self._show_lesson, lesson))
        row = item("suggested-lesson", "chart", title, detail.format(points=tenths(lost)), show)
        return el("ul.list", row)

    def _after_warning(self, show: Callable[[], None]) -> None:
        def close() -> None:
            warning.close()

        def accept() -> None:
            self._app.settings.set(_WARNED, True)
            close()
            show()

        if self._app.settings.get(_WARNED, False):
            show()
            return
        text = _(
            "This course gives away how the highest scores are made. Finding that out is half "
            "the fun, and once you know it you cannot forget it."
        )
        warning = overlays.dialog(
            _("Spoiler warning"),
            el("p", text),
            key="spoiler",
            buttons=[
                button(_("Not yet"), close, id="spoiler-decline"),
                button(_("Show me"), accept, "primary", id="spoiler-accept"),
            ],
        )

    def _show_list(self) -> None:
        source = _(
            "Outfox's adviser taught itself the game. These lessons show what it did in {games} "
            "solo games, in which it averaged {total} points."
        ).format(games=self._material.games, total=round(self._material.sheets.total))
        self._list = el("ul.list", *map(self._list_item, self._lessons))
        overlays.screen(_("Strategy course"), el("p", source), self._list, key="course")

    def _list_item(self, lesson: Lesson) -> Node:
        right = self._app.settings.get(_setting(lesson), _NOT_TRIED)
        count = len(self._material.drills[lesson.topic])
        if right == _NOT_TRIED:
            icon, detail = "next", lesson.points[0].advice
        else:
            icon = "check"
            detail = _("{right} of {count} right at the first try").format(right=right, count=count)
        show = partial(self._show_lesson, lesson)
        return item(f"lesson-{lesson.topic}", icon, lesson.title, detail, show)

    def _show_lesson(self, lesson: Lesson) -> None:
        def finished(right: int) -> None:
            self._app.settings.set(_setting(lesson), right)
            if self._list:
                dom.fill(self._list, *map(self._list_item, self._lessons))

        def practise() -> None:
            later = self._lessons[self._lessons.index(lesson) + 1 :]
            onward = partial(self._show_lesson, later[0]) if later else None
            Drills(self._app, lesson.title, self._material.drills[lesson.topic], finished, onward)

        overlays.screen(
            lesson.title,
            *map(_point, lesson.points),
            button(_("Try the drills"), practise, "primary", "target", id="lesson-drills"),
            key="lesson",
        )


def _setting(lesson: Lesson) -> str:
    """It holds the number of drills that were right at the first try, in the latest go."""
    return f"lesson_{lesson.topic}"


def _point(point: Point) -> Node:
    figure = _figure(point.picture) if point.picture else None
    return el("section.card.manual", el("h3", point.advice), el("p", point.evidence), figure)


def _figure(picture: Chart | Areas) -> Node:
    if isinstance(picture, Chart):
        most = max(each.value for each in picture.bars)
        rows = (bar(each.label, each.value, most, each.text, each.colour) for each in picture.bars)
        content = el("div.bars", *rows)
    else:
        content = el("div")
        content.innerHTML = pictures.areas(picture.sheet, picture.shown)
    return el("figure", el("figcaption.muted.small", picture.caption), content)
