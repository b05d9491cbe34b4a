from datetime import date, datetime

import pytest
from sample_games import random_game
from test_store import Disk, keep, run

from outfox_engine import Record, Table, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_web.sharing.arrivals import find_stored, imported, note_keys, with_hints_marked
from outfox_web.sharing.daily_history import Streak, daily_games, month_of, streak_on
from outfox_web.sharing.links import Challenge, format_link, parse_link
from outfox_web.sharing.same_dice import (
    has_seen_ahead,
    own_game_on,
    remember_dice,
    rivals_of,
    with_rival,
)
from outfox_web.storage import SavedGame, Store
from outfox_web.storage.formats import parse_stored

SOLO = random_game("7")
FINISHED = SavedGame(SOLO).summary()


def daily(day, *, over=True, started=0, **meta):
    meta = SavedGame(SOLO, {"mode": "daily", **meta}).meta
    return FINISHED._replace(seed=day, over=over, started=started, meta=meta)


def test_a_challenge_meets_the_players_own_solo_game_on_its_dice():
    others = [
        SavedGame(SOLO, {"imported": True}),
        SavedGame(SOLO, {"computers": ["full"]}),
        SavedGame(random_game("7", ["Ada", "Bo"], events=9)),
        SavedGame(random_game("8")),
    ]
    summaries = [game.summary() for game in others]
    assert own_game_on("7", FIRST_GAME, summaries) is None
    first, second = (SavedGame(SOLO, started=time).summary() for time in (1, 2))
    assert own_game_on("7", FIRST_GAME, [second, first, *summaries]) is first


def test_each_challenger_is_kept_once_beside_one_from_an_old_save():
    game = SavedGame(SOLO, {"rival": {"name": "Bo", "total": 200}})
    ada = Challenge("7", "Ada", 250, hinted=True, rules=FIRST_GAME)
    for challenge in (ada, ada, Challenge("7", "Cy", rules=FIRST_GAME)):
        game.meta.update(with_rival(game, challenge))
    assert rivals_of(game) == [ada, Challenge("7", "Bo", 200, rules=FIRST_GAME)]


def test_odd_rivals_in_a_save_are_passed_over():
    assert rivals_of(SavedGame(SOLO, {"rival": 3, "rivals": [{"total": "9"}, None]})) == []


@run
async def test_dice_are_known_when_another_game_went_further_on_them():
    store = Store(Disk())
    challenge = await keep(store, SOLO.until(20), mode="challenge")
    second = await keep(store, SOLO.until(1), mode="daily")
    assert await has_seen_ahead(store, second)
    assert not await has_seen_ahead(store, challenge)
    assert not await has_seen_ahead(store, SavedGame(Record.new(seed="8")))


@run
async def test_deleting_a_game_does_not_make_its_dice_new():
    store = Store(Disk())
    game = await keep(store, SOLO.until(20), mode="daily")
    await store.delete(game.id)
    await remember_dice(store, game)
    assert await has_seen_ahead(store, SavedGame(SOLO.until(0)))
    assert not await has_seen_ahead(store, game)


def test_only_lines_that_outfox_does_not_read_are_named_as_notes():
    record = parse_record("format: 1\nplace: kitchen\nhints: 1\nthrown-on: screen")
    assert note_keys(imported(record).record) == ["place"]


def test_a_stored_pad_keeps_a_note_that_a_typed_one_may_no_longer_have():
    assert parse_stored("format: 2\npad: 1\nround: 4\n1 mark blue 7").headers == (("round", "4"),)


def test_a_link_says_who_had_hints():
    record = random_game(players=["Ada", "Bo", "Cy"], events=20)
    game = imported(parse_link(format_link(with_hints_marked(record, [0, 2]))))
    assert game.record == record
    assert [game.meta.was_hinted(seat) for seat in range(3)] == [True, False, True]


@pytest.mark.parametrize(
    ("record", "mode"),
    [
        (parse_record("format: 1\nroll y1 b2 g3 o4 p5 w6"), "real"),
        (Record.new(table=Table(3, own_seat=1)), "real"),
        (SOLO.until(1), "standard"),
    ],
)
def test_a_game_of_real_dice_arrives_as_one(record, mode):
    assert imported(record).meta.mode == mode


@run
async def test_a_link_to_a_stored_game_finds_it():
    store = Store(Disk())
    game = await keep(store, SOLO.until(20))
    for count in (20, 5):
        assert (await find_stored(store, SOLO.until(count))).id == game.id
    for other in (SOLO, SOLO.until(0), random_game("7", ["Ada"], events=20)):
        assert await find_stored(store, other) is None


@pytest.mark.parametrize(
    ("today", "expected"), [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0)]
)
def test_a_streak_lives_until_a_whole_day_is_missed(today, expected):
    games = daily_games(
        map(daily, ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"]), FIRST_GAME
    )
    assert streak_on(date.fromisoformat(today), games) == Streak(expected, 3)


@pytest.mark.parametrize("gap", [{"late": True}, {"over": False}, {"mode": "standard"}])
def test_only_a_finished_daily_game_begun_on_its_day_counts(gap):
    games = daily_games(
        [daily("2026-12-23"), daily("2026-12-24", **gap), daily("2026-12-25")], FIRST_GAME
    )
    assert streak_on(date(2026, 12, 25), games) == Streak(1, 1)


@pytest.mark.parametrize(("begun", "streak"), [(24, 1), (25, 1), (26, 0)])
def test_a_challenge_to_a_days_dice_is_that_days_game(begun, streak):
    started = datetime(2026, 12, begun, 12).timestamp()
    challenge = daily("2026-12-25", started=started, mode="challenge")
    games = daily_games([challenge], FIRST_GAME)
    assert games == {date(2026, 12, 25): challenge}
    assert streak_on(date(2026, 12, 25), games).current == streak


def test_a_day_has_its_first_finished_game_and_odd_seeds_have_no_day():
    first = daily("2026-12-25", started=2)
    others = [daily("2026-12-25", over=False), daily("2026-12-25", started=3)]
    odd = map(daily, [None, "x", "20261224"])
    assert daily_games([*others, first, *odd], FIRST_GAME) == {date(2026, 12, 25): first}


def test_months_turn_over_years():
    assert month_of(date(2027, 1, 31), -1)[0] == date(2026, 12, 1)
    assert month_of(date(2027, 12, 31), 2)[-1] == date(2028, 2, 29)
