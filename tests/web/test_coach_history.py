"""Digests, the graph, the deck and the figures of the progress screen."""

import json
import random

import pytest

from outfox_engine import Roll
from outfox_engine.games import FIRST_GAME
from outfox_solver.aims.aim import WIN
from outfox_solver.coach.grades import MISTAKE, NOTABLE_LUCK
from outfox_solver.coach.review import review_seat
from outfox_solver.coach.verdicts import SeatReview
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game
from outfox_web.page.model.coach import deck, history, moments
from outfox_web.page.model.coach.deck import DAY, Card, Owner
from outfox_web.page.model.coach.digest import make_digest, read_digest, undigested, with_aim
from outfox_web.people import OWNER, STRANGER, People
from outfox_web.storage import SavedGame, Summary

STORED = """{"version": 1, "of": [%d, %d], "table": 1, "faces": [20, 21, 22, 23, 24, 25],
"seats": {"0": [-3.5, 60.0, 40, {"first": 45.0, "extra": 15.0}, [10, 22, 15, 30, 25, 20], [7, 3]]}}
"""


@pytest.fixture(scope="module")
def record():
    return play_game("history", [Level.BEGINNER], FIRST_GAME)._replace(players=())


@pytest.fixture
def stored(record):
    return json.loads(STORED % (len(record.events), record.position.sheet.score().total))


def summary(record, game_id="a", **meta):
    return Summary.of(game_id, SavedGame(record, meta).snapshot(), record)


def test_a_digest_holds_what_the_review_found(record):
    review = review_seat(record, 0)
    made = make_digest(record, {0: review})
    digest = read_digest(summary(record, review=made))
    seat = digest.seats[0]
    assert (seat.luck, seat.lost) == (review.luck, review.lost)
    assert sum(seat.kinds.values()) == pytest.approx(review.lost)
    assert sum(seat.areas) == review.total
    assert seat.mistakes == [each.event for each in review.costliest(8) if each.lost >= MISTAKE]
    assert sum(digest.faces) == sum(len(e.dice) for e in record.events if isinstance(e, Roll))
    assert len(json.dumps(made)) < 800
    later = read_digest(summary(record, review=make_digest(record, {0: review}, first=40)))
    assert min(later.seats[0].mistakes) >= 40


def test_the_graph_shows_luck_only_where_dice_fell(record):
    review, events = review_seat(record, 0), record.events
    stops = moments.moment_events(record, list(record.positions()), 0)
    judged = moments.judged_moments(review, stops)
    for since, event, step in zip([0, *stops], stops, judged, strict=False):
        if not any(isinstance(each, Roll) for each in events[since:event]):
            assert step.luck == 0
    lucky = sum(step.luck >= NOTABLE_LUCK for step in judged)
    picture = moments.graph(moments.ends_of(review, 0)[0], judged, [1] * len(stops))
    assert picture.count("mark lucky") == lucky > 0
    assert judged[-1].after == record.position.sheet.score().total


def test_the_first_stored_format_is_read(record, stored):
    (result,) = history.results_of(summary(record, review=stored))
    assert result.loss_rate == 1.5
    assert history.costly_kinds([result])[:2] == [("first", 45), ("extra", 15)]
    assert deck.cards_of([result.summary], Owner(OWNER, FIRST_GAME), People()) == [
        Card("a", 7),
        Card("a", 3),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        {"version": 2},
        {"of": [1, 2]},
        {"faces": [1, 2]},
        {"faces": "123456"},
        {"seats": []},
        {"seats": {"0": [1, 2]}},
        {"seats": {"0": ["x", 1, 1, {}, [0] * 6, []]}},
        {"seats": {"0": [1, float("nan"), 1, {}, [0] * 6, []]}},
        {"seats": {"0": [1, 1, 1, {"first": None}, [0] * 6, []]}},
    ],
    ids=str,
)
def test_a_stale_or_damaged_digest_is_made_anew(record, stored, damage):
    games = [summary(record, review=stored | damage)]
    assert undigested(games) == games
    assert history.results_of(games[0])[0].loss_rate is None


def test_assisted_games_are_marked_and_set_no_bests(record):
    marks = [{"hinted": True}, {"undid_throw": True}, {"played_on": 0}, {"imported": True}]
    marks.append({"known_dice": True})
    assisted = [history.results_of(summary(record, **meta))[0] for meta in marks]
    (honest,) = history.results_of(summary(record, "honest", hinted=False))
    assert all(len(result.caveats) == 1 for result in assisted)
    assert history.best(assisted, lambda result: result.total) is None
    assert history.best([*assisted, honest, honest], lambda result: result.total) == honest


