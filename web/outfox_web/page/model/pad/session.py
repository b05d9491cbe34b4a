"""A pad in use: what each touch means, and what the pad asks or says in return."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from outfox_engine import AnyArea, IllegalMoveError, RecordError, Step, Track
from outfox_engine.areas.kind import FACES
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
    Spend,
    Write,
)
from outfox_engine.pad.entries import SheetEntry
from outfox_engine.pad.sheet import box_for
from outfox_engine.pad.text import parse_pad
from outfox_web.names import shown_name
from outfox_web.page.model.board import keys
from outfox_web.page.model.pad import prompts, wording
from outfox_web.page.model.pad.number_keys import key_rows, number_of
from outfox_web.page.model.pad.prompts import Answer, Numbers, Question
from outfox_web.storage import SavedPad


def round_key(number: int) -> str:
    return f"round-{number}"


class Session:
    def __init__(self, saved: SavedPad, save: Callable[[], object], seat: int = 0) -> None:
        self.saved = saved
        self._save = save
        self.seat = seat
        self.prompt: Question | Numbers | None = self._offer
        self.is_erasing = False
        self.news = ""
        """What the last touch did."""
        self.is_refusal = False
        self.chain: tuple[Step, ...] = ()
        self._tens = 0
        """What a typed 1 adds to the next digit, in a row of sums."""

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
            self._touch_track(tracks[key], back=is_erasing)
        elif key in rounds and rounds[key] != self.pad.round:
            self._propose(Round(rounds[key]))
        elif key in keys.boxes(rules) and is_erasing:
            self.ask_to_erase(*keys.boxes(rules)[key])
        elif key in keys.boxes(rules):
            self._touch_box(*keys.boxes(rules)[key])

    def type_digit(self, digit: int, focused: tuple[AnyArea, int] | None) -> None:
        """A digit goes to the open keypad, or else to the row of numbers that has the focus."""
        if self.prompt is None and focused and focused[0].kind.takes_numbers:
            self._touch_box(*focused)
        if not isinstance(self.prompt, Numbers):
            return
        area, box = self.prompt
        number, self._tens = self._tens + digit, 0
        every = [key for row in key_rows(self.sheet, area, box) for key in row.keys]
        typed = [key for key in every if any(number_of(area, c) == number for c in key.choices)]
        if len(typed) > 1:
            answers = (
                Answer(f"way-{way}", key.label, (self._writing(area, box, key.choices[-1]),))
                for way, key in enumerate(typed)
            )
            self.prompt = Question(_("Which way?"), tuple(answers), keys.box_key(area, box))
        elif typed:
            self.type_number(typed[0].choices[-1])
        elif number == 1 and len(every) > len(FACES):
            self._tens = 10
        else:
            self.refuse(_("That number cannot stand there"))

    def decline(self) -> None:
        if self.prompt and self.prompt == self._offer:
            self._change(self.pad)
        self.look_at(self.seat)

    def type_number(self, choice: int) -> None:
        if not isinstance(self.prompt, Numbers):
            return
        mark = self.sheet.mark_in(*self.prompt)
        if mark and mark.choice == choice:
            self.cancel()
        else:
            self._propose(self._writing(*self.prompt, choice))

    def ask_to_erase(self, area: AnyArea, box: int) -> None:
        with self._telling_refusals():
            self.prompt = prompts.erasing(self.pad, Erase(self.seat, area, box))

    def ask_to_skip(self) -> None:
        self.prompt = prompts.skipping(self.pad, self.seat)

    def enter(self, *entries: Entry) -> None:
        """Enter these without a question."""
        with self._telling_refusals():
            before, last = self.pad.after(*entries[:-1]), entries[-1]
            self._change(before.after(last))
            self.news = wording.told(before, last)
            if isinstance(last, SheetEntry):
                self.seat, self.chain = last.seat, before.steps(last)
            if before.is_copying and isinstance(last, Write) and last.area.kind.takes_numbers:
                # A row is copied in one go, and so is each side of one.
                following = box_for(last.area, self.sheet.marks[last.area], last.choice)
                if following in self.sheet.sheet.free_boxes(last.area):
                    self.prompt = Numbers(last.area, following)

    def undo(self) -> None:
        if not self.can_undo:
            self.refuse(_("There is nothing to take back"))
            return
        last = self.pad.entries[-1]
        self._change(self.pad.until(len(self.pad.entries) - 1))
        self.news = _("Taken back: {what}").format(what=wording.named(self.pad, last))
        if isinstance(last, SheetEntry):
            self.seat = last.seat

    def toggle_eraser(self) -> None:
        was_erasing = self.is_erasing
        self.cancel()
        self.is_erasing = not was_erasing

    def look_at(self, seat: int) -> None:
        self.cancel()
        self.seat, self.prompt = seat, self._offer

    def cancel(self) -> None:
        self.prompt, self.news, self.chain, self._tens = None, "", (), 0
        self.is_erasing = self.is_refusal = False

    def refuse(self, reason: str) -> None:
        self.cancel()
        self.news, self.is_refusal = f"{reason}.", True

    @property
    def _offer(self) -> Question | None:
        """Whether to enter the moves after a hint. It stands until answered, or the pad changes."""
        if lines := self.saved.meta.offered:
            with suppress(RecordError):
                further = parse_pad(str(self.pad) + "\n".join(lines), is_stored=True)
                return prompts.entering_moves(further.entries[len(self.pad.entries) :])
        return None

    def _change(self, pad: Pad) -> None:
        self.saved.record, self.saved.meta.offered = pad, []
        self.cancel()
        self._save()

    @contextmanager
    def _telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except IllegalMoveError as refusal:
            self.refuse(str(refusal))

    def _touch_track(self, track: Track, *, back: bool) -> None:
        with self._telling_refusals():
            entries = prompts.spendable(self.pad, self.seat, track, back=back)
            if len(entries) > 1:
                self.prompt = prompts.which_joker(self.pad, entries)
            else:
                self._propose(entries[0])

    def _touch_box(self, area: AnyArea, box: int) -> None:
        is_marked = self.sheet.mark_in(area, box) is not None
        free = self.sheet.sheet.free_boxes(area)
        if area.kind.takes_numbers:
            nearest = box if is_marked else min(free, key=lambda each: abs(each - box))
            self.prompt = Numbers(area, nearest)
        elif is_marked and box not in free:
            self.ask_to_erase(area, box)
        else:
            self._propose(Write(self.seat, area, box))

    def _writing(self, area: AnyArea, box: int, choice: int) -> Write | Change:
        if self.sheet.mark_in(area, box):
            return Change(self.seat, area, box, choice)
        return Write(self.seat, area, choice)

    def _propose(self, entry: Write | Change | Spend | Round) -> None:
        with self._telling_refusals():
            self.prompt = prompts.before_entering(self.pad, entry)
            if self.prompt is None:
                self.enter(entry)
