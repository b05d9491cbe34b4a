"""Whole games through relays that behave as public ones do, on a simulated clock."""

import asyncio
import json
import random
from dataclasses import replace
from functools import wraps
from pathlib import Path

import pytest
from households import Player, gather, play_to_the_end, play_until, relays_like, seat
from live_phones import ROLL, Phone, saved
from live_tables import invitation, play, work_nothing_out_twice
from public_relay import Policy, Relay
from simulated_time import now, simulate, until

from outfox_web.live.invitation import KIND, Invitation
from outfox_web.live.reach import Reach

HONEST = {}
SWALLOWS = {"stores": False, "forwards": False}
BEHAVIOURS = {
    "private kind": {"private_kinds": (KIND,)},
    "sign-in": {"private_kinds": (KIND,), "demands_sign_in": True},
    "rate limit": {"events_per_minute": 8},
    "nothing stored": SWALLOWS,
    "silent death": {"silent_after": 40},
    "size limit": {"largest_event": 900},
    "frame limit": {"largest_frame": 900},
    "clock limit": {"seconds_ahead": -300},
}


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    work_nothing_out_twice(monkeypatch)


def simulated(test):
    return wraps(test)(lambda **arguments: simulate(test(**arguments)))


async def throw(player):
    play(player.session, ROLL)
    await saved(player.mailbox)


@pytest.mark.slow
@pytest.mark.parametrize("behaviour", BEHAVIOURS)
@simulated
async def test_four_players_on_one_address_finish_and_are_never_banned(behaviour):
    relays = relays_like(BEHAVIOURS[behaviour], HONEST)
    players, difficult = await gather(relays), next(iter(relays.values()))
    assert await play_to_the_end(players) < 15 * 60
    assert (difficult.bans, [each.trouble for each in players]) == (0, [None] * 4)
    reaches = {each.table.reaches[next(iter(relays))] for each in players}
    assert reaches != {Reach.CONNECTED} or difficult.refusals or difficult.dials > len(players)


@pytest.mark.slow
@simulated
async def test_a_rate_limited_relay_alone_carries_a_game_without_a_ban():
    (relay,) = (relays := relays_like({"events_per_minute": 8})).values()
    await play_to_the_end(await gather(relays))
    assert (relay.bans, relay.refusals > 20) == (0, True)


@simulated
async def test_the_test_relay_bans_a_client_that_does_not_rest(monkeypatch):
    monkeypatch.setattr("outfox_web.live.courier.meaning_of", lambda _reason: Reach.REFUSING)
    relays = relays_like({"events_per_minute": 8}, HONEST)
    await play_until(await gather(relays), lambda position: position.round == 2)
    assert next(iter(relays.values())).bans == 1


@pytest.mark.parametrize(
    ("policy", "cause"),
    [
        (BEHAVIOURS["private kind"], "do not keep your moves"),
        (BEHAVIOURS["sign-in"], "closed to Outfox"),
        ({"events_per_minute": 0}, "a minute’s rest"),
        ({"refusal": "banned: go away"}, "banned this network"),
        ({"refusal": "pow: difficulty 0 is less than 28"}, "closed to Outfox"),
        ({"refusal": "error: could not connect to the database"}, "refuse your moves"),
        (SWALLOWS, "do not keep your moves"),
        ({"stores": False}, "do not keep your moves"),
        ({"silent_after": 0.01}, "No relay can be reached"),
        ({"largest_event": 100}, "too long"),
        (BEHAVIOURS["clock limit"], "clock is wrong"),
    ],
)
@simulated
async def test_when_no_relay_works_each_player_is_told_why_and_how_to_go_on(policy, cause):
    players = await gather(relays_like(policy, policy))
    await until(lambda: all(each.trouble for each in players), within=20)
    for _second in range(90):
        assert all(cause in each.trouble and "as a link" in each.trouble for each in players)
        await asyncio.sleep(1)


