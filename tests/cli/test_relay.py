"""`outfox relay`. The browser tests play whole games through it."""

import socket

from outfox_cli.main import main


def test_a_port_in_use_gives_a_reason(capsys, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["relay", "--port", port, "--store", str(tmp_path / "letters")]) == 1
    assert capsys.readouterr().err.startswith("The relay cannot start: ")
    assert any((tmp_path / "letters").iterdir())
