"""What a touch on the board means: a move, a die picked up or put down, or a refusal."""

from dataclasses import dataclass

from outfox_engine import DONE, PASS, REROLL, Action, Area, Die, Move, Phase, Position
from outfox_engine.language import _
from outfox_engine.words import colour_name
from outfox_web.page.board import keys


@dataclass(frozen=True)
class Selection:
    die: Die | None


@dataclass(frozen=True)
class Refusal:
    reason: str


def interpret(position: Position, selected: Die | None, key: str) -> Move | Selection | Refusal:
    """The meaning of touching a die, a box or the reroll button. A `Move` is always legal."""
    if key in keys.DICE:
        die = keys.DICE[key]
        if reason := position.why_not_die(die):
            return Refusal(reason)
        return Selection(None if die is selected else die)
    if key in keys.BOXES:
        return _on_box(position, selected, *keys.BOXES[key])
    return _checked(position, REROLL)


def closing_move(position: Position) -> Move | None:
    """The pass or `done` that is open, if any: the move of the primary button."""
    return next((move for move in position.legal_moves() if move in {PASS, DONE}), None)


def _on_box(position: Position, die: Die | None, area: Area, box: int) -> Move | Refusal:
    if die is not None:
        action = Action.EXTRA if position.phase is Phase.EXTRAS else Action.TAKE
        move = Move(action, die, area, box if area is Area.YELLOW else None)
    elif any(move.die is not None for move in position.legal_moves()):
        return Refusal(_("Touch a die first, then its box"))
    else:
        move = Move(Action.BONUS, None, area, box if area <= Area.BLUE else None)
    meaning = _checked(position, move)
    if isinstance(meaning, Refusal) or position.target(move) == (area, box):
        return meaning
    if area is Area.BLUE:
        total = position.value_of(Die.BLUE, area)
        return Refusal(_("Blue and white make {total}: that is your box").format(total=total))
    return Refusal(_("{colour} is filled from left to right").format(colour=colour_name(area)))


def _checked(position: Position, move: Move) -> Move | Refusal:
    reason = position.why_not(move)
    return Refusal(reason) if reason else move
