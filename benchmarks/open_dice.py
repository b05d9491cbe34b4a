"""Time to a proof for 50 last rounds with open dice, natively and in the browser.

Each time runs from the record's text to the replayed line, with the solver loaded and one worker.
Both solvers must reach the optimum stored with each position.
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from outfox_engine import parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level, choose
from outfox_solver.planner.native import best_line
from outfox_solver.planner.throws import Throws, open_round
from outfox_solver.puzzles.sieve import until_last_round
from outfox_web.testing import Host, Solver, launch_chromium

DATA = Path(__file__).parent.parent / "tests" / "data"
POSITIONS = DATA / "open-dice.jsonl"
LEVELS = (Level.FULL, Level.GOOD, Level.FULL, Level.GOOD, Level.BEGINNER)


def plan_natively(text: str) -> dict[str, Any]:
    record = parse_record(text)
    return best_line(record.position, Throws.noted_in(record))._asdict()


def remake_positions() -> None:
    """The first five rounds of 50 seeded games, none left out."""
    lines = []
    for number, level in zip(range(50), cycle(LEVELS)):
        seed = f"open-dice/{number}"
        record = str(
            open_round(until_last_round(FIRST_GAME, seed, partial(choose, level=level)), seed)
        )
        plan = plan_natively(record)
        assert plan["proven"]
        case = {"seed": seed, "level": level.value, "best_total": plan["total"], "record": record}
        lines.append(json.dumps(case) + "\n")
    POSITIONS.write_text("".join(lines))


def report(name: str, plan: Callable[[str], dict[str, Any]]) -> None:
    for kind, path in (("last turns", DATA / "finishes.jsonl"), ("open dice", POSITIONS)):
        cases = [json.loads(line) for line in path.read_text().splitlines()]
        plan(cases[0]["record"])  # Loads the solver.
        seconds, proofs = [], 0
        for case in cases:
            start = time.perf_counter()
            answer = plan(case["record"])
            seconds.append(time.perf_counter() - start)
            proofs += answer["proven"]
            assert answer["total"] == case["best_total"] or not answer["proven"], case
        print(
            f"{name}, {kind}: {proofs} of {len(cases)} proven; "
            f"median {statistics.median(seconds):.2f} s, "
            f"90th percentile {statistics.quantiles(seconds, n=10)[-1]:.2f} s, "
            f"most {max(seconds):.2f} s",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--only", choices=("native", "browser"))
    parser.add_argument("--remake", action="store_true", help="play the 50 games anew first")
    args = parser.parse_args()
    if args.remake:
        remake_positions()
    if args.only != "browser":
        report("Native", plan_natively)
    if args.only != "native":
        with sync_playwright() as playwright, Host(args.site) as host:
            browser = launch_chromium(playwright)
            solver = Solver(browser.new_page(), host.url)
            name = f"Chromium {browser.version}"
            report(name, lambda text: solver.ask("plan", {"record": text, "open_dice": True})[0])


if __name__ == "__main__":
    main()
