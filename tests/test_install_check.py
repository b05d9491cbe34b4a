"""`.ci/check-install`, in a shallow clone of a tiny project and with stubs for what it runs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / ".ci/check-install"
STUBS = {
    "pip": """[ "$1" = install ] || exit 0
        git -C "${2#git+file://}" rev-parse --is-shallow-repository >"$SEEN"
        cat web/outfox_web/static/index.html >>"$SEEN" """,
    "outfox": """echo '"move": "take b blue", "played": "take b blue"'""",
}


@pytest.fixture
def check(tmp_path):
    def git(*arguments):
        author = ("-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false")
        subprocess.run(["git", *author, *arguments], cwd=tmp_path / "origin", check=True)

    def check(command):
        files = {
            "origin/.ci/check-install": SCRIPT.read_text(),
            "origin/docs/hosting.md": f"```sh\n{command}\n```",
            "origin/web/outfox_web/static/index.html": '"outfox-relays" content="wss://a.invalid"',
        } | {f"bin/{name}": f"#!/bin/sh\n{text}" for name, text in STUBS.items()}
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
            (tmp_path / name).chmod(0o755)
        git("init", "-q")
        git("add", ".")
        for _ in range(2):
            git("commit", "-qm", "Commit", "--allow-empty")
        git("clone", "-q", "--depth=1", (tmp_path / "origin").as_uri(), "../clone")
        assert (tmp_path / "clone/.git/shallow").exists()
        path = f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"
        return subprocess.run(
            [sys.executable, tmp_path / "clone/.ci/check-install"],
            env=os.environ | {"PATH": path, "SEEN": str(tmp_path / "seen")},
            capture_output=True,
            text=True,
            check=False,
        )

    return check


def test_pip_meets_neither_a_shallow_clone_nor_a_public_relay(check, tmp_path):
    assert check("pip install git+URL").returncode == 0
    seen = (tmp_path / "seen").read_text().splitlines()
    assert seen == ["false", '"outfox-relays" content="ws://127.0.0.1:7777"']


def test_a_command_of_the_manual_that_fails_is_named(check):
    result = check("ls no-such-file")
    assert result.returncode == 1
    assert "This failed:\nls no-such-file" in result.stderr
