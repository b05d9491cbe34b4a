"""Saved games and documents. Only `browser` needs a browser."""

from outfox_web.storage.backend import MemoryBackend
from outfox_web.storage.formats import Json, SavedGame, Summary
from outfox_web.storage.store import Store

__all__ = ["Json", "MemoryBackend", "SavedGame", "Store", "Summary"]
