import gzip
import tracemalloc
from contextlib import suppress

import pytest
from sample_games import random_game
from test_store import GAME, OTHER_WAY, Disk, keep, run, stored_records

from outfox_engine import parse_record
from outfox_web.sharing import backup
from outfox_web.sharing.backup import format_backup, parse_backup
from outfox_web.sharing.incoming import check_size, parse_incoming
from outfox_web.sharing.packing import Cause, RefusedError
from outfox_web.sharing.restoring import Restored, restore, take_backup
from outfox_web.storage import SavedGame, Store
from outfox_web.storage.backend import Shelf


async def backup_file(store):
    (data,) = format_backup(await take_backup(store))
    return data


async def small_backup():
    store = Store(Disk())
    await keep(store, GAME.until(9))
    return await backup_file(store)


def cause(data):
    with pytest.raises(RefusedError) as refusal:
        parse_incoming(data)
    return refusal.value.cause


@pytest.mark.parametrize("download", [bytes, gzip.decompress])
@run
async def test_a_backup_restores_everything_once(download):
    old, new = Disk(), Disk()
    store = Store(old)
    await keep(store, GAME, hinted=True)
    await keep(store, random_game(players=["🦊", "Bo"], events=30))
    await store.update_document("deck", lambda deck: deck.update(cards={"a": 1}))
    old.shelves[Shelf.ASIDE]["games/x/1"] = "\ud800 broken"
    content = parse_incoming(download(await backup_file(store)))
    assert await restore(Store(new), content) == Restored(added=2)
    assert await restore(Store(new), content) == Restored(known=2)
    assert new.shelves == old.shelves | {Shelf.STATE: {}}


@pytest.mark.parametrize(
    ("here", "kept"),
    [
        (GAME.until(30), {GAME.until(30)}),
        (GAME.until(10), {GAME.until(20)}),
        (OTHER_WAY, {OTHER_WAY, GAME.until(20)}),
    ],
)
@run
async def test_a_merge_loses_no_move(here, kept):
    disk = Disk()
    store = Store(disk)
    game = await keep(store, GAME.until(20))
    content = parse_backup(await backup_file(store))
    game.record = here
    store.save(game)
    await restore(store, content)
    await restore(store, content)
    assert str((await store.resume()).record).startswith(str(here))
    records = await stored_records(disk)
    assert (set(records), len(records)) == (kept, len(kept))


async def carry(source, target):
    return await restore(target, parse_backup(await backup_file(source)))


async def play_on(store, game_id, record, **meta):
    game = await store.load(game_id)
    game.record = record
    game.meta.update(meta)
    store.save(game)


@run
async def test_a_game_played_on_elsewhere_comes_back_as_the_same_game():
    phone, laptop = Store(Disk()), Store(Disk())
    game = await keep(phone, GAME.until(10))
    await carry(phone, laptop)
    await play_on(phone, game.id, GAME.until(10), hinted=True)
    await play_on(laptop, game.id, GAME, adviser_total=250)
    assert await carry(laptop, phone) == Restored(continued=1)
    (summary,) = await phone.summaries()
    assert (summary.id, summary.over) == (game.id, True)
    assert summary.meta == {"hinted": True, "adviser_total": 250}
    assert (await phone.load(game.id)).record == GAME


@run
async def test_two_versions_of_a_game_stay_two_however_often_they_travel():
    phone, laptop = Store(Disk()), Store(Disk())
    game = await keep(phone, GAME.until(1))
    await carry(phone, laptop)
    for count in (20, 30, 40):
        await play_on(phone, game.id, GAME.until(count))
        await play_on(laptop, game.id, OTHER_WAY.until(count))
        await carry(laptop, phone)
        await carry(phone, laptop)
    for store in (phone, laptop):
        records = await stored_records(store.backend)
        assert (set(records), len(records)) == ({GAME.until(40), OTHER_WAY.until(40)}, 2)


@run
async def test_a_game_that_was_given_a_seed_elsewhere_is_the_same_game():
    phone, laptop = Store(Disk()), Store(Disk())
    game = await keep(phone, parse_record(str(GAME.until(4)).replace("seed: 1\n", "")))
    await carry(phone, laptop)
    await play_on(laptop, game.id, GAME)
    assert await carry(laptop, phone) == Restored(continued=1)


