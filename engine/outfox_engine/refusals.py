"""Why an event is refused, in a player's words. What is legal is decided in `position`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .events import Action, Event, Move, Platter, Roll
from .language import _
from .layout import DICE, DIE_AREAS, GREEN_LEAST, YELLOW_NUMBERS, Area, Die
from .turns import Phase
from .words import colour_name, colour_names

if TYPE_CHECKING:
    from .position import Position

_ACTIONS_IN = {
    Phase.PICK: (Action.TAKE, Action.REROLL, Action.PASS),
    Phase.PASSIVE_PICK: (Action.TAKE, Action.PASS),
    Phase.EXTRAS: (Action.EXTRA, Action.DONE),
    Phase.CROSS: (Action.BONUS,),
    Phase.CHOICE: (Action.BONUS,),
}


def of_event(position: Position, event: Event) -> str | None:
    if isinstance(event, Roll):
        return _of_roll(position, event)
    if isinstance(event, Platter):
        return _of_platter(position, event)
    return None if event in position.legal_moves() else _of_move(position, event)


def of_die(position: Position, die: Die) -> str | None:
    if any(move.die is die for move in position.legal_moves()):
        return None
    if position.phase not in {Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS}:
        return _what_comes_first(position)
    if reason := _out_of_reach(position, die):
        return reason
    if die is Die.WHITE:
        return _("White {value} fits in no area").format(value=position.dice[die])
    return _misfit(position, die, Area(die))


def _of_roll(position: Position, roll: Roll) -> str | None:
    if position.phase is not Phase.THROW:
        return _what_comes_first(position)
    if len(roll.values) != len(DICE) or any(value not in range(7) for value in roll.values):
        return _("Each of the six dice shows 1 to 6")
    if roll.dice != position.hand:
        return _("The dice to throw now are: {colours}").format(colours=colour_names(position.hand))
    return None


def _of_platter(position: Position, platter: Platter) -> str | None:
    if position.phase is not Phase.PLATTER:
        return _what_comes_first(position)
    if Platter(tuple(sorted(platter.dice))) in position.legal_platters():
        return None
    if position.table.is_solo:
        return _("The platter gets the three lowest dice")
    return _("At least three dice end up on the platter")


def _of_move(position: Position, move: Move) -> str:
    phase = position.phase
    if move.action is Action.REROLL and phase is Phase.PASSIVE_PICK:
        return _("Only the active player may reroll")
    if move.action not in _ACTIONS_IN.get(phase, ()):
        return _what_comes_first(position)
    if move.action is Action.REROLL:
        return _("You have no reroll left")
    if move.action is Action.PASS:
        return _("You cannot pass while a die fits")
    if move.area is None:
        return _("Choose a box to mark")
    if move.die is None:
        return _of_bonus(position, move.area, move.box)
    return _of_mark(position, move.die, move.area, move.box)


def _of_bonus(position: Position, area: Area, box: int | None) -> str:
    if position.sheet.is_full(area):
        return _("{colour} is full").format(colour=colour_name(area))
    if all(move.area is not area for move in position.legal_moves()):
        return _what_comes_first(position)
    return _("Choose a box to mark") if box is None else _("That box is already crossed")


def _of_mark(position: Position, die: Die, area: Area, box: int | None) -> str:
    if reason := _out_of_reach(position, die):
        return reason
    if area not in DIE_AREAS[die]:
        return _("{colour} can only be marked in its own area").format(colour=colour_name(die))
    if area is Area.YELLOW and box is not None and box in range(len(YELLOW_NUMBERS)):
        if YELLOW_NUMBERS[box] in {0, position.dice[die]}:
            return _("That box is already crossed")
        return _("That box needs a {needed}, and the die shows {value}").format(
            needed=YELLOW_NUMBERS[box], value=position.dice[die]
        )
    if position.sheet.boxes_for(area, position.value_of(die, area)):
        return _("That is not the box for this die")
    return _misfit(position, die, area)


def _out_of_reach(position: Position, die: Die) -> str | None:
    """Why the die cannot be had at all, whatever it shows."""
    colour = colour_name(die)
    if position.phase is Phase.EXTRAS:
        if not position.sheet.extras:
            return _("You have no extra die left")
        if die in position.extras_used:
            return _("{colour} has already been an extra die this turn").format(colour=colour)
    elif position.phase is Phase.PICK:
        if die in position.platter:
            return _("{colour} is on the platter").format(colour=colour)
        if die in position.picks:
            return _("{colour} has already been taken").format(colour=colour)
    elif die not in position.platter and any(
        move.die in position.platter for move in position.legal_moves()
    ):
        return _("While a platter die fits, you must choose from the platter")
    return None


def _misfit(position: Position, die: Die, area: Area) -> str:
    sheet, value = position.sheet, position.value_of(die, area)
    if sheet.is_full(area):
        return _("{colour} is full").format(colour=colour_name(area))
    if area is Area.YELLOW:
        return _("Both yellow boxes with a {value} are crossed").format(value=value)
    if area is Area.BLUE:
        return _("Blue and white make {value}, which is already crossed").format(value=value)
    if area is Area.GREEN:
        return _("Green needs at least {value}").format(value=GREEN_LEAST[sheet.green])
    return _("Purple needs more than {value}").format(value=sheet.purple_to_beat)


def _what_comes_first(position: Position) -> str:
    if position.phase is Phase.CROSS:
        if not position.sheet.owed_blue:
            return _("Place your yellow cross first")
        if not position.sheet.owed_yellow:
            return _("Place your blue cross first")
        return _("Place your yellow and blue crosses first")
    return {
        Phase.THROW: _("The dice must be thrown first"),
        Phase.PLATTER: _("The platter must be laid out first"),
        Phase.PICK: _("Take one of the thrown dice first, or pass if none fits"),
        Phase.PASSIVE_PICK: _("Take a die from the platter first, or pass"),
        Phase.EXTRAS: _("The picks are over: spend an extra die or end your turn"),
        Phase.CHOICE: _("Choose the bonus of round 4 first"),
        Phase.OVER: _("The game is over"),
    }[position.phase]
