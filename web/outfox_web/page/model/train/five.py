"""Today's five: what a day's practice holds, and what follows from the answers so far.

Only answers are stored, each under a key of its own. So two devices' logs merge without loss, and
the difficulty and the streak are worked out anew from them.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple

from outfox_engine.rules import Rules
from outfox_web.storage import Json

DOCUMENT = "five"
"""Holds each `Answer`'s fields by game, by the `Sitting`'s key and by its place in the sitting."""
LENGTH = 5
MOST_MISTAKES = 2
"""A long deck must not crowd out the new positions."""
STEPS = 7
"""The degrees of difficulty. Each is a computer level, whose errors the player is to put right."""

_FIRST_STEP = 1
_RISE, _FALL = 1, 2
_NOTCHES_PER_STEP = 4
"""The difficulty settles where two answers in three are right, and moves about a step a day."""
_LONGEST_BREAK = timedelta(hours=2)
"""After this, a sitting of another day is left unfinished."""
_LONGEST_NIGHT = timedelta(hours=36)


class Task(StrEnum):
    MISTAKE = "mistake"
    NEW = "new"
    PUZZLE = "puzzle"


class Answer(NamedTuple):
    task: Task
    right: bool
    """At the first try, or for a puzzle without help."""
    at: float
    about: str = ""
    """The key of a mistake's card, or of the habit that a new position shows."""


class Sitting(NamedTuple):
    day: date
    """The local date on which it began. Neither midnight nor a journey changes it."""
    number: int
    """Within the day, from 1."""
    answers: tuple[Answer, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.day} {self.number}"

    @property
    def is_finished(self) -> bool:
        return len(self.answers) >= LENGTH

    def count(self, task: Task, *, only_right: bool = False) -> int:
        return sum(each.task is task and (each.right or not only_right) for each in self.answers)

    def next_task(self, *, has_due_mistake: bool) -> Task:
        """What needs no making comes first, so that new positions are made in the meantime."""
        if has_due_mistake and len(self.answers) == self.count(Task.MISTAKE) < MOST_MISTAKES:
            return Task.MISTAKE
        return Task.NEW if self.count(Task.PUZZLE) else Task.PUZZLE


class Log(NamedTuple):
    """One game's sittings, in the order in which they were last worked on."""

    sittings: tuple[Sitting, ...]

    @classmethod
    def read(cls, document: Json, rules: Rules) -> Log:
        sittings = (each for each in _sittings(document.get(rules.key)) if each.answers)
        return cls(tuple(sorted(sittings, key=lambda sitting: sitting.answers[-1].at)))

    def including(self, sitting: Sitting) -> Log:
        return Log((*(each for each in self.sittings if each.key != sitting.key), sitting))

    def is_done(self, today: date) -> bool:
        return any(each.day == today and each.is_finished for each in self.sittings)

    def sitting_for(self, now: datetime) -> Sitting:
        """The one that was left a short while ago or earlier today, or else a new one."""
        today = now.date()
        if self.sittings and not (last := self.sittings[-1]).is_finished:
            pause = timedelta(seconds=abs(now.timestamp() - last.answers[-1].at))
            if last.day == today or pause < _LONGEST_BREAK:
                return last
        numbers = (each.number for each in self.sittings if each.day == today)
        return Sitting(today, max(numbers, default=0) + 1)

    @property
    def step(self) -> int:
        """From 0. Own mistakes are as hard as they happen to be, so they do not count."""
        notches = _FIRST_STEP * _NOTCHES_PER_STEP + _NOTCHES_PER_STEP // 2
        for answer in (each for sitting in self.sittings for each in sitting.answers):
            if answer.task is not Task.MISTAKE:
                notches += _RISE if answer.right else -_FALL
                notches = min(max(notches, 0), STEPS * _NOTCHES_PER_STEP - 1)
        return notches // _NOTCHES_PER_STEP

    def streak(self, now: datetime) -> int:
        """Days in a row up to today or yesterday. A date that a journey skipped breaks nothing."""
        days, day, at = set(), now.date(), now.timestamp()
        for sitting in reversed([each for each in self.sittings if each.is_finished]):
            pause = timedelta(seconds=at - sitting.answers[-1].at)
            if (day - sitting.day).days > 1 and pause > _LONGEST_NIGHT:
                break
            day, at = sitting.day, sitting.answers[0].at
            days.add(day)
        return len(days)

    def record_in(self, habit: str) -> tuple[int, int]:
        """How many new positions of the habit were answered rightly, and how many were posed."""
        answers = [each for one in self.sittings for each in one.answers if each.about == habit]
        return sum(each.right for each in answers), len(answers)


def note_answer(document: Json, rules: Rules, sitting: Sitting) -> None:
    """Stores the sitting's latest answer."""
    for key in (rules.key, sitting.key):
        if not isinstance(document.get(key), dict):
            document[key] = {}
        document = document[key]
    answer = sitting.answers[-1]
    document[str(len(sitting.answers))] = answer._asdict() | {"task": answer.task.value}


def end_of(day: date) -> float:
    """A mistake counts as due for the whole of the local day on which its pause ends."""
    return datetime.combine(day, time.max).timestamp()


def _sittings(stored: object) -> Iterator[Sitting]:
    """What a damaged backup makes unreadable is passed over."""
    for key, places in stored.items() if isinstance(stored, dict) else ():
        with suppress(ValueError):
            day, number = key.split()
            yield Sitting(date.fromisoformat(day), int(number), tuple(_answers(places)))


def _answers(places: object) -> Iterator[Answer]:
    for place in range(1, LENGTH + 1):
        match places.get(str(place)) if isinstance(places, dict) else None:
            case {"task": str(task), "right": bool(right), "at": int(at) | float(at), **more}:
                yield Answer(Task(task), right, at, str(more.get("about", "")))
