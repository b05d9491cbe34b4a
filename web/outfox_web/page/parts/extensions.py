"""What a screen can add to the page. Labels are marked with `N_` and translated when shown."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from outfox_engine.rules import Rules
from outfox_web.page.model.cues import Cue
from outfox_web.storage import SavedGame, SavedPad

if TYPE_CHECKING:
    from outfox_web.page.model.coach.deck import Card


class Actions:
    """What one screen may ask of another, as screens never import each other.

    The screen that does the work sets the attribute in its `install`. Any may be async, so hand
    the result to a button or to `finish`.
    """

    open_deck: Callable[[str, Rules], object]
    """The mistakes of this person, as `People` knows them, in this game."""
    practise_habit: Callable[[Rules, str, Sequence["Card"]], object]
    """Practice on these own positions of the habit with this key, and on new ones."""
    open_lesson: Callable[[Rules, str], object]
    """The lesson for the habit with this key."""

    signal: Callable[[Sequence[Cue]], object]
    """Sound and vibrate, as far as the player wants either."""

    take_table_link: Callable[[str], Awaitable[bool]]
    """Act on the link to a live table in this text. False if it holds none."""
    table_form: Callable[[Rules], "Form"]
    """The form that opens a live table."""
    table_card: Callable[[SavedGame], Any]
    """For Share, an element with the link that a game by links needs. None for any other game."""

    open_pad: Callable[[SavedPad], object]


@dataclass(frozen=True)
class Entry:
    """A button in a game's menu or on its final score. `action` may be async."""

    key: str
    label: str
    action: Callable[[], object]
    icon: str | None = None
    order: int = 50
    when: Callable[[], object] = lambda: True


def offered(entries: Iterable[Entry]) -> list[Entry]:
    return sorted((entry for entry in entries if entry.when()), key=lambda entry: entry.order)


class Form(NamedTuple):
    """The choices for a new game, and what starts it with them. `start` may be async."""

    element: Any
    start: Callable[[], object]
