"""`outfox serve`. The install check in CI runs it for real."""

import argparse
import threading
from urllib.request import urlopen

import pytest

from outfox_cli import serve
from outfox_web.server import SiteServer


def run(*arguments):
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    return serve.run(parser.parse_args(arguments))


def test_modules_and_webassembly_get_the_types_that_browsers_demand(tmp_path):
    with SiteServer(tmp_path, 0) as server:
        for name, expected in {"a.mjs": "text/javascript", "a.wasm": "application/wasm"}.items():
            (tmp_path / name).touch()
            threading.Thread(target=server.handle_request).start()
            with urlopen(server.address + name) as response:
                assert response.headers["Content-Type"] == expected


def test_a_busy_port_is_explained(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(serve, "built_site", lambda: tmp_path)
    with SiteServer(tmp_path, 0) as other:
        assert run("--port", str(other.server_port)) == 1
    assert "--port" in capsys.readouterr().err


def test_a_missing_site_is_explained(monkeypatch, capsys):
    monkeypatch.setattr(serve, "built_site", lambda: None)
    assert run() == 1
    assert "./build.sh" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["65536", "-1", "http"])
def test_a_port_out_of_range_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        run("--port", port)
    assert "0 to 65535" in capsys.readouterr().err
