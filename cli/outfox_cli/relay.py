"""Run a relay that carries the messages of games on several devices."""

import argparse
import asyncio
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

from outfox_cli.serve import port_number

_DEFAULT_PORT = 7777
_MOST_SUBSCRIPTIONS = 50
_MOST_MESSAGES_PER_MINUTE = 3_000
"""For each connection. A device that plays for computers at the swiftest pace stays below it."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=port_number, default=_DEFAULT_PORT, metavar="N", help="default: %(default)s"
    )
    parser.add_argument(
        "--address", type=ip_address, default="127.0.0.1", help="to listen on; default: %(default)s"
    )
    parser.add_argument(
        "--store", type=Path, metavar="FOLDER", help="keeps the messages over a restart"
    )


def run(args: argparse.Namespace) -> int:
    try:
        from nostr_sdk import NostrSdkError
    except ImportError:
        print('A relay needs Outfox installed with its extra "relay".', file=sys.stderr)
        return 1
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(str(args.address), args.port, args.store))
    except NostrSdkError as error:
        print(f"The relay cannot start: {error}", file=sys.stderr)
        return 1
    return 0


async def _serve(address: str, port: int, store: Path | None) -> None:
    from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit

    limit = RateLimit(max_reqs=_MOST_SUBSCRIPTIONS, notes_per_minute=_MOST_MESSAGES_PER_MINUTE)
    builder = LocalRelayBuilder().addr(address).rate_limit(limit)
    if port:
        builder = builder.port(port)
    if store:
        builder = builder.database(await NostrLmdb.open(str(store)))
    relay = builder.build()
    await relay.run()
    print(f"Relaying at {await relay.url()} (Ctrl+C stops the relay)", flush=True)
    await asyncio.Event().wait()
