import asyncio
import functools
import random

import pytest
from sample_games import random_game

from outfox_engine import seeded_event
from outfox_web.storage import MemoryBackend, SavedGame, Store
from outfox_web.storage.backend import Shelf, StorageError, Trouble
from outfox_web.storage.store import Forked, Health, SetAside

GAME = random_game()
OTHER_WAY = random_game(style=1)


def run(test):
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


class Disk(MemoryBackend):
    """Gives way to other tasks at every call, as a real database does, and can fill up."""

    full = False

    async def get(self, shelf, key):
        await asyncio.sleep(0)
        return await super().get(shelf, key)

    async def swap(self, expected, writes):
        await asyncio.sleep(0)
        if self.full and any(writes.values()):
            raise StorageError(Trouble.FULL)
        return await super().swap(expected, writes)


def open_tab(disk, **options):
    store, news = Store(disk, **options), []
    store.listen(news.append)
    return store, news


async def keep(store, record, **meta):
    game = SavedGame(record, meta)
    store.save(game)
    assert await store.settled()
    return game


async def stored_records(disk):
    store = Store(disk)
    return [(await store.load(summary.id)).record for summary in await store.summaries()]


@run
async def test_a_game_resumes_exactly_after_every_event():
    disk = Disk()
    store, game = Store(disk), SavedGame(GAME.until(0), {"mode": "daily"})
    for event in GAME.events:
        game.record = game.record.play(event)
        store.save(game)
        await store.settled()
        resumed = await Store(disk).resume()
        assert (resumed.id, resumed.record, resumed.meta) == (game.id, game.record, game.meta)
    (summary,) = await store.summaries()
    assert summary.over
    assert summary.totals == [GAME.position.sheet.score().total]


@run
async def test_each_tab_resumes_its_own_game():
    disk, memory = Disk(), {}
    first = await keep(Store(disk, tab=memory), GAME.until(3))
    second = await keep(Store(disk), GAME.until(5))
    assert (await Store(disk, tab=memory).resume()).id == first.id
    assert (await Store(disk).resume()).id == second.id


@run
async def test_a_move_survives_a_tab_closed_before_the_database_had_it():
    disk, journal = Disk(), {}
    store = Store(disk, journal=journal)
    game = await keep(store, GAME.until(3))
    assert journal == {}
    disk.full = True  # the transaction never completes
    game.record = GAME.until(4)
    store.save(game)
    await store.settled()

    disk.full = False
    reopened = Store(disk, journal=journal)
    reopened.recover()
    assert (await reopened.resume()).record == GAME.until(4)
    assert await stored_records(disk) == [GAME.until(4)]
    assert journal == {}


@run
async def test_an_undo_is_saved():
    disk = Disk()
    store = Store(disk)
    game = await keep(store, GAME.until(9))
    game.record = GAME.until(7)
    store.save(game)
    await store.settled()
    assert await stored_records(disk) == [GAME.until(7)]


@run
async def test_two_tabs_that_play_differently_both_keep_their_moves():
    disk = Disk()
    (one, news_one), (two, news_two) = open_tab(disk), open_tab(disk)
    mine = await keep(one, GAME.until(1))
    theirs = await two.resume()
    mine.record, theirs.record = GAME.until(20), OTHER_WAY.until(20)
    one.save(mine)
    two.save(theirs)
    await asyncio.gather(one.settled(), two.settled())
    assert set(await stored_records(disk)) == {GAME.until(20), OTHER_WAY.until(20)}
    assert (news_one, news_two) == ([], [Forked(theirs)])


@run
async def test_a_stale_tab_neither_undoes_moves_nor_drops_meta():
    disk = Disk()
    one, (two, news) = Store(disk), open_tab(disk)
    mine = await keep(one, GAME.until(4))
    stale = await two.resume()
    mine.record, mine.meta["hinted"] = GAME.until(9), True
    one.save(mine)
    await one.settled()
    stale.meta.update(review=1)
    two.save(stale, resume=False)
    await two.settled()
    for record in (GAME.until(4), GAME.until(2), GAME.until(5)):
        stale.record = record
        two.save(stale)
        await two.settled()
        stored = await one.load(mine.id)
        assert (stored.record, stored.meta) == (GAME.until(9), {"hinted": True, "review": 1})
    assert news == []


@pytest.mark.parametrize("seed", range(10))
@run
async def test_no_interleaving_of_tabs_loses_a_move(seed):
    chance, disk = random.Random(seed), Disk()
    await keep(Store(disk), GAME.until(1))
    tabs = [(store, await store.resume()) for store in (Store(disk), Store(disk), Store(disk))]
    for _ in range(60):
        store, game = chance.choice(tabs)
        position = game.record.position
        event = chance.choice(position.legal_moves() or [seeded_event("1", position)])
        game.record = game.record.play(event)
        disk.full = chance.random() < 0.2
        store.save(game)
        for _ in range(chance.randrange(4)):
            await asyncio.sleep(0)
    disk.full = False
    for store, game in tabs:
        store.save(game)
        assert await store.settled()
    texts = list(map(str, await stored_records(disk)))
    assert all(any(text.startswith(str(game.record)) for text in texts) for _, game in tabs)


@run
async def test_two_tabs_change_one_document_at_once():
    disk = Disk()

    def count(document):
        document["count"] = document.get("count", 0) + 1

    await asyncio.gather(*(Store(disk).update_document("deck", count) for _ in range(5)))
    assert await Store(disk).document("deck") == {"count": 5}


