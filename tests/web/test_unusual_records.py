"""Records at the edge of what the page takes: huge ones, old ones, sequels, and copied sheets."""

import pytest
from test_store import Disk, keep, run

from outfox_engine import Record, parse_record, seeded_event
from outfox_engine.reader import MAX_RECORD_BYTES, parse_stored_record
from outfox_web.jobs import wire
from outfox_web.page.model.coach.history import results_of
from outfox_web.sharing.arrivals import imported, with_hints_marked
from outfox_web.sharing.incoming import parse_incoming
from outfox_web.sharing.links import format_link, parse_link
from outfox_web.sharing.packing import RefusedError
from outfox_web.sharing.same_dice import challenge_from, own_game_on
from outfox_web.storage import SavedGame, Store

CUBED = parse_record("format: 2\ngame: cubed")
COPIED = parse_record("format: 2\nstart: round 5 turn 2\nsheet: green 4, orange 5 6, extras 1")


def played_out(record):
    while not (position := record.position).over:
        moves = position.legal_moves()
        record = record.play(moves[0] if moves else seeded_event(record.seed, position))
    return record


@run
async def test_a_record_that_grows_past_the_limit_still_opens_and_gets_advice():
    record = played_out(parse_record(f"format: 1\nseed: 1\nnote: {'x' * (MAX_RECORD_BYTES - 99)}"))
    assert len(str(record)) > MAX_RECORD_BYTES
    game = await keep(store := Store(Disk()), record)
    assert (await store.load(game.id)).record == record
    assert wire.decode(Record, wire.encode(record)) == record.without_seed()


@pytest.mark.parametrize("line", ["players: Ada, Bob", "own seat: 2 of 3", "game: cubed"])
@run
async def test_an_old_save_or_link_opens_with_a_header_that_is_now_refused(line):
    record = parse_stored_record(f"format: 1\n{line}\nroll y1 b2 g3 o4 p5 w6")
    game = await keep(store := Store(Disk()), record)
    assert (await store.load(game.id)).record == record
    arrived = imported(parse_link(format_link(with_hints_marked(record, [0]))))
    assert (arrived.record, arrived.meta.was_hinted(0)) == (record, True)
    assert wire.decode(Record, wire.encode(record)) == record
    with pytest.raises(RefusedError, match="Line 2"):
        parse_incoming(str(record).encode())


@pytest.mark.parametrize("text", [str(CUBED), format_link(CUBED)])
def test_a_sequel_comes_in_as_text_or_link(text):
    assert parse_incoming(text.encode()) == CUBED


@run
async def test_a_stored_sequel_is_resumed():
    await keep(store := Store(Disk()), CUBED)
    assert (await store.resume()).record == CUBED


@run
async def test_a_copied_sheet_is_kept_and_shared_before_its_first_throw():
    game = await keep(store := Store(Disk()), COPIED)
    await store.drop_unplayed(game.id)
    assert [summary.from_sheets for summary in await store.summaries()] == [True]
    assert (await store.load(game.id)).record == parse_link(format_link(COPIED)) == COPIED
    assert imported(COPIED).meta.mode == "real"


def test_a_game_from_a_sheet_is_no_challenge_and_sets_no_best():
    record = played_out(COPIED.with_seed("7"))
    summary = SavedGame(record).summary()
    assert (challenge_from(record), own_game_on("7", record.rules, [summary])) == (None, None)
    assert [result.caveats for result in results_of(summary)] == [["From a sheet"]]
