"""One owner under any name, renaming and joining, and what earlier releases left behind."""

import asyncio
from pathlib import Path

import pytest
from test_store import run

from outfox_engine import Record, Table, parse_record, seeded_event
from outfox_engine.games import FIRST_GAME
from outfox_web.page.model.naming import Naming, everyone, may_be
from outfox_web.page.model.settings import Settings
from outfox_web.people import OWNER, STRANGER, People
from outfox_web.sharing.incoming import parse_incoming
from outfox_web.sharing.restoring import Restored, restore, take_backup
from outfox_web.storage import MemoryBackend, SavedGame, Store
from outfox_web.storage.backend import Shelf

FORMATS = Path(__file__).parents[1] / "data" / "formats"
SOLO = parse_record((FORMATS / "solo-1.outfox").read_bytes())


def saved(*names, at=100, **meta):
    record = Record.new(names, "seed", Table(len(names) or 1, rules=FIRST_GAME))
    record = record.play(seeded_event("seed", record.position))
    return SavedGame(record, meta, started=at, updated=at)


def game(*names, **more):
    return saved(*names, **more).summary()._replace(over=True)


async def device(*games, **settings):
    store = Store(MemoryBackend())
    for each in games:
        store.save(each)
    if settings:
        await store.update_document("settings", lambda stored: stored.update(settings))
    return store


@pytest.mark.parametrize(
    ("played", "who"),
    [
        (game(), [OWNER]),
        (game("Ada"), [OWNER]),
        (game("Bo", "Ada"), ["Bo", OWNER]),
        (game("Player 1", "Vixen", computers=[None, "good"]), [OWNER, "Vixen"]),
        (game("Fähe", "Person 2", computers=["good", None]), ["Fähe", OWNER]),
        (game("Player 1", "Player 2"), ["Player 1", "Player 2"]),
        (game("Bo", "Nickname", live={"topic": "t", "seat": 1}), ["Bo", OWNER]),
        (game("Ada", "Ada 2", live={"topic": "t", "seat": 1}), ["Ada", OWNER]),
        (game(imported=True), [STRANGER]),
    ],
)
def test_who_had_each_seat(played, who):
    assert People("Ada").at_table(played) == who


def test_the_owner_keeps_their_games_through_every_name():
    people = People().renamed(OWNER, "Ada", 200).renamed(OWNER, "Eve", 400)
    own = [game(), game("Ada", "Bo", at=100), game("Ada", at=300), game("Eve", at=500)]
    assert [people.who(each, 0) for each in own] == [OWNER] * 4
    assert people.who(game("Ada", at=500), 0) == "Ada"
    assert People.of(people.to_settings()) == people


def test_a_guest_who_borrows_the_name_field_keeps_their_own_history():
    people = People("Ada").renamed(OWNER, "Bo", 200).renamed(OWNER, "Ada", 300)
    assert [people.who(game("Bo", at=at), 0) for at in (100, 400)] == ["Bo", "Bo"]
    assert [people.who(game("Ada", at=at), 0) for at in (100, 400)] == [OWNER, OWNER]


def test_histories_are_joined_and_parted_again():
    games = [game("Baa"), game("Bea"), game("Bea", "Cy"), game("Ada", "Cy")]
    people = People("Ada")
    assert may_be("Bea", games, people) == [OWNER, "Baa"]
    joined = people.joined("Baa", "Bea", 200).renamed("Bea", "Beatrix", 300)
    assert everyone(games, joined) == [OWNER, "Beatrix", "Cy"]
    assert [alias.name for alias in joined.aliases_of("Beatrix")] == ["Baa", "Bea"]
    parted = joined.without(joined.aliases_of("Beatrix")[0])
    assert set(everyone(games, parted)) == {OWNER, "Baa", "Beatrix", "Cy"}


def test_a_nameless_owner_takes_the_name_of_the_history_that_they_join():
    assert People().joined("Ada", OWNER, 200).own_name == "Ada"
    people = People().joined("Player 1", OWNER, 200)
    tables = [game("Player 1", "Player 2", at=at) for at in (100, 300)]
    assert (people.own_name, [people.who(each, 0) for each in tables]) == ("", [OWNER, "Player 1"])


@run
async def test_typing_a_name_leaves_one_former_name_and_reseats_the_last_table():
    settings = await Settings.load(
        await device(own_name="Ada", table=[["Ada", None], ["Bo", None]])
    )
    naming = Naming(settings)
    for typed in ("", "B", "Bo", "Bob"):
        naming.start_over()
        naming.rename(OWNER, typed)
    assert [alias.name for alias in settings.people.aliases] == ["Ada"]
    assert settings.get("table") == [["Bob", None], ["Bo", None]]


