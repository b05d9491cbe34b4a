"""Why a move is good, in one or two sentences.

The adviser gives numbers and no reasons. So each move is set beside its rival, every difference
that the engine can confirm becomes a remark, and the weightiest are told. No remark rests on the
network: each is true whatever the adviser thinks.
"""

from collections.abc import Iterator

from outfox_engine import DONE, PASS, REROLL, Action, Area, Die, Move, Position
from outfox_engine.language import _, ngettext
from outfox_solver.adviser import NEAR_TIE, Advice

from . import on_dice, on_sheet
from .outcome import Comparison, Outcome, Remark, picks_left, worth
from .phrases import listed, points

# In the order in which they are told: what happens now before what may follow.
_MERITS = (
    on_dice.extra_dice,
    on_sheet.bonuses,
    on_sheet.yellow_columns,
    on_sheet.scoring,
    on_sheet.foxes,
    on_sheet.awkward_boxes,
    on_sheet.numbers,
    on_dice.dice_kept,
    on_sheet.progress,
    on_dice.next_throw,
    on_dice.rerolling,
    on_dice.keeping_reroll,
    on_dice.die_left_free,
    on_dice.passing,
)
_WORTH_ADDING = 2
"""A lighter remark is told only if it is the only one."""


def explain(position: Position, advice: Advice, count: int = 3) -> list[str]:
    """A reason for each of the first `count` options.

    The best move is set against the runner-up, and every other move against the best.
    """
    if len(advice.options) < 2:
        return [_("This is the only move.")][: min(count, len(advice.options))]
    best, *others = (Outcome(position, option.move) for option in advice.options[: max(count, 3)])
    # Translators: this and the other names for a move ("your move", ...) are a clause's subject.
    case = Comparison(best, others[0], _("the runner-up"), advice.line[1:])
    if _is_twin(case) and len(others) > 1:
        case = case._replace(rival=others[1], other=_("the best alternative"))
    lesser = [_weigh(each, best, advice) for each in others]
    return [_argue(case, advice), *lesser][:count]


def why_better(position: Position, advice: Advice, played: Move) -> str:
    """What the adviser's move has over the one that was played."""
    best = advice.options[0].move
    if played == best:
        return explain(position, advice, 1)[0]
    outcomes = Outcome(position, best), Outcome(position, played)
    return _argue(Comparison(*outcomes, _("your move"), advice.line[1:]), advice)


def _argue(case: Comparison, advice: Advice) -> str:
    """The case for the best move."""
    merits = _merits(case)
    if advice.exact and (lead := _lead(case, advice)):
        text = _("It can finish {points} higher than {other} can.")
        closing = text.format(points=points(lead), other=case.other)
    elif _is_other_order(case.mine, case.rival, advice):
        closing = _("The order is free: {other} can follow it.").format(other=case.other)
    else:
        first, remarks = max(merits), [*merits, *on_sheet.bonus_postponed(case)]
        others = [each for each in remarks if each is not first and each.weight >= _WORTH_ADDING]
        told = [first, *sorted(others)[-1:]]
        return " ".join(remark.text for remark in sorted(told, key=remarks.index))
    return f"{max(merits).text} {closing}"


def _weigh(mine: Outcome, best: Outcome, advice: Advice) -> str:
    """One thing that a later option has going for it and, unless it ties, what it gives up."""
    gap = advice.options[0].expected - dict(advice.options)[mine.move]
    is_tie = gap == 0 if advice.exact else gap <= NEAR_TIE
    case = Comparison(mine, best, _("the first move") if is_tie else _("the best move"))
    merits = _merits(case)
    merit = max(merits).text
    if case.mine.steps and case.mine.sheet == case.rival.sheet:
        merit = _("Makes the same mark with another die.")
    if _is_other_order(case.rival, case.mine, advice):
        closing = _("The order is free: {other} can follow it.").format(other=case.other)
    elif advice.exact and (behind := -_lead(case, advice)):
        closing = _("But its best finish is {points} lower.").format(points=points(behind))
    elif advice.exact:
        closing = _("It can finish just as high.")
    elif not is_tie and (drawback := _main_drawback(case, merits, advice)):
        closing = drawback
    else:
        return merit
    return f"{merit} {closing}"


