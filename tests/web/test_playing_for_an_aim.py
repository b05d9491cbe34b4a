"""The page's side of aims: which one applies, the review by chances, the deck and the rivals."""

import pytest
from sample_games import SURE_WIN, random_game

from outfox_engine import Record, Table, parse_event
from outfox_engine.views import views
from outfox_solver.adviser import standings_from
from outfox_solver.aims.advice import advise_for
from outfox_solver.aims.aim import POINTS, WIN
from outfox_solver.coach.review import review_seat
from outfox_web.jobs.advice import SeatOutlook
from outfox_web.jobs.chances import Standings
from outfox_web.meta import Meta
from outfox_web.page.model import aims
from outfox_web.page.model.coach import chances, deck, moments
from outfox_web.page.model.coach.digest import make_digest, undigested, with_aim
from outfox_web.page.model.coach.history import Tally, head_to_head, results_of, solo_best
from outfox_web.page.model.game import Game
from outfox_web.people import People
from outfox_web.storage import SavedGame, Summary

LAST_PICK = len(SURE_WIN.events)


def finished(line):
    record = SURE_WIN.play(parse_event(line))
    while not record.position.over:
        record = record.play(advise_for(record, WIN).options[0].move)
    return record


def summary(record, **meta):
    return Summary.of("a", SavedGame(record, meta).snapshot(), record)


@pytest.mark.parametrize(
    ("record", "meta", "settings", "judged", "hinted"),
    [
        (Record.new(), {}, {}, POINTS, POINTS),
        (Record.new(), {"target": 280}, {aims.HINTS_FOR_POINTS: True}, 280, 280),
        (Record.new(), {"target": 10**6}, {}, POINTS, POINTS),
        (SURE_WIN, {"target": 280}, {}, WIN, WIN),
        (SURE_WIN, {}, {aims.HINTS_FOR_POINTS: True}, WIN, POINTS),
        (Record.new(table=Table(3, own_seat=1)), {"target": 280}, {}, POINTS, POINTS),
    ],
)
def test_the_aim_of_a_game_and_of_its_hints(record, meta, settings, judged, hinted):
    game = Game(SavedGame(record, Meta.of(meta)))
    assert (aims.aim_of(game), aims.hint_aim(game, settings)) == (judged, hinted)


def test_a_sure_win_thrown_away_drops_the_graph_from_top_to_bottom():
    record = finished("take o orange")
    positions, seen = list(record.positions()), list(views(record))
    starts = chances.turn_starts(positions)
    assert len(starts) == 2 * record.table.rounds + 1
    course = [Standings(at, standings_from(seen[at], WIN), positions[at].over) for at in starts]
    events = moments.moment_events(record, positions, 1)
    judged = moments.judged_moments(review_seat(record, 1, WIN), events, 1, course)
    blunder = judged[events.index(LAST_PICK)]
    assert (blunder.before, blunder.after, blunder.chances) == (100, 0, (100, 0))
    assert (judged[-1].verdict, judged[-1].chances) == (None, (100, 0))
    start = 100 * course[0].seats[1].chance
    assert sum(each.luck + each.after - each.before for each in judged) == pytest.approx(-start)


def course_of(*rows):
    seats = (tuple(SeatOutlook(0, chance) for chance in row) for row in rows)
    return [Standings(event, each, exact=False) for event, each in enumerate(seats)]


@pytest.mark.parametrize(
    ("course", "seat_and_turn"),
    [
        (course_of((0.5, 0.5), (0.9, 0.1), (0.55, 0.45), (0.3, 0.7), (0, 1)), (1, 1)),
        (course_of((0.4,), (0.8,), (0.5,), (0.0,)), (0, 2)),
        (course_of((0.4,), (0.8,), (0.7,), (1.0,)), (0, 0)),
        (course_of((0.5, 0.5), (0.55, 0.45)), None),
        (course_of((0.5, 0.5)), None),
    ],
)
def test_the_turning_point_is_the_largest_step_towards_the_result(course, seat_and_turn):
    point = chances.turning_point(course)
    assert (point and (point.seat, point.before.event)) == seat_and_turn


def test_the_deck_of_a_table_never_holds_the_move_that_won():
    record, winner = finished("take p purple"), deck.Owner(SURE_WIN.players[1], SURE_WIN.rules)
    in_points = make_digest(record, {1: review_seat(record, 1)})
    old = summary(record, review=in_points)
    assert undigested([old]) == [old]
    assert deck.cards_of([old], winner, People()) == []
    assert deck.Card("a", LAST_PICK, POINTS) in deck.stand_ins(old, winner, People())

    new = summary(record, review=with_aim(in_points, WIN, {1: review_seat(record, 1, WIN)}))
    assert undigested([new]) == deck.stand_ins(new, winner, People()) == []
    assert LAST_PICK not in [card.event for card in deck.cards_of([new], winner, People())]


def test_wins_and_losses_are_kept_against_each_name():
    def game(players, totals, winners, **meta):
        played = summary(random_game(players=players), **meta)
        results = results_of(played._replace(totals=totals, winners=winners))
        return next(result for result in results if result.player == "Ada")

    results = [
        game(("Ada", "Bo"), [200, 200], [0]),
        game(("Bo", "Ada"), [200, 200], [0, 1]),
        game(("Cy", "Ada", "Bo"), [250, 220, 190], [0], computers=["win", None, None]),
        game(("Ada", "Bo"), [100, 200], [1], played_on=5),
    ]
    assert head_to_head(results, People()) == [Tally("Bo", 2, 0, 1), Tally("Cy", 0, 1, 0)]


def test_the_best_to_beat_is_the_players_own_unmarked_solo_score():
    solo = summary(random_game())
    others = [
        summary(random_game(), hinted=True)._replace(totals=[400]),
        summary(random_game(players=("Bo",)))._replace(totals=[401]),
    ]
    assert solo_best([solo, *others], "", solo.rules) == solo.totals[0]
    assert solo_best(others, "", solo.rules) is None
