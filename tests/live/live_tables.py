"""Tables of sessions for the tests, on a perfect line."""

import random
from functools import lru_cache
from hashlib import sha256

from outfox_engine import Position, parse_event
from outfox_engine.games import FIRST_GAME
from outfox_web.live import letters, log
from outfox_web.live.invitation import Invitation, Seat
from outfox_web.live.news import News
from outfox_web.live.session import Session, fresh_roll
from outfox_web.live.stage import Stage

NAMES = ("Ada", "Bo", "Cy", "Di")


def _remembered(method):
    """For a pure method of a stage, whose last argument is the parts."""
    known = lru_cache(2048)(lambda *rest, parts: method(*rest, dict(parts)))
    return lambda *args: known(*args[:-1], parts=tuple((d, (*p,)) for d, p in args[-1].items()))


def work_nothing_out_twice(monkeypatch):
    """What one device has worked out from the same entries, the next need not work out again."""
    monkeypatch.setattr(Stage, "progress", _remembered(Stage.progress))
    monkeypatch.setattr(Stage, "after", _remembered(Stage.after))
    pure = (Stage, "first"), (Position, "legal_moves"), (log, "_parse_line"), (letters, "_unpack")
    for owner, name in pure:
        monkeypatch.setattr(owner, name, lru_cache(256)(getattr(owner, name)))


def secret(name):
    return sha256(name.encode()).hexdigest()


def device(name):
    return sha256(secret(name).encode()).hexdigest()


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
    news = News(reader)
    reader.receive(writer.device, writer.text)
    return list(news)
