"""What the pad can ask before it makes an entry."""

from dataclasses import replace
from typing import NamedTuple

from outfox_engine import AnyArea, Track
from outfox_engine.language import _
from outfox_engine.pad import Change, Entry, Erase, Pad, Round, Skip, Spend, Token, Write
from outfox_engine.pad.entries import ANY_JOKER, takes_further_crosses
from outfox_engine.pad.explanations import consequences, objection, owed_name
from outfox_engine.pad.sheet import places_on
from outfox_web.page.model.board import keys
from outfox_web.page.model.pad.wording import box_of
from outfox_web.page.model.words import capitalised


class Answer(NamedTuple):
    key: str
    label: str
    entries: tuple[Entry, ...]
    is_likely: bool = False


class Question(NamedTuple):
    """It can always be left unanswered."""

    text: str
    answers: tuple[Answer, ...]
    about: str | None = None
    """The key of the box in question."""


class Numbers(NamedTuple):
    """The keypad is open for this box, which is a next one of its row or holds a number already."""

    area: AnyArea
    box: int


def erasing(pad: Pad, entry: Erase) -> Question:
    """Raises as `Pad.after` does."""
    alone = replace(entry, alone=True)
    answers = [Answer("erase", _("Erase"), (entry,), is_likely=True)]
    if pad.after(entry).sheets != pad.after(alone).sheets:
        answers.append(Answer("alone", _("Only this mark"), (alone,)))
    text = " ".join([_("Erase this?"), *consequences(pad, entry)])
    return Question(text, tuple(answers), keys.box_key(entry.area, entry.box))


def skipping(pad: Pad, seat: int) -> Question:
    owed = pad.sheets[seat].owed[0]
    text = _("Go on without entering this: {bonus}?").format(bonus=owed_name(owed))
    return Question(text, (Answer("skip", _("Skip"), (Skip(seat, owed.source),), is_likely=True),))


def entering_moves(entries: tuple[Entry, ...]) -> Question:
    text = _("Enter on the pad what you played after the hint?")
    return Question(text, (Answer("moves", _("Enter it"), entries, is_likely=True),))


def before_entering(pad: Pad, entry: Write | Change | Spend | Round) -> Question | None:
    """What the entry leaves to ask, if anything. Raises as `Pad.after` does."""
    if not isinstance(entry, Round) and (reason := objection(pad, entry)):
        return _overruling(pad, entry, f"{reason}.")
    if pad.is_finished and not pad.is_copying:
        text = _("The game is over. Change the pad all the same?")
        return Question(text, (Answer("anyway", _("Change it"), (entry,)),))
    return _bonus_or_die(pad, entry) if isinstance(entry, Write) else None


def spendable(pad: Pad, seat: int, track: Track, *, back: bool) -> list[Spend]:
    """What a touch on the track may mean: those entries that the rules allow, if there are any."""
    sheet, places = pad.sheets[seat], places_on(track, pad.rules)

    def has_room(token: Token) -> bool:
        return (sheet.left(token) if back else sheet.spent(token)) < places.count(token)

    tokens = list(filter(has_room, dict.fromkeys(places))) or [places[0]]
    entries = [Spend(seat, track, back, token.number) for token in tokens]
    if len(entries) == 1:
        return entries
    return [entry for entry in entries if not objection(pad, entry)] or entries


def which_joker(pad: Pad, entries: list[Spend]) -> Question:
    reason = objection(pad, entries[0])
    text = ". ".join([reason, _("Which one anyway?")]) if reason else _("Which joker?")
    answers = (
        Answer(f"joker-{each.number or ANY_JOKER}", str(each.number or _("Any")), (each,))
        for each in entries
    )
    return Question(text, tuple(answers))


def _overruling(pad: Pad, entry: Write | Change | Spend, reason: str) -> Question:
    if isinstance(entry, Spend):
        label = _("Add one anyway") if entry.back else _("Spend one anyway")
        return Question(reason, (Answer("anyway", label, (entry,)),))
    area, box = entry.area, box_of(pad, entry)
    if area.kind.takes_numbers:
        answers = [Answer("anyway", _("Write it anyway"), (entry,))]
    elif area.kind.names_boxes:
        answers = [Answer("anyway", _("Cross it anyway"), (entry,))]
    else:
        only_next = _("Cross box {box}").format(box=box + 1)
        answers = [
            Answer("next", only_next, (replace(entry, choice=box),), is_likely=True),
            Answer("anyway", _("All up to {box}").format(box=entry.choice + 1), (entry,)),
        ]
    return Question(reason, tuple(answers), keys.box_key(area, box))


def _bonus_or_die(pad: Pad, entry: Write) -> Question | None:
    """A die's further crosses come before the bonus that its first one earned in the same area."""
    area, kind = entry.area, entry.area.kind
    owed = [
        each for each in pad.sheets[entry.seat].owed if each.printed is pad.rules.free_marks[area]
    ]
    last = pad.entries[-1] if pad.entries else None
    if not (owed and takes_further_crosses(area) and isinstance(last, Write)):
        return None
    if (last.seat, last.area) != (entry.seat, area):
        return None
    if kind.crosses_matches and kind.printed(last.choice) != kind.printed(entry.choice):
        return None
    answers = (
        Answer("die", _("A further die"), (replace(entry, is_die=True),)),
        Answer("bonus", capitalised(owed_name(owed[0])), (entry,)),
    )
    return Question(_("What is this cross for?"), answers, keys.box_key(area, entry.choice))
