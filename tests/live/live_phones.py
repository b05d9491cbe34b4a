"""Devices with storage and mailboxes, for the tests."""

from copy import deepcopy
from dataclasses import replace
from hashlib import sha256, sha512
from itertools import count

from live_tables import invitation, secret
from simulated_time import now, simulate

from outfox_web.live.mailbox import Mailbox, StoredTable, stored_tables
from outfox_web.storage import MemoryBackend
from outfox_web.storage.backend import StorageError, Trouble

RELAYS = "wss://one.example.org", "wss://two.example.org"
TABLE = replace(invitation(None), relays=RELAYS)
ROLL = "roll y1 b2 g3 o6 p4 w5"


class PlainCipher:
    """Stands in for the browser's library. It hides nothing, but notices a changed letter."""

    _nonces = count()

    def identify(self, secret):
        return sha256(secret.encode()).hexdigest()

    def encrypt(self, key, text):
        return f"{key[:8]} {next(self._nonces)} {text}"

    def decrypt(self, key, content):
        return content.split(" ", 2)[2] if content.startswith(key[:8]) else None

    def sign(self, secret, kind, topic, time, content):
        return sha512(
            repr((kind, topic, self.identify(secret), time, content)).encode()
        ).hexdigest()

    def verify(self, kind, topic, *letter):
        return letter[-1] == sha512(repr((kind, topic, *letter[:-1])).encode()).hexdigest()


class _Disk(MemoryBackend):
    is_full = False

    async def swap(self, expected, writes):
        if self.is_full:
            raise StorageError(Trouble.FULL)
        return await super().swap(expected, writes)


class _LocalStorage(dict):
    def __init__(self, disk):
        self.disk = disk

    def __setitem__(self, key, value):
        if not self.disk.is_full:
            super().__setitem__(key, value)


class Phone:
    def __init__(self, name, table=TABLE):
        self.name, self.secret, self.table, self.seconds_fast = name, secret(name), table, 0
        self.backend = _Disk()
        self.journal, self.rests = _LocalStorage(self.backend), _LocalStorage(self.backend)

    def clock(self):
        return now() + self.seconds_fast

    async def tab(self, table=None):
        table = table or self.table
        stored = (await stored_tables(self.backend)).get(table.topic)
        stored = stored or StoredTable(table, self.secret)
        mailbox = Mailbox(stored, PlainCipher(), self.backend, self.journal, self.clock)
        mailbox.told = []
        mailbox.on_change = mailbox.told.extend
        await saved(mailbox)
        return mailbox

    def backup(self):
        """Of the whole phone, as its system makes one."""
        return deepcopy(self.backend.shelves), dict(self.journal)

    def restore(self, backup):
        self.backend.shelves = deepcopy(backup[0])
        self.journal.clear()
        self.journal.update(backup[1])


async def saved(*mailboxes):
    for mailbox in mailboxes:
        mailbox.save()
    for mailbox in mailboxes:
        await mailbox.settled()


def letter_from(mailbox, device):
    if device == mailbox.session.device:
        return mailbox.hand_out(mailbox.invitation.kinds[0])
    return mailbox.letters[device]


async def deliver(sender, reader):
    await saved(sender)
    reader.receive(*(letter_from(sender, device) for device in sender.letters))
    await reader.settled()


async def seat_two(table=TABLE):
    phone = Phone("Ada", table)
    ada, bo = await phone.tab(), await Phone("Bo", table).tab()
    bo.session.ask_for_seat("Bo")
    await deliver(bo, ada)
    await deliver(ada, bo)
    return phone, ada, bo


def at_a_table(test):
    async def run():
        await test(*await seat_two())

    return lambda: simulate(run())
