"""A habit in Progress leads to its practice and its lesson, and own mistakes to Today's five."""

from coach_games import store_games
from driver import Driver
from playwright.sync_api import expect

from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game


def test_a_habit_leads_to_practice_and_to_a_lesson(page):
    driver = Driver(page)
    store_games(page, [(play_game("coach", [Level.BEGINNER], FIRST_GAME)._replace(players=()), {})])
    driver.go("progress")
    habits, on_top = page.locator("#progress-habits"), page.locator("dialog[open]").last
    driver.click(habits.get_by_role("button", name="Practise").first)
    expect(on_top.locator("#exercise-answer")).to_be_visible()
    driver.close()
    driver.click(habits.get_by_role("button", name="Lesson").first)
    expect(on_top).to_contain_text("Spoiler warning")

    driver.go("five")
    expect(on_top.locator("#exercise-answer")).to_be_visible()
