"""Reasons are read as a player reads them, and each sentence is checked against the engine."""

import random
from functools import cache

import pytest
from reason_checks import CHECKS, EIGHT_BOXES
from reason_claims import claims_in

from outfox_engine import (
    GAMES,
    Area,
    Die,
    Position,
    Record,
    Table,
    parse_event,
    parse_record,
    seeded_event,
)
from outfox_engine.views import view_of
from outfox_solver.adviser import FIRST_GUESS, NEAR_TIE, Advice, Option, advise, advise_from
from outfox_solver.aims.aim import POINTS, WIN
from outfox_solver.aims.standings import Standing
from outfox_solver.coach.causes import causes, trials
from outfox_solver.coach.causes.what_if import value_of
from outfox_solver.coach.habits import habits_of
from outfox_solver.coach.reasons import explain, habits_shown, reason, reason_for

_MOST_EXTRA_DICE = 2
"""With more of them, the many searches would make these tests slow."""


def decisions(table, seed, aim=POINTS):
    """Those of a careless game, each with its advice and the move that is played."""
    rng, record = random.Random(seed), Record.new("ABCD"[: table.sheets], table=table)
    while not (position := record.position).over:
        moves = position.legal_moves()
        event = rng.choice(moves) if moves else seeded_event(seed, position)
        if len(moves) > 1 and position.sheet.extras <= _MOST_EXTRA_DICE:
            advice = advise_from(view_of(record), aim, FIRST_GUESS)
            event = rng.choice(advice.options[:4]).move
            yield record, advice, event
        record = record.play(event)


def set_up(sheet, lines, game="clever", players=()):
    header = "".join(f"player: {name}; " for name in players)
    text = f"format: 2; game: {game}; {header}start: round 3 turn 1; sheet: {sheet}; {lines}"
    return parse_record(text.replace("; ", "\n")).position


def ranked(position, *lines, gap=4):
    moves = [parse_event(line, position.rules) for line in lines]
    options = tuple(Option(move, 290.0 - gap * rank) for rank, move in enumerate(moves))
    return Advice(POINTS, options, exact=False, line=(moves[0],))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_is_true_in_both_languages(game, monkeypatch):
    # Each reason is made in both languages, and the reasons of a decision share most positions.
    monkeypatch.setattr("outfox_solver.coach.causes.value_of", cache(value_of))
    rules, seen = GAMES[game], set()
    for table, aim in ((Table(rules=rules), POINTS), (Table(2, rules=rules), WIN)):
        for record, advice, played in decisions(table, "reasons", aim):
            for move in {advice.options[0].move, advice.options[-1].move, played}:
                seen.update(claims_in(record, advice, move))
            assert {*habits_shown(record.position, advice, played)} <= {*habits_of(rules)}
    assert len(seen) > len(CHECKS) / 4


def test_a_lost_pick_comes_first_and_the_board_points_at_the_dice():
    position = set_up(
        "blue 7, rerolls 1", "roll y1 b1 g2 o2 p2 w2; take b blue; roll y1 g2 o6 p3 w4"
    )
    for best in ("take g green", "reroll"):
        advice = ranked(position, best, "take o orange", gap=6)
        texts = [each.of_worse for each in causes(position, advice, advice.options[1].move)]
        assert (
            "The orange 6 sends your other dice to the platter, so you lose your third pick."
            in texts
        )
    found = reason(
        position, ranked(position, "take g green", "take o orange", gap=6), advice.options[1].move
    )
    assert found.text.endswith("you lose your third pick. That costs about 6 points.")
    assert found.pointer.dice == (Die.YELLOW, Die.GREEN, Die.PURPLE, Die.WHITE)


def test_a_cross_outside_the_plan_points_at_the_eight_boxes():
    position = parse_record("format: 1\nroll y5 b5 g5 o5 p6 w6").position
    found = reason(position, advise(position, FIRST_GUESS), parse_event("take y yellow r2c4"))
    assert found.text.startswith("This cross lies outside the eight yellow boxes")
    assert set(found.pointer.boxes) == {(Area.YELLOW, box) for box in EIGHT_BOXES}


