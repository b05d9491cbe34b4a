"""`outfox relay`, on loopback. The browser tests play whole games through it."""

import asyncio
import re
import shlex
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from pathlib import Path

import pytest
from nostr_sdk import Client, EventBuilder, Filter, Keys, Kind, RelayUrl, ReqTarget, Tag
from public_relay import Relay, on_loopback

from outfox_cli.main import main
from outfox_web.live.invitation import KIND

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")


@contextmanager
def manuals_relay(folder):
    """The manual's command, on a free port. It ends as in a power cut."""
    words = shlex.split(re.search(r"outfox (relay --store .*)", MANUAL)[1], comments=True)
    command = [sys.executable, "-m", "outfox_cli", *words, "--port", "0"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"ws://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        finally:
            process.kill()


async def letters_at(address, after_sending=None):
    client = Client()
    await client.add_relay(RelayUrl.parse(address))
    await client.try_connect(timedelta(seconds=30))
    if after_sending:
        letter = EventBuilder(Kind(KIND), after_sending).tags([Tag.identifier("topic")])
        await client.send_event(letter.finalize(Keys.generate()))
    events = await client.fetch_events(ReqTarget.auto([Filter().kind(Kind(KIND))]))
    await client.shutdown()
    return [event.content() for event in events]


def site_with(folder, *addresses):
    html = f'<meta name="outfox-relays" content="{" ".join(addresses)}">'
    (folder / "index.html").write_text(html, encoding="utf-8")
    return str(folder)


@pytest.mark.slow
def test_a_stored_relay_answers_and_keeps_its_letters_over_a_restart(tmp_path, capsys):
    with manuals_relay(tmp_path) as address:
        assert asyncio.run(letters_at(address, after_sending="a move")) == ["a move"]
    with manuals_relay(tmp_path) as address:
        assert asyncio.run(letters_at(address)) == ["a move"]
        assert main(["relay", "--check", address]) == 0
    assert capsys.readouterr().out == f"{address}: works\n"


def test_the_check_says_of_each_listed_relay_whether_it_works(tmp_path, capsys):
    policies = {
        "works": {},
        "does not give it back": {"stores": False},
        "but does not give it back": {"private_kinds": (KIND,)},
        "does not take the message .*blocked: members only": {"refusal": "blocked: members only"},
    }
    with ExitStack() as stack:
        addresses = [stack.enter_context(on_loopback(Relay(**each))) for each in policies.values()]
        with on_loopback(Relay()) as gone:
            pass
        assert main(["relay", "--check", site_with(tmp_path, *addresses, gone)]) == 1
    lines = capsys.readouterr().out.splitlines()
    for line, address, verdict in zip(
        lines, [*addresses, gone], [*policies, "cannot be reached"], strict=True
    ):
        assert re.match(f"{address}: .*{verdict}", line)


@pytest.mark.parametrize(
    ("listed", "reason"),
    [(None, "neither a built site nor"), ([], "lists no relay"), (["relay"], "has a faulty list")],
)
def test_the_check_refuses_what_names_no_relays(tmp_path, capsys, listed, reason):
    site = str(tmp_path) if listed is None else site_with(tmp_path, *listed)
    with pytest.raises(SystemExit):
        main(["relay", "--check", site])
    assert reason in capsys.readouterr().err


def test_a_port_in_use_gives_a_reason(capsys, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["relay", "--port", port, "--store", str(tmp_path / "letters")]) == 1
    assert capsys.readouterr().err.startswith("The relay cannot start: ")
    assert any((tmp_path / "letters").iterdir())
