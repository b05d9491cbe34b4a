"""What a touch on the board means: a move, a die picked up or put down, or a refusal."""

from dataclasses import dataclass

from outfox_engine import DONE, PASS, REROLL, Action, AnyArea, AnyDie, Move, Phase, Position
from outfox_engine.areas.grid import Grid
from outfox_engine.language import _
from outfox_engine.words import colour_name, colour_word
from outfox_web.page.board import keys


@dataclass(frozen=True)
class Selection:
    die: AnyDie | None


@dataclass(frozen=True)
class Refusal:
    reason: str


def interpret(position: Position, selected: AnyDie | None, key: str) -> Move | Selection | Refusal:
    """The meaning of touching a die, a box or the reroll button. A `Move` is always legal."""
    if (die := keys.dice(position.rules).get(key)) is not None:
        if reason := position.why_not_die(die):
            return Refusal(reason)
        if die is selected:
            return only_move(position, die) or Selection(None)
        return Selection(die)
    if place := keys.boxes(position.rules).get(key):
        return _on_box(position, selected, *place)
    return _checked(position, REROLL)


def only_move(position: Position, die: AnyDie) -> Move | None:
    """The move of a die that has exactly one place, which a second touch on the die makes."""
    moves = [move for move in position.legal_moves() if move.die is die]
    return moves[0] if len(moves) == 1 else None


def closing_move(position: Position) -> Move | None:
    """The pass or `done` that is open, if any: the move of the primary button."""
    return next((move for move in position.legal_moves() if move in {PASS, DONE}), None)


def _on_box(position: Position, die: AnyDie | None, area: AnyArea, box: int) -> Move | Refusal:
    if die is not None:
        action = Action.EXTRA if position.phase is Phase.EXTRAS else Action.TAKE
        move = Move(action, die, area, box if area.kind.die_chooses_box else None)
    elif any(move.die is not None for move in position.legal_moves()):
        return Refusal(_("Touch a die first, then its box"))
    else:
        move = Move(Action.BONUS, None, area, box if isinstance(area.kind, Grid) else None)
    meaning = _checked(position, move)
    if isinstance(meaning, Refusal) or position.target(move) == (area, box):
        return meaning
    if isinstance(area.kind, Grid):  # Only a sum leaves the player no choice of box in a grid.
        reason = _("{colour} and {wild} make {total}: that is your box")
    else:
        reason = _("{colour} is filled from left to right")
    wild, total = colour_word(position.rules.wild), position.value_of(area.die, area)
    return Refusal(reason.format(colour=colour_name(area), wild=wild, total=total))


def _checked(position: Position, move: Move) -> Move | Refusal:
    reason = position.why_not(move)
    return Refusal(reason) if reason else move
