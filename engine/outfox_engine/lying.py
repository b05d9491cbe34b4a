"""How the dice of a turn lie: what each shows, and where it is."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .colours import AnyDie
from .copied_sheet import named_parts
from .events import EMPTY_FIELD, Chance, Event, Fields, Platter, Roll
from .notation import parse_die, parse_faces
from .position import Position
from .rules import AREAS, Rules


class Lying(NamedTuple):
    """A die that is neither on a field nor on the platter is in hand, or its place is not known.

    `str()` gives the value of a record's `dice` line, which leaves such dice out.
    """

    faces: tuple[int, ...] = (0,) * (AREAS + 1)
    """By die. One that is not thrown, or not read, has 0."""
    fields: tuple[AnyDie | None, ...] = ()
    """The die on each dice field, with None for an empty one."""
    platter: tuple[AnyDie, ...] = ()
    used: tuple[AnyDie, ...] = ()
    """Those that the player who decides has already marked as extra dice."""

    @classmethod
    def of(cls, events: Iterable[Event]) -> Lying:
        """As the throw with which these events begin left the dice. Later events do not count."""
        match tuple(events):
            case Roll() as roll, Platter() as platter, Fields() as fields, *_:
                return cls(roll.values, fields.dice, platter.dice)
            case Roll() as roll, Platter() as platter, *_:
                return cls(roll.values, (), platter.dice)
            case Roll() as roll, *_:
                return cls(roll.values)
        return cls()

    @classmethod
    def parse(cls, text: str, rules: Rules) -> Lying:
        parts = named_parts(text, ("taken", "platter", "used"))
        on_fields, on_platter = parts.get("taken", []), parts.get("platter", [])
        words = [word for word in on_fields if word != EMPTY_FIELD] + on_platter
        only_passes = on_fields and not words
        faces = {} if only_passes else parse_faces(words, rules)
        dice = iter(faces)
        fields = tuple(None if word == EMPTY_FIELD else next(dice) for word in on_fields)
        used = {parse_die(word, rules) for word in parts.get("used", ())}
        places = cls(fields=fields, platter=tuple(sorted(dice)), used=tuple(sorted(used)))
        return places.showing(faces)

    @property
    def taken(self) -> tuple[AnyDie, ...]:
        return tuple(die for die in self.fields if die is not None)

    def faces_of(self, dice: Iterable[AnyDie]) -> dict[AnyDie, int]:
        """Those of these dice that are known."""
        return {die: self.faces[die] for die in dice if self.faces[die]}

    def showing(self, faces: Mapping[AnyDie, int]) -> Lying:
        """The same, but with these dice turned to these faces."""
        turned = list(self.faces)
        for die, face in faces.items():
            turned[die] = face
        return self._replace(faces=tuple(turned))

    def events(self, before: Position) -> tuple[Chance, ...]:
        """The reverse of `of`, for the throw that is due in this position."""
        thrown = self.faces_of(before.hand)
        if before.active is not None:
            return (Roll.of(thrown),)
        laid_out = Roll.partly_seen(thrown, before.rules), Platter(self.platter)
        return (*laid_out, Fields(self.fields)) if self.taken else laid_out

    def __str__(self) -> str:
        def word(die: AnyDie | None) -> str:
            return EMPTY_FIELD if die is None else f"{die.letter}{self.faces[die]}"

        parts = (
            ["taken", *map(word, self.fields)],
            ["platter", *map(word, self.platter)],
            ["used", *(die.letter for die in self.used)],
        )
        return ", ".join(" ".join(words) for words in parts if words[1:])
