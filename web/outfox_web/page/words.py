"""Dice, moves and positions in a player's words."""

from collections.abc import Iterable

from outfox_engine import Action, AnyArea, AnyDie, Move, Phase, Position, Step
from outfox_engine.areas.grid import Grid
from outfox_engine.language import N_, _, ngettext
from outfox_engine.rules import PICKS_PER_TURN
from outfox_engine.words import bonus_name, colour_name, colour_word
from outfox_web.page.games import edition_of

# Each kind of move as advice, and as a thing done. {what} is "the white 4 as green" or the like.
_TAKE = N_("Take {what}"), N_("Took {what}")
_EXTRA = N_("Extra die: take {what}"), N_("Extra die: took {what}")
_REROLL = N_("Reroll"), N_("Spent a reroll")
_PASS = N_("Pass"), N_("Passed")
_TAKE_NOTHING = N_("Take nothing"), N_("Took nothing")
_DONE = N_("End the turn"), N_("Ended the turn")
_SAVE_EXTRA = N_("End the turn and save the extra die"), N_("Saved the extra die")

_LETTERS_ALWAYS_SEEN = 4


def colour_key(colour: AnyArea | AnyDie) -> str:
    """The colour as CSS and the artwork name it."""
    return colour.name.lower()


def die_name(die: AnyDie, value: int) -> str:
    return _(edition_of(die).die_names[die]).format(value=value) if value else colour_name(die)


def dice_names(position: Position, dice: Iterable[AnyDie]) -> str:
    return ", ".join(die_name(die, position.dice[die]) for die in dice)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def split_name(name: str, names: Iterable[str]) -> tuple[str, str]:
    """The long start that a name shares with another of `names`, and the rest."""
    others = set(names) - {name}
    starts = (end for end in range(len(name)) if any(o.startswith(name[:end]) for o in others))
    shared = max(starts, default=0)
    # An accent or a part of an emoji must stay with what it belongs to.
    while shared > 0 and not name[shared].isalnum() and not name[shared].isascii():
        shared -= 1
    return (name[:shared], name[shared:]) if shared >= _LETTERS_ALWAYS_SEEN else ("", name)


def tenths(number: float) -> str:
    whole, tenth = f"{number:.1f}".split(".")
    # Translators: a number with one decimal place.
    return _("{whole}.{tenth}").format(whole=whole, tenth=tenth)


def describe(move: Move, position: Position) -> str:
    """A legal move as advice: "Take the white 4 as green"."""
    return _(_wording(move, position)[0]).format(what=_what(move, position))


def recount(move: Move, position: Position) -> str:
    """A legal move as a thing done: "Took the white 4 as green"."""
    # In German, {what} comes first.
    return capitalised(_(_wording(move, position)[1]).format(what=_what(move, position)))


def _wording(move: Move, position: Position) -> tuple[str, str]:
    if move.action is Action.PASS:
        return _PASS if position.phase is Phase.PICK else _TAKE_NOTHING
    if move.action is Action.DONE:
        return _SAVE_EXTRA if position.sheet.extras and not position.is_last_turn else _DONE
    if move.action is Action.BONUS and move.area is not None:
        return edition_of(position.rules).free_marks[move.area]
    return {Action.TAKE: _TAKE, Action.EXTRA: _EXTRA, Action.REROLL: _REROLL}[move.action]


def _what(move: Move, position: Position) -> str:
    """The die of a move and whatever else tells where it goes, or else the box of a bonus."""
    if (target := position.target(move)) is None:
        return ""
    (area, box), die = target, move.die
    kind, is_wild = area.kind, die is position.rules.wild
    if die is not None:
        name = die_name(die, position.dice[die])
    elif isinstance(kind, Grid):
        name = die_name(area.die, kind.numbers[box])
    else:
        return ""
    if isinstance(kind, Grid) and kind.die_chooses_box:
        text = _("the {die} as {colour} in row {row}") if is_wild else _("the {die} in row {row}")
        return text.format(die=name, colour=colour_word(area), row=kind.row_and_column(box)[0] + 1)
    if die is not None and kind.adds_wild:
        total = position.value_of(die, area)
        text = _("the {die} to cross the {box}") if is_wild else _("the {die} to cross the {total}")
        return text.format(die=name, total=total, box=die_name(area.die, total))
    text = _("the {die} as {colour}") if is_wild else _("the {die}")
    return text.format(die=name, colour=colour_word(area))


