"""Ctrl+C, a full disk and closed standard streams end a command plainly."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest
from ortools.sat.python import cp_model_helper

from outfox_cli.main import main

ROOT = Path(__file__).parents[2]
PACKAGES = os.pathsep.join(str(ROOT / folder) for folder in ("engine", "solver", "web", "cli"))
needs_full_disk = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


def in_shell(arguments, stdin="format: 1"):
    result = subprocess.run(
        ["sh", "-c", f'"$0" -m outfox_cli {arguments}', sys.executable],
        input=stdin,
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": PACKAGES},
        check=False,
    )
    return result.returncode, result.stdout, result.stderr


@needs_full_disk
def test_a_full_disk_gives_one_line_and_python_adds_none_as_it_exits():
    status, _out, errors = in_shell("replay - >/dev/full")
    assert (status, len(errors.splitlines())) == (1, 1)
    assert "No space left" in errors


@pytest.fixture
def without(monkeypatch, tmp_path):
    """Runs a command with None for one standard stream, as Python has it for a closed one."""

    def run(closed, command, stdin="format: 1"):
        (tmp_path / "stdin").write_text(stdin)
        with ExitStack() as files, monkeypatch.context() as patch:
            for name in ("stdin", "stdout", "stderr"):
                file = files.enter_context((tmp_path / name).open("a+"))
                file.seek(0)
                patch.setattr(sys, name, None if name == closed else file)
            status = main(command.split())
            getattr(sys, closed).close()
        return status, *((tmp_path / name).read_text() for name in ("stdout", "stderr"))

    return run


@pytest.mark.parametrize(
    ("closed", "command", "reason"),
    [
        ("stdout", "replay -", "cannot read or write a standard stream"),
        ("stdin", "replay -", "-:1: Cannot read"),
        ("stdin", "bot", "cannot read or write a standard stream"),
    ],
)
def test_a_closed_stream_gives_one_line(without, closed, command, reason):
    status, _out, errors = without(closed, command)
    assert (status, len(errors.splitlines())) == (1, 1)
    assert reason in errors


def test_without_standard_error_the_output_is_still_json(without):
    status, out, _errors = without("stderr", "replay --json -", stdin="nonsense")
    assert (status, json.loads(out)["line"]) == (1, 1)


def test_ctrl_c_during_a_solve_ends_the_whole_batch(monkeypatch, tmp_path, capsys):
    class Interrupted(cp_model_helper.SolveWrapper):
        """Presses Ctrl+C from within the solver, as its search begins."""

        def set_parameters(self, parameters):
            parameters.log_search_progress, parameters.log_to_stdout = True, False
            super().set_parameters(parameters)
            self.add_log_callback(press_once_searching)

    def press_once_searching(line):
        if line.startswith("Starting search") and not pressed:
            pressed.append(line)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    pressed = []
    monkeypatch.setattr(cp_model_helper, "SolveWrapper", Interrupted)
    case = json.loads((ROOT / "tests/data/open-dice.jsonl").read_text().splitlines()[0])
    (game := tmp_path / "game.outfox").write_text(case["record"])
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # A CI shell may ignore it.
    try:
        status = main(["solve", "--json", "--open-dice", str(game), str(game)])
    finally:
        signal.signal(signal.SIGINT, handler)
    assert (status, capsys.readouterr().out) == (130, "")
