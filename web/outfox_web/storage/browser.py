"""The store on a browser's IndexedDB, with Web Storage for what must be written at once."""

import asyncio
import json
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, create_proxy, to_js

from outfox_web.storage.backend import MemoryBackend, Shelf, Slots, StorageError, Trouble
from outfox_web.storage.store import Store

DATABASE = "outfox"
OPEN_SECONDS = 10  # some versions of Safari never answer a request to open


async def open_store() -> Store:
    """The browser's store, or one in memory that reports `Trouble.FORBIDDEN`. Never raises."""
    backend = IndexedDbBackend()
    try:
        await backend.connect()
    except StorageError as error:
        return Store(MemoryBackend(), lasting_trouble=error.trouble)
    store = Store(
        backend,
        journal=WebStorage("localStorage", "outfox-journal:"),
        tab=WebStorage("sessionStorage", "outfox-tab:"),
    )
    store.recover()
    return store


async def request_persistence() -> bool:
    """Ask the browser not to clear the storage when space runs low; True if it promises."""
    try:
        storage = js.navigator.storage
        return bool(await storage.persisted() or await storage.persist())
    except (AttributeError, JsException):
        return False


class IndexedDbBackend:
    """Each call is one transaction, and returns only when that has completed."""

    def __init__(self) -> None:
        self._database: Any = None
        self._let_go = create_proxy(lambda event: event.target.close())

    async def connect(self) -> None:
        def create_shelves(event: Any) -> None:
            for shelf in Shelf:
                event.target.result.createObjectStore(shelf.value)

        try:
            # Without a version, a database that a later release has upgraded opens too.
            request = js.indexedDB.open(DATABASE)
            request.onupgradeneeded = create_once_callable(create_shelves)
            if not await asyncio.wait_for(_outcome(request, "success", "error"), OPEN_SECONDS):
                raise StorageError(_trouble(request.error, Trouble.FORBIDDEN))
        except TimeoutError:
            raise StorageError(Trouble.FAILED) from None
        except (AttributeError, JsException):
            raise StorageError(Trouble.FORBIDDEN) from None
        self._database = request.result
        self._database.onversionchange = self._let_go

    async def get(self, shelf: Shelf, key: str) -> str | None:
        (value,) = await self._read(shelf, lambda store: [store.get(key)])
        return _text(value)

    async def keys(self, shelf: Shelf) -> list[str]:
        (keys,) = await self._read(shelf, lambda store: [store.getAllKeys()])
        return [key for key in _list(keys) if isinstance(key, str)]

    async def items(self, shelf: Shelf) -> dict[str, str]:
        keys, values = await self._read(shelf, lambda store: [store.getAllKeys(), store.getAll()])
        return {
            key: value if isinstance(value, str) else str(js.JSON.stringify(values[index]))
            for index, (key, value) in enumerate(zip(_list(keys), _list(values), strict=True))
            if isinstance(key, str)
        }

    async def swap(self, expected: Slots, writes: Slots) -> bool:
        shelves = {shelf for shelf, _key in (*expected, *writes)}
        transaction = await self._begin(shelves, "readwrite")
        stores = {shelf: transaction.objectStore(shelf.value) for shelf in shelves}
        found = {(shelf, key): stores[shelf].get(key) for shelf, key in expected}
        matched = False
        refusal: JsException | None = None

        def compare_and_write(_event: Any = None) -> None:
            nonlocal matched, refusal
            matched = all(_text(found[slot].result) == text for slot, text in expected.items())
            try:
                for (shelf, key), text in writes.items() if matched else ():
                    if text is None:
                        stores[shelf].delete(key)
                    else:
                        stores[shelf].put(text, key)
            except JsException as error:
                refusal = error
                transaction.abort()

        completed = _outcome(transaction, "complete", "abort")
        if found:
            # Requests finish in order, and an await here would let the transaction end.
            list(found.values())[-1].onsuccess = create_once_callable(compare_and_write)
        else:
            compare_and_write()
        if not await completed:
            raise StorageError(_trouble(refusal or transaction.error))
        return matched

    async def _read(self, shelf: Shelf, ask: Callable[[Any], list[Any]]) -> list[Any]:
        transaction = await self._begin({shelf}, "readonly")
        try:
            requests = ask(transaction.objectStore(shelf.value))
        except JsException as error:
            raise StorageError(_trouble(error)) from None
        if not await _outcome(transaction, "complete", "abort"):
            raise StorageError(_trouble(transaction.error))
        return [request.result for request in requests]

    async def _begin(self, shelves: set[Shelf], mode: str) -> Any:
        names = to_js([shelf.value for shelf in shelves])
        with suppress(JsException):
            return self._database.transaction(names, mode, durability="strict")
        # Browsers close the connection of a tab that sleeps, or whose site data is cleared.
        self._database.close()
        await self.connect()
        try:
            return self._database.transaction(names, mode, durability="strict")
        except JsException as error:
            raise StorageError(_trouble(error)) from None


class WebStorage(MutableMapping[str, str]):
    """The prefixed keys of localStorage or sessionStorage; empty where that is forbidden."""

    def __init__(self, name: str, prefix: str) -> None:
        self._prefix = prefix
        self._storage: Any = None
        with suppress(AttributeError, JsException):
            self._storage = getattr(js, name)

    def __getitem__(self, key: str) -> str:
        with suppress(AttributeError, JsException):
            if isinstance(value := self._storage.getItem(self._prefix + key), str):
                return value
        raise KeyError(key)

    def __setitem__(self, key: str, value: str) -> None:
        with suppress(AttributeError, JsException):
            self._storage.setItem(self._prefix + key, value)

    def __delitem__(self, key: str) -> None:
        with suppress(AttributeError, JsException):
            self._storage.removeItem(self._prefix + key)

    def __iter__(self) -> Iterator[str]:
        keys: list[str] = []
        with suppress(JsException):
            keys = _list(js.Object.keys(self._storage))
        return (key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix))

    def __len__(self) -> int:
        return sum(1 for _key in self)


def _outcome(target: Any, success: str, failure: str) -> asyncio.Future[bool]:
    """Whether the first of the two events comes. Exactly one does, and that frees the handler."""
    future: asyncio.Future[bool] = asyncio.get_running_loop().create_future()

    def settle(event: Any) -> None:
        if not future.done():
            future.set_result(event.type == success)

    setattr(target, f"on{success}", handler := create_once_callable(settle))
    setattr(target, f"on{failure}", handler)
    return future


def _text(value: Any) -> str | None:
    """A stored value as text; anything else there is damage, and is kept as its JSON."""
    return value if value is None or isinstance(value, str) else str(js.JSON.stringify(value))


def _list(array: Any) -> list[Any]:
    """A JavaScript array in one crossing into Python, not one an element."""
    return list(json.loads(js.JSON.stringify(array)))


def _trouble(error: Any, otherwise: Trouble = Trouble.FAILED) -> Trouble:
    names = {"QuotaExceededError": Trouble.FULL, "SecurityError": Trouble.FORBIDDEN}
    return names.get(getattr(error, "name", ""), otherwise)
