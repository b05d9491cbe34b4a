"""Remarks on the dice: those kept or given up, the next throw, rerolls and extra dice."""

from collections.abc import Iterator

from outfox_engine import DONE, PASS, REROLL, Action, Area, Die, Phase, Position
from outfox_engine.language import _, ngettext

from .outcome import (
    Comparison,
    Outcome,
    Remark,
    bonus_chances,
    chance,
    goals,
    picks_left,
    turns_left,
    weakest_area,
    worth,
)
from .phrases import listed, percent, points, within

_FEW_POINTS = 6
_WORTH_A_MENTION = 0.25
"""The least chance that is offered as a reason."""


def dice_kept(case: Comparison) -> Iterator[Remark]:
    mine, rivals = case.mine.hand, case.rival.hand
    if mine is None or rivals is None:
        return
    if mine and not rivals:
        text = ngettext(
            "Keeps {count} die for another pick, where {other} leaves none to throw.",
            "Keeps {count} dice for another pick, where {other} leaves none to throw.",
            len(mine),
        )
        yield Remark(12, text.format(count=len(mine), other=case.other))
    elif len(mine) > len(rivals):
        text = _("Keeps {count} dice for the next throw, where {other} keeps {fewer}.")
        weight = 3 + 8 * (1 - len(rivals) / len(mine))
        yield Remark(weight, text.format(count=len(mine), other=case.other, fewer=len(rivals)))
    if Die.WHITE in mine and Die.WHITE not in rivals and rivals:
        yield Remark(4, _("The white die stays in hand, and it stands for any colour."))


def next_throw(case: Comparison) -> Iterator[Remark]:
    """The bonus that the dice kept are likelier to offer than the rival's."""
    mine, rival = case.mine, case.rival
    if not mine.hand or rival.hand is None:
        return
    rivals = bonus_chances(rival.after) if rival.hand else {}
    if rival.hand and rival.after.phase is not Phase.THROW:
        return  # its crosses are still to be placed, so its chances are not known
    gains = [
        ((likely - rivals.get(prize, 0)) * worth(prize.bonus), likely, prize)
        for prize, likely in bonus_chances(mine.after).items()
        if likely >= _WORTH_A_MENTION and not rival.sheet.has_earned(prize)
    ]
    if gains and max(gains)[0] > 1:
        weight, likely, prize = max(gains)
        if likely == 1:
            text = _("The next throw is then sure to offer {bonus} {area}.")
        else:
            text = _("The chance that the next throw offers {bonus} {area} is then {chance}%.")
        yield Remark(
            weight,
            text.format(chance=percent(likely), bonus=listed(prize.bonus), area=within(prize.area)),
        )


def rerolling(case: Comparison) -> Iterator[Remark]:
    if case.mine.move != REROLL:
        return
    position, rival = case.position, case.rival
    takes = [Outcome(position, move) for move in position.legal_moves() if move.die is not None]
    if not takes:
        yield Remark(20, _("No die fits, so without a reroll this pick is lost."))
    elif rival.hand is not None:
        lost = len(position.hand) - len(rival.hand) - 1
        text = ngettext(
            "Throws all {count} dice again, where {other} sends {lost} die to the platter.",
            "Throws all {count} dice again, where {other} sends {lost} dice to the platter.",
            lost,
        )
        if lost and lost >= len(rival.hand) - 1:
            yield Remark(5, text.format(count=len(position.hand), other=case.other, lost=lost))
    if takes and not any(take.bonuses for take in takes):
        most = max(take.points for take in takes)
        if 0 < most <= position.round + 2:
            text = _("No die here earns a bonus or more than {points}.")
            yield Remark(3, text.format(points=points(most)))
    yield from _hopes(case, takes)

    held, picks = position.sheet.rerolls, picks_left(position)
    if picks == 1:
        yield Remark(7, _("This is your last pick with a throw, so a saved reroll is wasted."))
    else:
        text = ngettext(
            "You have {count} reroll for at most {picks} picks, and it scores nothing if unused.",
            "You have {count} rerolls for at most {picks} picks, and unused ones score nothing.",
            held,
        )
        if 3 * held >= picks:
            yield Remark(2 + 4 * min(1, held / picks), text.format(count=held, picks=picks))


