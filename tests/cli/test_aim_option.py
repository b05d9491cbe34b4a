import io
import json
import sys
from pathlib import Path

import pytest

from outfox_cli.main import main

SURE_WIN = (Path(__file__).parents[1] / "data" / "sure-win.outfox").read_text("utf-8")
OPENING = "roll y3 b1 g1 o1 p1 w4\n"


@pytest.fixture
def outfox(capsys, monkeypatch):
    def run(*arguments, stdin):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        assert main(arguments) == 0
        return capsys.readouterr().out

    return run


def test_hint_and_bot_rank_by_the_chance_of_winning(outfox):
    hint = json.loads(outfox("hint", "--json", "--aim", "win", "-", stdin=SURE_WIN))
    assert hint["options"][0] == {"move": "take p purple", "expected": 303, "chance": 1}
    assert hint["aim"] == "win"
    assert json.loads(outfox("bot", "--aim", "win", stdin=SURE_WIN + "\ngo\n")) == hint
    assert "100.0%  303.0  take p purple" in outfox("hint", "--aim", "win", "-", stdin=SURE_WIN)


def test_the_default_stays_in_points(outfox):
    hint = json.loads(outfox("hint", "--json", "-", stdin=SURE_WIN))
    assert hint.keys() == {"options", "proven"}
    assert hint["options"][0].keys() == {"move", "expected"}
    assert hint["options"][0]["expected"] == 318


def test_a_solo_target_gives_chances(outfox):
    hint = json.loads(outfox("hint", "--json", "--aim", "300", "-", stdin="format: 1\n" + OPENING))
    chances = [option["chance"] for option in hint["options"]]
    assert chances == sorted(chances, reverse=True)
    assert 0.3 < chances[0] < 0.8


def test_without_the_other_sheets_it_says_that_it_advises_for_points(outfox):
    record = "format: 1\nown-seat: 1 of 3\n" + OPENING
    hint = json.loads(outfox("hint", "--json", "--aim", "win", "-", stdin=record))
    assert (hint["aim"], "chance" in hint["options"][0]) == ("points", False)
    assert hint["note"] in outfox("hint", "--aim", "win", "-", stdin=record)


def test_a_review_for_the_win_gives_the_chance_lost(outfox):
    opening = "\n".join(SURE_WIN.splitlines()[:30])
    review = json.loads(outfox("review", "--json", "--aim", "win", "-", stdin=opening))
    for player in review["players"]:
        assert player["start"] + player["luck"] - player["lost"] == pytest.approx(player["total"])
        assert player["decisions"]
        for decision in player["decisions"]:
            is_best = decision["played"] == decision["best"]
            assert (decision["chance_lost"], decision["lost"]) == (0, 0) or not is_best
            assert decision["chance_lost"] >= 0 <= decision["lost"]


def test_an_unknown_aim_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["hint", "--aim", "glory", "-"])
    assert "an aim is points, win, or a total" in capsys.readouterr().err