@run
async def test_renaming_seats_renames_people_but_never_joins_them():
    settings = await Settings.load(await device(own_name="Ada"))
    table = game("Ada", "Baa", "Cy", "Player 4")
    Naming(settings).rename_seats(table, ["Eve", "Bea", "Dan", "Flo"], others=["Dan"])
    assert settings.people.own_name == "Eve"
    assert settings.people.at_table(table) == [OWNER, "Bea", "Cy", "Player 4"]


@pytest.mark.parametrize(
    ("games", "settings", "name"),
    [
        ([(), ("Ada",), ("Mum", "Ada")], {"table": [["Mum", None], ["Ada", None]]}, "Ada"),
        ([("Bo",), ("Ada",), ("Ada",)], {}, "Ada"),
        ([("Bo",), ("Bo",)], {"own_name": " Ada ", "tutor": True}, "Ada"),
        ([(), ("Mum", "Ada")], {"table": [["Mum", None], ["Ada", None]]}, ""),
        ([("Ada",)], {"own_name": 7, "aliases": [["x"], 3]}, "Ada"),
    ],
)
def test_the_owner_is_found_once_in_what_an_earlier_release_stored(games, settings, name):
    async def check():
        store = await device(*(saved(*names) for names in games), **settings)
        before = await store.contents(Shelf.GAMES)
        assert (await Settings.load(store)).people.own_name == name
        assert await store.contents(Shelf.GAMES) == before
        await asyncio.sleep(0)  # Settings are written in the background.
        for _ in range(3):
            store.save(saved("Guest"))
        again = await Settings.load(store)
        assert again.people.own_name == name
        assert all(again.get(key) == settings[key] for key in settings.keys() & {"table", "tutor"})

    run(check)()


@run
async def test_a_new_device_stores_nothing_and_takes_no_guest_for_its_owner():
    store = await device()
    settings = await Settings.load(store)
    assert await store.contents(Shelf.DOCUMENTS) == {}
    settings.set("pad_table", [["Guest", None]])
    await asyncio.sleep(0)
    store.save(saved("Guest"))
    assert (await Settings.load(store)).people == People()


async def restored(here, backup):
    settings = await Settings.load(here)
    await restore(here, backup)
    await settings.reload()
    return settings.people


@run
async def test_a_backup_of_the_first_release_opens_with_its_solo_game_as_the_owners():
    here = await device()
    people = await restored(here, parse_incoming((FORMATS / "backup-1.jsonl.gz").read_bytes()))
    tables = {each.id: people.at_table(each) for each in await here.summaries()}
    assert tables["solo"] == [OWNER]
    assert tables["family"][1:] == ["Bo 🦊", "Cy"]


@run
async def test_a_backup_of_the_second_release_opens_as_one_history():
    here = await device()
    backup = parse_incoming((FORMATS / "backup-1-second-release.jsonl.gz").read_bytes())
    people = await restored(here, backup)
    assert {each.id: people.at_table(each) for each in await here.summaries()} == {
        "nameless": [OWNER],
        "daily": [OWNER],
        "computer": [OWNER, "Vixen"],
        "pad": ["Mum", OWNER],
    }
    assert await here.contents(Shelf.GAMES) == backup[Shelf.GAMES]
    assert (await here.document("settings"))["pace"] == "swift"


@run
async def test_a_backup_names_a_nameless_owner_and_leaves_a_named_one():
    backup = await take_backup(await device(saved("Ada"), tutor=True))
    assert (await restored(await device(), backup)).own_name == "Ada"
    there = await device(**People("Ada").renamed(OWNER, "Eve", 200).to_settings())
    backup = await take_backup(there)
    assert (await restored(await device(), backup)).who(game("Ada"), 0) == OWNER
    people = await restored(await device(own_name="Bo"), backup)
    assert (people.own_name, people.who(game("Ada"), 0)) == ("Bo", "Eve")


@run
async def test_a_renamed_game_is_still_the_game_of_its_backup():
    played = SavedGame(SOLO.until(9))
    store = await device(played)
    backup = await take_backup(store)
    played.record = SOLO._replace(players=("Eve",))
    store.save(played)
    assert await restore(store, backup) == Restored(known=1)
    assert [each.players for each in await store.summaries()] == [["Eve"]]
