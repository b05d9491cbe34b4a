"""A game's strategy course: a spoiler warning, the list of lessons, each lesson and its drills."""

from collections.abc import Callable
from functools import partial

from outfox_engine import parse_record
from outfox_engine.language import _
from outfox_engine.rules import Rules
from outfox_solver.course.material import Material
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.bars import bar
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board import pictures
from outfox_web.page.model.editions.courses import lessons_of
from outfox_web.page.model.editions.lesson import Areas, Chart, Lesson, Lines, Point
from outfox_web.page.model.train.lessons import result_setting, warned_setting
from outfox_web.page.parts.app import App
from outfox_web.page.screens.train.files import load_material
from outfox_web.page.screens.train.items import item
from outfox_web.page.screens.train.run import DRILL, Run, first_tries, place_in

_NOT_TRIED = -1


async def open_course(app: App, rules: Rules, habit: str = "") -> None:
    """Given the key of one of the coach's habits, it opens at the advice that speaks of that."""
    if not app.settings.get(warned_setting(rules), False):
        _warn(app, rules, partial(open_course, app, rules, habit))
    elif material := await load_material(rules):
        Course(app, rules, material).show(habit)


def lesson_button(app: App, rules: Rules, habit: str) -> Node:
    return button(_("Read the lesson"), partial(open_course, app, rules, habit), id="read-lesson")


def _warn(app: App, rules: Rules, go_on: Callable[[], object]) -> None:
    def close() -> None:
        warning.close()

    def accept() -> object:
        app.settings.set(warned_setting(rules), True)
        close()
        return go_on()

    text = _(
        "This course gives away how the highest scores are made. Finding that out is half "
        "the fun, and once you know it you cannot forget it."
    )
    buttons = [
        button(_("Not yet"), close, id="spoiler-decline"),
        button(_("Show me"), accept, "primary", id="spoiler-accept"),
    ]
    warning = overlays.dialog(_("Spoiler warning"), el("p", text), key="spoiler", buttons=buttons)


class Course:
    def __init__(self, app: App, rules: Rules, material: Material) -> None:
        self._app, self._rules, self._material = app, rules, material
        self._lessons = lessons_of(rules, material.survey)
        self._list = el("ul.list")

    def show(self, habit: str) -> None:
        for lesson in self._lessons:
            if any(habit in point.habits for point in lesson.points):
                self._show_lesson(lesson, habit)
                return
        source = _(
            "Outfox's adviser taught itself the game. These lessons show what it did in {games} "
            "solo games, in which it averaged {total} points."
        ).format(games=self._material.survey.games, total=round(self._material.survey.total))
        dom.fill(self._list, *map(self._list_item, self._lessons))
        overlays.screen(_("Strategy course"), el("p", source), self._list, key="course")

    def _list_item(self, lesson: Lesson) -> Node:
        right = self._app.settings.get(result_setting(self._rules, lesson.topic), _NOT_TRIED)
        if right == _NOT_TRIED:
            icon, detail = "next", lesson.points[0].advice
        else:
            icon, detail = "check", first_tries(right, len(self._material.drills[lesson.topic]))
        show = partial(self._show_lesson, lesson)
        return item(f"lesson-{lesson.topic}", icon, lesson.title, detail, show)

    def _show_lesson(self, lesson: Lesson, habit: str = "") -> None:
        def practise() -> None:
            run = Run(self._app, lesson.title, "drills")
            run.lead(self._drill(run, lesson))

        trials = self._material.trials
        worth = _(
            "A computer beginner that followed just this lesson scored {points} points more a "
            "game, over {games} games."
        ).format(points=round(trials.gains[lesson.topic].points), games=trials.games)
        screen = overlays.screen(
            lesson.title,
            *(_point(point, is_sought=habit in point.habits) for point in lesson.points),
            el("p.muted.small", worth, id="lesson-gain"),
            button(_("Try the drills"), practise, "primary", "target", id="lesson-drills"),
            key="lesson",
        )
        if sought := screen.body.querySelector("[data-sought]"):
            dom.reveal(sought)

    async def _drill(self, run: Run, lesson: Lesson) -> None:
        drills, answers = self._material.drills[lesson.topic], list[bool]()
        later = self._lessons[self._lessons.index(lesson) + 1 :]

        def answered(right: bool) -> None:
            answers.append(right)
            if len(answers) == len(drills):
                self._app.settings.set(result_setting(self._rules, lesson.topic), sum(answers))
                if self._list.isConnected:
                    dom.fill(self._list, *map(self._list_item, self._lessons))

        def leave() -> None:
            run.screen.close()
            if later:
                self._show_lesson(later[0])

        for done, text in enumerate(drills):
            run.count(place_in(done, len(drills)))
            await run.pose_error(parse_record(text), DRILL, answered)
        label = _("Next lesson") if later else _("Back to the lesson")
        onward = button(label, leave, "primary", id="drills-onward")
        run.finish(_("Well practised!"), el("p", first_tries(sum(answers), len(answers))), onward)
        dom.focus(onward)


def _point(point: Point, *, is_sought: bool) -> Node:
    figure = _figure(point.picture) if point.picture else None
    parts = el("h3", point.advice), el("p", point.evidence), figure
    return el("section.card.manual", *parts, data_sought=is_sought)


def _figure(picture: Chart | Areas | Lines) -> Node:
    if isinstance(picture, Chart):
        most = max(each.value for each in picture.bars)
        rows = (bar(each.label, each.value, most, each.text, each.colour) for each in picture.bars)
        content = el("div.bars", *rows)
    elif isinstance(picture, Lines):
        content = el("ul", *(el("li", line) for line in picture.lines))
    else:
        content = el("div")
        content.innerHTML = pictures.areas(picture.sheet, picture.shown)
    return el("figure", el("figcaption.muted.small", picture.caption), content)
