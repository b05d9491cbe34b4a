"""Every release must open these files. Add one for each new version, and never change the old."""

import json
from pathlib import Path

import pytest
from test_store import run

from outfox_engine import Table, parse_record
from outfox_engine.games import FIRST_GAME
from outfox_web.sharing.incoming import parse_incoming
from outfox_web.sharing.links import Challenge, parse_link
from outfox_web.sharing.restoring import Restored, restore
from outfox_web.storage import MemoryBackend, Store, Summary
from outfox_web.storage.backend import Shelf
from outfox_web.storage.formats import load_json

FORMATS = Path(__file__).parents[1] / "data" / "formats"
SOLO = parse_record((FORMATS / "solo-1.outfox").read_bytes())


def text(name):
    return (FORMATS / name).read_text().strip()


@run
async def test_save_and_summary():
    backend = MemoryBackend()
    backend.shelves[Shelf.GAMES]["solo"] = text("save-1.json")
    game = await Store(backend).load("solo")
    assert (game.record, game.meta) == (SOLO, {"mode": "daily", "hinted": True})
    assert (game.started, game.updated) == (1798156800, 1798157700)
    assert Summary.decode("solo", text("summary-1.json")) == Summary.of("solo", game.base, SOLO)


@run
async def test_journal():
    store = Store(MemoryBackend(), journal={"key": text("journal-1.json")})
    store.recover()
    assert (await store.resume()).record == SOLO


@run
async def test_document():
    backend = MemoryBackend()
    backend.shelves[Shelf.DOCUMENTS]["settings"] = text("document-1.json")
    assert await Store(backend).document("settings") == {"tutor": False}


@run
async def test_backup():
    store = Store(MemoryBackend())
    backup = parse_incoming((FORMATS / "backup-1.jsonl.gz").read_bytes())
    assert await restore(store, backup) == Restored(added=2)
    assert (await store.load("solo")).record == SOLO
    assert (await store.load("family")).record.players == ("Ada", "Bo 🦊", "Cy")
    settings = await store.document("settings")
    assert (settings["tutor"], settings["own_name"]) == (False, "Ada")
    assert len(await store.aside()) == 1


def test_links():
    assert parse_link(text("game-link-1.txt")) == SOLO
    assert parse_link(text("challenge-link-1.txt")) == Challenge(
        "2026-12-25", "Ada", 287, rules=FIRST_GAME
    )


def test_own_sheet_record():
    record = parse_incoming((FORMATS / "own-sheet-1.outfox").read_bytes())
    assert (record.table, len(record.events)) == (Table(3, own_seat=1), 30)


def test_only_brackets_outside_strings_count_as_nesting():
    names = ['\\"[' * 200, "\\", "{" * 200, *[[]] * 200]
    assert load_json(json.dumps(names)) == names
    with pytest.raises(ValueError, match="nested"):
        load_json('["\\\\",' + "[" * 200 + "]" * 201)
