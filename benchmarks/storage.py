"""Times importing, listing and backing up many games in the built site, and its start with them."""

import argparse
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.sharing.backup import SHELVES, Backup, format_backup
from outfox_web.storage import SavedGame, Summary
from outfox_web.storage.backend import Shelf
from outfox_web.testing import PATIENCE_MILLISECONDS, Host, launch_chromium, wait_until_ready

DIFFERENT_GAMES = 20


def backup_of(count: int) -> bytes:
    """Finished solo games, each with as much in `meta` as a review leaves there."""
    games = [
        SavedGame(
            play_game(str(seed), [Level.FULL], FIRST_GAME), {"review": {"counts": list(range(100))}}
        )
        for seed in range(DIFFERENT_GAMES)
    ]
    saves = [(game.snapshot(), game.record) for game in games]
    backup: Backup = {shelf: {} for shelf in SHELVES}
    for number in range(count):
        save, record = saves[number % len(saves)]
        save = save._replace(updated=save.updated - 3600 * number)
        backup[Shelf.GAMES][f"{number:016x}"] = save.encode()
        backup[Shelf.SUMMARIES][f"{number:016x}"] = Summary.of("", save, record).encode()
    return format_backup(backup)[0]


@contextmanager
def timed(label: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"{label:<40}{time.perf_counter() - start:6.2f} s")


def time_reload(page: Page, label: str) -> None:
    with timed(label):
        page.reload()
        wait_until_ready(page)
    page.wait_for_timeout(5000)  # the solver's worker starts now, and would take its share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--games", type=int, default=5000)
    args = parser.parse_args()
    backup = backup_of(args.games)
    with sync_playwright() as playwright, Host(args.site) as host:
        page = launch_chromium(playwright).new_page(locale="en-GB", reduced_motion="reduce")
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        page.goto(host.url)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        time_reload(page, "Reload with no games")

        page.goto(f"{host.url}#open=games")
        page.click("#games-import")
        with timed(f"Import {args.games} games ({len(backup) / 1e6:.1f} MB)"):
            page.set_input_files(
                "#import-file", {"name": "backup", "mimeType": "application/gzip", "buffer": backup}
            )
            page.wait_for_selector("#import-outcome strong")

        time_reload(page, "Reload with them")
        with timed("Open Your games"):
            page.goto(f"{host.url}#open=games")
            page.wait_for_selector("#games-finished")
        with timed("Make a backup"), page.expect_download():
            page.click("[data-action=back-up]")


if __name__ == "__main__":
    main()
