"""Fetches the weights that the package lacks. All jobs share one download of each file."""

import asyncio

from outfox_engine import Table
from outfox_solver.aims.aim import POINTS, Aim, aim_at, parse_aim
from outfox_solver.forecast.forecaster import forecast_file
from outfox_solver.shipped import files_for_chances, files_for_points, supply
from outfox_web import on_demand

_PATIENCE_SECONDS = 2
"""How long a job waits for a file that it can do without. The download goes on for later jobs."""

_fetches: dict[str, asyncio.Task[OSError | None]] = {}
_awaited: set[str] = set()


async def require_adviser_weights(*tables: Table) -> None:
    """Whatever uses the adviser at these tables calls this first. Raises `NotFetchedError`."""
    await _require(*(file for table in tables for file in files_for_points(table)))


async def prepared_aim(asked: str, table: Table) -> Aim:
    """The aim that applies at this table, with its weights at hand. Raises `NotFetchedError`."""
    aim = aim_at(table, parse_aim(asked))
    await require_adviser_weights(table)
    if aim != POINTS:
        await _require(*files_for_chances(table))
    return aim


async def aim_at_hand(asked: str, table: Table) -> Aim:
    """Like `prepared_aim`, but it is points for as long as the aim's own weights have not come."""
    aim = aim_at(table, parse_aim(asked))
    await require_adviser_weights(table)
    if aim == POINTS:
        return aim
    await _wait_a_little(*files_for_chances(table))
    return POINTS if files_for_chances(table) else aim


async def require_forecast(table: Table) -> None:
    """Raises `NotFetchedError`."""
    await _require(*files_for_points(table), forecast_file(table.rules))


async def _wait_a_little(*files: str) -> None:
    """Each file is waited for only once, so that a bad connection does not slow every move."""
    fetches = {file: _fetch(file) for file in files}
    if awaited := [fetches[file] for file in files if file not in _awaited]:
        await asyncio.wait(awaited, timeout=_PATIENCE_SECONDS)
        _awaited.update(files)


async def _require(*files: str) -> None:
    for fetch in [*map(_fetch, files)]:
        if error := await asyncio.shield(fetch):
            raise error


def _fetch(file: str) -> asyncio.Task[OSError | None]:
    """A fetch that has failed is tried again."""
    fetch = _fetches.get(file)
    if fetch is None or (fetch.done() and (fetch.cancelled() or fetch.result())):
        fetch = _fetches[file] = asyncio.ensure_future(_supply(file))
    return fetch


async def _supply(file: str) -> OSError | None:
    """The error is returned, because nobody may be waiting for it any more."""
    try:
        supply(file, await on_demand.read(file))
    except OSError as error:
        return error
    return None
