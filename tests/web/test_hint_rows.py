"""The rows that a hint shows of the adviser's answer."""

import pytest

from outfox_engine import parse_event
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.page.advice import Lead, hint_rows

MOVES = [parse_event(line) for line in ("take g green", "take o orange", "reroll", "take p purple")]


def advice_of(*expected, exact=False, reasons=()):
    return AdviceResult(tuple(map(RatedMove, MOVES, expected)), exact, (), 0.5, reasons)


@pytest.mark.parametrize(
    ("advice", "shown"),
    [
        (
            advice_of(290, 288.5, 280, 270),
            [("290.0", "best"), ("288.5", "−1.5"), ("280.0", "−10.0")],
        ),
        (advice_of(290, 289.7, 289.4), [("290.0", "tie"), ("289.7", "tie"), ("289.4", "−0.6")]),
        (advice_of(290, 290, 289, exact=True), [("290", "tie"), ("290", "tie"), ("289", "−1")]),
        (advice_of(290), [("290.0", "only move")]),
    ],
)
def test_a_hint_shows_the_best_three_and_calls_near_ties_ties(advice, shown):
    assert [(row.score, row.standing) for row in hint_rows(advice)] == shown


def test_a_proven_move_leads_the_hint_and_reasons_stay_with_their_moves():
    advice = advice_of(290, 290, 289, exact=True, reasons=("Because.",))
    rows = hint_rows(advice, Lead(MOVES[1], "Proven"))
    assert [(str(row.move), row.standing, row.reason) for row in rows[:2]] == [
        ("take o orange", "Proven", None),
        ("take g green", "tie", "Because."),
    ]
