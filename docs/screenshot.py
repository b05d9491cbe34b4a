"""Makes docs/screenshot.png: home on a phone, and hints on a laptop and on a phone."""

import argparse
import base64
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from outfox_engine import GAMES, Phase, Record
from outfox_solver.adviser import FIRST_GUESS
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.sharing.links import format_link
from outfox_web.testing import Host, launch_chromium, wait_until_ready

FRAME = """<body style="margin: 0"><div style="display: inline-flex; align-items: center; gap: 28px;
  padding: 28px; background: radial-gradient(120% 160% at 20% 0, #27605c, #153b3c)">
  <style>img {{ height: 720px; border-radius: 18px; box-shadow: 0 8px 28px #0007 }}</style>
  {images}</div>"""


def game_in_round(game: str, seed: str, number: int) -> Record:
    """The adviser's game up to the second pick of that round."""
    record = play_game(seed, [Level.FULL], GAMES[game], FIRST_GUESS)
    for count, position in enumerate(record.positions()):
        if position.round == number and position.phase is Phase.PICK and position.picks:
            return record.until(count)
    raise ValueError(f"round {number} has no second pick with the seed {seed}")


def photograph(browser: Browser, url: str, size: tuple[int, int], dark: bool) -> bytes:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        color_scheme="dark" if dark else "light",
        device_scale_factor=2,
        locale="en-GB",
        reduced_motion="reduce",
        service_workers="block",
    )
    page.goto(url)
    wait_until_ready(page)
    if "#" in url:
        page.locator("#offer-open").click()
        page.locator("#hint").click()
        page.locator("#hints[data-settled]").wait_for()
    page.wait_for_load_state("networkidle")
    page.locator("#notices").evaluate("(notices) => notices.replaceChildren()")
    picture = page.screenshot()
    page.close()
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, default=Path("dist"))
    parser.add_argument("--seed", default="fox")
    args = parser.parse_args()
    with Host(args.site) as host, sync_playwright() as driver, launch_chromium(driver) as browser:
        pictures = [
            photograph(browser, host.url + link, size, dark)
            for link, size, dark in (
                ("", (390, 844), False),
                (format_link(game_in_round("clever", args.seed, 5)), (1180, 768), False),
                (format_link(game_in_round("twice", args.seed, 3)), (390, 844), True),
            )
        ]
        sources = (base64.b64encode(picture).decode() for picture in pictures)
        images = "".join(f'<img src="data:image/png;base64,{source}">' for source in sources)
        page = browser.new_page(viewport={"width": 2100, "height": 800})
        page.set_content(FRAME.format(images=images))
        page.locator("div").screenshot(path=Path(__file__).with_suffix(".png"))


if __name__ == "__main__":
    main()
