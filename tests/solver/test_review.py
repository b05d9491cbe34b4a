import random

import pytest

from outfox_engine import REROLL, Move, Position, Record, Table, parse_event, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_solver.adviser import NEAR_TIE, Advice, Option, advise, expected_total
from outfox_solver.aims.standings import Standing
from outfox_solver.coach.grades import BLUNDER, INACCURACY, MISTAKE, Grade, Kind
from outfox_solver.coach.review import judge, review_in_steps, review_seat
from outfox_solver.opponents import STINGY_MARGIN, Level
from outfox_solver.selfplay import play_game


def random_game(table):
    rng = random.Random(str(table))
    record = Record.new("ABCD"[: table.sheets], "seed", table)
    while not (position := record.position).over:
        moves = position.legal_moves()
        record = record.play(rng.choice(moves) if moves else seeded_event("seed", position))
    return record


@pytest.fixture(scope="module")
def game():
    return play_game("review", [Level.BEGINNER], FIRST_GAME)


def test_thresholds_lie_well_above_the_advisers_error():
    assert 2 * NEAR_TIE <= INACCURACY < MISTAKE < BLUNDER
    losses = (0, NEAR_TIE, INACCURACY, MISTAKE, BLUNDER)
    assert list(map(Grade.of, losses)) == ["best", "good", "inaccuracy", "mistake", "blunder"]


@pytest.mark.parametrize("table", [Table(1), Table(2), Table(4), Table(3, own_seat=1)], ids=str)
def test_each_seat_is_judged_as_the_hints_would_and_the_parts_add_up(table):
    record = random_game(table)
    positions = list(record.positions())
    for seat in range(table.sheets):
        review = review_seat(record, seat)
        assert review.total == record.position.sheets[seat].score().total
        assert review.start == pytest.approx(expected_total(positions[0], seat), abs=0.01)
        assert review.start + review.luck - review.lost == pytest.approx(review.total)
        assert review.lost == pytest.approx(sum(each.lost for each in review.decisions))
        start, luck, lost, total = review.in_whole_points()
        assert start + luck - lost == total
        assert [each.event for each in review.decisions] == [
            event
            for event, position in enumerate(positions)
            if position.mover == seat and len(position.legal_moves()) > 1
        ]
        for verdict in review.decisions:
            options = advise(positions[verdict.event]).options
            gap = options[0].expected - next(
                o.expected for o in options if o.move == verdict.played
            )
            assert verdict.best == options[0].move
            assert verdict.lost == pytest.approx(gap, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 3])
def test_a_hinted_move_is_never_a_mistake(players):
    record = play_game("hinted", [Level.FULL] * players, FIRST_GAME)
    for seat in range(players):
        review = review_seat(record, seat)
        # At a table a computer may give up a trifle to leave the others less.
        assert max(each.lost for each in review.decisions) <= STINGY_MARGIN * (players > 1)
        assert not review.costliest()
        hinted = (each for each in review.decisions if each.played == each.best)
        assert {(each.lost, each.grade) for each in hinted} <= {(0, Grade.BEST), (0, Grade.GREAT)}


def test_one_error_is_charged_once_and_its_consequences_never():
    record = Record.new(seed="once").play(
        parse_event("roll y1 b1 g2 o3 p6 w2"), parse_event("take p purple")
    )
    while not (position := record.position).over:
        options = advise(position).options
        record = record.play(options[0].move if options else seeded_event("once", position))
    review = review_seat(record, 0)
    assert [each.event for each in review.costliest()] == [1]
    assert review.lost == review.decisions[0].lost


def test_there_is_no_hindsight_and_an_unfinished_game_ends_on_its_expectation(game):
    whole = review_seat(game, 0)
    for count in (0, 1, 2, 33, 34, 35, len(game.events) - 1):
        part = game.until(count)
        review = review_seat(part, 0)
        assert review.verdicts == [each for each in whole.verdicts if each.event < count]
        assert review.total == pytest.approx(expected_total(part.position, 0), abs=0.01)
        assert review.start + review.luck - review.lost == pytest.approx(review.total)


def test_the_review_grows_move_by_move(game):
    sizes = [(len(each.verdicts), each.end is not None) for each in review_in_steps(game, 0)]
    moves = sum(isinstance(event, Move) for event in game.events)
    assert sorted(set(sizes)) == [*((size, False) for size in range(moves + 1)), (moves, True)]


@pytest.mark.parametrize(
    ("best", "lead", "grade", "kind"),
    [
        ("take g green", MISTAKE, Grade.GREAT, Kind.FIRST_PICK),
        ("reroll", MISTAKE, Grade.GREAT, Kind.REROLL),
        ("take g green", INACCURACY, Grade.BEST, Kind.FIRST_PICK),  # Others are nearly as good.
        ("take o orange", BLUNDER, Grade.BEST, Kind.FIRST_PICK),  # It scores the most.
        ("take y yellow r2c2", BLUNDER, Grade.BEST, Kind.FIRST_PICK),  # It keeps the most dice.
    ],
)
def test_only_a_hard_best_move_gets_credit(best, lead, grade, kind):
    position = Position.start().play(parse_event("roll y1 b2 g3 o6 p4 w5"))
    move = parse_event(best)
    others = [Option(each, 290 - lead, None) for each in position.legal_moves() if each != move]
    advice = Advice("points", (Option(move, 290, None), *others), False, (move,))
    verdict = judge(position, advice, move, 1)
    assert (verdict.grade, verdict.kind) == (grade, kind)
    assert judge(position, advice, REROLL, 1).kind is Kind.REROLL


@pytest.mark.parametrize(
    ("best", "own", "lost", "grade", "by_points"),
    [
        (0.0, 0.0, 48, Grade.BLUNDER, True),
        (0.02, 0.0, 48, Grade.BLUNDER, True),
        (0.99, 0.99, 5, Grade.MISTAKE, True),
        (1.0, 0.97, 9, Grade.BLUNDER, True),
        (1.0, 1.0, 1, Grade.GOOD, True),
        (0.04, 0.0, -3, Grade.INACCURACY, False),  # It gives up the last chance for a few points.
        (0.5, 0.495, 9, Grade.GOOD, False),  # In an open game only the chance counts.
        (0.5, 0.3, 1, Grade.BLUNDER, False),
    ],
)
def test_a_decided_game_is_judged_by_points(best, own, lost, grade, by_points):
    position = Position.start().play(parse_event("roll y1 b2 g3 o6 p4 w5"))
    move = parse_event("take g green")
    others = [
        Option(each, 290 - lost, own, (Standing(290 - lost, own),))
        for each in position.legal_moves()
        if each != move
    ]
    first = Option(move, 290, best, (Standing(290, best),))
    advice = Advice(300, (first, *others), False, (move,))
    verdict = judge(position, advice, REROLL, 1)
    assert (verdict.grade, verdict.by_points) == (grade, by_points)
    is_great = judge(position, advice, move, 1).grade is Grade.GREAT
    assert is_great == (grade in (Grade.MISTAKE, Grade.BLUNDER))


def test_a_target_out_of_reach_gets_the_grades_of_a_review_for_points():
    record = random_game(Table(1)).until(60)
    for_target, for_points = (review_seat(record, 0, aim) for aim in (999, "points"))
    assert for_points.costliest()
    assert [(each.grade, each.reason) for each in for_target.verdicts] == [
        (each.grade, each.reason) for each in for_points.verdicts
    ]
    assert for_target.summary == for_points.summary
