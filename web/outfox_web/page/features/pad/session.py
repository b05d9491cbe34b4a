"""A pad in use: what each touch means, and what the pad asks or says in return. It has no DOM."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from outfox_engine import AnyArea, IllegalMoveError, Step
from outfox_engine.areas.row import NumberRow
from outfox_engine.language import _
from outfox_engine.pad import (
    Change,
    Copying,
    Entry,
    Erase,
    Finish,
    Pad,
    PadSheet,
    Round,
    Skip,
    Spend,
    Write,
)
from outfox_engine.pad.entries import SheetEntry, takes_numbers
from outfox_engine.pad.explanations import consequences, objection, owed_name
from outfox_web.page.board import keys
from outfox_web.page.features.pad import wording
from outfox_web.page.game import shown_name
from outfox_web.storage import SavedPad


class Answer(NamedTuple):
    key: str
    label: str
    entries: tuple[Entry, ...]


class Question(NamedTuple):
    """It can always be left unanswered. The first answer is the likely one."""

    text: str
    answers: tuple[Answer, ...]
    about: str | None = None
    """The key of the box in question."""


class Numbers(NamedTuple):
    """The keypad is open for this box, which is the row's next or holds a number already."""

    area: AnyArea
    box: int

    def written(self) -> dict[int, str]:
        """By value, what it would put in the box."""
        kind = self.area.kind
        assert isinstance(kind, NumberRow)
        return {value: kind.entry(kind.write(0, self.box, value), 0) for value in kind.values}


def round_key(number: int) -> str:
    return f"round-{number}"