def test_marked_games_count_in_no_average(record, stored):
    faultless = stored | {"seats": {"0": [0, 0, 40, {}, [0] * 6, []]}}
    (honest,) = history.results_of(summary(record, review=stored))
    (hinted,) = history.results_of(summary(record, review=faultless, hinted=True))
    assert history.costly_kinds([honest, hinted])[0] == ("first", 45)
    assert history.average([honest, hinted._replace(total=999)]) == honest.total
    assert (honest.loss_rate, hinted.caveats, history.average([hinted])) == (1.5, ["Hints"], None)
    assert history.costly_kinds([hinted]) == []


def test_luck_is_rounded_as_in_the_review(record):
    total, dice = record.position.sheet.score().total, random.Random(1)
    verdict = review_seat(record, 0).decisions[0]
    for _ in range(300):
        start, lost = dice.randrange(2800, 2900, 5) / 10, dice.randrange(9000) / 100
        review = SeatReview(start, [verdict._replace(lost=lost)], total)
        digest = read_digest(summary(record, review=make_digest(record, {0: review})))
        assert digest.seats[0].in_whole_points(total) == review.in_whole_points()[1:3]


def test_each_person_has_a_deck_of_their_own(record, stored):
    table = play_game("table", [Level.BEGINNER] * 2, FIRST_GAME)._replace(players=("Bo", "Ada"))
    reviews = {seat: review_seat(table, seat) for seat in (0, 1)}
    games = [
        summary(table, "table", review=with_aim(make_digest(table, reviews), WIN, reviews)),
        summary(record, "sent", review=stored, imported=True),
        summary(record._replace(players=("Ada",)), "solo", review=stored),
    ]
    ada, stranger, known = Owner(OWNER, FIRST_GAME), Owner(STRANGER, FIRST_GAME), People("Ada")
    positions, cards = list(table.positions()), deck.cards_of(games, ada, known)
    assert {card.game for card in cards} == {"table", "solo"}
    assert {positions[card.event].mover for card in cards if card.game == "table"} == {1}
    assert {card.game for card in deck.cards_of(games, stranger, known)} == {"sent"}


def test_a_hint_marks_only_the_seats_that_took_one(record):
    marks = [history.results_of(summary(record, hinted=seats))[0].caveats for seats in ([0], [1])]
    assert marks == [["Hints"], []]


def test_computers_and_unfinished_games_are_no_part_of_the_history(record):
    games = [summary(record, computers=["full"]), summary(record.until(20))]
    assert [history.results_of(game) for game in games] == [[], []]
    assert undigested(games) == []


def test_dice_are_counted_once_a_seed_and_real_dice_apart(record, stored):
    games = [
        summary(record, "a", review=stored),
        summary(record, "same seed", review=stored),
        summary(record._replace(seed=None), "real", review=stored, mode="real"),
        summary(record._replace(seed="other"), "copy", review=stored, played_on=9),
        summary(record._replace(seed=None), "sent", review=stored, imported=True),
    ]
    results = [history.results_of(game)[0] for game in games]
    for real in (False, True):
        assert history.count_dice(results, real=real) == (stored["faces"], 1)


def test_fairness_follows_the_chi_squared_table():
    assert history.DiceCount([100] * 6, 1).p_value == 1
    # χ² = 11.07 is the 5% point for five degrees of freedom.
    uneven = history.DiceCount([10_235, 9_765, 10_000, 10_000, 10_000, 10_000], 1)
    assert uneven.p_value == pytest.approx(0.05, abs=0.001)


def test_the_trend_is_the_mean_of_the_last_ten_games():
    assert history.trend([(0, 100), (2, 200)]) == [(0, 100), (2, 150)]
    assert history.trend([(x, x) for x in range(30)])[-1] == (29, 24.5)


def test_the_deck_brings_back_a_miss_until_it_is_learned():
    new, easy, missed = cards = [Card("game", event) for event in range(3)]
    answers, now = {"game:0": "damaged"}, 1_000_000
    deck.note_answer(answers, easy, right=True, now=now)
    deck.note_answer(answers, missed, right=False, now=now)
    assert deck.sort_deck(cards, answers, now) == ([missed, new], 1, 0)
    for days in (1, 4, 14):
        deck.note_answer(answers, missed, right=True, now=now)
        assert missed not in deck.sort_deck(cards, answers, now + days * DAY - 60).due
        now += days * DAY
        assert missed in deck.sort_deck(cards, answers, now).due
    deck.note_answer(answers, missed, right=True, now=now)
    assert deck.sort_deck(cards, answers, now + 999 * DAY) == ([easy, new], 0, 1)


@pytest.mark.parametrize(
    ("sixes", "start"), [(110, "Nothing unusual"), (140, "Unusual"), (150, "Fair dice")]
)
def test_a_rare_count_of_faces_is_not_called_usual(sixes, start):
    assert history.DiceCount([100] * 5 + [sixes], 10).finding.startswith(start)
