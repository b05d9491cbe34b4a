"""`outfox solve` and `outfox puzzles`."""

import json
from pathlib import Path

import pytest

from outfox_cli.main import main
from outfox_engine import parse_event, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_solver.puzzles.pack import parse_puzzle

DATA = Path(__file__).parents[1] / "data"
FINISH, OPEN_DICE = (
    json.loads((DATA / name).read_text().splitlines()[0])
    for name in ("finishes.jsonl", "open-dice.jsonl")
)
TWICE = "format: 2\ngame: twice\nroll s4 y1 b3 g4 p6 w3"
CUBED = """format: 2
game: cubed
start: round 3 turn 1
sheet: brown 5, jokers six

roll y1 t1 b2 n1 p1 w1
"""


@pytest.fixture
def solve(tmp_path, capsys):
    def solve(text, *flags):
        (tmp_path / "game.outfox").write_text(text)
        status = main(["solve", *flags, str(tmp_path / "game.outfox")])
        out = capsys.readouterr().out
        return status, json.loads(out) if "--json" in flags else out

    return solve


def played(text, line):
    return parse_record(text).play(*map(parse_event, line)).position


def test_the_best_finish(solve):
    status, answer = solve(FINISH["record"], "--json")
    assert (status, answer["total"], answer["proven"]) == (0, FINISH["best_total"], True)
    assert played(FINISH["record"], answer["line"]).sheet.score().total == answer["total"]
    assert f"Total {answer['total']} (proven" in solve(FINISH["record"])[1]
    assert "not proven" in solve(FINISH["record"], "--limit", "0")[1]


def test_goals(solve):
    _, answer = solve(FINISH["record"], "--json", "--goal", "fox")
    assert played(FINISH["record"], answer["line"]).sheet.foxes > 0
    out_of_reach = solve(FINISH["record"], "--json", "--goal", "purple-11")
    assert out_of_reach == (0, {"line": None, "proven": True})
    first_throw = "format: 1\nroll y1 b2 g3 o4 p5 w6"
    assert "proven out of reach before the next throw" in solve(first_throw, "--goal", "fox")[1]


def test_a_sequel_has_lines_and_goals_of_its_own(solve):
    _, answer = solve(TWICE, "--json")
    assert (answer["total"], answer["proven"]) == (9, True)
    assert [move.split()[:-1] for move in answer["line"]] == [
        ["take", "s", "silver"],
        ["cross", "silver"],
    ]
    assert "proven out of reach before the next throw" in solve(TWICE, "--goal", "return")[1]


def test_a_line_of_clever_cubed_names_its_joker(solve):
    _, answer = solve(CUBED, "--json", "--goal", "brown-6")
    assert answer["proven"]
    assert answer["line"][0].endswith("brown 6 joker 6")
    _, hurried = solve(CUBED, "--json", "--limit", "0")
    assert (hurried["proven"], hurried["bound"]) == (False, None)


def test_open_dice_come_from_the_header_or_the_seed(solve):
    record = parse_record(OPEN_DICE["record"])
    for text in (str(record), str(record._replace(headers=(), seed=OPEN_DICE["seed"]))):
        assert f"Total {OPEN_DICE['best_total']} (proven" in solve(text, "--open-dice")[1]


@pytest.mark.parametrize(
    ("text", "flags", "reason"),
    [
        ("format: 1", (), "No decision is open"),
        (OPEN_DICE["record"], ("--goal", "fox"), "No decision is open"),
        (FINISH["record"], ("--open-dice",), "Open dice need"),
        (OPEN_DICE["record"].replace("throws-2", "other"), ("--open-dice",), "throws-2"),
        (TWICE, ("--open-dice",), "not for Twice as Clever"),
        (TWICE, ("--goal", "purple-11"), "has no goal purple-11. Its goals are fox, reroll"),
    ],
    ids=["unstarted", "dice to fall", "no throws", "bad throws", "sequel", "another's goal"],
)
def test_a_record_that_does_not_suit_is_an_error(solve, text, flags, reason):
    status, answer = solve(text, "--json", *flags)
    assert status == 1
    assert reason in answer["error"]


def test_making_a_pack(tmp_path, capsys):
    assert main(["puzzles", "--out", str(tmp_path / "no" / "pack.jsonl")]) == 1
    assert "cannot write" in capsys.readouterr().err
    assert main(["puzzles", "--count", "1", "--out", str(tmp_path / "pack.jsonl")]) == 0
    assert parse_puzzle((tmp_path / "pack.jsonl").read_text(), FIRST_GAME).line
