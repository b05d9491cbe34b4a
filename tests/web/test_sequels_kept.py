"""A sequel's saves, links, days, bests and cards are its own, and older releases leave them be."""

import json
from datetime import date

import pytest
from sample_games import random_game
from test_store import Disk, keep, run
from test_stored_formats import FORMATS, text

from outfox_engine import GAMES, Table, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_web.live.links import parse_table_link
from outfox_web.page.model.coach import deck
from outfox_web.page.model.coach.history import solo_best
from outfox_web.people import People
from outfox_web.sharing.daily_history import daily_games
from outfox_web.sharing.incoming import parse_incoming
from outfox_web.sharing.links import Challenge, format_link, pack_fragment, parse_link
from outfox_web.sharing.packing import Cause, RefusedError
from outfox_web.sharing.restoring import Restored, restore
from outfox_web.sharing.same_dice import (
    challenge_from,
    has_seen_ahead,
    own_game_on,
    remember_dice,
    rivals_of,
    with_rival,
)
from outfox_web.storage import SavedGame, Store, Summary
from outfox_web.storage.backend import Shelf

DAY = "2026-12-25"
FIRST = random_game(DAY, ["Ada"])


@pytest.fixture(params=["twice", "cubed"])
def rules(request):
    return GAMES[request.param]


@pytest.fixture
def solo(rules):
    return parse_record(text(f"{rules.key}-solo-2.outfox"))


@run
async def test_the_frozen_save_and_summary_open(rules, solo):
    disk, summary = Disk(), text(f"{rules.key}-summary-3.json")
    disk.shelves[Shelf.GAMES]["id"] = text(f"{rules.key}-save-1.json")
    game = await Store(disk).load("id")
    assert (game.record, game.record.rules) == (solo, rules)
    assert Summary.decode("id", summary) == game.summary()
    assert game.summary().rules is rules


def test_the_frozen_links_open(rules, solo):
    assert parse_link(text(f"{rules.key}-game-link-1.txt")) == solo
    challenge = parse_link(text(f"{rules.key}-challenge-link-2.txt"))
    assert challenge == Challenge(DAY, "Ada", 287, rules=rules)
    assert parse_table_link(text(f"{rules.key}-table-link-1.txt")).invitation.rules is rules


@run
async def test_the_frozen_backup_opens(rules):
    store = Store(Disk())
    backup = parse_incoming((FORMATS / f"{rules.key}-backup-1.jsonl.gz").read_bytes())
    assert await restore(store, backup) == Restored(added=2)
    found = {summary.id: summary.rules for summary in await store.summaries()}
    assert found == {rules.key: rules, "solo": FIRST_GAME}


def test_only_a_sequel_has_versions_that_the_first_release_takes_for_newer(solo):
    def versions(record):
        summary = json.loads(SavedGame(record).summary().encode())
        link = format_link(challenge_from(record))
        return record.format, summary["version"], link.partition(".")[0]

    assert versions(FIRST) == (1, 1, "#challenge=1")
    assert versions(solo) == (2, 3, "#challenge=2")


@run
async def test_a_game_that_this_release_does_not_know_is_set_aside_as_newer():
    disk = Disk()
    save = disk.shelves[Shelf.GAMES]["id"] = text("twice-save-1.json").replace("twice", "fifth")
    disk.shelves[Shelf.SUMMARIES]["id"] = text("twice-summary-3.json").replace("twice", "fifth")
    store = Store(disk)
    assert await store.summaries() == []
    assert [(each.text, each.newer) for each in await store.aside()] == [(save, True)]


@pytest.mark.parametrize(
    ("game", "version", "cause"),
    [("fifth", 2, Cause.NEWER), ("twice", 3, Cause.NEWER), (["twice"], 2, Cause.DAMAGED)],
)
def test_a_challenge_to_an_unknown_game_is_refused(game, version, cause):
    values = {"seed": DAY, "name": "", "total": None, "game": game}
    with pytest.raises(RefusedError) as refusal:
        parse_link(pack_fragment("challenge", json.dumps(values), version))
    assert refusal.value.cause is cause


def test_a_challenge_stays_in_its_game_even_with_a_total_below_zero(rules, solo):
    challenge = Challenge(DAY, "Bo", -4, rules=rules)
    assert parse_link(format_link(challenge)) == challenge
    game = SavedGame(solo)
    game.meta.update(with_rival(game, challenge))
    assert rivals_of(game) == [challenge]
    assert challenge_from(solo).rules is rules


def test_each_game_has_its_own_day_best_and_deck(solo):
    both = [SavedGame(record, {"mode": "daily"}).summary() for record in (FIRST, solo)]
    for summary in both:
        owner = deck.Owner(People().who(summary, 0), summary.rules)
        assert daily_games(both, summary.rules) == {date.fromisoformat(DAY): summary}
        assert own_game_on(DAY, summary.rules, both) is summary
        assert solo_best(both, "Ada", summary.rules) == summary.totals[0]
        assert [each for each in both if deck.seats_of(each, owner, People())] == [summary]


@run
async def test_a_days_dice_in_one_game_say_nothing_of_anothers(rules, solo):
    store = Store(Disk())
    unplayed = SavedGame(random_game(DAY, events=0, table=Table(rules=rules)))
    await remember_dice(store, await keep(store, FIRST, mode="daily"))
    assert not await has_seen_ahead(store, unplayed)
    await remember_dice(store, SavedGame(solo, {"mode": "daily"}))
    assert await has_seen_ahead(store, unplayed)