@pytest.mark.parametrize("quiet_seconds", range(0, 10, 3))
@simulated
async def test_a_silent_death_is_told_to_the_mover_and_to_those_who_wait(quiet_seconds):
    relays = relays_like(HONEST, HONEST)
    ada, bo = players = await seat(relays, 2)
    await asyncio.sleep(quiet_seconds)
    for relay in relays.values():
        relay.policy = Policy(silent_after=0.01)
        relay.fall_silent()
    await asyncio.sleep(5)
    await throw(ada)
    await until(lambda: all(each.trouble for each in players), within=15)
    for relay in relays.values():
        relay.policy = Policy()
    await until(lambda: bo.session.record.events and not (ada.trouble or bo.trouble), within=60)


@pytest.mark.parametrize(
    ("prefix", "seconds"),
    [("rate-limited", 60)]
    + [(each, 3600) for each in ("banned", "blocked", "pow", "restricted", "auth-required")],
)
@simulated
async def test_a_rest_holds_for_other_tables_and_outlasts_a_reload(prefix, seconds):
    (relay,) = (relays := relays_like({"refusal": f"{prefix}: no"})).values()
    table = replace(invitation(None), relays=tuple(relays))
    ada = await Player(Phone("Ada", table), relays).open()
    await until(lambda: ada.trouble)
    heard = relay.heard.total()
    await asyncio.sleep(10)
    ada.post.wake_up()
    await ada.open()
    await ada.sit_at(replace(table, number=2))
    relay.policy = Policy()
    await asyncio.sleep(seconds - 13)
    assert (relay.heard.total(), relay.dials, bool(ada.trouble)) == (heard, 1, True)
    await until(lambda: len(relay.events) == 2 and ada.reach is Reach.CONNECTED, within=10)


@simulated
async def test_all_tables_share_one_connection_which_a_return_to_the_page_keeps():
    (relay,) = (relays := relays_like(HONEST)).values()
    table = replace(invitation(None), relays=tuple(relays))
    ada = await Player(Phone("Ada", table), relays).open()
    for number in range(2, 10):
        await ada.sit_at(replace(table, number=number))
    await until(lambda: len(relay.events) == 9)
    ada.post.wake_up()
    assert ada.reach is Reach.TRYING
    await until(lambda: ada.reach is Reach.CONNECTED, within=1)
    assert (relay.dials, len(relay.clients[0].filters)) == (1, 9)

    # A connection that died while the phone slept is replaced without a word.
    relay.fall_silent()
    ada.post.wake_up()
    await until(lambda: ada.trouble or ada.reach is Reach.CONNECTED, within=5)
    assert (relay.dials, ada.trouble) == (2, None)


@pytest.mark.parametrize("seconds_fast", [1000, -1000])
@simulated
async def test_a_corrected_clock_is_accepted_by_strict_and_lenient_relays(seconds_fast):
    relays = relays_like({"seconds_behind": 900}, {"seconds_ahead": 10**6})
    ada, bo = await seat(relays, 2)
    ada.phone.seconds_fast = seconds_fast
    for player in (ada, bo):
        player.close()
    await asyncio.sleep(2000)
    for player in (ada, bo):
        await player.open()
    await asyncio.sleep(5)
    await throw(ada)
    await until(lambda: Reach.WRONG_CLOCK in ada.table.reaches.values())
    ada.phone.seconds_fast = 0
    await until(lambda: set(ada.table.reaches.values()) == {Reach.CONNECTED}, within=5)
    play(ada.session, "take o orange")
    await saved(ada.mailbox)
    await asyncio.sleep(2)
    for player in (ada, bo):
        assert set(player.table.reaches.values()) == {Reach.CONNECTED}
    own = ada.mailbox.letters[ada.session.device].content
    assert all(own in str(relay.events).replace("\\\\", "\\") for relay in relays.values())


@simulated
async def test_an_absent_players_letter_is_put_back_on_a_relay_that_lost_it():
    (relay,) = (relays := relays_like(HONEST)).values()
    ada, bo, cy = await seat(relays, 3)
    cy.close()
    await throw(ada)
    await until(lambda: bo.session.record.events)
    ada.close()
    relay.crash()
    await until(lambda: bo.reach is Reach.UNREACHABLE, within=1)
    relay.is_up = True
    await cy.open()
    await until(lambda: cy.session.record == bo.session.record, within=15)


