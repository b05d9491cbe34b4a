"""Reasons are read as a player reads them, and each sentence is checked against the engine."""

import random
import re
from itertools import permutations

import pytest
from reason_claims import CHECKS, CHECKS_FOR_AIMS, claims_checked

from outfox_engine import Position, Record, Table, parse_event, parse_record, seeded_event
from outfox_solver.adviser import NEAR_TIE, Advice, Option, advise, whole_line
from outfox_solver.aims.aim import POINTS, WIN
from outfox_solver.aims.standings import Standing
from outfox_solver.coach import on_bonuses
from outfox_solver.coach.choice import Choice
from outfox_solver.coach.reasons import explain, reason_for, why_better
from outfox_solver.forecast import forecaster
from outfox_solver.opponents import Level, choose

_MOST_EXTRA_DICE = 2
"""With more of them, the many searches would make these tests slow."""


def decisions(table, seed, level):
    """Those of a game by this level or, given None, by random moves."""
    rng, record = random.Random(seed), Record.new("ABCD"[: table.sheets], table=table)
    while not (position := record.position).over:
        moves = position.legal_moves()
        if len(moves) > 1 and position.sheet.extras <= _MOST_EXTRA_DICE:
            yield record
        if moves:
            record = record.play(choose(position, level) if level else rng.choice(moves))
        else:
            record = record.play(seeded_event(seed, position))


@pytest.fixture
def without_forecast(monkeypatch):
    def missing(path):
        raise FileNotFoundError(path)

    monkeypatch.setattr(forecaster, "read_weights", missing)
    forecaster._network.cache_clear()


@pytest.mark.slow
def test_every_sentence_is_true_and_every_kind_of_sentence_is_tried():
    games = [(Table(1), level) for level in (None, Level.BEGINNER, Level.GOOD, Level.FULL)]
    games += [(Table(2), Level.GOOD), (Table(4), None), (Table(3, own_seat=1), Level.FULL)]
    seen = set()
    for number, (table, level) in enumerate(games):
        for record in decisions(table, f"reasons-{number}", level):
            seen.update(claims_checked(record))
    last_turn = "format: 2\nstart: round 6 turn 2\nsheet: yellow r2c2 r3c1, extras 1\n"
    last_turn += "roll y1 b1 g1 o2 p2 w1\nplatter y b g\npass"
    seen.update(claims_checked(parse_record(last_turn)))
    assert set(CHECKS) - seen <= {"Ends about <points> <way> than <other>"}


@pytest.mark.slow
def test_every_sentence_of_advice_for_the_win_is_true():
    records = decisions(Table(2), "reasons-win", Level.GOOD)
    seen = {claim for record in records for claim in claims_checked(record, WIN)}
    assert len(seen & set(CHECKS_FOR_AIMS)) >= 3


def test_without_the_forecast_reasons_are_plain_and_still_true(without_forecast):
    early = (each for each in decisions(Table(1), "plain", Level.GOOD) if each.position.round <= 2)
    seen = {claim for record in early for claim in claims_checked(record)}
    assert {"Ends about <points> <way> than <other>", "About as good as <other>"} <= seen
    assert not any("<where>" in claim for claim in seen)


def record_of(lines):
    return parse_record(f"format: 1; {lines}".replace("; ", "\n"))


def position_after(lines):
    return record_of(lines).position


def from_sheets(sheets, lines, *players):
    header = "".join(f"player: {name}; " for name in players)
    text = f"format: 2; {header}start: round 3 turn 1; sheet: {sheets}; {lines}"
    return parse_record(text.replace("; ", "\n")).position


def ranked(position, *lines, gap=5):
    moves = [parse_event(line) for line in lines]
    options = tuple(Option(move, 290.0 - gap * rank) for rank, move in enumerate(moves))
    return Advice(POINTS, options, exact=False, line=whole_line(position, options[0]))


def all_reasons(position):
    return explain(position, advice := advise(position), len(advice.options))


def test_a_box_outside_the_two_yellow_columns_is_told_as_such():
    position = position_after("roll y5 b5 g5 o5 p6 w6")
    reason = reason_for(position, advise(position), parse_event("take y yellow r2c4"))
    assert reason.startswith("Gets the yellow fox in")
    assert reason.endswith(
        "The best plan has time for just the yellow columns worth 14 and 16, "
        "and this box lies in another."
    )


def test_a_box_that_the_best_move_crosses_too_is_not_blamed():
    position = position_after("roll y3 b3 g4 o5 p3 w3")
    for box in ("r1c1", "r4c2"):
        for moves in permutations([f"take y yellow {box}", f"take w yellow {box}"]):
            assert "lies in another" not in explain(position, ranked(position, *moves))[1]


