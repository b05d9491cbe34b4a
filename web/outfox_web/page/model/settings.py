"""The player's preferences: read once at the start, and written through to the store."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from outfox_engine.language import N_
from outfox_web.page.model.tasks import spawn
from outfox_web.people import People, find_owner, knows_owner
from outfox_web.storage import Json, Store
from outfox_web.storage.formats import SETTINGS


class Switch(NamedTuple):
    """A setting that is on or off. Its texts are translated when they are shown."""

    key: str
    label: str
    description: str
    default: bool = False


AUTOMATIC_THROWS = Switch(
    "automatic_throws",
    N_("Automatic throws"),
    N_("The dice fall by themselves a moment after each move."),
)
TUTOR = Switch("tutor", N_("Tutor"), N_("Stops a blunder before the next throw."))
SOUND = Switch("sound", N_("Sound"), N_("Quiet tones for dice, marks, bonuses and foxes."))
VIBRATION = Switch(
    "vibration",
    N_("Vibration"),
    N_("A light buzz for your own dice, marks and bonuses."),
    default=True,
)


class Settings:
    def __init__(self, store: Store, values: dict[str, Any]) -> None:
        self._store = store
        self._values = values

    @classmethod
    async def load(cls, store: Store) -> Self:
        """The first start finds the owner in what an earlier release has stored."""
        settings = cls(store, values := await store.document(SETTINGS))
        if not knows_owner(values) and (summaries := await store.summaries()):
            settings.people = find_owner(values, summaries)
        return settings

    async def reload(self) -> None:
        """Take over what an imported backup has added."""
        stored = await self._store.document(SETTINGS)
        self._values = stored | self._values | People.of(stored).to_settings()

    @property
    def people(self) -> People:
        return People.of(self._values)

    @people.setter
    def people(self, people: People) -> None:
        self._update(people.to_settings())

    def get(self, key: str, default: Any = None) -> Any:
        """The value; `default` if there is none or, say from a backup, one of another type."""
        value = self._values.get(key, default)
        return value if default is None or isinstance(value, type(default)) else default

    def is_on(self, switch: Switch) -> bool:
        return bool(self.get(switch.key, switch.default))

    def set(self, key: str, value: object) -> None:
        self._update({key: value})

    def _update(self, values: Mapping[str, object]) -> None:
        def change(stored: Json) -> None:
            # A new device's first write notes its owner too, so that none is looked for later.
            stored.update({**People.of(stored).to_settings(), **values})

        self._values.update(values)
        spawn(self._store.update_document(SETTINGS, change))
