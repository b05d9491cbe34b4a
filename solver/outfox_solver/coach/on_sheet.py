"""Remarks on what a move does to the sheet: bonuses, points, foxes and awkward boxes."""

from collections import Counter
from collections.abc import Iterator

from outfox_engine import Action, Area, Bonus, layout
from outfox_engine.language import _, ngettext
from outfox_engine.words import colour_name

from .outcome import (
    Comparison,
    Outcome,
    Remark,
    goals,
    open_prizes,
    turns_left,
    weakest_area,
    worth,
)
from .phrases import listed, points

_RISING_POINTS = {Area.BLUE: layout.BLUE_POINTS, Area.GREEN: layout.GREEN_POINTS}
_HIGH_DIE = 4
_LONGEST_LIST = 3
_FOXES_IN_SIGHT = 4
"""Before this round nearly every sheet has yellow at 0, which is no news."""


def bonuses(case: Comparison) -> Iterator[Remark]:
    mine, rival = case.mine, case.rival
    later = case.later_bonuses
    # The rival's own follow-up is unknown and may earn as much, so mine counts for less.
    weight = worth(*_beyond(mine.useful_bonuses, rival.bonuses))
    weight += 0.4 * worth(*_beyond(later, rival.bonuses))
    if mine.useful_bonuses:
        weight = max(weight, 2)  # Left out here, it would seem to be the rival's alone.
    if not weight:
        return
    total = (*mine.bonuses, *later)
    if later and len(total) > _LONGEST_LIST:
        text = _("Starts a run of {count} bonuses, {bonus} among them.")
        yield Remark(weight, text.format(count=len(total), bonus=listed(max(total, key=worth))))
        return
    if not later:
        is_chain = len(mine.bonuses) > 1
        text = _("Sets off a chain that earns {bonuses}.") if is_chain else _("Earns {bonuses}.")
    elif extras := sum(move.action is Action.EXTRA for move in case.follow_up):
        text = ngettext(
            "With an extra die to follow, it leads to {bonuses}.",
            "With extra dice to follow, it leads to {bonuses}.",
            extras,
        )
    else:
        text = _("With the right crosses to follow, it leads to {bonuses}.")
    yield Remark(weight, text.format(bonuses=listed(*total)))


def bonus_postponed(case: Comparison) -> Iterator[Remark]:
    """A player who sees the rival's bonus wants to know why it can be passed up."""
    mine = case.mine
    if not turns_left(case.position) or mine.bonuses or not case.rival.bonuses:
        return
    prize = next(step.prize for step in case.rival.steps if step.prize and not step.lost)
    if prize in dict(open_prizes(mine.sheet)):
        text = _("What {other} earns now, {bonus}, stays open for later.")
        yield Remark(3.2, text.format(bonus=listed(prize.bonus), other=case.other))


def progress(case: Comparison) -> Iterator[Remark]:
    """The best bonus that this move, and not its rival, brings near."""
    mine = case.mine
    if mine.area is None or not mine.has_future or case.later_bonuses:
        return
    rivals = dict(open_prizes(case.rival.sheet))
    here = [each for each in goals(case.position, mine.sheet) if each[0].area is mine.area]
    near = [
        (worth(prize.bonus) * 0.45 / missing.bit_count(), prize.bonus, missing.bit_count())
        for prize, missing in (here if mine.area <= Area.BLUE else here[:1])
        if missing.bit_count() < min(rivals.get(prize, 0).bit_count(), 4)
    ]
    if not near:
        return
    weight, bonus, count = max(near)
    if mine.area is Area.YELLOW and len(near) > 1 and count > 1:
        text = _("This box lies on the diagonal, so it counts towards {bonuses}.")
        yield Remark(weight + 1, text.format(bonuses=listed(*(each[1] for each in near))))
        return
    text = ngettext(
        "{colour} then needs just {count} more box to earn {bonus}.",
        "{colour} then needs {count} more boxes to earn {bonus}.",
        count,
    )
    yield Remark(
        weight, text.format(colour=colour_name(mine.area), count=count, bonus=listed(bonus))
    )


def yellow_columns(case: Comparison) -> Iterator[Remark]:
    mine = case.mine
    if mine.area is not Area.YELLOW or mine.box is None:
        return
    column = mine.box % 4
    boxes, value = layout.mask(layout.YELLOW_COLUMNS[column]), layout.YELLOW_POINTS[column]
    missing = (boxes & ~mine.sheet.yellow).bit_count()
    if missing >= (boxes & ~case.rival.sheet.yellow).bit_count():
        return
    if not missing:
        text = _("Completes the yellow column worth {points} points.")
        yield Remark(value, text.format(points=value))
    elif mine.has_future and (missing == 1 or case.position.round < case.position.table.rounds):
        text = ngettext(
            "The yellow column worth {points} points then lacks just {count} cross.",
            "The yellow column worth {points} points then lacks {count} crosses.",
            missing,
        )
        is_richer = case.rival.area is Area.YELLOW and column > (case.rival.box or 0) % 4
        yield Remark(
            0.25 * value / missing**2 + 1.5 * is_richer, text.format(points=value, count=missing)
        )


