"""The sequels' reasons, held to the engine. No test here depends on what the adviser prefers."""

import random
from itertools import permutations

import pytest
from reason_claims import GOING_ON, Side, check, claims_checked
from sequel_claims import CHECKS

from outfox_engine import GAMES, Record, Table, parse_event, parse_record, seeded_event
from outfox_solver.adviser import Advice, Option
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.choice import Choice
from outfox_solver.coach.grades import Kind
from outfox_solver.coach.reasons import CONTRASTS, explain
from outfox_solver.coach.review import review_seat
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game

SEQUELS = "twice", "cubed"
_MOVES_COMPARED = 3
RARE_DECISIONS = [
    ("twice", 3, "pink 1 1, rerolls 5", "roll s1 y1 b1 g1 p2 w1"),
    ("twice", 6, "returns 2", "roll s1 y2 b6 g6 p6 w6; pass; roll s1 y2 b3 g4 p6 w1; take p pink"),
    ("twice", 3, "blue 3, pink 1 1, returns 1", "roll s1 y1 b1 g5 p1 w6; take g green"),
    ("cubed", 3, "jokers five any", "roll y1 t2 b2 n2 p3 w2"),
    ("cubed", 3, "pink 1", "roll y2 t3 b4 n2 p2 w6; take p pink half; roll y2 t3 b4 n2 w6"),
    ("cubed", 3, "blue right 8 9", "roll y2 t3 b4 n2 p2 w6"),
]


def set_up(game, number, sheet, lines, turn=1):
    start = f"round {number} turn {turn}"
    text = f"format: 2; game: {game}; start: {start}; sheet: {sheet}; {lines}"
    return parse_record(text.replace("; ", "\n")).position


def random_decisions(table, seed):
    rng, record = random.Random(seed), Record.new("ABCD"[: table.sheets], table=table)
    while not (position := record.position).over:
        moves = position.legal_moves()
        if len(moves) > 1:
            yield record
        record = record.play(rng.choice(moves) if moves else seeded_event(seed, position))


def with_random_line(position, move, rng):
    """The move as the coach sees it, and as the checks do."""
    line, end = (move,), position.after(move)
    while end.phase in GOING_ON:
        line += (rng.choice(end.legal_moves()),)
        end = end.after(line[-1])
    advice = Advice(POINTS, (Option(move, 0, plan=line),), exact=False, line=line)
    return Choice(position, advice.options[0]), Side(position, advice, move)


def contrasts_checked(position, moves, rng):
    sides = [with_random_line(position, move, rng) for move in moves]
    for (better, a), (worse, b) in permutations(sides, 2):
        for contrast in (each for find in CONTRASTS for each in find(better, worse)):
            for text, *pair in ((contrast.of_better, a, b), (contrast.of_worse, b, a)):
                if text:
                    yield check(text.removesuffix("."), *pair)


@pytest.mark.slow
def test_every_contrast_is_true_of_any_two_lines_and_every_kind_is_tried():
    rng, seen = random.Random(1), set()
    for game in SEQUELS:
        for players in (1, 1, 2, 4):
            for record in random_decisions(Table(players, rules=GAMES[game]), str(rng.random())):
                moves = record.position.legal_moves()
                sample = rng.sample(moves, min(len(moves), _MOVES_COMPARED))
                seen.update(contrasts_checked(record.position, sample, rng))
    for position in (set_up(*each) for each in RARE_DECISIONS):
        moves = [move for move in position.legal_moves() if move.die is not position.rules.wild]
        seen.update(contrasts_checked(position, moves[-14:], rng))
    assert {claim for claim in set(CHECKS) - seen if "on average" not in claim} == {
        "Comes to the same mark as <other>"
    }


@pytest.mark.parametrize("game", SEQUELS)
@pytest.mark.slow
def test_whole_reasons_are_true(game):
    decisions = list(random_decisions(Table(rules=GAMES[game]), "whole"))
    narrow = [record for record in decisions[::3] if record.position.sheet.extras <= 1]
    seen = {claim for record in narrow for claim in claims_checked(record)}
    assert any("<where>" in claim for claim in seen)


def ranked(position, *moves, gap=5):
    moves = [parse_event(move, position.rules) for move in moves]
    options = (Option(move, 300.0 - gap * rank, None) for rank, move in enumerate(moves))
    return Advice(POINTS, tuple(options), exact=False, line=(moves[0],))


@pytest.mark.parametrize(
    ("set_up_as", "moves", "ending"),
    [
        (
            ("twice", 3, "green 12", "roll s6 y6 b6 g5 p5 w5"),
            ("take p pink", "take g green"),
            "It closes a green pair with a 5, but a lower number is better second.",
        ),
        (
            ("twice", 3, "pink 6 6 6 6", "roll s6 y6 b6 g6 p3 w3"),
            ("take w green", "take p pink"),
            "A 3 is too low for this pink box, so it loses an extra die for good.",
        ),
        (
            ("cubed", 3, "brown 1", "roll y6 t6 b6 n4 p4 w6"),
            ("take p pink half", "take n brown 7"),
            "It skips 5 brown boxes, which are then gone for good.",
        ),
    ],
)
def test_the_weightiest_contrast_is_told(set_up_as, moves, ending):
    position = set_up(*set_up_as)
    assert explain(position, ranked(position, *moves))[1].endswith(ending)


def test_a_pick_that_keeps_dice_is_not_said_to_need_a_return():
    position = set_up("twice", 6, "returns 3", "roll s1 y2 b3 g4 p5 w6")
    reasons = explain(position, ranked(position, "take s silver r1c1", "take g green"))
    assert not any("a return" in reason for reason in reasons)


def test_numbers_that_halve_alike_are_one_mark():
    position = set_up("cubed", 3, "jokers any", "roll y1 t1 b1 n1 p1 w1")
    moves = "take p pink half joker 5", "take p pink half joker 6"
    reason = explain(position, ranked(position, *moves, gap=0))[1]
    assert reason == "Comes to the same mark as the first move."


@pytest.mark.parametrize("game", SEQUELS)
@pytest.mark.slow
def test_a_review_adds_up(game):
    record = play_game("review", [Level.BEGINNER], GAMES[game])
    review = review_seat(record, 0)
    assert review.total == record.position.sheet.score().total
    assert review.start + review.luck - review.lost == pytest.approx(review.total)
    assert review.summary.endswith(".")
    assert all(verdict.lost >= 0 for verdict in review.verdicts)


def test_returns_and_jokers_are_kinds_of_decision():
    returning, picking = (set_up(*RARE_DECISIONS[index]) for index in (1, 3))
    assert Kind.of(returning, *returning.legal_moves()[:2]) is Kind.RETURN
    plain, *_ = moves = picking.legal_moves()
    joker = next(move for move in moves if move.joker)
    assert Kind.of(picking, plain, joker) is Kind.of(picking, joker, plain) is Kind.JOKER
    assert Kind.of(picking, joker, joker) is Kind.FIRST_PICK