def test_a_bonus_for_another_colour_is_told_apart_from_the_colour_that_earns_it():
    position = from_sheets("purple 1 2 3, rerolls 1", "roll y6 b1 g1 o1 p1 w1")
    reason = explain(position, ranked(position, "reroll", "take g green"))[0]
    assert reason.endswith("In 75% of new throws, a die fits purple and earns a cross in blue.")


def test_bonuses_that_need_an_extra_die_say_so():
    position = from_sheets("yellow r1c1 r2c1 r2c2, green 5, extras 1", "roll y1 b1 g1 o6 p1 w5")
    take, other, *rest = map(parse_event, ("take o orange", "take p purple", "extra g green"))
    line = (take, *rest, *advise(position.play(take).play(*rest)).line)
    options = Option(take, 290, plan=line), Option(other, 200)
    (contrast,) = on_bonuses.earned(*(Choice(position, option) for option in options))
    assert contrast.of_better.startswith("With an extra die to follow, it earns")
    assert contrast.of_worse is None


def test_an_extra_die_is_not_called_gone_while_one_is_held():
    position = from_sheets("green 3, extras 1", "roll y1 b1 g5 o6 p1 w1; take o orange")
    move = parse_event("extra g green")
    assert position.play(move).sheet.extras == 1
    reason = reason_for(position, ranked(position, "done", str(move)), move)
    assert "gone" not in reason
    assert reason.endswith("It spends an extra die that could wait, with 7 turns to come.")


def test_a_bonus_that_both_moves_earn_is_no_reason():
    position = from_sheets("green 3, purple 1 2 3 4", "roll y1 b1 g5 o1 p6 w1")
    for moves in permutations(["take g green", "take p purple"]):
        assert "extra die" not in why_better(
            position, ranked(position, *moves), parse_event(moves[1])
        )
    against_neither = ranked(position, "take p purple", "take o orange")
    assert "passes up an extra die" in explain(position, against_neither)[1]


def test_a_tie_is_never_told_as_a_loss():
    position = from_sheets("extras 1", "roll y1 b1 g5 o6 p1 w1; take o orange")
    for reason in explain(position, ranked(position, "done", "extra g green", gap=NEAR_TIE / 2)):
        assert re.fullmatch(r"About as good as [^.]*\.", reason)


def test_no_reason_gives_a_rows_bonus_to_the_diagonal():
    record = record_of(
        "roll y6 b1 g6 o6 p6 w5; take b blue; roll y1 g1 o1 p1 w6; take w blue; done; "
        "roll y6 b2 g6 o6 p6 w6; platter y b g; take b blue; done; "
        "roll y6 b1 g6 o6 p6 w4; take b blue"
    )
    assert not any("diagonal" in reason for reason in all_reasons(record.position))
    assert len(claims_checked(record)) > 3


def for_the_win(position, best, other):
    """Each move is given with the two seats' expected totals, and has 5 points less chance."""
    options = tuple(
        Option(parse_event(move), own, chance, (Standing(own, chance), Standing(bo, 1 - chance)))
        for (move, own, bo), chance in zip((best, other), (0.55, 0.5), strict=True)
    )
    advice = Advice(WIN, options, exact=False, line=(options[0].move,))
    return explain(position, advice, names=("Ada", "Bo {x}"))


@pytest.fixture
def bo_lacks_one_purple_box():
    return from_sheets("green 1; sheet: purple 1 2 3 4 6 2", "roll y6 b6 g2 o4 p3 w6", "Ada", "Bo")


def test_a_reason_can_be_about_another_player(bo_lacks_one_purple_box):
    moves = ("take g green", 280, 270), ("take o orange", 282, 279)
    assert for_the_win(bo_lacks_one_purple_box, *moves) == [
        (
            "Leaves Bo {x} about 9 points less than the runner-up. "
            "It keeps the purple 3 off the platter, where it would give Bo {x} a fox."
        ),
        (
            "Leaves Bo {x} about 9 points more than the best move. "
            "It leaves Bo {x} the purple 3 for a fox."
        ),
    ]


def test_a_better_chance_with_fewer_points_is_told_as_such(bo_lacks_one_purple_box):
    moves = ("take g green", 280, 270), ("take o orange", 284, 270)
    assert for_the_win(bo_lacks_one_purple_box, *moves) == [
        "Has a better chance than the runner-up, although it averages 4 points less.",
        "Has a lower chance than the best move, although it averages 4 points more.",
    ]


def test_a_forced_move_and_no_move():
    position = position_after("roll y1 b1 g1 o6 p1 w1; take o orange")
    assert explain(position, advise(position)) == ["This is the only move."]
    assert explain(Position.start(), advise(Position.start())) == []
