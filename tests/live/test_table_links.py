"""The link to a table, and the addresses of relays."""

import random
from dataclasses import replace

import pytest
from live_phones import saved, seat_two
from live_tables import device, invitation, step
from simulated_time import simulate

from outfox_engine import GAMES
from outfox_web.live.invitation import parse_relays
from outfox_web.live.letters import Letter
from outfox_web.live.links import format_table_link, links_with_moves, parse_table_link
from outfox_web.sharing.links import pack_fragment, parse_link
from outfox_web.sharing.packing import Cause, RefusedError
from outfox_web.storage.formats import compact

TABLE = replace(invitation(None, "good", hints=True), relays=("wss://relay.example.org",))
LETTER = Letter(device("Ada"), 5, "content", "f" * 128)
SITE = "https://a-rather-long-name.github.io/outfox-for-the-whole-family/"
GAMES_BY_LINKS = 2
ADA = ["Ada", device("Ada")]


def cause_of(link):
    with pytest.raises(RefusedError) as refusal:
        parse_table_link(link)
    return refusal.value.cause


def test_a_link_reads_back_out_of_a_chat_message():
    link = format_table_link(TABLE, [LETTER])
    found = parse_table_link(f"Join us: https://example.org/{link[:50]}\n> {link[50:]} See you!")
    assert (found, found.invitation.topic) == ((TABLE, (LETTER,)), TABLE.topic)
    assert (parse_link(link), parse_table_link("#game=1.abc")) == (None, None)


def test_a_link_that_is_cut_off_or_newer_is_refused_as_such():
    link = format_table_link(TABLE)
    assert cause_of(link[:-20]) is Cause.CUT_OFF
    assert cause_of(link.replace("=2.", "=3.")) is Cause.NEWER
    assert (
        cause_of(pack_fragment("table", compact([["fifth", *TABLE.to_json()[1:]]]))) is Cause.NEWER
    )
    assert cause_of(pack_fragment("table", " " * 2_000_000)) is Cause.TOO_LARGE


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (1, [ADA]),
        (1, [ADA, *[["", ""]] * 4]),
        (1, [ADA, ADA]),
        (1, [["", ""], ["Fox", "good"]]),
        (1, [ADA, ["Fox", "unbeatable"]]),
        (1, [ADA, ["Fox\nseed: 1", "good"]]),
        (1, [ADA, ["\ud800", "good"]]),
        (2, ["https://relay.example.org"]),
        (2, [7]),
        (2, [f"wss://{number}.example.org" for number in range(7)]),
        (5, "short"),
        (6, None),
        (7, 1),
    ],
)
def test_an_unsound_invitation_is_refused(field, value):
    fields = TABLE.to_json()
    fields[field] = value
    assert cause_of(pack_fragment("table", compact([fields]))) is Cause.DAMAGED


@pytest.mark.parametrize("letters", [[["Ada", 1, "", ""]], [None], [LETTER] * 33])
def test_unsound_letters_are_refused(letters):
    assert cause_of(pack_fragment("table", compact([TABLE.to_json(), *letters]))) is Cause.DAMAGED


def test_a_list_of_relays_is_read_or_refused_with_the_reason():
    listed = "wss://a.example.org,\n ws://127.0.0.1:7777/outfox wss://a.example.org"
    assert parse_relays(listed) == ("wss://a.example.org", "ws://127.0.0.1:7777/outfox")
    with pytest.raises(ValueError, match=r"b\.example\.org.* is not the address"):
        parse_relays("wss://a.example.org b.example.org")


async def send_links(sender, reader, count=1):
    await saved(sender)
    links = links_with_moves(sender, SITE)
    for link in links[:count]:
        reader.receive(*parse_table_link(link).letters)
    return links


async def play_by_links(ada, bo, rng, until=lambda position: position.over):
    """Every tenth move is taken back. Only each first link is opened, and all are returned."""
    links, mover, other = [], ada, bo
    while not all(until(each.session.record.position) for each in (ada, bo)):
        session = mover.session
        while session.seat in session.waiting_for:
            step(session, session.seat, rng)
            if session.can_take_back and rng.random() < 0.1:
                session.take_back(1)
        links += await send_links(mover, other)
        mover, other = other, mover
    return links


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_link_of_a_game_by_links_fits_a_chat_message(game):
    async def longest(seed):
        _phone, ada, bo = await seat_two(invitation(None, rules=GAMES[game]))
        links = await play_by_links(ada, bo, random.Random(seed))
        assert ada.session.record == bo.session.record
        return max(map(len, links))

    assert max(simulate(longest(seed)) for seed in range(GAMES_BY_LINKS)) < 2000


def test_a_restored_phone_catches_up_by_the_further_links():
    async def run():
        phone, ada, bo = await seat_two(invitation(None, rules=GAMES["twice"]))
        backup = phone.backup()
        await play_by_links(ada, bo, random.Random(0), lambda position: position.round == 6)
        phone.restore(backup)
        ada, played = await phone.tab(), bo.session.record
        await send_links(bo, ada)
        assert (ada.session.lacks_moves, bo.session.lacks_moves) == (True, False)
        step(ada.session, 0, random.Random(1))
        await send_links(ada, bo)
        assert (bo.session.record, bool(bo.rivals)) == (played, True)
        await send_links(bo, ada, count=2)
        assert (ada.session.record, ada.session.lacks_moves) == (played, False)

    simulate(run())
