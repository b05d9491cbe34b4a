"""The rows that a hint shows of the adviser's answer, and chances in words."""

import pytest
from sample_games import SURE_WIN

from outfox_engine import PASS, Position, parse_event, parse_record
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.page.model.aims import percent
from outfox_web.page.parts.hints.rows import Lead, hint_rows

MOVES = [parse_event(line) for line in ("take p purple", "reroll", "take o orange")]


def shown(*expected, exact=False, lead=None):
    margin = 0 if exact else 0.5
    options = tuple(
        RatedMove(move, total, tied=expected[0] - total <= margin)
        for move, total in zip(MOVES, expected, strict=False)
    )
    rows = hint_rows(Position.start(), AdviceResult(options, exact, (), margin), lead)
    return [(row.score, row.standing) for row in rows]


def test_a_hint_for_points_shows_each_gap_and_calls_near_ties_ties():
    assert shown(290, 288.5, 280) == [("290.0", "best"), ("288.5", "−1.5"), ("280.0", "−10.0")]
    assert shown(290, 289.7, 289.4) == [("290.0", "tie"), ("289.7", "tie"), ("289.4", "−0.6")]
    assert shown(290, 290, 289, exact=True) == [("290", "tie"), ("290", "tie"), ("289", "−1")]
    assert shown(290) == [("290.0", "only move")]


def test_a_move_does_not_tie_with_a_twin_that_has_no_row():
    start = "format: 2\ngame: cubed\nstart: round 3 turn 1\nsheet: jokers four five\n"
    position = parse_record(f"{start}roll y2 t3 b4 n1 p5 w3").position
    twins = [m for m in position.legal_moves() if str(m).startswith("take t") and m.joker][:2]
    options = (*(RatedMove(m, 400, tied=True) for m in twins), RatedMove(PASS, 390))
    rows = hint_rows(position, AdviceResult(options, False, (), 0.5))
    assert [row.standing for row in rows] == ["best", "−10.0"]


def test_a_proven_move_leads_the_hint():
    rows = shown(290, 290, 289, exact=True, lead=Lead((MOVES[1],), "Proven", 290))
    assert rows == [("290", "Proven"), ("290", "tie"), ("289", "−1")]


def test_a_proof_overrules_the_advisers_estimates():
    rows = shown(293.2, 290, 286.4, lead=Lead((MOVES[1],), "Proven", 292))
    assert rows == [("292", "Proven"), ("≈292", ""), ("≈286", "")]


def test_a_chance_is_certain_only_where_no_throw_remains():
    figures = (303, 1.0), (314.3, 0.0), (318, 0.0)
    options = tuple(RatedMove(move, *each) for move, each in zip(MOVES, figures, strict=True))
    rows = hint_rows(SURE_WIN.position, AdviceResult(options, False, (), 1, aim="win"))
    assert [(row.chance, row.score, row.standing) for row in rows] == [
        ("100%", "303 pts", ""),
        ("<1%", "314 pts", ""),
        ("0%", "318 pts", "most points"),
    ]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "<1%"), (1 - 0.99, "<1%"), (0.012, "1%"), (0.545, "55%"), (0.99, ">99%"), (1, ">99%")],
)
def test_an_estimate_never_reads_as_certain(chance, text):
    assert percent(chance) == text
