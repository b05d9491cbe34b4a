"""Today's five: mistakes that are due, new positions of the costliest habit, and a puzzle."""

import asyncio
import time
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta
from functools import cache, partial

from outfox_engine import parse_record
from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_solver.coach.habits import Habit
from outfox_solver.puzzles.pack import Difficulty, difficulties_of
from outfox_web.jobs.practice import (
    NEW_ERROR,
    NEW_PUZZLE,
    NewError,
    NewErrorRequest,
    NewPuzzleRequest,
)
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.coach.trends import costliest_habit
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.page.model.puzzles.log import PuzzleLog
from outfox_web.page.model.tasks import spawn
from outfox_web.page.model.train import five
from outfox_web.page.model.train.five import Answer, Log, Sitting, Task
from outfox_web.page.parts.app import App
from outfox_web.page.parts.planning import attempt_screen
from outfox_web.page.parts.training_files import load_pack
from outfox_web.page.screens.train.course import Course
from outfox_web.page.screens.train.run import NEW_POSITION, Run, place_in
from outfox_web.page.screens.train.standing import Standing

_STEPS_PER_GRADE = 3


class Five:
    _log: Log
    """As it stood when the sitting was opened."""
    _sitting: Sitting
    _habit: Habit | None

    def __init__(
        self, app: App, rules: Rules, on_close: Callable[[], object] | None = None
    ) -> None:
        self._app = app
        self._rules = rules
        self._run = Run(app, _("Today's five"), "five")
        if on_close:
            self._run.on_close = on_close

    def begin(self) -> None:
        self._run.wait()
        self._run.lead(self._sit())

    async def _sit(self) -> None:
        standing, people = await Standing.load(self._app, self._rules), self._app.settings.people
        self._log, self._sitting = standing.log, standing.log.sitting_for(datetime.now())
        trend = costliest_habit(standing.games, self._rules, people)
        self._habit = trend.habit if trend else None
        due, order = standing.due_on(date.today()), cache(self._order)
        while tasks := self._sitting.tasks_left(len(due)):
            done = len(self._sitting.answers)
            self._run.count(place_in(done, five.LENGTH))
            if tasks[0] is Task.MISTAKE:
                order(done + tasks.index(Task.NEW))
                await self._run.pose_card(due.pop(0), partial(self._note, Task.MISTAKE))
            elif tasks[0] is Task.NEW:
                error = await self._run.collect(NEW_ERROR, *order(done))
                if tasks[1] is Task.NEW:
                    order(done + 1)
                note = partial(self._note, Task.NEW, habit=error.habit)
                await self._run.pose_error(error.record, NEW_POSITION, note)
            else:
                await self._puzzle()
        await self._sum_up()

    def _order(self, place: int) -> tuple[NewErrorRequest, "asyncio.Future[NewError | str]"]:
        """Each is made one place ahead, at the difficulty of that moment."""
        habit = self._habit.key if self._habit else ""
        request = NewErrorRequest(self._rules, self._seed(place), self._step, habit)
        return request, self._run.order(NEW_ERROR, request)

    def _seed(self, place: int) -> str:
        return f"five {self._sitting.key} {place}"

    @property
    def _step(self) -> int:
        return self._log.including(self._sitting).step

    def _note(self, task: Task, right: bool, habit: str = "") -> None:
        answers = (*self._sitting.answers, Answer(task, right, int(time.time()), habit))
        self._sitting = self._sitting._replace(answers=answers)
        change = partial(five.note_answer, rules=self._rules, sitting=self._sitting)
        spawn(self._app.store.update_document(five.DOCUMENT, change))

    async def _puzzle(self) -> None:
        """Going back from it leads here, and not out of the sitting."""
        log = await PuzzleLog.load(self._app.store)
        key, attempt = await self._choose_puzzle(log)
        is_helped, closed = bool(key and log.of(key).helped), asyncio.Event()

        def note(*, right: bool) -> None:
            if not self._sitting.is_finished:
                self._note(Task.PUZZLE, right)
                if key:
                    spawn(log.note_posed(key))

        def moved() -> None:
            if key:
                spawn(log.note_attempt(key, attempt))
            if attempt.is_solved:
                note(right=not is_helped)

        def helped() -> None:
            nonlocal is_helped
            is_helped = True
            if key:
                spawn(log.note_help(key))

        def leave() -> None:
            note(right=attempt.is_solved and not is_helped)
            screen.close()

        task = attempt_screen.Task(
            place_in(five.LENGTH - 1, five.LENGTH),
            attempt,
            (_("Finish"), leave),
            _("A puzzle to end with. Reach the target."),
            skip=(_("Skip"), leave),
            on_move=moved,
            on_help=helped,
            on_close=closed.set,
        )
        while True:
            closed.clear()
            screen = attempt_screen.AttemptScreen(self._app, task)
            await closed.wait()
            if self._sitting.is_finished:
                return
            await self._run.pause(_("Only the puzzle is left."), _("Go on"))

    async def _choose_puzzle(self, log: PuzzleLog) -> tuple[str | None, Attempt]:
        """The pack's next one that no earlier day has posed, or else one that is made for now."""
        grade = difficulties_of(self._rules)[self._step // _STEPS_PER_GRADE]
        for puzzle in await load_pack(self._rules):
            if puzzle.difficulty is grade and log.is_new(puzzle.id):
                attempt = Attempt(parse_record(puzzle.record), puzzle.plan)
                attempt.resume(log.of(puzzle.id).moves)
                return puzzle.id, attempt
        grade = min(grade, Difficulty.LONG_CHAIN)
        request = NewPuzzleRequest(self._rules, self._seed(five.LENGTH), grade)
        ordered = self._run.order(NEW_PUZZLE, request)
        return None, Attempt(await self._run.collect(NEW_PUZZLE, request, ordered))

    async def _sum_up(self) -> None:
        standing, habit = await Standing.load(self._app, self._rules), self._habit
        answers, log = self._sitting.answers, self._log.including(self._sitting)
        marks = (
            el("li", dom.icon("check" if a.right else "close"), data_right=a.right) for a in answers
        )
        title = _("{right} of {count} right").format(
            right=sum(each.right for each in answers), count=len(answers)
        )
        tomorrow = _("Come back tomorrow: {offer}.").format(
            offer=standing.offer_on(date.today() + timedelta(days=1))
        )
        course = Course(self._app, self._rules)
        lesson = habit and button(_("Read the lesson"), partial(course.open_for, habit.key))
        self._run.finish(
            title,
            el("ol.five-marks", *marks, aria_hidden=True),
            el("ul.five-news", *(el("li", line) for line in self._news(log)), id="five-news"),
            el("p", el("b", tomorrow)),
            self._buttons(lesson),
        )

    def _buttons(self, lesson: Node) -> Node:
        done = button(_("Done"), self._run.screen.close, "primary", id="five-done")
        return el(
            "div.five-buttons", done, button(_("Five more"), self.begin, id="five-more"), lesson
        )

    def _news(self, log: Log) -> Iterator[str]:
        """What has improved, and what to keep in mind."""
        sitting, habit = self._sitting, self._habit
        if mended := sitting.count(Task.MISTAKE, only_right=True):
            text = ngettext(
                "You put {count} of your own mistakes right.",
                "You put {count} of your own mistakes right.",
                mended,
            )
            yield text.format(count=mended)
        before = Log(log.sittings[:-1]).step
        if log.step > before:
            text = _("You have climbed to difficulty {step} of {steps}.")
        elif log.step < before:
            text = _("The next ones will be easier: difficulty {step} of {steps}.")
        else:
            text = _("You are at difficulty {step} of {steps}.")
        yield text.format(step=log.step + 1, steps=five.STEPS)
        if habit and (record := log.record_in(habit.key))[1]:
            text = _("{habit}: so far you have avoided this in {right} of {count} new positions.")
            yield text.format(habit=habit.title, right=record[0], count=record[1])
        if habit:
            yield habit.advice
        if (days := log.streak(datetime.now())) > 1:
            yield _("You have practised {days} days in a row.").format(days=days)