@run
async def test_a_setting_is_taken_whole_or_not_at_all():
    there, here = Store(Disk()), Store(Disk())
    await there.update_document("settings", lambda s: s.update(table=[["Bo", None]], tutor=True))
    await here.update_document("settings", lambda s: s.update(table=[["Ada", None]]))
    await carry(there, here)
    assert await here.document("settings") == {"table": [["Ada", None]], "tutor": True}


@run
async def test_documents_are_merged_key_by_key():
    there, here = Store(Disk()), Store(Disk())
    await there.update_document("d", lambda d: d.update(on=True, cards={"a": 1}, seen=[1, 2]))
    await here.update_document("d", lambda d: d.update(on=False, cards={"b": 2}, seen=[2, 3]))
    await restore(here, parse_backup(await backup_file(there)))
    assert await here.document("d") == {"on": False, "cards": {"a": 1, "b": 2}, "seen": [2, 3, 1]}


@run
async def test_a_full_disk_can_be_backed_up_and_says_what_it_could_not_restore():
    disk = Disk()
    disk.full = True
    store = Store(disk)
    store.save(SavedGame(GAME))
    content = parse_backup(await backup_file(store))
    assert await restore(Store(disk), content) == Restored(not_stored=1)
    disk.full = False
    await restore(Store(disk), content)
    assert await stored_records(disk) == [GAME]


@run
async def test_an_unreadable_game_in_a_backup_is_set_aside():
    content = parse_backup(await small_backup())
    content[Shelf.GAMES]["later"] = '{"version":2}'
    store = Store(Disk())
    assert await restore(store, content) == Restored(added=1, aside=1)
    assert [(item.text, item.newer) for item in await store.aside()] == [('{"version":2}', True)]


@run
async def test_a_backup_cut_anywhere_is_called_cut_off():
    packed = await small_backup()
    for data in (packed, gzip.decompress(packed).rstrip()):
        assert {cause(data[:end]) for end in range(len(data))} == {Cause.CUT_OFF}


@run
async def test_a_changed_byte_never_changes_what_is_imported():
    packed = await small_backup()
    for data in (packed, gzip.decompress(packed)):
        for at in range(10, len(data) - 10):  # gzip's own header carries no content
            with suppress(RefusedError):  # A packed stream can say the same in other bits.
                changed = data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]
                assert parse_incoming(changed) == parse_incoming(data)
    assert cause(gzip.decompress(packed).replace(b"roll", b"toll")) is Cause.DAMAGED
    assert cause(b'{"outfox-backup":2}\n') is Cause.NEWER
    assert cause(gzip.compress(b"a photo\n")) is Cause.DAMAGED


def test_unpacking_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(backup, "LIMIT", 100_000)
    bomb = gzip.compress(bytes(20_000_000))
    tracemalloc.start()
    assert cause(bomb) is Cause.TOO_LARGE
    _now, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1_000_000


def test_the_limit_is_100_mb():
    check_size(100_000_000)
    with pytest.raises(RefusedError, match="100 MB"):
        check_size(100_000_001)


@run
async def test_a_backup_over_the_limit_comes_in_parts_that_each_restore():
    store, disk = Store(Disk()), Disk()
    for _ in range(5):
        await keep(store, GAME)
    parts = format_backup(await take_backup(store), limit=6000)
    assert len(parts) > 1
    for part in parts:
        assert len(gzip.decompress(part)) <= 6000
        await restore(Store(disk), parse_backup(part))
    assert await stored_records(disk) == [GAME] * 5


@pytest.mark.parametrize("events_there", [10, 20, 30])
@run
async def test_a_backup_brings_a_friends_score_to_a_game_that_is_here(events_there):
    here, there = Store(Disk()), Store(Disk())
    ada, bo = {"name": "Ada", "total": 250}, {"name": "Bo", "total": 200}
    game = await keep(here, GAME.until(20), rivals=[ada])
    there.save(SavedGame(GAME.until(events_there), {"rivals": [bo], "hinted": True}, game.id))
    is_further = events_there > 20
    assert await carry(there, here) == Restored(known=not is_further, continued=is_further)
    (summary,) = await here.summaries()
    assert sorted(rival["name"] for rival in summary.meta.rivals) == ["Ada", "Bo"]
    assert (summary.moves, summary.meta.was_hinted(0)) == (max(20, events_there), True)
    assert (await here.load(game.id)).meta == summary.meta
