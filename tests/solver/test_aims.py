"""Advice for the win and for a solo target."""

import random
from functools import cache
from pathlib import Path
from statistics import NormalDist

import pytest

from outfox_engine import DONE, Move, Phase, Record, Table, parse_event, parse_record, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_engine.views import View, view_of, views
from outfox_solver.adviser import advise, advise_from, standings_from
from outfox_solver.aims import chance
from outfox_solver.aims.advice import advise_for
from outfox_solver.aims.aim import parse_aim
from outfox_solver.coach.grades import Grade
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level, next_move
from outfox_solver.selfplay import play_game

SURE_WIN = parse_record((Path(__file__).parents[1] / "data" / "sure-win.outfox").read_bytes())
WINNING_MOVE = parse_event("take p purple")


@cache
def game(players):
    return play_game("aims", [Level.WIN] * players, FIRST_GAME)


def played_out(record):
    while not record.position.over:
        record = record.play(advise_for(record, "win").options[0].move)
    return record


def test_the_sure_win_is_found_where_the_most_points_lose():
    advice, mover = advise_for(SURE_WIN, "win"), SURE_WIN.position.mover
    best, greedy = advice.options[0], advise(SURE_WIN.position).options[0]
    assert best.exact
    assert (best.move, best.chance, best.expected) == (WINNING_MOVE, 1, 303)
    assert best.standings[1 - mover] == (302, 0)
    assert next(option for option in advice.options if option.move == greedy.move)[1:3] == (318, 0)
    assert next_move(SURE_WIN, Level.WIN) == WINNING_MOVE
    assert played_out(SURE_WIN).position.winners() == (mover,)


def test_a_review_for_the_win_charges_the_losing_move_and_not_the_winning_one():
    mover, greedy = SURE_WIN.position.mover, advise(SURE_WIN.position).options[0].move
    for move, lost, is_error in ((WINNING_MOVE, 0, False), (greedy, 1, True)):
        review = review_seat(SURE_WIN.play(move), mover, "win")
        verdict = review.verdicts[-1]
        assert (verdict.best, verdict.chance_lost, verdict.lost) == (WINNING_MOVE, lost, 0)
        assert (verdict.grade is Grade.BLUNDER) == is_error
        assert review.start + review.luck - review.lost == pytest.approx(review.total)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_options_are_all_legal_moves_ranked_by_chances_that_add_up(players):
    for view in list(views(game(players)))[::7]:
        position, advice = view.position, advise_from(view, "win")
        assert {option.move for option in advice.options} == set(position.legal_moves())
        ranks = [(option.chance, option.expected) for option in advice.options]
        assert ranks == sorted(ranks, reverse=True)
        standings = standings_from(view, "win")
        assert sum(standing.chance for standing in standings) == pytest.approx(1)
        for move in advice.line:
            position = position.play(move)
        assert position.phase not in {Phase.CROSS, Phase.EXTRAS}


def best_shares(position):
    """Every seat's share of the win by plain search, each seat in turn doing its best."""
    if position.over:
        winners = position.winners()
        return [(seat in winners) / len(winners) for seat in position.table.seats]
    results = [best_shares(position.after(move)) for move in position.legal_moves()]
    return max(results, key=lambda shares: shares[position.mover])


def test_exact_chances_agree_with_plain_search():
    checked = set()
    for seed in range(6):
        record = play_game(f"close-{seed}", [Level.BEGINNER] * 2, FIRST_GAME)
        for view in views(record):
            position = view.position
            if position.is_last_turn and (advice := advise_from(view, "win")).exact:
                for option in advice.options:
                    assert option.chance == best_shares(position.after(option.move))[position.mover]
                    checked.add(option.chance)
    assert checked >= {0, 1}


@pytest.mark.parametrize(
    ("first", "second", "share"),
    [("orange 6 4", "orange 5, purple 5", 0), ("orange 5, purple 5", "orange 6 4", 1),
     ("orange 6 4", "purple 4 6", 0.5)],
)  # fmt: skip
def test_equal_totals_go_to_the_best_area_or_are_shared(first, second, share):
    record = parse_record(
        "format: 2\nplayer: A\nplayer: B\nstart: round 6 turn 2 extras seat 1\n"
        "dice: taken y1 b1 g1, platter o1 p1 w1\n"
        f"sheet: {second}\nsheet: {first}\n"
    )
    assert advise_for(record, "win").options[0][::2][:2] == (DONE, share)


