import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from outfox_cli.main import main
from outfox_engine.games import FIRST_GAME
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_game

ROOT = Path(__file__).parents[2]
OPENING = "format: 1\nplayer: Ada\x1b[2J\nroll y3 b1 g1 o1 p1 w4\n"
TWICE = b"""format: 2
game: twice
start: round 3 turn 1
sheet: yellow r1c2 r2c1 r2c1, blue 9 7, green 2 12, pink 5, returns 1

roll s4 y1 b3 g4 p6 w3
take s silver r4c4
cross silver r1c3
"""


@pytest.fixture
def outfox(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run


def answers(output):
    return [json.loads(line) for line in output.splitlines()]


def test_replay_answers_each_file_and_goes_on_after_a_bad_one(outfox, tmp_path):
    (bad := tmp_path / "bad.outfox").write_text(OPENING + "take g purple\n")
    (done := tmp_path / "done.outfox").write_text(
        str(record := play_game("cli", [Level.FULL], FIRST_GAME))
    )
    status, out, err = outfox("replay", "--json", bad, tmp_path, "-", done, stdin=OPENING.encode())
    refused, unreadable, opening, finished = answers(out)
    assert status == 1
    assert refused == {"error": "Green can only be marked in its own area", "line": 4}
    assert err.startswith(f"{bad}:4: Green can only")
    assert "Cannot read" in unreadable["error"]
    assert (opening["over"], opening["to_move"], opening["winners"]) == (False, 0, [])
    assert "take w yellow r3c4" in opening["legal"]
    assert finished == {
        "over": True,
        "to_move": None,
        "legal": [],
        "scores": [record.position.sheet.score()._asdict()],
        "winners": [0],
    }


def test_the_sheet_is_readable_and_names_cannot_drive_the_terminal(outfox):
    status, out, _ = outfox("replay", "-", stdin=f"{OPENING}take y yellow r1c1".encode())
    assert status == 0
    assert "Yellow   0 |  X  6  5  -" in out
    assert "Platter: blue 1, green 1, orange 1, purple 1" in out
    assert "\x1b" not in out


def test_replay_answers_for_twice_as_clever(outfox):
    [answer] = answers(outfox("replay", "--json", "-", stdin=TWICE)[1])
    assert answer["legal"] == ["ready", "return b", "return w", "return y"]
    assert answer["scores"] == [
        {"silver": 8, "yellow": 3, "blue": 3, "green": -10, "pink": 5}
        | {"foxes": 0, "fox_points": 0, "total": 9}
    ]
    text = outfox("replay", "-", stdin=TWICE)[1]
    assert "Silver   8 |  X  2  X  4  5  6   Yellow   3 |     (3)       6" in text
    assert "Green  -10 |  2 12 x2  . x3" in text
    assert "returns 1, extra dice 0\n\nRound 3 of 6: Player may return a die" in text


def test_a_hint_does_not_read_the_seed(outfox):
    plain, seeded = (
        outfox("hint", "--json", "-", stdin=OPENING.replace("\n", header, 1).encode())[1]
        for header in ("\n", "\nseed: 7\n")
    )
    assert plain == seeded
    assert len(json.loads(plain)["options"]) == 13
    assert json.loads(plain)["proven"] is False


def test_a_last_turn_hint_is_proven(outfox):
    case = json.loads((ROOT / "tests/data/finishes.jsonl").read_text().splitlines()[0])
    [hint] = answers(outfox("hint", "--json", "-", stdin=case["record"].encode())[1])
    assert hint["proven"] is True
    assert hint["options"][0]["expected"] == case["best_total"]
    assert "Proven best finish: " in outfox("hint", "-", stdin=case["record"].encode())[1]


def test_a_bad_line_changes_nothing_for_the_bot(outfox):
    lines = b"go\n%bgo\nformat: 3\ntake g purple\n# \xff\n%b\n GO \nformat: 1\ngo" % (
        OPENING.encode(),
        b"x" * 2_500_000,
    )
    status, out, _ = outfox("bot", stdin=lines)
    no_game, first, *errors, again, new_game = answers(out)
    assert status == 0
    assert [list(error) for error in (no_game, *errors)] == [["error"]] * 5
    assert first == again
    assert first["options"]
    assert new_game == {"options": [], "proven": False}


def test_the_bot_answers_before_its_input_ends():
    paths = [str(ROOT / folder) for folder in ("engine", "solver", "web", "cli")]
    start = f"import sys; sys.path[:0] = {paths}; import outfox_cli.main as m; m.main(['bot'])"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", start], **pipes) as bot:
        bot.stdin.write(OPENING + "go\n")
        bot.stdin.flush()
        assert json.loads(bot.stdout.readline())["options"]


@pytest.mark.slow
def test_bench_reports_the_mean_of_its_seeds(outfox):
    [figures] = answers(outfox("bench", "--games", 2, "--jobs", 1, "--seed", "s", "--json")[1])
    low, high = sorted(
        play_game(f"s-{n}", [Level.FULL], FIRST_GAME).position.sheet.score().total for n in range(2)
    )
    assert figures["mean"] == (low + high) / 2
    assert figures["standard_error"] == (high - low) / 2
