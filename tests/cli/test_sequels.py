"""The commands on records of the sequels. Nothing here depends on which move the adviser likes."""

import io
import json
import sys
from pathlib import Path

import pytest

from outfox_cli.main import main
from outfox_solver import adviser, machine

TWICE = """format: 2
game: twice
start: round 3 turn 1
sheet: yellow r1c2 r2c1 r2c1, blue 9 7, green 2 12, pink 5, returns 1

roll s4 y1 b3 g4 p6 w3
take s silver r4c4
cross silver r1c3
"""
CUBED = """format: 2
game: cubed
start: round 3 turn 2
sheet: yellow r1c5, blue left 6 right 8 9, brown 1 4, pink 2 half 3, jokers five any

roll y6 t1 b2 n1 p5 w4
platter t b n
fields w y p
take t turquoise r1c1
"""
RECORDS = pytest.mark.parametrize("record", [TWICE, CUBED], ids=["twice", "cubed"])


@pytest.fixture
def outfox(capsys, monkeypatch):
    def run(command, text):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        assert main(command.split()) == 0
        out = capsys.readouterr().out
        return json.loads(out) if "--json" in command or command == "bot" else out

    return run


def test_the_sheet_of_clever_cubed_shows_all_that_a_move_depends_on(outfox):
    text = outfox("replay -", CUBED)
    assert "|   1   2   3   4   X [6]" in text
    assert "6 <7>   8   9" in text
    assert "|  X  -  -  X  2  6" in text
    assert "jokers 2 (5 any)" in text
    assert "white 4 on I, yellow 6 on II, pink 5 on III" in text
    assert "Owed:    a turquoise cross on a 1" in text
    assert "lays the other dice" in outfox("replay -", CUBED.partition("fields")[0])


@RECORDS
def test_hint_and_bot_rank_every_legal_move(outfox, record):
    hint, legal = outfox("hint --json -", record), outfox("replay --json -", record)["legal"]
    assert sorted(option["move"] for option in hint["options"]) == legal
    assert outfox("bot", f"{record}go\n") == hint
    text = outfox("hint -", record)
    assert all(f"  {move}  " in text for move in legal)


@pytest.mark.slow
def test_the_planner_leads_a_hint_where_the_adviser_can_only_estimate(outfox, monkeypatch):
    monkeypatch.setattr(machine, "FINISH_SLICE", 100)
    monkeypatch.setattr(machine, "WIDEST_FINISH", 200)
    monkeypatch.setattr(adviser, "_kept", {})
    record = (Path(__file__).parents[1] / "data" / "wide-finish.outfox").read_text()
    hint, plan = outfox("hint --json -", record), outfox("solve --json -", record)
    assert hint["proven"]
    assert hint["options"][0] == {"move": plan["line"][0], "expected": plan["total"]}
    totals = [option["expected"] for option in hint["options"]]
    assert totals == sorted(totals, reverse=True)
    text = outfox("hint -", record)
    assert text.count("an estimate") == len(totals) - 1
    assert f"Proven best finish: {', '.join(plan['line'])}" in text


@RECORDS
def test_a_review_has_each_decision(outfox, record):
    [player] = outfox("review --json -", record)["players"]
    lines = record.splitlines()
    assert player["decisions"][-1]["line"] == len(lines)
    assert all(lines[each["line"] - 1] == each["played"] for each in player["decisions"])
    assert player["start"] + player["luck"] - player["lost"] == pytest.approx(player["total"])


@RECORDS
def test_a_forecast_has_the_games_colours_and_six_foxes(outfox, record):
    heading = outfox("forecast --json -", record)
    [scores] = outfox("replay --json -", record)["scores"]
    assert [*heading["areas"]] == [*scores][:5]
    assert [*heading["fox_chances"]] == [*heading["areas"], "rerolls"]
    assert (
        ("crosses" in heading) == ("crossed:" in outfox("forecast -", record)) == (record is TWICE)
    )
