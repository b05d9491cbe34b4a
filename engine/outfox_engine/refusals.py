"""Why an event is refused, in a player's words. What is legal is decided in `situation`."""

from . import jokers
from .bits import members_of
from .bonuses import Track
from .colours import AnyArea, AnyDie
from .events import Action, Event, Fields, Move, Platter, Roll
from .language import _, all_of
from .situation import Situation
from .turns import Phase
from .words import bonus_name, colour_name, colour_names, colour_word, names_for

_ACTIONS_IN = {
    Phase.PICK: (Action.TAKE, Action.REROLL, Action.PASS),
    Phase.PASSIVE_PICK: (Action.TAKE, Action.PASS),
    Phase.EXTRAS: (Action.EXTRA, Action.DONE),
    Phase.CROSS: (Action.BONUS,),
    Phase.CHOICE: (Action.BONUS,),
    Phase.RETURN: (Action.RETURN, Action.READY),
}


def of_event(now: Situation, event: Event) -> str | None:
    if isinstance(event, Roll):
        return _of_roll(now, event)
    if isinstance(event, Platter):
        return _of_platter(now, event)
    if isinstance(event, Fields):
        return _of_fields(now, event)
    if not isinstance(event, Move):
        raise TypeError(f"an event is a Move, a Roll, a Platter or Fields, not {event!r}")
    return None if event in now.legal_moves() else _of_move(now, event)


def of_die(now: Situation, die: AnyDie) -> str | None:
    if any(move.die == die for move in now.legal_moves()):
        return None
    if now.phase is Phase.RETURN:
        return _of_return(now, die)
    if now.phase not in {Phase.PICK, Phase.PASSIVE_PICK, Phase.EXTRAS}:
        return _what_comes_first(now)
    if reason := _out_of_reach(now, die):
        return reason
    if die == now.rules.wild:
        reason = _("{colour} {value} fits in no area")
        return reason.format(colour=colour_name(die), value=now.dice[die])
    return _misfit(now, die, now.rules.areas[die])


def _of_roll(now: Situation, roll: Roll) -> str | None:
    if now.phase is not Phase.THROW:
        return _what_comes_first(now)
    if roll.rules is not now.rules:
        return _("These dice belong to another game")
    if len(roll.values) != len(now.dice) or any(value not in range(7) for value in roll.values):
        return _("Each of the six dice shows 1 to 6")
    if tuple(sorted(roll.dice + roll.unseen)) != now.hand:
        return _("The dice to throw now are: {colours}").format(colours=colour_names(now.hand))
    return _of_unseen(now, roll) if roll.unseen else None


def _of_unseen(now: Situation, roll: Roll) -> str | None:
    if now.active is not None or now.table.is_solo:
        return _("Dice can be left out only in the turn of a player whose sheet is not kept")
    for together in map(now.rules.read_with, roll.dice):
        if not set(together).isdisjoint(roll.unseen):
            reason = _("These dice are added up, so note all or none of them: {colours}")
            return reason.format(colours=colour_names(together))
    return None


def _of_platter(now: Situation, platter: Platter) -> str | None:
    if now.phase is not Phase.PLATTER:
        return _what_comes_first(now)
    if any(die not in now.rules.dice for die in platter.dice):
        return _("These dice belong to another game")
    if Platter(tuple(sorted(platter.dice))) in now.legal_platters():
        return None
    if not set(now.unseen).isdisjoint(platter.dice):
        return _("Only dice whose faces are noted can be listed on the platter")
    if now.table.is_solo:
        return _("The platter gets the three lowest dice")
    return _("At least three dice end up on the platter")


def _of_fields(now: Situation, fields: Fields) -> str | None:
    if now.phase is not Phase.FIELDS:
        return _what_comes_first(now)
    if any(die not in (None, *now.rules.dice) for die in fields.dice):
        return _("These dice belong to another game")
    if fields in now.legal_fields():
        return None
    return _("The dice on the fields are: {colours}").format(colours=colour_names(now.off_platter))


def _of_move(now: Situation, move: Move) -> str:
    rules, action = now.rules, move.action
    if move.die not in (None, *rules.dice) or move.area not in (None, *rules.areas):
        return _("This game has no such die or area")
    # The move may hold their plain numbers.
    die = None if move.die is None else rules.dice[move.die]
    area = None if move.area is None else rules.areas[move.area]
    if action is Action.RETURN and Track.RETURN in rules.tracks:
        return _of_return(now, die)
    if action is Action.REROLL and now.phase is Phase.PASSIVE_PICK:
        return _("Only the active player may reroll")
    if now.further_crosses:
        return _of_further_cross(now, action, area, move.box)
    if action is Action.READY and now.phase in {Phase.THROW, Phase.EXTRAS}:
        return _('"ready" is said only when a die could be returned')
    if action not in _ACTIONS_IN.get(now.phase, ()):
        return _what_comes_first(now)
    if action is Action.REROLL:
        return _("You have no reroll left")
    if action is Action.PASS and now.phase is Phase.PICK:
        return _("You cannot pass while a die fits")
    if area is None:
        return _("Choose a box to mark")
    if die is None:
        return _of_bonus(now, area, move.box)
    return _out_of_reach(now, die) or _of_joker(now, die, move) or _of_mark(now, die, area, move)