@pytest.mark.parametrize("phase", [Phase.PASSIVE_PICK, Phase.CHOICE])
def test_advice_does_not_depend_on_a_choice_made_at_the_same_time(phase):
    record, compared = game(3), 0
    for index, position in enumerate(record.positions()):
        is_first = position.mover == (0 if phase is Phase.CHOICE else (position.turn + 1) % 3)
        if position.phase is phase and is_first and position.round >= 4:
            answers = set()
            for move in position.legal_moves()[-3:]:
                other = record.until(index).play(move)
                while other.position.mover == position.mover:
                    other = other.play(other.position.legal_moves()[-1])
                answers.add(advise_for(other, "win"))
                compared += 1
            assert len(answers) == 1
    assert compared > 2


@pytest.mark.parametrize(("target", "sure"), [(1, 1), (999, 0)])
def test_a_decided_target_is_played_for_points(target, sure):
    for position in list(game(1).positions())[::4]:
        aimed = advise_from(View(position), target)
        assert {option.chance for option in aimed.options} <= {sure}
        assert [each[:2] for each in aimed.options] == [
            each[:2] for each in advise(position).options
        ]


def test_a_decided_table_is_played_for_points():
    decided = 0
    for view in views(play_game("uneven", [Level.FULL, Level.BEGINNER], FIRST_GAME)):
        options = advise_from(view, "win").options
        if len(options) > 1 and {option.chance for option in options} in ({0}, {1}):
            assert options[0].expected == max(option.expected for option in options)
            decided += 1
    assert decided > 10


def test_a_first_pick_expects_the_same_total_for_the_win_as_for_points():
    record = game(2).until(1)
    for_win, for_points = (advise_from(view_of(record), aim, 0) for aim in ("win", "points"))
    assert {each[:2] for each in for_win.options} == {each[:2] for each in for_points.options}


def test_a_wider_spread_helps_when_behind_and_hurts_when_ahead():
    safe, risky = chance.Total(300, 100), chance.Total(299, 400)
    for bar, better, worse in ((320, risky, safe), (280, safe, risky)):
        leads = [chance.lead_over(total, chance.Total(bar, 0)) for total in (better, worse)]
        assert leads[0] > leads[1]


def test_a_target_gives_up_points_in_the_last_round_and_only_there():
    rounds = set()
    for position in game(1).positions():
        for target in range(290, 335, 10) if position.legal_moves() else ():
            options = advise_from(View(position), target).options
            if options[0].expected < max(option.expected for option in options):
                rounds.add(position.round)
    assert rounds == {6}


def test_the_normal_distribution_needs_no_library():
    for deviations in (-40, -3.5, -1, 0, 0.3, 2.326, 6):
        assert chance.share_below(deviations) == pytest.approx(
            NormalDist().cdf(deviations), abs=1e-7
        )
        assert chance.density_at(deviations) == pytest.approx(
            NormalDist().pdf(deviations), abs=1e-7
        )


def test_the_higher_of_two_totals_matches_sampling():
    dice = random.Random(1)
    samples = [max(dice.gauss(300, 20), dice.gauss(290, 10)) for _ in range(20_000)]
    mean = sum(samples) / len(samples)
    variance = sum((sample - mean) ** 2 for sample in samples) / len(samples)
    higher = chance.higher_of(chance.Total(300, 400), chance.Total(290, 100))
    assert higher == (pytest.approx(mean, abs=0.4), pytest.approx(variance, rel=0.04))


@pytest.mark.parametrize(
    ("table", "aim"), [(Table(), "win"), (Table(3, own_seat=0), "win"), (Table(2), 300)]
)
def test_an_aim_that_cannot_apply_gives_advice_for_points_and_says_so(table, aim):
    record = Record.new("AB"[: table.sheets], table=table)
    record = record.play(seeded_event("aim", record.position))
    advice = advise_for(record, aim)
    assert advice.aim == "points"
    assert advice == advise(record.position)


@pytest.mark.parametrize("text", ["", "0", "-5", "1000", "3.5", "Win", "victory"])
def test_an_unknown_aim_is_refused(text):
    with pytest.raises(ValueError, match="an aim is points, win, or a total"):
        parse_aim(text)


def test_the_computer_that_plays_to_win_plays_the_hint():
    record = game(3)
    for index, event in list(enumerate(record.events))[::7]:
        if isinstance(event, Move):
            assert event == advise_from(view_of(record.until(index)), "win").options[0].move