def foxes(case: Comparison) -> Iterator[Remark]:
    mine, before = case.mine, case.position.sheet
    old, new = before.score().fox_worth, mine.score.fox_worth
    weakest = weakest_area(before)
    if weakest is None:
        return
    colour = colour_name(weakest)
    if new > case.rival.score.fox_worth and mine.sheet.foxes:
        text = ngettext(
            "{colour} is your weakest colour, so your fox rises from {old} to {new}.",
            "{colour} is your weakest colour, so your {count} foxes rise from {old} to {new} each.",
            mine.sheet.foxes,
        )
        weight = 3 + (new - case.rival.score.fox_worth) * mine.sheet.foxes
        yield Remark(weight, text.format(colour=colour, count=mine.sheet.foxes, old=old, new=new))
    elif (
        mine.sheet.filled(weakest) > case.rival.sheet.filled(weakest)
        and case.position.round >= _FOXES_IN_SIGHT
        and mine.has_future
    ):
        text = _("{colour} is your weakest colour, so for now a fox scores {old}.")
        yield Remark(0.7 * case.position.round, text.format(colour=colour, old=old))


def scoring(case: Comparison) -> Iterator[Remark]:
    mine, rival = case.mine, case.rival
    lead = mine.points - rival.points
    # Points would mislead beside a bonus or a yellow cross, and repeat what a full column says.
    completes_column = mine.score.yellow > case.position.sheet.score().yellow
    is_fair = rival.points > 0 and not (rival.bonuses and rival.has_future)
    if lead > 0 and is_fair and not completes_column:
        text = _("Scores {points} at once, where {other} scores {count}.")
        yield Remark(
            0.7 * lead,
            text.format(points=points(mine.points), other=case.other, count=rival.points),
        )
    if mine.area in _RISING_POINTS and mine.area is not rival.area and mine.has_future:
        table, filled = _RISING_POINTS[mine.area], mine.steps[0].sheet.filled(mine.area)
        if 3 <= filled < layout.ROW_LENGTH and mine.sheet.filled(mine.area) == filled:
            now, then = table[filled] - table[filled - 1], table[filled + 1] - table[filled]
            text = _(
                "{colour} pays more with every cross: {now} for this one, {then} for the next."
            )
            yield Remark(0.4 * then, text.format(colour=colour_name(mine.area), now=now, then=then))


def awkward_boxes(case: Comparison) -> Iterator[Remark]:
    """A box that few throws can fill is worth filling when the chance comes."""
    mine, rival = case.mine, case.rival
    if mine.box is None or (mine.area, mine.box) == (rival.area, rival.box) or not mine.has_future:
        return
    if mine.area is Area.BLUE:
        ways = _ways_to_throw(mine.box)
        if rival.area is Area.BLUE and rival.box is not None:
            weight = 1.2 * (_ways_to_throw(rival.box) - ways)
        else:
            weight = 1.5 * (4 - ways)
        if weight > 0 and ways <= 3:
            text = _("Blue {sum} is hard to get: two dice make it only {ways} in 36 times.")
            yield Remark(weight, text.format(sum=mine.box, ways=ways))
    elif mine.area is Area.GREEN and (least := layout.GREEN_LEAST[mine.box]) >= _HIGH_DIE:
        text = _("Clears a hard green box, which takes no die below {least}.")
        yield Remark(least - 1, text.format(least=least))


def numbers(case: Comparison) -> Iterator[Remark]:
    """Orange multipliers and the purple order."""
    mine, rival = case.mine, case.rival
    if (factor := mine.orange_factor) > 1 and mine.written > max(rival.written, 3 * factor):
        text = _("Makes good use of the orange ×{factor} box: {points} points.")
        yield Remark(0.6 * mine.written, text.format(factor=factor, points=mine.written))
    if not mine.has_future:
        return
    if (factor := rival.orange_factor) > 1 and rival.written <= 2 * factor and _skips_orange(mine):
        text = _("Saves the orange ×{factor} box for a higher die; {other} puts a {value} there.")
        yield Remark(
            2 * factor, text.format(factor=factor, other=case.other, value=rival.written // factor)
        )

    if mine.sheet.is_full(Area.PURPLE) or rival.sheet.is_full(Area.PURPLE):
        return
    limit, rival_limit = mine.sheet.purple_to_beat, rival.sheet.purple_to_beat
    if limit >= rival_limit:
        return
    if mine.written == 6 and mine.area is Area.PURPLE and not limit:
        yield Remark(1.2 * rival_limit, _("After this 6, any purple die fits."))
    elif rival.area is Area.PURPLE and rival_limit >= _HIGH_DIE:
        text = _("Leaves purple more room: {other} makes it need more than {limit}.")
        yield Remark(1.1 * (rival_limit - limit), text.format(other=case.other, limit=rival_limit))


def plain(outcome: Outcome) -> str:
    """What a mark does, for when nothing sets it apart."""
    if outcome.bonuses:
        return _("Earns {bonuses}.").format(bonuses=listed(*outcome.bonuses))
    if outcome.points:
        return _("Scores {points} at once.").format(points=points(outcome.points))
    return _("Scores nothing yet: yellow pays only for full columns.")


def _beyond(mine: tuple[Bonus, ...], others: tuple[Bonus, ...]) -> list[Bonus]:
    return list((Counter(mine) - Counter(others)).elements())


def _ways_to_throw(total: int) -> int:
    return 6 - abs(total - 7)


def _skips_orange(outcome: Outcome) -> bool:
    return outcome.sheet.orange == outcome.position.sheet.orange
