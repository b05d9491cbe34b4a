"""Why a move is good or bad: first its cause on the board, and then the size of the loss."""

from collections.abc import Sequence
from typing import NamedTuple

from outfox_engine import Move, Position
from outfox_engine.language import _
from outfox_solver.adviser import NEAR_TIE, Advice, Option

from . import on_chances
from .causes import causes
from .choice import Choice
from .grades import CHANCE_PER_POINT
from .leanings import leanings
from .phrases import estimate, points
from .pointer import NOWHERE, Pointer
from .verdicts import ToldCause

_RIVALS_TRIED = 3
"""The best move's merit is looked for against so many of the moves that are really worse."""


class Reason(NamedTuple):
    text: str
    pointer: Pointer = NOWHERE
    causes: tuple[ToldCause, ...] = ()
    """All that passed their test. The text tells the first."""
    leanings: tuple[str, ...] = ()
    """Further habits that the move would be a case of, if it came up again and again."""


def explain(
    position: Position, advice: Advice, count: int = 3, names: Sequence[str] = ()
) -> list[str]:
    """A reason for each of the first `count` options. `names` are the players', by seat."""
    return [reason_for(position, advice, each.move, names) for each in advice.options[:count]]


def reason_for(position: Position, advice: Advice, move: Move, names: Sequence[str] = ()) -> str:
    """The reason for any legal move, as text."""
    return reason(position, advice, move, names).text


def habits_shown(position: Position, advice: Advice, move: Move) -> tuple[str, ...]:
    """The keys of the habits that a move shows, tested causes first. A good move shows none."""
    found = reason(position, advice, move)
    return (*(cause.habit for cause in found.causes), *found.leanings)


def reason(position: Position, advice: Advice, move: Move, names: Sequence[str] = ()) -> Reason:
    """What is good about the best move, or what is wrong with any other."""
    best, *others = advice.options
    if not others:
        return Reason(_("This is the only move."))
    if move == best.move:
        return _merit(position, advice, names)
    option = next(each for each in others if each.move == move)
    if not is_tie(option, best, exact=advice.exact):
        return _fault(position, advice, option, names)
    if advice.exact:
        return Reason(_("It finishes on the same total as the best move."))
    return Reason(_("It is about as good as the best move."))


def is_tie(one: Option, other: Option, *, exact: bool) -> bool:
    """Whether the adviser cannot tell the two apart, in points or in their chances."""
    chance = abs((one.chance or 0) - (other.chance or 0))
    gap = max(abs(one.expected - other.expected), chance / CHANCE_PER_POINT)
    return gap == 0 if exact else gap < NEAR_TIE


def _fault(position: Position, advice: Advice, option: Option, names: Sequence[str]) -> Reason:
    better, worse = Choice(position, advice.options[0]), Choice(position, option)
    if told := _for_the_aim(better, worse, names):
        return Reason(told.of_worse, told.pointer)
    loss = estimate(points(better.option.expected - option.expected), exact=advice.exact)
    size = _("That costs {points}.").format(points=loss)
    found: dict[str, ToldCause] = {}
    for trial in causes(position, advice, option.move):
        cause, text = trial.cause, f"{trial.of_worse} {size}"
        found.setdefault(cause.habit, ToldCause(cause.habit, text, Pointer.at(cause.parts)))
    further = tuple(key for key in leanings(better, worse) if key not in found)
    if first := next(iter(found.values()), None):
        return Reason(first.reason, first.pointer, tuple(found.values()), further)
    text = _("No single thing is wrong with this move: it is a matter of judgement.")
    return Reason(f"{text} {size}", leanings=further)


def _merit(position: Position, advice: Advice, names: Sequence[str]) -> Reason:
    """It names no other move, as the one that it was found against may not be in view."""
    best, *others = advice.options
    rivals = [each for each in others if not is_tie(each, best, exact=advice.exact)]
    if not rivals:
        return Reason(_("All moves here are about equally good."))
    better = Choice(position, best)
    for rival in rivals[:_RIVALS_TRIED]:
        if told := _for_the_aim(better, Choice(position, rival), names):
            return Reason(told.of_better, told.pointer)
        for trial in causes(position, advice, rival.move):
            if (cause := trial.cause).merit and trial.pair.better.move == best.move:
                parts = cause.parts if cause.parts_of_better is None else cause.parts_of_better
                return Reason(trial.of_better, Pointer.at(parts))
    return Reason(_("No single thing makes this move best: it is a matter of judgement."))


def _for_the_aim(better: Choice, worse: Choice, names: Sequence[str]) -> on_chances.Told | None:
    """Moves with the same chance, as in a decided game, are ranked by their points alone."""
    if better.option.chance == worse.option.chance:
        return None
    return on_chances.of_others(better, worse, names) or on_chances.of_risk(better, worse)
