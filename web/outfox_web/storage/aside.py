"""The shelf for what cannot be read. Texts lie there unchanged, under a key that says whence."""

import zlib
from typing import NamedTuple

from outfox_web.storage.backend import Backend, Shelf
from outfox_web.storage.formats import Save, Summary, UnreadableError, decode_document


class Aside(NamedTuple):
    """A save or a document that is damaged, or `newer` than this release."""

    key: str
    text: str
    newer: bool


def aside_key(shelf: Shelf, key: str, text: str) -> str:
    """The checksum keeps apart different texts that stood under one key."""
    return f"{shelf}/{key}/{zlib.crc32(ascii(text).encode()):08x}"


async def move_aside(backend: Backend, shelf: Shelf, key: str, text: str) -> None:
    writes = {(shelf, key): None, (Shelf.ASIDE, aside_key(shelf, key, text)): text}
    if shelf is Shelf.GAMES:
        writes[Shelf.SUMMARIES, key] = None
    await backend.swap({(shelf, key): text}, writes)


async def sort_aside(backend: Backend) -> list[Aside]:
    """Put back the games that this release can read, and list everything else."""
    left = []
    for key, text in (await backend.items(Shelf.ASIDE)).items():
        try:
            if key.startswith(Shelf.DOCUMENTS):
                decode_document(text)
            elif await _put_back(backend, key, text):
                continue
            left.append(Aside(key, text, newer=False))
        except UnreadableError as error:
            left.append(Aside(key, text, error.newer))
    return left


async def _put_back(backend: Backend, key: str, text: str) -> bool:
    game_id = key.partition("/")[2].replace("/", "-")
    save = Save.decode(text)
    writes = {
        (Shelf.GAMES, game_id): text,
        (Shelf.SUMMARIES, game_id): Summary.of(game_id, save, save.replay()).encode(),
        (Shelf.ASIDE, key): None,
    }
    return await backend.swap({(Shelf.GAMES, game_id): None}, writes)
