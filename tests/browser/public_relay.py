"""A Nostr relay that can behave as the public ones say they do. It checks no signature.

`Relay.dial` connects to it within an event loop, and `on_loopback` serves it to a browser.
"""

import asyncio
import json
import threading
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256

from wsproto import ConnectionType, WSConnection, events

from outfox_web.storage.formats import compact

_LATENCY_SECONDS = 0.05
_BAN_SECONDS = 3600


@dataclass(frozen=True)
class Policy:
    private_kinds: tuple = ()
    """Served only to an author who has signed in, as NIP-78 asks."""
    demands_sign_in: bool = False
    """Whether a request for a private kind is refused, or answered with nothing."""
    events_per_minute: int | None = None
    """For each address. Ten refusals in a row bring a ban, as at relay.damus.io."""
    refusal: str | None = None
    """The answer to every event."""
    stores: bool = True
    forwards: bool = True
    largest_event: int = 65_536
    largest_frame: int = 131_072
    """It hangs up on more."""
    seconds_ahead: int = 900
    seconds_behind: int = 3 * 365 * 86_400
    silent_after: float | None = None
    """Each connection dies after so many seconds, and gives no sign of it."""


@dataclass
class _Address:
    taken: list = field(default_factory=list)
    refusals: int = 0
    banned_until: float = 0


class Relay:
    def __init__(self, clock=time.time, **policy):
        self.policy, self.clock, self.is_up = Policy(**policy), clock, True
        self.events, self.clients, self.heard = {}, [], Counter()
        self.dials = self.bans = self.refusals = 0
        self._addresses = defaultdict(_Address)

    def dial(self, address="home"):
        return _Socket(self, address)

    def crash(self):
        """It forgets everything, and stays down until `is_up` is set."""
        self.events, self.is_up = {}, False
        for client in list(self.clients):
            client.hang_up()

    def fall_silent(self):
        """The connections that are open die without a sign."""
        for client in self.clients:
            client.dies = 0

    def _verdict(self, event, client):
        policy, now, address = self.policy, self.clock(), self._addresses[client.address]
        signed = [0, *(event[key] for key in ("pubkey", "created_at", "kind", "tags", "content"))]
        assert event["id"] == sha256(compact(signed).encode()).hexdigest()
        if len(compact(event)) > policy.largest_event:
            return "invalid: event too large"
        if event["created_at"] > now + policy.seconds_ahead:
            return "invalid: created_at too late"
        if event["created_at"] < now - policy.seconds_behind:
            return "invalid: created_at too early"
        if now < address.banned_until:
            return "banned: too many rate-limit violations"
        address.taken = [each for each in address.taken if each > now - 60]
        if policy.events_per_minute is not None and len(address.taken) >= policy.events_per_minute:
            address.refusals += 1
            if address.refusals >= 10:
                address.banned_until, self.bans = now + _BAN_SECONDS, self.bans + 1
            return "rate-limited: you are noting too much"
        address.taken.append(now)
        address.refusals = 0
        return policy.refusal

    def take(self, event, client):
        slot = event["kind"], event["tags"][0][1], event["pubkey"]
        refusal, held = self._verdict(event, client), self.events.get(slot)
        self.refusals += bool(refusal)
        if not refusal and held == event:
            return True, "duplicate: have this event"
        if not refusal and held and held["created_at"] >= event["created_at"]:
            refusal = "replaced: have newer event"
        if refusal:
            return False, refusal
        if self.policy.stores:
            self.events[slot] = event
        for each in self.clients if self.policy.forwards else ():
            for name in each.filters:
                each.offer(name, event)
        return True, ""


class _Client:
    """The relay's end of a connection."""

    def __init__(self, relay, address, deliver):
        self.relay, self.address, self.filters, self._deliver = relay, address, {}, deliver
        self.dies = relay.clock() + (relay.policy.silent_after or float("inf"))
        relay.dials += 1
        relay.clients.append(self)
        if not relay.is_up:
            self.hang_up()

    def hang_up(self):
        if self in self.relay.clients:
            self.relay.clients.remove(self)
            self._deliver(None)

    def hear(self, text):
        relay, policy = self.relay, self.relay.policy
        if self not in relay.clients or relay.clock() >= self.dies:
            return
        if len(text) > policy.largest_frame:
            self.hang_up()
            return
        message = json.loads(text)
        relay.heard[message[0]] += 1
        match message:
            case ["EVENT", event]:
                self._say("OK", event["id"], *relay.take(event, self))
            case ["REQ", name, {"kinds": [kind]}] if (
                policy.demands_sign_in and kind in policy.private_kinds
            ):
                self._say("AUTH", "challenge")
                self._say("CLOSED", name, "auth-required: this kind is for its author")
            case ["REQ", name, wanted]:
                self.filters[name] = wanted
                for event in sorted(relay.events.values(), key=lambda each: -each["created_at"]):
                    self.offer(name, event)
                self._say("EOSE", name)
            case ["CLOSE", name]:
                self.filters.pop(name, None)

    def offer(self, name, event):
        wanted, kind = self.filters[name], event["kind"]
        is_wanted = kind in wanted.get("kinds", ()) and event["tags"][0][1] in wanted["#d"]
        if is_wanted and kind not in self.relay.policy.private_kinds:
            self._say("EVENT", name, event)

    def _say(self, *message):
        if self.relay.clock() < self.dies:
            self._deliver(compact(message))


class _Socket:
    """A device's end of a connection."""

    def __init__(self, relay, address):
        self._arrived, self._on_the_way = asyncio.Queue(), []
        self._client = _Client(relay, address, self._arrived.put_nowait)

    def send(self, text):
        self._on_the_way.append(text)
        asyncio.get_running_loop().call_later(
            _LATENCY_SECONDS, lambda: self._client.hear(self._on_the_way.pop(0))
        )

    async def read(self):
        return await self._arrived.get()

    def close(self):
        self._client.hang_up()


class _WebSocket(asyncio.Protocol):
    def __init__(self, relay):
        self._relay, self._client, self._text = relay, None, ""
        self._framing = WSConnection(ConnectionType.SERVER)

    def connection_made(self, transport):
        self._transport = transport

    def connection_lost(self, _error):
        if self._client:
            self._client.hang_up()

    def data_received(self, data):
        self._framing.receive_data(data)
        for event in self._framing.events():
            if isinstance(event, events.Request):
                self._transport.write(self._framing.send(events.AcceptConnection()))
                self._client = _Client(self._relay, "loopback", self._deliver)
            elif isinstance(event, events.TextMessage):
                self._text += event.data
                if event.message_finished:
                    text, self._text = self._text, ""
                    self._client.hear(text)
            elif isinstance(event, events.CloseConnection):
                self._transport.write(self._framing.send(event.response()))
                self._transport.close()

    def _deliver(self, text):
        if text is None:
            self._transport.close()
        else:
            self._transport.write(self._framing.send(events.TextMessage(text)))


@contextmanager
def on_loopback(relay):
    """Serves the relay from a thread, and gives its address."""
    loop, found = asyncio.new_event_loop(), []

    async def serve():
        found.append(await loop.create_server(lambda: _WebSocket(relay), "127.0.0.1", 0))

    async def stop():
        found[0].close()
        relay.crash()
        await asyncio.sleep(0)

    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        asyncio.run_coroutine_threadsafe(serve(), loop).result()
        yield f"ws://127.0.0.1:{found[0].sockets[0].getsockname()[1]}"
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
