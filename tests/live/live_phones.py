"""Devices with storage and mailboxes, for the tests."""

import asyncio
from hashlib import sha512

from live_tables import device, invitation

from outfox_web.live.letters import Letter
from outfox_web.live.mailbox import Mailbox, StoredTable, stored_tables
from outfox_web.storage import MemoryBackend

TABLE = invitation(None)
ROLL = "roll y1 b2 g3 o6 p4 w5"


class PlainCipher:
    """Stands in for the browser's library. It hides nothing, but notices a changed letter."""

    def device_of(self, secret):
        return {device(f"{name}'s secret"): device(name) for name in ("Ada", "Bo")}[secret]

    def seal(self, invitation, secret, time, packed):
        return self._signed(invitation, self.device_of(secret), time, packed)

    def open(self, invitation, letter):
        return letter.content if letter == self._signed(invitation, *letter[:3]) else None

    def _signed(self, invitation, *fields):
        return Letter(*fields, sha512(repr((invitation.topic, fields)).encode()).hexdigest())


class Phone:
    def __init__(self, name):
        self.backend, self.journal, self.secret = MemoryBackend(), {}, device(f"{name}'s secret")

    async def tab(self):
        table = (await stored_tables(self.backend)).get(
            TABLE.topic, StoredTable(TABLE, self.secret)
        )
        mailbox = Mailbox(table, PlainCipher(), self.backend, self.journal)
        mailbox.told = []
        mailbox.on_change = mailbox.told.extend
        await saved(mailbox)
        return mailbox


async def saved(*mailboxes):
    for mailbox in mailboxes:
        mailbox.save()
    for mailbox in mailboxes:
        await mailbox.settled()


async def deliver(sender, reader):
    await saved(sender)
    for letter in list(sender.letters.values()):
        reader.receive(letter)
    await reader.settled()


def at_a_table(test):
    async def run():
        phone = Phone("Ada")
        ada, bo = await phone.tab(), await Phone("Bo").tab()
        bo.session.ask_for_seat("Bo")
        await deliver(bo, ada)
        await deliver(ada, bo)
        await test(phone, ada, bo)

    return lambda: asyncio.run(run())
