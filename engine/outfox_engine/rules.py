"""The description of a game, from which its rules, notation and sheet follow."""

import pkgutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from .bonuses import AnyBonus, Prize, Track, TrackPrize
from .colours import AnyArea, AnyDie
from .score import AnyScore

AREAS = 5
"""Each has a die of its colour, and a sixth die is wild."""
PICKS_PER_TURN = 3
ROUNDS = {1: 6, 2: 6, 3: 5, 4: 4}
"""By number of players."""
CHOICE_ROUND = 4
"""The round that opens with a free mark of each player's choice."""


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Rules:
    """One game of the family. Each exists once, as `RULES` in the module `games.<key>`."""

    key: str
    """Its name in records and on the command line."""
    title: str
    """Its name for players, not yet translated."""
    dice: tuple[AnyDie, ...]
    areas: tuple[AnyArea, ...]
    bonuses: tuple[AnyBonus, ...]
    prizes: tuple[Prize, ...]
    """In the order in which they are taken when one mark earns several."""
    tracks: Mapping[Track, int]
    """The number of places on each."""
    track_bonuses: Mapping[Track, AnyBonus] = field(default_factory=dict)
    """What earning a track's last action gives."""
    joker_numbers: tuple[int, ...] = ()
    """What the first places of the jokers' track show. The later ones stand for any number."""
    round_bonuses: Mapping[int, AnyBonus]
    """What everyone receives as a round begins."""
    free_marks: tuple[AnyBonus, ...]
    """By area, the mark that a player may choose in `CHOICE_ROUND`."""
    may_decline: bool = False
    """The active player may pass although a die fits."""
    fields_matter: bool = False
    """A mark can depend on which dice field its die lies on, so every turn has to say."""
    score_type: Callable[..., AnyScore]
    grades: tuple[tuple[int, str], ...]
    """The least total and the untranslated name of each solo grade, from the lowest."""

    @cached_property
    def wild(self) -> AnyDie:
        """The die that stands for any colour."""
        return self.dice[-1]

    @cached_property
    def areas_of(self) -> tuple[tuple[AnyArea, ...], ...]:
        """By die, where it may be marked."""
        return (*((area,) for area in self.areas), self.areas)

    def read_with(self, die: AnyDie) -> tuple[AnyDie, ...]:
        """The dice that must be seen to mark this one: itself, and any that it is added to."""
        summed = (*(area.die for area in self.areas if area.kind.adds_wild), self.wild)
        return summed if die in summed else (die,)

    @cached_property
    def track_prizes(self) -> dict[Track, TrackPrize]:
        return {
            track: TrackPrize(f"{track.key}-track", bonus, track)
            for track, bonus in self.track_bonuses.items()
        }

    @cached_property
    def owed_areas(self) -> tuple[AnyArea, ...]:
        """The areas whose bonuses wait for the player's choice."""
        return tuple(area for area in self.areas if self.free_marks[area].is_owed)

    @cached_property
    def has_further_crosses(self) -> bool:
        """Whether marking a die can owe more crosses, for dice that are swept or that match it."""
        kinds = [area.kind for area in self.areas]
        return any(kind.swept_boxes(self.wild) or kind.crosses_matches for kind in kinds)

    @cached_property
    def wild_mark(self) -> AnyBonus | None:
        """The bonus that is owed in an area of the player's choice, if the sheet prints one."""
        return next((bonus for bonus in self.bonuses if bonus.is_wild), None)

    def __repr__(self) -> str:
        return f"<Rules of {self.key}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Copies and pickles refer to the one game, as they do to a member of an enumeration."""
        return pkgutil.resolve_name, (f"{__package__}.games.{self.key}:RULES",)
