"""A real relay on loopback, a site that names no other, and players at its tables."""

import random
import re
import subprocess
import sys
import time

from driver import Driver
from keeping import put_saves
from nostr_sdk import Keys
from playwright.sync_api import expect

from outfox_engine import parse_event, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_web.live.invitation import Invitation, Seat
from outfox_web.live.links import format_table_link
from outfox_web.live.mailbox import SLOT_PREFIX, StoredTable
from outfox_web.live.session import Session, fresh_roll
from outfox_web.storage.formats import encode_document
from outfox_web.testing import PATIENCE_MILLISECONDS, wait_until_ready

SWIFT = ["documents", "settings", encode_document({"pace": "swift"})]
_SECRETS = "a" * 64, "b" * 64
_RELAY_LIST = re.compile(r'(<meta name="outfox-relays" content=")[^"]*')
_CAN_MOVE = "#play:not([data-busy], [data-phase=over])"


class Relay:
    """`outfox relay` in a process of its own. It keeps nothing over a restart."""

    def __init__(self):
        self._port = "0"
        self.start()

    def start(self):
        command = [sys.executable, "-m", "outfox_cli", "relay", "--port", self._port]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        found = re.search(r"ws://127\.0\.0\.1:(\d+)", self._process.stdout.readline())
        self.address, self._port = found[0], found[1]

    def stop(self):
        with self._process:
            self._process.kill()


def with_relays(site, folder, *addresses):
    """Makes `folder` a copy of the site whose relay list is replaced, as a host would do it."""
    folder.mkdir()
    for path in site.iterdir():
        if path.name != "index.html":
            (folder / path.name).symlink_to(path)
    html = (site / "index.html").read_text(encoding="utf-8")
    html, count = _RELAY_LIST.subn(lambda found: found[1] + " ".join(addresses), html)
    assert count == 1
    (folder / "index.html").write_text(html, encoding="utf-8")
    return folder


class Player(Driver):
    def __init__(self, page):
        super().__init__(page)
        self.sockets, self.frames = [], []
        page.on("websocket", self._watch)

    def _watch(self, socket):
        self.sockets.append(socket.url)
        socket.on("framesent", lambda frame: self.frames.append(frame))  # noqa: PLW0108

    @property
    def can_move(self):
        return bool(self.page.locator(_CAN_MOVE).count())

    @property
    def is_over(self):
        return bool(self.page.locator("#play[data-phase=over]").count())

    @property
    def is_active(self):
        """Whether this player is to throw."""
        return self.can_move and self.offers("Throw")

    def offers(self, label):
        return self.part("primary").inner_text().strip() == label

    def is_waiting_for(self, seat):
        return self.page.locator(".seat").nth(seat).get_attribute("aria-current") == "true"

    def saved_record(self):
        """The record as it is stored, also while it is another's move."""
        save = self._await_stored(
            "games", None, lambda save: len(parse_record(save["record"]).events) == self.event_count
        )
        return parse_record(save["record"])

    def enter_dice(self, faces):
        """Touches these faces on the keypad."""
        self.throw()
        roll = parse_event(f"roll {faces}")
        for die in roll.dice:
            self.press(f'#keypad .face[data-die="{int(die)}"][data-face="{roll.values[die]}"]')

    def press(self, selector):
        self.click(self.page.locator(selector))

    def set_up_table(self, name, others=("",), terms=()):
        """Goes as far as the question about relays. `others` has a level, or "" for a friend."""
        self.go("play/friends")
        self.choose(meeting="apart")
        self.page.locator("#new-game [data-own-name]").fill(name)
        self.page.locator(f'[name="table-seats"][value="{len(others) + 1}"]').check()
        for seat, level in enumerate(others, 2):
            self.page.locator(f"#table-seat-{seat}").select_option(level)
        self.press("#start-game")
        for term in terms:
            self.page.locator(f"#table-{term}").check()

    def open_table(self):
        """Agrees to the question, and returns the invitation."""
        self.press("#table-open")
        return self.page.locator("#table #link-table").input_value()

    def follow(self, link):
        self.page.evaluate("(link) => location.assign(link)", link)

    def join(self, link, name):
        self.follow(link)
        self.page.locator("#join-table [data-own-name]").fill(name)
        self.press("#table-join")

    def wake_up(self):
        """Spares the pause before the page tries its relays again."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def reload(self):
        self.page.reload()
        wait_until_ready(self.page)

    def expect_notice(self, text):
        expect(self.page.locator("#notices")).to_contain_text(text)


def play_together(players, until):
    """Whoever can move does, until the condition holds."""
    last_move = time.monotonic()
    while not until():
        if player := next((each for each in players if each.can_move), None):
            player.step()
            last_move = time.monotonic()
        else:
            assert time.monotonic() - last_move < PATIENCE_MILLISECONDS / 1000, "Nobody can move"
            players[0].page.wait_for_timeout(30)


def store_table(host, contexts, relays, until):
    """Ada's and Bo's new profiles get their own moves of a game played here. Returns its link."""
    keys, rng = [Keys.parse(secret) for secret in _SECRETS], random.Random(0)
    opener, guest = (each.public_key().to_hex() for each in keys)
    table = Invitation(FIRST_GAME, (Seat("Ada", opener), Seat()), relays, key=_SECRETS[0])
    ada, bo = sessions = Session(table, opener), Session(table, guest)
    bo.ask_for_seat("Bo")
    ada.receive(bo.device, bo.text)
    ada.admit_guests()
    bo.receive(ada.device, ada.text)
    while not until(ada.record.position):
        seat = ada.waiting_for[0]
        mover, position = sessions[seat], ada.play.seen_from(seat)
        mover.move(seat, rng.choice(position.legal_moves() or [fresh_roll(position, rng.choice)]))
        sessions[1 - seat].receive(mover.device, mover.text)
    for context, secret, session in zip(contexts, _SECRETS, sessions, strict=True):
        stored = ["state", SLOT_PREFIX + table.topic, StoredTable(table, secret).encode()]
        put_saves(context, host, [stored, SWIFT], {f"outfox-log:{table.topic}": session.text})
    return format_table_link(table)