class Session:
    def __init__(self, saved: SavedPad, save: Callable[[], object]) -> None:
        self.saved = saved
        self._save = save
        self.seat = 0
        self.prompt: Question | Numbers | None = None
        self.is_erasing = False
        self.news = ""
        """What the last touch did."""
        self.is_refusal = False
        self.chain: tuple[Step, ...] = ()

    @property
    def pad(self) -> Pad:
        return self.saved.record

    @property
    def sheet(self) -> PadSheet:
        return self.pad.sheets[self.seat]

    @property
    def names(self) -> list[str]:
        return list(map(shown_name, self.pad.players)) or [_("You")]

    @property
    def can_undo(self) -> bool:
        return self.pad.entries not in {(), (Copying(is_on=True),)}

    @property
    def next_entry(self) -> Copying | Round | Finish | None:
        """What moves the whole pad on, until it is finished."""
        pad = self.pad
        if pad.is_copying:
            return Copying(is_on=False)
        if pad.is_finished:
            return None
        return Round(pad.round + 1) if pad.round < pad.table.rounds else Finish()

    def touch(self, key: str) -> None:
        """A touch on the sheet acts at once, and drops any question that was open."""
        rules, is_erasing = self.pad.rules, self.is_erasing
        tracks = {track.key: track for track in rules.tracks}
        rounds = {round_key(number): number for number in range(1, self.pad.table.rounds + 1)}
        self.cancel()
        if key in tracks:
            self._propose(Spend(self.seat, tracks[key], back=is_erasing))
        elif key in rounds and rounds[key] != self.pad.round:
            self.enter(Round(rounds[key]))
        elif key in keys.boxes(rules) and is_erasing:
            self.ask_to_erase(*keys.boxes(rules)[key])
        elif key in keys.boxes(rules):
            self._touch_box(*keys.boxes(rules)[key])

    def type_digit(self, digit: int, focused: tuple[AnyArea, int] | None) -> None:
        """A digit goes to the open keypad, or else to the row of numbers that has the focus."""
        if self.prompt is None and focused and takes_numbers(focused[0]):
            self._touch_box(*focused)
        self.type_number(digit)

    def offer_moves(self, entries: tuple[Entry, ...]) -> None:
        """Ask whether what was played in a game from this pad is to be entered here."""
        if entries:
            text = _("Enter on the pad what you played after the hint?")
            self.prompt = Question(text, (Answer("moves", _("Enter it"), entries),))

    def type_number(self, value: int) -> None:
        if not isinstance(self.prompt, Numbers):
            return
        area, box = self.prompt
        if (mark := self.sheet.mark_in(area, box)) is None:
            self._propose(Write(self.seat, area, value))
        elif mark.choice == value:
            self.cancel()
        else:
            self._propose(Change(self.seat, area, box, value))

    def ask_to_erase(self, area: AnyArea, box: int) -> None:
        if self.sheet.mark_in(area, box) is None:
            self.refuse(_("That box is empty"))
            return
        pad, entry = self.pad, Erase(self.seat, area, box)
        alone = replace(entry, alone=True)
        answers = [Answer("erase", _("Erase"), (entry,))]
        try:
            if pad.after(entry).sheets != pad.after(alone).sheets:
                answers.append(Answer("alone", _("Only this mark"), (alone,)))
        except IllegalMoveError as refusal:
            self.refuse(str(refusal))
            return
        text = " ".join([_("Erase this?"), *consequences(pad, entry)])
        self.prompt = Question(text, tuple(answers), keys.box_key(area, box))

    def ask_to_skip(self) -> None:
        owed = self.sheet.owed[0]
        text = _("Go on without entering this: {bonus}?").format(bonus=owed_name(owed))
        self.prompt = Question(text, (Answer("skip", _("Skip"), (Skip(self.seat, owed.source),)),))

    def enter(self, *entries: Entry) -> None:
        """Enter these without a question."""
        before, last = self.pad, entries[-1]
        try:
            last_but_one = before.after(*entries[:-1])
            self.saved.record = last_but_one.after(last)
        except IllegalMoveError as refusal:
            self.refuse(str(refusal))
            return
        self.cancel()
        self._save()
        self.news = wording.told(last_but_one, last)
        if isinstance(last, SheetEntry):
            self.seat, self.chain = last.seat, last_but_one.steps(last)
        if before.is_copying and isinstance(last, Write) and takes_numbers(last.area):
            self._open_next_box(last.area)  # A row is copied in one go.

    def undo(self) -> None:
        if not self.can_undo:
            self.refuse(_("There is nothing to take back"))
            return
        last = self.pad.entries[-1]
        self.saved.record = self.pad.until(len(self.pad.entries) - 1)
        self.cancel()
        self._save()
        self.news = _("Taken back: {what}").format(what=wording.named(self.pad, last))
        if isinstance(last, SheetEntry):
            self.seat = last.seat

    def toggle_eraser(self) -> None:
        was_erasing = self.is_erasing
        self.cancel()
        self.is_erasing = not was_erasing

    def look_at(self, seat: int) -> None:
        self.cancel()
        self.seat = seat

    def cancel(self) -> None:
        self.prompt, self.news, self.chain = None, "", ()
        self.is_erasing = self.is_refusal = False

    def refuse(self, reason: str) -> None:
        self.cancel()
        self.news, self.is_refusal = f"{reason}.", True

    def _touch_box(self, area: AnyArea, box: int) -> None:
        is_marked = self.sheet.mark_in(area, box) is not None
        if takes_numbers(area) and is_marked:
            self.prompt = Numbers(area, box)
        elif takes_numbers(area):
            self._open_next_box(area)
        elif is_marked and box not in self.sheet.sheet.free_boxes(area):
            self.ask_to_erase(area, box)
        else:
            self._propose(Write(self.seat, area, box))

    def _open_next_box(self, area: AnyArea) -> None:
        for box in self.sheet.sheet.free_boxes(area):
            self.prompt = Numbers(area, box)

    def _propose(self, entry: Write | Change | Spend) -> None:
        try:
            reason = objection(self.pad, entry)
        except IllegalMoveError as refusal:
            self.refuse(str(refusal))
            return
        if reason is None:
            self.enter(entry)
        else:
            self.prompt = self._question(entry, f"{reason}.")

    def _question(self, entry: Write | Change | Spend, reason: str) -> Question:
        if isinstance(entry, Spend):
            label = _("Add one anyway") if entry.back else _("Spend one anyway")
            return Question(reason, (Answer("anyway", label, (entry,)),))
        if isinstance(self.prompt, Numbers):
            anyway = Answer("anyway", _("Write it anyway"), (entry,))
            return Question(reason, (anyway,), keys.box_key(*self.prompt))
        assert isinstance(entry, Write)
        (following,) = self.sheet.sheet.free_boxes(entry.area)
        only_next = _("Cross box {box}").format(box=following + 1)
        up_to = _("All up to {box}").format(box=entry.choice + 1)
        answers = (
            Answer("next", only_next, (replace(entry, choice=following),)),
            Answer("anyway", up_to, (entry,)),
        )
        return Question(reason, answers, keys.box_key(entry.area, following))