def test_a_true_fact_that_does_not_account_for_the_gap_is_no_cause():
    position = set_up("green 1", "roll y6 b6 g2 o3 p6 w6")
    advice = ranked(position, "take g green", "take o orange", gap=90)
    worse = advice.options[1].move
    assert any(trial.cause.habit == "keep-dice" for trial in trials(position, advice, worse))
    assert "matter of judgement" in reason_for(position, advice, worse)


@pytest.mark.parametrize(
    ("game", "sheet", "throw", "moves", "start"),
    [
        (
            "twice",
            "green 12",
            "roll s6 y6 b6 g6 p6 w6",
            ("take p pink", "take g green"),
            "This closes a green pair with a 6, but the second should be low.",
        ),
        (
            "twice",
            "pink 6 6 6 6",
            "roll s6 y6 b6 g6 p3 w3",
            ("take w green", "take p pink"),
            "A 3 is too low for this box, and loses an extra die for good.",
        ),
        (
            "cubed",
            "brown 1",
            "roll y6 t6 b6 n4 p4 w6",
            ("take p pink half", "take n brown 7"),
            "This skips 5 brown boxes, and so loses",
        ),
    ],
)
def test_the_sequels_have_causes_of_their_own(game, sheet, throw, moves, start):
    position = set_up(sheet, throw, game)
    assert explain(position, ranked(position, *moves))[1].startswith(start)


def test_a_bonus_that_both_moves_earn_is_no_reason():
    position = set_up("green 3, purple 1 2 3 4", "roll y6 b6 g6 o6 p6 w6")
    for moves in (["take g green", "take p purple"], ["take p purple", "take g green"]):
        assert "extra die" not in explain(position, ranked(position, *moves))[1]


def test_a_tie_is_never_told_as_a_loss_and_shows_no_habit():
    position = set_up("extras 1", "roll y1 b1 g5 o6 p1 w1; take o orange")
    advice = ranked(position, "done", "extra g green", gap=NEAR_TIE / 2)
    assert explain(position, advice) == [
        "All moves here are about equally good.",
        "It is about as good as the best move.",
    ]
    assert not any(habits_shown(position, advice, option.move) for option in advice.options)


def for_the_win(best, other):
    """Each move is given with the two seats' expected totals, and has 5 points less chance."""
    sheets = "green 1; sheet: purple 1 2 3 4 6 2"
    position = set_up(sheets, "roll y6 b6 g2 o4 p3 w6", players=("Ada", "Bo"))
    options = tuple(
        Option(parse_event(move), own, chance, (Standing(own, chance), Standing(bo, 1 - chance)))
        for (move, own, bo), chance in zip((best, other), (0.55, 0.5), strict=True)
    )
    advice = Advice(WIN, options, exact=False, line=(options[0].move,))
    return explain(position, advice, names=("Ada", "Bo {x}"))


def test_a_reason_can_be_about_another_player():
    assert for_the_win(("take g green", 280, 270), ("take o orange", 282, 279)) == [
        "It keeps the purple 3 off the platter, where it would give Bo {x} a fox.",
        "This leaves Bo {x} the purple 3 for a fox. That gives Bo {x} about 9 points more.",
    ]


def test_a_better_chance_with_fewer_points_is_told_as_such():
    assert for_the_win(("take g green", 280, 270), ("take o orange", 284, 270)) == [
        "It reaches your aim most often, which counts for more than the average.",
        "This averages 4 points more than the best move, but reaches your aim less often.",
    ]


def test_a_forced_move_and_no_move():
    position = parse_record("format: 1\nroll y1 b1 g1 o6 p1 w1\ntake o orange").position
    assert explain(position, advise(position)) == ["This is the only move."]
    start = Position.start(Table(rules=GAMES["clever"]))
    assert explain(start, advise(start)) == []
