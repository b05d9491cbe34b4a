"""A sheet that is copied from paper, and its `sheet` line in a record."""

from collections.abc import Mapping, Sequence

from .bonuses import AnyBonus, Track
from .errors import NotationError, quoted
from .language import _, any_of
from .notation import parse_area
from .rules import Rules
from .sheet import Sheet
from .words import names_for

_OWED = "owed"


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
) -> Sheet:
    """The sheet with these marks by area and these actions left to spend, in this round.

    Its foxes and the circles on its tracks follow from the marks. Paper has slips, so nothing
    checks that each bonus was entered, and more actions may be left than were earned.
    """
    empty = Sheet(rules=rules)
    bonuses = bonuses_earned(Sheet._make((rules, tuple(marks), *empty[2:])), round)
    foxes = sum(bonus.is_fox for bonus in bonuses)
    earned = tuple(max(_count(bonuses, track), left.get(track, 0)) for track in Track)
    spent = tuple(earned[track] - left.get(track, 0) for track in Track)
    return Sheet._make((rules, tuple(marks), foxes, earned, spent, tuple(owed or empty.owed)))


def in_round(sheet: Sheet, round: int) -> Sheet:  # noqa: A002
    """The same copied sheet, with the circles that it would have in this round."""
    left = {track: sheet.left(track) for track in Track}
    return copied_sheet(sheet.rules, sheet.marks, left, round, sheet.owed)


def format_sheet(sheet: Sheet) -> str:
    rules = sheet.rules
    parts = [[area.key, *area.kind.format_marks(sheet.marks[area])] for area in rules.areas]
    parts += [[track.key, str(sheet.left(track))] for track in rules.tracks]
    parts.append([_OWED, *(area.key for area in rules.areas for _mark in range(sheet.owed[area]))])
    return ", ".join(" ".join(words) for words in parts if words[1:])


def parse_sheet(text: str, rules: Rules) -> Sheet:
    """The reverse of `format_sheet`, as of round 1. Raises `NotationError`."""
    keys = [*(area.key for area in rules.areas), *(track.key for track in rules.tracks), _OWED]
    parts = named_parts(text, keys)
    marks = [
        area.kind.parse_marks(parts.get(area.key, ()), names_for(area, rules))
        for area in rules.areas
    ]
    left = {track: _parse_left(parts.get(track.key, ["0"]), track, rules) for track in rules.tracks}
    owed_in = [parse_area(word, rules) for word in parts.get(_OWED, ())]
    for area in set(owed_in):
        if area not in rules.owed_areas or owed_in.count(area) > area.kind.room(marks[area]):
            reason = _("{colour} cannot be owed so many marks")
            raise NotationError(reason.format(colour=names_for(area, rules).title))
    return copied_sheet(rules, marks, left, 1, [owed_in.count(area) for area in rules.areas])


def named_parts(text: str, keys: Sequence[str]) -> dict[str, list[str]]:
    """The words after each key in a text such as "a 1 2, b 3". Commas count as spaces."""
    parts: dict[str, list[str]] = {}
    for phrase in text.lower().split(","):
        words = phrase.split()
        # What is owed is named by area. So after it, a colour starts a part of its own only if it
        # follows a comma and has marks.
        has_marks = not set(words) <= set(keys)
        for index, word in enumerate(words):
            if word in keys and (_last_key(parts) != _OWED or (has_marks and not index)):
                if word in parts:
                    raise NotationError(_("{key} may appear only once").format(key=quoted(word)))
                parts[word] = []
            elif not parts or (word.isalpha() and word[1:] and _last_key(parts) != _OWED):
                reason = _("{word} is not known here: write {keys}")
                raise NotationError(reason.format(word=quoted(word), keys=any_of(keys)))
            else:
                parts[_last_key(parts)].append(word)
    return parts


def _last_key(parts: Mapping[str, object]) -> str:
    return next(reversed(list(parts)), "")


def _parse_left(words: Sequence[str], track: Track, rules: Rules) -> int:
    places = rules.tracks[track]
    if " ".join(words) not in map(str, range(places + 1)):
        reason = _("After {key} comes the number that is left, from 0 to {most}")
        raise NotationError(reason.format(key=quoted(track.key), most=places))
    return int(words[0])


def _count(bonuses: Sequence[AnyBonus], track: Track) -> int:
    return sum(bonus.track is track for bonus in bonuses)
