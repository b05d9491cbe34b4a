"""The player's preferences: read once at the start, and written through to the store."""

from typing import Any, Self

from outfox_web.page.model.tasks import spawn
from outfox_web.storage import Store
from outfox_web.storage.formats import SETTINGS


class Settings:
    def __init__(self, store: Store, values: dict[str, Any]) -> None:
        self._store = store
        self._values = values

    @classmethod
    async def load(cls, store: Store) -> Self:
        return cls(store, await store.document(SETTINGS))

    async def reload(self) -> None:
        """Take over what an imported backup has added."""
        self._values = await self._store.document(SETTINGS) | self._values

    def get(self, key: str, default: Any = None) -> Any:
        """The value; `default` if there is none or, say from a backup, one of another type."""
        value = self._values.get(key, default)
        return value if default is None or isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._values[key] = value
        spawn(self._store.update_document(SETTINGS, lambda old: old.update({key: value})))