def _merits(case: Comparison) -> list[Remark]:
    """Never none: failing all else, what the move plainly does."""
    mine = case.mine
    # Beside a move that scores nothing, a good mark is itself the difference.
    stands_out = not case.rival.points and mine.points >= 4 and mine.area is not Area.YELLOW
    weight = 0.5 * mine.points if stands_out and not mine.bonuses else 0.1
    return [Remark(weight, _plain(mine)), *(each for find in _MERITS for each in find(case))]


def _plain(outcome: Outcome) -> str:
    if outcome.move == REROLL:
        return _("Trades this throw for a fresh one.")
    if outcome.move == DONE:
        return _("Ends the turn without spending an extra die.")
    if outcome.move == PASS:
        return _("Leaves the sheet as it is.")
    return on_sheet.plain(outcome)


def _main_drawback(case: Comparison, merits: list[Remark], advice: Advice) -> str | None:
    """Where the move has no fault of its own, or misses a run of bonuses, the best one's merit."""
    drawbacks = list(_drawbacks(case))
    reverse = Comparison(case.rival, case.mine, _("this move"), advice.line[1:])
    if not drawbacks or reverse.later_bonuses:
        shared = {remark.text for remark in merits}
        finders = [on_sheet.bonuses] if drawbacks else _MERITS
        drawbacks += [
            Remark(weight, _("But compare the best move: {merit}").format(merit=text))
            for find in finders
            for weight, text in find(reverse)
            if text not in shared
        ]
    return max(drawbacks).text if drawbacks else None


def _drawbacks(case: Comparison) -> Iterator[Remark]:
    mine, best = case.mine, case.rival
    if missed := [bonus for bonus in best.useful_bonuses if bonus not in mine.bonuses]:
        text = _("But the best move earns {bonuses} now.").format(bonuses=listed(*missed))
        yield Remark(worth(*missed), text)
    if mine.hand is not None and best.hand:
        if not mine.hand:
            yield Remark(12, _("But it leaves no dice for another pick."))
        elif (fewer := len(best.hand) - len(mine.hand)) > 0:
            text = ngettext(
                "But it sends {count} more die to the platter.",
                "But it sends {count} more dice to the platter.",
                fewer,
            )
            yield Remark(3 + 2 * fewer, text.format(count=fewer))
        elif Die.WHITE in best.hand and Die.WHITE not in mine.hand:
            yield Remark(4, _("But it gives up the white die."))
    if mine.move == REROLL and case.position.sheet.rerolls < picks_left(case.position):
        yield Remark(20, _("But it costs a reroll."))
    if mine.move.action is Action.EXTRA and best.move == DONE:
        yield Remark(5, _("But the extra die is then gone."))
    limit = mine.sheet.purple_to_beat
    is_in_the_way = mine.area is Area.PURPLE and mine.has_future and limit >= 4
    if is_in_the_way and limit > best.sheet.purple_to_beat and not mine.sheet.is_full(Area.PURPLE):
        yield Remark(limit, _("But purple then needs more than {limit}.").format(limit=limit))
    if mine.orange_factor > 1 and mine.written <= 2 * mine.orange_factor:
        text = _("But it fills the orange ×{factor} box with a {value}.")
        value = mine.written // mine.orange_factor
        yield Remark(4, text.format(factor=mine.orange_factor, value=value))
    # A yellow cross or a bonus pays later, so only a wide gap counts against it.
    behind = best.points - mine.points
    if behind >= (2 if mine.points and not mine.bonuses else 10):
        text = _("But it scores {points} less for now.").format(points=points(behind))
        yield Remark(0.7 * behind, text)


def _is_twin(case: Comparison) -> bool:
    """The two moves differ in nothing but the die, and the choice of die changes nothing."""
    mine, rival = case.mine, case.rival
    if Action.EXTRA in (mine.move.action, rival.move.action) and mine.sheet.extras:
        return False
    return bool(mine.steps) and mine.sheet == rival.sheet and mine.after.hand == rival.after.hand


def _lead(case: Comparison, advice: Advice) -> int:
    expected = {option.move: option.expected for option in advice.options}
    return round(expected[case.mine.move] - expected[case.rival.move])


def _is_other_order(best: Outcome, other: Outcome, advice: Advice) -> bool:
    """The other move is the next of the best line, and the two may be swapped."""
    return (
        advice.line[1:2] == (other.move,)
        and best.move in other.after.legal_moves()
        and other.after.after(best.move) == best.after.after(other.move)
    )
