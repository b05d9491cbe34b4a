"""Keeping a relay in step with the mailbox while it fails, forgets and refuses."""

import asyncio

import pytest
from live_phones import ROLL, at_a_table, saved
from live_tables import play

from outfox_web.live import courier
from outfox_web.live.courier import Courier, Reach

_CLOSED = object()


@pytest.fixture(autouse=True)
def _no_pauses(monkeypatch):
    for name in ("FIRST_PAUSE_SECONDS", "LONGEST_PAUSE_SECONDS", "PASS_ON_AFTER_SECONDS"):
        monkeypatch.setattr(courier, name, 0.001)


class Relay:
    def __init__(self):
        self.letters, self.connections, self.is_up, self.refuses = {}, [], True, False

    def serve(self, mailbox):
        served = Courier(mailbox, lambda: Connection(self), lambda: None)
        mailbox.on_letter = served.wake
        return served

    def crash(self):
        self.letters, self.is_up = {}, False
        for connection in list(self.connections):
            connection.close()


class Connection:
    def __init__(self, relay):
        self.relay, self.queue = relay, asyncio.Queue()
        relay.connections.append(self)
        for item in (*relay.letters.values(), None) if relay.is_up else (_CLOSED,):
            self.queue.put_nowait(item)

    async def receive(self):
        if (item := await self.queue.get()) is _CLOSED:
            raise ConnectionError
        return item

    async def send(self, letter):
        if not self.relay.refuses:
            self.relay.letters[letter.device] = letter
            for connection in self.relay.connections:
                connection.queue.put_nowait(letter)
        return not self.relay.refuses

    def close(self):
        self.queue.put_nowait(_CLOSED)
        self.relay.connections = [each for each in self.relay.connections if each is not self]


async def until(holds):
    async with asyncio.timeout(60):
        while not holds():  # noqa: ASYNC110
            await asyncio.sleep(0.001)


@at_a_table
async def test_a_move_made_while_the_relay_is_down_arrives_when_it_is_back(phone, ada, bo):
    relay = Relay()
    couriers = relay.serve(ada), relay.serve(bo)
    await until(lambda: len(relay.letters) == 2)
    relay.crash()
    play(ada.session, ROLL)
    await saved(ada)
    await until(lambda: {each.reach for each in couriers} == {Reach.UNREACHABLE})
    relay.is_up = True
    await until(lambda: bo.session.record.events)
    assert bo.session.record == ada.session.record


@at_a_table
async def test_one_relay_is_enough_and_a_refused_letter_is_sent_again(phone, ada, bo):
    strict, easy = Relay(), Relay()
    strict.refuses = True
    refused = strict.serve(ada)
    easy.serve(ada)
    easy.serve(bo)
    play(ada.session, ROLL)
    await saved(ada)
    await until(lambda: bo.session.record.events and refused.reach is Reach.REFUSING)
    strict.refuses = False
    await until(lambda: refused.reach is Reach.CONNECTED)
    assert strict.letters[ada.session.device] == ada.letters[ada.session.device]


@at_a_table
async def test_an_absent_players_letter_is_put_back_on_a_relay_that_lost_it(phone, ada, bo):
    relay = Relay()
    served = relay.serve(bo)
    await until(lambda: len(relay.letters) == 2)
    assert relay.letters == ada.letters
    served.stop()
    await until(lambda: not relay.connections)
