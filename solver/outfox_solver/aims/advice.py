"""Advice for an aim: every legal move with its chance of getting there."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from outfox_engine import Move, Record
from outfox_engine.views import View, view_of

from ..adviser import Advice, Option, advise_in_steps
from ..finish import TooWideError
from ..search import Steps, completed, search, sliced
from .aim import POINTS, Aim, aim_at
from .ending import Endings, final_standings
from .race import Race, Standing


class AimedOption(NamedTuple):
    move: Move
    expected: float
    """The mover's expected final total after the move."""
    chance: float | None
    """Of reaching the aim, from 0 to 1. Advice for points has none."""
    standings: tuple[Standing, ...] = ()
    """Every seat's, after the move."""
    exact: bool = False
    """No throw remains after the move, so its figures hold if everyone finishes their best."""


class AimedAdvice(NamedTuple):
    aim: Aim
    """The aim that was followed. It is `POINTS` where the one that was asked for cannot apply."""
    options: tuple[AimedOption, ...]
    """Every legal move, best first: by chance, and then by expected total."""
    exact: bool
    line: tuple[Move, ...]
    """The best move and the mover's next ones, up to a throw or through `done`."""

    def without_chances(self) -> Advice:
        """The same moves in the same order."""
        options = tuple(Option(option.move, option.expected) for option in self.options)
        return Advice(options, self.exact, self.line)


def advise_for(record: Record, aim: Aim) -> AimedAdvice:
    """The advice for the seat to move.

    It takes a record, because a position alone shows what other players choose at the same time.
    """
    return advise_from(view_of(record), aim)


def advise_from(view: View, aim: Aim) -> AimedAdvice:
    return deque(filter(None, aim_in_steps(view, aim)), maxlen=1)[0]


def aim_in_steps(view: View, aim: Aim) -> Iterator[AimedAdvice | None]:
    """Yields None between slices of work, and advice as it improves, as `advise_in_steps` does."""
    position = view.position
    aim = aim_at(position.table, aim)
    if aim == POINTS or not position.legal_moves():
        for advice in advise_in_steps(position):
            yield advice and _with_no_chances(aim, advice)
        return
    race = _race(view, aim)
    appraise = race.appraisal()
    options, lines = {}, {}
    for line in (yield from sliced(search(position, race.outlook, appraise))):
        move = line.moves[0]
        options[move] = _option(race, move, race.standings(move, line.estimate), exact=False)
        lines[move] = line.moves

    def advice_so_far() -> AimedAdvice:
        ranked = tuple(sorted(options.values(), key=_best_first))
        line = lines[ranked[0].move]
        line = line if ranked[0].exact else completed(position, line, race.outlook, appraise)
        return AimedAdvice(aim, ranked, all(option.exact for option in ranked), line)

    def settle(endings: Endings, moves: list[Move]) -> Steps[None]:
        for move in moves:
            lines[move], standings = yield from endings.after(move)
            options[move] = _option(race, move, standings, exact=True)

    yield advice_so_far()
    endings = Endings(race)
    if settled := [move for move in options if endings.settles(move)]:
        try:
            yield from sliced(settle(endings, settled))
        except TooWideError:
            return
        yield advice_so_far()


def standings_from(view: View, aim: Aim) -> tuple[Standing, ...]:
    """Every seat's expected total and chance. There are none where the aim is points."""
    position = view.position
    aim = aim_at(position.table, aim)
    if aim == POINTS:
        return ()
    if position.legal_moves():
        return advise_from(view, aim).options[0].standings
    race = _race(view, aim)
    if position.over:
        return final_standings([sheet.score() for sheet in position.sheets], race.target)
    return race.standings(None, race.outlook(position))


def _race(view: View, aim: Aim) -> Race:
    return Race(view, aim if isinstance(aim, int) else None)


def _option(race: Race, move: Move, standings: tuple[Standing, ...], *, exact: bool) -> AimedOption:
    return AimedOption(move, *standings[race.position.mover], standings, exact)


def _best_first(option: AimedOption) -> tuple[float, float, str]:
    return -(option.chance or 0), -option.expected, str(option.move)


def _with_no_chances(aim: Aim, advice: Advice) -> AimedAdvice:
    options = tuple(AimedOption(*option, None, exact=advice.exact) for option in advice.options)
    return AimedAdvice(aim, options, advice.exact, advice.line)
