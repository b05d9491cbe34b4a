"""Times how long a move takes to show on another device, through `outfox relay` on loopback.

Two browser profiles play a whole game. Each time runs from the click that makes a move or a throw
to the first frame that the other profile draws with it.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, expect, sync_playwright

from outfox_web.testing import BOARD, PATIENCE_MILLISECONDS, Host, launch_chromium, wait_until_ready

sys.path.append(str(Path(__file__).parents[1] / "tests" / "browser"))
from live_rig import Player, Relay, with_relays

_PAUSE_MILLISECONDS = 100
_WATCH = """() => {
  const play = document.getElementById("play");
  window.drawn = {};
  addEventListener("click", () => (window.clicked = Date.now()), true);
  new MutationObserver(() => {
    const count = play.dataset.events;
    requestAnimationFrame(() => setTimeout(() => (drawn[count] ??= Date.now())));
  }).observe(play, { attributeFilter: ["data-events"] });
}"""
_DRAWN = "(count) => Object.entries(drawn).find(([events]) => events >= count)?.[1]"


def new_player(browser: Browser, host: Host) -> Player:
    context = browser.new_context(viewport={"width": 390, "height": 844}, service_workers="block")
    page = context.new_page()
    page.goto(host.url + BOARD)
    wait_until_ready(page)
    player = Player(page)
    player.set_pace("brisk")
    return player


def latencies(ada: Player, bo: Player) -> list[int]:
    """In milliseconds. A move made while both can move may wait for its place, so is left out."""
    ada.set_up_table("Ada")
    bo.join(ada.open_table(), "Bo")
    ada.settle()
    expect(bo.status).to_have_text("Waiting for Ada.", timeout=PATIENCE_MILLISECONDS)
    for player in (ada, bo):
        player.page.evaluate(_WATCH)
    times = []
    while not (ada.is_over and bo.is_over):
        ada.page.wait_for_timeout(_PAUSE_MILLISECONDS)
        for mover, other, others_seat in ((ada, bo, 1), (bo, ada, 0)):
            if not mover.can_move:
                continue
            is_alone, count = not mover.is_waiting_for(others_seat), mover.event_count + 1
            mover.step()
            if is_alone:
                shown = other.page.wait_for_function(_DRAWN, arg=count, polling=100).json_value()
                times.append(shown - mover.page.evaluate("clicked"))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"), help="default: %(default)s")
    site, relay = parser.parse_args().site.resolve(), Relay()
    try:
        with (
            tempfile.TemporaryDirectory() as folder,
            Host(with_relays(site, Path(folder) / "site", relay.address)) as host,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,
        ):
            times = latencies(new_player(browser, host), new_player(browser, host))
    finally:
        relay.stop()
    print(f"{len(times)} moves and throws")
    print(f"median {median(times):.0f} ms, nine in ten within {quantiles(times, n=10)[-1]:.0f} ms")


if __name__ == "__main__":
    main()