def _of_return(now: Situation, die: AnyDie | None) -> str:
    if now.phase in {Phase.OVER, Phase.CROSS, Phase.CHOICE}:
        return _what_comes_first(now)
    if now.mover != now.active:
        return _("Only the active player may return a die")
    if not now.sheet.left(Track.RETURN):
        return _("You have no return left")
    if die is None or die not in now.platter:
        return _("Only a die on the platter can be returned")
    if now.phase is Phase.THROW:
        return _("It is too late to return a die for this throw")
    return _("A die is returned just before the second or third throw")


def _of_further_cross(now: Situation, action: Action, area: AnyArea | None, box: int | None) -> str:
    owed_in, value = now.further_crosses[0]
    if action is not Action.CROSS or area is not owed_in or box is None:
        return _what_comes_first(now)
    return _of_choice(now, owed_in, box, value)


def _of_bonus(now: Situation, area: AnyArea, choice: int | None) -> str:
    if now.sheet.is_full(area):
        return _("{colour} is full").format(colour=colour_name(area))
    if all(move.area is not area for move in now.legal_moves()):
        return _what_comes_first(now)
    if choice is None or area not in now.rules.owed_areas:
        return _("Choose a box to mark")
    return _of_choice(now, area, choice, None)


def _of_joker(now: Situation, die: AnyDie, move: Move) -> str | None:
    if move.joker is None:
        return None
    if not now.sheet.jokers:
        return _("You have no joker left")
    if move.joker == now.dice[die]:
        return _("A joker must change the number")
    if move.joker not in jokers.numbers_on_offer(now.sheet):
        return _("You have no joker for a {value}").format(value=move.joker)
    return None


def _of_mark(now: Situation, die: AnyDie, area: AnyArea, move: Move) -> str:
    if area not in now.rules.areas_of[die]:
        return _("{colour} can only be marked in its own area").format(colour=colour_name(die))
    kind, value = area.kind, now.value_of(die, area, move.joker)
    if kind.die_chooses_box and move.box is not None:
        is_choice = move.box in members_of(kind.choices(now.sheet.marks[area], value))
        if is_choice and not now.choices_for(die, area, move.joker) >> move.box & 1:
            return kind.why_out_of_reach(now.lies_on(die), names_for(area, now.rules))
        return _of_choice(now, area, move.box, value)
    if now.choices_for(die, area, move.joker):
        return _("That is not the box for this die")
    return _misfit(now, die, area, move.joker)


def _of_choice(now: Situation, area: AnyArea, choice: int, value: int | None) -> str:
    return area.kind.why_not_choice(
        now.sheet.marks[area], choice, value, names_for(area, now.rules)
    )


def _out_of_reach(now: Situation, die: AnyDie) -> str | None:
    """Why the die cannot be had at all, whatever it shows."""
    colour = colour_name(die)
    if die in now.unseen:
        return _("{colour} was not noted in this throw").format(colour=colour)
    if now.phase is Phase.EXTRAS:
        if not now.sheet.extras:
            return _("You have no extra die left")
        if die in now.extras_used:
            return _("{colour} has already been an extra die this turn").format(colour=colour)
    elif now.phase is Phase.PICK:
        if die in now.platter:
            return _("{colour} is on the platter").format(colour=colour)
        if die in now.picks:
            return _("{colour} has already been taken").format(colour=colour)
    elif die not in now.platter and now.unseen:
        return _("{colour} was not noted as lying on the platter").format(colour=colour)
    elif die not in now.platter and _platter_fits(now):
        return _("While a platter die fits, you must choose from the platter")
    return None


def _platter_fits(now: Situation) -> bool:
    return any(move.die in now.platter and not move.joker for move in now.legal_moves())


def _misfit(now: Situation, die: AnyDie, area: AnyArea, joker: int | None = None) -> str:
    if now.sheet.is_full(area):
        return _("{colour} is full").format(colour=colour_name(area))
    marks, value = now.sheet.marks[area], now.value_of(die, area, joker)
    if area.kind.choices(marks, value):
        return area.kind.why_out_of_reach(now.lies_on(die), names_for(area, now.rules))
    return area.kind.why_no_fit(marks, value, names_for(area, now.rules))


def _what_comes_first(now: Situation) -> str:
    rules = now.rules
    if now.further_crosses:
        area, value = now.further_crosses[0]
        if area.kind.crosses_matches:
            reason = _("Choose a {colour} row for the matching {value} first")
        else:
            reason = _("Choose a {colour} row for the swept {value} first")
        return reason.format(colour=colour_word(area), value=value)
    if now.phase is Phase.CROSS:
        owed = [bonus_name(bonus) for bonus in dict.fromkeys(now.sheet.owed_bonuses)]
        return _("Place your {bonuses} first").format(bonuses=all_of(owed))
    if now.phase is Phase.PICK and rules.may_decline:
        return _("Take one of the thrown dice first, or pass")
    return {
        Phase.THROW: _("The dice must be thrown first"),
        Phase.PLATTER: _("The platter must be laid out first"),
        Phase.FIELDS: _("The other dice must be put on the fields first"),
        Phase.PICK: _("Take one of the thrown dice first, or pass if none fits"),
        Phase.PASSIVE_PICK: _("Take a die from the platter first, or pass"),
        Phase.EXTRAS: _("The picks are over: spend an extra die or end your turn"),
        Phase.CHOICE: _("Choose the bonus of round 4 first"),
        Phase.RETURN: _("Return a die from the platter first, or say that you are ready"),
        Phase.OVER: _("The game is over"),
    }[now.phase]
