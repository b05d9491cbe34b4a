"""The line under the dice, which says what to do now."""

from collections.abc import Callable

from outfox_engine import AnyDie, Move, Phase, Position, Track
from outfox_engine.language import _, all_of, ngettext
from outfox_engine.rules import PICKS_PER_TURN
from outfox_engine.words import bonus_name, colour_word
from outfox_web.page.model.board import keys
from outfox_web.page.model.board.areas import drawing_of
from outfox_web.page.model.board.selection import NOTHING, Choices, Selection, matched_move
from outfox_web.page.model.editions import edition_of
from outfox_web.page.model.words import die_name, throwing


def instruction(position: Position, selection: Selection = NOTHING) -> str:
    choices = Choices(position, selection)
    if selection.is_passing:
        return _("Give up this pick?")
    if choices.asked_box:
        area, box = keys.boxes(position.rules)[choices.asked_box]
        if warning := _early_end(position, choices.by_box[choices.asked_box]):
            return _("Choose what to write.") + " " + warning
        return drawing_of(area).question(box)
    if selection.die is not None:
        return _placing(choices, selection.die)
    return _BY_PHASE[position.phase](position)


def _placing(choices: Choices, die: AnyDie) -> str:
    position, moves, joker = choices.position, choices.moves, choices.selection.joker
    if not moves:
        return _("It fits only with a joker: choose a number.")
    # After a joker, "it" would be the joker, and a second touch on that puts it back.
    has_one_place = len(moves) == 1 and not joker
    if consequence := _early_end(position, moves) or _consequence(position, die, moves):
        first = _("Touch it again to mark it.") if has_one_place else _("Touch a lit box.")
        return f"{first} {consequence}"
    if joker:
        return _("Touch a lit box to mark it as a {number} with a joker.").format(number=joker)
    if position.phase is Phase.EXTRAS:
        again = _("Touch the {die} again to take it as an extra die.")
        choose = _("Touch a lit box to take the {die} as an extra die.")
    else:
        again, choose = _("Touch the {die} again to mark it."), _("Touch a lit box for the {die}.")
    return (again if has_one_place else choose).format(die=die_name(die, position.dice[die]))


def _early_end(position: Position, moves: list[Move]) -> str | None:
    """A return saves the turn, and one of the moves, or a mark that follows it, may earn one."""
    if not any(map(position.ends_picks_early, moves)):
        return None
    if all(_surely_ends(position.after(move)) for move in moves):
        return _("Your turn then ends early: no die is left.")
    return _("Your turn then ends early, unless you earn a return.")


def _surely_ends(position: Position) -> bool:
    if position.phase is Phase.CROSS and Track.RETURN in position.rules.tracks:
        return all(_surely_ends(position.after(move)) for move in position.legal_moves())
    return position.phase is not Phase.RETURN


def _consequence(position: Position, die: AnyDie, moves: list[Move]) -> str | None:
    """What taking this die does beyond its own mark."""
    sweep = next((m for m in moves if m.area is not None and m.area.kind.swept_boxes(die)), None)
    if sweep and sweep.area is not None and (count := _further_crosses(position, sweep)):
        text = ngettext(
            "In {colour}, {count} lower die is crossed too.",
            "In {colour}, {count} lower dice are crossed too.",
            count,
        )
        return text.format(colour=colour_word(sweep.area), count=count)
    if (matched := matched_move(position, moves)) and matched.area is not None:
        count = 1 + _further_crosses(position, matched)
        text = _("In {colour}, matching dice make it {count} crosses.")
        return text.format(colour=colour_word(matched.area), count=count)
    lower = len(position.lower_than(die)) if position.phase is Phase.PICK else 0
    if lower and len(position.picks) < PICKS_PER_TURN - 1:
        text = ngettext(
            "{count} die goes to the platter.", "{count} dice go to the platter.", lower
        )
        return text.format(count=lower)
    return None


def _further_crosses(position: Position, move: Move) -> int:
    """How many crosses other dice add to the move's own: at once, or placed by the player."""
    at_once = sum(step.prize is None for step in position.marks(move)[1:])
    return at_once + len(position.after(move).further_crosses)


def _fitting_dice(position: Position) -> set[AnyDie]:
    return {move.die for move in position.legal_moves() if move.die is not None and not move.joker}


def _picking(position: Position) -> str:
    if _fitting_dice(position):
        return _("Pick {pick} of 3: touch a die.").format(pick=len(position.picks) + 1)
    if any(move.joker for move in position.legal_moves()):
        return _("No die fits without a joker.")
    if position.sheet.rerolls:
        return _("No die fits. Reroll or pass.")
    return _("No die fits, so you must pass.")


def _picking_passively(position: Position) -> str:
    if position.unseen:
        return _("Touch the die that you take.")
    dice = _fitting_dice(position)
    if not dice and any(move.joker for move in position.legal_moves()):
        return _("No die fits without a joker.")
    if not dice:
        return _("No die fits, so you take nothing.")
    if dice.isdisjoint(position.platter):
        return _("Nothing on the platter fits: you may take a die from the dice fields.")
    return _("Touch a die on the platter.")


def _spending_extras(position: Position) -> str:
    if len(position.legal_moves()) == 1 and not (position.unseen and position.sheet.extras):
        return _("That ends the turn.")
    return _("Touch a die to take it as an extra die, or end the turn.")


def _returning(position: Position) -> str:
    if position.hand:
        return _("Spend a return on a die from the platter, or throw.")
    return _("No die is left. Spend a return on one from the platter, or stop.")


def _crossing(position: Position) -> str:
    if position.further_crosses:
        area, value = position.further_crosses[0]
        if area.kind.crosses_matches:
            return _("A matching die adds a cross: choose a row for the {value}.").format(
                value=value
            )
        return _("The swept {value} is crossed too: choose its row.").format(value=value)
    owed = position.sheet.owed_bonuses
    if own := edition_of(position.rules).owed_instructions.get(tuple(dict.fromkeys(owed))):
        return _(own)
    return _("Bonus: {bonuses}. Touch a lit box.").format(bonuses=all_of(map(bonus_name, owed)))


_BY_PHASE: dict[Phase, Callable[[Position], str]] = {
    Phase.THROW: throwing,
    Phase.PLATTER: lambda _position: _("Which dice lie on the platter?"),
    Phase.FIELDS: lambda _position: _("Which die lies on which field?"),
    Phase.PICK: _picking,
    Phase.PASSIVE_PICK: _picking_passively,
    Phase.RETURN: _returning,
    Phase.CROSS: _crossing,
    Phase.EXTRAS: _spending_extras,
    Phase.CHOICE: lambda position: _(edition_of(position.rules).choice_instruction),
    Phase.OVER: lambda _position: _("The game is over."),
}
