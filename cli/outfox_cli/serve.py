"""Serve the game to the browser on this computer."""

import argparse
import sys
from contextlib import suppress

from outfox_web.server import SiteServer, built_site

# The browser keeps saved games by address, so the port must not change by itself.
_DEFAULT_PORT = 8000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_argument(parser, _DEFAULT_PORT)


def run(args: argparse.Namespace) -> int:
    if (site := built_site()) is None:
        print("The site is not built yet. Run ./build.sh first.", file=sys.stderr)
        return 1
    try:
        server = SiteServer(site, args.port)
    except OSError as error:
        reason = error.strerror
        print(f"Cannot use port {args.port}: {reason}. Choose one with --port.", file=sys.stderr)
        return 1
    with server, suppress(KeyboardInterrupt):
        print(f"Play at {server.address} (Ctrl+C stops the server)", flush=True)
        server.serve_forever()
    return 0


def add_port_argument(parser: argparse.ArgumentParser, default: int) -> None:
    def port(text: str) -> int:
        if not (text.isdecimal() and int(text) < 2**16):
            raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
        return int(text)

    about = "default: %(default)s; 0 takes any free port"
    parser.add_argument("--port", type=port, default=default, metavar="N", help=about)
