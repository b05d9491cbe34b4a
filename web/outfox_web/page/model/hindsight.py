"""What it means for a game that its player has seen a hint or a verdict.

A hint marks the game, so none is shown unasked. Taking back a judged move costs nothing, and
neither does playing it again. Only another move does.
"""

from outfox_engine import Move, Record, Roll
from outfox_web.meta import Meta
from outfox_web.page.model.game import Game
from outfox_web.page.model.line import Line
from outfox_web.storage import SavedGame


def note_verdicts(meta: Meta, record: Record) -> None:
    """The player has seen verdicts on the moves of this record."""
    meta.reviewed = max(meta.reviewed or 0, len(record.events))


def note_hint(game: Game) -> None:
    """In a finished game that was taken back, a hint can no longer have helped the score."""
    if _was_finished(game):
        note_verdicts(game.meta, game.line.whole)
    else:
        game.note_hint()


def has_asked(game: Game) -> bool:
    """Whether help that was left switched on may show now, because it marks nobody anew."""
    people = list(filter(game.is_person, game.seats))
    mover = game.position.mover
    return _was_finished(game) or all(
        map(game.meta.was_hinted, [mover] if mover in people else people)
    )


def needs_warning(game: Game) -> bool:
    """On shared dice the mark is shown to others, and the game cannot be had again without it."""
    return game.is_on_shared_dice and not has_asked(game)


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


def _was_finished(game: Game) -> bool:
    return bool(game.undone) and game.line.whole.position.over
