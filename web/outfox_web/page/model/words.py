"""Dice, moves and positions in a player's words."""

from collections.abc import Iterable

from outfox_engine import Action, AnyArea, AnyDie, Move, Phase, Position, Step
from outfox_engine.areas.two_ways import number_in_choice, way_in
from outfox_engine.language import N_, _
from outfox_engine.words import bonus_name, colour_name, colour_word
from outfox_web.page.model.editions import edition_of

# Each kind of move as advice, and as a thing done. {what} is "the white 4 as green" or the like.
_TAKE = N_("Take {what}"), N_("Took {what}")
_EXTRA = N_("Extra die: take {what}"), N_("Extra die: took {what}")
_REROLL = N_("Reroll"), N_("Spent a reroll")
_PASS = N_("Pass"), N_("Passed")
_TAKE_NOTHING = N_("Take nothing"), N_("Took nothing")
_DONE = N_("End the turn"), N_("Ended the turn")
_SAVE_EXTRA = N_("End the turn and save the extra die"), N_("Saved the extra die")
_THROW_ON = N_("Throw and keep the return"), N_("Kept the return")
_STOP = N_("Stop and keep the return"), N_("Kept the return")
_CROSS = N_("Cross {what}"), N_("Crossed {what}")
_CIRCLE = N_("Circle {what}"), N_("Circled {what}")
_WRITE = N_("Write {what}"), N_("Wrote {what}")
_BY_ACTION = {
    Action.TAKE: _TAKE,
    Action.EXTRA: _EXTRA,
    Action.REROLL: _REROLL,
    Action.RETURN: (N_("Return {what}"), N_("Returned {what}")),
}
_WAYS = {
    "left": N_("{what} on the left"),
    "right": N_("{what} on the right"),
    "half": N_("{what} halved to {written}"),
    "full": N_("{what} in full for {written}"),
}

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


def round_name(number: int, rounds: int) -> str:
    return _("Round {round} of {rounds}").format(round=number, rounds=rounds)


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
    if move.action is Action.READY:
        return _THROW_ON if position.hand else _STOP
    if move.action is Action.DONE:
        return _SAVE_EXTRA if position.sheet.extras and not position.is_last_turn else _DONE
    if move.die is not None or (target := position.target(move)) is None:
        return _BY_ACTION[move.action]
    area, box = target
    if own := edition_of(position.rules).free_marks.get(area):
        return own
    if area.kind.circles(position.sheet.marks[area], box):
        return _CIRCLE
    return _WRITE if area.kind.takes_numbers else _CROSS


def _what(move: Move, position: Position) -> str:
    """The die of a move, or else the number of a free mark, and whatever tells where it goes."""
    die = move.die
    name = "" if die is None else die_name(die, position.dice[die])
    if (target := position.target(move)) is None:
        return _("the {die}").format(die=name)
    area, box = target
    kind, is_wild = area.kind, die is position.rules.wild
    if die is None and kind.ways:
        name = die_name(area.die, number_in_choice(move.box or 0))
    elif die is None:
        name = die_name(area.die, kind.place(position.sheet.marks[area], move.box, 0)[1])
    elif kind.adds_wild and kind.names_boxes:
        total = position.value_of(die, area)
        text = _("the {die} to cross the {box}") if is_wild else _("the {die} to cross the {total}")
        return text.format(die=name, total=total, box=die_name(area.die, total))
    if move.joker:  # All that follows is said of the joker's number.
        name = _("{what} with joker {number}").format(what=name, number=move.joker)
    text = _("the {die} as {colour}") if is_wild else _("the {die}")
    return _placed(text.format(die=name, colour=colour_word(area)), move, position, area, box)


def _placed(what: str, move: Move, position: Position, area: AnyArea, box: int) -> str:
    kind = area.kind
    if kind.names_boxes and kind.die_chooses_box:
        if len(kind.layout) == 1:
            text = _("{what} in box {box}")
        elif move.die is None or not kind.circles_first:
            text = _("{what} in row {row}")
        elif kind.circles(position.sheet.marks[area], box):
            text = _("{what} for a circle in row {row}")
        else:
            text = _("{what} for a cross in row {row}")
        return text.format(what=what, row=kind.row_name(box), box=box + 1)
    if move.die is not None and kind.adds_wild:
        total = position.value_of(move.die, area, move.joker)
        what = _("{what} for the sum {total}").format(what=what, total=total)
    if kind.ways:
        written = kind.entry(position.marks(move)[0].sheet.marks[area], box)
        return _(_WAYS[kind.ways[way_in(move.box or 0)]]).format(what=what, written=written)
    return what


def chain_link(step: Step) -> str:
    """The bonus of one step in a chain; empty for the move's own mark."""
    if step.prize is None:
        return ""
    bonus = bonus_name(step.prize.bonus)
    return _("{bonus} (lost: the area is full)").format(bonus=bonus) if step.lost else bonus


def swept_die(step: Step) -> str:
    """The die whose cross is this step of a sweep."""
    assert step.area is not None
    assert step.box is not None
    kind = step.area.kind
    die = step.sheet.rules.dice[kind.swept_die(step.box)]
    return die_name(die, kind.place(0, step.box, 0)[1])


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
