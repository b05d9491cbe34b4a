"""Times advice and the forecast in the page's worker, and the evaluator beside a plain one.

Positions are every decision of seeded games at each level and table size, asked of the real worker
with nothing thought ahead. Each time runs from the request to the first result.
"""

import argparse
import statistics
from pathlib import Path

from playwright.sync_api import sync_playwright

from outfox_engine import DONE, GAMES, Record, Table, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.rules import Rules
from outfox_solver.adviser import advise
from outfox_solver.aims.aim import WIN
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game, play_in_steps
from outfox_web.testing import Host, Solver, launch_chromium

FOR_POINTS = [Level.BEGINNER, Level.GOOD, Level.FULL]
LINEUPS = [*([level] for level in FOR_POINTS), [Level.FULL], FOR_POINTS]
TABLES = [[Level.WIN] * 2, [Level.WIN, Level.GOOD, Level.FULL], [Level.WIN, *FOR_POINTS]]


def hoarder(rules: Rules) -> Record:
    """A late turn with every extra die saved: about the most work that a position can be."""
    record = Record.new(table=Table(rules=rules))
    while not (record.position.round == 6 and record.position.legal_moves()[-1:] == (DONE,)):
        moves = [option.move for option in advise(record.position).options]
        event = DONE if DONE in moves else moves[0] if moves else None
        record = record.play(event or seeded_event("hoarder", record.position))
    return record


def decisions(games: int, lineups: list[list[Level]], rules: Rules) -> list[Record]:
    return [
        record.without_seed()
        for number in range(games)
        for record in play_in_steps(f"speed-{number}", lineups[number % len(lineups)], rules)
        if record.position.legal_moves()
    ]


def first_result(solver: Solver, job: str, request: dict[str, object]) -> float:
    solver.ask(job, request)
    milliseconds: float = solver.page.evaluate("firstResultAfter")
    return milliseconds


def report(title: str, solver: Solver, job: str, requests: list[dict[str, object]]) -> None:
    solver.ask(job, requests[0])  # It fetches and unpacks the weights.
    times = [first_result(solver, job, request) for request in requests]
    median = statistics.median(times)
    slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(f"{title}, {len(times)} decisions: median {median:.0f} ms, ", end="")
    print(f"99th percentile {slow:.0f} ms, slowest {max(times):.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--tables", type=int, default=9, help="games for the advice for the win")
    args = parser.parse_args()
    rules = GAMES[args.game]
    records = decisions(args.games, LINEUPS, rules)
    at_tables = decisions(args.tables, TABLES, rules)
    with sync_playwright() as playwright, Host(args.site) as host:
        browser = launch_chromium(playwright)
        solver = Solver(browser.new_page(), host.url)
        print(f"Chromium {browser.version}")
        report("For points", solver, "advice", [{"record": str(each)} for each in records])
        solver.ask("fetch_aim", {"record": str(at_tables[0]), "aim": WIN})
        report("For the win", solver, "advice", [{"record": str(r), "aim": WIN} for r in at_tables])
        forecasts = [{"record": str(each), "seat": each.position.mover} for each in records]
        report("Forecast", solver, "forecast", forecasts)
        worst = first_result(solver, "advice", {"record": str(hoarder(rules))})
        race = Path(__file__).with_name("evaluator_race.py").read_text(encoding="utf-8")
        packed, plain = solver.python(f"{race}\nrace({str(play_game('race'))!r})")
    print(f"For points with every extra die saved: {worst:.0f} ms")
    print(f"One evaluation: {packed:.0f} µs, plain {plain:.0f} µs, {plain / packed:.1f} times")


if __name__ == "__main__":
    main()