@simulated
async def test_seats_go_to_those_who_asked_first_while_the_opener_was_away():
    relays = relays_like(HONEST)
    table = replace(invitation(None), relays=tuple(relays))
    guests = []
    for name in ("Bo", "Cy"):
        guests.append(guest := await Player(Phone(name, table), relays).open())
        guest.session.ask_for_seat(name)
        await saved(guest.mailbox)
        await asyncio.sleep(30)
    assert [each.table.next_step for each in guests] == [
        "You get your seat as soon as Ada has Outfox open.",
        "Others have asked before you, so no seat may be left.",
    ]
    await Player(Phone("Ada", table), relays).open()
    await asyncio.sleep(2)
    assert [each.session.seat for each in guests] == [1, None]


@pytest.mark.parametrize("relay_forgets", [False, True])
@simulated
async def test_a_restored_phone_that_moves_at_once_rejoins_and_says_what_it_lost(relay_forgets):
    (relay,) = (relays := relays_like(HONEST)).values()
    ada, bo = players = await seat(relays, 2)
    backup = ada.phone.backup()
    await play_until(players, lambda position: position.round == 3)
    played = bo.session.record
    if relay_forgets:
        relay.crash()
        relay.is_up = True
    ada.phone.restore(backup)
    await ada.open()
    play(ada.session, f"{ROLL}; take o orange")
    await saved(ada.mailbox)
    await until(lambda: ada.session.record == played, within=20)
    lost = "This device was behind the table and has caught up. Its last 2 moves do not count."
    assert (ada.mailbox.told, bo.session.record) == ([lost], played)
    assert [text for text in bo.mailbox.told if "Ada" in text] == []
    await play_to_the_end(players)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@simulated
async def test_two_tabs_with_full_storage_play_one_game_while_relays_come_and_go(seed):
    relays, rng = relays_like(HONEST, HONEST), random.Random(seed)
    players = await seat(relays, 3)
    players[0].phone.backend.is_full = True
    players.append(await Player(players[0].phone, relays).open())

    async def upset():
        while True:
            await asyncio.sleep(rng.uniform(5, 40))
            relay = rng.choice(list(relays.values()))
            rng.choice([Relay.crash, Relay.fall_silent])(relay)
            relay.is_up = True

    upsetting = asyncio.ensure_future(upset())
    await play_to_the_end(players, seed)
    upsetting.cancel()
    await asyncio.sleep(60)
    sent = sum(relay.heard["EVENT"] for relay in relays.values())
    await asyncio.sleep(60)
    assert sum(relay.heard["EVENT"] for relay in relays.values()) == sent
    assert len({str(each.session.record) for each in players}) == 1


@pytest.mark.parametrize(
    "policy",
    [HONEST, {"private_kinds": (30078,)}, {"private_kinds": (30078,), "demands_sign_in": True}],
)
@simulated
async def test_a_table_of_version_1_goes_on_even_where_relays_hide_its_kind(policy):
    path = Path(__file__).parents[1] / "data" / "formats" / "live-logs-1.json"
    frozen = json.loads(path.read_text(encoding="utf-8"))
    table = Invitation.from_json(frozen["invitation"])
    assert (table.topic, table.rematch(table.seats).version) == (frozen["topic"], 1)
    relays, players = {address: Relay(now, **policy) for address in table.relays}, []
    for name, log in frozen["logs"].items():
        phone = Phone(name, table)
        phone.journal[table.topic] = log
        players.append(await Player(phone, relays).open())
    await until(lambda: all(str(each.session.record) == frozen["record"] for each in players), 5)
    await play_to_the_end(players)
    if policy is HONEST:  # A device that has not been updated reads these.
        assert all(sum(slot[0] == 30078 for slot in r.events) == 2 for r in relays.values())


@simulated
async def test_whatever_else_a_relay_says_is_passed_over():
    (relay,) = (relays := relays_like(HONEST)).values()
    ada, bo = await seat(relays, 2)
    for client in relay.clients:
        (name,) = client.filters
        for text in ("{", "[]", "[" * 999, '["OK",[],1]', f'["EVENT","{name}",{{"pubkey":1}}]'):
            client._deliver(text)
    await throw(ada)
    await until(lambda: bo.session.record.events, within=1)
    assert relay.dials == 2
