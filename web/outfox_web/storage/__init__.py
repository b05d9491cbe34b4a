"""Saved games and documents. Only `browser` needs a browser."""

from outfox_web.storage.backend import MemoryBackend
from outfox_web.storage.formats import AnySaved, Json, SavedGame, SavedPad, Summary
from outfox_web.storage.store import Store

__all__ = ["AnySaved", "Json", "MemoryBackend", "SavedGame", "SavedPad", "Store", "Summary"]