@run
async def test_a_full_disk_is_reported_and_caught_up_with():
    disk = Disk()
    store, news = open_tab(disk)
    old = await keep(store, OTHER_WAY)
    disk.full = True
    game = SavedGame(GAME.until(5))
    store.save(game)
    await store.update_document("settings", lambda settings: settings.update(tutor=True))
    assert not await store.settled()
    assert news == [Health(Trouble.FULL)]
    assert {summary.id for summary in await store.summaries()} == {game.id, old.id}
    assert await store.document("settings") == {"tutor": True}

    disk.full = False
    await store.delete(old.id)
    assert await store.settled()
    assert news[1:] == [Health(None)]
    assert await stored_records(disk) == [GAME.until(5)]
    assert await Store(disk).document("settings") == {"tutor": True}


@pytest.fixture(params=["full", "forbidden"])
def failing_store(request):
    if request.param == "forbidden":
        return Store(MemoryBackend(), lasting_trouble=Trouble.FORBIDDEN)
    disk = Disk()
    disk.full = True
    return Store(disk)


@run
async def test_any_played_game_held_in_memory_is_unsaved_work(failing_store):
    store, played = failing_store, SavedGame(GAME.until(6))
    store.save(SavedGame(GAME.until(0)))
    await store.settled()
    assert not store.has_unsaved_work
    store.save(played)
    store.save(SavedGame(GAME.until(0)))
    await store.settled()
    assert store.has_unsaved_work
    await store.delete(played.id)
    assert not store.has_unsaved_work


@run
async def test_a_document_held_in_memory_is_unsaved_work(failing_store):
    await failing_store.update_document("puzzles", lambda puzzles: puzzles.update(a=1))
    assert failing_store.has_unsaved_work


@run
async def test_only_a_game_that_was_never_played_is_dropped():
    disk = Disk()
    store = Store(disk)
    blank = await keep(store, GAME.until(0))
    kept = [await keep(store, GAME.until(1)), await keep(store, GAME.until(0), rivals=[])]
    for game in (blank, *kept):
        await store.drop_unplayed(game.id)
    assert disk.shelves[Shelf.GAMES].keys() == {game.id for game in kept}
    assert not store.has_unsaved_work


@pytest.mark.parametrize(
    ("spoil", "newer"),
    [
        (lambda text: text[:40], False),
        (lambda text: "[]", False),
        (lambda text: "[" * 100_000, False),
        (lambda text: text.replace("roll", "take"), False),
        (lambda text: text.replace('"meta":{}', '"meta":7'), False),
        (lambda text: text.replace('"started":', '"started":NaN,"x":'), False),
        (lambda text: text.replace('"version":1', '"version":2'), True),
        (lambda text: text.replace("format: 1", "format: 3"), True),
    ],
)
@run
async def test_an_unreadable_save_is_set_aside_unchanged(spoil, newer):
    disk = Disk()
    good = await keep(Store(disk), OTHER_WAY)
    bad = await keep(Store(disk), GAME.until(9))
    text = disk.shelves[Shelf.GAMES][bad.id] = spoil(disk.shelves[Shelf.GAMES][bad.id])
    store = Store(disk)
    assert await store.resume() is None
    store.listen((news := []).append)
    assert news == [SetAside(newer)]
    assert [(item.text, item.newer) for item in await store.aside()] == [(text, newer)]
    assert [summary.id for summary in await store.summaries()] == [good.id]


@run
async def test_a_game_set_aside_by_an_older_release_comes_back():
    disk = Disk()
    disk.shelves[Shelf.ASIDE]["games/abc/01"] = SavedGame(GAME).snapshot().encode()
    assert await Store(disk).aside() == []
    assert await stored_records(disk) == [GAME]


@run
async def test_a_document_set_aside_by_an_older_release_joins_what_was_written_since():
    disk = Disk()
    store = Store(disk)
    await store.update_document("deck", lambda deck: deck.update(a=1, c=4))
    disk.shelves[Shelf.ASIDE]["documents/deck/01"] = '{"version":1,"content":{"b":2,"c":3}}'
    assert await store.aside() == []
    assert await store.document("deck") == {"a": 1, "b": 2, "c": 4}


@run
async def test_a_newer_document_is_set_aside_before_it_is_written_over():
    disk, text = Disk(), '{"version":2,"cards":[1]}'
    disk.shelves[Shelf.DOCUMENTS]["deck"] = text
    store = Store(disk)
    assert await store.update_document("deck", lambda deck: deck.update(a=1)) == {"a": 1}
    assert [item.text for item in await store.aside()] == [text]


@run
async def test_a_damaged_summary_is_made_again():
    disk = Disk()
    store = Store(disk)
    game = await keep(store, GAME)
    before = disk.shelves[Shelf.SUMMARIES][game.id]
    disk.shelves[Shelf.SUMMARIES][game.id] = "?"
    assert [summary.id for summary in await store.summaries()] == [game.id]
    await store.settled()
    assert disk.shelves[Shelf.SUMMARIES][game.id] == before


@run
async def test_a_save_spoilt_during_play_is_set_aside_and_play_goes_on():
    disk = Disk()
    store, news = open_tab(disk)
    game = await keep(store, GAME.until(3))
    disk.shelves[Shelf.GAMES][game.id] = "?"
    game.record = GAME.until(4)
    store.save(game)
    assert await store.settled()
    assert news == [SetAside(newer=False)]
    assert [item.text for item in await store.aside()] == ["?"]
    assert await stored_records(disk) == [GAME.until(4)]
