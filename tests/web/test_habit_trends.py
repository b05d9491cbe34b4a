"""Habits across games, and the adviser's game beside the player's."""

from types import SimpleNamespace

import pytest

from outfox_engine import GAMES, Move
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import FIRST_GUESS
from outfox_solver.coach.verdicts import SeatReview
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.meta import Meta
from outfox_web.page.model.coach import adviser_game
from outfox_web.page.model.coach.deck import Card
from outfox_web.page.model.coach.digest import make_digest, read_digest
from outfox_web.page.model.coach.trends import costliest_habit, trends
from outfox_web.page.model.game import Game
from outfox_web.people import People
from outfox_web.storage import SavedGame, Summary

PLAN, RISING = {"plan": [10.0, [7, 3]]}, {"rising": [4.0, [5]]}


@pytest.fixture(scope="module")
def record():
    return play_game("trends", [Level.BEGINNER], FIRST_GAME)._replace(players=())


def summary(record, habits, game_id="a", **meta):
    digest = make_digest(record, {0: SeatReview(0)}) | {"habits": {"0": habits}}
    if habits is None:
        del digest["habits"]
    return Summary.of(game_id, SavedGame(record, meta | {"review": digest}).snapshot(), record)


def followed(*summaries):
    found = trends(((each, 0) for each in summaries), FIRST_GAME)
    return [(trend.habit.key, trend.cost, trend.is_cured) for trend in found]


def test_a_habit_is_cured_by_five_games_without_it_and_without_hints(record):
    old, clean = [summary(record, PLAN)] * 3, summary(record, RISING)
    assert followed(*[clean] * 4, *old) == [("rising", 3.2, False), ("plan", 2, False)]
    assert followed(*[clean] * 5, *old) == [("rising", 4, False), ("plan", 0, True)]
    assert followed(*[summary(record, {}, hinted=True)] * 5, *old) == [("plan", 10, False)]


def test_what_was_never_a_habit_is_not_called_cured(record):
    assert followed(*[summary(record, {})] * 5, summary(record, PLAN)) == []


def test_an_older_digest_still_reads_and_cures_nothing(record):
    old = summary(record, None)
    assert read_digest(old).seats[0].habits is None
    assert followed(*[old] * 5, summary(record, PLAN)) == [("plan", 10, False)]


def test_an_unknown_habit_is_passed_over_and_a_broken_one_makes_the_digest_stale(record):
    assert followed(summary(record, RISING | {"of-a-later-release": [9, []]})) == [
        ("rising", 4, False)
    ]
    assert read_digest(summary(record, {"plan": ["much", []]})) is None


def test_the_reminder_is_of_the_owners_own_habit_in_this_game(record):
    games = [summary(record._replace(players=("Bo",)), PLAN), summary(record, RISING, "mine")]
    trend = costliest_habit(games, FIRST_GAME, People("Ada"))
    assert (trend.habit.key, trend.cards) == ("rising", [Card("mine", 5)])
    assert costliest_habit(games, GAMES["twice"], People("Ada")) is None


@pytest.mark.parametrize("key", GAMES)
def test_the_advisers_game_is_kept_and_compared(key, monkeypatch):
    own, best = (
        play_game("same", [level], GAMES[key], FIRST_GUESS)
        for level in (Level.BEGINNER, Level.FULL)
    )
    game, seen, notes = Game(SavedGame(own, Meta())), [], []
    assert adviser_game.has_seeded_dice(game)
    assert not adviser_game.has_seeded_dice(Game(SavedGame(own.with_seed("other"), Meta())))
    assert adviser_game.kept(game) is None

    def answer(_job, _request, on_result, _on_error):
        for move in (event for event in best.events if isinstance(event, Move)):
            on_result(move)

    monkeypatch.setattr(adviser_game, "spawn", notes.append)
    referee = SimpleNamespace(note=lambda _id, news: news)
    adviser_game.ask(SimpleNamespace(ask=answer), referee, game, seen.append, pytest.fail)
    [stored] = notes
    assert stored.adviser_total == best.position.sheet.score().total
    assert adviser_game.kept(Game(SavedGame(own, stored))).events == seen[-1].events == best.events
    stored.adviser_moves = [999]
    assert adviser_game.kept(Game(SavedGame(own, stored))) is None

    event = game.line.parting(best)
    assert own.until(event).position == best.until(event).position
    assert own.events[event] != best.events[event]
    rounds = adviser_game.rounds(best)
    assert (len(rounds), rounds[-1].sheet) == (6, best.position.sheet)
