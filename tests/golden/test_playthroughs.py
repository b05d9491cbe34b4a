"""The first game keeps its records, its seeded dice, its advice and its weights."""

from hashlib import sha256
from importlib import resources

import pytest
from playthroughs import FOLDER, TABLES, playthrough

from outfox_engine import parse_record


@pytest.mark.parametrize("name", TABLES)
def test_the_same_seed_gives_the_same_game_and_advice(name):
    golden = (FOLDER / f"{name}.outfox").read_text(encoding="utf-8")
    assert playthrough(name).splitlines() == golden.splitlines()
    without_comments = [line for line in golden.splitlines() if not line.startswith("#")]
    assert str(parse_record(golden)).splitlines() == without_comments


@pytest.mark.parametrize(
    ("name", "digest"), [("solo", "02ffe8943ef1a60d"), ("table", "2b9809082b432a29")]
)
def test_the_weights_are_those_that_the_manual_measures(name, digest):
    weights = resources.files("outfox_solver") / "weights" / f"{name}.bin"
    assert sha256(weights.read_bytes()).hexdigest().startswith(digest)
