"""Counts the touches that whole games take, by playing them in the built site.

The adviser decides every move beforehand. The page counts the touches itself, from the first throw
to the final score, and each game must end on the sheets that the adviser reached. To count another
way of playing, add a function to `SCENARIOS`.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean

from playwright.sync_api import Browser, sync_playwright

from outfox_engine import PASS, Event, Move, Platter, Position, Record, Roll, Table, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import advise
from outfox_web.page.model.board.keys import die_key
from outfox_web.page.model.board.touch import move_keys, only_move
from outfox_web.page.model.line import is_formality
from outfox_web.page.model.real_dice.passive import awaits_anothers_dice
from outfox_web.testing import BOARD, Host, launch_chromium, wait_until_ready

sys.path.append(str(Path(__file__).parents[1] / "tests" / "browser"))
from driver import Driver
from keeping import open_record

_COUNT = """() => {
  window.touches = { all: 0, elsewhere: 0 };
  let last;
  addEventListener("pointerdown", ({ target }) => {
    touches.all += 1;
    touches.elsewhere += target.closest("button") !== last;
    last = target.closest("button");
  }, true);
}"""

Scenario = Callable[[Driver, str], Iterator[None]]
"""Takes a fresh page and a seed. It sets a game up, yields once, and plays the touches to count."""


def advised_game(seed: str, table: Table) -> Record:
    names = ["Ada", "Bo", "Cy", "Di"][: table.sheets]
    record = Record.new(names, seed, table)
    while not (position := record.position).over:
        options = advise(position).options
        record = record.play(options[0].move if options else seeded_event(seed, position))
    return record


def steps(record: Record) -> list[tuple[Position, Event]]:
    return list(zip(record.positions(), record.events, strict=False))


def make_move(driver: Driver, position: Position, move: Move) -> None:
    if is_formality(position):
        return
    keys = move_keys(position, move)
    if move.die is not None and only_move(position, move.die):
        keys = [keys[0], keys[0]]
    driver.settle()
    for key in keys:
        driver.click(driver.part(key))


def touch_face(driver: Driver, die: int, value: int) -> None:
    driver.page.click(f'#keypad .face[data-die="{int(die)}"][data-face="{value}"]')


def enter_platter(driver: Driver, position: Position, platter: Platter) -> None:
    if len(position.legal_platters()) == 1:
        return
    for die in platter.dice:
        if any(die not in other.dice for other in position.legal_platters()):
            touch_face(driver, die, position.dice[die])
    if not position.table.is_solo:
        driver.page.click("#use-dice")


def take_unread(driver: Driver, position: Position, move: Move) -> None:
    """A move in another player's turn, for which only the dice that it needs are entered."""
    driver.settle()
    if move == PASS:
        driver.page.click("#take-nothing")
    elif move.die is not None and driver.record().position.dice[move.die] == 0:
        driver.click(driver.part(die_key(move.die)))
        for die in position.rules.read_with(move.die):
            touch_face(driver, die, position.dice[die])
        if not only_move(position, move.die):
            driver.click(driver.part(move_keys(position, move)[-1]))
    elif not is_formality(position):
        make_move(driver, position, move)
    elif position.sheet.extras:  # The page cannot know that no die fits.
        driver.click(driver.part("primary"))


def check(driver: Driver, record: Record) -> None:
    driver.page.wait_for_selector("#result")
    if driver.record().position.sheets != record.position.sheets:
        raise SystemExit("The page did not end on the adviser's sheets")


def screen_dice(driver: Driver, seed: str, *, automatic: bool) -> Iterator[None]:
    record = advised_game(seed, Table(rules=FIRST_GAME))
    driver.menu("settings")
    driver.page.get_by_label("Automatic throws").set_checked(automatic)
    driver.close()
    open_record(driver.page, record.until(0))
    yield
    for position, event in steps(record):
        if isinstance(event, Move):
            make_move(driver, position, event)
        elif isinstance(event, Roll) and (not automatic or position == record.first_position):
            driver.throw()
    check(driver, record)


def real_dice(driver: Driver, seed: str, *, table: Table, all_six: bool = True) -> Iterator[None]:
    record = advised_game(seed, table)
    if table.own_seat is None:
        driver.new_game(record.players, mode="real")
    else:
        open_record(driver.page, record.until(0).without_seed())
    yield
    is_unread = False
    for position, event in steps(record):
        if isinstance(event, Roll):
            is_unread = awaits_anothers_dice(position) and not all_six
        if is_unread:
            if isinstance(event, Move):
                take_unread(driver, position, event)
        elif isinstance(event, Move):
            make_move(driver, position, event)
        elif isinstance(event, Platter):
            enter_platter(driver, position, event)
        else:
            driver.throw()
            for die in event.dice:
                touch_face(driver, die, event.values[die])
    check(driver, record)


SCENARIOS: dict[str, Scenario] = {
    "solo": partial(screen_dice, automatic=False),
    "solo-automatic": partial(screen_dice, automatic=True),
    "real-solo": partial(real_dice, table=Table(rules=FIRST_GAME)),
    "real-four": partial(real_dice, table=Table(4, rules=FIRST_GAME)),
    "own-sheet": partial(real_dice, table=Table(4, own_seat=1, rules=FIRST_GAME), all_six=False),
    "own-sheet-all-six": partial(real_dice, table=Table(4, own_seat=1, rules=FIRST_GAME)),
}


def count(browser: Browser, url: str, scenario: Scenario, seed: str) -> dict[str, int]:
    options = {"viewport": {"width": 390, "height": 844}, "locale": "en-GB"}
    with browser.new_context(
        **options, reduced_motion="reduce", service_workers="block"
    ) as context:
        page = context.new_page()
        page.goto(url + BOARD)
        wait_until_ready(page)
        driver = Driver(page)
        driver.set_pace("swift")
        for _set_up in scenario(driver, seed):
            page.evaluate(_COUNT)
        return page.evaluate("touches")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help=f"any of {', '.join(SCENARIOS)}; all if none")
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--games", type=int, default=1, help="on the seeds 1, 2 and so on")
    args = parser.parse_args()
    if unknown := set(args.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        Host(args.site) as host,
    ):
        print(f"{'':20}touches  on another control than the one before")
        for name in args.scenarios or SCENARIOS:
            seeds = map(str, range(1, args.games + 1))
            counts = [count(browser, host.url, SCENARIOS[name], seed) for seed in seeds]
            touches, elsewhere = (
                mean(each[key] for each in counts) for key in ("all", "elsewhere")
            )
            print(f"{name:20}{touches:7.0f}  {elsewhere:.0f}", flush=True)


if __name__ == "__main__":
    main()
