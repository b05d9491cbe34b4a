"""A whole game on a line that loses, delays, repeats and reorders what the devices send."""

import asyncio
import heapq
import random
from collections import Counter
from dataclasses import dataclass, replace
from itertools import count

from live_phones import RELAYS, Phone, letter_from, saved
from live_tables import NAMES, invitation, step

from outfox_engine import GAMES
from outfox_web.live.invitation import Seat
from outfox_web.live.mailbox import Mailbox

ACCIDENTS = "reload", "away", "away", "seat", "restore", "second tab", "full storage"


@dataclass(eq=False)
class Tab:
    phone: Phone
    mailbox: Mailbox
    away_until: int = 0

    @property
    def session(self):
        return self.mailbox.session


class BadLine:
    """The players undo, rename themselves, reload, go away and give seats to computers.

    Their phones fill up, open second tabs and are restored from backups, and then move without
    waiting to hear from anyone. Every device moves for the computers without waiting its turn, and
    one guest too many asks for a seat.
    """

    LOSS = 0.25
    LONGEST_DELAY = 12
    LONGEST_ABSENCE = 150
    MOST_TICKS = 60_000

    def __init__(self, seed):
        rng = self.rng = random.Random(seed)
        others = [None, *(rng.choice([None, None, "good"]) for _ in range(rng.randrange(3)))]
        rng.shuffle(others)
        rules = rng.choice(list(GAMES.values()))
        table = invitation(*others, rules=rules, real_dice=rng.random() < 0.3)
        self.table = replace(table, relays=RELAYS, version=rng.choice([1, 2, 2, 2]))
        self.tabs, self.seen, self.tick = [], Counter(), 0
        self._names = ["Ada", *(f"Guest {number}" for number in range(others.count(None) + 1))]
        self._in_flight, self._backups, self._serial = [], {}, count()

    async def play(self):
        """Until every tab sees the game over, also once all letters have arrived."""
        for name in self._names:
            phone = Phone(name, self.table)
            self.tabs.append(tab := Tab(phone, await self._open(phone)))
            if name != "Ada":
                tab.session.ask_for_seat(self.rng.choice(NAMES))
                await saved(tab.mailbox)
            self._backups[phone] = [phone.backup()]
        while not self._is_over():
            self.tick += 1
            assert self.tick < self.MOST_TICKS, "the game is stuck"
            self._deliver()
            await asyncio.sleep(0)
            if (tab := self.rng.choice(self.tabs)).away_until <= self.tick:
                await self._act(tab)
            if self._is_over():
                await self._pass_on_everything()
        return self

    def _is_over(self):
        return all(tab.session.record.position.over for tab in self.tabs)

    async def _open(self, phone):
        mailbox = await phone.tab()
        mailbox.on_change = self._count_news
        return mailbox

    def _count_news(self, news):
        self.seen["rejoin"] += sum("has caught up" in text for text in news)
        self.seen["rival"] += sum("some moves twice" in text for text in news)
        self.seen["race"] += sum("gone back a little" in text for text in news)

    async def _act(self, tab):
        session, chance = tab.session, self.rng.random()
        before = session.text
        seats = [s for s in session.waiting_for if session.stage.may_play(session.device, s)]
        if chance < 0.007:
            await self._happen(tab)
        elif chance < 0.012 and session.seat is None and not session.stage.open_seats:
            session.ask_for_seat("Newcomer", self.rng.randrange(len(session.stage.seats)))
        elif chance < 0.015 and session.seat is not None:
            session.rename(self.rng.choice(NAMES))
            self.seen["rename"] += 1
        elif chance < 0.08 and session.can_take_back:
            session.take_back(self.rng.randint(1, len(session.own_moves)))
            self.seen["undo"] += 1
        elif chance < 0.1 and session.can_withdraw:
            session.withdraw()
            self.seen["withdrawal"] += 1
        elif seats:
            step(session, self.rng.choice(seats), self.rng)
        elif session.requests and not session.stage.open_seats and session.seat is not None:
            asker, request = next(iter(session.requests.items()))
            session.hand_over(request.seat, Seat(request.name, asker))
            self.seen["take-over"] += 1
        if session is tab.session and session.text != before:
            await saved(tab.mailbox)
            self._send(tab, session.device)
            if self.rng.random() < 0.1:
                self._backups[tab.phone].append(tab.phone.backup())
        elif chance > 0.7:
            self._send(tab, self.rng.choice(list(tab.mailbox.letters)))

    async def _happen(self, tab):
        phone, session, accident = tab.phone, tab.session, self.rng.choice(ACCIDENTS)
        seat = self.rng.randrange(len(session.stage.seats))
        twins = [each for each in self.tabs if each.phone is phone and each is not tab]
        await saved(*(each.mailbox for each in (*twins, tab)))
        if accident == "reload":
            tab.mailbox = await self._open(phone)
            if not phone.backend.is_full:
                assert tab.session.stage.name == session.stage.name
                assert tab.session.play == session.play
        elif accident == "away":
            tab.away_until = self.tick + self.rng.randrange(self.LONGEST_ABSENCE)
        elif accident == "restore":
            self.tabs = [each for each in self.tabs if each not in twins]
            phone.restore(self.rng.choice(self._backups[phone][-3:]))
            tab.mailbox = await self._open(phone)
        elif accident == "second tab" and not twins:
            self.tabs.append(Tab(phone, await self._open(phone)))
        elif accident == "full storage":
            phone.backend.is_full = not phone.backend.is_full
        elif accident == "seat" and self._may_give_away(session, seat):
            session.hand_over(seat, Seat("Fox", "good"))
        else:
            return
        self.seen[accident] += 1

    def _may_give_away(self, session, seat):
        is_in_play = not (session.stage.open_seats or session.record.position.over)
        return is_in_play and session.stage.may_hand_over(session.device, seat, "good")

    def _send(self, sender, writer):
        letter = letter_from(sender.mailbox, writer)
        for reader in self.tabs:
            if reader is not sender and self.rng.random() > self.LOSS:
                due = self.tick + self.rng.randrange(self.LONGEST_DELAY)
                heapq.heappush(self._in_flight, (due, next(self._serial), reader, letter))

    def _deliver(self):
        while self._in_flight and self._in_flight[0][0] <= self.tick:
            _due, _serial, reader, letter = heapq.heappop(self._in_flight)
            if reader in self.tabs and reader.away_until <= self.tick:
                reader.mailbox.receive(letter)

    async def _pass_on_everything(self):
        for _round in range(2):
            for sender in self.tabs:
                await saved(sender.mailbox)
                letters = [letter_from(sender.mailbox, each) for each in sender.mailbox.letters]
                for reader in self.tabs:
                    reader.mailbox.receive(*letters)