def chain_link(step: Step) -> str:
    """The bonus of one step in a chain; empty for the move's own mark."""
    if step.prize is None:
        return ""
    bonus = bonus_name(step.prize.bonus)
    return _("{bonus} (lost: the area is full)").format(bonus=bonus) if step.lost else bonus


def instruction(position: Position, selected: AnyDie | None = None) -> str:
    """What the mover should do now."""
    if selected is not None:
        return _placing(position, selected)
    if position.phase is Phase.THROW:
        return throwing(position)
    if position.phase is Phase.PICK:
        return _picking(position)
    if position.phase is Phase.PASSIVE_PICK:
        return _picking_passively(position)
    if position.phase is Phase.EXTRAS:
        if len(position.legal_moves()) == 1 and not (position.unseen and position.sheet.extras):
            return _("That ends the turn.")
        return _("Touch a die to take it as an extra die, or end the turn.")
    if position.phase is Phase.CROSS:
        owed = tuple(area for area in position.rules.areas if position.sheet.owed[area])
        return _(edition_of(position.rules).owed_instruction(owed))
    if position.phase is Phase.CHOICE:
        return _(edition_of(position.rules).choice_instruction)
    if position.phase is Phase.PLATTER:
        return _("Which dice lie on the platter?")
    return _("The game is over.")


def _placing(position: Position, die: AnyDie) -> str:
    has_one_place = sum(move.die is die for move in position.legal_moves()) == 1
    first = _("Touch it again to mark it.") if has_one_place else _("Touch a lit box.")
    if any(move.die is die and position.ends_picks_early(move) for move in position.legal_moves()):
        ending = _("Your turn then ends early: no die is left.")
        return f"{first} {ending}"
    lower = len(position.lower_than(die)) if position.phase is Phase.PICK else 0
    if lower and len(position.picks) < PICKS_PER_TURN - 1:
        leaving = ngettext(
            "{count} die goes to the platter.", "{count} dice go to the platter.", lower
        )
        return f"{first} {leaving.format(count=lower)}"
    if position.phase is Phase.EXTRAS:
        again = _("Touch the {die} again to take it as an extra die.")
        choose = _("Touch a lit box to take the {die} as an extra die.")
    else:
        again, choose = _("Touch the {die} again to mark it."), _("Touch a lit box for the {die}.")
    return (again if has_one_place else choose).format(die=die_name(die, position.dice[die]))


def throwing(position: Position, *, real_dice: bool = False) -> str:
    """The instruction for a throw, on the screen or with real dice that are then entered."""
    if position.active is None and position.table.is_solo:
        shown = _("Passive turn: throw, and the three lowest dice are yours to choose from.")
        real = _("Passive turn: throw all six and enter them.")
    elif position.active is None:
        shown = _("Another player's turn: you choose once their dice lie still.")
        real = _("Player {number}'s turn. When they are done, touch the die that you take.")
    elif position.picks or position.rerolls_on_pick:
        shown = _("Throw for pick {pick} of 3.")
        real = _("Pick {pick} of 3: throw and enter the dice.")
    else:
        shown = _("Round {round} of {rounds}: throw the dice.")
        real = _("Round {round} of {rounds}: throw and enter the dice.")
    return (real if real_dice else shown).format(
        pick=len(position.picks) + 1,
        round=position.round,
        rounds=position.table.rounds,
        number=position.turn + 1,
    )


def _picking(position: Position) -> str:
    if any(move.die is not None for move in position.legal_moves()):
        return _("Pick {pick} of 3: touch a die.").format(pick=len(position.picks) + 1)
    if position.sheet.rerolls:
        return _("No die fits. Reroll or pass.")
    return _("No die fits, so you must pass.")


def _picking_passively(position: Position) -> str:
    if position.unseen:
        return _("Touch the die that you take.")
    dice = {move.die for move in position.legal_moves()} - {None}
    if not dice:
        return _("No die fits, so you take nothing.")
    if dice.isdisjoint(position.platter):
        return _("Nothing on the platter fits: you may take a die from the dice fields.")
    return _("Touch a die on the platter.")
