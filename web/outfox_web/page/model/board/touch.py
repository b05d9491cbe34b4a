"""What a touch on the board means: a move, a step towards one, or a refusal."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from outfox_engine import DONE, PASS, READY, REROLL, Action, AnyArea, AnyDie, Move, Phase, Position
from outfox_engine.language import _
from outfox_engine.words import colour_name, colour_word
from outfox_web.page.model.board import keys
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.selection import NOTHING, PASSING, Choices, Selection, option_key


@dataclass(frozen=True)
class Refusal:
    reason: str


Meaning: TypeAlias = Move | Selection | Refusal


def interpret(position: Position, selection: Selection, key: str) -> Meaning:
    """A `Move` is always legal. The primary button has a meaning only with a `closing_move`."""
    if key == keys.PRIMARY_BUTTON and (closing := closing_move(position)):
        return PASSING if gives_up_a_choice(position, closing) else closing
    if selection == PASSING and key in {keys.PASS_BUTTON, keys.KEEP_PICK_BUTTON}:
        return PASS if key == keys.PASS_BUTTON else NOTHING
    return _on_sheet_or_dice(Choices(position, selection), key)


def move_keys(position: Position, move: Move) -> list[str]:
    """What a player touches to make the move, in order."""
    if gives_up_a_choice(position, move):
        return [keys.PRIMARY_BUTTON, keys.PASS_BUTTON]
    touched = [] if move.die is None else [keys.die_key(move.die)]
    if (target := position.target(move)) is None:
        return touched or [keys.REROLL_BUTTON if move == REROLL else keys.PRIMARY_BUTTON]
    box = keys.box_key(*target)
    touched += [keys.joker_key(move.joker), box] if move.joker else [box]
    if len(Choices(position, Selection(move.die, move.joker)).by_box.get(box, ())) > 1:
        touched.append(option_key(position, move))
    return touched


def only_move(position: Position, die: AnyDie) -> Move | None:
    """The move of a die that can be used in exactly one way."""
    moves = [move for move in position.legal_moves() if move.die is die]
    return moves[0] if len(moves) == 1 else None


def closing_move(position: Position) -> Move | None:
    """The pass, `done` or `ready` that is open, if any: the move of the primary button."""
    return next((move for move in position.legal_moves() if move in {PASS, DONE, READY}), None)


def gives_up_a_choice(position: Position, move: Move) -> bool:
    return move == PASS and len(position.legal_moves()) > 1


def _on_sheet_or_dice(choices: Choices, key: str) -> Meaning:
    position, selection = choices.position, choices.selection
    if (die := keys.dice(position.rules).get(key)) is not None:
        return _on_die(choices, die)
    if key in choices.by_box:
        return _on_lit_box(choices, key)
    if place := keys.boxes(position.rules).get(key):
        return _with_joker_for(choices, place) or Refusal(_why_not_box(choices, *place))
    if number := choices.jokers.get(key):
        return Selection(selection.die, None if number == selection.joker else number)
    if key in choices.options:
        return choices.options[key]
    reason = position.why_not(REROLL)
    return Refusal(reason) if reason else REROLL


def _on_die(choices: Choices, die: AnyDie) -> Meaning:
    position = choices.position
    if reason := position.why_not_die(die):
        return Refusal(reason)
    if position.phase is Phase.RETURN:
        return Move(Action.RETURN, die)
    if die is not choices.selection.die:
        return Selection(die)
    if choices.only_box and not choices.asked_box:
        return _on_lit_box(choices, choices.only_box)
    return NOTHING


def _on_lit_box(choices: Choices, key: str) -> Move | Selection:
    move, *others = choices.by_box[key]
    selection = choices.selection
    return replace(selection, box=None if selection.box == key else key) if others else move


def _with_joker_for(choices: Choices, place: tuple[AnyArea, int]) -> Selection | None:
    """A box that needs one particular joker, or none, selects it. A further touch marks it."""
    target = choices.position.target
    jokers = {move.joker for move in choices.of_die if target(move) == place}
    return Selection(choices.selection.die, jokers.pop()) if len(jokers) == 1 else None


def _why_not_box(choices: Choices, area: AnyArea, box: int) -> str:
    position, die, kind = choices.position, choices.selection.die, area.kind
    needs_die = any(move.action in {Action.TAKE, Action.EXTRA} for move in position.legal_moves())
    if die is None and needs_die:
        return _("Touch a die first, then its box")
    is_open = any(move.area is area for move in choices.moves)
    if is_open and (reason := drawing_of(area).why_another_box()):
        return reason
    if is_open and die is not None and not kind.die_chooses_box:
        return _("{colour} and {wild} make {total}: that is your box").format(
            colour=colour_name(area),
            wild=colour_word(position.rules.wild),
            total=position.value_of(die, area),
        )
    if die is None:
        action = Action.CROSS if position.further_crosses else Action.BONUS
    else:
        action = Action.EXTRA if position.phase is Phase.EXTRAS else Action.TAKE
    names_box = kind.names_boxes and (die is None or kind.die_chooses_box)
    move = Move(action, die, area, box if names_box else None)
    reason = position.why_not(move.with_joker(choices.selection.joker))
    return reason or _("Choose a box to mark")
