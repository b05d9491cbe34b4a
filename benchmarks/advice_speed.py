"""Times advice in the page's worker, and the review of a game that was just played.

Positions are every decision with a choice in seeded games, asked of the real worker with nothing
thought ahead. Each time runs from the request to the first guess, or to the finished hint.
"""

import argparse
import json
import statistics
from pathlib import Path

from playwright.sync_api import sync_playwright

from outfox_engine import GAMES, Record
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import FIRST_GUESS
from outfox_solver.aims.aim import POINTS, WIN
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_in_steps
from outfox_web.testing import Host, Solver, launch_chromium

_MEMORY = """
import pyodide_js
from outfox_engine import GAMES
from outfox_solver.machine import _machine

pyodide_js._module.HEAPU8.length + _machine(GAMES[KEY])._instance._memory.buffer.byteLength
"""
_TIMED = """async ([job, request]) => {
    const asked = performance.now();
    await ask(job, request);
    return [firstResultAfter, performance.now() - asked];
}"""


def timed(solver: Solver, job: str, **request: object) -> list[float]:
    """The milliseconds to the first result and to the last, which brings a hint's reasons."""
    times: list[float] = solver.page.evaluate(_TIMED, [job, json.dumps(request)])
    return times


def report(solver: Solver, games: list[list[Record]], aim: str) -> None:
    solver.ask("fetch_aim", {"record": str(games[0][0]), "aim": aim})
    solver.ask("forecast", {"record": str(games[0][0].until(0)), "seat": 0})
    hints, reviews = [], []
    for game in games:
        decisions = [record for record in game if len(record.position.legal_moves()) > 1]
        hints += [timed(solver, "advice", record=str(record), aim=aim) for record in decisions]
        reviews.append(timed(solver, "review", record=str(game[-1]), seat=0, aim=aim)[1])
    print(f"For {aim}, {len(hints)} decisions; the slowest review took {max(reviews):.0f} ms")
    for title, times in zip(("first guess", "finished"), zip(*hints, strict=True), strict=True):
        slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
        print(f"  {title}: median {statistics.median(times):.0f} ms, ", end="")
        print(f"99th percentile {slow:.0f} ms, slowest {max(times):.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--tables", type=int, default=1, help="games for the advice for the win")
    args = parser.parse_args()

    def game(number: int, players: int) -> list[Record]:
        levels = [(Level.FULL, Level.GOOD)[number % 2]] * players
        steps = play_in_steps(f"speed-{number}", levels, GAMES[args.game], FIRST_GUESS)
        return [record.without_seed() for record in steps]

    with sync_playwright() as playwright, Host(args.site) as host:
        browser = launch_chromium(playwright)
        solver = Solver(browser.new_page(), host.url)
        print(f"Chromium {browser.version}")
        report(solver, [game(number, 1) for number in range(args.games)], POINTS)
        if args.tables:
            report(solver, [game(number, 2) for number in range(args.tables)], WIN)
        megabytes = solver.python(f"KEY = {args.game!r}{_MEMORY}") / 1e6
        print(f"The worker's WebAssembly memories hold {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
