"""Players who sit at one table through relays, each with a tab of their own, on one address."""

import asyncio
import random
from dataclasses import replace

from live_phones import Phone, saved
from live_tables import NAMES, invitation, step
from public_relay import Relay
from simulated_time import now, until

from outfox_web.live.reach import Rests
from outfox_web.live.table import Post


def relays_like(*policies):
    return {f"wss://{n}.example.org": Relay(now, **each) for n, each in enumerate(policies)}


class Player:
    def __init__(self, phone, relays):
        self.phone, self.relays, self.mailbox, self._playing = phone, relays, None, None

    async def open(self):
        """Starts the page, or starts it again."""
        self.close()
        self.post = Post(Rests(self.phone.rests, self.phone.clock))
        self.table = await self.sit_at(self.phone.table)
        self.mailbox = self.table.mailbox
        return self

    async def sit_at(self, invitation):
        mailbox = await self.phone.tab(invitation)
        return self.post.open(mailbox, lambda address: self.relays[address].dial())

    def close(self):
        if self.mailbox:
            self.post.close(self.mailbox.invitation.topic)
            self.mailbox = None

    @property
    def session(self):
        return self.mailbox.session

    @property
    def reach(self):
        return self.table.reach

    @property
    def trouble(self):
        return self.table.trouble

    async def play_on(self, rng):
        """At about the pace of a quick family."""
        while True:
            await asyncio.sleep(rng.uniform(0.5, 4))
            session = self.session
            if seats := [
                s for s in session.waiting_for if session.stage.may_play(session.device, s)
            ]:
                step(session, seats[0], rng)
                self.mailbox.save()


async def gather(relays, size=4, **terms):
    """The guests have asked for their seats."""
    table = replace(invitation(*[None] * (size - 1), **terms), relays=tuple(relays))
    players = [await Player(Phone(name, table), relays).open() for name in NAMES[:size]]
    for guest in players[1:]:
        guest.session.ask_for_seat(guest.phone.name)
        await saved(guest.mailbox)
    return players


async def seat(relays, size=4, **terms):
    players = await gather(relays, size, **terms)
    await until(lambda: all(each.session.waiting_for for each in players))
    return players


async def play_until(players, reached, seed=0):
    """Until it holds of every player's position, and they all have the same record."""
    rng = random.Random(seed)
    playing = [asyncio.ensure_future(each.play_on(rng)) for each in players]

    def is_reached():
        first = players[0].session.record
        return reached(first.position) and all(each.session.record == first for each in players)

    seconds = await until(is_reached)
    for task in playing:
        task.cancel()
    return seconds


async def play_to_the_end(players, seed=0):
    return await play_until(players, lambda position: position.over, seed)
