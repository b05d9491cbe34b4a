"""Positions and scores from separate implementations of each game's rules."""

import json
from pathlib import Path

import pytest

from outfox_engine import parse_record

ROOT = Path(__file__).parents[2]


def read_cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def scores_of(position):
    return [sheet.score()._asdict() for sheet in position.sheets]


@pytest.mark.parametrize(
    "case",
    [
        *read_cases(ROOT / "tests/data/positions.jsonl"),
        *read_cases(ROOT / "tests/data/twice-positions.jsonl"),
        *read_cases(ROOT / "tests/data/cubed-positions.jsonl"),
    ],
    ids=lambda case: case["case"],
)
def test_position(case):
    position = parse_record(case["record"]).position
    assert position.to_move == case["to_move"]
    assert sorted(map(str, position.legal_moves())) == case["legal"]
    assert scores_of(position) == case["scores"]
