"""The adviser's game on the dice of a player's solo game, and how the two compare."""

from collections.abc import Callable
from typing import NamedTuple

from outfox_engine import AnyArea, Move, Position, Record, Sheet, Table, seeded_event
from outfox_web.jobs.advice import ADVISER_GAME, AdviserGameRequest
from outfox_web.meta import Meta
from outfox_web.page.model.game import Game
from outfox_web.page.model.line import awaits_dice, seeded_throw
from outfox_web.page.model.query import Query
from outfox_web.page.model.referee import Referee
from outfox_web.page.model.tasks import spawn


class Round(NamedTuple):
    """One round of one game."""

    moves: list[tuple[Position, Move]]
    sheet: Sheet
    """As the round ends."""


def has_seeded_dice(game: Game) -> bool:
    """Whether it is a whole solo game, all of whose dice follow from its seed."""
    record = game.record
    if not (record.seed and record.position.over and record.table.is_solo and not record.start):
        return False
    steps = zip(game.positions, record.events, strict=False)
    return all(isinstance(e, Move) or e == seeded_event(record.seed, at) for at, e in steps)


def kept(game: Game) -> Record | None:
    """The adviser's game, if the meta holds a whole one.

    Each move is stored as its place among the legal ones, sorted by their text.
    """
    record = _opening(game)
    for place in game.meta.adviser_moves:
        moves = _sorted_moves(record.position)
        if type(place) is not int or place not in range(len(moves)):
            return None
        record = _with_dice(record.play(moves[place]))
    return record if record.position.over else None


def ask(
    query: Query,
    referee: Referee,
    game: Game,
    on_progress: Callable[[Record], object],
    on_error: Callable[[str], object],
) -> None:
    """`on_progress` gets the adviser's game as it grows. Once that is over, it has been kept."""
    record = _opening(game)
    places: list[object] = []

    def moved(move: Move) -> None:
        nonlocal record
        places.append(_sorted_moves(record.position).index(move))
        record = _with_dice(record.play(move))
        if record.position.over:
            news = Meta(adviser_total=record.position.sheet.score().total, adviser_moves=places)
            game.meta.update(news)
            spawn(referee.note(game.id, news))
        on_progress(record)

    query.ask(ADVISER_GAME, AdviserGameRequest(record.seed or "", record.rules), moved, on_error)


def rounds(record: Record) -> list[Round]:
    moves: dict[int, list[tuple[Position, Move]]] = {}
    for position, event in zip(record.positions(), record.events, strict=False):
        if isinstance(event, Move):
            moves.setdefault(position.round, []).append((position, event))
    # A round's last move only ends the turn, so the sheet before it lacks nothing.
    return [Round(each, each[-1][0].sheet) for each in moves.values()]


def leads(sheet: Sheet, other: Sheet) -> list[AnyArea]:
    """The areas in which the sheet has at least two marks more, by the size of that lead."""
    ahead = {area: sheet.filled(area) - other.filled(area) for area in sheet.rules.areas}
    return sorted((area for area in ahead if ahead[area] > 1), key=lambda area: -ahead[area])


def _opening(game: Game) -> Record:
    return _with_dice(Record.new(seed=game.record.seed, table=Table(rules=game.record.rules)))


def _with_dice(record: Record) -> Record:
    is_due = awaits_dice(record.position)
    return record.play(*seeded_throw(record.seed or "", record.position)) if is_due else record


def _sorted_moves(position: Position) -> list[Move]:
    return sorted(position.legal_moves(), key=str)
