"""What the pad says about an entry, and about how the game stands."""

from collections.abc import Sequence

from outfox_engine.language import _, ngettext
from outfox_engine.pad import Change, Copying, Entry, Erase, Pad, Round, Seating, Skip, Spend, Write
from outfox_engine.pad.entries import SheetEntry
from outfox_engine.pad.explanations import owed_name
from outfox_engine.pad.sheet import box_for
from outfox_engine.words import bonus_name, colour_name
from outfox_web.page.model.board.labels import actions_left
from outfox_web.page.model.words import capitalised, chain_link, round_name


def told(pad: Pad, entry: Entry) -> str:
    """The entry as it is made on this pad, with the bonuses that it earns."""
    bonuses = []
    if isinstance(entry, SheetEntry):
        # A mark that the player has yet to place is told as owed.
        steps = [step for step in pad.steps(entry) if step.prize]
        bonuses = [
            chain_link(s) for s in steps if s.lost or not (s.prize and s.prize.bonus.is_owed)
        ]
    elif isinstance(entry, Round) and entry.number > pad.round and not pad.is_copying:
        rounds = pad.rules.round_bonuses.items()
        bonuses = [bonus_name(bonus) for n, bonus in rounds if pad.round < n <= entry.number]
    earned = _("Bonus: {bonuses}.").format(bonuses=", ".join(bonuses)) if bonuses else ""
    if isinstance(entry, Spend):
        left = pad.after(entry).sheets[entry.seat].sheet.left(entry.track)
        earned = f"{actions_left(entry.track, max(0, left))}."
    return f"{named(pad, entry)} {earned}".strip()


def named(pad: Pad, entry: Entry) -> str:
    """One short sentence for an entry that is made on this pad."""
    match entry:
        case Write() | Change() | Erase():
            return _mark(pad, entry)
        case Spend(_seat, track, back):
            bonus = next(bonus for bonus in pad.rules.bonuses if bonus.track is track)
            text = _("{bonus} given back.") if back else _("{bonus} spent.")
            return text.format(bonus=capitalised(bonus_name(bonus)))
        case Skip(seat, source):
            owed = next(each for each in pad.sheets[seat].owed if each.source == source)
            return _("{bonus} skipped.").format(bonus=capitalised(owed_name(owed)))
        case Round(number):
            return f"{round_name(number, pad.table.rounds)}."
        case Seating():
            return _("The table was changed.")
        case Copying(is_on):
            return _("Copying from paper.") if is_on else _("The copy is done.")
    return _("The game is over.")


def standing(pad: Pad, names: Sequence[str]) -> tuple[str | None, str]:
    """Who is ahead, if one player is, and the words that follow their name."""
    totals = sorted((each.sheet.score().total for each in pad.sheets), reverse=True)
    if len(leaders := pad.leaders()) > 1:
        return None, _("A shared win") if pad.is_finished else _("Level at the top")
    if not (lead := totals[0] - totals[1]):
        text = _("wins on the best area") if pad.is_finished else _("leads on the best area")
    elif pad.is_finished:
        text = ngettext("wins by {points} point", "wins by {points} points", lead)
    else:
        text = ngettext("leads by {points} point", "leads by {points} points", lead)
    return names[leaders[0]], text.format(points=lead)


def box_of(pad: Pad, entry: Write | Change) -> int:
    marks = pad.sheets[entry.seat].marks[entry.area]
    return entry.box if isinstance(entry, Change) else box_for(entry.area, marks, entry.choice)


def _mark(pad: Pad, entry: Write | Change | Erase) -> str:
    area, kind, sheet = entry.area, entry.area.kind, pad.sheets[entry.seat]
    if isinstance(entry, Erase):
        return _("{colour}: a mark erased.").format(colour=colour_name(area))
    if area.kind.takes_numbers:
        number = kind.entry(pad.after(entry).sheets[entry.seat].marks[area], box_of(pad, entry))
        return _("{colour}: {number} written.").format(colour=colour_name(area), number=number)
    assert isinstance(entry, Write)
    marks, box = sheet.marks[area], entry.choice
    if not kind.names_boxes:
        return _("{colour}: box {number} crossed.").format(colour=colour_name(area), number=box + 1)
    circles = kind.circles(marks, box)
    text = _("{colour}: {number} circled.") if circles else _("{colour}: {number} crossed.")
    return text.format(colour=colour_name(area), number=kind.place(marks, box, 0)[1])
