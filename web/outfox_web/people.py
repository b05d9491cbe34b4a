"""Who is who on this device: its owner, and everyone else who has played on it.

A record holds the names that were typed for it, and nothing more. Which of them are one person is
kept in the settings. So renaming and joining rewrite no game, hold for the games that a backup
brings later, and can be taken back.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Self

from outfox_engine.record import tidy
from outfox_web.meta import Person
from outfox_web.storage.formats import Json, Summary

OWNER = ""
"""Stands for the device's owner, whatever their name. Anyone else is known by their name."""
STRANGER = " "
"""Stands for whoever played an imported game that has no name. No name is a space."""

_NAME, _SINCE, _ALIASES = "own_name", "own_name_since", "aliases"
_STAND_IN = re.compile(r"(Player|Person) [1-4]|You|Du")
"""What a seat is called if nobody names it, in every language that has been stored."""


class Alias(NamedTuple):
    """In the games between two times, a name means another person."""

    name: str
    person: str
    since: float
    until: float


class People(NamedTuple):
    own_name: str = ""
    named_since: float = 0
    """Before this time the name was somebody else's. It is 0 for the owner's first name."""
    aliases: tuple[Alias, ...] = ()
    """Oldest first, so that each can lead on to a later one."""

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """Whatever has the wrong type, as an edited backup may hold, is passed over."""
        name, since, stored = map(settings.get, (_NAME, _SINCE, _ALIASES))
        aliases = []
        for entry in stored if isinstance(stored, list) else ():
            match entry:
                case [str(), str(), int() | float(), int() | float()]:
                    aliases.append(Alias(*entry))
        return cls(
            storable_name(name) if isinstance(name, str) else "",
            since if isinstance(since, int | float) else 0,
            tuple(aliases),
        )

    def to_settings(self) -> Json:
        aliases = [list(alias) for alias in self.aliases]
        return {_NAME: self.own_name, _SINCE: self.named_since, _ALIASES: aliases}

    def at_table(self, summary: Summary) -> list[str]:
        """Who had each seat. Nobody has two: of two that would be one, the later keeps its name."""
        if not summary.players:
            return [STRANGER if summary.meta.imported else OWNER] * len(summary.totals)
        found: list[str] = []
        for seat in range(len(summary.totals)):
            person = self._in_seat(summary, seat)
            found.append(_typed_name(summary, seat) if person in found else person)
        return found

    def who(self, summary: Summary, seat: int) -> str:
        return self.at_table(summary)[seat]

    def name_of(self, person: str) -> str:
        """Empty for an owner who has given none, and for `STRANGER`."""
        return person.strip() or (self.own_name if person == OWNER else "")

    def renamed(self, person: str, name: str, now: float) -> Self:
        """The same people, with one under another name. Somebody else's name joins the two."""
        if name == self.name_of(person):
            return self
        if person != OWNER:
            return self.joined(person, OWNER if name == self.own_name else name, now)
        former = [Alias(self.own_name, OWNER, self.named_since, now)] if self.own_name else []
        since = now if former or self.named_since else 0
        return type(self)(name, since, (*self.aliases, *former))

    def joined(self, person: str, into: str, now: float) -> Self:
        """All that one person has played so far becomes another's. A nameless owner is named."""
        if person == OWNER:
            person, into = into, person
        people = self._replace(aliases=(*self.aliases, Alias(person, into, 0, now)))
        if into != OWNER or self.own_name or is_stand_in(person):
            return people
        return people.renamed(OWNER, person, now)

    def without(self, alias: Alias) -> Self:
        return self._replace(aliases=tuple(each for each in self.aliases if each != alias))

    def aliases_of(self, person: str) -> list[Alias]:
        """The other names whose games count as this person's."""
        found: list[Alias] = []
        for alias in reversed(self.aliases):
            if alias.person == person or any(alias.person == later.name for later in found):
                found.insert(0, alias)
        return [alias for alias in found if alias.name != self.name_of(person)]

    def with_backup(self, other: "People") -> "People":
        """A backup names an owner who has no name here. Under another name it is another person."""
        is_same = not (self.own_name and other.own_name) or self.own_name == other.own_name
        is_same |= any(each[:2] == (other.own_name, OWNER) for each in self.aliases)
        theirs = (
            each if is_same or each.person != OWNER else each._replace(person=other.own_name)
            for each in other.aliases
        )
        aliases = sorted(dict.fromkeys((*self.aliases, *theirs)), key=lambda each: each.until)
        return (self if self.own_name else other)._replace(aliases=tuple(aliases))

    def _in_seat(self, summary: Summary, seat: int) -> str:
        meta, name = summary.meta, _typed_name(summary, seat)
        is_here = isinstance(meta.controller(seat), Person)
        if is_here and meta.live:
            return OWNER
        if is_stand_in(name) and _only_person(summary) == seat:
            return OWNER
        for alias in self.aliases:
            if name == alias.name and alias.since <= summary.updated:
                name = alias.person if summary.started <= alias.until else name
        is_own = name == self.own_name and self.named_since <= summary.updated
        if not is_own and name != OWNER:
            return name
        return OWNER if is_here else _typed_name(summary, seat)


def storable_name(typed: str) -> str:
    """Half an emoji, as a length limit can leave behind, could not be stored as UTF-8."""
    return tidy(typed.encode(errors="ignore").decode())


def is_stand_in(name: str) -> bool:
    return bool(_STAND_IN.fullmatch(name))


def knows_owner(settings: Mapping[str, Any]) -> bool:
    """False for the settings of a new device, and for those of the first two releases."""
    return _SINCE in settings


def find_owner(settings: Mapping[str, Any], summaries: Iterable[Summary]) -> People:
    """The owner has the name that they gave as theirs, or else the one that played alone most."""
    if (people := People.of(settings)).own_name:
        return people
    alone = Counter(
        _typed_name(summary, seat)
        for summary in summaries
        if (seat := _only_person(summary)) is not None and not summary.is_unplayed
    )
    names = (name for name, _games in alone.most_common() if name and not is_stand_in(name))
    return people._replace(own_name=next(names, ""))


def _typed_name(summary: Summary, seat: int) -> str:
    return summary.players[seat] if seat < len(summary.players) else ""


def _only_person(summary: Summary) -> int | None:
    """The seat of someone who played here, alone or against computers."""
    meta = summary.meta
    seats = [s for s in range(len(summary.totals)) if isinstance(meta.controller(s), Person)]
    return seats[0] if len(seats) == 1 and not meta.imported else None
