"""Run a relay that carries the messages of games on several devices, or check others."""

import argparse
import asyncio
import re
import secrets
import sys
from contextlib import suppress
from datetime import timedelta
from ipaddress import ip_address
from pathlib import Path

from outfox_cli.files import printable
from outfox_cli.serve import add_port_argument
from outfox_web.live.invitation import KIND, parse_relays

_DEFAULT_PORT = 7777
_MOST_SUBSCRIPTIONS = 50
_MOST_MESSAGES_PER_MINUTE = 3_000
"""For each connection. A device that plays for computers at the swiftest pace stays below it."""
_RELAY_LIST = re.compile(r'<meta name="outfox-relays" content="([^"]*)"')
_PATIENCE = timedelta(seconds=9)
_LETTER_BYTES = 3_000
"""Written in hexadecimal, that is longer than a player's letter at the end of a game."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_argument(parser, _DEFAULT_PORT)
    parser.add_argument(
        "--address", type=ip_address, default="127.0.0.1", help="to listen on; default: %(default)s"
    )
    parser.add_argument(
        "--store", type=Path, metavar="FOLDER", help="keeps the messages over a restart"
    )
    parser.add_argument(
        "--check",
        nargs="+",
        type=_relays_named_by,
        metavar="SITE",
        help="runs no relay, but writes a message to each one that a built site lists and reads it "
        "back; also takes the addresses of relays",
    )


def _relays_named_by(text: str) -> tuple[str, ...]:
    with suppress(ValueError):
        if relays := parse_relays(text):
            return relays
    try:
        listed = _RELAY_LIST.search(Path(text, "index.html").read_text(encoding="utf-8"))
        if relays := parse_relays(listed[1] if listed else ""):
            return relays
        reason = "lists no relay"
    except OSError:
        reason = "is neither a built site nor the address of a relay"
    except ValueError as error:
        reason = f"has a faulty list: {error}"
    raise argparse.ArgumentTypeError(printable(f"{text} {reason}"))


def run(args: argparse.Namespace) -> int:
    try:
        from nostr_sdk import NostrSdkError
    except ImportError:
        print('A relay needs Outfox installed with its extra "relay".', file=sys.stderr)
        return 1
    if args.check:
        return asyncio.run(_check_all([*dict.fromkeys(a for each in args.check for a in each)]))
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(str(args.address), args.port, args.store))
    except NostrSdkError as error:
        print(f"The relay cannot start: {error}", file=sys.stderr)
        return 1
    return 0


async def _serve(address: str, port: int, store: Path | None) -> None:
    from nostr_sdk import LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop

    # The library calls the store from threads of its own, which have no event loop.
    uniffi_set_event_loop(asyncio.get_running_loop())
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


async def _check_all(addresses: list[str]) -> int:
    faults = await asyncio.gather(*map(_fault_of, addresses))
    for address, fault in zip(addresses, faults, strict=True):
        print(f"{address}: {printable(fault or 'works')}")
    return int(any(faults))


async def _fault_of(address: str) -> str | None:
    """One connection writes as a player would, and another reads as their friend would."""
    from nostr_sdk import Client, EventBuilder, Filter, Keys, Kind, NostrSdkError, RelayUrl, Tag

    topic, clients = secrets.token_hex(32), (Client(), Client())
    content = secrets.token_hex(_LETTER_BYTES)
    letter = EventBuilder(Kind(KIND), content).tags([Tag.identifier(topic)])
    event, fault = letter.finalize(Keys.generate()), "cannot be reached"
    try:
        url, relays = RelayUrl.parse(address), []
        for client in clients:
            await client.add_relay(url)
            relays.append(await client.relay(url))
            await relays[-1].try_connect(_PATIENCE)
        writer, reader = relays
        fault = "does not take the message"
        await writer.send_event(event, ok_timeout=_PATIENCE)
        fault = "takes the message, but does not give it back"
        found = await reader.fetch_events(Filter().kind(Kind(KIND)).identifier(topic), _PATIENCE)
    except NostrSdkError as error:
        return f"{fault} ({error})"
    finally:
        for client in clients:
            await client.shutdown()
    return None if any(each.id() == event.id() for each in found) else fault
