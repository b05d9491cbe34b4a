"""Time from a request to the first advice in the page, and the evaluator beside a plain one.

Positions are every decision of seeded games at each level and table size, asked of the real worker
with nothing thought ahead.
"""

import argparse
import statistics
from pathlib import Path

from playwright.sync_api import sync_playwright

from outfox_engine import DONE, Record, seeded_event
from outfox_solver.adviser import advise
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game, play_in_steps
from outfox_web.testing import Host, Solver, launch_chromium

FOR_POINTS = [Level.BEGINNER, Level.GOOD, Level.FULL]
LINEUPS = [*([level] for level in FOR_POINTS), [Level.FULL], FOR_POINTS]


def hoarder() -> Record:
    """A late turn with every extra die saved: about the most work that a position can be."""
    record = Record.new()
    while not (record.position.round == 6 and record.position.legal_moves()[-1:] == (DONE,)):
        moves = [option.move for option in advise(record.position).options]
        event = DONE if DONE in moves else moves[0] if moves else None
        record = record.play(event or seeded_event("hoarder", record.position))
    return record


def first_advice(solver: Solver, record: str) -> float:
    solver.ask("advice", {"record": record})
    milliseconds: float = solver.page.evaluate("firstResultAfter")
    return milliseconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--games", type=int, default=20)
    args = parser.parse_args()
    records = [
        str(record.without_seed())
        for number in range(args.games)
        for record in play_in_steps(f"speed-{number}", LINEUPS[number % len(LINEUPS)])
        if record.position.legal_moves()
    ]
    with sync_playwright() as playwright, Host(args.site) as host:
        browser = launch_chromium(playwright)
        solver = Solver(browser.new_page(), host.url)
        solver.ask("advice", {"record": records[0]})
        times = [first_advice(solver, text) for text in records]
        worst = first_advice(solver, str(hoarder()))
        race = Path(__file__).with_name("evaluator_race.py").read_text(encoding="utf-8")
        packed, plain = solver.python(f"{race}\nrace({str(play_game('race'))!r})")
        print(f"Chromium {browser.version}, {len(times)} decisions")
    median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"First advice: median {median:.0f} ms, 99th percentile {slow:.0f} ms, ", end="")
    print(f"slowest {max(times):.0f} ms; with every extra die saved {worst:.0f} ms")
    print(f"One evaluation: {packed:.0f} µs, plain {plain:.0f} µs, {plain / packed:.1f} times")


if __name__ == "__main__":
    main()
