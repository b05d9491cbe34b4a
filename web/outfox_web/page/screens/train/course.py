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
from outfox_web.page.model.tasks import spawn
from outfox_web.page.model.train.lessons import result_setting, topic_for, warned_setting
from outfox_web.page.parts.app import App
from outfox_web.page.parts.training_files import load_material
from outfox_web.page.screens.train.items import item
from outfox_web.page.screens.train.run import DRILL, Run, first_tries, place_in

_NOT_TRIED = -1


class Course:
    _material: Material
    _lessons: list[Lesson]

    def __init__(self, app: App, rules: Rules) -> None:
        self._app = app
        self._rules = rules
        self._list: Node = None

    def open(self) -> None:
        self._after_warning(self._show_list)

    def open_for(self, habit: str) -> None:
        """The lesson that cures the coach's habit with this key."""
        topic = topic_for(self._rules, habit)
        self._after_warning(
            lambda: self._show_lesson(next(each for each in self._lessons if each.topic == topic))
        )

    def _after_warning(self, show: Callable[[], None]) -> None:
        async def load() -> None:
            if material := await load_material(self._rules):
                self._material, self._lessons = material, lessons_of(self._rules, material)
                show()

        def close() -> None:
            warning.close()

        def accept() -> None:
            self._app.settings.set(warned_setting(self._rules), True)
            close()
            spawn(load())

        if self._app.settings.get(warned_setting(self._rules), False):
            spawn(load())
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
        right = self._app.settings.get(result_setting(self._rules, lesson.topic), _NOT_TRIED)
        count = len(self._material.drills[lesson.topic])
        if right == _NOT_TRIED:
            icon, detail = "next", lesson.points[0].advice
        else:
            icon = "check"
            detail = _("{right} of {count} right at the first try").format(right=right, count=count)
        show = partial(self._show_lesson, lesson)
        return item(f"lesson-{lesson.topic}", icon, lesson.title, detail, show)

    def _show_lesson(self, lesson: Lesson) -> None:
        def practise() -> None:
            run = Run(self._app, lesson.title, "drills")
            run.lead(self._drill(run, lesson))

        trials = self._material.trials
        gain = trials.gains[lesson.topic]
        worth = _(
            "A computer beginner that followed just this lesson scored {points} points more a "
            "game, over {games} games."
        ).format(points=round(gain.points), games=trials.games)
        overlays.screen(
            lesson.title,
            *map(_point, lesson.points),
            el("p.muted.small", worth, id="lesson-gain") if gain.is_clear else None,
            button(_("Try the drills"), practise, "primary", "target", id="lesson-drills"),
            key="lesson",
        )

    async def _drill(self, run: Run, lesson: Lesson) -> None:
        drills, answers = self._material.drills[lesson.topic], list[bool]()
        later = self._lessons[self._lessons.index(lesson) + 1 :]

        def answered(right: bool) -> None:
            answers.append(right)
            if len(answers) == len(drills):
                self._app.settings.set(result_setting(self._rules, lesson.topic), sum(answers))
                if self._list:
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
        run.finish(_("Well practised!"), el("p", first_tries(answers)), onward)
        dom.focus(onward)


def _point(point: Point) -> Node:
    figure = _figure(point.picture) if point.picture else None
    return el("section.card.manual", el("h3", point.advice), el("p", point.evidence), figure)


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
