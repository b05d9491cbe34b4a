"""Positions and scores from separate implementations of each game's rules."""

import json
from pathlib import Path

import pytest

from outfox_engine import parse_record

ROOT = Path(__file__).parents[2]
PEER_GAMES = ROOT.parent / "shared" / "games"
"""Other programs' games are not ours to copy, so they are tested only where they lie beside us."""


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


@pytest.mark.skipif(not PEER_GAMES.exists(), reason="the other programs' games are not at hand")
@pytest.mark.parametrize("name", ["peer", "twice-peer", "cubed-peer"])
def test_games_scored_by_other_programs(name):
    for case in read_cases(PEER_GAMES / f"{name}-solo.jsonl"):
        position = parse_record(case["record"]).position
        assert position.over
        assert scores_of(position) == case["scores"]
