"""What it means for a game when the player changes a move after seeing a verdict on it.

Taking such a move back costs nothing, and neither does playing it again. Only another move does.
"""

from outfox_engine import Move, Record, Roll
from outfox_web.meta import Meta
from outfox_web.page.model.game import Game
from outfox_web.page.model.line import Line
from outfox_web.storage import SavedGame


def note_verdicts(meta: Meta, record: Record) -> None:
    """The player has seen verdicts on the moves of this record."""
    meta.reviewed = max(meta.reviewed or 0, len(record.events))


def note_hint(game: Game) -> bool:
    """The player has seen a hint. True if the game's meta changed.

    In a finished game that was taken back, a hint can no longer have helped the score.
    """
    if game.undone and (record := game.line.whole).position.over:
        seen = game.meta.reviewed
        note_verdicts(game.meta, record)
        return game.meta.reviewed != seen
    return game.note_hint()


def leave_line(game: Game, left: Line, event: int) -> SavedGame | None:
    """The game has just gone another way than the line `left`, from this event on.

    Changing a judged move counts as a hint. A game that had been finished and was taken back keeps
    its result: it is returned as it ended, and play goes on in a copy.
    """
    meta, whole = game.meta, left.whole
    if left.undone and whole.position.over:
        finished, copied = game.saved, meta_of_copy(game, event, keep_mode=game.has_real_dice)
        copied.target, copied.pad = meta.target, meta.pad
        game.saved = SavedGame(game.record, copied)
        finished.record = whole
        return finished
    # Taking back a throw gains nothing until the player does something else knowing it.
    if not game.has_real_dice and any(isinstance(each, Roll) for each in whole.events[event:]):
        meta.undid_throw = True
    if event < (meta.reviewed or 0):
        meta.reviewed = event
        if isinstance(whole.events[event], Move):
            game.note_hint(game.positions[event].mover)
    meta.review = None
    return None


def meta_of_copy(game: Game, event: int, *, keep_mode: bool = False) -> Meta:
    """For a game that takes over another's events up to this one, with the same seats."""
    meta, seats = game.meta, len(game.seats)
    copied = Meta(computers=meta.computers, own_sheet=meta.own_sheet, played_on=event)
    for seat in filter(meta.was_hinted, range(seats)):
        copied.note_hint(seat, seats)
    if keep_mode:
        copied.mode = meta.mode
    return copied
