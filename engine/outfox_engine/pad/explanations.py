"""What the rules have against an entry, and what an entry changes, in a player's words."""

from ..bonuses import Track
from ..language import N_, _, all_of
from ..rules import CHOICE_ROUND
from ..words import bonus_name, colour_name, names_for
from .entries import Change, Entry, Erase, Spend, Write
from .pad import Pad
from .sheet import Misfit, Owed, PadSheet, Token, box_for

_NONE_LEFT = {
    Track.REROLL: N_("You have no reroll left"),
    Track.EXTRA_DIE: N_("You have no extra die left"),
    Track.RETURN: N_("You have no return left"),
    Track.JOKER: N_("You have no joker left"),
}


def objection(pad: Pad, entry: Entry) -> str | None:
    """Why the rules forbid an entry that the pad would take. Raises as `Pad.after` does."""
    if not isinstance(entry, Write | Change | Spend):
        return None
    before, after = pad.sheets[entry.seat], pad.after(entry).sheets[entry.seat]
    if isinstance(entry, Spend):
        return _against_spending(entry, after, is_copying=pad.is_copying)
    area, kind = entry.area, entry.area.kind
    if area.kind.takes_numbers:
        own_box = (
            entry.box
            if isinstance(entry, Change)
            else box_for(area, before.marks[area], entry.choice)
        )
        misfit = _new_misfit(before, after)
        return misfit and (misfit.reason if misfit.box == own_box else at_fault(misfit, before))
    if pad.is_copying or entry.choice in before.sheet.free_boxes(area):
        return None
    if kind.names_boxes:
        return kind.why_not_choice(
            before.marks[area], entry.choice, None, names_for(area, pad.rules)
        )
    following = len(before.written[area])
    reason = _("{colour} is crossed from the left, and box {box} comes next")
    return reason.format(colour=colour_name(area), box=following + 1)


def consequences(pad: Pad, entry: Erase) -> list[str]:
    """Whole sentences, with the change of the total first."""
    before, after = pad.sheets[entry.seat], pad.after(entry).sheets[entry.seat]
    old, new = before.sheet.score().total, after.sheet.score().total
    total = _("The total stays {new}.") if old == new else _("The total goes from {old} to {new}.")
    sentences = [total.format(old=old, new=new)]
    if entry.area.kind.takes_numbers:
        closed_up = before.without(entry.area, entry.box)
        (emptied,) = set(before.boxes(entry.area)) - set(closed_up.boxes(entry.area))
        if emptied > entry.box:
            sentences.append(_("The later numbers move one box to the left."))
        elif emptied < entry.box:
            sentences.append(_("The later numbers move one box to the right."))
    kept = {mark.source for marks in after.written for mark in marks}
    lost = [p for p in before.prizes if p not in after.prizes and p.name not in kept]
    if lost:
        names = all_of(bonus_name(prize.bonus) for prize in lost)
        sentences.append(_("This goes with it: {bonuses}.").format(bonuses=names))
    known = {each.source for each in before.owed}
    if owed := [owed_name(each) for each in after.owed if each.source not in known]:
        sentences.append(_("Then this is owed again: {bonuses}.").format(bonuses=all_of(owed)))
    if after.overdraft > before.overdraft:
        sentences.append(_("More is then spent than was earned."))
    if misfit := _new_misfit(before, after, by_count=True):
        sentences.append(f"{at_fault(misfit, after)}.")
    return sentences


def owed_name(owed: Owed) -> str:
    if owed.printed is None:
        return _("round {number} bonus").format(number=CHOICE_ROUND)
    return bonus_name(owed.printed)


def at_fault(misfit: Misfit, sheet: PadSheet) -> str:
    """The reason, with the box that it is about."""
    return str(names_for(misfit.area, sheet.rules).at_box(misfit.box + 1, misfit.reason))


def _against_spending(entry: Spend, after: PadSheet, *, is_copying: bool) -> str | None:
    token = Token(entry.track, entry.number)
    if entry.back:
        return _("Nothing is crossed on that track") if after.spent(token) < 0 else None
    # A copy may begin with the tracks, before the marks that filled them.
    if is_copying or after.left(token) >= 0:
        return None
    return (
        _("You do not hold that joker") if after.held(entry.track) else _(_NONE_LEFT[entry.track])
    )


def _new_misfit(before: PadSheet, after: PadSheet, *, by_count: bool = False) -> Misfit | None:
    """`by_count` is for rows that have moved, where an old misfit may stand in another box."""
    old, new = list(before.misfits()), list(after.misfits())
    if by_count and len(new) <= len(old):
        return None
    places = {(misfit.area, misfit.box) for misfit in old}
    return next((misfit for misfit in new if (misfit.area, misfit.box) not in places), None)
