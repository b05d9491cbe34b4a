"""Today's five: mistakes that are due, a puzzle, and new positions of the costliest habit."""

import asyncio
import time
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from functools import partial

from outfox_engine.language import _, ngettext
from outfox_engine.rules import Rules
from outfox_solver.coach.habits import Habit
from outfox_solver.puzzles.pack import Difficulty, Puzzle, difficulties_of
from outfox_web.jobs.practice import NEW_ERROR, NEW_PUZZLE, NewErrorRequest, NewPuzzleRequest
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model.coach.trends import costliest_habit
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.page.model.puzzles.log import PuzzleLog
from outfox_web.page.model.tasks import spawn
from outfox_web.page.model.train import five
from outfox_web.page.model.train.five import Answer, Log, Sitting, Task
from outfox_web.page.model.train.standing import Standing
from outfox_web.page.parts.app import App
from outfox_web.page.screens.train import attempt_screen
from outfox_web.page.screens.train.course import lesson_button
from outfox_web.page.screens.train.files import load_pack
from outfox_web.page.screens.train.run import NEW_POSITION, Run, place_in

_STEPS_PER_GRADE = 3


class Five:
    _log: Log
    """With the sitting as it stands."""
    _sitting: Sitting
    _habit: Habit | None

    def __init__(self, app: App, rules: Rules) -> None:
        self._app, self._rules = app, rules
        self.run = Run(app, _("Today's five"), "five")

    def begin(self) -> None:
        self.run.lead(self._sit())

    async def _sit(self) -> None:
        run, rules, standing = self.run, self._rules, await Standing.load(self._app, self._rules)
        self._log, self._sitting = standing.log, standing.log.sitting_for(datetime.now())
        trend = costliest_habit(standing.games, rules, self._app.settings.people)
        self._habit, habit = (trend.habit, trend.habit.key) if trend else (None, "")
        seeds = map(self._seed, range(self._sitting.count(Task.NEW), five.LENGTH - 1))
        requests = (NewErrorRequest(rules, seed, self._log.step, habit) for seed in seeds)
        due, new_error = standing.due_on(date.today()), run.supply(NEW_ERROR, requests)
        while not self._sitting.is_finished:
            run.count(place := place_in(len(self._sitting.answers), five.LENGTH))
            task = self._sitting.next_task(has_due_mistake=bool(due))
            if task is Task.MISTAKE:
                card = due.pop(0)
                await run.pose_card(card, partial(self._note, task, card.key))
            elif task is Task.NEW:
                error = await new_error()
                await run.pose_error(
                    error.record, NEW_POSITION, partial(self._note, task, error.habit)
                )
            else:
                await self._pose_puzzle(place)
        await self._sum_up()

    def _seed(self, number: int) -> str:
        return f"five {self._sitting.key} {number}"

    def _note(self, task: Task, about: str, right: bool) -> None:
        answers = (*self._sitting.answers, Answer(task, right, int(time.time()), about))
        self._sitting = self._sitting._replace(answers=answers)
        self._log = self._log.including(self._sitting)
        change = partial(five.note_answer, rules=self._rules, sitting=self._sitting)
        spawn(self._app.store.update_document(five.DOCUMENT, change))

    async def _pose_puzzle(self, place: str) -> None:
        """It has a screen of its own, and going back from that leaves the sitting."""
        log, touched = await PuzzleLog.load(self._app.store), asyncio.Event()
        puzzle, attempt = await self._choose_puzzle(log)

        def note() -> None:
            is_answered = attempt.is_solved or touched.is_set()
            if is_answered and not self._sitting.count(Task.PUZZLE):
                self._note(Task.PUZZLE, "", attempt.is_solved and not attempt.is_helped)
            if puzzle:
                spawn(log.note(puzzle, attempt, posed=is_answered))

        def go_on() -> None:
            touched.set()
            if not self._sitting.count(Task.PUZZLE):
                note()
            screen.close()

        task = attempt_screen.Task(
            place,
            attempt,
            (_("Next"), go_on),
            _("A puzzle: find the finish that reaches the target."),
            skip=(_("Skip"), go_on),
            on_change=note,
            on_close=lambda: None if touched.is_set() else self.run.screen.close(),
        )
        screen = attempt_screen.AttemptScreen(self._app, task)
        await touched.wait()

    async def _choose_puzzle(self, log: PuzzleLog) -> tuple[Puzzle | None, Attempt]:
        """The pack's next one that no earlier day has posed, or else one that is made for now."""
        grade = difficulties_of(self._rules)[self._log.step // _STEPS_PER_GRADE]
        for puzzle in await load_pack(self._rules):
            if puzzle.difficulty is grade and not (log.of(puzzle).solved or log.of(puzzle).posed):
                return puzzle, log.attempt_at(puzzle)
        grade = min(grade, Difficulty.LONG_CHAIN)
        request = NewPuzzleRequest(self._rules, self._seed(five.LENGTH), grade)
        return None, Attempt(await self.run.supply(NEW_PUZZLE, iter([request]))())

    async def _sum_up(self) -> None:
        standing, answers = await Standing.load(self._app, self._rules), self._sitting.answers
        marks = (
            el("li", dom.icon("check" if a.right else "close"), data_right=a.right) for a in answers
        )
        right = sum(each.right for each in answers)
        offer = standing.offer_on(date.today() + timedelta(days=1))
        done = button(_("Done"), self.run.screen.close, "primary", id="five-done")
        more = button(_("Five more"), self.begin, id="five-more")
        lesson = self._habit and lesson_button(self._app, self._rules, self._habit.key)
        self.run.finish(
            _("{right} of {count} right").format(right=right, count=len(answers)),
            el("ol.five-marks", *marks, aria_hidden=True),
            el("ul.five-news", *(el("li", line) for line in self._news()), id="five-news"),
            el("p", el("b", _("Come back tomorrow: {offer}.").format(offer=offer))),
            el("div.five-buttons", done, more, lesson),
        )

    def _news(self) -> Iterator[str]:
        """What has improved, and what to keep in mind."""
        log, sitting, habit = self._log, self._sitting, self._habit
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
            text = _("Your practice on “{habit}”: {right} of {count} right so far.")
            yield text.format(habit=habit.title, right=record[0], count=record[1])
        if habit:
            yield _("Remember: {advice}").format(advice=habit.advice)
        if (days := log.streak(datetime.now())) > 1:
            yield _("You have practised {days} days in a row.").format(days=days)
