"""Holds the compiled advisers of the sequels, which are measured, to those that ship."""

import pytest
from twin_games import assert_same_advice, assert_same_chances

from outfox_engine import GAMES, Table

pytestmark = pytest.mark.parametrize("rules", [GAMES["twice"], GAMES["cubed"]], ids=str)


@pytest.mark.parametrize(("players", "count"), [(1, 2), (3, 1)])
def test_the_same_moves_with_the_same_values(rules, players, count):
    assert_same_advice(Table(players, rules=rules), [f"twin-{number}" for number in range(count)])


@pytest.mark.parametrize("players", [1, 2])
def test_the_same_moves_and_chances_for_an_aim(rules, players):
    aim = rules.grades[-1][0] if players == 1 else "win"
    assert_same_chances(Table(players, rules=rules), aim, ["aim-0"])
