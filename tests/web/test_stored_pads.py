"""A score pad is stored, merged, backed up and shared as a game is."""

import json

import pytest
from sample_games import random_game
from test_store import GAME, Disk, open_tab, run
from test_stored_formats import FORMATS, text

from outfox_engine import GAMES, Area
from outfox_engine.pad import Finish, Pad, Write, parse_pad
from outfox_web.page.model.coach.digest import undigested
from outfox_web.page.model.coach.history import average, results_of
from outfox_web.sharing.arrivals import brought_further, find_stored, imported, with_hints_marked
from outfox_web.sharing.backup import format_backup
from outfox_web.sharing.incoming import parse_incoming
from outfox_web.sharing.links import format_link, parse_link
from outfox_web.sharing.packing import Cause, RefusedError
from outfox_web.sharing.restoring import Restored, restore, take_backup
from outfox_web.storage import SavedGame, SavedPad, Store, Summary
from outfox_web.storage.backend import Shelf

PAD = Pad.new(["Ada", "Bo"], GAMES["clever"]).after(
    Write(0, Area.ORANGE, 5), Write(1, Area.BLUE, 7)
)
FURTHER = PAD.after(Write(1, Area.PURPLE, 6), Finish())


async def stored(store, pad):
    saved = SavedPad(pad)
    store.save(saved, resume=False)
    assert await store.settled()
    return saved


@run
async def test_the_files_of_the_first_pad_format_open():
    disk, pad = Disk(), parse_incoming((FORMATS / "pad-1.outfox").read_bytes())
    disk.shelves[Shelf.GAMES]["pad"] = text("pad-save-2.json")
    saved = await Store(disk).load_any("pad")
    assert saved.record == pad == parse_link(text("pad-link-1.txt"))
    assert Summary.decode("pad", text("pad-summary-2.json")) == saved.summary()
    assert (saved.summary().totals, saved.summary().rounds) == ([9], 5)


def test_only_a_pad_has_a_version_that_the_first_release_sets_aside():
    for saved, version in (SavedPad(PAD), 2), (SavedGame(GAME), 1):
        texts = saved.snapshot().encode(), saved.summary().encode()
        assert [json.loads(each)["version"] for each in texts] == [version, version]


@run
async def test_a_pad_that_was_set_aside_comes_back():
    disk = Disk()
    disk.shelves[Shelf.ASIDE]["games/pad/0"] = SavedPad(PAD).snapshot().encode()
    assert await Store(disk).aside() == []
    assert [each.is_pad for each in await Store(disk).summaries()] == [True]


@run
async def test_a_pad_is_never_loaded_as_a_game_and_outlives_its_tab():
    disk, journal = Disk(), {}
    disk.full = True
    saved = SavedPad(PAD)
    (first := Store(disk, journal=journal)).save(saved, resume=False)
    assert not await first.settled()
    disk.full = False
    (store := Store(disk, journal=journal)).recover()
    assert (await store.load(saved.id), await store.resume()) == (None, None)
    assert (await store.load_any(saved.id)).record == PAD


@run
async def test_two_tabs_that_enter_different_marks_keep_both_pads():
    disk = Disk()
    (one, _news), (other, news) = open_tab(disk), open_tab(disk)
    mine = await stored(one, PAD)
    theirs = await other.load_any(mine.id)
    for store, saved, box in (one, mine, 2), (other, theirs, 3):
        saved.record = PAD.after(Write(0, Area.BLUE, box))
        store.save(saved, resume=False)
        await store.settled()
    assert (len(news), len(await one.summaries())) == (1, 2)


@run
async def test_a_backup_brings_a_pad_further_on():
    here, there = Store(Disk()), Store(Disk())
    saved = await stored(there, PAD)
    assert await restore(here, await take_backup(there)) == Restored(added=1)
    saved.record = FURTHER
    there.save(saved, resume=False)
    backup = parse_incoming(format_backup(await take_backup(there))[0])
    assert await restore(here, backup) == Restored(continued=1)
    assert (await here.load_any(saved.id)).record == FURTHER


@run
async def test_a_shared_pad_tells_of_hints_and_is_recognised():
    arrived = imported(parse_link(format_link(with_hints_marked(PAD, [1]))))
    assert (arrived.record, arrived.meta) == (PAD, {"imported": True, "hinted": [1]})
    store = Store(Disk())
    saved = await stored(store, FURTHER)
    assert (await find_stored(store, arrived.record)).id == saved.id


@run
async def test_a_later_link_brings_its_pad_up_to_date():
    store = Store(Disk())
    await stored(store, Pad.new(["Ada", "Bo"], GAMES["clever"]))
    assert await brought_further(store, imported(PAD)) is None
    saved = await stored(store, PAD)
    further = await brought_further(store, imported(with_hints_marked(FURTHER, [1])))
    assert (await store.load_any(saved.id)).record == PAD
    store.save(further, resume=False)
    kept = await store.load_any(saved.id)
    assert (kept.record, kept.meta, len(await store.summaries())) == (FURTHER, {"hinted": [1]}, 2)


@pytest.mark.parametrize("is_imported", [True, False])
@run
async def test_a_later_link_of_a_game_replaces_only_what_a_link_brought(is_imported):
    store, record = Store(Disk()), random_game(events=9)
    store.save(SavedGame(record.until(5), {"imported": is_imported}))
    assert bool(await brought_further(store, imported(record))) == is_imported


def test_a_pads_hint_is_kept_only_once_something_is_played():
    record, meta = random_game(events=2), {"pad": {"laid_out": 1}, "hinted": True}
    summaries = (SavedGame(each, meta).summary() for each in (record.until(1), record))
    assert [summary.is_unplayed for summary in summaries] == [True, False]


def test_a_newer_pad_is_refused_as_newer():
    with pytest.raises(RefusedError) as refusal:
        parse_incoming(str(PAD).replace("pad: 1", "pad: 2").encode())
    assert refusal.value.cause is Cause.NEWER


def test_a_finished_pad_counts_in_progress_and_waits_for_no_review():
    summary = SavedPad(parse_pad(str(FURTHER))).summary()
    results = results_of(summary)
    assert [(each.player, each.total, each.table) for each in results] == [
        ("Ada", 5, 2),
        ("Bo", 7, 2),
    ]
    assert average(results) == 6
    assert (undigested([summary]), results_of(SavedPad(PAD).summary())) == ([], [])