def _hopes(case: Comparison, takes: list[Outcome]) -> Iterator[Remark]:
    """The one best thing that a new throw may offer and this one does not."""
    thrown, rival = case.mine.after, case.rival
    hopes = []
    for prize, likely in bonus_chances(thrown).items():
        if _WORTH_A_MENTION <= likely < 1 and not any(
            take.sheet.has_earned(prize) for take in takes
        ):
            text = _("The chance that a new throw offers {bonus} {area} is {chance}%.").format(
                chance=percent(likely), bonus=listed(prize.bonus), area=within(prize.area)
            )
            hopes.append(Remark(3 + likely * worth(prize.bonus), text))
    for area in Area:
        likely = chance(thrown, area, lambda _box, _value: True)
        if takes and likely >= _WORTH_A_MENTION and not any(take.area is area for take in takes):
            text = _("No die fits {area} now, but one does in {chance}% of new throws.")
            text = text.format(area=within(area), chance=percent(likely))
            hopes.append(Remark(3 * likely + 2 * (area is weakest_area(thrown.sheet)), text))
    if rival.area is Area.ORANGE:
        best = max(_face(take) for take in takes if take.area is Area.ORANGE)
        likely = chance(thrown, Area.ORANGE, lambda _box, value: value > best)
        if likely >= 0.5:
            text = _("The chance that a new throw beats the {value} for orange is {chance}%.")
            hopes.append(Remark(6 * likely, text.format(chance=percent(likely), value=best)))
    if hopes:
        yield max(hopes)


def keeping_reroll(case: Comparison) -> Iterator[Remark]:
    if case.rival.move != REROLL:
        return
    position = case.position
    later = picks_left(position) - 1 if case.mine.after.hand else _picks_in_later_rounds(position)
    if later:
        text = ngettext(
            "Saves the reroll for a worse throw, with {count} pick to come.",
            "Saves the reroll for a worse throw, with up to {count} picks to come.",
            later,
        )
        yield Remark(3.5, text.format(count=later))
    hand = case.mine.hand
    if hand and len(hand) == len(position.hand) - 1 and len(hand) > 1:
        yield Remark(3.6, _("Sends no die to the platter."))


def extra_dice(case: Comparison) -> Iterator[Remark]:
    mine, rival, position = case.mine, case.rival, case.position
    turns = turns_left(position)
    if mine.move == DONE and turns:
        uses = [Outcome(position, move) for move in position.legal_moves() if move != DONE]
        text = ngettext(
            "Saves the extra die, with {count} more turn to find a better use.",
            "Saves the extra die, with {count} more turns to find a better use.",
            turns,
        )
        yield Remark(9, text.format(count=turns))
        if (
            not any(use.bonuses for use in uses)
            and 0 < (most := max(u.points for u in uses)) <= _FEW_POINTS
        ):
            text = _("Spent now, it earns no bonus and at most {points}.")
            yield Remark(5.5, text.format(points=points(most)))
        if near := [
            prize
            for prize, missing in goals(position, position.sheet)
            if missing.bit_count() == 1 and not any(use.sheet.has_earned(prize) for use in uses)
        ]:
            goal = max(near, key=lambda prize: worth(prize.bonus))
            text = _("A later die may fill the last box for {bonus} {area}; none does now.")
            yield Remark(
                0.6 * worth(goal.bonus),
                text.format(bonus=listed(goal.bonus), area=within(goal.area)),
            )
    elif mine.move.action is Action.EXTRA and rival.move == DONE:
        held = position.sheet.extras
        if not turns:
            yield Remark(9, _("This is the last turn, and an unused extra die scores nothing."))
        elif held > 1 and held >= turns:
            text = ngettext(
                "You hold {held} extra dice with only {count} more turn to spend them.",
                "You hold {held} extra dice with only {count} more turns to spend them.",
                turns,
            )
            yield Remark(4, text.format(held=held, count=turns))


def die_left_free(case: Comparison) -> Iterator[Remark]:
    """Each die serves as an extra die once a turn, so which one is used can matter."""
    other_die = case.rival.move.die
    is_twin = case.mine.sheet == case.rival.sheet and case.mine.move.action is Action.EXTRA
    if is_twin and other_die is Die.WHITE and any(m.die is Die.WHITE for m in case.follow_up):
        yield Remark(6, _("Leaves the white die free for the next +1."))


def passing(case: Comparison) -> Iterator[Remark]:
    if case.rival.move == PASS and case.position.phase is Phase.PASSIVE_PICK:
        yield Remark(1, _("Unlike passing, it fills a box."))


def _face(outcome: Outcome) -> int:
    die = outcome.move.die
    return 0 if die is None else outcome.position.dice[die]


def _picks_in_later_rounds(position: Position) -> int:
    return picks_left(position._replace(round=position.round + 1, picks=()))
