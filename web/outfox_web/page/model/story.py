"""What has just happened, in words: for the list under the dice and for screen readers."""

from collections.abc import Iterator
from typing import NamedTuple

from outfox_engine import READY, Event, Fields, Move, Position, Roll, Step
from outfox_engine.language import _
from outfox_web.page.model.game import seat_name
from outfox_web.page.model.line import Line, is_formality
from outfox_web.page.model.words import chain_link, dice_names, recount, swept_die


class Deed(NamedTuple):
    name: str | None
    """Who moved; None where only one plays."""
    text: str
    bonuses: tuple[Step, ...]


def deed(line: Line, index: int) -> Deed | None:
    """The event at `index`, if it is a move worth telling."""
    event, before = line.events[index], line.positions[index]
    if not isinstance(event, Move) or event == READY or is_formality(before):
        return None
    name = seat_name(line.record, before.mover) if len(before.sheets) > 1 else None
    text, steps = recount(event, before), before.marks(event)[1:]
    if swept := [swept_die(step) for step in steps if step.prize is None]:
        text = _("{move}. Swept: {dice}").format(move=text, dice=", ".join(swept))
    return Deed(name, text, tuple(step for step in steps if step.prize))


def step_text(event: Event, before: Position) -> str:
    """A move, or dice that fell or were laid out, told in the position that it was played in."""
    if isinstance(event, Move):
        return recount(event, before)
    if isinstance(event, Fields):
        lying = [die for die in event.dice if die is not None]
        return _("On the dice fields: {dice}.").format(dice=dice_names(before, lying))
    text = _("Thrown: {dice}.") if isinstance(event, Roll) else _("On the platter: {dice}.")
    return text.format(dice=dice_names(before.play(event), event.dice)) if event.dice else ""


def spoken(line: Line, start: int) -> Iterator[str]:
    """Everything from event `start` on that a player would otherwise have to see."""
    for index in range(start, len(line.events)):
        event, before, after = line.events[index], *line.positions[index : index + 2]
        if isinstance(event, Roll | Fields):
            yield step_text(event, before)
        elif told := deed(line, index):
            yield f"{told.name}: {told.text}." if told.name else f"{told.text}."
            if told.bonuses:
                yield _("Bonus: {bonuses}.").format(
                    bonuses=", ".join(map(chain_link, told.bonuses))
                )
            total = after.sheets[before.mover].score().total
            if total != before.sheet.score().total:
                yield _("Total: {points}.").format(points=total)
        if len(after.platter) > len(before.platter):
            yield _("On the platter: {dice}.").format(dice=dice_names(after, after.platter))
