"""What the home screen says is waiting, today and on the days after the last visit."""

import json
from datetime import date, datetime, time, timedelta
from pathlib import Path

from outfox_engine import GAMES, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_web.meta import LiveSeat, Meta
from outfox_web.page.model.home import Card, note
from outfox_web.storage import SavedGame

SOLO = parse_record((Path(__file__).parents[1] / "data/formats/solo-1.outfox").read_bytes())
TODAY = date.fromisoformat(SOLO.seed)


def summary(events=None, day=TODAY, **meta):
    record = SOLO if events is None else SOLO.until(events)
    noon = datetime.combine(day, time(12)).timestamp()
    made = SavedGame(record, Meta(**meta)).summary()
    return made._replace(seed=day.isoformat(), started=noon, updated=noon)


def table(*, is_my_turn):
    return summary(5, live=LiveSeat("topic", 0, allows_hints=False, is_my_turn=is_my_turn))


def shown(summaries, days_later=0, rules=FIRST_GAME, others=()):
    """The cards of a note from today, as home.js picks them some days later."""
    day, cards = (TODAY + timedelta(days_later)).isoformat(), {}
    for card in json.loads(note(summaries, rules, others, TODAY))["cards"]:
        if card["first_day"] <= day <= card["last_day"]:
            cards.setdefault(card["key"], card)
    return [(card["title"], card["detail"]) for card in cards.values()]


def titles(*arguments, **options):
    return [title for title, _detail in shown(*arguments, **options)]


def test_a_game_that_was_only_laid_out_leaves_a_player_new():
    content = json.loads(note([summary(0)], FIRST_GAME, [], TODAY))
    assert (content["is_new"], content["cards"]) == (True, [])


def test_a_streak_is_shown_for_as_long_as_it_can_be_kept():
    games = [summary(mode="daily"), summary(day=TODAY - timedelta(1), mode="daily")]
    assert shown(games) == [("Today's dice: 66", "2 days in a row · New ones at midnight")]
    assert shown(games, 1) == [("Today's dice", "2 days in a row")]
    fresh = [("Today's dice", "Can you beat the adviser?")]
    assert shown(games, 2) == shown(games, 400) == shown(games, rules=GAMES["twice"]) == fresh


def test_a_begun_daily_game_has_one_card():
    begun = summary(3, mode="daily")
    assert titles([begun]) == ["Go on with your game"]
    assert titles([begun], 1) == ["Go on with your game", "Today's dice"]
    assert titles([summary(5), begun]) == ["Go on with your game", "Go on with today's dice"]


def test_a_game_stays_unless_it_was_left_for_another():
    assert "Go on with your game" in titles([summary(3)], 100)
    assert "Go on with your game" in titles([summary(), summary(3)], 7)
    assert "Go on with your game" not in titles([summary(), summary(3)], 8)


def test_real_dice_are_offered_again_until_another_game_is_played():
    assert titles([summary(mode="real")]) == ["Play again with real dice", "Today's dice"]
    assert titles([summary(), summary(mode="real")]) == ["Today's dice"]


def test_the_cards_stand_in_their_order():
    practice = Card("five", "Practice", "", "five", "target", order=30)
    games = [table(is_my_turn=False), table(is_my_turn=True), table(is_my_turn=False), summary(3)]
    assert titles(games, others=[practice]) == [
        "Go on with your game",
        "Your turn",
        "Waiting for the others",
        "Today's dice",
        "Practice",
    ]
