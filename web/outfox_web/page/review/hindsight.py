"""What it means for a game when the player changes a move after seeing a verdict on it.

Taking such a move back costs nothing, and neither does playing it again. Only another move does.
"""

from outfox_engine import Move, Record
from outfox_web.meta import Meta
from outfox_web.page.game import Game
from outfox_web.storage import SavedGame


def whole_record(game: Game) -> Record:
    """The record with the events that were taken back and can still be played again."""
    return game.record.play(*game.undone)


def note_verdicts(meta: Meta, record: Record) -> None:
    """The player has seen verdicts on the moves of this record."""
    meta.reviewed = max(meta.reviewed or 0, len(record.events))


def note_hint(game: Game) -> bool:
    """The player has seen a hint. True if the game's meta changed.

    In a finished game that was taken back, a hint can no longer have helped the score.
    """
    if game.undone and (record := whole_record(game)).position.over:
        seen = game.meta.reviewed
        note_verdicts(game.meta, record)
        return game.meta.reviewed != seen
    return game.note_hint()


def leave_line(game: Game, abandoned: Record, event: int) -> SavedGame | None:
    """The game has just left the `abandoned` record at this event.

    Changing a judged move counts as a hint. If the game had been finished, the game on the table
    becomes a copy instead, and the finished one is returned to be stored.
    """
    meta, finished = game.meta, None
    was_judged = event < (meta.reviewed or 0)
    if was_judged and isinstance(abandoned.events[event], Move):
        if abandoned.position.over:
            saved = game.saved
            finished = SavedGame(
                abandoned, Meta.of(meta), started=saved.started, updated=saved.updated
            )
            # A game without a seed has real dice, and its copy must go on asking for them.
            copied = meta_of_copy(game, event, keep_mode=abandoned.seed is None)
            meta.clear()
            meta.update(copied)
        else:
            game.note_hint(game.positions[event].mover)
    if was_judged:
        meta.reviewed = event
    meta.review = None
    return finished


def meta_of_copy(game: Game, event: int, *, keep_mode: bool = False) -> Meta:
    """For a game that takes over another's events up to this one, with the same seats."""
    meta, seats = game.meta, len(game.seats)
    copied = Meta(computers=meta.computers, own_sheet=meta.own_sheet, played_on=event)
    for seat in filter(meta.was_hinted, range(seats)):
        copied.note_hint(seat, seats)
    if keep_mode:
        copied.mode = meta.mode
    return copied
