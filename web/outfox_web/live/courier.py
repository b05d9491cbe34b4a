"""Keeps one table's letters at one relay in step with its mailbox."""

import asyncio
from typing import NamedTuple

from outfox_web.live.letters import Letter
from outfox_web.live.mailbox import Mailbox
from outfox_web.live.reach import REST_SECONDS, Pause, Reach, Rests, meaning_of
from outfox_web.live.wire import Listener, RefusalError, Wire

PASS_ON_AFTER_SECONDS = 5.0
"""Another device's letter usually reaches every relay by itself, so it is given time to."""
_PASS_ON_STAGGER_SECONDS = 2.0
"""For each seat, so that one device passes a letter on and not all."""
_STORING_SECONDS = 1.0
_FIRST_PAUSE_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 60.0
_HAS_IT_OR_A_LATER_ONE = "duplicate:", "replaced:"


class _Held(NamedTuple):
    """What the relay has shown of one device."""

    time: int = 0
    log: str | None = None


class Courier:
    """The relay's `Line` calls `work` whenever `has_work` is true."""

    def __init__(self, mailbox: Mailbox, address: str, kind: int, rests: Rests) -> None:
        self.address, self.kind = address, kind
        self._mailbox, self._rests = mailbox, rests
        self.reach = self.rest or Reach.TRYING
        self._pause = Pause()
        self._wire: Wire | None = None
        self._subscription: str | None = None
        self._has_read_back = False
        self._held: dict[str, _Held] = {}
        self._enclosed: dict[str, str] = {}
        """By device, the log that the relay has inside another's letter."""
        self._lacking: dict[tuple[str, str, _Held], float | None] = {}
        """For each log of another device that the relay lacks: since when, or None once offered."""

    @property
    def rest(self) -> Reach | None:
        return self._rests.cause(self.address, self.kind)

    def has_work(self) -> bool:
        if self._pause.lasts_at(self._rests.clock()):
            return False
        is_in_step = self.reach is Reach.CONNECTED and self._subscription is not None
        return not is_in_step or self._lacks_own() or self._to_pass_on() is not None

    async def work(self, wire: Wire) -> None:
        """Take one step. Raises `ConnectionError`."""
        try:
            if wire is not self._wire or self._subscription is None:
                self._has_read_back = False
                await self._read(wire)
                if self._lacks_own():
                    return
            elif self._lacks_own():
                if not await self._send_own(wire):
                    self._fail(Reach.FORGETFUL)
                    return
            elif self.reach is Reach.CONNECTED and (device := self._to_pass_on()):
                await self._pass_on(wire, device)
        except RefusalError as refusal:
            self._refused(str(refusal))
        except ConnectionError:
            if self._subscription is not None:
                self._back_off()  # A relay may hang up on a letter that it finds too large.
            raise
        else:
            self._pause = Pause()
            self.set_reach(Reach.CONNECTED)

    def hang_up(self) -> None:
        if self._wire and self._subscription:
            self._wire.unsubscribe(self._subscription)
        self._wire = self._subscription = None

    def doubt(self) -> None:
        """Try again at once, and count as connected only after that."""
        self._pause = Pause()
        if self.reach is Reach.CONNECTED:
            self.set_reach(Reach.TRYING)

    def set_reach(self, reach: Reach) -> None:
        if reach is not self.reach:
            self.reach = reach
            self._mailbox.on_change([])

    async def _read(self, wire: Wire) -> None:
        """The stored letters are taken together, as a relay gives the newest first."""
        stored: list[Letter] | None = []

        def take(letter: Letter) -> None:
            if stored is None:
                self._take(letter)
            else:
                stored.append(letter)

        def closed(reason: str) -> None:
            self._subscription = None
            self._refused(reason)

        self.hang_up()
        topic = self._mailbox.invitation.topic
        self._subscription = await wire.subscribe(self.kind, topic, Listener(take, closed))
        self._wire, letters, stored = wire, stored or [], None
        self._held, self._enclosed, self._lacking = {}, {}, {}
        self._take(*letters)

    def _take(self, *letters: Letter) -> None:
        for letter in letters:
            if (opened := self._mailbox.sealer.open(letter)) is None:
                continue
            log = opened.holds if isinstance(opened.holds, str) else None
            if letter.time >= self._held.get(letter.device, _Held()).time:
                self._held[letter.device] = _Held(letter.time, log)
            if isinstance(opened.holds, Letter):
                inner = self._mailbox.sealer.open(opened.holds)
                if inner and isinstance(inner.holds, str):
                    self._enclosed[opened.holds.device] = inner.holds
        self._mailbox.receive(*letters)

    def _lacks_own(self) -> bool:
        mailbox, device = self._mailbox, self._mailbox.session.device
        held = self._held.get(device, _Held())
        return device in mailbox.letters and held.log != mailbox.log_in_letter_of(device)

    async def _send_own(self, wire: Wire) -> bool:
        """Whether the letter has come back. A relay may say OK, and keep nothing."""
        device = self._mailbox.session.device
        after = self._held.get(device, _Held()).time
        if self.reach is Reach.WRONG_CLOCK:
            after = max(after, int(self._rests.clock()) - 1)
        letter = self._mailbox.hand_out(self.kind, after)
        await self._publish(wire, letter)

        def is_back() -> bool:
            return self._held.get(device, _Held()).time >= letter.time

        # The first letter is asked for afresh. Of later ones, the subscription's echo is enough.
        if not self._has_read_back:
            await self._read(wire)
        for _tenth in range(10):
            if not is_back():
                await asyncio.sleep(_STORING_SECONDS / 10)
        if not is_back():
            await self._read(wire)
        self._has_read_back = is_back()
        return self._has_read_back

    def _to_pass_on(self) -> str | None:
        """A device whose letter the relay has lacked for a while. Its player may be away."""
        mailbox, session, now = self._mailbox, self._mailbox.session, self._rests.clock()
        gaps = (
            (device, mailbox.log_in_letter_of(device), self._held.get(device, _Held()))
            for device in mailbox.letters
            if device != session.device
        )
        self._lacking = {
            (device, log, held): self._lacking.get((device, log, held), now)
            for device, log, held in gaps
            if log not in (held.log, self._enclosed.get(device))
        }
        wait = PASS_ON_AFTER_SECONDS + _PASS_ON_STAGGER_SECONDS * (session.seat or 0)
        for (device, _log, _held), since in self._lacking.items():
            if since is not None and not Pause(since, wait).lasts_at(now):
                return device
        return None

    async def _pass_on(self, wire: Wire, device: str) -> None:
        mailbox, held = self._mailbox, self._held.get(device, _Held())
        letter, gap = mailbox.letters[device], (device, mailbox.log_in_letter_of(device), held)
        opened = mailbox.sealer.open(letter)
        is_of_this_kind = opened is not None and opened.kind == self.kind
        try:
            if is_of_this_kind and letter.time > held.time:
                await self._publish(wire, letter)
            elif held.log is not None:
                # It cannot displace the device's other version, and only that device can redate it.
                now = int(self._rests.clock())
                await self._publish(wire, mailbox.sealer.enclose(letter, self.kind, now))
        except RefusalError as refusal:
            self._rests.begin(self.address, self.kind, meaning_of(str(refusal)))
            if self.rest:
                raise  # Any other fault of another's letter is not ours to mend.
        self._lacking[gap] = None

    async def _publish(self, wire: Wire, letter: Letter) -> None:
        try:
            await wire.publish(self.kind, self._mailbox.invitation.topic, letter)
        except RefusalError as refusal:
            if not str(refusal).startswith(_HAS_IT_OR_A_LATER_ONE):
                raise

    def _refused(self, reason: str) -> None:
        cause = meaning_of(reason)
        self._rests.begin(self.address, self.kind, cause)
        self._fail(cause)

    def _fail(self, cause: Reach) -> None:
        if cause in REST_SECONDS:
            self._pause = Pause(self._rests.clock(), REST_SECONDS[cause])
        else:
            self._back_off()
        self.set_reach(cause)

    def _back_off(self) -> None:
        seconds = min(2 * self._pause.seconds or _FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS)
        self._pause = Pause(self._rests.clock(), seconds)
