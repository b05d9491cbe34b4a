"""Renaming and joining people, in the history and at the tables that are remembered."""

from collections import Counter
from collections.abc import Iterable, Sequence

from outfox_web.meta import Person
from outfox_web.page.model.seating import remembered_seats
from outfox_web.page.model.settings import Settings
from outfox_web.people import OWNER, STRANGER, People, is_stand_in
from outfox_web.storage import Summary
from outfox_web.storage.formats import now

_REMEMBERED_TABLES = "table", "pad_table", "real_table"


class Naming:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.keep()

    def keep(self) -> None:
        """Make the names as they are now the ones that `start_over` returns to."""
        self._people = self._settings.people
        self._tables = {key: self._settings.get(key, []) for key in _REMEMBERED_TABLES}

    def start_over(self) -> None:
        self._settings.people = self._people
        for key, seats in self._tables.items():
            self._remember(key, seats)

    def rename(self, person: str, name: str) -> None:
        self._follow(person, self._settings.people.renamed(person, name, now()), name)

    def join(self, person: str, into: str) -> None:
        """The owner stays the owner, whichever of the two they are."""
        if person == OWNER:
            person, into = into, person
        people = self._settings.people.joined(person, into, now())
        self._follow(person, people, people.name_of(into))

    def rename_seats(self, game: Summary, names: Sequence[str], others: Iterable[str]) -> None:
        """The people in this game take these names, also in their other games.

        The name of one of the `others` who are known only says that the seat is theirs.
        """
        people, taken = self._settings.people, {*others, *game.players}
        taken.add(people.own_name)
        for seat, person in enumerate(people.at_table(game)):
            name, is_somebody = names[seat], not (person == STRANGER or is_stand_in(person))
            is_new = name not in taken and not is_stand_in(name)
            if is_somebody and is_new and isinstance(game.meta.controller(seat), Person):
                self.rename(person, name)

    def _follow(self, person: str, people: People, name: str) -> None:
        """The next game must not seat the former name, which would begin a second history."""
        former = self._settings.people.name_of(person)
        self._settings.people = people
        for key in _REMEMBERED_TABLES:
            seats = remembered_seats(self._settings.get(key, []))
            if former and (former, None) in seats:
                renamed = ([name, None] if seat == (former, None) else [*seat] for seat in seats)
                self._remember(key, list(renamed))

    def _remember(self, key: str, seats: Sequence[object]) -> None:
        if seats != self._settings.get(key, []):
            self._settings.set(key, seats)


def players_of(summary: Summary, people: People) -> list[str]:
    """Who played this game on this device."""
    seats = enumerate(people.at_table(summary))
    return [person for seat, person in seats if isinstance(summary.meta.controller(seat), Person)]


def everyone(summaries: Iterable[Summary], people: People) -> list[str]:
    """The owner, and then all others who have finished a game, by their number of games."""
    finished = (each for each in summaries if each.over)
    games = Counter(person for each in finished for person in players_of(each, people))
    return [OWNER, *(person for person, _count in games.most_common() if person != OWNER)]


def may_be(person: str, summaries: Sequence[Summary], people: People) -> list[str]:
    """The others who could be this person too. Those who have sat at one table cannot."""
    tables = (people.at_table(each) for each in summaries if not each.is_unplayed)
    met = {other for table in tables if person in table for other in table} | {person, STRANGER}
    return [other for other in everyone(summaries, people) if other not in met]
