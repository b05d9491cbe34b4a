"""Positions that no play leads to: what a move would leave if one thing about it were different.

They are only ever valued, and never shown or played from.
"""

from collections.abc import Iterable, Sequence

from outfox_engine import AnyArea, AnyBonus, AnyDie, Phase, Position, Sheet, Table, Track
from outfox_engine.views import View
from outfox_solver import machine
from outfox_solver.points import POINT

from ..choice import Choice


def alone(position: Position) -> Position:
    """The same decision with the mover's sheet as the only one that is kept."""
    if len(position.sheets) == 1:
        return position
    table = Table(position.table.players, position.mover, position.rules)
    return position._replace(table=table, sheets=(position.sheet,), mover=0)


def value_of(position: Position) -> float:
    """The first guess at the final total of a game with one sheet."""
    if position.over:
        return position.sheet.score().total
    if position.legal_moves():
        return machine.first_guess(position) / POINT
    return machine.stand(View(position), 0).mean / POINT


def with_hand(pick: Choice, hand: Iterable[AnyDie]) -> Position:
    """The pick leaves these dice. If its own die is among them, another has made the mark."""
    hand, after = tuple(sorted(hand)), pick.after
    picks = after.picks
    if pick.move.die in hand:
        picks = (*picks[:-1], next(die for die in after.hand if die not in hand))
    faces = tuple(0 if die in hand else face for die, face in enumerate(pick.position.dice))
    platter = after.all_dice_but(hand + picks)
    changed = after._replace(hand=hand, picks=picks, dice=faces, platter=platter)
    return _resumed(changed, after.sheet, Phase.RETURN)


def with_bonuses(position: Position, bonuses: Iterable[AnyBonus]) -> Position:
    sheet = position.sheet
    for bonus in bonuses:
        sheet = sheet.collect(bonus)
    return _resumed(position, sheet)


def for_free(choice: Choice, track: Track) -> Position:
    """The move spends nothing from this track."""
    sheet, before = choice.after.sheet, choice.position.sheet
    spent = tuple((before if each is track else sheet).spent[each] for each in Track)
    numbers = (before if track is Track.JOKER else sheet).joker_numbers_spent
    return choice.after.with_sheet(0, sheet._replace(spent=spent, joker_numbers_spent=numbers))


def marked_instead(choice: Choice, box: int | None = None, value: int | None = None) -> Position:
    """The move marks another box or writes another number. It brings no further crosses."""
    area, marks = choice.area, choice.position.sheet.marks
    assert area is not None
    assert choice.box is not None
    unmarked = choice.steps[0].sheet._replace(marks=marks)
    sheet = unmarked.mark(area, choice.box if box is None else box, value or choice.value)
    return _resumed(choice.after._replace(further_crosses=()), sheet)


def moved_to(choice: Choice, box: int) -> Position:
    """The move's own cross lies in another box of its grid. Any further crosses stay."""
    area, sheet = choice.area, choice.after.sheet
    assert area is not None
    if not choice.further_crosses:
        return marked_instead(choice, box)
    marks = [*sheet.marks]
    marks[area] &= ~(1 << (choice.box or 0))
    return _resumed(choice.after, sheet._replace(marks=tuple(marks)).mark(area, box, choice.value))


def further_on(choice: Choice, area: AnyArea, count: int, first: Sequence[int] = ()) -> Position:
    """The area has some more marks. They go in the `first` boxes, or else where they score most."""
    sheet, kind = choice.after.sheet, area.kind
    for _mark in range(count):
        marks = sheet.marks[area]
        entries = [kind.place(marks, each, 0) for each in kind.bonus_choices(marks)]
        wanted = [
            (box, n) for box, n in entries if box in first and not kind.counted(marks) >> box & 1
        ]
        if entries:
            gains = {each: kind.points(kind.write(marks, *each)) for each in wanted or entries}
            box, value = max(gains, key=lambda each: (gains[each], -each[0], each[1]))
            sheet = sheet.mark(area, box, value)
    return _resumed(choice.after, sheet)


def both_further_on(
    better: Choice, worse: Choice, area: AnyArea, count: int, first: Sequence[int] = ()
) -> tuple[Position, Position]:
    """Takes away the area's need of a mark, without favouring either move."""
    return further_on(better, area, count, first), further_on(worse, area, count, first)


def _resumed(position: Position, sheet: Sheet, phase: Phase | None = None) -> Position:
    """Goes on as the engine does after a mark: first with what is owed, and then with `phase`."""
    phase = phase or (position.after_crosses if position.phase is Phase.CROSS else position.phase)
    if phase is Phase.RETURN and not (position.platter and sheet.left(Track.RETURN)):
        phase = Phase.THROW if position.hand else Phase.EXTRAS
    further = tuple(cross for cross in position.further_crosses if sheet.boxes_for(*cross))
    changed = position._replace(sheets=(sheet,), further_crosses=further)
    if (further or any(sheet.owed)) and not position.over:
        return changed._replace(phase=Phase.CROSS, after_crosses=phase)
    return changed._replace(phase=phase, after_crosses=Phase.THROW)
