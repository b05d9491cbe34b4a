"""Tables of sessions for the tests: one with a perfect line, and one with a very bad one."""

import heapq
import random
from collections import Counter
from hashlib import sha256
from itertools import count

from outfox_engine import GAMES, parse_event
from outfox_engine.games import FIRST_GAME
from outfox_web.live import news
from outfox_web.live.invitation import Invitation, Seat
from outfox_web.live.session import Session, fresh_roll

NAMES = ("Ada", "Bo", "Cy", "Di")


def device(name):
    return sha256(name.encode()).hexdigest()


def invitation(*others, rules=FIRST_GAME, **terms):
    """Ada's table. Each other seat is open (None), or has a computer of this level."""
    seats = [Seat(f"Fox {n}", level) if level else Seat() for n, level in enumerate(others)]
    return Invitation(rules, (Seat("Ada", device("Ada")), *seats), (), key=device("key"), **terms)


def share(*sessions):
    for reader in sessions:
        for writer in sessions:
            if writer is not reader:
                reader.receive(writer.device, writer.text)


def seated(*others, **terms):
    """The sessions at a table whose open seats have been taken."""
    table = invitation(*others, **terms)
    opener, *guests = sessions = [
        Session(table, device(n)) for n in NAMES[: others.count(None) + 1]
    ]
    for guest, name in zip(guests, NAMES[1:], strict=False):
        guest.ask_for_seat(name)
    share(*sessions)
    opener.admit_guests()
    share(*sessions)
    return sessions


def play(session, lines, seat=None):
    for line in lines.split("; "):
        event = parse_event(line, session.invitation.rules)
        session.move(session.seat if seat is None else seat, event)


def step(session, seat, rng):
    position = session.play.seen_from(seat)
    moves = position.legal_moves()
    session.move(seat, rng.choice(moves) if moves else fresh_roll(position, rng.choice))


def play_until(sessions, reached):
    rng = random.Random(0)
    while not reached(sessions[0].record.position):
        seat = sessions[0].waiting_for[0]
        step(next(s for s in sessions if s.stage.may_play(s.device, seat)), seat, rng)
        share(*sessions)


def told(reader, writer):
    """What the reader's player hears when the writer's log arrives."""
    before = news.Moment.of(reader)
    reader.receive(writer.device, writer.text)
    return list(news.since(before, reader))


class BadLine:
    """A whole game on a line that loses, delays, repeats and reorders what the devices send.

    The players undo, reload, go away, lose their devices and give seats to computers. Every device
    moves for the computers without waiting its turn, and one guest too many asks for a seat.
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
        self.invitation = invitation(*others, rules=rules, real_dice=rng.random() < 0.3)
        self.sessions, self.seen, self.tick = {}, Counter(), 0
        self._in_flight, self._away_until, self._serial = [], {}, count()
        self._add("Ada")
        for number in range(others.count(None) + 1):
            self._add(f"Guest {number}").ask_for_seat(rng.choice(NAMES))

    def play(self):
        """Until every device sees the game over, and then until all that was sent has arrived."""
        while not all(session.record.position.over for session in self.sessions.values()):
            self.tick += 1
            assert self.tick < self.MOST_TICKS, "the game is stuck"
            self._deliver()
            session = self.rng.choice(list(self.sessions.values()))
            if self._away_until.get(session.device, 0) <= self.tick:
                self._act(session)
            if all(session.record.position.over for session in self.sessions.values()):
                self._pass_on_everything()
        return self

    def _add(self, name):
        session = self.sessions[device(name)] = Session(self.invitation, device(name))
        return session

    def _act(self, session):
        chance, before = self.rng.random(), session.text
        seats = [
            seat for seat in session.waiting_for if session.stage.may_play(session.device, seat)
        ]
        session.admit_guests()
        if chance < 0.004:
            self._happen(session)
        elif chance < 0.01 and session.seat is None and not session.stage.open_seats:
            session.ask_for_seat("Newcomer", self.rng.randrange(len(session.stage.seats)))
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
        if session.text != before:
            self._send(session, session.device)
        elif chance > 0.7:
            self._send(session, self.rng.choice(list(session.logs)))

    def _happen(self, session):
        stage, accident = session.stage, self.rng.choice(["reload", "away", "away", "seat"])
        seat = self.rng.randrange(len(stage.seats))
        if accident == "reload":
            reloaded = self.sessions[session.device] = Session(self.invitation, session.device)
            for writer in self.rng.sample(list(session.logs), len(session.logs)):
                reloaded.receive(writer, session.logs[writer].text)
            assert (reloaded.play, reloaded.stage.name) == (session.play, stage.name)
        elif accident == "away":
            self._away_until[session.device] = self.tick + self.rng.randrange(self.LONGEST_ABSENCE)
        elif stage.open_seats or session.record.position.over:
            return
        elif stage.may_hand_over(session.device, seat, "good"):
            session.hand_over(seat, Seat("Fox", "good"))
        else:
            return
        self.seen[accident] += 1

    def _send(self, sender, writer):
        for reader in self.sessions:
            if reader not in (sender.device, writer) and self.rng.random() > self.LOSS:
                due = self.tick + self.rng.randrange(self.LONGEST_DELAY)
                message = due, next(self._serial), reader, writer, sender.logs[writer].text
                heapq.heappush(self._in_flight, message)

    def _deliver(self):
        while self._in_flight and self._in_flight[0][0] <= self.tick:
            _due, _serial, reader, writer, text = heapq.heappop(self._in_flight)
            session = self.sessions[reader]
            if self._away_until.get(reader, 0) <= self.tick:
                stage = session.stage
                self.seen["stale"] += not session.receive(writer, text)
                self.seen["race"] += stage not in session.history.stages
                assert not session.history.offenders

    def _pass_on_everything(self):
        share(*self.sessions.values())
