"""The place You: one owner, their strength, the ladder, and renaming."""

from coach_games import store_games
from pad_driver import PadDriver
from playwright.sync_api import expect
from shared_page import SHARED_PAGE

from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game

visit, page, driver = SHARED_PAGE


def reviewed(record, luck=0, **meta):
    """The game with a made-up digest, so that nothing waits for the adviser."""
    totals = [sheet.score().total for sheet in record.position.sheets]
    seats = {seat: [luck, 60, 40, {"first": 60}, [30] * 6, []] for seat in range(len(totals))}
    digest = {"of": [len(record.events), *totals], "table": len(totals), "faces": [20] * 6}
    return record, {"review": {"version": 1, **digest, "seats": seats}, **meta}


def solo(name, without_luck, **meta):
    record = play_game("you", [Level.GOOD], FIRST_GAME)._replace(players=(name,) if name else ())
    return reviewed(record, record.position.sheet.score().total - without_luck, **meta)


def go(page, address):
    page.evaluate(f"location.hash = '#open={address}'")


def test_one_history_leads_to_a_strength_and_the_next_fox(page, driver):
    duel = play_game("duel", [Level.EXPERT, Level.BEGINNER], FIRST_GAME)
    family = reviewed(duel._replace(players=("Bo", "Cy")))
    won = reviewed(duel._replace(players=("Player 1", "Cub")), computers=[None, "beginner"])
    won[1]["review"]["seats"][0][0] = duel.position.sheets[0].score().total - 230
    games = [solo("", 230), solo("Ada", 240), solo("", 300, hinted=True), won, family]
    store_games(page, games)
    go(page, "progress")
    expect(page.locator("#progress-strength")).to_contain_text("Finish 1 more game ")
    expect(page.locator("#progress-scores .mark.marked")).to_have_count(1)
    page.click("#progress-name")
    driver.click(page.get_by_role("button", name="Combine: Ada"))
    expect(page.locator("#progress-player option")).to_have_text(["Ada (you)", "Bo", "Cy"])
    expect(page.locator("#progress-strength")).to_contain_text("from your last 3 games")
    expect(page.locator("label:has(.fox-beaten) b")).to_have_text(["Cub"])
    driver.assert_accessible()

    page.check("[name=you][value=games]")
    expect(page.locator("#games-finished li")).to_have_count(len(games))
    page.check("[name=you][value=progress]")
    driver.click(page.get_by_role("button", name="Play against Vixen"))
    expect(page.locator("#seats .seat")).to_contain_text(["Ada", "Vixen"])

    driver.throw()
    driver.move("reroll")
    driver.menu("rename")
    page.fill("#name-1", "Eve")
    page.keyboard.press("Enter")
    expect(page.locator("#seats .seat")).to_contain_text(["Eve", "Vixen"])
    expect(page.locator(".feed .speaker")).to_have_text("Eve")
    go(page, "progress")
    expect(page.locator("#progress-player option")).to_have_text(["Eve (you)", "Bo", "Cy"])
    expect(page.locator("#progress-strength")).to_contain_text("from your last 3 games")


def test_a_pad_is_renamed_and_keeps_its_marks(page):
    pad = PadDriver(page)
    pad.start(["Ada", "Baa"])
    pad.write("orange", 5)
    pad.touch("#pad-menu", "#pad-options-rename")
    page.fill("#name-2", "Bea")
    pad.touch("#rename-save")
    expect(page.locator("#pad .seat")).to_contain_text(["Ada", "Bea"])
    assert pad.stored_pad(lambda stored: stored.players == ("Ada", "Bea")).sheet_entries == 1
