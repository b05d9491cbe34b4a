"""Counts the touches that the score pad takes, by using it in the built site.

The games are the adviser's, whose sheets are fuller than most people's. The page counts the touches
itself, and each result is checked against the game that it was entered from.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import mean

from playwright.sync_api import sync_playwright
from touches import advised_game, count

from outfox_engine import GAMES, Phase, Position, Record, Table
from outfox_engine.games import FIRST_GAME
from outfox_engine.pad import Pad
from outfox_engine.pad.handover import entries_from
from outfox_engine.rules import Rules
from outfox_web.sharing.links import format_link
from outfox_web.testing import Host, launch_chromium

sys.path.append(str(Path(__file__).parents[1] / "tests" / "browser"))
from driver import Driver
from keeping import follow_link
from pad_driver import PadDriver

ROUND = 4


@cache
def solo_game(seed: str, rules: Rules) -> Record:
    return advised_game(seed, Table(rules=rules))


def first_pick(record: Record) -> tuple[int, Position]:
    """The first pick of the round, with the number of events before it."""
    moments = enumerate(record.positions())
    return next((n, each) for n, each in moments if (each.round, each.phase) == (ROUND, Phase.PICK))


def whole_game(driver: Driver, seed: str, *, rules: Rules) -> Iterator[None]:
    """From home to the final score."""
    record, pad = solo_game(seed, rules), PadDriver(driver.page)
    yield
    pad.start(rules=rules)
    for entry in entries_from(record):
        pad.enter(entry)
    pad.stored_pad(lambda kept: kept.is_finished and kept.sheets[0].sheet == record.position.sheet)


def copy(driver: Driver, seed: str, *, rules: Rules, at_end: bool) -> Iterator[None]:
    """From home until the sheet is copied and Hint can be touched."""
    record, pad = solo_game(seed, rules), PadDriver(driver.page)
    *_earlier, last = (each for each in record.positions() if each.round == ROUND)
    sheet = (last if at_end else first_pick(record)[1]).sheet
    yield
    pad.start(copying=True, rules=rules)
    pad.copy(sheet, ROUND)
    pad.stored_pad(lambda kept: kept.sheets[0].sheet == sheet)


def hint(driver: Driver, seed: str, *, rules: Rules) -> Iterator[None]:
    """From the open pad until the hint shows."""
    record, pad = solo_game(seed, rules), PadDriver(driver.page)
    events, position = first_pick(record)
    follow_link(
        pad.page, format_link(Pad.new(rules=rules).after(*entries_from(record.until(events))))
    )
    pad.touch("#offer-open")
    yield
    pad.touch("#pad-hint")
    pad.show_dice("".join(map(str, position.dice)))
    pad.show_hint()
    if driver.record().position.sheet != position.sheet:
        raise SystemExit("The hint is for another sheet")


SCENARIOS: dict[str, Callable[..., Iterator[None]]] = {
    "A solo game": whole_game,
    "A hint at a first pick": hint,
    "Copying at the start of round 4": partial(copy, at_end=False),
    "Copying at the end of round 4": partial(copy, at_end=True),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--games", type=int, default=3, help="on the seeds 1, 2 and so on")
    parser.add_argument("--game", choices=GAMES, default=FIRST_GAME.key)
    args = parser.parse_args()
    rules = GAMES[args.game]
    seeds = [str(seed) for seed in range(1, args.games + 1)]
    print("Totals:", *(solo_game(seed, rules).position.sheet.score().total for seed in seeds))
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        Host(args.site) as host,
    ):
        for name, scenario in SCENARIOS.items():
            touches = [
                count(browser, host.url, partial(scenario, rules=rules), seed)["all"]
                for seed in seeds
            ]
            print(f"{name:34}mean {mean(touches):3.0f}  most {max(touches):3}", flush=True)


if __name__ == "__main__":
    main()
