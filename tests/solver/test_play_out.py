"""Moves that are played to the end, from Python and from the command line."""

import json

import pytest

from outfox_cli.main import main
from outfox_engine import parse_record
from outfox_solver.adviser import advise, last_of
from outfox_solver.play_out import play_out
from outfox_solver.played_out import bands_for

RECORD = "format: 1\nroll y3 b1 g1 o6 p1 w4\n"
POSITION = parse_record(RECORD).position


def test_the_means_bear_out_the_hint_and_every_game_is_in_the_picture():
    best, *_others, worst = advise(POSITION).options
    results = first, last = last_of(play_out(POSITION, [best.move, worst.move], games=600))
    assert first.mean == pytest.approx(best.expected, abs=5)
    assert last.gap == pytest.approx(best.expected - worst.expected, rel=0.2)
    assert (first.is_clearly_behind, last.is_clearly_behind) == (False, True)
    bands = bands_for(results, 30)
    assert len(bands) <= 31
    assert [sum(each.counts_in(bands)) for each in results] == [600, 600]


def test_the_command_compares_the_moves_that_it_is_given(tmp_path, capsys):
    (path := tmp_path / "game.outfox").write_text(RECORD)
    moves = ["--move", "take b blue", "--move", "Take O orange"]
    assert main(["playout", "--json", "--games", "50", *moves, str(path)]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert [each["move"] for each in answer["moves"]] == ["take b blue", "take o orange"]
    assert {sum(each["totals"].values()) for each in answer["moves"]} == {answer["games"]} == {50}
    assert main(["playout", "--games", "50", str(path)]) == 0
    assert capsys.readouterr().out.count("±") == 5


@pytest.mark.parametrize("move", ["take g blue", "roll y1", "fly"])
def test_a_move_that_is_not_open_is_refused_with_the_reason(move, tmp_path, capsys):
    (path := tmp_path / "game.outfox").write_text(RECORD)
    assert main(["playout", "--move", move, str(path)]) == 1
    assert f":2: --move {move!r}: " in capsys.readouterr().err
