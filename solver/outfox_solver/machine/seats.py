"""The engine's positions and moves as the compiled adviser reads them."""

from functools import cache

from outfox_engine import (
    DONE,
    PASS,
    READY,
    REROLL,
    Action,
    AnyArea,
    AnyDie,
    Move,
    Phase,
    Position,
    Sheet,
    Track,
)
from outfox_engine.areas.kind import FACES
from outfox_engine.bits import mask
from outfox_engine.rules import CHOICE_ROUND, PICKS_PER_TURN, Rules

from ..features import ACTIVE_EXTRAS, FIRST_THROW, OVER, PASSIVE_EXTRAS, PASSIVE_THROW
from .layouts import DICE, NONE, SEAT

_ALL_DICE = mask(range(DICE))
_MOST_ACTIONS = 100
"""A copied sheet may hold any number, but no game has the turns to spend more."""


@cache
def all_moves(rules: Rules) -> list[Move]:
    """A compiled move is its index here. They are sorted by text, so the lower one wins a tie."""

    def into(action: Action, die: AnyDie | None, area: AnyArea) -> list[Move]:
        choices = area.kind.all_choices(is_free=False) if area.kind.die_chooses_box else (None,)
        return [Move(action, die, area, choice) for choice in choices]

    moves = [REROLL, PASS, DONE, READY]
    jokers = (None, *(FACES if Track.JOKER in rules.tracks else ()))
    for die in rules.dice:
        moves.append(Move(Action.RETURN, die))
        for area in rules.areas_of[die]:
            marks = into(Action.TAKE, die, area) + into(Action.EXTRA, die, area)
            moves += [move.with_joker(joker) for move in marks for joker in jokers]
    for area in rules.areas:
        choices = area.kind.all_choices(is_free=True) if area in rules.owed_areas else (None,)
        moves += [Move(Action.BONUS, None, area, choice) for choice in choices]
        moves += into(Action.CROSS, None, area)
    return sorted(moves, key=str)


def place_of(position: Position, seat: int) -> int:
    """Where the seat sits at the table, which differs where only one sheet is kept."""
    return position.table.own_seat or seat


def packed_seat(position: Position, seat: int, hidden: frozenset[int] = frozenset()) -> bytes:
    """`hidden` seats come before the mover in the record, but count as still to choose."""
    table, sheet = position.table, position.sheets[seat]
    moment = (position.round - 1) * table.turns + position.turn
    phase = position.after_crosses if position.phase is Phase.CROSS else position.phase
    if position.over:
        return _waiting(position, seat, sheet, table.rounds * table.turns)
    if seat == position.mover:
        return _moving(position, moment, phase)
    if phase is Phase.CHOICE:
        is_choosing = seat > position.mover or seat in hidden
        return _waiting(position, seat, sheet, moment, choosing=is_choosing)
    if seat in hidden or not position.has_played_turn(seat):
        return _waiting(position, seat, sheet, moment)
    rounds_played, turn = divmod(moment + 1, table.turns)
    opening = 0 if turn or rounds_played == table.rounds else rounds_played + 1
    if (bonus := table.rules.round_bonuses.get(opening)) is not None:
        sheet = sheet.collect(bonus)
    return _waiting(position, seat, sheet, moment + 1, choosing=opening == CHOICE_ROUND)


def _waiting(
    position: Position, seat: int, sheet: Sheet, moment: int, *, choosing: bool = False
) -> bytes:
    table, place = position.table, place_of(position, seat)
    stage = FIRST_THROW if moment % table.turns == place else PASSIVE_THROW
    return SEAT.pack(
        **_sheet_fields(sheet),
        players=table.players,
        place=place,
        moment=moment,
        stage=OVER if moment == table.rounds * table.turns else stage,
        choosing=choosing,
        hand=_ALL_DICE,
        fields=[NONE] * PICKS_PER_TURN,
    )


def _moving(position: Position, moment: int, phase: Phase) -> bytes:
    place, picks = place_of(position, position.mover), position.picks
    if position.turn == place:
        stage = ACTIVE_EXTRAS if phase is Phase.EXTRAS else FIRST_THROW + len(picks)
    else:
        stage = PASSIVE_EXTRAS if phase is Phase.EXTRAS else PASSIVE_THROW
    fields = (*picks, *[None] * PICKS_PER_TURN)[:PICKS_PER_TURN]
    cross_area, cross_value = next(iter(position.further_crosses), (0, 0))
    return SEAT.pack(
        **_sheet_fields(position.sheet),
        players=position.table.players,
        place=place,
        moment=moment,
        stage=stage,
        choosing=position.phase is Phase.CHOICE,
        returning=phase is Phase.RETURN,
        crosses=len(position.further_crosses),
        cross_area=cross_area,
        cross_value=cross_value,
        dice=position.dice,
        fields=[NONE if die is None else die for die in fields],
        hand=mask(position.hand),
        platter=mask(position.platter),
        used=mask(position.extras_used),
    )


def _sheet_fields(sheet: Sheet) -> dict[str, object]:
    return {
        "marks": sheet.marks,
        "points": sheet.score().areas,
        "foxes": sheet.foxes,
        "owed": sheet.owed,
        "owes": sum(sheet.owed),
        "left": [min(sheet.left(track), _MOST_ACTIONS) for track in Track],
        "earned": [min(earned, _MOST_ACTIONS) for earned in sheet.earned],
        "joker_numbers_spent": sheet.joker_numbers_spent,
    }
