"""Times a review, and the progress screen and the deck with many games, in the built site."""

import argparse
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from outfox_engine.games import FIRST_GAME
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.meta import Meta
from outfox_web.page.model.coach.digest import make_digest
from outfox_web.sharing.backup import SHELVES, Backup, format_backup
from outfox_web.storage import SavedGame, Summary
from outfox_web.storage.backend import Shelf
from outfox_web.testing import BOARD, PATIENCE_MILLISECONDS, Host, launch_chromium, wait_until_ready

REVIEWED = 9
"""Different games, three at each level. The history repeats them."""


def reviewed_history(count: int) -> bytes:
    records = [
        play_game(str(seed), [list(Level)[seed % 3]], FIRST_GAME) for seed in range(REVIEWED)
    ]
    digests = [make_digest(record, {0: review_seat(record, 0)}) for record in records]
    backup: Backup = {shelf: {} for shelf in SHELVES}
    for number in range(count):
        record, when = records[number % REVIEWED], time.time() - 3600 * number
        meta = Meta(review=digests[number % REVIEWED])
        save = SavedGame(record, meta, started=when, updated=when).snapshot()
        summary = Summary.of("", save, record)
        backup[Shelf.GAMES][f"{number:016x}"] = save.encode()
        backup[Shelf.SUMMARIES][f"{number:016x}"] = summary.encode()
    return format_backup(backup)[0]


def seconds(page: Page, touch: str, until: str) -> float:
    start = time.perf_counter()
    page.dispatch_event(touch, "click")
    page.wait_for_selector(until)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--games", type=int, default=5000, help=f"at least {REVIEWED}")
    args = parser.parse_args()
    backup = reviewed_history(args.games)
    with sync_playwright() as playwright, Host(args.site) as host:
        page = launch_chromium(playwright).new_page(locale="en-GB", reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.goto(host.url + BOARD)
        wait_until_ready(page)
        page.evaluate("location.hash = '#open=games'")
        page.click("#games-import")
        file = {"name": "backup", "mimeType": "application/gzip", "buffer": backup}
        page.set_input_files("#import-file", file)
        page.wait_for_selector("#import-outcome strong")

        page.reload()
        wait_until_ready(page)
        page.click("#play [data-key=primary]")
        page.click("#hint")
        page.wait_for_selector("#hints[data-settled]")  # The worker is up, as after any game.

        page.evaluate("location.hash = '#open=games'")
        tab = "[name=you][value=progress]"
        times = {"Open progress": seconds(page, tab, "#progress[data-complete]")}
        reviews = []
        for row in range(1, page.locator("#progress-games li").count() + 1):
            game = f"#progress-games li:nth-child({row}) .item"
            reviews.append(seconds(page, game, "#review[data-complete]"))
            page.click("#review [data-close]")
        times["Review a solo game, median"] = median(reviews)
        times["Review a solo game, slowest"] = max(reviews)
        times["Open the deck"] = seconds(page, "#progress-practise", "#deck[data-card]")
    print(f"With {args.games} games stored:")
    for label, taken in times.items():
        print(f"  {label:30}{taken:6.2f} s")


if __name__ == "__main__":
    main()
