"""Joining what two tabs, or two devices, made of one game or document, without losing either."""

import re

from outfox_web.storage.formats import SETTINGS, Json, Save, compact

_SEED_LINE = re.compile(r"^seed: .*\n", re.MULTILINE)
_PLAYER_LINE = re.compile(r"^player: .*\n", re.MULTILINE)
_ONLY_GROWING = "rival", "rivals", "hinted", "known_dice", "undid_throw"
"""Keys in the meta that hold for a game on every device, once they hold on one."""


def continues(later: str, earlier: str) -> bool:
    """Whether one record's text has all that the other's has, and perhaps more moves.

    A record without a seed is given one at its next throw on the screen, and stays the same game.
    So does one whose first line has changed, because a move needed a newer format.
    """
    later, earlier = later.partition("\n")[2], earlier.partition("\n")[2]
    if later.startswith(earlier):
        return True
    return not _SEED_LINE.search(earlier) and _SEED_LINE.sub("", later).startswith(earlier)


def continues_renamed(later: str, earlier: str) -> bool:
    """The same for two copies of one game, whose players may have been renamed in between."""
    return continues(_PLAYER_LINE.sub("", later), _PLAYER_LINE.sub("", earlier))


def join_saves(base: Save | None, mine: Save, theirs: Save) -> Save | None:
    """One save that holds the moves of both, or None if they have gone different ways.

    `base` is what `mine` was made from. Without it no undo can be told from a missing move.
    """
    meta = {**mine.meta, **theirs.meta}
    if base is not None:
        meta = dict(theirs.meta)
        apply_changes(meta, before=base.meta, after=mine.meta)
        if mine.record == base.record:
            return theirs._replace(meta=meta)
        if theirs.record == base.record:
            return mine._replace(meta=meta)
    if continues_renamed(theirs.record, mine.record):
        return theirs._replace(meta=meta)
    if continues_renamed(mine.record, theirs.record):
        return mine._replace(meta=meta)
    # A game on several devices follows its table's logs, which both tabs will soon agree on.
    return mine._replace(meta=meta) if "live" in meta else None


def apply_changes(target: Json, *, before: Json, after: Json) -> None:
    """Do to `target` what turned `before` into `after`, key by key."""
    for key in before.keys() - after.keys():
        target.pop(key, None)
    target.update({key: new for key, new in after.items() if (key, new) not in before.items()})


def gather_meta(local: Json, other: Json) -> None:
    """Add to one copy of a game the friends' scores and the marks that another copy has."""
    absorb(local, {key: other[key] for key in _ONLY_GROWING if key in other})


def join_documents(name: str, local: Json, other: Json) -> None:
    if name == SETTINGS:  # A setting is one choice, even if it is a list such as a table's seats.
        local.update(other | local)
    else:
        absorb(local, other)


def absorb(local: Json, other: Json) -> None:
    """Add to `local` what only `other` has: keys at any depth, and items of lists."""
    for key, value in other.items():
        mine = local.setdefault(key, value)
        if isinstance(mine, dict) and isinstance(value, dict) and mine is not value:
            absorb(mine, value)
        elif isinstance(mine, list) and isinstance(value, list):
            known = set(map(compact, mine))
            mine.extend([item for item in value if compact(item) not in known])
