"""The shelf for what cannot be read. Texts lie there unchanged, under a key that says whence."""

import zlib
from typing import NamedTuple

from outfox_web.storage.backend import Backend, Shelf
from outfox_web.storage.formats import (
    Save,
    Summary,
    UnreadableError,
    decode_document,
    encode_document,
)
from outfox_web.storage.merging import join_documents


class Aside(NamedTuple):
    """A save or a document that is damaged, or `newer` than this release."""

    key: str
    text: str
    newer: bool


def aside_key(shelf: Shelf, key: str, text: str) -> str:
    """The checksum keeps apart different texts that stood under one key."""
    return f"{shelf}/{key}/{zlib.crc32(ascii(text).encode()):08x}"


async def sort_aside(backend: Backend) -> list[Aside]:
    """Put back all that this release can read, and list everything else."""
    left = []
    for key, text in (await backend.items(Shelf.ASIDE)).items():
        try:
            put_back = _put_back_document if key.startswith(Shelf.DOCUMENTS) else _put_back_game
            if not await put_back(backend, key, text):
                left.append(Aside(key, text, newer=False))
        except UnreadableError as error:
            left.append(Aside(key, text, error.newer))
    return left


async def _put_back_document(backend: Backend, key: str, text: str) -> bool:
    """It joins whatever has been written under its name since."""
    name = key.partition("/")[2].rpartition("/")[0]
    slot = Shelf.DOCUMENTS, name
    present = await backend.get(*slot)
    content = decode_document(present)
    join_documents(name, content, decode_document(text))
    writes = {slot: encode_document(content), (Shelf.ASIDE, key): None}
    return await backend.swap({slot: present}, writes)


async def _put_back_game(backend: Backend, key: str, text: str) -> bool:
    game_id = key.partition("/")[2].replace("/", "-")
    save = Save.decode(text)
    writes = {
        (Shelf.GAMES, game_id): text,
        (Shelf.SUMMARIES, game_id): Summary.of(game_id, save, save.replay()).encode(),
        (Shelf.ASIDE, key): None,
    }
    return await backend.swap({(Shelf.GAMES, game_id): None}, writes)
