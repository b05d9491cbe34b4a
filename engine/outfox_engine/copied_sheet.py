"""A sheet that is copied from paper, and its `sheet` line in a record."""

from collections.abc import Mapping, Sequence

from . import jokers
from .bits import mask
from .bonuses import AnyBonus, Track
from .errors import NotationError, quoted
from .language import _, any_of
from .notation import parse_area
from .rules import Rules
from .sheet import Sheet
from .words import names_for

_OWED = "owed"
_ANYWHERE = "any"
_JOKER_WORDS = ("any", "one", "two", "three", "four", "five", "six")
"""By number. A digit would read as a count, as it does after the other tracks."""


def bonuses_earned(sheet: Sheet, round: int) -> list[AnyBonus]:  # noqa: A002
    """Every bonus that the marks on the sheet and the rounds up to this one have given."""
    rules = sheet.rules
    bonuses = [bonus for number, bonus in rules.round_bonuses.items() if number <= round]
    bonuses += [prize.bonus for prize in rules.prizes if sheet.has_earned(prize)]
    full = [track for track in rules.track_bonuses if _count(bonuses, track) >= rules.tracks[track]]
    return bonuses + [rules.track_bonuses[track] for track in full]


def copied_sheet(
    rules: Rules,
    marks: Sequence[int],
    left: Mapping[Track, int],
    round: int,  # noqa: A002
    owed: Sequence[int] | None = None,
    held: Sequence[int] = (),
) -> Sheet:
    """The sheet with these marks by area and these actions left to spend, in this round.

    Jokers are not counted in `left`, but listed by number in `held`.

    Its foxes and the circles on its tracks follow from the marks. Paper has slips, so nothing
    checks that each bonus was entered, and more actions may be left than were earned.
    """
    marked, printed = Sheet(rules, tuple(marks)), rules.joker_numbers
    bonuses = bonuses_earned(marked, round)
    foxes = sum(bonus.is_fox for bonus in bonuses)
    fewest = {**left, Track.JOKER: _circles_for(held, printed)}
    left = {**left, Track.JOKER: len(held)}
    earned = tuple(max(_count(bonuses, track), fewest.get(track, 0)) for track in Track)
    spent = tuple(earned[track] - left.get(track, 0) for track in Track)
    numbers = mask(number for number in printed[: earned[Track.JOKER]] if number not in held)
    return Sheet(rules, marked.marks, foxes, earned, spent, tuple(owed or marked.owed), numbers)


def in_round(sheet: Sheet, round: int) -> Sheet:  # noqa: A002
    """The same copied sheet, with the circles that it would have in this round."""
    left = {track: sheet.left(track) for track in Track}
    return copied_sheet(sheet.rules, sheet.marks, left, round, sheet.owed, sheet.jokers)


def format_sheet(sheet: Sheet) -> str:
    rules = sheet.rules
    parts = [[area.key, *area.kind.format_marks(sheet.marks[area])] for area in rules.areas]
    parts += [[track.key, *_format_left(sheet, track)] for track in rules.tracks]
    owed_in = (bonus.area for bonus in sheet.owed_bonuses)
    parts.append([_OWED, *(_ANYWHERE if area is None else area.key for area in owed_in)])
    return ", ".join(" ".join(words) for words in parts if words[1:])


def parse_sheet(text: str, rules: Rules) -> Sheet:
    """The reverse of `format_sheet`, as of round 1. Raises `NotationError`."""
    keys = [*(area.key for area in rules.areas), *(track.key for track in rules.tracks), _OWED]
    ways = [way for area in rules.areas for way in area.kind.ways]
    parts = named_parts(text, keys, [*ways, *(_JOKER_WORDS if rules.joker_numbers else ())])
    marks = [
        area.kind.parse_marks(parts.get(area.key, ()), names_for(area, rules))
        for area in rules.areas
    ]
    counted: list[Track] = [track for track in rules.tracks if track is not Track.JOKER]
    left = {track: _parse_left(parts.get(track.key, ["0"]), track, rules) for track in counted}
    held = _parse_jokers(parts.get(Track.JOKER.key, []), rules)
    owed = _parse_owed(parts.get(_OWED, []), marks, rules)
    return copied_sheet(rules, marks, left, 1, owed, held)


def _parse_owed(words: list[str], marks: Sequence[int], rules: Rules) -> list[int]:
    if anywhere := _ANYWHERE in words:
        words.remove(_ANYWHERE)
    owed_in = [parse_area(word, rules) for word in words]
    for area in set(owed_in):
        if area not in rules.owed_areas or owed_in.count(area) > area.kind.room(marks[area]):
            reason = _("{colour} cannot be owed so many marks")
            raise NotationError(reason.format(colour=names_for(area, rules).title))
    has_room = sum(area.kind.room(marks[area]) for area in rules.areas) > len(owed_in)
    return [*(owed_in.count(area) for area in rules.areas), int(anywhere and has_room)]


def named_parts(text: str, keys: Sequence[str], known: Sequence[str] = ()) -> dict[str, list[str]]:
    """The words after each key in a text such as "a 1 2, b 3". Commas count as spaces.

    A word of letters must be a key or `known`.
    """
    parts: dict[str, list[str]] = {}
    key = ""
    for phrase in text.lower().split(","):
        words = phrase.split()
        # What is owed is named by area. So after it, a colour starts a part of its own only if it
        # follows a comma and has marks.
        has_marks = not set(words) <= {*keys, _ANYWHERE} or words[:1] == [Track.JOKER.key]
        for index, word in enumerate(words):
            is_unknown = word.isalpha() and len(word) > 1 and word not in known
            if word in keys and (key != _OWED or (has_marks and not index)):
                if word in parts:
                    raise NotationError(_("{key} may appear only once").format(key=quoted(word)))
                key, parts[word] = word, []
            elif not key or (is_unknown and key != _OWED):
                reason = _("{word} is not known here: write {keys}")
                raise NotationError(reason.format(word=quoted(word), keys=any_of(keys)))
            else:
                parts[key].append(word)
    return parts


def _circles_for(held: Sequence[int], printed: Sequence[int]) -> int:
    """How far the track must be circled for these jokers to be held."""
    if jokers.ANY in held:
        return len(printed) + held.count(jokers.ANY)
    return max((printed.index(joker) + 1 for joker in held), default=0)


def _format_left(sheet: Sheet, track: Track) -> list[str]:
    if track is Track.JOKER:
        return [_JOKER_WORDS[joker] for joker in sheet.jokers]
    return [str(sheet.left(track))]


def _parse_jokers(words: Sequence[str], rules: Rules) -> list[int]:
    places = [_JOKER_WORDS[joker] for joker in jokers.shown_on_track(rules)]
    words = [word for word in words if word != "0"]
    if any(words.count(word) > places.count(word) for word in words):
        reason = _('After "jokers" come those that are left, in words, out of: {words}')
        raise NotationError(reason.format(words=" ".join(places)))
    return [_JOKER_WORDS.index(word) for word in words]


def _parse_left(words: Sequence[str], track: Track, rules: Rules) -> int:
    places = rules.tracks[track]
    if " ".join(words) not in map(str, range(places + 1)):
        reason = _("After {key} comes the number that is left, from 0 to {most}")
        raise NotationError(reason.format(key=quoted(track.key), most=places))
    return int(words[0])


def _count(bonuses: Sequence[AnyBonus], track: Track) -> int:
    return sum(bonus.track is track for bonus in bonuses)
