import json

import pytest

from outfox_cli.main import main
from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game


@pytest.fixture(scope="module")
def record():
    return play_game("command", [Level.BEGINNER, Level.GOOD], FIRST_GAME)


def test_json_points_at_the_lines_of_the_file_as_given(record, tmp_path, capsys):
    untidy = str(record).replace("done\n", "DONE\n\n# the next player\n")
    files = {"untidy": untidy, "bad": "format: 1\ndone\n", "empty": "format: 1\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert main(["review", "--json", *(str(tmp_path / name) for name in files)]) == 1
    whole, bad, empty = map(json.loads, capsys.readouterr().out.splitlines())

    lines = untidy.lower().splitlines()
    for player, sheet in zip(whole["players"], record.position.sheets, strict=True):
        assert player["start"] + player["luck"] - player["lost"] == pytest.approx(player["total"])
        assert player["total"] == sheet.score().total
        assert len(player["decisions"]) > 20
        costs = [habit["lost"] for habit in player["habits"]]
        assert costs == sorted(costs, reverse=True)
        assert len(costs) <= 3
        assert sum(costs) <= player["lost"] + 0.01
        assert all(habit["text"] in player["summary"] for habit in player["habits"])
        for decision in player["decisions"]:
            assert lines[decision["line"] - 1] == decision["played"]
            assert decision["lost"] >= 0
            assert decision["played"] != decision["best"] or decision["lost"] == 0
    assert any(player["habits"] for player in whole["players"])
    assert bad["line"] == 2
    (player,) = empty["players"]
    assert (player["total"], player["luck"], player["decisions"]) == (player["start"], 0, [])


def test_text_shows_the_split_and_the_three_costliest_decisions(record, tmp_path, capsys):
    (file := tmp_path / "game.outfox").write_text(str(record))
    assert main(["review", str(file)]) == 0
    first = capsys.readouterr().out.split("Review for Computer 2")[0]
    assert f"{record.position.sheets[0].score().total} final score" in first
    assert [first.count(label) for label in ("Played: ", "Better: ", "Why: ")] == [3, 3, 3]
